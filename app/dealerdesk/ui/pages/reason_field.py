"""The reason for a correction, which can be given without a keyboard."""

from PySide6.QtWidgets import QComboBox

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.rounds.round import MAX_REASON
from dealerdesk.ui.forms.fields import Choice, text_field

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
