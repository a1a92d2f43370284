"""Finds the guests in a sheet, as one table under one heading."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.text import excerpt
from dealerdesk.event.guests.choices import Choices
from dealerdesk.event.guests.headers import RosterField, field_of, find_heading, meanings, sure_headings
from dealerdesk.event.guests.lines import MAX_COLUMNS, Line, RosterSheet

SAMPLED_ROWS = 200
is_time_stamp = re.compile(r"\d:\d\d|^[45]\d{4}\.\d").search
"""Finds a time of day, written as text or as a workbook's count of days."""
has_figure = re.compile(r"[\d@]").search
"""Finds a digit or an @, which numbers, dates and addresses have, and headings and names mostly lack."""


class Listing(NamedTuple):
    """A guest list as one table: its heading, and the lines that may be guests."""

    heading: list[str]
    """The heading's cells, or an empty list if there is no heading."""
    above: list[Line]
    """The lines above the list, such as its title."""
    lines: list[Line]
    unsure_start: Line | None = None
    """A line that may be the first guest, or may be a heading."""

    @property
    def width(self) -> int:
        return min(
            max([len(self.heading), *(len(line.cells) for line in self.lines[:SAMPLED_ROWS])]), MAX_COLUMNS
        )

    @property
    def has_time_stamps(self) -> bool:
        """Whether the rows have time stamps, which show that guests filled in a form themselves."""
        return any(is_time_stamp(cell) for line in self.lines[:3] for cell in line.cells[:MAX_COLUMNS])

    def headed(self, column: int) -> str:
        return "".join(self.heading[column : column + 1])

    def values(self, column: int) -> Iterator[str]:
        """Yield the cells that are not blank."""
        return filter(None, (line.cell(column) for line in self.lines if not line.hidden))

    def title(self, column: int) -> str:
        """Return a column's heading, or else its first cell."""
        return excerpt(self.headed(column) or next(self.values(column), ""))


def _under(heading: Sequence[str], own: Sequence[str]) -> list[int | None]:
    """For each column of the heading, find the like column of another: by its text, or else its field."""
    by_text = {cell.casefold(): index for index, cell in enumerate(own) if cell}
    order = [by_text.get(cell.casefold()) for cell in heading]
    by_field = {field_of(cell): index for index, cell in enumerate(own) if index not in order}
    by_field.pop(None, None)
    return [
        by_field.pop(field_of(cell), None) if index is None else index
        for cell, index in zip(heading, order, strict=True)
    ]


def _rearranged(line: Line, order: Sequence[int | None]) -> Line:
    return line._replace(cells=[line.cell(column) for column in order])


def _following_headings(heading: list[str], lines: Sequence[Line]) -> Iterator[Line]:
    """Drop a heading that comes again. The lines below it may have their columns in another order."""
    order: list[int | None] | None = None
    titles = {cell.casefold() for cell in heading if cell}
    for line in lines:
        if line.cells == heading:
            order = None
        elif not titles.isdisjoint(map(str.casefold, line.cells)) and sure_headings(line) > 1:
            order = _under(heading[:MAX_COLUMNS], line.cells[:MAX_COLUMNS])
        else:
            yield line if order is None else _rearranged(line, order)


def _side_by_side(listing: Listing) -> Listing:
    """Stack the blocks of a list that repeats its columns side by side across the page."""
    heading = [cell.casefold() for cell in listing.heading[:MAX_COLUMNS]]
    start = next(index for index, cell in enumerate(heading) if cell)
    if heading[start] not in heading[start + 1 :]:
        return listing
    period = heading.index(heading[start], start + 1) - start
    starts = range(start, len(heading), period)
    if len({tuple(filter(None, heading[at : at + period])) for at in starts} - {()}) > 1:
        return listing
    parts = [line._replace(cells=line.cells[at : at + period]) for at in starts for line in listing.lines]
    return listing._replace(
        heading=listing.heading[start : start + period], lines=[line for line in parts if any(line.cells)]
    )


def _columns_unlike_first(lines: Sequence[Line]) -> int:
    """Count the columns that have figures in the first line alone, or in every line but the first."""
    first, *rest = lines[:SAMPLED_ROWS]
    return sum(
        {bool(has_figure(line.cell(column))) for line in rest} == {not has_figure(first.cell(column))}
        for column in range(min(len(first.cells), MAX_COLUMNS))
    )


