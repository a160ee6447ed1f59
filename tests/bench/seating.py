"""Seating: every promised size must be flawless within 2 s. `python -m tests.bench.seating` runs it alone."""

import sys
from time import process_time

from core.seating import designs, differences, fit, plan, solve, stage
from tests.core.seating import tally

LIMIT_SECONDS = 2
SEEDS = ("a", "b", "c")
# Players, rounds, team size.
SIZES = [
    *[(16, 5, 0), (20, 5, 0), (24, 7, 0), (28, 9, 0), (32, 9, 0), (32, 10, 0), (36, 11, 0), (40, 10, 0)],
    *[(40, 13, 0), (52, 13, 0), (52, 17, 0), (64, 16, 0), (64, 21, 0), (100, 25, 0), (100, 33, 0)],
    *[(23, 4, 0), (50, 6, 0), (1001, 8, 0), (10000, 6, 0), (32, 6, 4), (48, 8, 4), (10000, 6, 5)],
]
LARGE = (199, 201, 202, 255, 499, 1002, 2503)


def baseline() -> float:
    """A fixed pure-Python loop, so that times from different machines can be compared."""
    start, total = process_time(), 0
    for number in range(2_000_000):
        total = (total + number * number) % 1009
    return process_time() - start


def measure(count: int, rounds: int, size: int, seed: str) -> tuple[float, bool]:
    """The time of one plan with nothing remembered from earlier ones, and whether it is flawless."""
    for module in (designs, differences, fit, solve, stage):
        for remembered in vars(module).values():
            if hasattr(remembered, "cache_clear"):
                remembered.cache_clear()
    teams = tally.teams_of(size, count)
    start = process_time()
    drawn = plan(tally.field(count), rounds, seed=seed, teams=teams)
    return process_time() - start, len(drawn) == rounds and tally.is_flawless(drawn, count, teams)


def rows() -> list[tuple[str, list[tuple[int, int, int]]]]:
    found = [(f"{count} × {rounds}", [(count, rounds, size)]) for count, rounds, size in SIZES]
    for size in (0, 2, 3, 4, 5):
        # Four rounds for 15 or 16 leave four groups of four unmet, which teams of three or five do not fit.
        for first, rounds in ((17 if size % 2 else 15, 4), (25, 6), (33, 8)):
            counts = (*range(first, 131), *LARGE)
            found.append((f"{first} up × {rounds}", [(count, rounds, size) for count in counts]))
    return found


def run() -> bool:
    unit, held = baseline(), True
    print(f"Seating: the slowest of {len(SEEDS)} seeds. The baseline loop took {unit:.3f} s.")
    print(f"{'players × rounds':<18}{'team':>5}{'plans':>7}{'seconds':>9}{'baselines':>11}  result")
    for name, cases in rows():
        results = {(*case, seed): measure(*case, seed) for case in cases for seed in SEEDS}
        slowest = max(seconds for seconds, _ in results.values())
        missed = [case for case, (seconds, good) in results.items() if not good or seconds > LIMIT_SECONDS]
        held &= not missed
        verdict = f"MISSED {missed[:3]}" if missed else "no repeats"
        times = f"{slowest:>9.3f}{slowest / unit:>11.2f}"
        print(f"{name:<18}{cases[0][2] or '':>5}{len(results):>7}{times}  {verdict}")
    print("Every case held." if held else "Some cases did not hold.")
    return held


if __name__ == "__main__":
    sys.exit(not run())
