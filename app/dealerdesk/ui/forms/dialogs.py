"""Questions for the organiser. A normal round never sees one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.ui.forms.widgets import STRETCH, Item, column, label, push_button, row
from dealerdesk.ui.keys import numpad_key
from dealerdesk.ui.theme import scale_of

Action = Callable[[], object]


class Question(QDialog):
    """Stays open, with the cause shown, until an answer succeeds. The first answer is the default."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        *content: Item,
        answers: dict[str, Action],
        width: int = 520,
        cancel: bool = True,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("DealerDesk")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(round(width * (scale_of(parent) if parent else 1)))
        self.problem = label(role="error")
        self.problem.hide()
        buttons = [
            push_button(text, partial(self._answer, action), "" if index else "primary")
            for index, (text, action) in enumerate(answers.items())
        ]
        leave = [push_button(_("Cancel"), self.reject)] if cancel else []
        self.setLayout(
            column(
                label(title, "heading"),
                *content,
                self.problem,
                row(STRETCH, *buttons, *leave),
                gap=12,
                margin=18,
            )
        )
        if buttons:
            buttons[0].setDefault(True)
        self.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = numpad_key(event)
        if key == "/":
            self.focusNextChild()
        elif key == "+":
            self.reject()
        else:
            super().keyPressEvent(event)

    def _answer(self, action: Action) -> None:
        try:
            action()
        except EXPECTED as error:
            self.problem.setText(failure_text(error))
            self.problem.show()
        else:
            self.accept()


def confirm(parent: QWidget, title: str, explanation: str, answer: str, action: Action) -> None:
    Question(parent, title, label(explanation), answers={answer: action})


def tell(parent: QWidget, title: str, text: str) -> None:
    Question(parent, title, label(text), answers={_("OK"): lambda: None}, cancel=False)


_last_folder: list[str] = []


def _start_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(_last_folder[-1] if _last_folder else documents)
    return folder if folder.is_dir() else Path.home()


def _chosen(names: list[str]) -> list[Path]:
    paths = [Path(name) for name in names if name]
    _last_folder[:] = [str(path.parent) for path in paths[:1]] or _last_folder
    return paths


def file_to_save(parent: QWidget, title: str, name: str) -> Path | None:
    """`name` is a suggestion. Its suffix is added if the user leaves it off."""
    safe = Path("".join("_" if letter in '<>:"/\\|?*' or letter < " " else letter for letter in name))
    chosen = _chosen(
        [QFileDialog.getSaveFileName(parent, title, str(_start_folder() / safe), f"*{safe.suffix}")[0]]
    )
    if chosen and chosen[0].suffix.lower() != safe.suffix:
        return chosen[0].with_name(chosen[0].name + safe.suffix)
    return chosen[0] if chosen else None


def file_to_open(parent: QWidget, title: str, patterns: str) -> Path | None:
    return next(
        iter(_chosen([QFileDialog.getOpenFileName(parent, title, str(_start_folder()), patterns)[0]])), None
    )


def files_to_open(parent: QWidget, title: str, patterns: str) -> list[Path]:
    return _chosen(QFileDialog.getOpenFileNames(parent, title, str(_start_folder()), patterns)[0])


def folder_to_use(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(_start_folder()))
    return Path(name) if name else None
