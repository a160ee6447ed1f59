"""Deals a stage round by round.

That settles who sits out, spreads each team as thinly as it can be spread, and shares out the tables
of three. It also avoids every repeat in a field that is large for its rounds.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from msgspec import Struct

from core.chance import Chance
from core.seating.met import Met
from core.seating.puzzle import NO_TEAM, Faults, Puzzle, Schedule

_TRIES_A_TABLE = 60
_TRIES_A_STAGE = 400_000


class Dealt(Struct, frozen=True):
    """`cap` is the most tables of three that anyone need be brought up to."""

    schedule: Schedule
    cap: int
    faults: Faults


def deal(puzzle: Puzzle, *, mend: bool) -> Dealt:
    """Without `mend`, repeats are only counted, and left for a search that sees the whole stage."""
    chance = Chance("deal", puzzle.seed)
    cap, threes = _share_threes(puzzle, chance)
    met = Met(puzzle.count + 1)
    for earlier in puzzle.past:
        met.add(earlier)
    schedule, teammates, repeats = [], 0, 0
    for playing, at_three in zip(_rotation(puzzle), threes, strict=True):
        order = chance.shuffled(playing)
        chosen = set(at_three)
        fours = _spread(puzzle, [p for p in order if p not in chosen], len(puzzle.sizes) - puzzle.short)
        short = _spread(puzzle, [p for p in order if p in chosen], puzzle.short)
        for tables in (fours, short):
            tries = _TRIES_A_STAGE // puzzle.rounds if mend else 0
            teammates_left, repeats_left = _mend(puzzle, tables, met, chance, tries)
            teammates += teammates_left
            repeats += repeats_left
        schedule.append(fours + short)
        met.add(schedule[-1])
    return Dealt(schedule, cap, Faults(teammates, 0, repeats))


def _rotation(puzzle: Puzzle) -> Iterator[Iterable[int]]:
    """Each round's players. Whoever has gone longest without missing a round sits out."""
    everyone = range(puzzle.count)
    spare = puzzle.count - sum(puzzle.sizes)
    if not spare:
        yield from [everyone] * puzzle.rounds
        return
    sizes = puzzle.team_sizes
    crowded = [sizes[team] * (sizes[team] > len(puzzle.sizes)) for team in puzzle.team]
    queue = sorted((p for p in everyone if puzzle.band[p] == 0), key=lambda p: -crowded[p])
    for tables in puzzle.past:
        queue.sort(key={p for table in tables for p in table}.__contains__, reverse=True)
    for _ in range(puzzle.rounds):
        out = queue[:spare]
        queue = queue[spare:] + out
        yield [p for p in everyone if p not in out]


def _share_threes(puzzle: Puzzle, chance: Chance) -> tuple[int, list[list[int]]]:
    """The highest count that anyone is brought to, and each round's players at tables of three."""
    if not puzzle.short:
        return 0, [[]] * puzzle.rounds
    order = chance.shuffled(range(puzzle.count))
    by_lot = _choose_threes(puzzle, order, chance, level_teams=False)
    if puzzle.banded or not puzzle.team_sizes or by_lot[0] == 1:
        return by_lot
    # The lot can leave one team's turns until last, when they no longer fit on different tables.
    levelled = _choose_threes(puzzle, order, chance, level_teams=True)
    return levelled if levelled[0] < by_lot[0] else by_lot


def _choose_threes(
    puzzle: Puzzle, order: list[int], chance: Chance, *, level_teams: bool
) -> tuple[int, list[list[int]]]:
    short, tables = puzzle.short, len(puzzle.sizes)
    if puzzle.banded:
        group = puzzle.band
        least = most = {0: short, 1: short, 2: short, 3: 0}
    else:
        # A team spread evenly over all the tables has between `least` and `most` at the short ones.
        group = puzzle.team
        shares = {team: divmod(size, tables) for team, size in puzzle.team_sizes.items()}
        least = {team: each * short + max(0, more - tables + short) for team, (each, more) in shares.items()}
        most = {team: each * short + min(more, short) for team, (each, more) in shares.items()}
    counts, cap, rounds, free = puzzle.past_threes(), 0, [], 3 * short - sum(least.values())
    for _ in range(puzzle.rounds):
        queue = sorted(order, key=counts.__getitem__)
        if level_teams:
            queue = _longest_queues_first(puzzle, queue, counts)
        chosen: list[int] = []
        taken: Counter[int] = Counter()
        spare = free
        for player in queue:
            own = group[player]
            if taken[own] >= least.get(own, 0):
                if not spare or taken[own] >= most.get(own, 3 * short):
                    continue
                spare -= 1
            taken[own] += 1
            chosen.append(player)
            if len(chosen) == 3 * short:
                break
        for player in chosen:
            counts[player] += 1
            cap = max(cap, counts[player])
            # Or the same few would come round together each time.
            order.remove(player)
            order.insert(chance.below(puzzle.count), player)
        rounds.append(chosen)
    return cap, rounds


def _longest_queues_first(puzzle: Puzzle, queue: list[int], counts: list[int]) -> list[int]:
    waiting: Counter[tuple[int, int]] = Counter()
    behind = [0] * puzzle.count
    for player in queue:
        if puzzle.team[player] != NO_TEAM:
            behind[player] = waiting[puzzle.team[player], counts[player]]
            waiting[puzzle.team[player], counts[player]] += 1
    return sorted(queue, key=lambda player: (counts[player], -behind[player]))


def _spread(puzzle: Puzzle, players: list[int], tables: int) -> list[list[int]]:
    """Deal like cards, a team at a time, so that no team doubles up before it must."""
    if puzzle.banded:
        players.sort(key=puzzle.band.__getitem__)
    elif puzzle.team[0] != NO_TEAM:
        teams: dict[int, list[int]] = {}
        for player in players:
            team = puzzle.team[player]
            teams.setdefault(~player if team == NO_TEAM else team, []).append(player)
        players = [player for members in teams.values() for player in members]
    return [players[table::tables] for table in range(tables)]


def _mend(puzzle: Puzzle, tables: list[list[int]], met: Met, chance: Chance, tries: int) -> tuple[int, int]:
    """Try swaps by lot, keeping those that help. Returns the teammate pairs and repeats that are left."""
    team, any_teams = puzzle.team, bool(puzzle.team_sizes)

    def faults(table: list[int]) -> tuple[int, int]:
        together = 0
        if any_teams and len({team[player] for player in table}) < len(table):
            together = sum(team[a] == team[b] != NO_TEAM for a, b in combinations(table, 2))
        return together, len(met.again(table))

    found = [faults(table) for table in tables]
    for here, table in enumerate(tables):
        for _ in range(_TRIES_A_TABLE):
            if not tries or found[here] == (0, 0):
                break
            tries -= 1
            there, seat = chance.below(len(tables)), chance.below(len(table))
            other, other_seat = tables[there], seat if puzzle.banded else chance.below(len(table))
            if there == here:
                continue
            table[seat], other[other_seat] = other[other_seat], table[seat]
            (a, b), (c, d) = ours, theirs = faults(table), faults(other)
            if (a + c, b + d) < (found[here][0] + found[there][0], found[here][1] + found[there][1]):
                found[here], found[there] = ours, theirs
            else:
                table[seat], other[other_seat] = other[other_seat], table[seat]
    return sum(each[0] for each in found), sum(each[1] for each in found)
