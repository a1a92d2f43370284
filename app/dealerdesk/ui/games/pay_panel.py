"""Paints a pay sheet, with every amount as coloured chips."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import ChipSet, amount_text, odds_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.ui import theme
from dealerdesk.ui.games.ladder import draw_ladder
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, inset, rows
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


class Paying(NamedTuple):
    """A pay sheet, and the chips to draw its amounts in."""

    sheet: PaySheet
    chips: ChipSet


def _footer_height(sheet: PaySheet) -> float:
    return FOOTER_LINE * (bool(sheet.footer) + bool(sheet.limits)) + 8


def _height(line: PayLine) -> float:
    return TEXT_LINE if line.amount is None else AMOUNT_LINE


class PayPanel(Painted[Paying]):
    """The right of a tab. A sheet too long for it has pages."""

    def __init__(self, parent: QWidget, tap: Callable[[TableEvent], object] = lambda _target: None) -> None:
        super().__init__(parent)
        self._tap = tap
        self._targets: Sequence[tuple[QRectF, TableEvent]] = ()
        """Where they were last drawn."""
        self._page = 0

    def present(self, model: Paying) -> None:
        if model != self.model:
            self._page = 0
            self._targets = ()
        super().present(model)

    def describe(self, model: Paying) -> str:
        sheet = model.sheet
        spots = [
            f"{names} {odds_text(odds)}" for names, odds in (sheet.ladder.columns if sheet.ladder else ())
        ]
        lines = [f"{line.title} {line.note} {line.amount or ''}" for line in sheet.lines[:20]]
        return ". ".join(
            filter(
                None, [sheet.title, sheet.alert, *sheet.surplus, *spots, *lines, sheet.footer, sheet.limits]
            )
        )

    def _pages(self) -> list[list[PayLine]]:
        pages: list[list[PayLine]] = [[]]
        room = left = (
            self.area().height() - HEADER - _footer_height(self.model.sheet if self.model else PaySheet(""))
        )
        for line in self.model.sheet.lines if self.model else ():
            if _height(line) > left and pages[-1]:
                pages.append([])
                left = room
            pages[-1].append(line)
            left -= _height(line)
        return pages

    def turn_page(self, step: int = 1) -> None:
        self._page = (self._page + step) % len(self._pages())
        self.update()

    def tapped(self, point: QPointF) -> None:
        target = next((target for rect, target in self._targets if rect.contains(point)), None)
        if target is None:
            self.turn_page()
        else:
            self._tap(target)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.turn_page(-1 if event.angleDelta().y() > 0 else 1)

    def draw(self, canvas: Canvas, area: QRectF, model: Paying) -> None:
        sheet, chips = model
        edge = theme.ERROR_TEXT if sheet.surplus else theme.LINE
        canvas.sprite(
            area, ("panel", edge), lambda canvas, rect: canvas.box(rect, theme.PANEL, edge, radius=12)
        )
        body = area.adjusted(12, HEADER, -12, -_footer_height(sheet))
        pages = self._pages()
        page = min(self._page, len(pages) - 1)
        title, more = columns(QRectF(body.x() + 2, 3, body.width() - 4, HEADER - 5), 2, 3)
        canvas.text(
            title if len(pages) > 1 or sheet.alert else title.united(more),
            sheet.title,
            21,
            theme.TEXT,
            Align.LEFT,
            bold=True,
        )
        if len(pages) > 1:
            turn = _("Page {page} of {pages}: tap here or ↓").format(page=page + 1, pages=len(pages))
            canvas.text(more, turn, 15, theme.AMBER, Align.RIGHT, bold=True)
        elif sheet.alert:
            canvas.text(more, f"⚠ {sheet.alert}", 15, theme.AMBER, Align.RIGHT, bold=True, wrap=True)
        if sheet.surplus:
            body.setTop(_draw_surplus(canvas, body, sheet.surplus))
        targets: list[tuple[QRectF, TableEvent]] = []
        for line, height in zip(pages[page], _heights(pages[page], body.height(), sheet), strict=True):
            rect = QRectF(body.x(), body.y(), body.width(), height - 4)
            _draw_line(canvas, rect, line, chips)
            body.setTop(body.y() + height)
            if line.target is not None:
                targets.append((rect, line.target))
        if sheet.ladder:
            targets += draw_ladder(canvas, body, sheet.ladder, chips)
        self._targets = targets
        for index, text in enumerate(filter(None, (sheet.footer, sheet.limits))):
            line_of_text = QRectF(
                body.x(), body.bottom() + 3 + index * FOOTER_LINE, body.width(), FOOTER_LINE
            )
            canvas.text(line_of_text, text, 15, theme.TEXT if text == sheet.limits else theme.MUTED)


def _draw_line(canvas: Canvas, rect: QRectF, line: PayLine, chips: ChipSet) -> None:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        inner = inset(rect, 10, 3)
        ink = _INKS[line.tone]
        fill = theme.STRIPE if line.amount is None else theme.KEY
        canvas.box(rect, theme.GOLD if line.tone == Emphasis.LIT else fill)
        if line.amount is None and inner.height() > 100:
            title, note = rows(inner, 1, 1.2)
            canvas.text(title, line.title, 32, theme.TEXT, bold=True)
            canvas.text(note, line.note, 44, ink, bold=True)
            return
        if line.amount is None:
            note_share = 2 if len(line.note) > 2 else 0.4
            title, note = columns(inner, 3, note_share) if line.note else (inner, inner)
            size = min(max(17, inner.height() * 0.6), 28)
            is_lit = line.tone == Emphasis.LIT
            canvas.text(title, line.title, size, theme.INK if is_lit else theme.TEXT, Align.LEFT, wrap=is_lit)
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
        canvas.text(note, line.note, 16, theme.TEXT, Align.RIGHT)
        stack, figure = columns(bottom, 2, 1, gap=6)
        if not line.pushed:
            pieces.chips_for(canvas, inset(stack, 0, 2), line.amount, chips)
        canvas.text(figure, amount_text(line.amount), figure.height() * 0.85, ink, Align.RIGHT, bold=True)

    canvas.sprite(rect, (line._replace(target=None), chips.colours, chips.at_hand), draw)


def _heights(lines: Sequence[PayLine], room: float, sheet: PaySheet) -> list[float]:
    """A short list is drawn larger, unless a ladder needs the room."""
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
    """Returns how far down they reach."""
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
