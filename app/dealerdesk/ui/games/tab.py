"""A game's tab: keys in, and one instruction out. The game's `GameView` says what both are."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.keys import FIX_LAST, GUEST_DISPLAY
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.commands import Callback, command_for
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GamePage
from dealerdesk.ui.games.coach import COACH_HEIGHT, Coach
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pause import Countdown
from dealerdesk.ui.games.pay_panel import Paying, PayPanel
from dealerdesk.ui.games.recent import SHOWN, RecentStrip
from dealerdesk.ui.games.round_messages import banner_message, pay_sheet
from dealerdesk.ui.games.tab_commands import TabCommands
from dealerdesk.ui.games.tray_commands import dealers_alert
from dealerdesk.ui.games.view import GameView, TableParts
from dealerdesk.ui.keys import HeldKeys, key_name
from dealerdesk.ui.painted.banner import Banner
from dealerdesk.ui.painted.canvas import columns, inset, rows
from dealerdesk.ui.painted.overlay import CLOSING_KEYS, Notice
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
    ) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(_(dealing.game.title))
        self.dealing = dealing
        self.controller = controller = Controller(self, desk, dealing)
        self.overlay = controller.overlay
        self.view = view = make_view(self, controller)
        self.banner = Banner(self)
        self.pay = PayPanel(self, lambda target: controller.perform(partial(view.tap_sheet, target)))
        self.strip = RecentStrip(self, lambda back: desk.shell.tabs.review_round(dealing.recent[-1 - back]))
        self.table, self._refresh_table = view.make_table(self, for_guests=False)
        self.pad = Pad(self, controller.perform)
        self.tools = Pad(self, controller.perform)
        self.save_key = Key(self, self._tap_enter)
        self.countdown = Countdown(self)
        self.coach = Coach(self, view) if desk.memory.lesson == dealing.game.key and view.lesson() else None
        self._held = HeldKeys()
        self._offered: TabCommands[RulesT, PlayT, InputT, EntryT] | None = None
        """What the buttons show, and so what the keys do."""
        self._arranged_for: object = None
        self._tray: tuple[ChipSet, tuple[int, ...], ChipSet] | None = None
        controller.updated.connect(self.refresh)
        controller.pause.ticked.connect(self._show_countdown)

    def correct(self, version: Version[Round], reason: str) -> None:
        self.controller.perform(partial(self.dealing.correct, version, reason))

    def review(self, version: Version[Round]) -> None:
        self.controller.perform(partial(self.dealing.review, version))

    def scanned(self, number: str) -> bool:
        """A scan answers the open question for a guest, or else asks it first."""
        if not self.overlay.asks_for_guest:
            asking = (each for each in self.commands().every() if each.asks_for_guest and each.enabled)
            if self.overlay.question or (command := next(asking, None)) is None:
                return False
            self.controller.perform(command.run)
        self.controller.run(partial(self.overlay.answer, number))
        return True

    def commands(self) -> TabCommands[RulesT, PlayT, InputT, EntryT]:
        return TabCommands(self.view, self.pay)

    def _tap_enter(self, action: Callback) -> None:
        """Like the key, the button only ends a number that is being typed."""
        if self.overlay.has_typing:
            self.controller.run(partial(self.overlay.press, "Enter"))
        else:
            self.controller.perform(action)

    def _press(self, key: str) -> None:
        controller = self.controller
        controller.pause.check()
        if meant := self.view.intercept(key):
            controller.run(meant)
            return
        if self.overlay.ends_number(key):
            controller.run(partial(self.overlay.press, "Enter"))
            if controller.alarm:
                return
            self.overlay.dismiss()
        question = self.overlay.question
        if question and (key in CLOSING_KEYS or not isinstance(question, Notice)):
            controller.run(partial(self.overlay.press, key))
            return
        if question or (
            controller.shown.phase == Phase.REVIEW and key not in GUEST_DISPLAY.keys + FIX_LAST.keys
        ):
            controller.perform(partial(self.dealing.review, None))
            if key in CLOSING_KEYS[:4]:
                return
        finish = [self.coach.finish_command()] if self.coach else []
        if command := (self._offered or self.commands()).on_key(key) or command_for(key, finish):
            controller.perform(command.run)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (key := key_name(event)):
            event.ignore()
        elif not self._held.is_repeat(event):
            self._press(key)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._held.released(event)

    def _chips_in_tray(self) -> ChipSet:
        chips = self.controller.shown.chips
        in_play = self.controller.colours or chips.denominations
        lacking = (
            *self.controller.shortage.run_out,
            *(value for value in chips.denominations if value not in in_play),
        )
        if self._tray is None or self._tray[:2] != (chips, lacking):
            self._tray = (chips, lacking, chips.without(lacking))
        return self._tray[2]

    def refresh(self) -> None:
        view = self.view
        view.prepare()
        if self.coach:
            self.coach.follow()
        self.banner.present(banner_message(view))
        self._refresh_table()
        sheet = pay_sheet(view)
        self.pay.present(Paying(sheet._replace(alert=dealers_alert(self.controller)), self._chips_in_tray()))
        self.strip.present(tuple(version.fact for version in self.dealing.recent[: -SHOWN - 1 : -1]))
        self._offered = commands = self.commands()
        self.pad.offer(commands.pad)
        self.tools.offer(commands.tools)
        self.save_key.offer(commands.main_button)
        if self._arranged_for != (view.shape(), isinstance(self.overlay.question, Notice)):
            self.arrange(self.area())
        if self.isVisible():
            self.controller.desk.shell.stage.follow(self)

    def _show_countdown(self) -> None:
        pause = self.controller.pause
        closes = self.controller.shown.phase in (Phase.SAVED, Phase.AMENDING)
        self.countdown.present((pause.seconds_left, pause.seconds) if closes else (0, 0))

    def showEvent(self, event: QShowEvent) -> None:
        self.controller.resume()
        self.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.controller.leave()

    def arrange(self, area: QRectF) -> None:
        self._arranged_for = (self.view.shape(), isinstance(self.overlay.question, Notice))
        inner = inset(area, 10, 0).adjusted(0, 0, 0, -8)
        if self.coach:
            place(self.coach, QRectF(inner.x(), 0, inner.width(), COACH_HEIGHT))
            inner.setTop(COACH_HEIGHT + 6)
        banner, body, tools = rows(inner, 88, inner.height() - 88 - 50 - 16, 50, gap=8)
        left, right = columns(body, body.width() - 440, 432, gap=8)
        pay, save = rows(right, right.height() - 60, 54, gap=6)
        place(self.banner, banner)
        place(self.tools, tools)
        place(self.pay, pay)
        place(self.save_key, save)
        place(self.countdown, save)
        place(self.overlay, body if isinstance(self.overlay.question, Notice) else left)
        self.view.arrange(left, TableParts(self.table, self.strip, self.pad))

    def guest_view(self, parent: QWidget) -> LiveView:
        from dealerdesk.ui.games.guest_view import GuestView

        view = GuestView(parent, self.view)
        return LiveView(view, view.refresh)
