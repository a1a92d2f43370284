"""Handing a laptop back, and erasing a stick or folder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QLayout

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import first_few
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.roles import need_bank
from dealerdesk.event.laptops.data_folder import new_event_file
from dealerdesk.event.laptops.erasing import (
    Holdings,
    StoredEvent,
    erase_events,
    erase_holdings,
    holdings,
    save_own_copy,
    stored_events,
)
from dealerdesk.event.laptops.exchange import SUFFIX, export_books
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk import drives
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import stop_jobs
from dealerdesk.ui.forms.dialogs import FormDialog, SafeQuestion, tell
from dealerdesk.ui.forms.files import file_to_save, folder_to_use
from dealerdesk.ui.forms.labels import Role, label, set_role
from dealerdesk.ui.forms.layouts import STRETCH, column, scrolling
from dealerdesk.ui.pages.page import Page

FILES_NAMED = 6
EVENT_HEIGHT = 80
SAVED_FILES_STAY = N_(
    "PDFs, workbooks and exports that you saved are not erased, nor is the guest list that you imported. "
    "They have guests' names, so delete them yourself."
)


def _copy_name(desk: Desk) -> str:
    details = event_details(desk.event.real_books)
    return f"{event_title(details)} {details.date}".strip() + SUFFIX


def _make_safe(dialog: FormDialog) -> None:
    """Make Cancel the default, since Enter gets pressed twice."""
    *answers, cancel = dialog.buttons
    set_role(answers[0], Role.DANGER)
    cancel.setDefault(True)
    cancel.setFocus()


def hand_back(page: Page, copies: Sequence[Path] = ()) -> None:
    """Check every event on this laptop against the copies in reach, and offer to erase them."""
    desk = page.desk
    desk.check_not_practising()
    if desk.status.unsaved:
        raise InputError(_("A round is not saved. Write it down before closing."))
    check = partial(stored_events, desk.folder, drives.drives(), copies)
    page.run_with_progress(_("Hand this laptop back"), check, partial(_offer_events, page))


def _save_and_check_again(page: Page) -> None:
    title = _("Save a copy to a file")
    if path := file_to_save(page, title, _copy_name(page.desk)):
        save = partial(export_books, page.desk.event.real_books, path)
        page.run_with_progress(title, save, lambda _count: hand_back(page, [path]))


def _event_lines(event: StoredEvent, tick: QCheckBox) -> QLayout:
    tick.setChecked(event.is_safe)
    state = label(event.text, Role.GOOD if event.is_safe else Role.WARNING)
    return column(tick, state, *(label(text, Role.WARNING) for text in event.warnings), gap=2)


def _offer_events(page: Page, events: list[StoredEvent]) -> None:
    title = _("Hand this laptop back")
    if not events:
        tell(page, title, _("There is no event on this laptop."))
        return
    ticks = {each: QCheckBox(each.title.replace("&", "&&")) for each in events}
    listed = scrolling(*(_event_lines(each, tick) for each, tick in ticks.items()), STRETCH)
    listed.setMinimumHeight(round(EVENT_HEIGHT * min(len(events) + 0.5, 4) * theme.scale_of(page)))

    def erase() -> None:
        chosen = [each for each, tick in ticks.items() if tick.isChecked()]
        if not chosen:
            raise InputError(_("Tick the events to erase."))
        go = partial(QTimer.singleShot, 0, partial(_erase, page, chosen, len(events) - len(chosen)))
        if only := [each.title for each in chosen if not each.is_safe]:
            text = _("This may be the only copy of {events}. Once erased, it cannot be brought back.")
            SafeQuestion(page, text.format(events=", ".join(only)), [(_("Erase it for good"), go)])
        else:
            go()

    answers: dict[str, Callback] = {_("Erase the ticked events"): erase}
    hint = _(
        "Each ticked event goes from this laptop, with its guests' names, snapshots, drafts and the log."
    )
    if not all(each.is_safe for each in events):
        hint += " " + _("If its stick is not in, put it in and check again.")
        answers[_("Check again")] = partial(hand_back, page)
    if any(each.is_current and each.event and not each.is_safe for each in events):
        answers[_("Save a copy to a file")] = partial(_save_and_check_again, page)
    staying = label(_(SAVED_FILES_STAY), Role.WARNING)
    _make_safe(FormDialog(page, title, label(hint), listed, staying, answers=answers, width=820))


def _erase(page: Page, events: list[StoredEvent], kept: int) -> None:
    desk = page.desk
    # Opening other books throws this page away.
    window = page.window()

    def erase() -> None:
        # A snapshot that is being taken would be left behind.
        stop_jobs(window)
        if any(each.is_current for each in events):
            desk.open_event(Books(new_event_file(desk.folder)))
        try:
            erase_events(desk.folder, events, desk.preferences.settings)
        finally:
            desk.preferences.save_all()
        desk.status.update(news=[], backup_problem="")
        done = _("Events erased from this laptop: {count}.").format(count=len(events))
        if kept:
            done += " " + _("Events still on it: {count}.").format(count=kept)
        tell(window, _("Hand this laptop back"), f"{done}\n\n⚠ {_(SAVED_FILES_STAY)}")

    page.attempt(erase)


def erase_place(page: Page) -> None:
    """Ask which stick or folder, show what would go, save the bank's own copy, and then erase."""
    page.desk.check_not_practising()
    books = page.desk.event.real_books
    need_bank(books)
    title = _("Erase a stick or folder")
    in_use = next((Path(each).parent for each in page.desk.status.folder.folders), None)
    if place := folder_to_use(page, title, in_use or drives.latest()):
        page.run_with_progress(title, lambda _progress: holdings(books, place), partial(_offer_place, page))


def _offer_place(page: Page, held: Holdings) -> None:
    desk = page.desk
    title = _("Erase a stick or folder")

    def save_and_erase() -> None:
        if copy := file_to_save(page, _("Save a copy to a file"), _copy_name(desk)):
            save = partial(save_own_copy, desk.event.real_books, held, copy)
            page.run_with_progress(title, save, lambda _nothing: erase(copy))

    def erase(copy: Path) -> None:
        # An exchange that is under way would write the event there again.
        stop_jobs(page.window())
        try:
            erase_holdings(held, desk.preferences.settings)
        finally:
            desk.preferences.forget_stick(desk.event.real_books.event)
            desk.preferences.save_all()
        tell(page, title, f"{held.text} " + _("Your own copy is {file}").format(file=copy))

    paths = [str(path) for path in (*held.folders, *held.files)]
    named = "\n".join(first_few(paths, FILES_NAMED))
    hint = _(
        "Hand the tables' laptops back first: they check themselves against it, and would fill it again."
    )
    content = (label(_("You save your own copy of the event, and then these are erased:")), label(named))
    answers = {_("Save a copy and erase"): save_and_erase}
    _make_safe(FormDialog(page, title, *content, label(hint, Role.WARNING), answers=answers, width=820))
