"""A stage's totals: scores, carry-over, referees' fines on scores, and averages where some sat out."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from core.exact import Exact, exact, tidy
from core.facts import Fined, Unit
from core.games.game import Outcome
from core.round_scores import score_tables
from core.totals import Total

if TYPE_CHECKING:
    from core.stage_view import StageView


def stage_totals(view: "StageView", step: int | None) -> dict[int, Total]:
    source, competition = view.source, view.competition
    steps = source.steps if step is None else {step: source.steps[step]}
    units = view.field
    if step is not None:
        units = (*(unit for table in view.past[step - 1].tables for unit in table), *view.past[step - 1].out)
    totals = {unit: Total() for unit in units}
    for matches in steps.values():
        for unit, score in view.unit_scores(matches):
            if total := totals.get(unit):
                total.add(score)
    if step is not None:
        for unit in view.past[step - 1].out:
            for _ in range(view.format.legs):
                seats = competition.rules.game.sides
                level = Outcome((0,) * seats, (0,) * seats)
                totals[unit].add(score_tables(competition.rules, [level], [seats])[0][0])
    elif source.stage.sitting_out:
        _average(view, totals)
    if (carry := exact(getattr(view.format, "carry", 0))) and view.before and step in (None, 1):
        for rank in view.before.format.ranking(view.before):
            if rank.unit in totals:
                totals[rank.unit].points += tidy(carry * rank.total.points)
    for fine in fines_in(view, step):
        for fined, amount in _payments(view, fine):
            if fined in totals:
                totals[fined].points += amount
    return totals


def _average(view: "StageView", totals: dict[int, Total]) -> None:
    """A round sat out by the draw is left out of the average; one missed otherwise counts as nothing."""
    source, team_of = view.source, view.competition.field.team_of
    owed = view.format.legs * (2 if view.competition.by_teams else 1)
    missed = Counter[int]()
    for seating in source.past:
        there = {unit for table in (*seating.tables, seating.out) for unit in table}
        if view.competition.by_teams and not view.seats_teams:
            there = {team_of.get(player, 0) for player in there}
        missed.update(unit for unit in totals if unit not in there)
    for unit, total in totals.items():
        total.divisor = max(1, total.matches + owed * missed[unit])


def fines_in(view: "StageView", step: int | None = None) -> list[Fined]:
    """The fines on scores in this stage or round. One for a round not yet drawn falls in the last."""
    competition, index = view.competition, view.stage.index
    later = competition.stages[index + 1 :]
    first = view.stage.first_round if index else 0
    end: float = later[0].first_round if later else float("inf")
    if index >= max(1, len(competition.stages)):
        return []
    if step is not None:
        first = view.round_of(step) if step > 1 else first
        end = view.round_of(step + 1) if step + 1 in view.steps else end
    fines = [*competition.fines.values()]
    if view.source is not view:
        shared = {matches[0].id.round: matches for matches in view.source.steps.values()}
        fines += [
            fine
            for fine in view.source.competition.fines.values()
            if fine.player and fine.player in view.counting(shared.get(fine.round, ()))
        ]
    return [fine for fine in fines if fine.unit is Unit.SCORE and first <= fine.round < end]


def _payments(view: "StageView", fine: Fined) -> Iterator[tuple[int | None, Exact]]:
    for player, amount in player_payments(view, fine):
        yield view.competition.field.team_of.get(player) if view.competition.by_teams else player, amount
    if view.competition.by_teams and fine.team:
        yield fine.team, -exact(fine.amount)


def player_payments(view: "StageView", fine: Fined) -> list[tuple[int, Exact]]:
    if fine.player is None:
        return []
    amount = exact(fine.amount)
    matches = view.source.competition.rounds.get(fine.round, ()) if fine.to_others else ()
    table = next((match.players for match in matches if fine.player in match.players), ())
    others = [player for player in table if player != fine.player]
    return [(fine.player, -amount * max(1, len(others))), *((other, amount) for other in others)]
