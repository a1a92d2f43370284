"""Writes the night's results as PDFs to sign: the winners' sheet and the statement."""

from collections.abc import Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import first_few, joined
from dealerdesk.event.books.books import Books
from dealerdesk.event.chips.movements import bank_direction, pile_text
from dealerdesk.event.prizes.prize_list import PODIUM_PLACES, Contest, Ranking
from dealerdesk.printing.pdf import GOLD, GREEN, PAGE_BREAK, table, tag, write_pdf
from dealerdesk.reports import sheets, table_sheets
from dealerdesk.reports.causes import likely_causes
from dealerdesk.reports.prize_giving import hold_ups, podium_as_given
from dealerdesk.reports.report import Outcome, Report
from dealerdesk.reports.sheets import Row, Sheet, cell_text, report_title, without_empty_columns
from dealerdesk.reports.standings import scoring_text
from dealerdesk.reports.statement import (
    ANSWERS_STATED,
    Level,
    basis_text,
    kept_as_typed,
    progress_text,
    statement,
    verdict_text,
)
from dealerdesk.reports.winners import Placing
from dealerdesk.reports.winners_sheet import prize_remarks, score_text, winners_sheet

MOST_ROWS = 500
FELT_EDGE = "#0a3d29"
MEDALS = {1: GOLD, 2: "#c9d0d4", 3: "#cd8a4e"}
MOST_ON_A_STEP = 3
SHORT_LIST = 6
ROOM_TO_SIGN = 380
"""The height that the lines share, so that a short list fills its page."""
VERDICT_COLOURS = {
    Outcome.BALANCED: ("#dff3e7", GREEN),
    Outcome.SHORT: ("#fbe4e2", "#a81f27"),
    Outcome.OVER: ("#fbe4e2", "#a81f27"),
}
IN_DOUBT = ("#fdf0dc", "#8a5a10")


# The pieces that both are built of, in the colours of the screens.


def text(words: str, size: int, colour: str = "#14181a", *, bold: bool = False) -> str:
    weight = "bold" if bold else "normal"
    return f'<span style="font-size: {size}px; color: {colour}; font-weight: {weight}">{escape(words)}</span>'


def tiles(cells: Sequence[tuple[str, str]], *, padding: int = 10, gap: int = 6) -> str:
    """Return boxes of equal width side by side, each given as its colour and its HTML."""
    boxes = (
        f'<td width="{100 / len(cells):.2f}%" align="center" valign="middle" bgcolor="{colour}" '
        f'style="padding: {padding}px">{html}</td>'
        for colour, html in cells
    )
    spaced = f'<td width="{gap}" style="font-size: 1px"></td>'.join(boxes)
    return f'<table width="100%" cellspacing="0" style="margin-top: 8px"><tr>{spaced}</tr></table>'


def banner(title: str, event: str) -> str:
    """Return the head of a paper: green felt, a gold rule and the four suits."""
    words = f"{text(title, 30, GOLD, bold=True)}<br>{text(event, 15, '#ffffff')}"
    return (
        f'<table width="100%" cellspacing="0" cellpadding="12" bgcolor="{GREEN}"><tr><td>{words}</td>'
        f'<td align="right" valign="middle" width="170">{text("♠ ♥ ♣ ♦", 26, "#5fa283")}</td></tr></table>'
        f'<table width="100%" cellspacing="0" bgcolor="{GOLD}">'
        '<tr><td style="font-size: 3px">&nbsp;</td></tr></table>'
    )


def section(sheet: Sheet) -> str:
    """Return a sheet under its title, or nothing if it has no rows."""
    rows = list(sheet.rows)
    if not rows:
        return ""
    html = tag("h2", sheet.title)
    html += table(sheet.heading, (list(map(cell_text, row)) for row in rows[:MOST_ROWS]), right=sheet.numeric)
    if len(rows) > MOST_ROWS:
        html += tag(
            "p", _("The workbook has the other {count} rows.").format(count=len(rows) - MOST_ROWS), "note"
        )
    return html


# The winners' sheet: the podium, and a line on which each signs for their prize.


