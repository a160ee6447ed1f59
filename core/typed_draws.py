"""A draw made elsewhere, with real lots or at an event now being replayed."""

from collections.abc import Mapping

from core import refusals as no
from core import seating
from core.competition import Competition
from core.draws import record
from core.event import Event
from core.facts import Drawn, Seated
from core.formats.format import Tables
from core.progress import Progress

Typed = Mapping[int, tuple[int, ...]]
"""Players in seat order, by table."""


def check_tables(event: Event, competition: Competition, round: int, tables: Typed) -> None:
    """What makes any round legal, however it was drawn."""
    rules = competition.rules
    seated = {player for match in competition.rounds.get(round, ()) for player in match.players}
    for table, players in tables.items():
        if not event.may_use(competition, table):
            raise no.OtherHallTable(table)
        for player in players:
            if competition.entered(player) in seated:
                raise no.SeatedTwice(round, player)
            if not competition.playing(player):
                raise no.NotInPlay(round, player)
            seated.add(player)
        if not rules.fewest <= len(players) <= rules.table_size:
            raise no.WrongTableSize(round, table, len(players))


def typed_draw(event: Event, competition: Competition, round: int, tables: Typed) -> Drawn | None:
    """None if the round is already drawn just so."""
    drawn = {match.id.table: match.players for match in competition.rounds.get(round, ())}
    for table, players in tables.items():
        if drawn.get(table, players) != players or (
            table not in drawn and drawn and competition.rules.game.sides == 4
        ):
            raise no.DrawnOtherwise(round, table)
    tables = {table: players for table, players in sorted(tables.items()) if table not in drawn}
    if not tables:
        return None
    check_tables(event, competition, round, tables)
    progress = Progress(competition, hint=list(tables.values()))
    if competition.rules.game.sides == 2:
        return _pairings(event, progress, round, tables)
    return _tables(event, progress, round, tables)


def _tables(event: Event, progress: Progress, round: int, tables: Typed) -> Drawn:
    competition, view = progress.competition, progress.views[-1]
    players = [player for table in tables.values() for player in table]
    units = list(dict.fromkeys(event.field.team_of[p] for p in players)) if competition.by_teams else players
    if not isinstance(view.format, Tables) and not view.finished:
        raise no.WaitsOnCompetition(view.source.competition.name)
    if round != view.next_round:
        raise no.RoundOutOfTurn(round, view.next_round)
    if not (isinstance(view.format, Tables) and view.format.takes(view, len(units))):
        if progress.at_last_stage:
            raise no.BeyondLastRound(round)
        seeds = {rank.unit: place for place, rank in enumerate(view.format.ranking(view))}
        # A placement final's tables say which places they play for; other stages are seeded by the ranking.
        fixed = competition.rules.stage[len(progress.views)].fixes_places
        progress.enter(units if fixed else sorted(units, key=lambda unit: seeds.get(unit, len(seeds))))
    field, view = set(view.field), progress.views[-1]
    for player in players:
        if (event.field.team_of[player] if competition.by_teams else player) not in field:
            raise no.NotInPlay(round, player)
    step, waiting = len(view.past) + 1, view.to_seat()
    seated = set(units if view.seats_teams else players)
    out = tuple(unit for unit in waiting if unit not in seated)
    # Only a field that cannot all be seated has a sit-out; anyone else left out has missed the round.
    forced = len(out) == 1 and (len(waiting) == 5 if view.size == 4 else len(waiting) % 2 == 1)
    return record(
        event,
        progress,
        view,
        [Seated(round, table, players, step) for table, players in tables.items()],
        rests_on=frozenset(),
        sitting_out={step: out} if forced else {},
        notes=()
        if view.seats_teams
        else seating.review(list(tables.values()), teams=view.teams, past=view.past),
        mode=None,
    )


def _pairings(event: Event, progress: Progress, round: int, tables: Typed) -> Drawn:
    view = progress.advance()
    if view is None:
        raise no.BeyondLastRound(round)
    ready = {frozenset(p.units): p for p in view.format.plan(view).pairings if view.round_of(p.step) == round}
    if not ready:
        raise no.WaitsOnResults
    seated, rests_on = [], frozenset[str]()
    for table, players in tables.items():
        if (pairing := ready.get(frozenset(players))) is None:
            raise no.NotAPairing(round, players)
        seated.append(Seated(round, table, players, pairing.step, pairing.slot))
        rests_on |= pairing.rests_on
    return record(event, progress, view, seated, rests_on=rests_on, sitting_out={}, notes=(), mode=None)
