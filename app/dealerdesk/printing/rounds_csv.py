"""The rounds as CSV."""

import csv
from pathlib import Path

from dealerdesk.core.files import replacing
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.reports import sheets
from dealerdesk.reports.sheets import Cell, Row

FORMULA_SIGNS = frozenset("=+-@")


def _as_text(row: Row) -> list[Cell]:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return [
        f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in FORMULA_SIGNS else cell for cell in row
    ]


def write_rounds_csv(path: Path, books: Books, progress: Progress = ignore_progress) -> None:
    sheet = sheets.rounds_sheet(books, progress)
    # The byte-order mark is what tells Chinese and Korean Excel that this is UTF-8.
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(sheet.heading)
        writer.writerows(map(_as_text, sheet.rows))
