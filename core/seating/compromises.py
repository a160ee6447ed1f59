"""Finds what a round gives up: teammates together, a table of three again, opponents again."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from core.seating.notes import (
    ManyMeetAgain,
    ManyTeammatesMeet,
    ManyThreeAgain,
    MeetAgain,
    SeatingNote,
    TeammatesMeet,
    TeamOutnumbersTables,
    ThreeAgain,
)
from core.seating.rounds import Round

MOST_OF_A_KIND = 12


class History:
    """The rounds of a stage so far, against which the next is judged."""

    def __init__(self, teams: Mapping[int, int], past: Sequence[Round] = ()) -> None:
        self._teams = teams
        self._rounds = 0
        self._tables: dict[int, list[tuple[int, Sequence[int]]]] = {}
        self._threes: Counter[int] = Counter()
        for played in past:
            self.add(played.tables)

    def add(self, tables: Sequence[Sequence[int]]) -> None:
        self._rounds += 1
        for table in tables:
            entry = (self._rounds, table)
            for player in table:
                self._tables.setdefault(player, []).append(entry)
            if len(table) == 3:
                self._threes.update(table)

    def notes(self, tables: Sequence[Sequence[int]]) -> tuple[SeatingNote, ...]:
        return (*self._teammates(tables), *self._threes_again(tables), *self._repeats(tables))

    def _teammates(self, tables: Sequence[Sequence[int]]) -> Iterator[SeatingNote]:
        teams = self._teams
        groups = []
        for number, table in enumerate(tables if teams else ()):
            present = [teams[player] for player in table if player in teams]
            if len(set(present)) < len(present):
                groups += [(number, team) for team, count in Counter(present).items() if count > 1]
        if not groups:
            return
        sizes = Counter(teams[player] for table in tables for player in table if player in teams)
        if len(groups) > MOST_OF_A_KIND:
            yield ManyTeammatesMeet(len({number for number, _ in groups}), max(sizes.values()))
            return
        for number, team in groups:
            players = tuple(sorted(player for player in tables[number] if teams.get(player) == team))
            forced = sizes[team] > len(tables)
            yield (
                TeamOutnumbersTables(players, sizes[team], len(tables)) if forced else TeammatesMeet(players)
            )

    def _threes_again(self, tables: Sequence[Sequence[int]]) -> Sequence[SeatingNote]:
        players = sorted(player for table in tables if len(table) == 3 for player in table)
        if len(players) == sum(map(len, tables)):
            return ()  # With no table of four, nobody is worse off than another.
        again = [ThreeAgain(player, self._threes[player] + 1) for player in players if self._threes[player]]
        if len(again) > MOST_OF_A_KIND:
            return (ManyThreeAgain(len(again), max(note.times for note in again)),)
        return again

    def _repeats(self, tables: Sequence[Sequence[int]]) -> Sequence[SeatingNote]:
        again = []
        for table in tables:
            for player, opponent in combinations(sorted(table), 2):
                for number, earlier in self._tables.get(player, ()):
                    if opponent in earlier:
                        again.append((player, opponent, number))
                        break
        if len(again) > MOST_OF_A_KIND:
            return (ManyMeetAgain(len(again)),)
        return [MeetAgain(*meeting) for meeting in sorted(again)]


def review(
    tables: Sequence[Sequence[int]], *, teams: Mapping[int, int] | None = None, past: Sequence[Round] = ()
) -> tuple[SeatingNote, ...]:
    """The compromises of any one round, drawn or typed in, that follows `past`."""
    return History(teams or {}, past).notes(tables)
