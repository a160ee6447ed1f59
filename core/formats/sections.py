"""Sections by lot, each a knockout, whose winners go on. A field no larger than their number skips them."""

from typing import Annotated

from msgspec import Meta

from core.formats.bracket import Bracket, Part, Run, Side, Stakes, Wing, bracket_size, depth, with_byes
from core.formats.groups import dealt
from core.notes import Purpose


class Sections(Bracket, frozen=True, kw_only=True, tag="sections"):
    sections: Annotated[int, Meta(ge=2, le=1024)] = 8

    def play(self, run: Run) -> None:
        field = run.stage.field
        if len(field) <= self.sections:
            run.going_on = list(field)
            return
        for number, members in enumerate(
            dealt(run.stage.lot(Purpose.GROUPS, "sections", field), self.sections), 1
        ):
            sides, step = with_byes([Side(unit) for unit in members], bracket_size(len(members))), 1
            while len(sides) > 1:
                stakes = Stakes(0, len(sides), len(sides))
                sides, _ = run.round(f"S{number}-{step}", Part(Wing.SECTION, number), step, sides, stakes)
                step += 1
            if sides[0].unit:
                run.going_on.append(sides[0].unit)

    def length(self, count: int, size: int) -> tuple[int, int]:
        return (depth(-(-count // self.sections)), self.sections) if count > self.sections else (0, count)
