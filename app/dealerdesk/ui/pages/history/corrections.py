"""The three ways to put a logged round right. Each writes a new record."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import HOUSE
from dealerdesk.core.text import joined, plain
from dealerdesk.event.books.books import need_reason
from dealerdesk.event.books.tables import table_names
from dealerdesk.event.books.versions import Version
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.rounds.round import Round, WrongPayment, set_wrong_payments, void_round
from dealerdesk.event.rounds.text import payment_text, summary
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.buttons import Keypad
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, number_field, whole_number
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import form, row
from dealerdesk.ui.pages.guest_field import GuestField, with_hint
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.reason_field import ReasonField, ask_why


def _title(page: Page, action: str, version: Version[Round]) -> str:
    table = table_names(page.books).get(version.place, "")
    return f"{action}: " + joined(table, f"#{version.fact.number} {summary(version.fact)}")


def retype(page: Page, version: Version[Round]) -> None:
    reasons: list[str] = []
    title = _title(page, _("Typed wrongly"), version)
    text = _("The record is wrong and the chips were right. The round opens on its tab for you to change.")
    question = ask_why(page, title, _("Open the round"), lambda why: reasons.append(need_reason(why)), text)
    question.accepted.connect(lambda: page.desk.shell.tabs.correct_round(version, reasons[0]))


def void(page: Page, version: Version[Round]) -> None:
    title = _title(page, _("Void the round"), version)
    text = _("A void round stays in the log and counts for nothing. All its stakes go back.")
    ask_why(page, title, _("Void the round"), partial(void_round, page.books, version), text)


def mispaid(page: Page, version: Version[Round]) -> None:
    paid = number_field()
    due = number_field()
    guest = GuestField()
    reason = ReasonField()
    ending = Choice({False: _("Written off"), True: _("Settled with the guest")})
    whose = Choice({True: _("Another guest's: the tray is untouched"), False: _("The tray's")})
    has_pot = GAMES[version.fact.play.game].guests_play_each_other
    earlier = version.fact.wrong_payments
    transfers = version.fact.result.transfers if version.fact.result else ()
    payments = [move for move in transfers if move.source == HOUSE]
    if len(payments) == 1:
        due.setText(str(payments[0].amount))
        guest.setText(payments[0].target.partition(":")[2])

    def save(kept: tuple[WrongPayment, ...]) -> None:
        payment = WrongPayment(
            paid=whole_number(paid),
            due=whole_number(due),
            guest=Directory.of(page.books).find(guest.text()) or plain(guest.text()),
            settled=ending.value,
            between_guests=has_pot and whose.value,
        )
        set_wrong_payments(page.books, version, (*kept, payment), reason.text())

    answers: dict[str, Callback] = {_("Save"): lambda: save(earlier)}
    if earlier:
        answers[_("Replace the last one")] = lambda: save(earlier[:-1])
        answers[_("Remove the last one")] = lambda: set_wrong_payments(
            page.books, version, earlier[:-1], reason.text()
        )
    fields = form(
        (_("Paid"), paid),
        (_("Due"), due),
        (_("Guest"), with_hint(page.books, guest)),
        *([(_("Whose chips"), whose)] if has_pot else []),
        (_("The difference"), ending),
        (_("Reason"), reason),
    )
    title = _title(page, _("Paid wrongly"), version)
    text = _(
        "The chips that moved were wrong. Enter what the guest was handed and what they should have been."
    )
    so_far = (label(payment_text(payment), Role.WARNING) for payment in earlier)
    FormDialog(page, title, label(text), *so_far, row(fields, Keypad(), gap=16), answers=answers, width=640)
