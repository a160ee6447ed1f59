"""A notice that Enter does not close, since the Enter that led to it may be pressed twice."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from screens.kit.bars import KeyHint
from screens.kit.dialogs import Notice
from screens.words import N_


class Report(Notice):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "stay")]

    def action_stay(self) -> None:
        pass

    def keys(self) -> Sequence[KeyHint]:
        return [("slash", N_("Go on")), *self.scroll_keys()]
