"""The report as a PDF to sign."""

from html import escape
from pathlib import Path

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import Books
from dealerdesk.event.chips.movements import counts_total, piles_text
from dealerdesk.event.laptops.fact_text import prize_rules_text
from dealerdesk.printing.pdf import PAGE_BREAK, table, tag, write_pdf
from dealerdesk.reports import sheets, table_sheets
from dealerdesk.reports.causes import likely_causes
from dealerdesk.reports.reconciliation import Outcome, Report
from dealerdesk.reports.sheets import Sheet
from dealerdesk.reports.statement import Rank, basis_text, progress_text, statement, verdict_text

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
        heading, [(role, blank, blank, blank[:25]) for role in roles], padding=7
    )


def _statement(report: Report) -> str:
    styles = {
        Rank.TOTAL: "font-weight: bold; font-size: 14px; background-color: #e8f0ec",
        Rank.PART: "padding-left: 22px",
        Rank.REMARK: "padding-left: 40px; color: #555555",
    }
    rows = "".join(
        f'<tr><td style="{styles[line.rank]}">{escape(line.title)}</td>'
        f'<td width="110" align="right" style="{styles[line.rank]}">{sheets.cell_text(line.amount)}</td></tr>'
        for line in statement(report)
    )
    return f'<table width="100%" cellspacing="0" cellpadding="2" style="margin-top: 8px">{rows}</table>'


def _first_page(report: Report) -> list[str]:
    colour = "#12603f" if report.verdict == Outcome.BALANCED else "#a81f27"
    missing = report.balance.lost
    lost = f"{amount_text(counts_total(missing))} = {piles_text(missing)}"
    return [
        tag("h1", sheets.report_title(report)),
        f'<p style="font-size: 20px; font-weight: bold; color: {colour}">{escape(verdict_text(report))}</p>',
        tag("p", joined(basis_text(report), progress_text(report))),
        _statement(report),
        tag("p", _("Missing chips: {chips}").format(chips=lost))
        if missing and not report.provisional
        else "",
        _section(sheets.without_empty_columns(table_sheets.wins_sheet(report))),
        _signatures(),
    ]


def write_report_pdf(path: Path, report: Report, books: Books, progress: Progress = ignore_progress) -> None:
    method = [
        _(
            "The table's win is its closing count, returns to bank and stakes handed out, less its "
            "opening float and fills."
        ),
        *(
            [_("Variance is that, less what the logged rounds say.")]
            if table_sheets.tracked_sheet(report).rows
            else []
        ),
        _("A mistake that nobody noticed is not recorded."),
    ]
    prizes = [
        sheets.guests_sheet(report),
        sheets.teams_sheet(report),
        sheets.draws_sheet(report),
        sheets.not_cashed_out_sheet(report),
    ]
    parts = [
        *_first_page(report),
        PAGE_BREAK,
        _section(sheets.questions_sheet(report)),
        _section(sheets.missing_sheet(report)),
        _section(sheets.without_empty_columns(table_sheets.trays_sheet(report))),
        _section(table_sheets.tracked_sheet(report)),
        _causes(report, books),
        _section(sheets.without_empty_columns(table_sheets.mistakes_sheet(report))),
        _section(sheets.wrong_payments_sheet(report)),
        _section(table_sheets.amendments_sheet(report)),
        tag("p", " ".join(method), "note"),
    ]
    if any(sheet.rows for sheet in prizes):
        parts += [
            PAGE_BREAK,
            tag("p", prize_rules_text(report.standings.rules), "note"),
            *map(_section, prizes),
        ]
    progress(0.5)
    write_pdf(path, "".join(parts), sheets.report_title(report))
