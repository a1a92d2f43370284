"""A betting spot on the felt: it lights when it wins and holds the chips placed on it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.bets import PUSH
from dealerdesk.core.chips import ChipSet, odds_text
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.table.moment import Moment
from dealerdesk.games.table.spots import tap_spot
from dealerdesk.ui import theme
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, faded, inset
from dealerdesk.ui.painted.widget import PaintedButton


class SpotState(NamedTuple):
    """What a spot shows. `staked` is the sum of its bets."""

    name: str
    odds: str
    lit: bool = False
    staked: int = 0
    chip_colour: str = ""


SpotPainter = Callable[[Canvas, QRectF, str, SpotState], None]
"""Paints what is printed on a spot."""


class Spot(PaintedButton[SpotState]):
    def __init__(self, parent: QWidget, spot: str, paint: SpotPainter) -> None:
        super().__init__(parent)
        self._spot = spot
        self._printing = paint

    def describe(self, model: SpotState) -> str:
        return model.name

    def draw(self, canvas: Canvas, area: QRectF, model: SpotState) -> None:
        if model.lit:
            canvas.box(area, theme.GOLD, "#ffffff", radius=6, width=3)
        else:
            canvas.box(area, faded("#000000", 0.14), theme.FELT_LINE, radius=6)
        self._printing(canvas, inset(area, 4), self._spot, model)
        if model.staked:
            side = min(max(min(area.height(), area.width()) * 0.45, 23), 36)
            corner = QRectF(area.right() - side - 1, area.bottom() - side - 1, side, side)
            pieces.chip(canvas, corner, model.chip_colour, pieces.chip_text(model.staked))


def stakes_on_spots(now: Moment) -> Counter[str]:
    staked: Counter[str] = Counter()
    for bet in now.play.placed_bets():
        staked[bet.spot] += bet.stake
    return staked


def top_colour(amount: int, chips: ChipSet) -> str:
    """Returns the colour of the largest chip in an amount."""
    values = chips.denominations
    return chips.colours[max((value for value in values if value <= amount), default=values[0])]


class SpotLayout:
    """The buttons of a table's spots, which show their odds, their bets and whether they have won."""

    def __init__(self, table: GameTable[MomentT], spots: Iterable[str], paint: SpotPainter) -> None:
        self.spots = {spot: Spot(table, spot, paint) for spot in spots}
        for spot, button in self.spots.items():
            button.clicked.connect(partial(table.view.controller.tap, tap_spot(spot)))
        self._printed: tuple[str, Mapping[str, SpotState]] = ("", {})

    def present(self, now: Moment, printed_odds: Callable[[str], Fraction]) -> None:
        play = now.play
        if self._printed[0] != now.terms.version:
            plain = {
                spot: SpotState(play.spot_name(spot), odds_text(printed_odds(spot))) for spot in self.spots
            }
            self._printed = now.terms.version, plain
        pays = play.pays(now.rules) if now.result else {}
        staked = stakes_on_spots(now)
        for spot, state in self._printed[1].items():
            if pays.get(spot, PUSH) > PUSH:
                state = state._replace(lit=True, odds=odds_text(pays[spot]))
            if spot in staked:
                state = state._replace(staked=staked[spot], chip_colour=top_colour(staked[spot], now.chips))
            self.spots[spot].present(state)
