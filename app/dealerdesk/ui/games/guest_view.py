"""A game as the guests see it."""

from typing import Generic

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import clock_text
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.games.pay_panel import Paying, PayPanel
from dealerdesk.ui.games.tray_commands import shortage_text
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.banner import Banner, Message, Tone
from dealerdesk.ui.painted.canvas import columns, inset, rows
from dealerdesk.ui.painted.practice_frame import PracticeFrame
from dealerdesk.ui.painted.widget import Painted, place


class GuestView(Painted[None], Generic[RulesT, PlayT, InputT, EntryT]):
    """The result, the table, and the limits and odds."""

    def __init__(self, parent: QWidget, view: GameView[RulesT, PlayT, InputT, EntryT]) -> None:
        super().__init__(parent)
        self._view = view
        self.banner = Banner(self)
        self.odds = PayPanel(self)
        self.table, self._refresh_table = view.make_table(self, for_guests=True)
        self.frame = PracticeFrame(self)

    def _message(self) -> Message:
        controller = self._view.controller
        shown = controller.shown
        message = self._view.guest_message()
        # A round that is being fixed is not the one that guests are playing.
        if shown.saved and (shown.phase == Phase.REVIEW or controller.dealing.correcting):
            earlier = _("Round {number}, from {time}").format(
                number=shown.saved.fact.number, time=clock_text(shown.saved.since)
            )
            message = message._replace(reason=joined(earlier, message.reason), tone=Tone.REVIEW)
        elif controller.dealing.correcting:
            message = Message(_("One moment"), _("The dealer is checking an earlier round."), Tone.REVIEW)
        practice = controller.desk.event.practising and _("PRACTICE: no chips are at stake")
        if practice:
            return Message(practice, joined(message.headline, message.reason), Tone.PRACTICE)
        return message._replace(warning=joined(message.warning, shortage_text(controller.shortage)))

    def refresh(self) -> None:
        self.banner.present(self._message())
        self.frame.setVisible(self._view.controller.desk.event.practising)
        self._refresh_table()
        self.odds.present(Paying(self._view.odds_sheet(), self._view.shown.chips))

    def arrange(self, area: QRectF) -> None:
        banner, body = rows(inset(area, 12), 1, 6.2, gap=10)
        table, odds = columns(body, 3.2, 1, gap=10)
        place(self.banner, banner)
        place(self.table, table)
        place(self.odds, odds)
        place(self.frame, area)
