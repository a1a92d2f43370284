"""The Sic Bo table: the dice, the latest rolls and the 50 spots."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dealerdesk.core.i18n import _
from dealerdesk.games.sicbo.controls import SicBoMoment
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import BIG, FACES, SMALL, SPOTS, SpotKind, printed_odds, spot_parts
from dealerdesk.ui import theme
from dealerdesk.ui.games.felt import SpotState, offer_pieces, put_spots
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, centred, columns, faded, grid, inset, rows

RECENT_ROLLS = 10


def _dice_row(canvas: Canvas, rect: QRectF, faces: Sequence[int], *, upright: bool = False) -> None:
    along, across = (rect.height(), rect.width()) if upright else (rect.width(), rect.height())
    side = min(along / len(faces) - 2, across)
    for index, face in enumerate(faces):
        shift = (index - (len(faces) - 1) / 2) * (side + 2)
        pieces.die(
            canvas, centred(rect.center() + (QPointF(0, shift) if upright else QPointF(shift, 0)), side), face
        )


def _print_spot(canvas: Canvas, rect: QRectF, state: SpotState) -> None:
    kind, numbers = spot_parts(state.spot)
    ink, odds_ink = (theme.INK, theme.INK) if state.lit else (theme.TEXT, theme.GOLD)
    if kind in (SpotKind.TRIPLE, SpotKind.SINGLE):
        picture, odds = columns(rect, 1.5, 1) if kind == SpotKind.TRIPLE else columns(rect, 1, 1)
    else:
        picture, odds = rows(rect, rect.height() - 19, 19)
    canvas.text(odds, state.odds, 18 if kind == SpotKind.SINGLE else 14, odds_ink, bold=state.lit)
    if kind in (SpotKind.SMALL, SpotKind.BIG):
        name, span = rows(picture, 2, 1)
        totals = SMALL if kind == SpotKind.SMALL else BIG
        canvas.text(inset(name, 5, 0), state.name, 34, ink, bold=True)
        canvas.text(span, f"{totals[0]}–{totals[-1]}", 18, ink)
    elif kind == SpotKind.ANY_TRIPLE:
        canvas.text(picture, state.name, 20, ink, bold=True, wrap=" " in state.name)
    elif kind == SpotKind.TOTAL:
        canvas.text(picture, str(numbers[0]), 30, ink, bold=True)
    else:
        faces = numbers * {SpotKind.DOUBLE: 2, SpotKind.TRIPLE: 3}.get(kind, 1)
        room = inset(picture, 6 if kind == SpotKind.DOUBLE else 2, 1)
        _dice_row(canvas, room, faces, upright=kind in (SpotKind.DOUBLE, SpotKind.COMBO))


def draw_dice(canvas: Canvas, area: QRectF, dice: tuple[int, ...], glows: bool, picked: int | None) -> None:
    squares = [centred(cell.center(), min(cell.width(), cell.height())) for cell in grid(area, 3, gap=8)]
    for index, square in enumerate(squares):
        if index < len(dice):
            pieces.die(canvas, square, dice[index])
        else:
            pieces.slot(canvas, square, glowing=glows and index == len(dice))
    offer_pieces(canvas, squares, 0, picked)


def draw_rolls(canvas: Canvas, area: QRectF, rolls: list[Roll]) -> None:
    for cell, roll in zip(grid(area, RECENT_ROLLS, gap=3), rolls, strict=False):
        total = sum(roll.dice)
        call, colour = (_("Small"), theme.PLAYER) if total in SMALL else (_("Big"), theme.BANKER)
        if roll.is_triple:
            call = _("Triple")
            colour = theme.PRACTICE
        canvas.box(cell, faded(colour, 0.75), radius=6)
        dice, figure, name = rows(inset(cell, 2, 3), 1, 1.3, 0.9)
        _dice_row(canvas, dice, roll.dice)
        canvas.text(figure, str(total), 22, bold=True)
        canvas.text(name, call, 13)


def latest_rolls(now: SicBoMoment) -> list[Roll]:
    plays = (played.play for played in reversed(now.facts.latest()) if played.stands)
    return [play for play in plays if isinstance(play, Roll)]


class SicBoTable(GameTable[SicBoMoment]):
    def lay_out(self, area: QRectF, now: SicBoMoment) -> None:
        top, first, totals, combos, singles = rows(inset(area, 12), 74, 116, 66, 90, 56, gap=5)
        dice, rolls = columns(top.adjusted(0, 0, 0, -3), 1, 2.7, gap=16)
        name = _("Dice: {dice}").format(dice=" ".join(map(str, now.play.dice)))
        self.put(dice, name, draw_dice, now.play.dice, not self.for_guests, self.picked(0, 3))
        self.put(rolls, _("Recent rounds"), draw_rolls, latest_rolls(now)[:RECENT_ROLLS])
        small, *low, low_triples, any_triple, high_triples, d4, d5, d6, big = columns(
            first, 2, 1, 1, 1, 2.3, 1.5, 2.3, 1, 1, 1, 2, gap=3
        )
        triples = rows(low_triples, 1, 1, 1, gap=3) + rows(high_triples, 1, 1, 1, gap=3)
        places = {"small": small, "big": big, "any-triple": any_triple}
        for face, double, triple in zip(FACES, (*low, d4, d5, d6), triples, strict=True):
            places |= {f"double-{face}": double, f"triple-{face}": triple}
        for kind, row in (("total", totals), ("combo", combos), ("single", singles)):
            spots = [spot for spot in SPOTS if spot.startswith(kind)]
            places.update(zip(spots, grid(row, len(spots), gap=3), strict=True))
        put_spots(self, now, places, partial(printed_odds, rules=now.rules), _print_spot)
