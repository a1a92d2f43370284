"""A drill's round on the felt, drawn with the tabs' own cards, dice and chips."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import cards_text, rank_text
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.planning.drills import Pieces
from dealerdesk.ui import theme
from dealerdesk.ui.games.darts.board import Dartboard
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, centred, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import Painted

Scene = tuple[tuple[Pieces, ...], ...]

_TALLEST_PIECE = 150
_GAP = 10


def _spoken(group: Pieces) -> str:
    if group.kind == "cards":
        return cards_text(map(int, group.items))
    return " ".join(rank_text(str(item)) for item in group.items)


def _draw_bet(canvas: Canvas, rect: QRectF, group: Pieces, chips: ChipSet) -> None:
    box = centred(rect.center(), 620, min(rect.height(), 84))
    canvas.box(box, faded("#000000", 0.25), theme.FELT_LINE, radius=12, width=2)
    name, stack, amount = columns(inset(box, 18, 12), 1, 1.1, 0.7, gap=10)
    canvas.text(name, group.caption, 26, align="left", bold=True)
    pieces.chips_for(canvas, stack, int(group.items[0]), chips, centre=True)
    canvas.text(amount, amount_text(int(group.items[0])), 34, theme.GOLD, "right", bold=True)


def _draw_pieces(canvas: Canvas, rect: QRectF, group: Pieces) -> None:
    if group.caption:
        canvas.box(rect, faded("#000000", 0.16), faded(theme.TEXT, 0.22), radius=12)
        canvas.text(QRectF(rect.x(), rect.y() + 4, rect.width(), 28), group.caption, 21, bold=True)
        rect = rect.adjusted(0, 34, 0, -8)
    shape, count = 1 if group.kind == "dice" else pieces.CARD_SHAPE, len(group.items)
    height = min(rect.height(), _TALLEST_PIECE)
    line = centred(rect.center(), count * (height * shape + _GAP) - _GAP, height)
    for cell, item in zip(columns(line, *[1] * count, gap=_GAP), group.items, strict=True):
        if isinstance(item, int):
            (pieces.die if group.kind == "dice" else pieces.card)(canvas, cell, item)
        else:
            pieces.rank_card(canvas, cell, str(item))


class DrillTable(Painted[tuple[Scene, ChipSet]]):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._board = Dartboard(self, lambda _throw: None)

    def describe(self, model: tuple[Scene, ChipSet]) -> str:
        return "; ".join(f"{group.caption} {_spoken(group)}".strip() for line in model[0] for group in line)

    def show_scene(self, scene: Scene, chips: ChipSet) -> None:
        first = scene[0][0]
        self._board.setVisible(first.kind == "darts")
        if first.kind == "darts":
            self._board.present(tuple(map(str, first.items)))
        self.present((scene, chips))

    @staticmethod
    def _darts_places(area: QRectF) -> list[QRectF]:
        return columns(inset(area, 20, 10), 1, 1.9, gap=10)

    def arrange(self, area: QRectF) -> None:
        self.put(self._board, self._darts_places(area)[0])

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[Scene, ChipSet]) -> None:
        scene, chips = model
        pieces.felt(canvas, area)
        inner = self._darts_places(area)[1] if scene[0][0].kind == "darts" else inset(area, 20, 14)
        heights = (
            {"chips": 0.42, "cards": 1 + bool(line[0].caption) / 4}.get(line[0].kind, 1) for line in scene
        )
        for line, rect in zip(scene, rows(inner, *heights, gap=_GAP), strict=True):
            for group, cell in zip(line, columns(rect, *[1] * len(line), gap=16), strict=True):
                if group.kind == "chips":
                    _draw_bet(canvas, cell, group, chips)
                elif group.kind == "darts":
                    canvas.text(cell, "  ·  ".join(map(str, group.items)), 64, bold=True)
                else:
                    _draw_pieces(canvas, cell, group)
