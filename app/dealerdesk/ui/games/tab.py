"""A game's tab: keys in, and one instruction out. The game's `GameView` says what both are."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GamePage
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.guest_view import GuestView
from dealerdesk.ui.games.pay_panel import Paying, PayPanel
from dealerdesk.ui.games.recent import SHOWN, RecentStrip
from dealerdesk.ui.games.tab_commands import Reopen, TabCommands
from dealerdesk.ui.games.view import GameView, TableParts
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.painted.banner import Banner, Message, Tone
from dealerdesk.ui.painted.canvas import columns, inset, rows
from dealerdesk.ui.painted.overlay import Notice
from dealerdesk.ui.painted.pad import Key, Pad
from dealerdesk.ui.painted.widget import LiveView, place


class GameTab(GamePage, Generic[RulesT, PlayT, InputT, EntryT]):
    """The focus stays on this plain widget, which no input method attaches to."""

    def __init__(
        self,
        desk: Desk,
        dealing: Dealing[RulesT, PlayT, InputT, EntryT],
        make_view: Callable[
            [QWidget, Controller[RulesT, PlayT, InputT, EntryT]], GameView[RulesT, PlayT, InputT, EntryT]
        ],
        reopen: Reopen | None = None,
    ) -> None:
        """`reopen` is for a game whose last round may have been entered on another of its tabs."""
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(_(dealing.game.title))
        self.dealing = dealing
        self.controller = controller = Controller(self, desk, dealing)
        self.overlay = controller.overlay
        self.view = make_view(self, controller)
        self._reopen = reopen or dealing.correct
        self.banner = Banner(self)
        self.pay = PayPanel(self)
        self.strip = RecentStrip(self)
        self.table, self._refresh_table = self.view.make_table(self, for_guests=False)
        self.pad = Pad(self, controller.perform)
        self.tools = Pad(self, controller.perform)
        self.save_key = Key(self, controller.perform)
        controller.updated.connect(self.refresh)

    def correct(self, version: Version[Round], reason: str) -> None:
        self.controller.perform(partial(self.dealing.correct, version, reason))

    def commands(self) -> TabCommands[RulesT, PlayT, InputT, EntryT]:
        return TabCommands(self.controller, self.view.commands(), self.pay, self._reopen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if not key:
            event.ignore()
        elif event.isAutoRepeat():
            pass
        elif self.overlay.question:
            self.controller.run(partial(self.overlay.press, key))
        elif command := self.commands().on_key(key):
            self.controller.perform(command.run)

    def _message(self) -> Message:
        message = self.view.instruction()
        warnings = [message.warning, *self.view.warnings()]
        if self.dealing.draft.correcting:
            fixing = _("Fixing round {number}: change it and press Enter, or Esc to leave it.")
            warnings.insert(0, fixing.format(number=self.dealing.draft.number))
            message = message._replace(tone=Tone.FIX)
        elif self.dealing.late:
            warnings.append(_("Late entry: rounds are marked as played on paper."))
        return message._replace(warning=" ".join(filter(None, warnings)))

    def refresh(self) -> None:
        self.view.prepare()
        self.banner.present(self.controller.alarm or self._message())
        self._refresh_table()
        self.pay.present(Paying(self.view.sheet(), self.controller.shown.chips))
        self.strip.present(tuple(version.fact for version in self.dealing.recent[: -SHOWN - 1 : -1]))
        commands = self.commands()
        self.pad.offer(commands.pad)
        self.tools.offer(commands.tools)
        self.save_key.offer(commands.save)
        self.arrange(self.area())
        if self.isVisible():
            self.controller.desk.shell.stage.follow(self)

    def showEvent(self, event: QShowEvent) -> None:
        self.controller.reload()
        self.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.overlay.dismiss()

    def arrange(self, area: QRectF) -> None:
        inner = inset(area, 10, 0).adjusted(0, 0, 0, -8)
        banner, body, tools = rows(inner, 88, inner.height() - 88 - 50 - 16, 50, gap=8)
        left, right = columns(body, body.width() - 440, 432, gap=8)
        pay, save = rows(right, right.height() - 68, 60, gap=8)
        place(self.banner, banner)
        place(self.tools, tools)
        place(self.pay, pay)
        place(self.save_key, save)
        place(self.overlay, body if isinstance(self.overlay.question, Notice) else left)
        self.view.arrange(left, TableParts(self.table, self.strip, self.pad))

    def guest_view(self, parent: QWidget) -> LiveView:
        view = GuestView(parent, self.view)
        return LiveView(view, view.refresh)
