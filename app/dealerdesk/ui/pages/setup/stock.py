"""The chips that the organiser has, and the rules of the night."""

from functools import partial

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.event.chips.movements import counts_total, some_counts
from dealerdesk.event.chips.stock import Stocktaking, stocks, unmade_by_stock
from dealerdesk.games.registry import game_title
from dealerdesk.games.rule_changes import unpayable_amounts
from dealerdesk.games.small_chips import rounding_to
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.chip_row import CAPTIONED_HEIGHT, ChipRow
from dealerdesk.ui.forms.dialogs import SafeQuestion
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, scrolling, weighted
from dealerdesk.ui.pages.applying_rules import PresetChoice, apply_rules
from dealerdesk.ui.pages.chips.stock_dialog import STOCK_HINTS, stock_button
from dealerdesk.ui.pages.page import Page


class StockSection(Page):
    """Takes the stock of chips and a preset of rules. The rules editor has all the other settings."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chips = ChipRow(2 * CAPTIONED_HEIGHT)
        self._stock = label(role=Role.HINT)
        self.presets = PresetChoice(desk)
        enter = stock_button(self, _("Say which chips you have"), Stocktaking.OWNED, Role.PRIMARY)
        editor = self.button(
            _("Change odds, limits or chip values"), partial(desk.shell.tabs.show_setup, "rules")
        )
        self.unmade = label(role=Role.WARNING)
        round_down = self.button(_("Round down to the chips in stock"), self._ask_to_round)
        self._too_large = card(weighted(row(self.unmade, round_down, gap=14), 1))
        self.setFocusProxy(enter)
        stock = card(
            label(_("Chips in stock"), Role.HEADING),
            self.chips,
            weighted(row(enter, self._stock, gap=14), 0, 1),
        )
        self.setLayout(column(scrolling(stock, self._too_large, self.presets, row(editor, STRETCH), STRETCH)))

    def refresh(self) -> None:
        chips = self.desk.rules.chip_set
        stock = stocks(self.books).at_start
        if stock:
            self.chips.show_counts(tuple(some_counts(stock).items()), chips)
        else:
            self.chips.show_chips(chips.denominations[::-1], chips)
        self._stock.setText(amount_text(counts_total(stock)) if stock else _(STOCK_HINTS[Stocktaking.OWNED]))

        unmade = [f"⚠ {each.text}" for each in unmade_by_stock(self.books, self.desk.rules)]
        self.unmade.setText("\n".join([*unmade, _("Get smaller chips, choose other rules, or round down.")]))
        self._too_large.setVisible(bool(unmade))

    def _ask_to_round(self) -> None:
        rules = rounding_to(self.desk.rules, stocks(self.books).at_start)
        chips = rules.chip_set
        examples = (
            f"{game_title(game)}: {amount_text(amount)} → {amount_text(chips.round_down(amount))}"
            for game, amount in unmade_by_stock(self.books, self.desk.rules)
        )
        text = _("Winnings and fees will round down to a multiple of {unit}.").format(
            unit=amount_text(chips.unit)
        )
        question = "\n".join((text, *examples, *unpayable_amounts(rules)))
        answers = [(_("Round down to the chips in stock"), partial(apply_rules, self, rules))]
        SafeQuestion(self, question, answers)
