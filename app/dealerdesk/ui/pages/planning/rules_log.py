"""Lists the changes to the rules that wait to be applied, and every change made so far."""

from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import time_text
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.roles import made_at
from dealerdesk.event.books.rule_books import RulesChoice, rules_version
from dealerdesk.games.presets import DEFAULT_PRESET, preset, rules_title
from dealerdesk.games.rule_changes import changes
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, widget_of


def _entry(title: str, lines: list[str]) -> QWidget:
    return card(label(title, Role.HEADING), label("\n".join(lines) or _("No setting changed.")))


def rules_log(books: Books, waiting: list[str]) -> QWidget:
    entries: list[QWidget] = []
    before = preset(DEFAULT_PRESET)
    for choice in books.history(RulesChoice, books.event):
        rules = rules_version(books, choice.fact.version).house
        title = joined(time_text(choice.record.at), rules_title(rules), made_at(books, choice.record))
        entries.append(_entry(title, changes(before, rules)))
        before = rules
    if waiting:
        entries.append(_entry(_("Not applied yet"), waiting))
    start = _("The event began under: {rules}. Every round keeps the rules that it was settled under.")
    first = label(start.format(rules=rules_title(preset(DEFAULT_PRESET))), Role.HINT)
    return widget_of(column(*reversed(entries), first, STRETCH))
