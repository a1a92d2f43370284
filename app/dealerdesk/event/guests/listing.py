"""Finds the guests in a sheet, as one table under one heading."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

from dealerdesk.core.i18n import _
from dealerdesk.core.text import excerpt, folded
from dealerdesk.event.guests.headers import (
    RosterField,
    columns_named,
    find_heading,
    heading_key,
    is_surely_a_heading,
    may_be_running_number,
    may_head_badges,
)
from dealerdesk.event.guests.lines import MAX_COLUMNS, Line, RosterSheet
from dealerdesk.event.guests.roster import Guest

SAMPLED_ROWS = 200
Columns = dict[RosterField, int]


class Listing(NamedTuple):
    """The lines that may be guests, and our reading of their columns."""

    heading: list[str]
    """Empty if there is none."""
    above: list[Line]
    """Titles and the like."""
    lines: list[Line]
    columns: Columns
    doubts: tuple[str, ...] = ()
    """Why that reading must be checked."""

    @property
    def width(self) -> int:
        return min(
            max([len(self.heading), *(len(line.cells) for line in self.lines[:SAMPLED_ROWS])]), MAX_COLUMNS
        )

    def title(self, column: int) -> str:
        """Its heading, or else its first cell."""
        cells = (
            *self.heading[column : column + 1],
            *(line.cell(column) for line in self.lines[:SAMPLED_ROWS]),
        )
        return excerpt(next(filter(None, cells), ""))


def _unclear() -> str:
    return _("The headings do not say which column is which.")


def _under(heading: Sequence[str], own: Sequence[str]) -> list[int | None]:
    """For each column of the heading, the like column of another."""
    own_columns = columns_named(own)
    by_field = {index: own_columns.get(field) for field, index in columns_named(heading).items()}
    by_key = {heading_key(cell): index for index, cell in enumerate(own) if cell}
    return [by_field.get(index, by_key.get(heading_key(cell))) for index, cell in enumerate(heading)]


def _rearranged(line: Line, order: Sequence[int | None]) -> Line:
    return line._replace(cells=[line.cell(column) for column in order])


def _following_headings(heading: list[str], lines: Sequence[Line]) -> Iterator[Line]:
    """A heading that comes again is dropped, and the lines below it may have their columns in another
    order.
    """
    order: list[int | None] | None = None
    first_keys = {heading_key(cell) for cell in heading if cell}
    for line in lines:
        if line.cells == heading:
            order = None
        elif not first_keys.isdisjoint(map(heading_key, line.cells)) and is_surely_a_heading(line):
            order = _under(heading, line.cells)
        else:
            yield line if order is None else _rearranged(line, order)


def _side_by_side(listing: Listing) -> Listing:
    """A list that is set in blocks across the page is read down each in turn."""
    heading = [cell.casefold() for cell in listing.heading]
    name = listing.columns.get(RosterField.NAME, min(listing.columns.values()))
    again = [index for index, cell in enumerate(heading) if cell == heading[name] and index > name]
    if not again:
        return listing
    period = again[0] - name
    start = next(index for index, cell in enumerate(heading) if cell)
    blocks = [heading[at : at + period] for at in range(start, len(heading), period)]
    if len({tuple(filter(None, block)) for block in blocks} - {()}) > 1:
        return listing._replace(
            doubts=(_("Two columns are headed {heading}.").format(heading=listing.heading[name]),)
        )
    parts = [
        line._replace(cells=line.cells[at : at + period])
        for at in range(start, len(heading), period)
        for line in listing.lines
    ]
    first = listing.heading[start : start + period]
    return Listing(first, listing.above, [line for line in parts if any(line.cells)], columns_named(first))


def _with_badges_by_content(listing: Listing) -> Listing:
    if RosterField.BADGE in listing.columns:
        return listing
    for column, heading in enumerate(listing.heading):
        values = (
            [value for line in listing.lines if (value := line.cell(column))]
            if may_head_badges(heading)
            else []
        )
        if values and len(set(values)) == len(values) and all(any(map(str.isdigit, each)) for each in values):
            return listing._replace(columns=listing.columns | {RosterField.BADGE: column})
    return listing


def _with_heading(heading: Line, above: list[Line], below: Sequence[Line]) -> Listing:
    lines = list(_following_headings(heading.cells, below))
    listing = _with_badges_by_content(
        _side_by_side(Listing(heading.cells, above, lines, columns_named(heading.cells)))
    )
    has_names = listing.columns.keys() & {RosterField.NAME, RosterField.FIRST_NAME, RosterField.LAST_NAME}
    unnamed = {index for index, cell in enumerate(listing.heading) if cell} - set(listing.columns.values())
    # Guests above what was taken for the heading, or names under one that we do not know, must not vanish.
    like_guests = [line for line in above if len(line.filled) >= max(len(heading.filled), 2)]
    is_weak = not is_surely_a_heading(heading)
    if (
        (unnamed and not has_names)
        or (like_guests and is_weak)
        or (is_weak and len(heading.filled) == 1 and above[2:])
    ):
        return listing._replace(doubts=(*listing.doubts, _unclear()))
    return listing


def _without_heading(every: Sequence[Line], first_row: int | None) -> Listing:
    if first_row is None:
        width = Counter(len(line.filled) for line in every[:SAMPLED_ROWS]).most_common(1)[0][0]
        first_row = next(line.number for line in every if len(line.filled) >= min(width, 2))
    lines = [line for line in every if line.number >= first_row]
    sample = lines[:SAMPLED_ROWS]
    used = sorted({index for line in sample for index in line.filled}) or [0]
    numbered = all(any(map(str.isdigit, line.cell(used[0]))) for line in sample if line.cell(used[0]))
    fields = (RosterField.BADGE, RosterField.NAME, RosterField.TEAM)[0 if numbered else 1 :]
    # One line set apart above a bare list may be its title, or its first guest.
    gaps = [later.number - line.number for line, later in pairwise(sample[:3])]
    set_apart = len(used) == 1 and len(gaps) == 2 and gaps[0] > gaps[1] == 1
    is_clear = (numbered or len(used) == 1) and not set_apart
    above = [line for line in every if line.number < first_row]
    return Listing([], above, lines, dict(zip(fields, used, strict=False)), () if is_clear else (_unclear(),))


def _of_sheet(sheet: RosterSheet, first_row: int | None) -> Listing:
    heading = find_heading([line for line in sheet.lines if first_row is None or line.number < first_row])
    if heading is None:
        return _without_heading(sheet.lines, first_row)
    first_row = first_row or heading.number + 1
    above = [line for line in sheet.lines if line.number < first_row and line is not heading]
    return _with_heading(heading, above, [line for line in sheet.lines if line.number >= first_row])


def listing_of(sheets: Sequence[RosterSheet], first_row: int | None = None) -> Listing:
    """Several sheets are read one below the other, with a last column for the sheet's own title."""
    listings = [_of_sheet(sheet, first_row) for sheet in sheets]
    first = max(listings, key=lambda listing: len(listing.columns))
    if len(sheets) == 1:
        return first
    above = []
    lines = []
    for sheet, listing in zip(sheets, listings, strict=True):
        order = (
            _under(first.heading, listing.heading)
            if listing.heading and first.heading
            else list(range(first.width))
        )
        order += [None] * (first.width - len(order))
        above += [line._replace(sheet=sheet.title) for line in listing.above]
        lines += [
            line._replace(cells=[*_rearranged(line, order).cells, sheet.title], sheet=sheet.title)
            for line in listing.lines
        ]
    heading = [*first.heading, *[""] * (first.width - len(first.heading)), _("Sheet")]
    return Listing(
        heading,
        above,
        lines,
        first.columns,
        tuple({doubt: None for each in listings for doubt in each.doubts}),
    )


