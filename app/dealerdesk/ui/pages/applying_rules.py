"""Puts rules in force, from whichever page they were chosen on."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.event.chips.stock import unmade_by_stock
from dealerdesk.event.laptops.check_in import lacking_the_rules, old_rules_text
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import rules_title
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import SafeQuestion
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin


def _put_in_force(desk: Desk, rules: HouseRules) -> None:
    set_rules(desk.books, rules)
    settings = desk.preferences.settings
    is_live = bool(settings.event_places or settings.hub)
    if not is_live and (behind := lacking_the_rules(desk.books)):
        desk.status.warn(old_rules_text(behind))
    else:
        text = _("In force: {rules}. A change applies from the next round.")
        desk.status.notify(text.format(rules=rules_title(rules)))


def apply_rules(page: Page, rules: HouseRules) -> None:
    desk = page.desk
    apply = partial(_put_in_force, desk, rules)

    def ask() -> None:
        known = {each.game for each in unmade_by_stock(desk.books, desk.rules)}
        if new := [each.text for each in unmade_by_stock(desk.books, rules) if each.game not in known]:
            SafeQuestion(page, " ".join(new), [(_("Use these rules anyway"), apply)], _("Go back"))
        else:
            apply()

    with_pin(page, ask)
