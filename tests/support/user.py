"""Drives the real window with key and mouse events, and reads what it shows."""

from functools import cache

import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.ui.desk.job import Job, stop_jobs
from dealerdesk.ui.games.countdown import Countdown
from dealerdesk.ui.shell.launch import make_application, open_window, prepare_folder
from dealerdesk.ui.theme import scale_of
from support.rounds import rules_of

NAMED_KEYS = {
    "Enter": Qt.Key.Key_Return,
    "Back": Qt.Key.Key_Backspace,
    "Esc": Qt.Key.Key_Escape,
    **{name: getattr(Qt.Key, f"Key_{name}") for name in ("Space", "Tab", "Left", "Right", "Up", "Down")},
    **{f"F{number}": getattr(Qt.Key, f"Key_F{number}") for number in range(1, 13)},
}


PAUSE = 35
"""Seconds, longer than any game waits."""

prepared_application = cache(make_application)


class HeldFrames(QObject):
    """Puts off a window's painting. Its other events and its timers go on, and `grab` still draws it."""

    def __init__(self, window):
        super().__init__(window)
        self._is_due = False

    def hold(self):
        self.parent().installEventFilter(self)

    def eventFilter(self, _window, event):
        is_frame = event.type() == QEvent.Type.UpdateRequest
        self._is_due |= is_frame
        return is_frame

    def release(self):
        self.parent().removeEventFilter(self)
        if self._is_due:
            self._is_due = False
            QApplication.postEvent(self.parent(), QEvent(QEvent.Type.UpdateRequest))


