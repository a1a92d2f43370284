"""The one question that brings in a laptop which played under another event."""

from collections.abc import Mapping, Sequence
from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import time_text
from dealerdesk.event.books.tables import current_table_names
from dealerdesk.event.laptops.fact_text import news_text
from dealerdesk.event.laptops.strays import Start, StraySource, bring_in
from dealerdesk.event.rounds.round import Round
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import form
from dealerdesk.ui.pages.page import Page
from dealerdesk_db.merging import KindCounts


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
    question = FormDialog(
        page,
        _("Which of its records are tonight's?") if table else _("Which table was this, and from when?"),
        label(about),
        form(*fields),
        label(hint, Role.HINT),
        answers={
            _("Bring it in"): partial(page.with_pin, bring) if not table else bring,
            **(other_answers or {}),
        },
        width=860,
    )

    # Whoever is typing a roll and its Enter has not read it.
    for button in question.buttons:
        button.setDefault(False)
        button.setAutoDefault(False)
    return question
