"""Counts a plan's faults from its tables alone, sharing no code with the planner."""

from collections import Counter
from itertools import combinations


def field(count):
    return list(range(1, count + 1))


def teams_of(size, count):
    return {player: (player - 1) // size for player in field(count)} if size else {}


def meetings(rounds):
    return Counter(
        pair for each in rounds for table in each.tables for pair in combinations(sorted(table), 2)
    )


def repeats(rounds):
    return sum(times - 1 for times in meetings(rounds).values())


def teammate_meetings(rounds, teams):
    return sum(times for (a, b), times in meetings(rounds).items() if teams.get(a, -a) == teams.get(b, -b))


def threes(rounds):
    return Counter(player for each in rounds for table in each.tables if len(table) == 3 for player in table)


def most_threes(rounds):
    return max(threes(rounds).values(), default=0)


def seat_spread(rounds, seats=4):
    """The widest gap, for any player, between their commonest and their rarest starting seat."""
    taken = Counter((p, seat) for each in rounds for table in each.tables for seat, p in enumerate(table))
    counts = [[taken[player, seat] for seat in range(seats)] for player in {player for player, _ in taken}]
    return max(max(each) - min(each) for each in counts)


def seats_everyone_once(rounds, players):
    return all(
        sorted([*(player for table in each.tables for player in table), *each.out]) == sorted(players)
        for each in rounds
    )


def is_flawless(rounds, count, teams):
    """No teammates, no repeats, and nobody at more tables of three than an even share rounded up."""
    share = -(-threes(rounds).total() // count)
    return (
        seats_everyone_once(rounds, field(count))
        and not teammate_meetings(rounds, teams)
        and not repeats(rounds)
        and most_threes(rounds) == share
    )
