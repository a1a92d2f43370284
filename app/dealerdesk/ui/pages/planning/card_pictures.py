"""Paints the dice, cards and chips of the guests' printed cards, with the pieces of the screens."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import language
from dealerdesk.games.interface.drills import Pieces, ShownCards, ShownChips, ShownDice, ShownRanks
from dealerdesk.printing.handouts import EXAMPLE_SHAPE
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, inset
from dealerdesk.ui.painted.scene import GAP, Picture, card_picture, chip_picture, die_picture, rank_picture
from dealerdesk.ui.stage.poster import draw_pictures

HEIGHT = 80
SHARPNESS = 2.5
MOST_CHIPS = 6


def pictures_of(group: Pieces, chips: ChipSet) -> Iterator[Picture]:
    match group:
        case ShownDice(faces):
            yield from map(die_picture, faces)
        case ShownRanks(_caption, ranks):
            yield from map(rank_picture, ranks)
        case ShownCards(_caption, cards):
            yield from map(card_picture, cards)
        case ShownChips(_caption, amount):
            stack = Counter(dict(chips.fewest(amount) or ()))
            if stack.total() <= MOST_CHIPS:
                yield from (chip_picture(value, chips.colours[value]) for value in stack.elements())


def example_picture(chips: ChipSet, example: Sequence[Pieces]) -> str:
    """Returns the example on a strip of felt, as a data URL."""
    pictures = tuple(each for group in example for each in (GAP, *pictures_of(group, chips)))
    return _strip(pictures[1:], language())


@lru_cache(maxsize=128)
def _strip(pictures: tuple[Picture, ...], _language: str) -> str:
    """Paints a strip in the language's font. It is kept, since each preview needs them all again."""
    area = QRectF(0, 0, HEIGHT * EXAMPLE_SHAPE, HEIGHT)
    image = QImage((area.size() * SHARPNESS).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        canvas = Canvas(painter, SHARPNESS, 1)
        pieces.felt(canvas, area, 10)
        if pictures:
            draw_pictures(canvas, inset(area, 12, 7), pictures, gap=5)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return "data:image/png;base64," + bytes(buffer.data().toBase64().data()).decode()
