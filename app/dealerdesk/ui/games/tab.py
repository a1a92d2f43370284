"""A game's tab: it sends the table each key and tap, and draws the state that comes back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.table.controls import Controls
from dealerdesk.games.table.events import Need, Press, Reopen, Request, Scan, WindowRequest
from dealerdesk.games.table.machine import makes_a_round
from dealerdesk.games.table.moment import Control
from dealerdesk.games.table.state import Help, Review, TableMenu
from dealerdesk.ui.commands import Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GamePage
from dealerdesk.ui.games.coach import COACH_HEIGHT, Coach
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.countdown import CountdownBar
from dealerdesk.ui.games.pay_panel import Paying, PayPanel
from dealerdesk.ui.games.recent import SHOWN, draw_recent
from dealerdesk.ui.games.round_messages import (
    banner_message,
    main_command,
    menu_commands,
    pay_sheet,
    show_opened,
)
from dealerdesk.ui.games.tray import NoteShortage
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.keys import HeldKeys, key_name
from dealerdesk.ui.painted.banner import Banner
from dealerdesk.ui.painted.canvas import columns, inset, rows
from dealerdesk.ui.painted.overlay import Popup
from dealerdesk.ui.painted.pad import Key, put_keys
from dealerdesk.ui.painted.widget import LiveView, Painted, after_event, place

STRIP_HEIGHT = 28


class GameTab(GamePage, Generic[MomentT]):
    """The tab of any game. The focus stays on this plain widget, to which no input method attaches."""

    def __init__(
        self,
        desk: Desk,
        moment: type[MomentT],
        make_view: Callable[[Painted[None], Controller[MomentT]], GameView[MomentT]],
    ) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(_(moment.GAME.title))
        self.controller = controller = Controller(self, desk, moment, self._perform)
        self.view = view = make_view(self, controller)
        self.banner = Banner(self)
        self.pay = PayPanel(self)
        self.pay.target_tapped.connect(controller.tap_round)
        self.target_tapped.connect(controller.tap)
        self.table = view.TABLE(self, view, for_guests=False)
        self.save_key = Key(self)
        self.countdown = CountdownBar(self)
        self.overlay = Popup(self, lambda key: controller.send(Press(key)))
        # With a background of its own, it saves Qt from painting the table beneath it.
        self.overlay.setAutoFillBackground(True)
        self.coach = Coach(self, view) if desk.memory.lesson == moment.GAME.key and view.lesson() else None
        self._held = HeldKeys()
        controller.updated.connect(self.refresh)
        controller.pause.ticked.connect(self._show_countdown)

    @property
    def now(self) -> MomentT:
        return self.controller.now

    def correct(self, version: Version[Round], reason: str) -> None:
        self.controller.tap(Reopen(version.subject, reason))

    def review(self, version: Version[Round]) -> None:
        self.controller.tap(Review(version.subject))

    def scanned(self, number: str) -> bool:
        self.controller.send(Scan(number))
        return True

    def take_key_back(self) -> None:
        self.controller.take_key_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (key := key_name(event)):
            event.ignore()
        elif not self._held.is_repeat(event) and not (self.coach and self.coach.ends_on(key)):
            self.controller.press(key)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._held.released(event)

    def _perform(self, request: Request) -> None:
        """Carries out what the table asks of the window."""
        controller = self.controller
        desk = controller.desk
        shell = desk.shell
        tray = controller.tray
        match request:
            case WindowRequest(Need.OTHER_TAB):
                shell.show_tab_menu()
            case WindowRequest(Need.GUEST_DISPLAY):
                shell.stage.toggle()
            case WindowRequest(Need.SOUND):
                shell.show_sound_menu()
            case WindowRequest(Need.MORE_PAYMENTS):
                self.pay.turn_page()
            case WindowRequest(Need.LESSON) if self.view.lesson():
                # This tab is about to be replaced.
                after_event(self, partial(shell.practice.start, self.now.GAME.key))
            case WindowRequest(Need.TRAY_MENU):
                controller.dealing.send(tray.menu(self.now.chips))
            case WindowRequest(Need.CHANGE_DEALER):
                from dealerdesk.ui.pages.chips.change_dealer import ChangeDealer

                controller.leave()
                ChangeDealer(self.window(), desk, lambda name: makes_a_round(self.now, tuple(name.upper())))
            case WindowRequest(Need.OPENING_FLOAT):
                tray.enter(MovementType.OPENER)
            case WindowRequest(Need.FILL):
                tray.enter(MovementType.FILL)
            case WindowRequest(Need.CLOSE_TABLE) if tray.is_counted:
                shell.tabs.close_table()
            case NoteShortage(shortage):
                tray.note(shortage)
            case _:
                self.view.perform(request)

    def refresh(self) -> None:
        view = self.view
        tray = self.controller.tray
        view.prepare()
        if self.coach:
            self.coach.follow()
        self.banner.present(banner_message(view))
        self.pay.present(Paying(pay_sheet(view)._replace(alert=tray.alert()), tray.at_hand(self.now.chips)))
        self._show_countdown()
        self.rearrange()
        self.table.rearrange()
        show_opened(self.overlay, view)
        if self.isVisible():
            self.controller.desk.shell.stage.follow(self)

    def _show_countdown(self) -> None:
        pause = self.controller.pause
        self.countdown.present((pause.seconds_left if self.controller.now.is_closing else 0, pause.seconds))

    def showEvent(self, event: QShowEvent) -> None:
        self.controller.resume()
        self.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.controller.leave()

    def _commands(self, controls: Sequence[Control]) -> list[Command]:
        return [self.controller.command(self.view.dressed(each)) for each in controls]

    def _put_pad(self, controls: Sequence[Control], rect: QRectF) -> None:
        opened = self.now.state.opened
        if isinstance(opened, TableMenu) and opened.inline:
            put_keys(self, rect, menu_commands(self.controller, opened), self.view.PAD_ROWS)
        else:
            put_keys(self, rect, self._commands(controls), self.view.PAD_ROWS)

    def _put_recent(self, rect: QRectF) -> None:
        self.put(rect, _("Recent rounds"), draw_recent, self.controller.books.newest[-SHOWN:])

    def arrange(self, area: QRectF) -> None:
        inner = inset(area, 10, 0).adjusted(0, 0, 0, -8)
        if self.coach:
            place(self.coach, QRectF(inner.x(), 0, inner.width(), COACH_HEIGHT))
            inner.setTop(COACH_HEIGHT + 6)
        banner, body, tools = rows(inner, 88, inner.height() - 88 - 50 - 16, 50, gap=8)
        left, right = columns(body, body.width() - 440, 432, gap=8)
        pay, save = rows(right, right.height() - 60, 54, gap=6)
        place(self.banner, banner)
        place(self.pay, pay)
        place(self.save_key, save)
        place(self.countdown, save)
        place(self.overlay, body if self.now.state.opened == Help() else left)
        controls = Controls(self.now)
        self.save_key.offer(main_command(self.controller, controls.own.main))
        put_keys(self, tools, self._commands(controls.tools))
        pad = self.view.PAD_HEIGHT, partial(self._put_pad, controls.own.pad)
        for height, put in reversed(self.view.below_table((STRIP_HEIGHT, self._put_recent), pad)):
            left, shelf = rows(left, left.height() - height - 6, height, gap=6)
            put(shelf)
        place(self.table, left)

    def guest_view(self, parent: QWidget) -> LiveView:
        from dealerdesk.ui.games.guest_view import GuestView

        view = GuestView(parent, self.view)
        return LiveView(view, view.rearrange)
