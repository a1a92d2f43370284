"""The two questions that shape a night."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import N_, _
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import card, column, row, weighted


class ShapeQuestion(NamedTuple):
    """A question with two answers, each a title and a line about it. The texts are untranslated."""

    text: str
    answers: Mapping[bool, tuple[str, str]]

    def titles(self) -> dict[bool, str]:
        return {value: _(title) for value, (title, _about) in self.answers.items()}


WINNERS_ONLY = ShapeQuestion(
    N_("Just the winners, or account for every chip?"),
    {
        True: (
            N_("Just the winners"),
            N_("Enter each guest's total at the end, then show the podium and the raffle."),
        ),
        False: (
            N_("Account for every chip"),
            N_("Floats, closing counts, and a statement of what is missing."),
        ),
    },
)
ONE_LAPTOP = ShapeQuestion(
    N_("One laptop, or several?"),
    {
        True: (N_("One laptop"), N_("This one does everything, and can deal any game.")),
        False: (N_("Several laptops"), N_("This one is the bank, and tables have their own.")),
    },
)


class ShapeCard(QWidget):
    """Shows one question in large type, with neither answer chosen."""

    def __init__(self, question: ShapeQuestion, chose: Callable[[bool], object]) -> None:
        super().__init__()
        self.answers = Toggles(question.titles(), chose, Role.CHOICE)
        self.answers.buttons[0].setChecked(False)
        title = label(_(question.text), Role.VERDICT)
        lines = {value: label(_(about), Role.HINT) for value, (_title, about) in question.answers.items()}
        for each in (title, *lines.values()):
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        halves = (column(button, lines[value]) for value, button in self.answers.by_key.items())
        self.setLayout(column(card(column(title, weighted(row(*halves, gap=24), 1, 1), gap=8))))
