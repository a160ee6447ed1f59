"""The last look at a match: each player confirms it, and the referee's number goes on the sheet."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.paper import result_of
from screens.kit.bars import LANGUAGE_KEY, KeyHint
from screens.kit.text import fit
from screens.machine import Machine
from screens.table.keypad import BACK, DIGITS, ENTER, RUB
from screens.table.page import Line, filled, keyed, padded, paragraph, seat_label, sign_ink, spread
from screens.table.pane import RUB_KEY, Pane
from screens.table.panels.panel import Panel
from screens.words import N_, _, figure
from screens.words.names import match_title
from screens.words.plays import seat_results, table_scores
from sync.table import Table

REFEREE = "referee"


class Consent(Struct, frozen=True):
    seats: tuple[int, ...] = ()
    referee: str = ""
    retyped: bool = False


class SigningScreen(Pane):
    def __init__(self, table: Table, machine: Machine, panel: Panel[Any]) -> None:
        """Refused if the match cannot be closed as it stands."""
        super().__init__(table, machine)
        self.panel, call = panel, panel.sitting.call
        self.outcome = result_of(panel.rules, len(call.players), panel.play, decisive=call.decisive)
        self.referees = table.event.field.referees
        usual = table.note(REFEREE) or (next(iter(self.referees)) if len(self.referees) == 1 else "")
        self.consent = Consent(referee=str(usual))

    def typing_state(self) -> Consent:
        return self.consent

    def restore_typing(self, state: Consent) -> None:
        self.consent = state
        self.reword()

    @property
    def awaited(self) -> list[int]:
        return [seat for seat in self.panel.seats if seat not in (*self.consent.seats, *self.outcome.absent)]

    def press(self, key: str) -> None:
        consent = self.consent
        if key == BACK:
            self.dismiss()
        elif key == RUB and consent.referee and not self.awaited:
            self.consent = replace(consent, referee=consent.referee[:-1], retyped=True)
        elif key == RUB:
            self.consent = replace(consent, seats=consent.seats[:-1])
        elif self.awaited:
            if key in DIGITS and int(key) - 1 in self.awaited:
                self.consent = replace(consent, seats=(*consent.seats, int(key) - 1))
        elif key in DIGITS:
            self.consent = replace(
                consent, referee=(consent.referee * consent.retyped + key)[:9], retyped=True
            )
        elif key in "-+↑↓" and self.referees:
            numbers = [str(number) for number in self.referees][:: 1 if key in "+↓" else -1]
            at = numbers.index(consent.referee) + 1 if consent.referee in numbers else 0
            self.consent = replace(consent, referee=numbers[at % len(numbers)], retyped=False)
        elif key == ENTER:
            self._sign()

    def _sign(self) -> None:
        if self.referees and not self.consent.referee:
            self.news = (
                (lambda: _("Type the referee's number first, or 0 if there is no referee.")),
                "bad strong",
            )
            return
        referee = int(self.consent.referee or 0)
        if referee != (self.table.note(REFEREE) or 0) and (not self.referees or referee in self.referees):
            self.table.set_note(REFEREE, referee)
        self.table.sign(referee)
        self.dismiss()

    def heading(self) -> tuple[str, str]:
        return match_title(self.table.event, self.panel.sitting.match), _("Check and sign")

    def keys(self) -> Sequence[KeyHint]:
        first = (
            (f"1-{len(self.panel.seats)}", N_("I agree")) if self.awaited else ("enter", N_("Sign the sheet"))
        )
        return [first, RUB_KEY, ("slash", N_("Back to the match")), LANGUAGE_KEY]

    def lines(self, width: int, height: int) -> Sequence[Line]:
        inks = "quiet" if self.panel.finished else "warn strong"
        top: list[Line] = [
            [],
            *paragraph(self.panel.closing_words(), width, inks, 2),
            [],
            *self._results(width),
        ]
        top += paragraph(self._revision_words(), width, "warn", 2)
        foot = [filled(line, width, "band") for line in padded(self._prompt(width), 3)]
        foot += padded(self.news_lines(width), 2)
        return [*padded(top, height - len(foot)), *foot]

    def _revision_words(self) -> str:
        sitting = self.panel.sitting
        earlier = self.table.signed_for(sitting.match, sitting.call.players)
        if earlier is None or earlier.play == self.panel.game.pack(sitting.play):
            return ""
        if self.table.delivered(earlier):
            return _("The head table has counted the earlier sheet, so this one needs a ruling there.")
        return _("This replaces the earlier sheet. Take its new code to the head table.")

    def _results(self, width: int) -> list[Line]:
        rules, outcome = self.panel.rules, self.outcome
        scores = [*table_scores(rules, outcome), None, None] if rules.game.sides == 4 else [None, None]
        heads = (
            _("Net") if rules.game.sides == 4 else _("Result"),
            (_("Pair's score") if rules.seats_each > 1 else _("Score")) * (scores.count(None) < len(scores)),
        )
        lines = [
            spread(
                [],
                [
                    (fit(head, cells, ">"), "quiet")
                    for head, cells in zip((*heads, ""), (11, 13, 11), strict=True)
                ]
                + [(" " * 5, "")],
                width,
            )
        ]
        for seat, (name, result) in enumerate(
            zip(self.panel.names, seat_results(rules, outcome), strict=True)
        ):
            score, agreed = scores[seat], seat in self.consent.seats
            cells = [
                (fit(result, 11, ">"), f"{sign_ink(outcome.nets[seat] - outcome.fines[seat])} strong"),
                (fit("" if score is None else figure(score), 13, ">"), "strong"),
                (fit(_("agreed") * agreed, 12, ">") + "  ", "good strong"),
            ]
            row = spread(seat_label(seat, name, width - 43), cells, width - 4)
            lines += [[("  ", ""), *filled(row, width - 4, "band" if agreed else "card")], []]
        return lines

    def _prompt(self, width: int) -> list[Line]:
        if self.awaited:
            waiting = ((key, name) for key, (name, _seat) in self.panel.players(self.awaited).items())
            return [
                *paragraph(_("If this is right, each presses their own key."), width, "warn strong"),
                *keyed(waiting, width),
            ]
        typed = self.consent.referee
        name = self.referees.get(int(typed or 0), "")
        question: Line = [
            (" " + _("Referee's number:"), "warn strong"),
            (f" {typed}_ ", "strong"),
            (name, "good"),
        ]
        if not self.referees:
            return [question, *paragraph(_("It may be left empty. Enter signs the sheet."), width)]
        return [
            question,
            *keyed([("- +", _("Choose")), *((str(n), who) for n, who in self.referees.items())], width),
        ]
