"""The report as an XLSX workbook, and the rounds as CSV."""

import csv
import io
import re
from datetime import datetime
from pathlib import Path
from typing import Any
from unicodedata import east_asian_width

from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, unwatched
from dealerdesk.event.books.books import Books
from dealerdesk.reports import sheets
from dealerdesk.reports.reconciliation import Report
from dealerdesk.reports.sheets import Cell, Row, Sheet

ROWS_MEASURED = 300
WIDEST_COLUMN = 60


def _width(cell: Cell) -> int:
    return (
        20
        if isinstance(cell, datetime)
        else sum(1 + (east_asian_width(c) in "WFA") for c in sheets.cell_text(cell))
    )


def _write_sheet(book: Any, styles: dict[str, Any], sheet: Sheet) -> None:
    page = book.add_worksheet(re.sub(r"[\[\]:*?/\\]", " ", sheet.title)[:31])
    page.freeze_panes(1, 0)
    page.set_landscape()
    page.fit_to_pages(1, 0)
    page.repeat_rows(0)
    widths = list(map(_width, sheet.heading))
    for column, title in enumerate(sheet.heading):
        page.write_string(0, column, title, styles["heading-right" if column in sheet.numeric else "heading"])
    line = 0
    for line, row in enumerate(sheet.rows, 1):
        for column, cell in enumerate(row):
            if isinstance(cell, str):
                if cell:
                    _write_text(
                        page, line, column, cell, styles["right"] if column in sheet.numeric else None
                    )
            elif isinstance(cell, datetime):
                page.write_datetime(line, column, cell, styles["time"])
            elif cell is not None:
                page.write_number(
                    line,
                    column,
                    float(cell),
                    styles[
                        "left"
                        if column not in sheet.numeric
                        else "whole"
                        if cell.denominator == 1
                        else "decimal"
                    ],
                )
        if line <= ROWS_MEASURED:
            widths = [max(width, _width(cell)) for width, cell in zip(widths, row, strict=True)]
    for column, width in enumerate(widths):
        page.set_column(column, column, min(width + 3, WIDEST_COLUMN))
    page.ignore_errors({"number_stored_as_text": f"A1:Z{line + 1}"})


def _write_text(page: Any, line: int, column: int, text: str, style: object) -> None:
    # XlsxWriter takes a string shaped like <r>…</r> for its own rich-text XML.
    page.write_string(line, column, f"{text} " if text.endswith("</r>") else text, style)


def write_workbook(path: Path, report: Report, books: Books, progress: Progress = unwatched) -> None:
    from xlsxwriter import Workbook

    summary, guests = sheets.summary_sheet(report), sheets.guests_sheet(report)
    top: list[Row] = [(sheets.report_title(report), None), (sheets.status_text(report), None)]
    uncounted = [
        (None, *row, _("not cashed out"), None, None, None)
        for row in sheets.not_cashed_out_sheet(report).rows
    ]
    content = (
        summary._replace(rows=[*top, *summary.rows]),
        sheets.tables_sheet(report),
        guests._replace(rows=[*guests.rows, *uncounted]),
        sheets.teams_sheet(report),
        sheets.rounds_sheet(report, books, progress),
        sheets.movements_sheet(report),
        sheets.unreturned_sheet(report),
        sheets.wrong_payments_sheet(report),
        sheets.draws_sheet(report),
    )
    packed = io.BytesIO()
    with Workbook(packed, {"constant_memory": True}) as book:
        heading = {"bold": True, "font_color": "white", "bg_color": "#12603f"}
        looks: dict[str, dict[str, object]] = {
            "heading": heading,
            "heading-right": heading | {"align": "right"},
            "left": {"align": "left"},
            "right": {"align": "right"},
            "time": {"num_format": "yyyy-mm-dd hh:mm:ss", "align": "left"},
            "whole": {"num_format": "#,##0"},
            "decimal": {"num_format": "#,##0.00"},
        }
        styles = {name: book.add_format(look) for name, look in looks.items()}
        for sheet in content:
            _write_sheet(book, styles, sheet)
    with replacing(path) as scratch:
        scratch.write_bytes(packed.getbuffer())


def _csv_cell(cell: Cell) -> Cell:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def write_rounds_csv(path: Path, report: Report, books: Books, progress: Progress = unwatched) -> None:
    sheet = sheets.rounds_sheet(report, books, progress)
    # The byte-order mark is what tells Chinese and Korean Excel that this is UTF-8.
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(sheet.heading)
        writer.writerows(map(_csv_cell, row) for row in sheet.rows)
