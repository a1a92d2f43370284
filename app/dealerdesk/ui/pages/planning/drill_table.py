"""A drill's round on the felt, drawn with the tabs' own cards, dice and chips."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import cards_text, rank_text
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.games.interface.drills import (
    DrillScene,
    Pieces,
    ShownCards,
    ShownChips,
    ShownDice,
    ShownRanks,
    ShownScores,
)
from dealerdesk.ui import theme
from dealerdesk.ui.desk.game_screens import screens_of
from dealerdesk.ui.pages.planning.card_pictures import pictures_of
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import Painted, place
from dealerdesk.ui.stage.poster import draw_pictures

_TALLEST_PIECE = 150
_GAP = 10


def _spoken(group: Pieces) -> str:
    match group:
        case ShownDice(faces):
            return " ".join(map(str, faces))
        case ShownRanks(caption, ranks):
            return " ".join((caption, *map(rank_text, ranks)))
        case ShownCards(caption, cards):
            return f"{caption} {cards_text(cards)}".strip()
        case ShownChips(caption, amount):
            return f"{caption} {amount}"
        case ShownScores(scores):
            return " ".join(scores)


def _height(group: Pieces) -> float:
    if isinstance(group, ShownChips):
        return 0.42
    return 1.25 if isinstance(group, ShownCards) and group.caption else 1


def _draw_bet(canvas: Canvas, rect: QRectF, group: ShownChips, chips: ChipSet) -> None:
    box = centred(rect.center(), 620, min(rect.height(), 84))
    canvas.box(box, faded("#000000", 0.25), theme.FELT_LINE, radius=12, width=2)
    name, stack, amount = columns(inset(box, 18, 12), 1, 1.1, 0.7, gap=10)
    canvas.text(name, group.caption, 26, align=Align.LEFT, bold=True)
    pieces.chips_for(canvas, stack, group.amount, chips, centre=True)
    canvas.text(amount, amount_text(group.amount), 34, theme.GOLD, Align.RIGHT, bold=True)


def _draw_group(canvas: Canvas, rect: QRectF, group: Pieces, chips: ChipSet) -> None:
    if isinstance(group, ShownChips):
        _draw_bet(canvas, rect, group, chips)
    elif isinstance(group, ShownScores):
        canvas.text(rect, "  ·  ".join(group.scores), 64, bold=True)
    else:
        if not isinstance(group, ShownDice) and group.caption:
            canvas.box(rect, faded("#000000", 0.16), faded(theme.TEXT, 0.22), radius=12)
            canvas.text(QRectF(rect.x(), rect.y() + 4, rect.width(), 28), group.caption, 21, bold=True)
            rect = rect.adjusted(0, 34, 0, -8)
        line = centred(rect.center(), rect.width(), min(rect.height(), _TALLEST_PIECE))
        draw_pictures(canvas, line, list(pictures_of(group, chips)), _GAP)


class DrillTable(Painted[tuple[DrillScene, ChipSet]]):
    """Draws a drill's scene, with the game's own picture of any scores to its left."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._picture: QWidget | None = None

    def describe(self, model: tuple[DrillScene, ChipSet]) -> str:
        return "; ".join(_spoken(group) for line in model[0] for group in line)

    def show_scene(self, game: str, scene: DrillScene, chips: ChipSet) -> None:
        if (scene, chips) == self.model:
            return
        if self._picture:
            self._picture.hide()
            self._picture.deleteLater()
        self._picture = None
        first = scene[0][0]
        if isinstance(first, ShownScores) and (make_picture := screens_of(game).make_score_picture):
            self._picture = picture = make_picture(self)
            picture.present(first.scores)
            self.arrange(self.area())
            picture.show()
        self.present((scene, chips))

    @staticmethod
    def _picture_and_rest(area: QRectF) -> list[QRectF]:
        return columns(inset(area, 20, 10), 1, 1.9, gap=10)

    def arrange(self, area: QRectF) -> None:
        if self._picture:
            place(self._picture, self._picture_and_rest(area)[0])

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[DrillScene, ChipSet]) -> None:
        scene, chips = model
        pieces.felt(canvas, area, 14)
        inner = self._picture_and_rest(area)[1] if self._picture else inset(area, 20, 14)
        heights = [_height(line[0]) for line in scene]
        for line, rect in zip(scene, rows(inner, *heights, gap=_GAP), strict=True):
            for group, cell in zip(line, columns(rect, *[1] * len(line), gap=16), strict=True):
                _draw_group(canvas, cell, group, chips)
