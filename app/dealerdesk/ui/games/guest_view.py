"""A game as the guests see it."""

from typing import Generic

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.games.pay_panel import Paying, PayPanel
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.banner import Banner
from dealerdesk.ui.painted.canvas import columns, inset, rows
from dealerdesk.ui.painted.widget import Painted, place


class GuestView(Painted[None], Generic[RulesT, PlayT, InputT, EntryT]):
    """The result, the table, and the limits and odds."""

    def __init__(self, parent: QWidget, view: GameView[RulesT, PlayT, InputT, EntryT]) -> None:
        super().__init__(parent)
        self._view = view
        self.banner = Banner(self)
        self.odds = PayPanel(self)
        self.table, self._refresh_table = view.make_table(self, for_guests=True)

    def refresh(self) -> None:
        self.banner.present(self._view.guest_message())
        self._refresh_table()
        self.odds.present(Paying(self._view.odds_sheet(), self._view.shown.chips))

    def arrange(self, area: QRectF) -> None:
        banner, body = rows(inset(area, 12), 1, 6.2, gap=10)
        table, odds = columns(body, 3.2, 1, gap=10)
        place(self.banner, banner)
        place(self.table, table)
        place(self.odds, odds)
