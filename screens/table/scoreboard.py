"""The upper part of the match screen: a card for each seat, beside the play so far."""

from collections.abc import Sequence

from screens.table.glyphs import large
from screens.table.page import Line, filled, length, padded, seat_label, spread
from screens.table.panels.panel import Card

FIGURE_ROOM = 12


def card_lines(seat: int, name: str, card: Card, width: int, *, tall: bool) -> list[Line]:
    """A tall card has the figure under the name; a low one, beside it."""
    notes: list[Line] = [[("     ", ""), *line] for line in card.lines]
    if tall:
        figure = [[(f"     {row}", card.inks)] for row in large(card.figure, width - 6) if card.figure]
        lines = [seat_label(seat, name, width - 1), *(figure or [[]]), *notes]
    else:
        figure = [[(f"{row} ", card.inks)] for row in large(card.figure, FIGURE_ROOM)]
        title = seat_label(seat, name, width - length(figure[0]) - 1)
        lines = [spread(*parts, width) for parts in zip(padded([title, *notes], 3), figure, strict=True)]
    return [filled(line, width, "band" if card.lit else "card") for line in lines]


def card_column(
    names: Sequence[str], cards: Sequence[Card], footnote: str, width: int, height: int
) -> list[Line]:
    tall = len(cards) == 2
    blocks = [card_lines(seat, names[seat], card, width, tall=tall) for seat, card in enumerate(cards)]
    gap: list[Line] = [[]] if sum(map(len, blocks)) + len(blocks) - 1 <= height else []
    lines = [line for block in blocks for line in (*gap, *block)]
    lines += [[], [(f" {footnote}", "quiet")]] if footnote else []
    return padded(lines[1:] if gap and len(lines) > height else lines, height)


def log_column(
    heading: Line, rows: Sequence[Sequence[Line]], marked: int | None, seen: int, width: int, height: int
) -> list[Line]:
    """Scrolled no further than is needed to show the row `seen`."""
    lines = [
        filled(line, width, "chosen" if index == marked else "card" * (index % 2))
        for index, row in enumerate(rows)
        for line in row
    ]
    top = max(0, sum(map(len, rows[: seen + 1])) - (height - 1))
    return padded([filled(heading, width, "band"), *lines[top:]], height)
