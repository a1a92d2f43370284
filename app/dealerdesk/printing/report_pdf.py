"""The report as a PDF to sign."""

from html import escape
from pathlib import Path

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import Books
from dealerdesk.event.chips.movements import bank_direction, pile_text
from dealerdesk.printing.pdf import GOLD, GREEN, PAGE_BREAK, tag, write_pdf
from dealerdesk.printing.pdf_parts import FELT_EDGE, banner, section, text, tiles
from dealerdesk.printing.winners_pdf import podium_picture
from dealerdesk.reports import sheets, table_sheets
from dealerdesk.reports.causes import likely_causes
from dealerdesk.reports.report import Outcome, Report
from dealerdesk.reports.sheets import Sheet, cell_text, without_empty_columns
from dealerdesk.reports.standings import scoring_text
from dealerdesk.reports.statement import Level, basis_text, progress_text, statement, verdict_text
from dealerdesk.reports.winners_sheet import prize_remarks, winners_sheet

VERDICT_COLOURS = {
    Outcome.BALANCED: ("#dff3e7", GREEN),
    Outcome.SHORT: ("#fbe4e2", "#a81f27"),
    Outcome.OVER: ("#fbe4e2", "#a81f27"),
}
IN_DOUBT = ("#fdf0dc", "#8a5a10")


def _causes(report: Report, books: Books) -> str:
    rows = [
        (each.name, cause.text)
        for each in report.tables
        for cause in likely_causes(books, each, report.chips)
    ]
    return section(Sheet(_("Where to look"), (_("Table"), _("Likely cause")), rows))


def _signatures() -> str:
    under = text(" · ".join((_("Name"), _("Signature"), _("Date"))), 9, "#9aa5a0")
    roles = (_("Cashier"), _("Checked by"), _("Organiser"))
    return tag("h2", _("Signatures")) + tiles(
        [("#f3f6f4", f"{text(role, 13, bold=True)}<br><br><br><br>{under}") for role in roles]
    )


def _statement(report: Report) -> str:
    styles = {
        Level.TOTAL: "font-weight: bold; font-size: 14px; background-color: #e8f0ec",
        Level.PART: "padding-left: 22px",
        Level.REMARK: "padding-left: 40px; color: #555555",
    }
    rows = "".join(
        f'<tr><td style="{styles[line.level]}">{escape(line.title)}</td>'
        f'<td width="110" align="right" style="{styles[line.level]}">{cell_text(line.amount)}</td></tr>'
        for line in statement(report)
    )
    return f'<table width="100%" cellspacing="0" cellpadding="3" style="margin-top: 8px">{rows}</table>'


def _figures(report: Report) -> str:
    out = sum(each.fact.amount for each in report.counted if bank_direction(each) > 0)
    figures = (
        (_("Left the bank"), out),
        (_("Came back to the bank"), out - report.unreturned),
        (_("Not back"), report.unreturned),
    )
    boxes = (
        f"{text(title, 12, '#cfe6da')}<br>{text(cell_text(amount), 28, GOLD, bold=True)}"
        for title, amount in figures
    )
    return tiles([(FELT_EDGE, box) for box in boxes])


def _missing_chips(report: Report) -> str:
    lost = {} if report.provisional else report.balance.lost
    piles = [
        (
            "#f3f6f4",
            f"{text('◉', 22, report.chips.colours.get(value, GREEN))}<br>{text(pile_text(value, count), 12)}",
        )
        for value, count in lost.items()
    ]
    title = _("Missing chips: {chips}").format(chips=amount_text(report.shortage))
    return tag("h2", title) + tiles(piles, padding=3) if piles else ""


def _first_page(report: Report) -> list[str]:
    fill, ink = VERDICT_COLOURS.get(report.verdict, IN_DOUBT)
    basis = joined(basis_text(report), progress_text(report))
    return [
        banner(_("Statement"), sheets.report_title(report)),
        tiles([(fill, f"{text(verdict_text(report), 24, ink, bold=True)}<br>{text(basis, 12)}")]),
        _figures(report),
        _statement(report),
        _missing_chips(report),
        _signatures(),
    ]


def _prizes(report: Report) -> list[str]:
    won = winners_sheet(report)
    if all(row[0] == _("Guests") for row in won.rows):
        won = Sheet(won.title, won.heading[1:], [row[1:] for row in won.rows])
    lists = [
        won,
        *sheets.ranking_sheets(report),
        sheets.draws_sheet(report),
        sheets.not_cashed_out_sheet(report),
    ]
    winners, *others = (section(without_empty_columns(each)) for each in lists)
    remarks = [tag("p", each) for each in prize_remarks(report)]
    rules = scoring_text(report.standings.rules, report.entries, report.guests)
    return [winners, *remarks, *others, tag("p", rules, "note") if any(others) else ""]


def _tables(report: Report, books: Books) -> list[str]:
    method = [
        _(
            "The table's win is its closing count, returns to bank and stakes handed out, less its "
            "opening float and fills."
        ),
        _("A mistake that nobody noticed is not recorded."),
    ]
    if table_sheets.tracked_sheet(report).rows:
        method.insert(1, _("Variance is that, less what the logged rounds say."))
    return [
        section(without_empty_columns(table_sheets.wins_sheet(report))),
        section(without_empty_columns(sheets.missing_sheet(report))),
        section(without_empty_columns(table_sheets.trays_sheet(report))),
        section(table_sheets.tracked_sheet(report)),
        _causes(report, books),
        section(without_empty_columns(table_sheets.mistakes_sheet(report))),
        section(sheets.wrong_payments_sheet(report)),
        tag("p", " ".join(method), "note"),
    ]


def write_report_pdf(path: Path, report: Report, books: Books, progress: Progress = ignore_progress) -> None:
    notes = [section(sheets.questions_sheet(report)), section(table_sheets.amendments_sheet(report))]
    if report.shape.winners_only:
        head = banner(_("Results"), sheets.report_title(report))
        parts = [head, podium_picture(report, 36), *_prizes(report), *notes]
    else:
        parts = [*_first_page(report), PAGE_BREAK, *_tables(report, books), *notes, *_prizes(report)]
    progress(0.5)
    write_pdf(path, "".join(parts), sheets.report_title(report))
