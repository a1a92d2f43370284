"""The rounds as CSV."""

import csv
from pathlib import Path

from dealerdesk.core.files import replacing
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.reports import sheets
from dealerdesk.reports.sheets import Cell


def _csv_cell(cell: Cell) -> Cell:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def write_rounds_csv(path: Path, books: Books, progress: Progress = ignore_progress) -> None:
    sheet = sheets.rounds_sheet(books, progress)
    # The byte-order mark is what tells Chinese and Korean Excel that this is UTF-8.
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(sheet.heading)
        writer.writerows(map(_csv_cell, row) for row in sheet.rows)
