"""Asks for the organiser's PIN before something that a stray tap must not do."""

import time
from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from dealerdesk.core.i18n import _
from dealerdesk.event.books.details import check_pin, event_details
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import text_field
from dealerdesk.ui.forms.keypad import Keypad
from dealerdesk.ui.pages.page import Page

UNLOCKED_SECONDS = 300


def pin_field() -> QLineEdit:
    field = text_field()
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


def unlock(desk: Desk) -> None:
    desk.memory.unlocked_until = time.monotonic() + UNLOCKED_SECONDS


def with_pin(page: Page, action: Callable[[], object]) -> None:
    """Ask for the PIN and then run the action. A PIN used in the last five minutes is not asked again."""
    desk = page.desk
    details = event_details(desk.books)

    def run() -> None:
        unlock(desk)
        page.attempt(action)

    if not details.pin:
        page.attempt(action)
    elif time.monotonic() < desk.memory.unlocked_until:
        run()
    else:
        field = pin_field()
        question = FormDialog(
            page,
            _("Organiser's PIN"),
            field,
            Keypad(),
            width=320,
            answers={_("OK"): lambda: check_pin(details, field.text())},
        )
        question.accepted.connect(run)
