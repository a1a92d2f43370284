"""A game as the guests see it: the result, the table, and the limits and odds."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.ui.games.pay_panel import Paying, PayPanel
from dealerdesk.ui.painted.banner import Banner
from dealerdesk.ui.painted.canvas import columns, inset, rows
from dealerdesk.ui.painted.widget import Painted

if TYPE_CHECKING:
    from dealerdesk.ui.games.tab import GameTab


class GuestView(Painted[None]):
    def __init__(self, parent: QWidget, tab: "GameTab") -> None:
        super().__init__(parent)
        self._tab = tab
        self.banner, self.odds = Banner(self), PayPanel(self)
        self.table = tab.make_table(self, for_guests=True)

    def refresh(self) -> None:
        tab = self._tab
        self.banner.present(tab.guest_message())
        tab.present_table(self.table, for_guests=True)
        self.odds.present(Paying(tab.odds_sheet(), tab.shown.rules.house.chip_set))

    def arrange(self, area: QRectF) -> None:
        banner, body = rows(inset(area, 12), 1, 6.2, gap=10)
        table, odds = columns(body, 3.2, 1, gap=10)
        for widget, rect in ((self.banner, banner), (self.table, table), (self.odds, odds)):
            self.put(widget, rect)
