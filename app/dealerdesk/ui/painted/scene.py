"""What fills the guests' screen at one moment."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF

from dealerdesk.core.cards import Card
from dealerdesk.core.i18n import LANGUAGES, in_language, language
from dealerdesk.ui import theme
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, Sketch, centred, inset


class Picture(NamedTuple):
    """A die, a card or the like."""

    shape: float
    """Its width over its height."""
    sketch: Sketch | None = None
    """None leaves a gap."""


GAP = Picture(0.35)


def die_picture(face: int) -> Picture:
    return Picture(1, Sketch(pieces.die, (face,)))


def card_picture(card: Card) -> Picture:
    return Picture(pieces.CARD_SHAPE, Sketch(pieces.card, (card,)))


def rank_picture(rank: str) -> Picture:
    return Picture(pieces.CARD_SHAPE, Sketch(pieces.rank_card, (rank,)))


def chip_picture(value: int, colour: str) -> Picture:
    return Picture(1, Sketch(pieces.chip, (colour, pieces.chip_text(value))))


def _draw_plaque(canvas: Canvas, rect: QRectF, text: str, fill: str) -> None:
    """Draws a word or a number in a frame. A narrow one is round, so that it is not taken for a card."""
    face = centred(rect.center(), rect.width(), min(rect.width(), rect.height()))
    canvas.box(
        face, fill, theme.GOLD, radius=face.width() / 2 if rect.width() < rect.height() else 14, width=2
    )
    canvas.text(inset(face, 10), text, face.height() * 0.5, bold=True)


def plaque(text: str, fill: str = theme.NIGHT, shape: float = 1.5) -> Picture:
    return Picture(shape, Sketch(_draw_plaque, (text, fill)))


class PodiumStep(NamedTuple):
    place: int
    names: tuple[tuple[str, str], ...] = ()
    """Each name and team. There are none until it is revealed, and several when they tie."""
    score: str = ""
    prize: str = ""


class Scene(NamedTuple):
    """A headline, and whatever goes with it."""

    headline: str
    detail: str = ""
    pictures: tuple[Picture, ...] = ()
    names: tuple[tuple[str, str], ...] = ()
    """The winners, each with their team."""
    steps: tuple[PodiumStep, ...] = ()
    share: float | None = None
    """How full a bar is."""
    celebrate: bool = False
    suspense: tuple[str, ...] = ()
    """Names to run through before the winners show."""
    second_headline: str = ""
    second_detail: str = ""

    @property
    def seconds(self) -> int:
        """How long a round's result fills the screen."""
        return 8 if self.celebrate else 5


def in_both_languages(second: str, make: Callable[[], Scene]) -> Scene:
    """Makes a scene, adding its headline and detail in the second language where they read differently."""
    scene = make()
    if second not in LANGUAGES or second == language():
        return scene
    with in_language(second):
        other = make()
    return scene._replace(
        second_headline=other.headline if other.headline != scene.headline else "",
        second_detail=other.detail if other.detail != scene.detail else "",
    )