def _step(placing: Placing, height: int) -> str:
    first, *others = placing.entrants
    names = [first.name, *(f"& {each.name}" for each in others)]
    shown = first_few(names, MOST_ON_A_STEP)
    above = "<br>".join(text(name, 24 if len(names) == 1 else 16, "#ffffff", bold=True) for name in shown)
    block = "<br>".join(
        (text(str(placing.place), 44, bold=True), text(score_text(placing) or " ", 18, bold=True))
    )
    room = height * (5 - placing.place) // 4
    return (
        f'<td width="{100 / PODIUM_PLACES:.2f}%" valign="bottom"><p align="center">{above}</p>'
        f'<table width="100%" cellspacing="0" bgcolor="{MEDALS[placing.place]}">'
        f'<tr><td align="center" style="padding: {room}px 0">{block}</td></tr></table></td>'
    )


def _podium_picture(report: Report, height: int) -> str:
    """Return the guests' podium as HTML. `height` is the padding of its top step."""
    podium = podium_as_given(report, Ranking(Contest.PLACE))
    steps = [_step(each, height) for each in podium if each.place <= PODIUM_PLACES]
    if not steps:
        return ""
    # Second place stands to the left of the first, and a short podium in the middle.
    margin = (
        f'<td width="{50 - 50 * len(steps) / PODIUM_PLACES:.2f}%"></td>' if len(steps) < PODIUM_PLACES else ""
    )
    line = "".join(("<tr>", margin, *steps[1:2], steps[0], *steps[2:], margin, "</tr>"))
    look = f'cellspacing="0" cellpadding="14" bgcolor="{FELT_EDGE}" style="margin-bottom: 16px"'
    return f'<table width="100%" {look}>{line}</table>'


def _line(row: Row, padding: int) -> str:
    _ranking, place, prize, name, team, note = map(cell_text, row)
    rule = f"border-bottom: 1px solid #b9c4be; padding: {padding}px 4px"
    cells = (
        (6, text(place or "★", 18, "#12603f", bold=True)),
        (36, f"{text(name, 16, bold=True)} {text(team, 12, '#555555')}"),
        (32, f"{text(prize, 15)} {text(note, 11, '#555555')}"),
        (26, text(_("Signature") if name and prize else "", 9, "#9aa5a0")),
    )
    line = "".join(
        f'<td width="{width}%" valign="middle" style="{rule}">{html}</td>' for width, html in cells
    )
    return f"<tr>{line}</tr>"


def write_winners_pdf(path: Path, report: Report, books: Books, progress: Progress = ignore_progress) -> None:
    sheet = winners_sheet(report)
    rows = list(sheet.rows)
    padding = max(min((ROOM_TO_SIGN // max(len(rows), 1) - 26) // 2, 26), 5)
    parts = [
        banner(sheet.title, report_title(report)),
        _podium_picture(report, 90 if len(rows) <= SHORT_LIST else 36),
    ]
    warnings = [each.text for each in hold_ups(report, books.table)]
    remarks = (*report.given_up, *prize_remarks(report))
    parts += [tag("p", warning, "warning") for warning in warnings]
    parts += [tag("p", remark) for remark in remarks if remark not in " ".join(warnings)]
    headlines = {each.title: each.headline for each in report.podiums}
    look = 'cellspacing="0" style="border-collapse: collapse; margin-bottom: 18px"'
    for title, its_rows in groupby(rows, key=lambda row: row[0]):
        lines = "".join(_line(row, padding) for row in its_rows)
        parts += [
            tag("h2", headlines.get(str(title), title)),
            f'<table width="100%" {look}>{lines}</table>',
        ]
    has_raffle = any(row[0] == Ranking(Contest.RAFFLE).title for row in rows)
    rules = scoring_text(report.standings.rules, report.entries, report.guests, raffle=has_raffle)
    parts.append(tag("p", rules, "note"))
    write_pdf(path, "".join(parts), report_title(report))


# The statement.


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
        banner(_("Statement"), report_title(report)),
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
    stated = [] if report.shape.winners_only else kept_as_typed(report)[:ANSWERS_STATED]
    notes = [section(sheets.questions_sheet(report, stated)), section(table_sheets.amendments_sheet(report))]
    if report.shape.winners_only:
        head = banner(_("Results"), report_title(report))
        parts = [head, _podium_picture(report, 36), *_prizes(report), *notes]
    else:
        parts = [*_first_page(report), PAGE_BREAK, *_tables(report, books), *notes, *_prizes(report)]
    progress(0.5)
    write_pdf(path, "".join(parts), report_title(report))
