"""Plays a round on every game's tab of the real window, and reads them back."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from dealerdesk.core.errors import UserError
from dealerdesk.core.i18n import LANGUAGES, _, language
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.desk.job import stop_jobs
from dealerdesk.ui.pages.sectioned_page import SectionedPage
from dealerdesk.ui.shell.launch import make_application, open_window, prepare_folder
from dealerdesk.ui.shell.tabs import Tabs


def _type(widget: QWidget, keys: str) -> None:
    for key in map(ord, keys):
        QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier))
        QApplication.processEvents()


def _fail(what: str) -> UserError:
    return UserError(_("The self-test failed: {what}.").format(what=what))


def _build_every_page(tabs: Tabs) -> None:
    """Open every tab and section, which shows that nothing is missing from a packaged copy."""
    for tab in tabs.every:
        tabs.turn_to(tab)
        QApplication.processEvents()
    for sectioned in (tabs.results, tabs.setup):
        page: SectionedPage = tabs.turn_to(sectioned)
        for section in page.sections.values():
            page.turn_to(section)
            QApplication.processEvents()


def run_self_test(folder: Path, code: str) -> None:
    make_application()
    prepare_folder(folder, code)
    window = open_window(folder)
    window.show()
    for key, game in GAMES.items():
        window.tabs.show_game(key)
        _type(window.focusWidget(), game.sample.keys)
    _build_every_page(window.tabs)
    listed = len(window.tabs.turn_to(window.tabs.history).grid.rows)
    for other in (*LANGUAGES, code):
        window.set_language(other)
        if language() != "en" and _("History") == "History":
            raise _fail(other)
    stop_jobs(window)
    window.close()

    with open_books(folder) as books:
        logged = {version.fact.play.game: version.fact.result for version in oldest_first(books)}
    for key, game in GAMES.items():
        result = logged.get(key)
        if result is None or any(
            result.outcome[name] != value for name, value in game.sample.outcome.items()
        ):
            raise _fail(key)
    if listed != len(GAMES):
        raise _fail(_("History"))
