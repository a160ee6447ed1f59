"""One widget for a whole page of styled lines, which redraws only the lines that change."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from screens.kit.text import fit, safe, width_of, wrap

Span = tuple[str, str]
"""Text, and the names of its inks with spaces between."""
Line = list[Span]
INKS = ("good", "bad", "warn", "quiet", "strong", "key", "card", "band", "chosen")


def length(line: Line) -> int:
    return sum(width_of(text) for text, _inks in line)


def filled(line: Line, width: int, ground: str = "") -> Line:
    """Exactly `width` cells, on one background."""
    spans, room = [], width
    for text, inks in line:
        text = safe(text)
        if (room := room - width_of(text)) < 0:
            text, room = fit(text, width_of(text) + room), 0
        spans.append((text, f"{ground} {inks}"))
    return [*spans, (" " * room, ground)]


def spread(left: Line, right: Line, width: int) -> Line:
    """The left part gives way to the right."""
    return [*filled(left, max(0, width - length(right))), *right]


def paragraph(text: str, width: int, inks: str = "", indent: int = 1) -> list[Line]:
    return [[(" " * indent + line, inks)] for line in wrap(text, width - 2 * indent)] if text else []


def keyed(options: Iterable[tuple[str, str]], width: int) -> list[Line]:
    """Keys with their meanings, on as many lines as they need."""
    lines: list[Line] = []
    for key, meaning in options:
        spans = [(" ", ""), (f" {key} ", "key"), (f" {meaning} ", "")]
        if not lines or length(lines[-1]) + length(spans) > width:
            lines.append([])
        lines[-1] += spans
    return lines


def split_number(name: str) -> tuple[str, str]:
    """A seat's name and the entrant's number, which a late entry may lack."""
    number, _space, rest = name.partition(" ")
    return (rest, f" #{number}") if number[:1].isdigit() else (name, "")


def seat_label(seat: int, name: str, width: int) -> Line:
    """The seat's key and the name. The entrant's number goes last, where it cannot be taken for the key."""
    name, tail = split_number(name)
    name = fit(name, min(width_of(name), width - 5 - len(tail)))
    return [(" ", ""), (f" {seat + 1} ", "key"), (f" {name}", "strong"), (tail, "quiet")]


def padded(lines: Sequence[Line], height: int) -> list[Line]:
    return [*lines[:height], *([] for _row in range(height - len(lines)))]


def sign_ink(value: int) -> str:
    return "good" if value > 0 else "bad" if value < 0 else "quiet"


class Page(Widget):
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"page--{ink}" for ink in INKS}
    DEFAULT_CSS = """
    Page { width: 1fr; height: 1fr; background: $background; color: $foreground; }
    Page > .page--good { color: $success; }
    Page > .page--bad { color: $error; }
    Page > .page--warn { color: $warning; }
    Page > .page--quiet { color: $quiet; }
    Page > .page--strong { text-style: bold; }
    Page > .page--key { background: $accent; color: $background; text-style: bold; }
    Page > .page--card { background: $surface; }
    Page > .page--band { background: $panel; }
    Page > .page--chosen { background: $primary; text-style: bold; }
    """

    def __init__(self, draw: Callable[[int, int], Sequence[Line]]) -> None:
        super().__init__()
        self._draw = draw
        self._drawn: tuple[Size, list[Line]] = Size(0, 0), []
        self._inks: dict[str, Style] = {}

    def redraw(self) -> None:
        size, before = self._drawn
        if size and size == self.size:
            self._drawn = size, padded(self._draw(*size), size.height)
            rows = [y for y, line in enumerate(self._drawn[1]) if line != before[y]]
            if rows:
                self.refresh(*(Region(0, y, size.width, 1) for y in rows))

    def _style(self, inks: str) -> Style:
        if inks not in self._inks:
            parts = (self.get_component_rich_style(f"page--{ink}", partial=True) for ink in inks.split())
            self._inks[inks] = sum(parts, self.rich_style)
        return self._inks[inks]

    def render_line(self, y: int) -> Strip:
        size = self.size
        if self._drawn[0] != size:
            self._drawn = size, padded(self._draw(*size), size.height)
        line = filled(self._drawn[1][y] if y < size.height else [], size.width)
        return Strip([Segment(text, self._style(inks)) for text, inks in line if text], size.width)
