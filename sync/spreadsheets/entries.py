"""Reads the people on one sheet of a roster or an entry form."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from core.limits import Limit
from core.roster import LARGEST_NUMBER, Role, one_line
from sync.spreadsheets import asides
from sync.spreadsheets.delimited import split_typed
from sync.spreadsheets.figures import whole
from sync.spreadsheets.findings import (
    BadCell,
    BadRow,
    Column,
    ColumnsIgnored,
    ColumnsRead,
    Expected,
    Flaw,
    LabelRead,
    Noted,
    Origin,
    Place,
    Remark,
    Skip,
    Trouble,
    UnusableFile,
)
from sync.spreadsheets.grid import Merged, Row, Sheet, excerpt, skipped_row, without_phones
from sync.spreadsheets.headings import roster_heading
from sync.spreadsheets.labels import labels_in
from sync.spreadsheets.layout import ROLES, Layout, Slot, is_header, layout_of, meanings_in
from sync.spreadsheets.people import (
    Person,
    chinese_names,
    competitions_in,
    gender_in,
    name_in,
    phone_in,
    roles_in,
    within_limit,
)

_HEADER_WITHIN = 100
_MOST_NOTES = 20_000
_MAYBE_COUNTERS = ("no", "nr", "num", "#", "id")


class SheetReader:
    """Goes down a sheet, keeping the header, the team and the competition that are in force."""

    def __init__(self, sheet: Sheet, entrants_before: int) -> None:
        self.sheet = sheet
        self.people: list[Person] = []
        self.understood: list[object] = []
        self.skipped: list[object] = []
        self.entrants = entrants_before
        self.is_empty = True
        self._numbers: set[int] = set()
        self._layout: Layout | None = None
        self._headed = True
        self._teams: list[str] = []
        self._competitions: tuple[str, ...] = ()
        self._remarks: set[Remark] = set()
        self._counted: list[Person] = []

    def read(self, *, header_optional: bool) -> bool:
        """False if the sheet is no roster."""
        top = list(islice(self.sheet.rows, _HEADER_WITHIN))
        start, self.is_empty = _header_row(top), not top
        if start is None:
            if not top or not header_optional or not self._assume_header(top):
                return False
            start = 0
        for row in chain(top, self.sheet.rows):
            self._take(row, start)
            if len(self.skipped) + len(self.understood) > _MOST_NOTES:
                raise UnusableFile(self.sheet.source, Trouble.TOO_MANY_CELLS)
        self._finish()
        return True

    def _assume_header(self, top: list[Row]) -> bool:
        typed = self.sheet.source is Origin.TYPED
        first = min(top[0].cells)
        if not typed and not all(_is_plain_name(row, first) for row in top):
            return False
        header = Row(0, {0: "name", 1: "team"}, 2) if typed else Row(0, {first: "name"}, first + 1)
        self._layout, self._headed = layout_of(header, self._place(top[0])), False
        self._remark(self._place(top[0]), Remark.NO_HEADER)
        return True

    def _place(self, row: Row) -> Place:
        return Place(self.sheet.source, row.number)

    def _skip(self, row: Row, why: Skip) -> None:
        self.skipped.append(skipped_row(self.sheet.source, row, why))

    def _remark(self, place: Place, remark: Remark) -> None:
        if remark not in self._remarks:
            self._remarks.add(remark)
            self.understood.append(Noted(place, remark))

    def _take(self, row: Row, start: int) -> None:
        layout = self._layout
        if row.number == start or (layout and self._is_new_header(row, layout)):
            self._take_header(row)
        elif labels := labels_in(row, in_table=layout is not None):
            self._take_labels(row, labels)
        elif layout is None:
            self._skip(row, Skip.ABOVE_HEADER)
        elif why := _aside(row, layout):
            self._skip(row, why)
        else:
            self._take_entries(self._fitted(row, layout), layout)

    def _is_new_header(self, row: Row, layout: Layout) -> bool:
        if row.cells == layout.header.cells:
            return self._headed
        # A role cell reads "player" and a team may be called "Club", so the name's own cell decides.
        name = row.cells.get(layout.slots[0].columns[Column.NAME])
        if len(row.cells) < 2 or (name and (name[-1].isdigit() or not roster_heading(name))):
            return False
        plain = [meaning for meaning in meanings_in(row).values() if not meaning.numbered]
        return len(plain) > 1 and is_header(row)

    def _take_header(self, row: Row) -> None:
        old, place = self._layout, self._place(row)
        is_lower_tier = old and old.header.number == row.number - 1 and old.header.cells != row.cells
        self._layout = layout = layout_of(row, place, old if is_lower_tier else None)
        self._headed = True
        if not old or old.header.cells != layout.header.cells:
            self.understood.append(ColumnsRead(place, layout.headings))
            if layout.ignored:
                self.understood.append(ColumnsIgnored(place, tuple(map(without_phones, layout.ignored))))

    def _take_labels(self, row: Row, labels: list[tuple[Column, str]]) -> None:
        place, last = self._place(row), list[Person]()
        for column, cell in labels:
            if column is Column.PHONE:
                for person in last:
                    person.phone = phone_in(cell)
                continue
            text, last = within_limit(name_in(cell, place, column), place), []
            if column is Column.COMPETITION:
                self._competitions = (one_line(cell),) if text else ()
            elif column is Column.TEAM and (text or not self._teams):
                self._teams += [text] if text else []
            elif text:
                last = [
                    Person(place=place, name=name, role=ROLES[column], team=self._team())
                    for name in chinese_names(text, "、，,;；/ ") or [text]
                ]
                for person in last:
                    person.competitions = () if column is Column.LEADER else self._competitions
                    self._add(person)
            if text:
                self.understood.append(LabelRead(place, excerpt(without_phones(text)), column))

    def _team(self) -> str | None:
        return self._teams[-1] if self._teams else None

    def _fitted(self, row: Row, layout: Layout) -> Row:
        """The row as the header divides it."""
        if row.width == 1 < layout.header.width and self._headed:
            # A line added by hand often has another separator than the rest.
            parts = split_typed(row.cells[0].replace(";", ",").replace("；", ","))
            if len(parts) == layout.header.width:
                return Row(row.number, {i: part.strip() for i, part in enumerate(parts) if part.strip()})
        if max(row.cells) >= layout.header.width:
            raise BadRow(self._place(row), Flaw.EXTRA_CELLS)
        return row

    def _take_entries(self, row: Row, layout: Layout) -> None:
        place = self._place(row)
        people = [person for slot in layout.slots for person in self._people(row, slot, layout, place)]
        for person in people:
            self._add(person)
        if people and row.hidden:
            self._remark(place, Remark.HIDDEN_ROW)
        if people and any(
            index not in layout.header.cells and index not in layout.used for index in row.cells
        ):
            self._remark(place, Remark.UNHEADED_CELL)
        if not people and not _is_unfilled(row, layout):
            self._skip(row, Skip.NO_NAME)

    def _people(self, row: Row, slot: Slot, layout: Layout, place: Place) -> Iterator[Person]:
        cells = {column: row.cells[index] for column, index in slot.columns.items() if index in row.cells}
        name = _full_name(cells, place)
        partner = name_in(cells[Column.PARTNER], place, Column.PARTNER) if Column.PARTNER in cells else ""
        if not name:
            if partner:
                raise BadRow(place, Flaw.PARTNER_ALONE)
            return
        competitions = competitions_in(cells.get(Column.COMPETITION, ""), place)
        if isinstance(cells.get(Column.NAME), Merged) and self._extend(name, competitions):
            return
        if not partner and len(pair := chinese_names(name, "/／&＆+")) == 2:
            name, partner = pair
        names = chinese_names(name, "、，,;；/／ " if slot.lists else "、，,;；/／")
        if names and (partner or Column.NUMBER in cells or (slot.role is Role.PLAYER and not slot.lists)):
            raise BadCell(place, Column.NAME, excerpt(name), Expected.ONE_NAME)
        if not names and chinese_names(name, " "):
            self._remark(place, Remark.SPACED_NAMES)
        team = name_in(cells[Column.TEAM], place, Column.TEAM) if Column.TEAM in cells else ""
        roles = [slot.role]
        if Column.ROLE in cells:
            spelling = layout.meanings[slot.columns[Column.ROLE]].spelling
            roles = roles_in(cells[Column.ROLE], place, job_titles=spelling in ("职务", "position"))
        for role in roles:
            numbered = role is Role.PLAYER or (role is Role.REFEREE and Role.PLAYER not in roles)
            for each in names or [name]:
                person = Person(
                    place=place,
                    name=within_limit(each, place),
                    role=role,
                    team=within_limit(team, place) or self._team(),
                    number=_number(cells.get(Column.NUMBER, ""), place) if numbered else None,
                    gender=gender_in(cells.get(Column.GENDER, ""), place) or slot.gender,
                    partner=within_limit(partner, place) or None,
                    competitions=competitions or self._competitions,
                    phone=phone_in(cells.get(Column.PHONE, "")),
                    on_form=bool(self._competitions),
                )
                if person.number and layout.meanings[slot.columns[Column.NUMBER]].spelling in _MAYBE_COUNTERS:
                    self._counted.append(person)
                yield person

    def _extend(self, name: str, competitions: tuple[str, ...]) -> bool:
        """A name merged down several rows is one person, with a competition on each."""
        person = next((person for person in reversed(self.people[-200:]) if person.name == name), None)
        if person:
            person.competitions = tuple(dict.fromkeys(person.competitions + competitions))
        return person is not None

    def _add(self, person: Person) -> None:
        self.people.append(person)
        if person.role is Role.PLAYER and not (person.competitions and person.number in self._numbers):
            self._numbers.add(person.number or 0)
            self.entrants += 1
            Limit.ENTRANTS.check(self.entrants)
        if len(self.people) > 5 * Limit.ENTRANTS.most:
            raise UnusableFile(self.sheet.source, Trouble.TOO_MANY_CELLS)

    def _finish(self) -> None:
        # "No." heads entrant numbers and row counters alike. Counters only ever go 1, 2, 3.
        counted = [0, *(person.number or 0 for person in self._counted)]
        is_repeat = len({(person.number, person.name) for person in self._counted}) < len(self._counted)
        if not is_repeat and all(after in (1, before + 1) for before, after in pairwise(counted)):
            for person in self._counted:
                person.number = None
        if len(set(self._teams)) == 1:
            for person in self.people:
                person.team = person.team or self._team()
        players = [person for person in self.people if person.role is Role.PLAYER]
        teams = [person.team for person in self.people if person.team]
        blanks = [after for before, after in pairwise(players) if before.team and not after.team]
        if blanks and self._headed and len(teams) == len(set(teams)) and self.people[0].team:
            self._remark(blanks[0].place, Remark.LOOKS_MERGED)


def _header_row(top: list[Row]) -> int | None:
    """The first header, unless it is a lone word such as "Players" that titles a fuller one."""
    headers = [row for row in top if is_header(row)]
    if headers and len(headers[0].cells) == 1:
        fuller = (row for row in headers[1:4] if len(meanings_in(row)) > 1)
        return next(fuller, headers[0]).number
    return headers[0].number if headers else None


def _is_plain_name(row: Row, column: int) -> bool:
    text = row.cells.get(column, "")
    return (
        len(row.cells) == 1 and bool(text) and not re.search(r"[;|，；{}]| = |^[\W\d]+$|^\[.*]$", text[:200])
    )


def _aside(row: Row, layout: Layout) -> Skip | None:
    own = [text for text in row.cells.values() if not isinstance(text, Merged)]
    if not own:
        return None
    first, name = own[0], row.cells.get(layout.slots[0].columns[Column.NAME], "")
    # A team may be called Total, so beside a real name the word means nothing.
    is_nameless = not name or name is first or name[0].isdigit() or name[0] == "=" or asides.is_total(name)
    if is_nameless and (asides.is_total(first) or asides.is_total(name)):
        return Skip.TOTAL
    if asides.is_example(first) or (name is not first and asides.is_example(name)):
        return Skip.EXAMPLE
    if asides.is_footnote(first) or (len(own) == len(row.cells) == 1 and asides.is_prose(first)):
        return Skip.FOOTNOTE
    return None


def _is_unfilled(row: Row, layout: Layout) -> bool:
    """Whether a nameless row holds only what a blank form prints."""
    printed = (Column.COUNTER, Column.GENDER)
    return all(
        isinstance(text, Merged)
        or (index in layout.meanings and layout.meanings[index].column in printed and len(text) < 7)
        for index, text in row.cells.items()
    )


def _full_name(cells: dict[Column, str], place: Place) -> str:
    name = name_in(cells[Column.NAME], place, Column.NAME) if Column.NAME in cells else ""
    if Column.GIVEN_NAME in cells and (given := name_in(cells[Column.GIVEN_NAME], place, Column.NAME)):
        is_chinese = name >= "\u3400" and given >= "\u3400"
        name = name + given if is_chinese else f"{given} {name}".strip()
    if name.isdecimal() and len(name) <= Limit.NAME.most and Column.NUMBER not in cells and len(name) > 6:
        raise BadCell(place, Column.NAME, "…", Expected.NAME)
    return name


def _number(cell: str, place: Place) -> int | None:
    if not phone_in(cell):
        return None
    number = whole(cell, r"^(?:no\.?|#)|号$")
    if not number or number > LARGEST_NUMBER:
        raise BadCell(place, Column.NUMBER, excerpt(cell if len(cell) < 11 else "…"), Expected.ENTRANT_NUMBER)
    return number
