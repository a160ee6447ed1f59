"""Taking a file's rounds as drawn, with its scores showing who went on in a bracket."""

from collections.abc import Sequence
from contextlib import suppress

from core.competition import Competition
from core.event import Event
from core.facts import Drawn
from core.referee import paper
from core.refusal import Refused
from core.refusals import BeyondLastRound, WaitsOnResults
from core.results import State
from core.typed_draws import typed_draw
from kiosk.refusals import MoreRounds
from sync.entering import plays, typed_rounds
from sync.spreadsheets.results import FileMatch


def replayed(event: Event, competition: Competition, matches: Sequence[FileMatch]) -> list[Drawn]:
    """The draws to record. No score is stored, and a round that no result leads to yet is left."""
    rounds, trial, draws = typed_rounds(matches), event.after([]), list[Drawn]()
    each = trial.competitions[competition.index]
    for round, tables in sorted(rounds.items()):
        try:
            draw = typed_draw(trial, each, round, tables, rounds)
        except WaitsOnResults:
            if draws:
                break
            raise
        except BeyondLastRound:
            if "rounds" not in each.rules.stage[-1].flexible:
                raise
            key = "rounds" if len(each.rules.stage) == 1 else f"stage.{len(each.rules.stage)}.rounds"
            raise MoreRounds(round - 1, key, max(rounds) + 1 - each.stages[-1].first_round) from None
        if draw:
            trial.apply(draw)
            draws.append(draw)
        if each.rules.game.sides == 2 and round < max(rounds):
            _suppose(trial, each, [match for match in matches if match.round == round])
    return draws


def _suppose(trial: Event, competition: Competition, matches: Sequence[FileMatch]) -> None:
    for written in matches:
        # A blank or faulty score only leaves its match undecided. `enter` says what is wrong with it.
        with suppress(Refused):
            ((match, play),) = plays(trial, competition, [written])
            if trial.results[match.id].state is State.MISSING:
                for fact in paper(trial, match, play):
                    trial.apply(fact)
