"""Asks which table a laptop is at when it joins an event, or was at when it played under another."""

from collections.abc import Mapping, Sequence
from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import time_text
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.books.tables import BANK, OTHER_GAME, all_tables, current_table_names
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.laptops.check_in import sit_down
from dealerdesk.event.laptops.fact_text import news_text
from dealerdesk.event.laptops.strays import Start, StraySource, bring_in
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.forms.labels import Role, label, set_role
from dealerdesk.ui.forms.layouts import form
from dealerdesk.ui.pages.page import Page
from dealerdesk_db.merging import KindCounts


def sit_and_show(desk: Desk, place: str) -> None:
    """Move this laptop to the place, and open its game."""
    books = desk.event.real_books
    sit_down(books, place)
    table = all_tables(books).get(place)
    if table and table.game in GAMES:
        desk.shell.tabs.show_game(table.game)
    elif table and table.game == OTHER_GAME:
        desk.shell.tabs.enter_chips(
            MovementType.CASH_OUT if night_shape(books).winners_only else MovementType.OPENER
        )
    elif place == BANK and is_confined(books):
        desk.shell.tabs.show_setup("table")
        desk.status.notify(_("To work as the bank, press “Make this laptop the bank”."))


def ask_for_table(page: Page, suggested: str, then: Callback = lambda: None) -> None:
    books = page.desk.event.real_books
    tables = current_table_names(books)
    choice = Choice(
        {BANK: _("Bank"), **tables}, suggested if suggested in tables else next(iter(tables), BANK)
    )
    answers = {_("OK"): lambda: sit_and_show(page.desk, choice.value)}
    FormDialog(page, _("Which table is this laptop at?"), choice, answers=answers).accepted.connect(then)


def _start_text(start: Start) -> str:
    text = _("From here: rounds {rounds}, chip entries {entries}")
    return joined(time_text(start.at), start.what, text.format(rounds=start.rounds, entries=start.entries))


def ask_about_stray(
    page: Page,
    source: StraySource,
    starts: Sequence[Start],
    about: str,
    *,
    table: str = "",
    suggested_name: str = "",
    other_answers: Mapping[str, Callback] | None = None,
) -> FormDialog:
    """Ask which table the laptop was at, unless `table` is given, and from when by its own clock."""
    books = page.desk.event.real_books
    tables = current_table_names(books)
    unheard = [key for key in tables if not books.journal.latest(Round.KIND, 1, key)]
    likely = next((key for key in unheard if tables[key] == suggested_name), next(iter(unheard), ""))
    where = Choice({**tables, "": _("A table of its own")}, table or likely)
    when = Choice(
        {start.ref: _start_text(start) for start in starts},
        next(start.ref for start in starts if start.after_break),
    )

    def bring() -> None:
        work = partial(bring_in, books, source, where.value, when.value)
        page.run_with_progress(_("Bring it in"), lambda _progress: work(), done)

    def done(added: KindCounts | None) -> None:
        if added is not None:
            page.desk.status.add_news(news_text(added))

    fields = [(_("From when"), when)] if table else [(_("Table"), where), (_("From when"), when)]
    hint = _("Only its own rounds and chip entries from then on are taken. This can be undone under Laptops.")
    title = _("Which of its records are tonight's?") if table else _("Which table was this, and from when?")
    content = (label(about), form(*fields), label(hint, Role.HINT))
    answers = {_("Bring it in"): bring if table else partial(page.with_pin, bring), **(other_answers or {})}
    question = FormDialog(page, title, *content, answers=answers, width=860)
    bring_button, *_others, leave = question.buttons
    leave.setText(_("Leave them out"))
    set_role(leave, Role.PRIMARY)
    set_role(bring_button, Role.PLAIN)
    # Whoever is typing a roll and its Enter has not read it.
    for button in question.buttons:
        button.setDefault(False)
        button.setAutoDefault(False)
    return question
