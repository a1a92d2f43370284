"""The betting spots on the felt, which light when they win, and the rack of chips to bet with."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QRectF

from dealerdesk.core.bets import PUSH
from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.games.table.events import Prefer
from dealerdesk.games.table.spots import SpotMoment, tap_spot
from dealerdesk.ui import theme
from dealerdesk.ui.games.view import GameTable, GameView
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, Drawing, cached, centred, columns, faded, grid, inset
from dealerdesk.ui.painted.pad import put_keys

SpotMomentT = TypeVar("SpotMomentT", bound=SpotMoment)
ChipFace = tuple[str, str]
"""The colour and the label of the chip that stands for a spot's bets."""


class SpotState(NamedTuple):
    """What a spot shows."""

    spot: str
    name: str
    odds: str
    lit: bool
    pile: ChipFace | None


def piles_on_spots(now: SpotMoment) -> dict[str, ChipFace]:
    """Returns each spot's bets as one chip, in the colour of the largest that goes into their sum."""
    staked: Counter[str] = Counter()
    for bet in now.play.placed_bets():
        staked[bet.spot] += bet.stake
    values = now.chips.denominations
    piles = {}
    for spot, amount in staked.items():
        largest = max((value for value in values if value <= amount), default=values[0])
        piles[spot] = now.chips.colours[largest], pieces.chip_text(amount)
    return piles


@cached
def _draw_unlit(canvas: Canvas, area: QRectF, state: SpotState, draw_print: Drawing[SpotState]) -> None:
    canvas.box(area, faded("#000000", 0.14), theme.FELT_LINE, radius=6)
    draw_print(canvas, inset(area, 4), state)


def draw_spot(canvas: Canvas, area: QRectF, state: SpotState, draw_print: Drawing[SpotState]) -> None:
    if state.lit:
        canvas.box(area, theme.GOLD, "#ffffff", radius=6, width=3)
        draw_print(canvas, inset(area, 4), state)
    else:
        _draw_unlit(canvas, area, state._replace(pile=None), draw_print)
    if state.pile:
        side = min(max(min(area.height(), area.width()) * 0.45, 23), 36)
        pieces.chip(
            canvas, QRectF(area.right() - side - 1, area.bottom() - side - 1, side, side), *state.pile
        )


def put_spots(
    table: GameTable[SpotMomentT],
    now: SpotMomentT,
    places: Mapping[str, QRectF],
    printed_odds: Callable[[str], Fraction],
    draw_print: Drawing[SpotState],
) -> None:
    """Puts a button for each spot. `draw_print` draws what is printed on one."""
    pays = now.play.pays(now.rules) if now.result else {}
    won = {spot: odds for spot, odds in pays.items() if odds > PUSH}
    piles = piles_on_spots(now)
    for spot, rect in places.items():
        odds = odds_text(won.get(spot) or printed_odds(spot))
        state = SpotState(spot, now.play.spot_name(spot), odds, spot in won, piles.get(spot))
        tap = partial(table.view.controller.tap, tap_spot(spot))
        table.button(rect, state.name, tap, draw_spot, state, draw_print)


def _draw_chip(canvas: Canvas, area: QRectF, value: int, colour: str, is_chosen: bool) -> None:
    side = min(area.width(), area.height())
    if is_chosen:
        canvas.disc(area.center(), side / 2, theme.GOLD)
    pieces.chip(canvas, centred(area.center(), side - 9), colour, pieces.chip_text(value))


def put_rack(view: GameView[SpotMomentT], rect: QRectF) -> None:
    """Puts the chips to bet with on the tab, and the keys beside them."""
    now = view.now
    chips, keys = columns(rect, 1, 1, gap=10)
    values = now.chips.denominations
    for value, cell in zip(values, grid(chips, len(values)), strict=True):
        name = _("Chip of {amount}").format(amount=value)
        tap = partial(view.controller.tap, Prefer(chip=value))
        view.tab.button(cell, name, tap, _draw_chip, value, now.chips.colours[value], value == now.chip)
    put_keys(view.tab, keys, [view.controller.command(each) for each in now.rack()])
