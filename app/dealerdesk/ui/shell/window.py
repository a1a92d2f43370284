"""The dealer's window: the top bar, and one page at a time."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QCloseEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.event.books.roles import role_and_place
from dealerdesk.event.books.tables import at_bank
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.interface.keys import GUEST_DISPLAY, MORE, SOUND
from dealerdesk.games.presets import rules_title
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.keys import HeldKeys, key_name
from dealerdesk.ui.painted.canvas import centred, make_room_for_pictures
from dealerdesk.ui.painted.overlay import Menu, Overlay, PracticeFrame
from dealerdesk.ui.painted.widget import Painted, place
from dealerdesk.ui.shell.background import HubLink, Snapshots
from dealerdesk.ui.shell.event_watch import EventWatch
from dealerdesk.ui.shell.folder_link import FolderLink
from dealerdesk.ui.shell.guest_display import GuestDisplay
from dealerdesk.ui.shell.language import apply_language
from dealerdesk.ui.shell.practice import PracticeSwitch
from dealerdesk.ui.shell.scanner import Scanner
from dealerdesk.ui.shell.tabs import NOTICE_HEIGHT, Tabs
from dealerdesk.ui.shell.toast import Toast
from dealerdesk.ui.shell.top_bar import BarText, TopBar
from dealerdesk.ui.sound.speaker import Speaker
from dealerdesk_db.errors import JournalError
from dealerdesk_db.journal import Commit

if TYPE_CHECKING:
    from dealerdesk.ui.pages.setup.joining import EventJoiner

BAR_HEIGHT = 50
WARNING_BADGE = "#8a5a10"


class Window(Painted[None]):
    """Holds the top bar, the tabs, the menus and the background work. Pages know it as their `Shell`."""

    def __init__(self, folder: Path, books: Books) -> None:
        super().__init__()
        self.setWindowTitle("DealerDesk")
        self.setMinimumSize(800, 420)
        self.resize(theme.DESIGN_WIDTH, theme.DESIGN_HEIGHT)
        self.desk = desk = Desk(folder, books, self)
        self.speaker = Speaker(self)
        self.stage = GuestDisplay(self, desk)
        self._held = HeldKeys()
        self._scanner = Scanner(
            self, lambda number: self._attempt(partial(self._scanned, number)), self._is_guest
        )
        self.tabs: Tabs = Tabs(self, desk)
        self.menu = Overlay(self, self._attempt)
        self.practice = PracticeSwitch(desk, self.ask)
        self.frame = PracticeFrame(self)
        self.bar = TopBar(self, self.tabs, self._attempt, self)
        self.toast = Toast(self)
        self.snapshots = Snapshots(self, desk)
        self.hub_link = HubLink(self, desk)
        self.folder_link = FolderLink(self, desk)
        self.folder_link.found_event.connect(lambda found: self.joining.offer(found))
        self._event_watch = EventWatch(self, desk)
        self._put_off: Menu | None = None
        """A question that opened while the dealer was typing. It waits in the menu of tabs."""
        self._place_name = ""
        self._rules_title = ""
        desk.event.changed.connect(self._follow_commit)
        desk.event.arrived.connect(self._read_status)
        desk.event.replaced.connect(self._rebuild)
        desk.status.changed.connect(self._show_status)
        desk.status.noticed.connect(self.toast.tell)
        self.tabs.switched.connect(self._follow_tab)
        self.arrange(self.area())
        self.tabs.turn_to(self.tabs.current)
        self.practice.check_leftover()

    def _follow_tab(self) -> None:
        self.menu.dismiss()
        self.page_turned()
        self._read_status()
        with logging_failure("Reading where this laptop is", JournalError):
            if self.tabs.current in self.tabs.office and at_bank(self.desk.books):
                self.stage.follow(None)

    def page_turned(self) -> None:
        self.toast.hide_if_old()
        # Keys still go to the page beneath, and only a ceremony can be run without seeing it.
        self.stage.may_cover = self.tabs.shows_ceremony
        if not self.stage.may_cover:
            self.stage.uncover()

    def _follow_commit(self, commit: Commit) -> None:
        # A round changes nothing in the bar, and the dealer is waiting for its payout.
        if commit.kinds != {Round.KIND}:
            self._read_status()
        if Round.KIND in commit.kinds and self.tabs.current in self.tabs.office:
            # The game's tab is out of date until it is shown again, and may show a result that is now void.
            self.stage.follow(None)

    def _rebuild(self) -> None:
        self._put_off = None
        self.tabs.rebuild()

    def set_language(self, code: str) -> None:
        desk = self.desk
        desk.event.closing.emit()
        desk.preferences.settings.language = code
        desk.preferences.save()
        apply_language(code)
        desk.event.replaced.emit()

    def _read_status(self) -> None:
        with logging_failure("Reading the table's name", JournalError):
            self._place_name = joined(event_details(self.desk.books).name, role_and_place(self.desk.books))
            self._rules_title = rules_title(self.desk.rules)
            self.tabs.read_event()
        self.bar.show_current()
        self._place_toast()
        self._show_status()

    def _show_status(self) -> None:
        """Fill the top bar. It reads nothing, since it must also work when the data file does not."""
        self.frame.setVisible(self.desk.event.practising)
        status = self.desk.status
        # There is room for three things, so the state of syncing takes the place of the rules' title.
        state = joined(status.folder.state, status.hub_state)
        text = joined(self._place_name, state or self._rules_title)
        if status.unsaved:
            shown = BarText(text, _("NOT SAVED"))
        elif self.desk.event.practising:
            shown = BarText("", practising=True)
        elif status.stale_event:
            shown = BarText(text, _("Old event?"), WARNING_BADGE)
        elif status.folder.problem:
            shown = BarText(self._place_name, status.folder.state, WARNING_BADGE)
        else:
            shown = BarText(text, _("Backup failed") if status.backup_problem else "", WARNING_BADGE)
        self.bar.present(shown)

    @cached_property
    def joining(self) -> "EventJoiner":
        from dealerdesk.ui.pages.setup.joining import EventJoiner

        return EventJoiner(self, self.desk)

    def _is_guest(self, number: str) -> bool:
        with logging_failure("Looking up a guest", *EXPECTED):
            return Directory.of(self.desk.books).find(number) is not None
        return False

    def _scanned(self, number: str) -> None:
        from dealerdesk.ui.pages.guest_field import GuestField

        dialog = QApplication.activeModalWidget()
        fields = dialog.findChildren(GuestField) if dialog else []
        for field in fields:
            field.setText(number)
        if not fields and (dialog or self.menu.question or not self.tabs.scanned(number)):
            who = Directory.of(self.desk.books).hint(number) or number
            self.desk.status.warn(_("Nothing was entered for this scan: {guest}").format(guest=who))

    def _place_toast(self) -> None:
        """Put the notice clear of every control: beside the tabs in a game, and elsewhere below the page."""
        area = self.area()
        if self.tabs.current.key in self.tabs.games:
            box = QRectF(self.bar.tabs_end + 4, 1, area.width() - self.bar.tabs_end - 8, BAR_HEIGHT - 3)
        else:
            box = QRectF(12, area.bottom() - NOTICE_HEIGHT - 8, area.width() - 24, NOTICE_HEIGHT + 5)
        place(self.toast, box)

    def offer_recovery(self) -> None:
        from dealerdesk.ui.shell.recovery import Recovery

        event = self.desk.event
        event.closing.emit()
        recovery = Recovery(self, event.real_books.path, event.real_books)
        recovery.accepted.connect(lambda: self.desk.open_event(recovery.books))

    def _put_question_off(self, menu: Menu, key: QKeyEvent) -> None:
        """Set the question aside and give the key to the page, since whoever typed it was not looking."""
        self._put_off = menu._replace(unasked=False)
        self.menu.dismiss()
        self.desk.status.notify(_("An event was found. To join it, press + and choose Go to another tab."))
        typing_in = self.tabs.page.focusWidget() or self.tabs.page
        typing_in.setFocus()
        QApplication.sendEvent(typing_in, key)

    def ask(self, menu: Menu) -> None:
        if menu is self._put_off:
            self._put_off = None
        self.stage.uncover()
        self.menu.ask(menu)
        self.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        """Take the keyboard back from the first tab if a question was asked at launch."""
        if self.menu.question:
            self.setFocus()

    def show_tab_menu(self) -> None:
        """Open the menu by which the numpad reaches every tab, and the main parts of this one."""
        tabs = [Command(_(tab.title), (), partial(self.tabs.choose, tab)) for tab in self.tabs.every]
        if self.desk.event.practising:
            tabs.append(Command(_("End practice"), (), self.practice.end))
        here = [item._replace(label=f"▶ {item.label}") for item in self.tabs.page_commands()]
        if waiting := self._put_off:
            here.append(Command(waiting.title, (), partial(self.ask, waiting), look=Look.ON))
        lines = [*tabs, *here, Command(SOUND.label, (), self.show_sound_menu)]
        self.ask(Menu(_("Go to another tab"), lines, range(1, len(lines) + 1)))

    def show_sound_menu(self) -> None:
        from dealerdesk.ui.shell.sound import sound_menu

        self.ask(sound_menu(self.desk))

    def _attempt(self, action: Callback) -> None:
        """Run what the user asked for, say why if it cannot be done, and return the keys to the page."""
        try:
            action()
        except EXPECTED as error:
            self.desk.status.warn(failure_text(error))
        if not self.menu.question and self.focusWidget() is self:
            self.tabs.page.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if self._held.is_repeat(event):
            return
        if self.menu.question and self.menu.question.unasked and key not in ("", "+", "Esc"):
            self._put_question_off(self.menu.question, event)
        elif self.menu.question and key:
            self._attempt(partial(self.menu.press, key))
        elif key in MORE.keys:
            self.show_tab_menu()
        elif key in GUEST_DISPLAY.keys:
            self.stage.toggle()
        elif key in SOUND.keys:
            self.show_sound_menu()
        elif key == "Esc" and self.stage.is_covering:
            self.stage.uncover()
        elif key == "Esc":
            self._attempt(self.tabs.back_to_game)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._held.released(event)

    def arrange(self, area: QRectF) -> None:
        make_room_for_pictures(self.width() * self.height() * self.devicePixelRatioF() ** 2)
        place(self.bar, QRectF(0, 0, area.width(), BAR_HEIGHT))
        place(self.tabs, area.adjusted(0, BAR_HEIGHT, 0, 0))
        place(self.frame, area)
        self._place_toast()
        place(self.menu, centred(area.center(), 900, 560))

    def _close_anyway(self) -> None:
        self.desk.status.unsaved.clear()
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.practice.holds_up(self.close):
            event.ignore()
            return
        if self.desk.status.unsaved:
            event.ignore()
            choices = [
                Command(_("Go back"), (), lambda: None),
                Command(_("Close"), (), self._close_anyway, look=Look.DANGER),
            ]
            self.ask(Menu(_("A round is not saved. Write it down before closing."), choices))
            return
        self.stage.close()
        self.desk.event.close()