def without_row_numbers(listing: Listing, known: Mapping[str, Guest]) -> Listing:
    """A second list that counts from 1 again would rename the guests of the first."""
    column = listing.columns.get(RosterField.BADGE)
    if column is None or not may_be_running_number("".join(listing.heading[column : column + 1])):
        return listing
    numbered = [line for line in listing.lines if line.cell(column).isdecimal()]
    on_roster = [line for line in numbered if line.cell(column) in known]
    renamed = [
        line
        for line in on_roster
        if folded(name_in(line, listing.columns)) not in ("", folded(known[line.cell(column)].name))
    ]
    if 2 * len(renamed) <= len(on_roster) or numbered[0].cell(column).lstrip("0") != "1":
        return listing
    doubt = _("Column {column} may only count the rows: as badges, its numbers are other guests'.")
    columns = dict(listing.columns)
    del columns[RosterField.BADGE]
    return listing._replace(columns=columns, doubts=(*listing.doubts, doubt.format(column=column + 1)))


def _is_east_asian(text: str) -> bool:
    return all(east_asian_width(letter) == "W" for letter in text)


def name_in(line: Line, columns: Columns) -> str:
    name, first, last = (
        line.cell(columns.get(field))
        for field in (RosterField.NAME, RosterField.FIRST_NAME, RosterField.LAST_NAME)
    )
    if name and (RosterField.FIRST_NAME in columns or not last or _holds(name, last)):
        return name
    # Beside a column of surnames, "Name" is the given name.
    first = first or name
    return last + first if _is_east_asian(last + first) else f"{first} {last}".strip()


def _holds(name: str, last: str) -> bool:
    if _is_east_asian(name):
        return len(name) > 2 and name.startswith(last)
    return f" {folded(last)} " in f" {folded(name).replace(',', ' ')} " and folded(name) != folded(last)
