"""Making the next draw: from a format's pairings to numbered tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import count

from core import seating
from core.chance import Chance
from core.competition import Competition
from core.cuts import PlayOffDue
from core.event import Event
from core.facts import Drawn, Seated
from core.formats.format import VERSION, Pairing, Plan
from core.limits import Limit
from core.notes import DrawNote, DrawnWithout, FixedTableTaken, PlayOff, TwoPlaces
from core.progress import Progress
from core.refusals import CutInDoubt, InConflict, RoundIncomplete, WaitsOnResults
from core.results import State
from core.sheet import MatchId
from core.stage_view import StageView

ALGORITHM = (VERSION, seating.ALGORITHM)


class Mode(StrEnum):
    ROUND = "round"
    STAGE = "stage"
    """All of the stage's rounds that depend on no result."""
    READY = "ready"
    """Every bracket match whose sides are known."""


def next_draw(
    event: Event, competition: Competition, mode: Mode = Mode.ROUND, without: Sequence[MatchId] = ()
) -> Drawn | None:
    """None once the competition is over. `without` names tables to draw on without."""
    progress = Progress(competition, frozenset(without))
    waiting = [match for match in competition.outstanding() if match not in without]
    current = progress.views[-1]
    ahead = mode is (Mode.READY if current.format.decisive else Mode.STAGE)
    if waiting and not ahead:
        raise _outstanding(competition, waiting)
    if drifts := Progress(competition).drifts():
        raise CutInDoubt(drifts[0])
    try:
        view = progress.advance()
        if view is None:
            return None
        plan = Plan() if view.format.drawn_out(view) else view.format.plan(view)
    except PlayOffDue as due:
        view, plan = due.stage, _play_off(due)
    if not plan.pairings:
        raise _outstanding(competition, waiting) if waiting else WaitsOnResults()
    pairings = sorted(plan.pairings, key=lambda pairing: pairing.step)
    if mode is not (Mode.READY if view.format.decisive else Mode.STAGE):
        pairings = [pairing for pairing in pairings if pairing.step == pairings[0].step]
    steps = list(dict.fromkeys(pairing.step for pairing in pairings))
    notes: list[DrawNote] = [*progress.notes, *(note for step in steps for note in plan.notes.get(step, ()))]
    if view.seats_teams:
        # Seating notes would give teams' numbers where people expect entrants'.
        notes = [*progress.notes]
    if without:
        notes.append(DrawnWithout(tuple(sorted({match.table for match in without}))))
    tables = _numbered(event, view, pairings, notes)
    return record(
        event,
        progress,
        view,
        tables,
        rests_on=frozenset[str]().union(*(pairing.rests_on for pairing in pairings)),
        sitting_out={step: plan.sitting_out[step] for step in steps if step in plan.sitting_out},
        notes=notes,
        mode=mode,
        without=tuple(without),
    )


def record(
    event: Event,
    progress: Progress,
    view: StageView,
    tables: Sequence[Seated],
    *,
    rests_on: frozenset[str],
    sitting_out: dict[int, tuple[int, ...]],
    notes: Sequence[DrawNote],
    mode: Mode | None,
    without: tuple[MatchId, ...] = (),
) -> Drawn:
    """The draw, with every cut, lot and result that it rests on. No mode means that it was typed in."""
    Limit.ROUNDS.check(max(seated.round for seated in tables))
    views = progress.views[: view.stage.index + 1]
    return Drawn(
        competition=view.competition.index,
        stage=view.stage.index,
        tables=tuple(tables),
        seed=view.seed,
        algorithm=ALGORITHM if mode else None,
        mode=mode or Mode.ROUND,
        fields={v.stage.index: v.field for v in views if not v.begun},
        sitting_out=sitting_out,
        lots=progress.lots(),
        settled={
            f"{v.stage.index}/{slot}": units
            for v in views
            for slot, units in v.new_settled.items()
            if v is not view or slot in rests_on
        },
        without=without,
        notes=(*notes, *_clashes(event, view.competition, tables)),
        counted=event.results.unlisted(),
        lost=event.results.lost(),
    )


