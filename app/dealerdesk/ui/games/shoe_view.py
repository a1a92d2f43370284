"""What the tabs of the games with a shoe share."""

from typing import TypeVar

from dealerdesk.core.i18n import _
from dealerdesk.games.shoe.controls import ShoeMoment, StartShoe, WithdrawShoe
from dealerdesk.games.table.events import Request
from dealerdesk.ui.games.spot_view import SpotView

ShoeMomentT = TypeVar("ShoeMomentT", bound=ShoeMoment)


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
