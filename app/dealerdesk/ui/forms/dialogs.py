"""Dialogs that ask the organiser something. None appears during a normal round."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDialog, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.games.table.events import Sound
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.buttons import push_button
from dealerdesk.ui.forms.fields import is_typing
from dealerdesk.ui.forms.labels import Note, Role, label
from dealerdesk.ui.forms.layouts import STRETCH, Item, column, row, weighted
from dealerdesk.ui.keys import key_name, numpad_key
from dealerdesk.ui.sound.speaker import Speaker

OVER_A_GAME = 1.2
"""How much larger a dialog is outside the organiser's pages, since a game's tab is read from afar."""


def sound_wrong(widget: QWidget) -> None:
    """Play the sound for a slip, through the speaker of the window that the widget belongs to."""
    if parent := widget.parentWidget():
        sound_wrong(parent)
    elif speaker := widget.findChild(Speaker, options=Qt.FindChildOption.FindDirectChildrenOnly):
        speaker.play(Sound.WRONG)


class FormDialog(QDialog):
    """A dialog with a button for each answer, the first as default. It stays open if one fails."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        *content: Item,
        answers: Mapping[str, Callback],
        width: int = 520,
        cancel: bool = True,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("DealerDesk")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        scale = theme.scale_of(parent) if parent else 1
        if parent is None or parent.isWindow():
            # Only a page has a style sheet to inherit.
            scale *= OVER_A_GAME
            self.setStyleSheet(theme.style_sheet(round(scale, 1)))
        self.setMinimumWidth(round(width * scale))
        self.problem = Note(Role.ERROR)
        buttons = [
            push_button(text, partial(self.answer, action), Role.PLAIN if index else Role.PRIMARY)
            for index, (text, action) in enumerate(answers.items())
        ]
        self.buttons = [*buttons, push_button(_("Cancel"), self.reject)] if cancel else buttons
        body = column(*content, self.problem, row(STRETCH, *self.buttons), gap=12, margin=18)
        self.setLayout(weighted(column(label(title, Role.TITLE), body, gap=0, margin=2), 0, 1))
        if parent:
            self._dim(parent.window())
        if buttons:
            buttons[0].setDefault(True)
        self.open()

    def _dim(self, window: QWidget) -> None:
        backdrop = QWidget(window, styleSheet="background: rgba(0, 0, 0, 140)")
        backdrop.setGeometry(window.rect())
        backdrop.show()
        self.finished.connect(backdrop.hide)
        self.destroyed.connect(backdrop.deleteLater)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Let the dialog be dragged by any bare part, since it has no title bar."""
        self.windowHandle().startSystemMove()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = numpad_key(event)
        if key == "/":
            self.focusNextChild()
        elif key == "+":
            self.reject()
        else:
            super().keyPressEvent(event)

    def show_problem(self, text: str) -> None:
        """Show the text in red, and grow to make room for it, which Qt does not do for wrapped text."""
        self.problem.say(text)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def attempt(self, action: Callback) -> bool:
        """Run the action and return whether it succeeded. If it did not, show the cause."""
        try:
            action()
        except EXPECTED as error:
            self.show_problem(failure_text(error))
            return False
        self.problem.say()
        return True

    def answer(self, action: Callback) -> None:
        if self.attempt(action):
            self.accept()


def confirm(parent: QWidget, title: str, explanation: str, answer: str, action: Callback) -> None:
    """Ask before an action. Enter goes back, since it may have been pressed twice."""
    answers = {_("Go back"): lambda: None, answer: action}
    FormDialog(parent, title, label(explanation), answers=answers, cancel=False)


def tell(parent: QWidget, title: str, text: str) -> None:
    FormDialog(parent, title, label(text), answers={_("OK"): lambda: None}, cancel=False)


class SafeQuestion(FormDialog):
    """A question in which Enter changes nothing, since it may be pressed twice.

    Somebody who types on has not seen the question, and their Enter must not send it away.
    """

    def __init__(
        self, parent: QWidget, question: str, answers: Iterable[tuple[str, Callback]], way_out: str = ""
    ) -> None:
        buttons = [push_button(text, partial(self.answer, action)) for text, action in answers]
        leave = push_button(way_out or _("Go back"), lambda: self.reject(), Role.PRIMARY)
        super().__init__(parent, question, column(*buttons, leave), answers={}, cancel=False, width=620)
        leave.setDefault(True)
        leave.setFocus()
        self.is_unseen = False
        leave.installEventFilter(self)
        sound_wrong(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        self.is_unseen |= is_typing(event)
        if self.is_unseen and key_name(event) in ("Enter", "Space"):
            self.show_problem(_("What you type is not being entered. Press Esc or + to go back."))
            sound_wrong(self)
            return True
        return False


def interrupt(parent: QWidget, text: str) -> None:
    """Stop somebody who is typing without looking. No key of an entry closes the message."""
    SafeQuestion(parent, text, []).is_unseen = True
