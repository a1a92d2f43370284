"""Reads the cells of a workbook that are filled, and no others."""

import io
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.event.guests.lines import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Line, RosterSheet, too_large

MAX_UNPACKED_BYTES = 128 * 1024 * 1024
MOST_MERGED_ROWS = 5000

Cells = dict[tuple[int, int], str]
"""By row, counted from 1, and column, counted from 0."""


def _text(value: object) -> str:
    if value is None:
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


class _Budget:
    """Counts the cells of all the sheets, so that no workbook can take more memory than a large roster."""

    def __init__(self) -> None:
        self._left = MAX_CELLS

    def spend(self, cells: int) -> None:
        self._left -= cells
        if self._left < 0:
            raise too_large()


def _lines(
    cells: Cells, merges: Iterable[tuple[int, int, int]], hidden: Collection[int], budget: _Budget
) -> list[Line]:
    """A merge is its column, first row and last row.

    Its text belongs to each row in it that has some of its own.
    """
    rows: dict[int, list[str]] = {}

    def fill(number: int, column: int, text: str) -> None:
        row = rows.setdefault(number, [])
        budget.spend(max(column + 1 - len(row), 1))
        row += [""] * (column + 1 - len(row))
        row[column] = text

    for (number, column), text in cells.items():
        if text and column < MAX_COLUMNS:
            fill(number, column, text)
    for column, first, last in merges:
        if (text := cells.get((first, column), "")) and column < MAX_COLUMNS:
            below = range(first + 1, min(last, first + MOST_MERGED_ROWS) + 1)
            budget.spend(len(below))
            for number in below:
                if number in rows:
                    fill(number, column, text)
    return [Line(number, rows[number], number in hidden) for number in sorted(rows)]


def _xlsx_sheets(data: bytes, progress: Progress) -> Iterator[RosterSheet]:
    from openpyxl import load_workbook

    # The public readers fill in empty cells, and the streaming one drops the merges.
    from openpyxl.worksheet._reader import WorkSheetParser

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(item.file_size for item in archive.infolist())
    if unpacked > MAX_UNPACKED_BYTES:
        raise too_large()
    budget = _Budget()
    with closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            cells: Cells = {}
            with sheet._get_source() as source:
                parser = WorkSheetParser(source, sheet._shared_strings, data_only=True)
                for number, row in parser.parse():
                    filled = {
                        (number, cell["column"] - 1): _text(cell["value"])
                        for cell in row
                        if cell["value"] is not None
                    }
                    if filled and number > MAX_ROWS:
                        raise too_large()
                    budget.spend(len(filled))
                    cells |= filled
                    progress(source.tell() / unpacked)
            merged = parser.merged_cells.mergeCell if parser.merged_cells else ()
            merges = [(each.min_col - 1, each.min_row, each.max_row) for each in merged]
            hidden = {
                int(number)
                for number, row in parser.row_dimensions.items()
                if row.get("hidden") in ("1", "true")
            }
            yield RosterSheet(
                sheet.title, _lines(cells, merges, hidden, budget), sheet.sheet_state != "visible"
            )


def _xls_sheets(data: bytes, progress: Progress) -> Iterator[RosterSheet]:
    import xlrd

    budget = _Budget()
    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True}
    with xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options) as book:
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            cells: Cells = {}
            for row in range(sheet.nrows):
                budget.spend(sheet.row_len(row))
                cells |= {
                    (row + 1, column): _text(value)
                    for column, value in enumerate(sheet.row_values(row))
                    if value != ""
                }
            merges = [(column, first + 1, last) for first, last, column, _end in sheet.merged_cells]
            hidden = {row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden}
            yield RosterSheet(sheet.name, _lines(cells, merges, hidden, budget), bool(sheet.visibility))
            book.unload_sheet(index)
            progress((index + 1) / book.nsheets)


def workbook_sheets(data: bytes, name: str, progress: Progress) -> list[RosterSheet] | None:
    """None if it is no workbook."""
    readers = {b"PK\x03\x04": _xlsx_sheets, b"\xd0\xcf\x11\xe0": _xls_sheets}
    if data[:4] not in readers:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(readers[data[:4]](data, progress))
    except (InputError, Cancelled):
        raise
    except Exception as error:
        # On a broken file, both libraries raise whatever their parsers happen to.
        raise InputError(_("{file} is damaged, or protected by a password.").format(file=name)) from error
