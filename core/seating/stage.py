"""Plans a stage."""

from collections.abc import Mapping, Sequence

from core.chance import Chance
from core.limits import Limit
from core.seating.compromises import History
from core.seating.rounds import Round


def band_sizes(bands: Sequence[Sequence[int]]) -> tuple[int, ...]:
    return tuple(sum(len(band) > table for band in bands) for table in range(len(bands[0])))


def remaining(
    bands: Sequence[Sequence[int]],
    sizes: tuple[int, ...],
    rounds: int,
    seed: str,
    teams: Mapping[int, int],
    past: Sequence[Round],
) -> tuple[Round, ...]:
    Limit.ROUNDS.check(rounds)
    history = History(teams, past)
    drawn = list(past)
    for number in range(len(past), rounds):
        chance = Chance(seed, number)
        options = []
        for _ in range(20):
            orders = [chance.shuffled(sorted(band)) for band in bands]
            for order in orders:
                order.sort(key=lambda player: sum(player in each.out for each in drawn), reverse=True)
            out = tuple(player for order in orders for player in order)[sum(sizes) :]
            seated = [
                player
                for order in orders
                for player in sorted(order, key=lambda player: teams.get(player, -1))
                if player not in out
            ]
            tables = tuple(tuple(seated[table :: len(sizes)]) for table in range(len(sizes)))
            options.append(Round(tables, out, history.notes(tables)))
        drawn.append(min(options, key=lambda option: len(option.notes)))
        history.add(drawn[-1].tables)
    return tuple(drawn[len(past) :])
