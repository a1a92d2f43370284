"""Puts rules in force, whether they are a preset or were chosen on another page."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.roles import is_confined, need_bank
from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.event.books.tables import event_games
from dealerdesk.event.chips.stock import unmade_by_stock
from dealerdesk.event.laptops.check_in import lacking_the_rules
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import PRESET_NOTES, PRESETS, preset_with_chips, rules_title
from dealerdesk.games.small_chips import steep_roundings
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.dialogs import SafeQuestion
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted, widget_of
from dealerdesk.ui.pages.page import Page


def _put_in_force(desk: Desk, rules: HouseRules) -> None:
    set_rules(desk.books, rules)
    settings = desk.preferences.settings
    is_live = bool(settings.event_places or settings.hub)
    # The bank may not yet have heard from a table that has joined.
    has_laptops = desk.preferences.has_had_stick(desk.books.event) or lacking_the_rules(desk.books)
    if has_laptops and not is_live:
        desk.status.warn(
            _("Carry the stick round. Until it reaches a table, that table deals by the old rules.")
        )
    else:
        text = _("In force: {rules}. A change applies from the next round.")
        desk.status.notify(text.format(rules=rules_title(rules)))


def _chip_warnings(books: Books, rules: HouseRules) -> dict[str, str]:
    unmade = {each.game: each.text for each in unmade_by_stock(books, rules)}
    return steep_roundings(rules, event_games(books)) | unmade


def apply_rules(page: Page, rules: HouseRules) -> None:
    """Put the rules in force, after a question if the chips suit some game less well than before."""
    desk = page.desk
    need_bank(desk.books)
    apply = partial(_put_in_force, desk, rules)

    def ask() -> None:
        known = _chip_warnings(desk.books, desk.rules)
        if new := [text for game, text in _chip_warnings(desk.books, rules).items() if game not in known]:
            SafeQuestion(page, " ".join(new), [(_("Use these rules anyway"), apply)])
        else:
            apply()

    page.with_pin(ask)


class PresetChoice(Page):
    """A button for each preset, with what sets it apart. A table's laptop only says which is in force."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.toggles = Toggles({key: _(title) for key, title in PRESETS.items()}, self._ask)
        self._in_force = label(role=Role.HINT)
        presets = (
            column(button, label(_(PRESET_NOTES[key]), Role.HINT), STRETCH)
            for key, button in self.toggles.by_key.items()
        )
        self._choices = widget_of(weighted(row(*presets, gap=14), 1, 1, 1))
        self.setLayout(column(card(label(_("Rules"), Role.HEADING), self._choices, self._in_force)))

    def refresh(self) -> None:
        rules = self.desk.rules
        self._in_force.setText(
            _("In force: {rules}. A change applies from the next round.").format(rules=rules_title(rules))
        )
        self.toggles.light(rules.name)
        self._choices.setVisible(not is_confined(self.books))

    def _ask(self, name: str) -> None:
        # Until the PIN is given, the rules in force stay lit.
        self._reload()
        self.attempt(partial(apply_rules, self, preset_with_chips(name, self.desk.rules)))
