"""Records in and out as single files, for a laptop that never saw the event folder."""

from datetime import datetime
from functools import partial
from pathlib import Path

from dealerdesk.core.i18n import _
from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.roles import LaptopRole, is_confined, laptop_role
from dealerdesk.event.books.tables import own_place_name
from dealerdesk.event.laptops.backups import is_snapshot
from dealerdesk.event.laptops.check_in import check_in
from dealerdesk.event.laptops.exchange import SUFFIX, MergeOutcome, export_books, is_set_up, merge_files
from dealerdesk.event.laptops.strays import Start, StraySource, possible_starts
from dealerdesk.ui.forms.dialogs import FormDialog, tell
from dealerdesk.ui.forms.files import file_to_save, files_to_open
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.setup.which_table import ask_about_stray, ask_for_table
from dealerdesk.ui.painted.widget import after_event


def export_file(page: Page) -> None:
    """Export the books, under a name that differs on each laptop, so that one stick can go round."""
    books = page.desk.event.real_books
    if laptop_role(books) == LaptopRole.BANK and not is_set_up(books):
        save_details(books)
    title = _("Export to a file")
    name = f"{own_place_name(books)} {datetime.now():%H%M} {books.table[-4:]}"
    if path := file_to_save(page, title, name + SUFFIX):
        text = _("{count} records written. It is safe to remove the stick.")
        work = partial(export_books, books, path)
        page.run_with_progress(title, work, lambda count: tell(page, path.name, text.format(count=count)))


def pick_files(page: Page) -> None:
    if paths := files_to_open(page, _("Open files"), f"*{SUFFIX}"):
        open_files(page, paths)


def open_files(page: Page, paths: list[Path]) -> None:
    books = page.desk.event.real_books
    done = partial(_merged, page, books.event)
    page.run_with_progress(
        _("Open files"), lambda progress: merge_files(books, paths, progress=progress), done
    )


def _merged(page: Page, event_before: str, outcomes: list[MergeOutcome]) -> None:
    books = page.desk.event.real_books
    taken = [outcome for outcome in outcomes if outcome.added is not None]
    for outcome in taken:
        page.desk.status.add_news(f"{outcome.path.stem}: {outcome.text}")
    refused = [f"{o.path.name}: {o.problem}" for o in outcomes if o.added is None and not o.other_event]
    if refused:
        page.desk.status.warn(" ".join(refused[:3]))
    table = taken[0].header.table if len(outcomes) == len(taken) == 1 and taken[0].header else ""
    takes_over = bool(table) and table != books.table and is_snapshot(taken[0].path)
    if strangers := [outcome for outcome in outcomes if outcome.other_event]:
        _ask_about(page, strangers)
    elif takes_over or books.event != event_before:
        ask_for_table(page, table)
    else:
        check_in(books)


def _ask_about(page: Page, strangers: list[MergeOutcome]) -> None:
    """Ask what to do with each file of another event: bring its laptop in, or join that event."""
    if not strangers or (header := strangers[0].header) is None:
        return
    first, *others = strangers
    desk = page.desk
    source = StraySource.of_file(first.path, header)
    about = f"{first.path.name}: {first.problem}"
    paths = [each.path for each in strangers if each.header and each.header.event == header.event]
    join = partial(desk.shell.joining.join_from_files, header.event, paths, header.table)
    joining = {_("Join that event"): partial(after_event, page, partial(page.attempt, join))}
    books = desk.event.real_books
    is_lost = not is_set_up(books) or (desk.status.stale_event and laptop_role(books) != LaptopRole.BANK)
    is_bank = not is_confined(books)

    def ask(starts: list[Start]) -> None:
        if header.set_up and (
            is_lost or not is_bank or not starts or not header.table or is_snapshot(first.path)
        ):
            hint = label(_("The event that is open stays on this laptop, as it is."), Role.HINT)
            title = _("These records are from another event")
            FormDialog(page, title, label(about), hint, answers=joining, width=700)
        elif starts and is_bank:
            other_answers = joining if header.set_up else None
            question = ask_about_stray(
                page, source, starts, about, suggested_name=header.table_name, other_answers=other_answers
            )
            question.accepted.connect(partial(_ask_about, page, others))
        else:
            desk.status.warn(about)
            _ask_about(page, others)

    page.run_with_progress(_("Open files"), lambda _progress: possible_starts(source), ask)
