"""What holds for every screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodQueryEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QTreeView,
    QWidget,
)

from dealerdesk.core.i18n import LANGUAGES, closest_language
from dealerdesk.games.registry import GAMES


def takes_an_input_method(widget):
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(widget, query)
    return bool(query.value(Qt.InputMethodQuery.ImEnabled))


@pytest.mark.parametrize("game", GAMES)
def test_no_input_method_can_swallow_a_key_even_after_a_tap_or_in_a_prompt(user, game):
    user.go("history")
    user.go(game)
    for action in (
        lambda: None,
        lambda: user.click("More"),
        lambda: user.press("Esc F4 G"),
        lambda: user.press("Tab"),
    ):
        action()
        assert user.window.focusWidget() is user.page
        assert not takes_an_input_method(user.page)


@pytest.mark.parametrize("game", GAMES)
def test_painted_controls_have_accessible_names(user, game):
    user.go(game)
    buttons = [button for button in user.window.findChildren(QAbstractButton) if button.isVisible()]
    assert len(buttons) > 20
    assert all(button.accessibleName() for button in buttons)


@pytest.mark.parametrize(
    ("locale", "code"), [("zh-Hans-CN", "zh_CN"), ("ko_KR", "ko"), ("de-DE", "en"), ("C", "en")]
)
def test_the_first_launch_speaks_the_system_language(launch, monkeypatch, locale, code):
    monkeypatch.setattr("dealerdesk.ui.shell.launch.system_language", lambda: locale)
    titles = {"en": "Sic Bo", "zh_CN": "博大小", "ko": "식보"}
    assert closest_language(locale) == code
    assert launch(language=None).window.bar.buttons["sicbo"].accessibleName() == titles[code]


def squeezed(window):
    """Standard buttons and one-line labels that have less room than their text needs."""
    widgets = [
        w for w in window.findChildren(QWidget) if w.isVisible() and isinstance(w, QPushButton | QLabel)
    ]
    one_line = (w for w in widgets if w.text() and not (isinstance(w, QLabel) and w.wordWrap()))
    fields = (
        w for w in window.findChildren(QWidget) if w.isVisible() and isinstance(w, QLineEdit | QComboBox)
    )
    return [w.accessibleName() for w in fields if w.height() < w.sizeHint().height() - 4] + [
        w.text()
        for w in one_line
        if w.width() < w.sizeHint().width() - 2 or w.height() < w.sizeHint().height() - 4
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_fits_in_every_language(cut_texts, launch, language):
    """A game is painted in design units, of which a window at 100% has the fewest."""
    user = launch(language=language)
    for game in GAMES:
        user.go(game)
        for step in (GAMES[game].sample.keys, "Enter", "F4", "+", "Esc F1", "Esc F2", "Esc F12", "Esc"):
            user.press(step)
            user.window.grab()
    assert cut_texts() == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_in_every_language_at_100_125_and_150_percent(
    cut_texts, launch, language, monkeypatch
):
    monkeypatch.setattr("dealerdesk.planning.floats.float_needed", lambda *_arguments, **_named: 12_500)
    user = launch(language=language)
    for size in ((1366, 768), (1093, 560), (911, 464)):
        user.window.resize(*size)
        for page in user.window.tabs.office:
            user.go(page.key)
            for section in getattr(user.window.tabs.page, "sections", [None]):
                user.go(page.key, section)
                user.window.grab()
                # A new size takes a few turns of the event loop to reach nested layouts.
                for _turn in range(8):
                    user.settle()
                assert squeezed(user.window) == [], (size, page.key, section)
    assert cut_texts() == []


@pytest.mark.parametrize("language", ["zh_CN", "ko"])
def test_qts_own_file_dialog_is_wholly_translated(launch, language):
    user = launch(language=language)
    dialog = QFileDialog(
        user.window, directory=str(user.folder), options=QFileDialog.Option.DontUseNativeDialog
    )
    dialog.open()
    user.settle()
    texts = [label.text() for label in dialog.findChildren(QLabel) if label.text()]
    texts += [button.text() for button in dialog.findChildren(QPushButton)]
    files = dialog.findChild(QTreeView)
    shown = [column for column in range(4) if not files.isColumnHidden(column)]
    texts += [files.model().headerData(column, Qt.Orientation.Horizontal) for column in shown]
    dialog.reject()
    # Qt fills the third column, the type, with English.
    assert (len(texts), [text for text in texts if text.isascii()], shown) == (8, [], [0, 1, 3])


def test_the_numpad_alone_reaches_every_tab_and_comes_back(user):
    user.press("+ 00 05", numpad=True)
    assert user.window.tabs.current.key == "history"
    user.press("+ 06", numpad=True)
    assert user.window.tabs.current.key == "chips"
    user.press("+ 03 4523 Enter", numpad=True)
    assert user.logged()[0].play.game == "baccarat"
