"""Puts rules in force, from whichever page they were chosen on."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.roles import need_bank
from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.event.books.tables import event_games
from dealerdesk.event.chips.stock import unmade_by_stock
from dealerdesk.event.laptops.check_in import lacking_the_rules
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import rules_title
from dealerdesk.games.small_chips import steep_roundings
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import SafeQuestion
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
