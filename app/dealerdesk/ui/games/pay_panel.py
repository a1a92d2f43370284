"""Paints a pay sheet, with every amount as coloured chips."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QWheelEvent

from dealerdesk.core.chips import ChipSet, amount_text, odds_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.games.table.state import Winnings
from dealerdesk.ui import theme
from dealerdesk.ui.games.pay_sheet import (
    Emphasis,
    Ladder,
    PayLine,
    PaySheet,
    commission_text,
    is_commission,
    rounded_from,
)
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, grid, inset, rows, side_by_side, text_width
from dealerdesk.ui.painted.widget import Painted

HEADER = 38
FOOTER_LINE = 20
TEXT_LINE = 32
AMOUNT_LINE = 68
SURPLUS_SHOWN = 18
_INKS = {
    Emphasis.PAY: theme.GOLD,
    Emphasis.COLLECT: theme.ERROR_TEXT,
    Emphasis.PLAIN: theme.MUTED,
    Emphasis.LIT: theme.INK,
}
HEADING = 56
TALLEST_ROW = 40
STAKE_WIDTH = 76
DIGIT_WIDTH = 0.56
"""The width of a digit, as a share of the size of the text."""


class Paying(NamedTuple):
    """A pay sheet, and the chips to draw its amounts in."""

    sheet: PaySheet
    chips: ChipSet


def _height(line: PayLine) -> float:
    return TEXT_LINE if line.amount is None else AMOUNT_LINE


def _pages(lines: Sequence[PayLine], room: float) -> list[list[PayLine]]:
    pages: list[list[PayLine]] = [[]]
    for line in lines:
        if pages[-1] and sum(map(_height, [*pages[-1], line])) > room:
            pages.append([])
        pages[-1].append(line)
    return pages


class PayPanel(Painted[Paying]):
    """The panel on the right of a tab that says what to pay. A sheet too long for it has pages."""

    _page = 0

    def present(self, model: Paying) -> None:
        if model != self.model:
            self._page = 0
        super().present(model)

    def describe(self, model: Paying) -> str:
        sheet = model.sheet
        ladder = sheet.ladder.columns if sheet.ladder else ()
        spots = [f"{names} {odds_text(odds)}" for names, odds in ladder]
        lines = [f"{line.title} {line.note} {line.amount or ''}" for line in sheet.lines[:20]]
        parts = [sheet.title, sheet.alert, *sheet.surplus, *spots, *lines, sheet.footer, sheet.limits]
        return ". ".join(filter(None, parts))

    def turn_page(self, step: int = 1) -> None:
        self._page += step
        self.update()

    def tapped(self, point: QPointF) -> None:
        self.turn_page()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.turn_page(-1 if event.angleDelta().y() > 0 else 1)

    def draw(self, canvas: Canvas, area: QRectF, model: Paying) -> None:
        sheet, chips = model
        edge = theme.ERROR_TEXT if sheet.surplus else theme.LINE
        canvas.box(area, theme.PANEL, edge, radius=12)
        footers = [text for text in (sheet.footer, sheet.limits) if text]
        body = area.adjusted(12, HEADER, -12, -FOOTER_LINE * len(footers) - 8)
        pages = _pages(sheet.lines, body.height())
        page = self._page % len(pages)
        turn = _("Page {page} of {pages}: tap here or ↓").format(page=page + 1, pages=len(pages))
        note = turn if pages[1:] else sheet.alert and f"⚠ {sheet.alert}"
        header = QRectF(body.x() + 2, 3, body.width() - 4, HEADER - 5)
        title, beside = columns(header, 2, 3) if note else (header, header)
        canvas.text(title, sheet.title, 21, theme.TEXT, Align.LEFT, bold=True)
        canvas.text(beside, note, 15, theme.AMBER, Align.RIGHT, bold=True, wrap=True)
        if sheet.surplus:
            body.setTop(_draw_surplus(canvas, body, sheet.surplus))
        for line, height in zip(pages[page], _heights(pages[page], body.height(), sheet), strict=True):
            rect = QRectF(body.x(), body.y(), body.width(), height - 4)
            if line.amount is None:
                _draw_words(canvas, rect, line)
            else:
                _draw_payment(canvas, rect, line, line.amount, chips)
            body.setTop(body.y() + height)
            if line.target is not None:
                canvas.targets.append((rect, line.target))
        if sheet.ladder:
            draw_ladder(canvas, body, sheet.ladder, chips)
        for index, text in enumerate(footers):
            below = QRectF(body.x(), body.bottom() + 3 + index * FOOTER_LINE, body.width(), FOOTER_LINE)
            canvas.text(below, text, 15, theme.TEXT if text == sheet.limits else theme.MUTED)


def _draw_words(canvas: Canvas, rect: QRectF, line: PayLine) -> None:
    """Draws a line that has no amount: on one row, or on two if it has been given the room."""
    is_lit = line.tone == Emphasis.LIT
    ink = theme.GOLD if line.tone == Emphasis.PLAIN else _INKS[line.tone]
    canvas.box(rect, theme.GOLD if is_lit else theme.STRIPE)
    inner = inset(rect, 10, 3)
    if inner.height() > 100:
        title, note = rows(inner, 1, 1.2)
        canvas.text(title, line.title, 32, theme.TEXT, bold=True)
        canvas.text(note, line.note, 44, ink, bold=True)
        return
    size = min(max(17, inner.height() * 0.6), 28)
    width = min(text_width(line.note, int(size), bold=True) + 2, inner.width() * 0.4)
    title, note = columns(inner, inner.width() - width - 8, width, gap=8)
    canvas.text(title, line.title, size, theme.INK if is_lit else theme.TEXT, Align.LEFT, wrap=is_lit)
    canvas.text(note, line.note, size, ink, Align.RIGHT, bold=True)


def _draw_payment(canvas: Canvas, rect: QRectF, line: PayLine, amount: int, chips: ChipSet) -> None:
    canvas.box(rect, theme.KEY)
    top, bottom = rows(inset(rect, 10, 3), 1, 1.35)
    title, note = side_by_side(top, line.title, line.note)
    canvas.text(title, line.title, min(max(top.height() * 0.6, 18), 24), theme.TEXT, Align.LEFT, bold=True)
    canvas.text(note, line.note, 16, theme.TEXT, Align.RIGHT)
    stack, figure = columns(bottom, 2, 1, gap=6)
    if not line.pushed:
        pieces.chips_for(canvas, inset(stack, 0, 2), amount, chips)
    canvas.text(figure, amount_text(amount), figure.height() * 0.85, _INKS[line.tone], Align.RIGHT, bold=True)


def _heights(lines: Sequence[PayLine], room: float, sheet: PaySheet) -> list[float]:
    """Returns each line's height. A short list is drawn larger, unless a ladder needs the room."""
    heights = [_height(line) for line in lines]
    spare = 0 if sheet.ladder else room - sum(heights)
    if amounts := sum(line.amount is not None for line in lines):
        return [
            height + min(spare / amounts, 34) * (line.amount is not None)
            for line, height in zip(lines, heights, strict=True)
        ]
    most = {Emphasis.PAY: 110, Emphasis.LIT: 50 if sheet.surplus else 20}
    return [
        height + min(spare / len(lines), most.get(line.tone, 20))
        for line, height in zip(lines, heights, strict=True)
    ]


