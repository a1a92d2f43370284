"""Turns a roster file, or a paste, into sheets of text."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import ENCODINGS, decode_text, excerpt, read_limited
from dealerdesk.event.guests.headers import SEARCHED_ROWS, field_of, find_heading
from dealerdesk.event.guests.lines import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    Line,
    RosterSheet,
    cell_text,
    too_large,
)
from dealerdesk.event.guests.workbooks import workbook_sheets

MAX_FILE_BYTES = 16 * 1024 * 1024
SEPARATORS = "\t,;|，； "
CLEAR_LEAD = 3
"""An encoding this many times likelier than the next is taken. Short lists miss chardet's threshold."""


class RosterFile(NamedTuple):
    """A file or a paste, as the sheets that have anything in them."""

    sheets: list[RosterSheet]
    encoding: str = ""
    """The encoding of a text file. It is empty for a workbook or a paste."""
    data: bytes = b""
    """The bytes of a text file, kept so that it can be read again in another encoding."""
    samples: tuple[tuple[str, str], ...] = ()
    """Where the encoding is in doubt, each one that it may be, with some names as that reads them."""


def _split(text: str, separator: str, limit: int) -> list[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator == " ")
    try:
        return [
            Line(number, [cell_text(cell) for cell in row], was_split=True)
            for number, row in enumerate(islice(reader, limit), 1)
        ]
    except csv.Error as error:
        raise InputError(
            _("Row {row} cannot be read ({cause}).").format(row=reader.line_num, cause=error)
        ) from error


def _fit(text: str, separator: str) -> tuple[int, int]:
    """Score a separator by the headings that it finds, or else by the rows that it splits alike."""
    lines = [line for line in _split(text[:65_536], separator, SEARCHED_ROWS) if any(line.cells)]
    heading = find_heading(lines)
    named = [field_of(cell) for cell in heading.cells[:MAX_COLUMNS] if cell] if heading else []
    fields = set(named) - {None}
    has_other_separator = heading and not set(SEPARATORS).isdisjoint("".join(heading.cells))
    # Spaces part the columns only if every word of the heading is a heading by itself.
    if separator == " " and (len(fields) < 2 or None in named or has_other_separator):
        return -1, 0
    if heading:
        return len(fields), len(heading.cells)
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
    # Excel lets a first line such as "sep=;" name the separator.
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


def _likely_encodings(data: bytes) -> list[str]:
    """Return the encoding that chardet is sure of or puts far ahead, or else all, the likeliest first."""
    import chardet

    found = chardet.detect_all(
        data, True, max_bytes=max(len(data), 1), include_encodings=ENCODINGS, compat_names=False
    )
    best, *rivals = found
    # Windows-1252 is also its answer for English with a few names in any other script.
    leads = best["encoding"] != "cp1252" and all(
        best["confidence"] > CLEAR_LEAD * each["confidence"] for each in rivals
    )
    if leads or best["confidence"] >= chardet.MINIMUM_THRESHOLD:
        return [best["encoding"] or ""]
    ranked = [each["encoding"] or "" for each in found]
    return ranked + [each for each in ENCODINGS if each not in ranked and not each.startswith("utf-16")]


def _samples(data: bytes, encodings: list[str]) -> tuple[tuple[str, str], ...]:
    """Return the first words outside ASCII as each encoding reads them, once for each reading."""
    by_text: dict[str, str] = {}
    for encoding in encodings:
        with suppress(UnicodeError, LookupError):
            by_text.setdefault(data.decode(encoding).removeprefix("\ufeff"), encoding)
    samples = []
    for text, encoding in by_text.items():
        cells = (cell[0] for cell in re.finditer(r'[^,;|"\t\r\n]+', text) if not cell[0].isascii())
        samples.append((encoding, excerpt(", ".join(islice(cells, 12)))))
    return tuple(samples)


def decoded_roster(data: bytes, name: str, encoding: str) -> RosterFile:
    text = decode_text(data, name, encoding).removeprefix("\ufeff")
    return text_roster(text)._replace(encoding=encoding, data=data)


def read_roster(path: Path, progress: Progress = ignore_progress, encoding: str = "") -> RosterFile:
    data = read_limited(path, MAX_FILE_BYTES)
    if (sheets := workbook_sheets(data, progress)) is not None:
        return _with_guests(sheets)
    encodings = [encoding] if encoding else _likely_encodings(data)
    samples = _samples(data, encodings) if encodings[1:] else ()
    file = decoded_roster(data, path.name, samples[0][0] if samples else encodings[0])
    return file._replace(samples=samples if samples[1:] else ())


def likely_sheets(file: RosterFile) -> list[RosterSheet]:
    """Return the visible sheets that seem to hold guests. If there are several, the organiser is asked."""
    visible = [sheet for sheet in file.sheets if not sheet.hidden] or file.sheets
    headed = [sheet for sheet in visible if find_heading(sheet.lines)]
    # A sheet with no heading beside one that has is a cover note, unless it is as long.
    longest = max((len(sheet.lines) for sheet in headed), default=0)
    return [
        sheet for sheet in visible if sheet in headed or 2 * len(sheet.lines) > longest + 2 * bool(headed)
    ]
