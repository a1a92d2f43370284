"""Paints a pay sheet, with every amount as coloured chips."""

from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import ChipSet, amount_text, odds_text
from dealerdesk.core.i18n import _
from dealerdesk.ui import theme
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet, rounded_from, sum_text
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, inset, rows
from dealerdesk.ui.painted.widget import Painted

HEADER = 42
FOOTER = 34
STAKES = 40
TEXT_LINE = 32
AMOUNT_LINE = 68
GRID_LINE = 112
_INKS = {
    Emphasis.PAY: theme.GOLD,
    Emphasis.COLLECT: theme.ERROR_TEXT,
    Emphasis.PLAIN: theme.MUTED,
    Emphasis.LIT: theme.INK,
}


class Paying(NamedTuple):
    """A pay sheet, and the chips to draw its amounts in."""

    sheet: PaySheet
    chips: ChipSet


def _height(line: PayLine) -> float:
    return TEXT_LINE if line.amount is None else AMOUNT_LINE


def _stake_by_stake(sheet: PaySheet, chips: ChipSet) -> PaySheet:
    """One row of the grid leaves room for a line of large chips for each stake."""
    ((names, odds),) = sheet.grid
    lines = (
        PayLine(sum_text(stake, odds, chips), "", chips.winnings(stake, odds), Emphasis.PAY)
        for stake in sheet.stakes
    )
    return sheet._replace(title=f"{sheet.title} · {names}", grid=(), lines=(*lines, *sheet.lines))