def _draw_surplus(canvas: Canvas, body: QRectF, surplus: Sequence[str]) -> float:
    """Draws the surplus pieces in red, and returns how far down they reach."""
    shown = surplus[-SURPLUS_SHOWN:]
    across = min(max(len(shown), 3), 6)
    side = (body.width() - 8 * (across - 1)) / across
    for index, text in enumerate(shown):
        cell = QRectF(
            body.x() + index % across * (side + 8), body.y() + index // across * (side + 8), side, side
        )
        canvas.box(cell, theme.ERROR, theme.ERROR_TEXT, radius=12, width=3)
        canvas.text(inset(cell, 8), text, side * 0.6, "#ffffff", bold=True)
    return body.y() + ceil(len(shown) / across) * (side + 8) + 6


def _draw_wide_cell(canvas: Canvas, cell: QRectF, stake: int, odds: Fraction, chips: ChipSet) -> None:
    """Draws the winnings in a ladder's only column, which has room to say how they are paid."""
    won = chips.winnings(stake, odds)
    size = cell.height() * 0.82
    exact = rounded_from(stake, odds, chips)
    text = f"{amount_text(won)} ({exact})" if exact else amount_text(won)
    if is_commission(odds):
        words, figure = columns(cell, 2.3, 1, gap=6)
        how = commission_text(stake, odds, chips)
        canvas.text(words, how, size * 0.92, theme.GOLD, Align.LEFT, bold=True)
        canvas.text(figure, text, size * 0.72, theme.TEXT, Align.RIGHT)
    else:
        figure, stack = columns(cell, 1, 1.7, gap=12)
        canvas.text(figure, text, size, theme.GOLD, Align.RIGHT, bold=True)
        pieces.chips_for(canvas, inset(stack, 0, 1.5), won, chips)


