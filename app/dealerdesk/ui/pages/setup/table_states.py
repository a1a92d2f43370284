"""How each table's laptop stands, as this one knows it."""

from collections.abc import Sequence
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.laptops.check_in import lacks_rules, rules_heard_from
from dealerdesk.event.laptops.missing import missing_records
from dealerdesk.reports.tables import TableReport
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk


class LaptopState(NamedTuple):
    """One line of the list. Each text comes with its colour."""

    name: str
    state: tuple[str, str | None]
    heard: str
    rules: tuple[str, str | None]


def _state(
    table: TableReport, *, has_joined: bool, is_missing: bool, is_shared: bool
) -> tuple[str, str | None]:
    if is_missing:
        return _("Some of its records are missing"), theme.ERROR_TEXT
    if table.is_confirmed and not table.counts_played_past:
        return _("Closed and complete"), theme.GOOD
    if table.has_reported:
        return _("Open, at round {number}").format(
            number=max((row.number for row in table.rows), default=0)
        ), None
    if has_joined:
        return _("Joined"), None
    if table.no_laptop:
        return _("It has no laptop"), theme.MUTED
    if not is_shared:
        return _("Not joined yet"), theme.MUTED
    return _("Missing: nothing from its laptop yet"), theme.ERROR_TEXT


def laptop_states(desk: Desk, tables: Sequence[TableReport]) -> list[LaptopState]:
    """Return a line for each table, or for a dealer only his own. Times are by this laptop's clock."""
    books = desk.books
    has_heard = any(books.journal.last_heard(table.id) for table in tables)
    is_shared = has_heard or bool(desk.status.folder.state or desk.status.hub_state)
    in_force = rules_in_force(books).version
    is_bank = laptop_role(books) == LaptopRole.BANK
    missing = {each.place for each in missing_records(books)}
    states = []
    for table in tables if is_bank else [each for each in tables if each.id == books.table]:
        known = rules_heard_from(books, table.id)
        heard = books.journal.last_heard(table.id) if known or table.has_reported else None
        is_behind = lacks_rules(known, in_force) and table.id != books.table
        states.append(
            LaptopState(
                table.name,
                _state(table, has_joined=bool(known), is_missing=table.name in missing, is_shared=is_shared),
                clock_text(heard) if heard and table.id != books.table else "",
                (_("Lacks the rule change"), theme.AMBER) if is_behind else ("", None),
            )
        )
    return states
