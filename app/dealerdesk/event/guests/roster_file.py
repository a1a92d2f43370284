"""Turns a roster file, or a paste, into sheets of text."""

import csv
import io
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import decode_text, encoding_of, read_limited
from dealerdesk.event.guests.headers import SEARCHED_ROWS, columns_named, find_heading
from dealerdesk.event.guests.lines import MAX_CELLS, MAX_ROWS, Line, RosterSheet, too_large
from dealerdesk.event.guests.workbooks import workbook_sheets

MAX_FILE_BYTES = 16 * 1024 * 1024
SEPARATORS = "\t,;|，； "


class RosterFile(NamedTuple):
    """Its sheets that have anything in them."""

    sheets: list[RosterSheet]
    encoding: str = ""
    """Empty for a workbook or a paste."""


def _split(text: str, separator: str, limit: int) -> list[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator == " ")
    try:
        return [
            Line(number, [cell.strip() for cell in row], was_split=True)
            for number, row in enumerate(islice(reader, limit), 1)
        ]
    except csv.Error as error:
        raise InputError(
            _("Row {row} cannot be read ({cause}).").format(row=reader.line_num, cause=error)
        ) from error


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How well a separator suits the text: the headings it finds, or else the rows it splits alike."""
    lines = [line for line in _split(text[:65_536], separator, SEARCHED_ROWS) if any(line.cells)]
    heading = find_heading(lines)
    columns = columns_named(heading.cells) if heading else {}
    if separator == " " and len(columns) < 2:
        return -1, 0
    if heading:
        return len(columns), len(heading.cells) > 1
    widths = Counter(len(line.cells) for line in lines)
    width, alike = widths.most_common(1)[0] if widths else (1, 0)
    return 0, alike if width > 1 else 0


def text_roster(text: str) -> RosterFile:
    if (
        text.lstrip()[:100]
        .casefold()
        .startswith(("<html", "<!doctype", "<table", "<?xml", "<meta", "mime-version"))
    ):
        raise InputError(_("It is a web page and not a workbook. Open it in Excel, and save it as .xlsx."))
    # Excel's own way to name the separator.
    named = text[4] if text[:4].casefold() == "sep=" and text[5:6] in ("\r", "\n") else ""
    separator = max(SEPARATORS, key=lambda each: (each == named, _fit(text, each)))
    if text.count(separator) > MAX_CELLS:
        raise too_large()
    lines = _split(text, separator, MAX_ROWS + 1)
    if len(lines) > MAX_ROWS:
        raise too_large()
    # A quote that is never closed swallows every row after it.
    if text.count('"') % 2 and any("\n" in cell for cell in lines[-1].cells):
        raise InputError(
            _("Row {row}: {problem}").format(row=len(lines), problem=_("A quote is never closed."))
        )
    return _with_guests([RosterSheet("", [line for line in lines[bool(named) :] if any(line.cells)])])


def _with_guests(sheets: list[RosterSheet]) -> RosterFile:
    if not any(sheet.lines for sheet in sheets):
        raise InputError(_("There are no guests in it."))
    return RosterFile([sheet for sheet in sheets if sheet.lines])


def read_roster(path: Path, progress: Progress = ignore_progress, encoding: str = "") -> RosterFile:
    data = read_limited(path, MAX_FILE_BYTES)
    if (sheets := workbook_sheets(data, path.name, progress)) is not None:
        return _with_guests(sheets)
    encoding = encoding or encoding_of(data)
    return text_roster(decode_text(data, path.name, encoding).removeprefix("\ufeff"))._replace(
        encoding=encoding
    )


def likely_sheets(file: RosterFile) -> list[RosterSheet]:
    """The visible ones with a heading that we know, or failing that, any. More than one is a doubt."""
    visible = [sheet for sheet in file.sheets if not sheet.hidden] or file.sheets
    headed = [sheet for sheet in visible if find_heading(sheet.lines)]
    # A sheet with no heading beside one that has is a cover note, unless it is as long.
    longest = max((len(sheet.lines) for sheet in headed), default=0)
    return [
        sheet for sheet in visible if sheet in headed or 2 * len(sheet.lines) > longest + 2 * bool(headed)
    ]
