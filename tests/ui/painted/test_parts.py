"""A painted widget's parts follow what its `arrange` asks for."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dealerdesk.ui import theme
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted.canvas import grid
from dealerdesk.ui.painted.pad import Key
from dealerdesk.ui.painted.widget import Painted
from support import felt
from support.user import prepared_application

LEFT_BUTTON = (Qt.MouseButton.LeftButton, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)


def draw_word(canvas, area, word, painted):
    painted.append(word)
    canvas.targets.append((grid(area, 2)[0], word))


class Words(Painted):
    """A row with room for three words. The left half of each can be tapped."""

    def __init__(self):
        super().__init__()
        self.words, self.painted, self.tapped_words = "", [], []
        self.target_tapped.connect(self.tapped_words.append)

    def arrange(self, area):
        for cell, word in zip(grid(area, 3), self.words.split(), strict=False):
            self.put(cell, word, draw_word, word, self.painted)

    def say(self, words):
        """Returns the words that had to be painted."""
        self.words = words
        self.painted.clear()
        self.rearrange()
        QApplication.processEvents()
        return sorted(self.painted)


@pytest.fixture
def row(qtbot):
    prepared_application()
    row = Words()
    qtbot.addWidget(row)
    row.resize(theme.DESIGN_WIDTH, theme.DESIGN_HEIGHT)
    row.show()
    return row


def test_only_a_part_that_has_changed_is_painted_again(row):
    assert [row.say(words) for words in ("a b", "a b", "a c")] == [["a", "b"], [], ["c"]]


def test_a_part_that_is_no_longer_asked_for_is_hidden_and_used_again(row):
    for words in ("a b c", "d", "e f"):
        row.say(words)
        assert [each.accessibleName() for each in felt.parts(row, "word")] == words.split()
    assert len(row.findChildren(Painted)) == 3


def test_a_tap_gives_the_target_under_it_and_never_one_that_is_out_of_date(row):
    row.say("a b")
    second = felt.parts(row, "word")[1]
    for x in (5, second.width() - 5):
        QTest.mouseClick(second, Qt.MouseButton.LeftButton, pos=QPoint(x, 5))
    row.words = "a c"
    row.rearrange()
    second.mousePressEvent(QMouseEvent(QEvent.Type.MouseButtonPress, QPointF(5, 5), QPointF(), *LEFT_BUTTON))
    assert row.tapped_words == ["b"]


def test_a_digit_in_a_prompt_paints_neither_the_table_beneath_it_nor_its_keypad(user, monkeypatch):
    user.press("225 * 1")
    drawn = []
    monkeypatch.setattr(Key, "draw", lambda key, *_rest: drawn.append(key.parent()))
    monkeypatch.setattr(GameTable, "draw", lambda table, *_rest: drawn.append(table))
    user.press("25")
    assert user.sheet.title == "Pay on 125"
    # The large button offers to log 1 2 5 as a round.
    assert set(drawn) == {user.page}
