"""The winners' sheet: the podium, and a line on which each signs for their prize."""

from itertools import groupby
from pathlib import Path

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.prizes.prize_list import PODIUM_PLACES, Contest, Ranking
from dealerdesk.printing.pdf import GOLD, tag, write_pdf
from dealerdesk.printing.pdf_parts import FELT_EDGE, banner, text
from dealerdesk.reports.prize_giving import hold_ups, podium_as_given
from dealerdesk.reports.report import Report
from dealerdesk.reports.sheets import Row, cell_text, report_title
from dealerdesk.reports.standings import scoring_text
from dealerdesk.reports.winners import Placing
from dealerdesk.reports.winners_sheet import prize_remarks, score_text, winners_sheet

MEDALS = {1: GOLD, 2: "#c9d0d4", 3: "#cd8a4e"}
MOST_ON_A_STEP = 3
SHORT_LIST = 6
ROOM_TO_SIGN = 380
"""The height that the lines share, so that a short list fills its page."""


def _step(placing: Placing, height: int) -> str:
    first, *others = placing.entrants
    names = [first.name, *(f"& {each.name}" for each in others)]
    shown = [*names[:MOST_ON_A_STEP], *(["…"] if names[MOST_ON_A_STEP:] else [])]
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


def podium_picture(report: Report, height: int) -> str:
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
        podium_picture(report, 90 if len(rows) <= SHORT_LIST else 36),
    ]
    parts += [tag("p", each.text, "warning") for each in hold_ups(report, books.table)]
    parts += [tag("p", remark) for remark in (*report.given_up, *prize_remarks(report))]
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