def _draw_cell(canvas: Canvas, cell: QRectF, stake: int, odds: Fraction, chips: ChipSet, size: float) -> None:
    won = chips.winnings(stake, odds)
    if is_commission(odds):
        taken, cell = columns(cell, 1, 0.9)
        text = _("take {commission}").format(commission=amount_text(stake - won))
        canvas.text(taken, text, 16, theme.TEXT, Align.RIGHT)
    canvas.text(cell, amount_text(won), min(cell.height() * 0.8, size), theme.GOLD, Align.RIGHT, bold=True)


def unbroken_names(names: str) -> str:
    """Returns a list of spots' names that wraps only between one name and the next."""
    unspaced = (name.replace(" ", "\N{NO-BREAK SPACE}") for name in names.split(" · "))
    return ", ".join(map("\N{WORD JOINER}".join, unspaced))


def draw_ladder(canvas: Canvas, rect: QRectF, ladder: Ladder, chips: ChipSet) -> None:
    """Draws the ladder. A tap on a stake's row shows its winnings as chips."""
    stakes = ladder.stakes
    is_wide = len(ladder.columns) == 1
    # Higher odds have longer figures.
    shares = [
        max(len(amount_text(chips.winnings(stakes[-1], odds))), 4) + 4 * is_commission(odds) + 1
        for _names, odds in ladder.columns
    ]
    # Every figure has one size, at which the longest fits.
    size = (rect.width() - STAKE_WIDTH) / sum(shares) / DIGIT_WIDTH
    titles = columns(QRectF(rect.x() + STAKE_WIDTH, rect.y(), rect.width() - STAKE_WIDTH, HEADING), *shares)
    corner = QRectF(rect.x(), rect.y() + HEADING - 26, STAKE_WIDTH - 12, 24)
    canvas.text(corner, pgettext("ladder", "Stake"), 15, theme.MUTED, Align.RIGHT)
    for (names, odds), title in zip(ladder.columns, titles, strict=True):
        if is_wide:
            canvas.text(inset(title, 5, 0), f"{names}  {odds_text(odds)}", 28, align=Align.LEFT, bold=True)
        else:
            above, below = rows(inset(title, 4, 0), 1.35, 1)
            canvas.text(above, unbroken_names(names), 17, theme.TEXT, Align.RIGHT, bold=True, wrap=True)
            canvas.text(below, odds_text(odds), 18, theme.GOLD, Align.RIGHT)
    body = rect.adjusted(0, HEADING, 0, 0)
    body.setHeight(min(body.height(), TALLEST_ROW * len(stakes)))
    for index, (line, stake) in enumerate(zip(grid(body, 1, len(stakes)), stakes, strict=True)):
        canvas.targets.append((line, Winnings(stake)))
        canvas.box(line, theme.STRIPE if index % 2 else theme.KEY, radius=5)
        first = QRectF(line.x(), line.y(), STAKE_WIDTH - 12, line.height())
        canvas.text(first, amount_text(stake), line.height() * 0.72, theme.TEXT, Align.RIGHT, bold=True)
        for (_names, odds), title in zip(ladder.columns, titles, strict=True):
            cell = QRectF(title.x() + 5, line.y(), title.width() - 10, line.height())
            if is_wide:
                _draw_wide_cell(canvas, cell, stake, odds, chips)
            else:
                _draw_cell(canvas, cell, stake, odds, chips, size)
