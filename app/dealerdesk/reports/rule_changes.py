"""Changes of the rules once play had begun, and how long each table went on without them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.roles import made_at
from dealerdesk.event.books.rule_books import RulesChoice, first_rules, rules_version
from dealerdesk.event.books.tables import event_games
from dealerdesk.games.presets import PRESETS, rules_title
from dealerdesk.games.registry import GAMES
from dealerdesk.games.rule_changes import changes
from dealerdesk.reports.tables import TableReport


class RuleChange(NamedTuple):
    """One change of the rules, which may be to several settings."""

    at: int
    where: str
    name: str
    """The title of the preset that was chosen, if one was."""
    settings: list[str]
    tables: dict[str, str]
    """A sentence for each table that went on dealing by the earlier rules, under its id."""


def _how_long(table: TableReport, games: set[str], earlier: set[str]) -> str:
    """Say up to which round a table dealt by earlier rules, going by its rounds and not by its clock."""
    rows = [row for row in table.rows if row.stands and row.game in games and not (row.late or row.moved)]
    before = [row for row in rows if row.rules in earlier]
    if not before:
        return ""
    last = max(before, key=lambda row: row.number)
    text = _("{table} dealt by the earlier rules up to round {number}, at {time}.")
    if len(before) == len(rows):
        text = _("{table} has dealt only by the earlier rules, up to round {number}, at {time}.")
    return text.format(table=table.name, number=last.number, time=clock_text(last.since))


def rule_changes(books: Books, tables: Sequence[TableReport]) -> Iterator[RuleChange]:
    choices = books.history(RulesChoice, books.event)
    dealt_by = {row.rules for table in tables for row in table.rows} if choices else set()
    before = first_rules(books)
    earlier: set[str] = set()
    for choice in choices:
        rules = rules_version(books, choice.fact.version)
        earlier.add(before.version)
        if earlier & dealt_by and (settings := changes(before.house, rules.house, event_games(books))):
            games = {game for game in GAMES if not before.house.agrees_on(game, rules.house)}
            lasted = {table.id: _how_long(table, games, earlier - {rules.version}) for table in tables}
            name = (
                rules_title(rules.house) if rules.house.name in PRESETS.keys() - {before.house.name} else ""
            )
            concerned = {key: text for key, text in lasted.items() if text}
            yield RuleChange(choice.record.at, made_at(books, choice.record), name, settings, concerned)
        before = rules
