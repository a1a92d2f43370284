"""What stands beside the fields: the odds, or for a page without odds what its settings come to."""

from PySide6.QtWidgets import QFrame

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.registry import GAMES, HouseRules
from dealerdesk.planning.odds import BANKED_GAMES
from dealerdesk.planning.odds_table import odds_lines, odds_method
from dealerdesk.ui.forms.widgets import column, label, weighted
from dealerdesk.ui.pages.planning.odds_panel import OddsPanel


def _in_words(part: str, rules: HouseRules) -> tuple[str, list[str]]:
    if part in GAMES:
        guide = GAMES[part].guide(rules.of(part))
        return guide.limits, [_("Guests play each other, so the house has no edge."), *guide.rules]
    return _("The unit is {unit}").format(unit=amount_text(rules.chip_set.unit)), [
        _("The unit is the largest amount that divides every chip."),
        _("Stakes are multiples of the unit, and winnings and fees round down to it."),
        _("Set the chips before the night: counts are entered in these denominations."),
    ]


class Aside(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.odds = OddsPanel()
        self._title, self._words, self._method = label(role="heading"), label(), label(role="hint")
        self._layout = column(self._title, self._words, self.odds, None, self._method, margin=12, gap=6)
        self.setLayout(self._layout)

    def show_rules(self, part: str, rules: HouseRules) -> None:
        has_odds = part in BANKED_GAMES
        title, lines = (_("What these rules cost"), []) if has_odds else _in_words(part, rules)
        self._title.setText(title)
        self._words.setText("\n\n".join(lines))
        self._words.setVisible(not has_odds)
        self.odds.setVisible(has_odds)
        self._method.setText(odds_method(part) if has_odds else "")
        weighted(self._layout, 0, 0, 1, not has_odds)
        if has_odds:
            self.odds.present(odds_lines(part, rules))
