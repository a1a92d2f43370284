"""Reads the values of a workbook, and never its styles, filters or drop-downs.

An .xlsx file is read straight from its XML. openpyxl refuses sound files over their styles, and calamine
drops which rows are hidden and allocates every empty cell up to the last stray one.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from string import digits
from xml.parsers.expat import ExpatError, ParserCreate

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Cancelled, Progress, ignore_progress, part_of
from dealerdesk.event.guests.lines import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    Line,
    RosterSheet,
    cell_text,
    too_large,
)

MAX_UNPACKED_BYTES = 128 * 1024 * 1024
MOST_MERGED_ROWS = 5000
DEEPEST_XML = 100
MOST_LETTERS = 32_767
"""The most that one cell may hold, as in Excel."""
_ESCAPE = re.compile(r"_x(00[0-7][0-9A-F])_")

Cells = dict[tuple[int, int], str]
"""A sheet's texts by row, counted from 1, and column, counted from 0."""
Element = tuple[str, dict[str, str], str]
"""An XML element's name, attributes and text. The namespace is dropped, so Strict workbooks read too."""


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
    """Gather cells into lines. A merge (column, first row, last row) gives its text to each of its lines."""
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


def _elements(archive: zipfile.ZipFile, part: str, progress: Progress = ignore_progress) -> Iterator[Element]:
    """Yield each element as it ends, and so after its children, without building a tree."""
    begun: list[tuple[str, dict[str, str]]] = []
    ended: list[Element] = []
    pieces: list[str] = []

    def on_text(text: str) -> None:
        # An rPh holds the phonetic reading of a Japanese name.
        if begun[-1][0] in ("t", "v") and begun[-2][0] != "rPh":
            pieces.append(text)

    def on_end(_name: str) -> None:
        name, attributes = begun.pop()
        if name in ("c", "si"):
            ended.append((name, attributes, "".join(pieces)))
            pieces.clear()
        elif name != "v":
            ended.append((name, attributes, ""))

    parser = ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda name, attributes: begun.append((name.rpartition(":")[2], attributes))
    parser.CharacterDataHandler = on_text
    parser.EndElementHandler = on_end
    with archive.open(part) as source:
        while chunk := source.read(1 << 16):
            parser.Parse(chunk)
            if len(begun) > DEEPEST_XML or len(pieces) > MOST_LETTERS:
                raise ExpatError
            yield from ended
            ended.clear()
            progress(source.tell() / archive.getinfo(part).file_size)
    parser.Parse(b"", True)
    yield from ended


def _string(text: str) -> str:
    """Return a cell's text, decoding the control characters that Excel writes as in _x000D_."""
    return cell_text(_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text))


def _linked_parts(archive: zipfile.ZipFile, part: str) -> dict[str, str]:
    """Find the parts that one refers to, each under its id and under its kind."""
    folder, name = posixpath.split(part)
    return {
        key: posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
        for tag, link, _text in _elements(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
        if tag == "Relationship"
        for key in (link["Id"], posixpath.basename(link["Type"]))
    }


@lru_cache(maxsize=MAX_COLUMNS)
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("@")) * 26**power for power, letter in enumerate(letters[:-4:-1])) - 1


def _number_text(number: float) -> str:
    return str(int(number) if number.is_integer() else number)


def _value(kind: str, text: str, strings: list[str]) -> str:
    if kind == "s":
        return strings[int(text)]
    if kind == "b":
        return "TRUE" if text == "1" else "FALSE"
    if kind == "n" and re.fullmatch(r"\d+\.\d+(E\+?\d+)?", text):
        return _number_text(float(text))
    return "" if kind == "e" else _string(text)


