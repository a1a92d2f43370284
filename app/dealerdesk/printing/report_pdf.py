"""The report as a PDF to sign."""

from pathlib import Path

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.fact_text import prize_rules_text
from dealerdesk.printing.pdf import PAGE_BREAK, table, tag, write_pdf
from dealerdesk.reports import sheets
from dealerdesk.reports.causes import likely_causes
from dealerdesk.reports.reconciliation import Report
from dealerdesk.reports.sheets import Sheet

MOST_ROWS = 500


def _section(sheet: Sheet) -> str:
    rows = list(sheet.rows)
    if not rows:
        return ""
    html = tag("h2", sheet.title)
    html += table(
        sheet.heading, ([sheets.cell_text(c) for c in row] for row in rows[:MOST_ROWS]), right=sheet.numeric
    )
    if len(rows) > MOST_ROWS:
        html += tag(
            "p", _("The workbook has the other {count} rows.").format(count=len(rows) - MOST_ROWS), "note"
        )
    return html


def _causes(report: Report, books: Books) -> str:
    rows = [
        (each.name, cause.text)
        for each in report.tables
        for cause in likely_causes(books, each, report.chips)
    ]
    return _section(Sheet(_("Where to look"), (_("Table"), _("Likely cause")), rows))


def _signatures() -> str:
    roles = (_("Cashier"), _("Checked by"), _("Organiser"))
    heading = ("", _("Name"), _("Signature"), _("Date"))
    blank = "\N{NO-BREAK SPACE}" * 45
    return tag("h2", _("Signatures")) + table(
        heading, [(role, blank, blank, blank[:25]) for role in roles], padding=9
    )


def write_report_pdf(path: Path, report: Report, books: Books, progress: Progress = ignore_progress) -> None:
    title = sheets.report_title(report)
    method = _(
        "Counted win is closer + credits + stakes handed out − opener − fills. Variance is "
        "counted win − logged win, and is measured only where every round was tracked."
    )
    prizes = [
        sheets.teams_sheet(report),
        sheets.draws_sheet(report),
        sheets.guests_sheet(report),
        sheets.not_cashed_out_sheet(report),
    ]
    parts = [
        tag("h1", title),
        tag("p", sheets.status_text(report), "warning" if report.provisional else ""),
        *map(_section, (sheets.summary_sheet(report), sheets.wins_sheet(report))),
        tag("p", method, "note"),
        _signatures(),
        PAGE_BREAK,
        _causes(report, books),
        _section(Sheet(_("Conflicts"), ("",), [(conflict.title,) for conflict in report.conflicts])),
        *map(
            _section,
            (sheets.unreturned_sheet(report), sheets.trays_sheet(report), sheets.events_sheet(report)),
        ),
        _section(sheets.wrong_payments_sheet(report)),
    ]
    if any(sheet.rows for sheet in prizes):
        parts += [
            PAGE_BREAK,
            tag("p", prize_rules_text(report.standings.rules), "note"),
            *map(_section, prizes),
        ]
    progress(0.5)
    write_pdf(path, "".join(parts), title)
