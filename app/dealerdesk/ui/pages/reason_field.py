"""The reason for a correction, which can be given without a keyboard."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QWidget

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.rounds.round import MAX_REASON
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, text_field
from dealerdesk.ui.forms.labels import label
from dealerdesk.ui.forms.layouts import form

USUAL_REASONS = (
    N_("Typed wrongly"),
    N_("Miscounted"),
    N_("Entered twice"),
    N_("Dealing mistake"),
    N_("Disputed"),
)


class ReasonField(Choice[str]):
    """A field that takes any text, or a usual reason from its list."""

    def __init__(self) -> None:
        super().__init__({"": ""} | {reason: _(reason) for reason in USUAL_REASONS})
        field = text_field(limit=MAX_REASON)
        field.setAccessibleName(_("Reason"))
        self.setLineEdit(field)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCompleter(None)  # type: ignore[arg-type]

    def text(self) -> str:
        typed = self.currentText()
        return next((reason for reason in USUAL_REASONS if _(reason) == typed), typed)


def ask_why(
    parent: QWidget, title: str, answer: str, action: Callable[[str], object], *explanation: str
) -> FormDialog:
    """Ask for a reason, and give it to the action."""
    reason = ReasonField()
    answers = {answer: lambda: action(reason.text())}
    return FormDialog(parent, title, *map(label, explanation), form((_("Reason"), reason)), answers=answers)
