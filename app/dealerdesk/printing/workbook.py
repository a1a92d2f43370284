"""Writes the files for a spreadsheet: the report as an XLSX workbook, and the rounds as CSV."""

import csv
import io
import re
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.reports import sheets, table_sheets
from dealerdesk.reports.report import Report
from dealerdesk.reports.sheets import Cell, Row, Sheet
from dealerdesk.reports.statement import statement_sheet

if TYPE_CHECKING:
    from xlsxwriter import Workbook
    from xlsxwriter.worksheet import Worksheet

ROWS_MEASURED = 300
WIDEST_COLUMN = 90
FORMULA_SIGNS = frozenset("=+-@")


def _width(cell: Cell) -> int:
    if isinstance(cell, datetime):
        return 20
    return sum(1 + (east_asian_width(letter) in "WFA") for letter in sheets.cell_text(cell))


class _Styles:
    def __init__(self, book: "Workbook") -> None:
        heading = {"bold": True, "font_color": "white", "bg_color": "#12603f"}
        self.heading = book.add_format(heading)
        self.heading_right = book.add_format(heading | {"align": "right"})
        self.left = book.add_format({"align": "left"})
        self.right = book.add_format({"align": "right"})
        self.time = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss", "align": "left"})
        self.whole = book.add_format({"num_format": "#,##0"})
        self.decimal = book.add_format({"num_format": "#,##0.00"})


def _write_row(page: "Worksheet", styles: _Styles, line: int, row: Row, numeric: range) -> None:
    for column, cell in enumerate(row):
        if cell is None or cell == "":
            continue
        if isinstance(cell, str):
            # XlsxWriter takes a string shaped like <r>…</r> for its own rich-text XML.
            text = f"{cell} " if cell.endswith("</r>") else cell
            page.write_string(line, column, text, styles.right if column in numeric else None)
        elif isinstance(cell, datetime):
            page.write_datetime(line, column, cell, styles.time)
        elif column in numeric:
            page.write_number(
                line, column, float(cell), styles.whole if cell.denominator == 1 else styles.decimal
            )
        else:
            page.write_number(line, column, float(cell), styles.left)


def _write_sheet(book: "Workbook", styles: _Styles, sheet: Sheet) -> None:
    page = book.add_worksheet(re.sub(r"[\[\]:*?/\\]", " ", sheet.title)[:31])
    page.freeze_panes(1, 0)
    page.set_landscape()
    page.fit_to_pages(1, 0)
    page.repeat_rows(0)
    widths = list(map(_width, sheet.heading))
    for column, title in enumerate(sheet.heading):
        page.write_string(
            0, column, title, styles.heading_right if column in sheet.numeric else styles.heading
        )
    line = 0
    for line, row in enumerate(sheet.rows, 1):
        _write_row(page, styles, line, row, sheet.numeric)
        if line <= ROWS_MEASURED:
            widths = [max(width, _width(cell)) for width, cell in zip(widths, row, strict=True)]
    for column, width in enumerate(widths):
        page.set_column(column, column, min(width + 3, WIDEST_COLUMN))
    page.ignore_errors({"number_stored_as_text": f"A1:Z{line + 1}"})


def write_workbook(path: Path, report: Report, books: Books, progress: Progress = ignore_progress) -> None:
    from xlsxwriter import Workbook

    guests = sheets.guests_sheet(report)
    uncounted = [
        (None, *row, _("not cashed out"), None, None, None)
        for row in sheets.not_cashed_out_sheet(report).rows
    ]
    content = (
        statement_sheet(report),
        table_sheets.tables_sheet(report),
        guests._replace(rows=[*guests.rows, *uncounted]),
        sheets.teams_sheet(report),
        sheets.rounds_sheet(books, progress),
        sheets.movements_sheet(report),
        sheets.missing_sheet(report),
        sheets.wrong_payments_sheet(report),
        sheets.draws_sheet(report),
        table_sheets.amendments_sheet(report),
        sheets.questions_sheet(report),
    )
    packed = io.BytesIO()
    with Workbook(packed, {"constant_memory": True}) as book:
        styles = _Styles(book)
        for sheet in content:
            _write_sheet(book, styles, sheet)
    with replacing(path) as scratch:
        scratch.write_bytes(packed.getbuffer())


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