def _xlsx_lines(elements: Iterable[Element], strings: list[str], budget: _Budget) -> list[Line]:
    cells: Cells = {}
    merges = []
    hidden = set()
    row: list[tuple[int, str]] = []
    number = 0
    column = -1
    # A row or a cell that does not give its place follows the one before.
    for name, attributes, text in elements:
        if name == "c":
            column = _column(attributes["r"].rstrip(digits)) if "r" in attributes else column + 1
            if text:
                budget.spend(1)
                row.append((column, _value(attributes.get("t", "n"), text, strings)))
        elif name == "row":
            number = int(attributes.get("r", number + 1))
            if row and number > MAX_ROWS:
                raise too_large()
            if row and attributes.get("hidden") in ("1", "true"):
                hidden.add(number)
            cells |= {(number, at): value for at, value in row}
            row.clear()
            column = -1
        elif name == "mergeCell":
            budget.spend(1)
            corners = re.findall(r"([A-Z]+)(\d+)", attributes["ref"])
            merges += [(_column(letters), int(top), int(corners[-1][1])) for letters, top in corners[:1]]
    return _lines(cells, merges, hidden, budget)


def _xlsx_sheets(data: bytes, progress: Progress) -> Iterator[RosterSheet]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(item.file_size for item in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise too_large()
    book = _linked_parts(archive, "").get("officeDocument", "") if "_rels/.rels" in archive.namelist() else ""
    if not re.search(r"workbook\d*\.xml$", book):
        raise _refusal(_("It is not an .xlsx or .xls workbook."))
    parts = _linked_parts(archive, book)
    budget = _Budget()
    strings = []
    if parts.get("sharedStrings") in archive.namelist():
        for name, _attributes, text in _elements(archive, parts["sharedStrings"]):
            if name == "si":
                budget.spend(1)
                strings.append(_string(text))
    sheets = [attributes for name, attributes, _text in _elements(archive, book) if name == "sheet"]
    for index, sheet in enumerate(sheets):
        link = next(value for key, value in sheet.items() if key.endswith(":id"))
        share = part_of(progress, index / len(sheets), (index + 1) / len(sheets))
        lines = _xlsx_lines(_elements(archive, parts.pop(link), share), strings, budget)
        yield RosterSheet(sheet["name"], lines, sheet.get("state", "visible") != "visible")


def _xls_sheets(data: bytes, progress: Progress) -> Iterator[RosterSheet]:
    import xlrd

    readers: dict[int, Callable[..., str]] = {
        xlrd.XL_CELL_TEXT: cell_text,
        xlrd.XL_CELL_NUMBER: _number_text,
        xlrd.XL_CELL_DATE: _number_text,
        xlrd.XL_CELL_BOOLEAN: lambda value: "TRUE" if value else "FALSE",
    }
    budget = _Budget()
    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True}
    with xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), **options) as book:
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            cells: Cells = {}
            for row in range(sheet.nrows):
                budget.spend(sheet.row_len(row))
                for column, cell in enumerate(sheet.row(row)):
                    if cell.ctype in readers:
                        cells[row + 1, column] = readers[cell.ctype](cell.value)
            merges = [(column, first + 1, last) for first, last, column, _end in sheet.merged_cells]
            hidden = {row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden}
            yield RosterSheet(sheet.name, _lines(cells, merges, hidden, budget), bool(sheet.visibility))
            book.unload_sheet(index)
            progress((index + 1) / book.nsheets)


def _refusal(cause: str) -> InputError:
    advice = _("If it opens in a spreadsheet, copy the guests there and use Paste from a spreadsheet.")
    return InputError(f"{cause} {advice}")


def workbook_sheets(data: bytes, progress: Progress) -> list[RosterSheet] | None:
    """Read every sheet, or return None if the file may be text."""
    readers = {b"PK\x03\x04": _xlsx_sheets, b"\xd0\xcf\x11\xe0": _xls_sheets}
    if data[:4] not in readers:
        return None
    try:
        return list(readers[data[:4]](data, progress))
    except (InputError, Cancelled):
        raise
    except Exception as error:
        # On a broken file, the libraries raise whatever their parsers happen to.
        if "encrypted" in str(error) or "EncryptedPackage".encode("utf-16-le") in data:
            raise _refusal(_("It is protected by a password.")) from error
        if "Can't find workbook" in str(error):
            raise _refusal(_("It is not an .xlsx or .xls workbook.")) from error
        raise _refusal(_("It is damaged, or was not copied to its end.")) from error
