"""Starts the window, once for each data folder, and turns any failure into a sentence."""

import gc
import os
import sys
from pathlib import Path

# PySide reads the source of each module that is imported after it. This brings in SQLAlchemy and the games.
from dealerdesk.event.laptops.data_folder import current_event_file, doubt_about_event, open_books

# isort: split
from PySide6.QtCore import QLockFile, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from dealerdesk.core.errors import UserError
from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.failures import EXPECTED, report_failure, start_log
from dealerdesk.event.laptops.data_folder import Settings
from dealerdesk.ui import theme
from dealerdesk.ui.desk.job import stop_jobs
from dealerdesk.ui.shell.language import apply_language, system_language, translate_file_dialog
from dealerdesk.ui.shell.preload import FIRST_DELAY_MS, Preloader
from dealerdesk.ui.shell.win32 import prepare_windows
from dealerdesk.ui.shell.window import Window
from dealerdesk_db.errors import Damaged
from dealerdesk_resources import FOLDER, bundled_fonts


def make_application() -> QApplication:
    prepare_windows()
    # A busy worker thread then lets the window handle a key within a millisecond.
    sys.setswitchinterval(0.001)
    # Qt draws larger letters afresh each time, and on a 4K screen most of ours are larger than its 64.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "200")
    # The window has its own theme. Asking the desktop for one also aborts Qt under Wine 8.
    QApplication.setDesktopSettingsAware(False)
    application = theme.application() if QApplication.instance() else QApplication(["DealerDesk"])
    application.setStyle("Fusion")
    application.setPalette(theme.palette())
    application.setWindowIcon(QIcon(str(FOLDER / "icons" / "dealerdesk.svg")))
    application.focusWindowChanged.connect(translate_file_dialog)
    for font in bundled_fonts():
        QFontDatabase.addApplicationFont(str(font))
    return application


def lock_folder(folder: Path) -> QLockFile:
    """Claim the data folder for this program, or refuse if another window has it."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(folder / "window.lock"))
    # A lock is stale when its process has gone, never by age.
    lock.setStaleLockTime(0)
    # After a power cut our own process id may be the one in the file. A live lock cannot be removed.
    locked = lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
    if not locked and lock.error() == QLockFile.LockError.LockFailedError:
        raise UserError(_("DealerDesk is already open on this data. Switch to that window."))
    return lock


def prepare_folder(folder: Path, language: str | None) -> None:
    """Start the folder's log, and switch to its saved language unless another is asked for."""
    start_log(folder)
    apply_language(language or Settings.load(folder).language or system_language())


def open_window(folder: Path) -> Window:
    """Make the window for a data folder, without showing it."""
    books = open_books(folder)
    try:
        doubt = doubt_about_event(folder, books)
        window = Window(folder, books)
    except BaseException:
        books.close()
        raise
    preferences = window.desk.preferences
    if preferences.settings.event_file != books.path.name:
        preferences.settings.event_file = books.path.name
        preferences.save()
    if doubt:
        window.desk.status.warn(doubt)
    return window


def _open_or_recover(folder: Path) -> Window:
    try:
        return open_window(folder)
    except Damaged:
        from dealerdesk.ui.shell.recovery import Recovery

        recovery = Recovery(None, current_event_file(folder))
        if not recovery.exec():
            raise
    recovery.books.close()
    return open_window(folder)


def _start_players(window: Window) -> None:
    from dealerdesk.ui.shell.sound import Players

    players = Players(window, window.desk)
    players.start()
    theme.application().aboutToQuit.connect(players.stop)


def _leave(window: Window, lock: QLockFile) -> None:
    """Take the closing snapshot. This runs also when Windows shuts down and `exec` never returns."""
    from dealerdesk.event.laptops.backups import back_up

    desk = window.desk
    if window.isVisible():
        desk.event.close()
    stop_jobs(window)
    with logging_failure("The closing snapshot", *EXPECTED), desk.event.real_books as books:
        back_up(books, desk.preferences.settings.backup_folder)
    lock.unlock()


def _refuse(text: str) -> None:
    """Say why the window cannot open, on the terminal and in a box that closes after a minute."""
    print(text, file=sys.stderr, flush=True)
    box = QMessageBox(QMessageBox.Icon.NoIcon, "DealerDesk", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setStyleSheet(theme.style_sheet(1))
    QTimer.singleShot(60_000, box, box.accept)
    box.exec()


def run_window(folder: Path, language: str | None) -> int:
    application = make_application()
    prepare_folder(folder, language)
    try:
        lock = lock_folder(folder)
        window = _open_or_recover(folder)
    except Exception as error:
        _refuse(report_failure(error, folder))
        return 1
    sys.excepthook = lambda _kind, error, _trace: window.desk.status.warn(report_failure(error, folder))
    window.setGeometry(window.screen().availableGeometry())
    window.showMaximized()
    Preloader(window)
    QTimer.singleShot(FIRST_DELAY_MS, window, lambda: _start_players(window))
    gc.freeze()
    gc.enable()
    application.aboutToQuit.connect(lambda: _leave(window, lock))
    status = application.exec()
    if not stop_jobs(window, patience_ms=0):
        # A thread that is stuck on the network could wake while Qt is being taken down.
        os._exit(status)
    return status