class User:
    """The window is painted after each action. With `every_frame`, also at launch and after every key."""

    def __init__(self, qtbot, folder, language, rules, *, every_frame=True):
        self.qtbot, self.folder = qtbot, folder
        self._every_frame = every_frame
        if rules:
            with open_books(folder) as books:
                set_rules(books, rules_of(rules))
        prepared_application()
        prepare_folder(folder, language)
        self.window = open_window(folder)
        self.desk = self.window.desk
        self.sounds, self.phrases = [], []
        self.window.speaker.played.connect(self.sounds.append)
        self.window.speaker.said.connect(self.phrases.append)
        self._now = 0.0
        self.desk.clock = lambda: self._now
        self._frames = HeldFrames(self.window)
        # Qt paints a window as it appears without asking for a frame, so that one cannot be held.
        self.window.setUpdatesEnabled(every_frame)
        self.window.show()
        self.window.activateWindow()
        self._handle_events_unseen()
        self.window.setUpdatesEnabled(True)

    def quit(self):
        if shiboken6.isValid(self.window):
            self.wait_for_work()
            self.window.close()
            self.crash()

    def crash(self):
        """Ends the window without letting it save anything more."""
        # A tab may give a notice as it goes, which the guests' screen listens for.
        for window in (self.window, self.window.stage):
            if shiboken6.isValid(window):
                shiboken6.delete(window)
        stop_jobs(self.desk.event)
        self.desk.books.close()

    def crash_with_the_draft_behind(self, keys):
        """The keys are pressed, and the draft on disk stays as it was before them."""
        (draft,) = self.folder.glob("*.draft")
        stale = draft.read_bytes()
        self.press(keys)
        self.crash()
        draft.write_bytes(stale)

    def settle(self):
        if shiboken6.isValid(self._frames):
            self._frames.release()
        self._handle_events()

    def _handle_events_unseen(self):
        if not self._every_frame and shiboken6.isValid(self._frames):
            self._frames.hold()
        self._handle_events()

    def _handle_events(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_for_work(self):
        self.qtbot.waitUntil(lambda: self.settle() or not self.window.findChildren(Job), timeout=60_000)

    def let_the_guests_screen_follow(self):
        self.settle()
        if (timer := self.window.stage._timer).isActive():
            timer.stop()
            timer.timeout.emit()
            self.settle()

    def wait(self, seconds):
        """Time passes for the tabs only when this says so."""
        self.let_the_guests_screen_follow()
        pauses = self.window.findChildren(Countdown) + self.window.stage.findChildren(Countdown)
        for _second in range(seconds):
            self._now += 1
            for pause in pauses:
                pause.check()
        self.settle()

    def sync(self):
        """What the window does by itself every two seconds."""
        for _pass in range(2):
            self.wait_for_work()
            self.window.folder_link.look()
            self.wait_for_work()

    @property
    def top(self):
        """The open dialog, or else the window."""
        return QApplication.activeModalWidget() or self.window

    @property
    def page(self):
        """The tab on show, or its section."""
        return getattr(self.window.tabs.page, "content", self.window.tabs.page)

    def go(self, tab, section=None):
        button = self.window.bar.buttons[tab]
        if button.isVisible():
            self.tap(button)
        else:
            self.window.activateWindow()
            self.settle()
            QTest.keySequence(self.window, button.toolTip())
        if section:
            page = self.window.tabs.page
            page.turn_to(page.sections[section])
        self.wait_for_work()
        return self.page

    def press(self, keys, *, numpad=False):
        """Words are named keys such as Enter or F2, or … for a pause; anything else is typed a character at a
        time.
        """
        modifier = Qt.KeyboardModifier.KeypadModifier if numpad else Qt.KeyboardModifier.NoModifier
        for word in keys.split():
            if word == "…":
                self.wait(PAUSE)
                continue
            for key in [NAMED_KEYS[word]] if word in NAMED_KEYS else word:
                key = Qt.Key.Key_Enter if numpad and key == Qt.Key.Key_Return else key
                QTest.keyClick(self.top.focusWidget() or self.top, key, modifier)
                self._handle_events_unseen()
        self.settle()

    def tap(self, widget, point=None):
        assert widget.isVisible()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())
        self.settle()

    def find(self, kind, name):
        """The visible widget with this text or accessible name. One on an open overlay comes first."""
        overlay = getattr(self.page, "overlay", None)
        within = overlay if overlay and overlay.isVisible() else self.top
        widgets = [widget for widget in within.findChildren(kind) if widget.isVisible()]
        found = [
            w for w in widgets if w.accessibleName() == name or (kind is QAbstractButton and w.text() == name)
        ]
        assert found, f"no {name!r} among {[w.accessibleName() or w.text() for w in widgets]}"
        return found[-1]

    def click(self, *names):
        for name in names:
            self.tap(self.find(QAbstractButton, name))

    def click_and_wait(self, *names):
        self.click(*names)
        self.wait_for_work()

    def tap_row(self, grid, text):
        """Taps the row whose first cell holds the text."""
        cells = (grid.model().index(row, 0) for row in range(grid.model().rowCount()))
        cell = next(cell for cell in cells if text in cell.data())
        grid.scrollTo(cell)
        self.tap(grid.viewport(), grid.visualRect(cell).center())

    def tap_line(self, title):
        """Taps the line of the pay panel that has this title."""
        panel = self.page.pay
        panel.grab()
        wanted = next(line.target for line in self.sheet.lines if line.title == title)
        rect = next(rect for rect, target in panel.targets if target == wanted)
        self.tap(panel, (rect.center() * scale_of(panel)).toPoint())

    def fill(self, field, text):
        """Replaces the text of a field, given as a widget or by its label."""
        field = self.find(QLineEdit, field) if isinstance(field, str) else field
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        if text.isascii():
            QTest.keyClicks(field, text)
        else:
            field.insert(text)
        self.settle()

    def choose(self, choice, key):
        choice.choose(key)
        choice.activated.emit(choice.currentIndex())
        self.settle()

    @property
    def now(self):
        """The table of the game's tab that is on show."""
        return self.page.now

    @property
    def opened(self):
        return self.now.state.opened

    @property
    def banner(self):
        return self.page.banner.model

    @property
    def sheet(self):
        return self.page.pay.model.sheet

    @property
    def notice(self):
        return self.window.toast.model[0] if self.window.toast.isVisible() else ""

    @property
    def labels(self):
        return "\n".join(widget.text() for widget in self.top.findChildren(QLabel) if widget.isVisible())

    def logged(self):
        """The rounds on disk, read through a connection of their own."""
        with open_books(self.folder) as books:
            return [version.fact for version in oldest_first(books)]
