"""Turns a roster file into rows of text."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from itertools import islice
from pathlib import Path

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import read_limited, readings
from dealerdesk.event.guests.headers import SEARCHED_ROWS, find_header

Rows = list[list[str]]

MAX_FILE_BYTES = 16 * 1024 * 1024
MAX_UNPACKED_BYTES = 128 * 1024 * 1024
MAX_ROWS = 150_000
MAX_CELLS = 5_000_000
SEPARATORS = "\t,;|，； "
# GBK and CP949 share their byte ranges, so a list of names is told apart by its commonest surnames.
_SURNAME = re.compile(
    r'(?:^|[\t,;|"，； ])[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁김이박최정강조윤장임한오서신권황안송]',
    re.MULTILINE,
)
_FILLED_CELL = re.compile(
    rb'<(?:\w{1,9}:)?c\s[^<>]{0,200}?\br=["\']([A-Z]{1,7})(\d{1,10})["\'][^<>/]{0,200}>'
)


def _too_large() -> InputError:
    return InputError(_("The sheet is far larger than a roster. Copy just the guests to a new one."))


def _split(text: str, separator: str, limit: int) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator == " ")
    try:
        return [[cell.strip() for cell in row] for row in islice(reader, limit)]
    except csv.Error as error:
        raise InputError(
            _("Row {row} cannot be read ({cause}).").format(row=reader.line_num, cause=error)
        ) from error


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How well a separator suits the text: the headings it finds, or else the rows it splits alike."""
    rows = _split(text[:65_536], separator, SEARCHED_ROWS)
    header, columns = find_header(rows)
    if separator == " " and len(columns) < 2:
        return -1, 0
    if columns:
        return len(columns), len(rows[header]) > 1
    widths = Counter(len(row) for row in rows if any(row))
    width, alike = widths.most_common(1)[0] if widths else (1, 0)
    return 0, alike if width > 1 else 0


def text_rows(text: str) -> Rows:
    rows = _split(text, max(SEPARATORS, key=lambda separator: _fit(text, separator)), MAX_ROWS + 1)
    if len(rows) > MAX_ROWS or sum(map(len, rows)) > MAX_CELLS:
        raise _too_large()
    # A quote that is never closed swallows every row after it.
    if text.count('"') % 2 and any("\n" in cell for cell in rows[-1]):
        raise InputError(
            _("Row {row}: {problem}").format(row=len(rows), problem=_("A quote is never closed."))
        )
    return rows


def _likeness(text: str) -> tuple[int, int]:
    return max(_fit(text, separator)[0] for separator in SEPARATORS), len(_SURNAME.findall(text[:65_536]))


def _check_workbook_size(data: bytes) -> None:
    """The reader fills in every cell up to the furthest, so one stray cell could take gigabytes."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(item.file_size for item in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise _too_large()
        for name in archive.namelist():
            across = down = 0
            for cell in _FILLED_CELL.finditer(archive.read(name) if "sheet" in name else b""):
                across = max(across, 26 ** len(cell[1]))
                down = max(down, int(cell[2]))
            if down > MAX_ROWS or (across > 26**2 and down > 300) or across > 26**3:
                raise _too_large()


def _cell_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def _workbook_rows(data: bytes, name: str) -> Rows:
    """The first sheet with a known heading, or else the first with anything in it."""
    from python_calamine import CalamineError, CalamineWorkbook

    sheets = []
    try:
        if data.startswith(b"PK"):
            _check_workbook_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in book.sheet_names:
            sheet = book.get_sheet_by_name(title)
            if sheet.total_height * sheet.total_width > MAX_CELLS:
                raise _too_large()
            sheets.append([list(map(_cell_text, row)) for row in sheet.to_python(skip_empty_area=False)])
            if find_header(sheets[-1])[1]:
                return sheets[-1]
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        EOFError,
        RuntimeError,
        ValueError,
    ) as error:
        raise InputError(_("{file} is damaged, or protected by a password.").format(file=name)) from error
    return next((rows for rows in sheets if rows), [])


def file_rows(path: Path) -> Rows:
    data = read_limited(path, MAX_FILE_BYTES)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return _workbook_rows(data, path.name)
    return text_rows(max(readings(data, path.name), key=_likeness))
