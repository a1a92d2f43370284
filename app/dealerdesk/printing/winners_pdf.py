"""The winners' sheet, on which each signs for their prize."""

from pathlib import Path

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.fact_text import prize_rules_text
from dealerdesk.printing.pdf import table, tag, write_pdf
from dealerdesk.reports.prize_giving import hold_ups, winners_sheet
from dealerdesk.reports.reconciliation import Report
from dealerdesk.reports.sheets import cell_text, report_title


def write_winners_pdf(path: Path, report: Report, books: Books, progress: Progress = ignore_progress) -> None:
    sheet = winners_sheet(report)
    room_to_sign = "\N{NO-BREAK SPACE}" * 30
    rows = [(*map(cell_text, row), room_to_sign) for row in sheet.rows]
    waiting = [tag("p", each.text, "warning") for each in hold_ups(report, books.table)]
    parts = (
        tag("h1", sheet.title),
        tag("p", report_title(report)),
        *waiting,
        table((*sheet.heading, _("Signature")), rows, padding=7),
        tag("p", prize_rules_text(report.standings.rules), "note"),
    )
    write_pdf(path, "".join(parts), report_title(report))
