"""The pieces that the statement and the winners' sheet are built of, in the colours of the screens."""

from collections.abc import Sequence
from html import escape

from dealerdesk.core.i18n import _
from dealerdesk.printing.pdf import GOLD, GREEN, table, tag
from dealerdesk.reports.sheets import Sheet, cell_text

MOST_ROWS = 500
FELT_EDGE = "#0a3d29"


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
