"""What the tabs of the games with a shoe share."""

from typing import TypeVar

from PySide6.QtCore import QRectF

from dealerdesk.core.i18n import _
from dealerdesk.games.shoe.controls import ShoeMoment, StartShoe, WithdrawShoe
from dealerdesk.games.table.events import Request
from dealerdesk.ui import theme
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, inset
from dealerdesk.ui.painted.widget import Painted

ShoeMomentT = TypeVar("ShoeMomentT", bound=ShoeMoment)


class ShoeLine(Painted[tuple[str, str]]):
    """The tally of the shoe, and how far it has been dealt."""

    CAN_WAIT = True

    def describe(self, model: tuple[str, str]) -> str:
        return " ".join(model)

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, str]) -> None:
        tally, cards = columns(inset(area, 4, 0), 1.5, 1)
        canvas.text(tally, model[0], 15, theme.TEXT, Align.LEFT)
        canvas.text(cards, model[1], 15, theme.GOLD, Align.RIGHT)


class ShoeView(SpotView[ShoeMomentT]):
    """Starts and withdraws shoes, and says when one is over."""

    def perform(self, request: Request) -> None:
        match request:
            case StartShoe(turned):
                self.now.between_rounds.start(turned)
            case WithdrawShoe():
                self.now.between_rounds.withdraw()
            case _:
                super().perform(request)

    def shuffle_warning(self) -> str:
        now = self.now
        is_due = now.between_rounds.finished and (now.logged or now.round.is_empty)
        return _("The shoe is over: shuffle, then press N for a new shoe.") if is_due else ""
