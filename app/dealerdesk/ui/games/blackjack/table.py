"""The blackjack table: the dealer's hand, and below it the felt's print or a guest's hand."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.games.blackjack.commentary import ranks_text
from dealerdesk.games.blackjack.rules import total
from dealerdesk.ui import theme
from dealerdesk.ui.games.piece_row import PieceRow
from dealerdesk.ui.games.shoe_view import ShoeLine
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import Painted, place

LEAST_PLACES = 6


class TotalBoxState(NamedTuple):
    """What a hand's box shows. `kind` is the word under its total."""

    title: str
    note: str
    ranks: tuple[str, ...]
    kind: str
    takes_next: bool
    is_lit: bool


class TotalBox(PieceRow[TotalBoxState]):
    """One hand's cards and total."""

    def describe(self, model: TotalBoxState) -> str:
        return f"{model.title}: {ranks_text(model.ranks)}"

    @staticmethod
    def _parts(area: QRectF) -> tuple[QRectF, QRectF, QRectF]:
        left, score = columns(inset(area, 14, 8), 4.4, 1, gap=10)
        heading, cards = rows(left, 28, left.height() - 32, gap=4)
        return heading, cards, score

    def cells(self, area: QRectF) -> list[QRectF]:
        _heading, cards, _score = self._parts(area)
        count = max(len(self.model.ranks) + 1 if self.model else 0, LEAST_PLACES)
        places = columns(cards, *[1] * count, gap=8)
        height = min(cards.height(), places[0].width() / pieces.CARD_SHAPE)
        return [centred(each.center(), height * pieces.CARD_SHAPE, height) for each in places]

    def draw(self, canvas: Canvas, area: QRectF, model: TotalBoxState) -> None:
        edge = theme.GOLD if model.is_lit else theme.FELT_LINE
        canvas.sprite(
            area,
            ("blackjack hand", edge),
            lambda c, r: c.box(r, faded("#000000", 0.2), edge, radius=12, width=4 if model.is_lit else 2),
        )
        heading, _cards, score = self._parts(area)
        title, note = columns(heading, 1, 1.3, gap=8)
        canvas.text(title, model.title, 23, theme.TEXT, Align.LEFT, bold=True)
        canvas.text(note, model.note, 19, theme.GOLD, Align.RIGHT, bold=True)
        for index, rect in enumerate(self.cells(area)):
            if index < len(model.ranks):
                pieces.rank_card(canvas, rect, model.ranks[index])
            elif (is_next := model.takes_next and index == len(model.ranks)) or index < 2:
                pieces.slot(canvas, rect, glowing=is_next)
        self.draw_picked(canvas, area)
        if model.ranks:
            figure, kind = rows(score, 2.6, 1)
            points = str(total(model.ranks).points)
            ink = theme.GOLD if model.is_lit else theme.TEXT
            canvas.sprite(figure, ("total", points, ink), lambda c, r: c.text(r, points, 96, ink, bold=True))
            canvas.text(kind, model.kind, 26, ink, bold=True)


class FeltPrint(Painted[tuple[str, str, str]]):
    """What blackjack pays, the dealer's rule, and the insurance line."""

    def describe(self, model: tuple[str, str, str]) -> str:
        return " ".join(model)

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, str, str]) -> None:
        def draw(canvas: Canvas, rect: QRectF) -> None:
            pays, rule, insurance = rows(
                centred(rect.center(), rect.width() * 0.86, rect.height() * 0.84), 5, 3, 4, gap=6
            )
            canvas.text(pays, model[0], pays.height() * 0.72, theme.GOLD, bold=True)
            canvas.text(rule, model[1], rule.height() * 0.6, theme.TEXT)
            canvas.box(insurance, None, theme.FELT_LINE, radius=insurance.height() / 2, width=2)
            canvas.text(insurance, model[2], insurance.height() * 0.55, theme.TEXT, bold=True)

        canvas.sprite(area, model, draw)


class BlackjackTable(Painted[bool]):
    """The felt and all that lies on it."""

    def __init__(self, parent: QWidget, tap_card: Callable[[int], None]) -> None:
        super().__init__(parent)
        self.dealer = TotalBox(self, tap_card)
        self.guest = TotalBox(self, lambda _index: None)
        self.print = FeltPrint(self)
        self.shoe = ShoeLine(self)
        self.present(True)

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        pieces.felt(canvas, area)

    def arrange(self, area: QRectF) -> None:
        dealer, lower, shoe = rows(inset(area, 12), 180, 160, 20, gap=6)
        for widget, rect in (
            (self.dealer, dealer),
            (self.guest, lower),
            (self.print, lower),
            (self.shoe, shoe),
        ):
            place(widget, rect)
