"""What fills the guests' screen at one moment."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QRectF

from dealerdesk.core.cards import Card
from dealerdesk.core.i18n import LANGUAGES, in_language, language
from dealerdesk.ui import theme
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, Drawing, inset


@dataclass(frozen=True)
class Picture:
    """A die, a card or the like. Two with the same `key` look the same."""

    key: object
    shape: float
    """Its width over its height."""
    draw: Drawing | None = field(default=None, compare=False)
    """None leaves a gap."""


GAP = Picture("gap", 0.35)


def die_picture(face: int) -> Picture:
    return Picture(("die", face), 1, lambda canvas, rect: pieces.die(canvas, rect, face))


def card_picture(card: Card) -> Picture:
    return Picture(("card", card), pieces.CARD_SHAPE, lambda canvas, rect: pieces.card(canvas, rect, card))


def rank_picture(rank: str) -> Picture:
    return Picture(
        ("rank", rank), pieces.CARD_SHAPE, lambda canvas, rect: pieces.rank_card(canvas, rect, rank)
    )


def chip_picture(value: int, colour: str) -> Picture:
    return Picture(
        ("chip", value, colour),
        1,
        lambda canvas, rect: pieces.chip(canvas, rect, colour, pieces.chip_text(value)),
    )


def roundel(text: str, fill: str) -> Picture:
    """A label that cannot be taken for a card."""

    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.disc(rect.center(), rect.width() / 2 - 1, fill)
        canvas.text(rect, text, rect.width() * 0.6, bold=True)

    return Picture(("roundel", text, fill), 0.6, draw)


def plaque(text: str, fill: str = theme.NIGHT, shape: float = 1.5) -> Picture:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, fill, theme.GOLD, radius=14, width=2)
        canvas.text(inset(rect, 10), text, rect.height() * 0.5, bold=True)

    return Picture(("plaque", text, fill), shape, draw)


class PodiumStep(NamedTuple):
    """One place on the podium."""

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
    """Winners, each with their team."""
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
    """With the headline and the detail in the second language too, where they read differently."""
    scene = make()
    if second not in LANGUAGES or second == language():
        return scene
    with in_language(second):
        other = make()
    return scene._replace(
        second_headline=other.headline if other.headline != scene.headline else "",
        second_detail=other.detail if other.detail != scene.detail else "",
    )