def _outstanding(competition: Competition, waiting: list[MatchId]) -> RoundIncomplete | InConflict:
    first = [match for match in waiting if match.round == waiting[0].round]
    missing = [match for match in first if competition.results[match].state is State.MISSING]
    tables = tuple(sorted({match.table for match in missing or first}))
    return (RoundIncomplete if missing else InConflict)(waiting[0].round, tables)


def _play_off(due: PlayOffDue) -> Plan:
    """Neighbours in the ranking make up a short table, but only the tied players' order is read."""
    view, players, others = due.stage, list(due.tied), list(due.others)
    while others and (
        len(players) < view.fewest or sum(seating.table_sizes(len(players), size=view.size)) < len(players)
    ):
        players.append(others.pop(0))
    order = iter(Chance(view.seed, due.key).shuffled(players))
    sizes = seating.table_sizes(len(players), size=view.size)
    pairings = [Pairing(0, tuple(next(order) for _ in range(size)), due.key) for size in sizes]
    return Plan(pairings, notes={0: [PlayOff(tuple(due.tied))]})


def _numbered(event: Event, view: StageView, pairings: list[Pairing], notes: list[DrawNote]) -> list[Seated]:
    competition = view.competition
    by_step = defaultdict(list)
    for pairing in pairings:
        by_step[pairing.step].append(pairing)
    # Bracket matches of different rounds can be in play together; other rounds take turns.
    busy = {
        m.table for m in competition.outstanding() if view.format.decisive and not event.results[m].outcome
    }
    seated = []
    for step, these in by_step.items():
        round = view.round_of(step) if step else view.next_round
        tables = [(pairing, pairing.units) for pairing in these]
        if view.seats_teams:
            tables = [
                (p, tuple(view.line_up(team, round)[zone] for team in p.units))
                for zone in (0, 1)
                for p in these
            ]
        taken = busy | {match.id.table for match in competition.rounds.get(round, ())}
        numbers = _fixed_tables(event, competition, [players for _, players in tables], taken, notes)
        free = (number for number in table_numbers(event, competition) if number not in taken)
        for place, (pairing, players) in enumerate(tables):
            seated.append(Seated(round, numbers.get(place) or next(free), players, step, pairing.slot))
        if view.format.decisive:
            busy |= {table.table for table in seated}
    return sorted(seated, key=lambda table: (table.round, table.table))


def _fixed_tables(
    event: Event,
    competition: Competition,
    tables: list[tuple[int, ...]],
    taken: set[int],
    notes: list[DrawNote],
) -> dict[int, int]:
    """The numbers of those tables that hold someone who cannot move. They join `taken`."""
    numbers: dict[int, int] = {}
    wishes = event.field.fixed_tables
    for place, players in enumerate(tables if wishes else ()):
        for player in players:
            if (wish := wishes.get(player)) and event.may_use(competition, wish):
                if place in numbers or wish in taken:
                    notes += [] if numbers.get(place) == wish else [FixedTableTaken(player, wish)]
                else:
                    numbers[place] = wish
                    taken.add(wish)
    return numbers


def table_numbers(event: Event, competition: Competition) -> Iterator[int]:
    """Its own tables, then its share of those past the end of the hall."""
    yield from competition.tables
    yield from count(event.competitions[-1].tables.stop + competition.index, len(event.competitions))


def _clashes(event: Event, competition: Competition, tables: Sequence[Seated]) -> Iterator[TwoPlaces]:
    """People in this draw's first round who are also due at a table of another competition."""

    def people(of: Competition, players: Sequence[int]) -> list[tuple[str, str | None]]:
        entrants = map(event.field.__getitem__, players)
        return [(name, e.team) for e in entrants for name in e.people[: 1 + of.rules.paired]]

    elsewhere: dict[tuple[str, str | None], int] = {}
    for other in event.competitions:
        if other is not competition:
            outstanding = other.outstanding()
            for match in outstanding:
                if match.round == outstanding[0].round or event.results.matches[match].decisive:
                    elsewhere |= dict.fromkeys(
                        people(other, event.results.matches[match].players), match.table
                    )
    for seated in tables if elsewhere else ():
        if seated.round == tables[0].round or seated.slot:
            for person in people(competition, seated.players):
                if (table := elsewhere.pop(person, None)) is not None:
                    yield TwoPlaces(person[0], seated.table, table)
