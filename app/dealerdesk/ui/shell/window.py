"""The dealer's window: the top bar, and one page at a time."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _, language
from dealerdesk.event.books.tables import own_place_name
from dealerdesk.games.registry import GAMES
from dealerdesk.games.rules_file import rules_title
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.keys import Command, key_name
from dealerdesk.ui.pages.entries import PAGES
from dealerdesk.ui.painted.canvas import centred
from dealerdesk.ui.painted.overlay import Menu, Overlay
from dealerdesk.ui.painted.widget import Painted
from dealerdesk.ui.shell.background import HubLink, Snapshots
from dealerdesk.ui.shell.language import apply_language
from dealerdesk.ui.shell.top_bar import Status, Toast, TopBar
from dealerdesk_db.errors import JournalError

if TYPE_CHECKING:
    from dealerdesk.ui.shell.guest_display import GuestDisplay

BAR_HEIGHT = 50
GOOD_NEWS_MS, BAD_NEWS_MS = 4000, 12000


class Window(Painted[None]):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.setWindowTitle("DealerDesk")
        self.setMinimumSize(800, 420)
        self.resize(theme.DESIGN_WIDTH, theme.DESIGN_HEIGHT)
        self.pages: dict[str, QWidget] = {}
        self.current = self._place = self._rules = ""
        self.guest_display: GuestDisplay | None = None
        self._staged: object = None
        self.bar, self.toast = TopBar(self, self.show_page), Toast(self)
        self.toast.hide()
        self.menu = Overlay(self, lambda command: self._in_menu(command.run))
        self._toast_timer = QTimer(self, singleShot=True)
        self._toast_timer.timeout.connect(self.toast.hide)

        self.snapshots, self.hub_link = Snapshots(self, desk), HubLink(self, desk)

        desk.changed.connect(self._read_status)
        desk.arrived.connect(self._read_status)
        desk.damage_found.connect(self._offer_recovery)
        desk.guest_display_wanted.connect(self._open_guest_display)
        desk.status_changed.connect(self._show_status)
        desk.replaced.connect(self._rebuild)
        desk.noticed.connect(self._show_notice)
        desk.staged.connect(self._stage)
        desk.page_wanted.connect(self.show_page)
        desk.guest_display_toggled.connect(self.toggle_guest_display)
        desk.tab_menu_wanted.connect(self._show_tab_menu)
        self.show_page(desk.settings.tab if desk.settings.tab in GAMES else PAGES[0].key)

    @property
    def page(self) -> Any:
        return self.pages[self.current]

    def show_page(self, key: str, then: Callable[[Any], object] | None = None) -> None:
        entry = next(page for page in PAGES if page.key == key)
        if key not in self.pages:
            self.pages[key] = entry.build(self.desk)
            self.pages[key].setParent(self)
            self.pages[key].lower()
        if self.current in self.pages and key != self.current:
            self.page.hide()
        self.current = key
        self.menu.dismiss()
        self.arrange(self.area())
        self.page.show()
        self.page.setFocus()
        self.bar.show_current(key)
        self._read_status()
        if key in GAMES and key != (self.desk.settings.tab or PAGES[0].key):
            self.desk.settings.tab = key
            self.desk.save_settings()
        if then:
            then(self.page)

    def _rebuild(self) -> None:
        apply_language(language())
        section = getattr(self.page, "section", None)
        self._stage(None)
        for page in self.pages.values():
            page.hide()
            # The old pages must not answer the desk while they wait to be deleted.
            for widget in (page, *page.findChildren(QWidget)):
                self.desk.disconnect(widget)
            page.deleteLater()
        self.pages = {}
        self.show_page(self.current, section and (lambda page: page.show_section(section)))

    def _read_status(self) -> None:
        with suppress(JournalError):
            self._place, self._rules = own_place_name(self.desk.books), rules_title(self.desk.rules)
        self._show_status()

    def _show_status(self) -> None:
        """Reads nothing, since it must also work when the data file does not."""
        desk = self.desk
        text = " · ".join(filter(None, (self._place, self._rules, desk.hub_status)))
        if desk.unsaved:
            self.bar.present(Status(text, _("NOT SAVED")))
        elif desk.practising:
            self.bar.present(Status(self._rules, _("PRACTICE: nothing is logged"), theme.PRACTICE))
        else:
            self.bar.present(Status(text, _("Backup failed") if desk.backup_problem else "", "#8a5a10"))

    def _show_notice(self, text: str, bad: bool) -> None:
        self.toast.present((text, bad))
        self.toast.show()
        self.toast.raise_()
        self._toast_timer.start(BAD_NEWS_MS if bad else GOOD_NEWS_MS)

    def _stage(self, source: object) -> None:
        self._staged = source
        if self.guest_display:
            self.guest_display.follow(source)

    def toggle_guest_display(self) -> None:
        from dealerdesk.ui.shell.guest_display import GuestDisplay

        self.guest_display = self.guest_display or GuestDisplay(self)
        self.guest_display.toggle()
        self.guest_display.follow(self._staged)

    def _open_guest_display(self) -> None:
        if not (self.guest_display and self.guest_display.isVisible()):
            self.toggle_guest_display()

    def _offer_recovery(self) -> None:
        from dealerdesk.ui.shell.recovery import Recovery

        self.desk.closing.emit()
        recovery = Recovery(self, self.desk.real_books.path, self.desk.real_books)
        recovery.accepted.connect(lambda: self.desk.open_event(recovery.books))

    def _show_tab_menu(self) -> None:
        """Reaches every tab, and the main parts of this one, from the numpad."""
        tabs = [Command(_(page.title), (), partial(self.show_page, page.key)) for page in PAGES]
        here = self.page.menu_commands() if self.current not in GAMES else []
        self.menu.ask(
            Menu(
                _("Go to another tab"),
                tabs + [item._replace(label=f"▶ {item.label}") for item in here],
                first=1,
            )
        )
        self.setFocus()

    def _in_menu(self, action: Callable[[], object]) -> None:
        action()
        if not self.menu.question and self.focusWidget() is self:
            self.page.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, number = key_name(event), event.key() - Qt.Key.Key_1
        if event.isAutoRepeat():
            return
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and 0 <= number < len(PAGES):
            self.show_page(PAGES[number].key)
        elif self.menu.question and key:
            self._in_menu(partial(self.menu.press, key))
        elif key == "+":
            self._show_tab_menu()
        elif key == "F11":
            self.toggle_guest_display()

    def arrange(self, area: QRectF) -> None:
        self.put(self.bar, QRectF(0, 0, area.width(), BAR_HEIGHT))
        if self.current in self.pages:
            self.put(self.page, area.adjusted(0, BAR_HEIGHT, 0, 0))
        self.put(self.toast, QRectF(area.center().x() - 450, area.bottom() - 140, 900, 68))
        self.put(self.menu, centred(area.center(), 900, 560))

    def _close_anyway(self) -> None:
        self.desk.set_unsaved(False)
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.desk.unsaved:
            event.ignore()
            choices = [
                Command(_("Go back"), (), lambda: None),
                Command(_("Close"), (), self._close_anyway, look="danger"),
            ]
            self.menu.ask(Menu(_("A round is not saved. Write it down before closing."), choices))
            self.setFocus()
            return
        if self.guest_display:
            self.guest_display.close()
        self.desk.close()
