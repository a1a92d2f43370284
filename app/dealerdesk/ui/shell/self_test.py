"""Plays a round on every game's tab of the real window, and reads them back."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from dealerdesk.core.errors import UserError
from dealerdesk.core.i18n import LANGUAGES, _, language
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.ui.pages.entries import PAGES
from dealerdesk.ui.shell.launch import make_application, open_window

# The keys of a round, and what the default rules make of it.
ROUNDS: dict[str, tuple[str, dict[str, object]]] = {
    "sicbo": ("225", {"total": 9}),
    "holdem": ("AC9H7D4C2H" + "ASQD" + "AHKD", {"winners": [1]}),
    "baccarat": ("2232K", {"winner": "player", "player_total": 5, "banker_total": 4}),
    "darts": ("T20O5", {"total": 65}),
}


def _type(widget: QWidget, keys: str) -> None:
    for key in (*map(ord, keys), Qt.Key.Key_Return):
        QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier))
        QApplication.processEvents()


def _fail(what: str) -> UserError:
    return UserError(_("The self-test failed: {what}.").format(what=what))


def run_self_test(folder: Path, code: str) -> None:
    make_application()
    window = open_window(folder, code)
    window.show()
    for game, (keys, _outcome) in ROUNDS.items():
        window.show_page(game)
        _type(window.focusWidget(), keys)
    # Building every page shows that nothing is missing from a packaged copy.
    for entry in PAGES:
        window.show_page(entry.key)
        for section in getattr(window.page, "SECTIONS", ()):
            window.page.show_section(section.key)
        QApplication.processEvents()
    window.show_page("history")
    listed = len(window.page.grid.rows)
    for other in (*LANGUAGES, code):
        window.desk.set_language(other)
        if language() != "en" and _("History") == "History":
            raise _fail(other)
    window.close()

    with open_books(folder) as books:
        logged = {version.fact.play.game: version.fact.result for version in oldest_first(books)}
    for game, (_keys, outcome) in ROUNDS.items():
        result = logged.get(game)
        if result is None or any(result.outcome[key] != value for key, value in outcome.items()):
            raise _fail(game)
    if listed != len(ROUNDS):
        raise _fail(_("History"))