class PayPanel(Painted[Paying]):
    """The right of a tab. A sheet too long for it has pages."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._page = 0

    def present(self, model: Paying) -> None:
        if model != self.model:
            self._page = 0
        super().present(model)

    def describe(self, model: Paying) -> str:
        sheet = model.sheet
        spots = [f"{names} {odds_text(odds)}" for names, odds in sheet.grid]
        lines = [f"{line.title} {line.note} {line.amount or ''}" for line in sheet.lines[:20]]
        return ". ".join([sheet.title, *spots, *lines, sheet.footer])

    def _pages(self) -> list[list[PayLine]]:
        pages: list[list[PayLine]] = [[]]
        room = left = self.area().height() - HEADER - FOOTER
        for line in self.model.sheet.lines if self.model else ():
            if _height(line) > left and pages[-1]:
                pages.append([])
                left = room
            pages[-1].append(line)
            left -= _height(line)
        return pages

    @property
    def has_pages(self) -> bool:
        return self.model is not None and len(self.model.sheet.lines) > 4 and len(self._pages()) > 1

    def turn_page(self, step: int = 1) -> None:
        self._page = (self._page + step) % len(self._pages())
        self.update()

    def tapped(self, point: QPointF) -> None:
        self.turn_page()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.turn_page(-1 if event.angleDelta().y() > 0 else 1)

    def draw(self, canvas: Canvas, area: QRectF, model: Paying) -> None:
        sheet, chips = model
        if len(sheet.grid) == 1:
            sheet = _stake_by_stake(sheet, chips)
        canvas.sprite(
            area, "panel", lambda canvas, rect: canvas.box(rect, theme.PANEL, theme.LINE, radius=12)
        )
        inner = inset(area, 12, 0)
        x = inner.x()
        y = float(HEADER)
        width = inner.width()
        pages = self._pages() if sheet is model.sheet else [list(sheet.lines)]
        page = min(self._page, len(pages) - 1)
        title, more = columns(QRectF(x + 2, 4, width - 4, HEADER - 6), 3, 2)
        canvas.text(
            title if len(pages) > 1 else title.united(more),
            sheet.title,
            21,
            theme.TEXT,
            Align.LEFT,
            bold=True,
        )
        if len(pages) > 1:
            turn = _("Page {page} of {pages}: tap or ↓").format(page=page + 1, pages=len(pages))
            canvas.text(more, turn, 15, theme.AMBER, Align.RIGHT, bold=True)
        room = area.height() - HEADER - FOOTER - sum(map(_height, pages[page]))
        if sheet.grid:
            canvas.sprite(
                QRectF(x, y, width, STAKES),
                (sheet.stakes, chips.colours),
                lambda c, r: _draw_stakes(c, r, model),
            )
            y += STAKES
            height = min((room - STAKES) / len(sheet.grid), GRID_LINE)
            for names, odds in sheet.grid:
                _draw_grid_line(canvas, QRectF(x, y, width, height - 4), names, odds, model)
                y += height
        # A short list of payments is drawn larger.
        amounts = sum(line.amount is not None for line in pages[page])
        extra = min(room / amounts, 34) if amounts else 0
        plain_extra = 0 if amounts or sheet.grid or not pages[page] else min(room / len(pages[page]), 20)
        for line in pages[page]:
            height = _height(line) + (plain_extra if line.amount is None else extra)
            _draw_line(canvas, QRectF(x, y, width, height - 4), line, chips)
            y += height
        canvas.text(QRectF(x, area.bottom() - FOOTER, width, FOOTER - 2), sheet.footer, 15, theme.MUTED)


def _draw_stakes(canvas: Canvas, rect: QRectF, model: Paying) -> None:
    for cell, stake in zip(columns(rect, *[1] * len(model.sheet.stakes)), model.sheet.stakes, strict=True):
        canvas.box(inset(cell, 3, 4), None, theme.LINE, radius=16)
        canvas.text(
            inset(cell, 8, 4), _("on {stake}").format(stake=amount_text(stake)), 17, theme.TEXT, bold=True
        )


def _draw_grid_line(canvas: Canvas, rect: QRectF, names: str, odds: Fraction, model: Paying) -> None:
    stakes = model.sheet.stakes
    chips = model.chips

    def draw_amounts(canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, theme.KEY)
        heading, body = rows(inset(rect, 0, 3), 1, 2.5)
        canvas.text(inset(heading, 10, 0), odds_text(odds), 18, theme.GOLD, Align.RIGHT, bold=True)
        for cell, stake in zip(columns(body, *[1] * len(stakes)), stakes, strict=True):
            figure, stack = rows(inset(cell, 3, 0), 1, 1)
            won = chips.winnings(stake, odds)
            if exact := rounded_from(stake, odds, chips):
                figure, before = columns(figure, 1.1, 1)
                canvas.text(before, f"({exact})", 14, theme.MUTED, Align.LEFT)
            canvas.text(figure, amount_text(won), figure.height() * 0.8, theme.GOLD, bold=True)
            pieces.chips_for(
                canvas,
                centred(stack.center(), stack.width(), min(stack.height(), 32)),
                won,
                chips,
                centre=True,
            )

    canvas.sprite(rect, (odds, stakes, chips.colours), draw_amounts)
    heading = rows(inset(rect, 10, 3), 1, 2.5)[0]
    canvas.text(heading.adjusted(0, 0, -70, 0), names, 17, theme.TEXT, Align.LEFT, bold=True)


def _draw_line(canvas: Canvas, rect: QRectF, line: PayLine, chips: ChipSet) -> None:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        inner = inset(rect, 10, 3)
        ink = _INKS[line.tone]
        fill = theme.STRIPE if line.amount is None else theme.KEY
        canvas.box(rect, theme.GOLD if line.tone == Emphasis.LIT else fill)
        if line.amount is None:
            title, note = columns(inner, 3, 2) if line.note else (inner, inner)
            size = max(17, inner.height() * 0.52)
            canvas.text(
                title, line.title, size, theme.INK if line.tone == Emphasis.LIT else theme.TEXT, Align.LEFT
            )
            canvas.text(
                note,
                line.note,
                size,
                theme.GOLD if line.tone == Emphasis.PLAIN else ink,
                Align.RIGHT,
                bold=True,
            )
            return
        top, bottom = rows(inner, 1, 1.35)
        title, note = columns(top, 1, 1.1, gap=6) if line.note else (top, top)
        canvas.text(title, line.title, 18, theme.TEXT, Align.LEFT, bold=True)
        canvas.text(note, line.note, 15, theme.MUTED, Align.RIGHT)
        stack, figure = columns(bottom, 2, 1, gap=6)
        pieces.chips_for(canvas, inset(stack, 0, 2), line.amount, chips)
        canvas.text(figure, amount_text(line.amount), figure.height() * 0.85, ink, Align.RIGHT, bold=True)

    canvas.sprite(rect, (line, chips.colours), draw)