def _may_head_names(lines: Sequence[Line]) -> bool:
    """Return whether a list of names may start with a title, going by its words, spacing and shape."""
    first, *rest = (" ".join(line.cells).strip() for line in lines)
    gaps = [later.number - line.number for line, later in pairwise(lines[:3])]
    shapes = [(cell.isascii(), " " in cell if cell.isascii() else len(cell) > 3) for cell in (first, *rest)]
    return (
        any(not word.startswith("?") for word in meanings(first))
        or first.endswith(("?", "？", ":", "："))
        or (len(rest) > 1 and (gaps[0] > gaps[1] == 1 or shapes[0] not in shapes[1:]))
    )


def _with_heading(heading: Line, every: Sequence[Line], first_row: int | None) -> Listing:
    at = every.index(heading)
    rows = [heading]
    # A survey puts "First" and "Last" in a second row, under one question.
    for upper, lower in pairwise(every[max(at - 1, 0) : at + 2]):
        is_indented = upper.filled[0] < lower.filled[0] and len(upper.filled) > 1
        if is_indented and sure_headings(lower) and not any(map(has_figure, lower.cells)):
            rows = [upper, lower]
    titles = [" ".join(each).strip() for each in zip_longest(*(row.cells for row in rows), fillvalue="")]
    start = first_row or rows[-1].number + 1
    above = [line for line in every if line.number < start and line not in rows]
    lines = list(_following_headings(titles, [line for line in every if line.number >= start]))
    unsure = lines[0] if lines[2:] and _columns_unlike_first(lines) > 1 else None
    # Guests above what was taken for the heading must not vanish.
    if sure_headings(heading) < 2:
        like_guests = [line for line in above if len(line.filled) >= len(heading.filled)]
        unsure = like_guests[0] if like_guests[2 * (len(heading.filled) == 1) :] else unsure
    return _side_by_side(Listing(titles, above, lines, None if first_row else unsure))


def _without_heading(every: Sequence[Line], choices: Choices) -> Listing:
    """Read a list with no heading that we know. If a first row was chosen, the line above heads it."""
    first_row = choices.first_row
    width = Counter(len(line.filled) for line in every[:SAMPLED_ROWS]).most_common(1)[0][0]
    start = first_row or next(line.number for line in every if len(line.filled) >= min(width, 2))
    above = [line for line in every if line.number < start]
    lines = [line for line in every if line.number >= start]
    if first_row:
        is_headed = above and len(above[-1].filled) >= width
        return Listing(above.pop().cells if is_headed else [], above, lines)
    first = lines[0]
    if len(choices.columns) == len(RosterField):
        # The command's --columns gives every field, and so says that there is no heading.
        is_unsure = False
    elif width == 1:
        is_unsure = _may_head_names(lines[:SAMPLED_ROWS])
    else:
        is_unsure = not any(map(has_figure, first.cells))
    return Listing([], above, lines, first if is_unsure or _columns_unlike_first(lines) else None)


def _of_sheet(sheet: RosterSheet, choices: Choices) -> Listing:
    first_row = choices.first_row
    heading = find_heading([line for line in sheet.lines if first_row is None or line.number < first_row])
    if heading is None:
        return _without_heading(sheet.lines, choices)
    return _with_heading(heading, sheet.lines, first_row)


def listing_of(sheets: Sequence[RosterSheet], choices: Choices) -> Listing:
    """Read the sheets one below the other, with a last column for the title if there are several."""
    listings = [_of_sheet(sheet, choices) for sheet in sheets]
    first = max(listings, key=lambda listing: len(set(map(field_of, listing.heading[:MAX_COLUMNS]))))
    if len(sheets) == 1:
        return first
    heading = [first.headed(column) for column in range(first.width)]
    # A column that only a later sheet has, such as who is coming, must not be lost.
    for listing in listings:
        matched = _under(heading, listing.heading[:MAX_COLUMNS])
        heading += [
            cell for at, cell in enumerate(listing.heading[:MAX_COLUMNS]) if cell and at not in matched
        ]
        del heading[MAX_COLUMNS - 1 :]
    above = []
    lines = []
    for sheet, listing in zip(sheets, listings, strict=True):
        order = _under(heading, listing.heading) if listing.heading else [*range(len(heading))]
        above += [line._replace(sheet=sheet.title) for line in listing.above]
        lines += [
            line._replace(cells=[*_rearranged(line, order).cells, sheet.title], sheet=sheet.title)
            for line in listing.lines
        ]
    unsure = next(filter(None, (listing.unsure_start for listing in listings)), None)
    return Listing([*heading, _("Sheet")], above, lines, unsure)
