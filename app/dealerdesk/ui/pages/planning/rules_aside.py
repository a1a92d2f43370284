"""Shows the odds beside the rules' fields, or the rules in words where there are no odds."""

from PySide6.QtWidgets import QFrame

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.forms.labels import Role, label, set_role
from dealerdesk.ui.forms.layouts import column, weighted
from dealerdesk.ui.pages.planning.odds_panel import OddsPanel


def _in_words(part: str, rules: HouseRules) -> tuple[str, list[str]]:
    if part in GAMES:
        guide = GAMES[part].guide(rules.of(GAMES[part]))
        reason = GAMES[part].planning().no_odds
        return guide.limits, [_(reason), *guide.rules] if reason else guide.rules
    return _("The unit is {unit}").format(unit=amount_text(rules.chip_set.unit)), [
        _("The unit is the largest amount that divides every chip."),
        _("Stakes are multiples of the unit, and winnings and fees round down to it."),
        _("Set the chips before the night: counts are entered in these denominations."),
    ]


class Aside(QFrame):
    def __init__(self) -> None:
        super().__init__()
        set_role(self, Role.CARD)
        self.odds = OddsPanel()
        self._title = label(role=Role.HEADING)
        self._words = label()
        self._method = label(role=Role.HINT)
        self._layout = column(self._title, self._words, self.odds, None, self._method, margin=12, gap=6)
        self.setLayout(self._layout)

    def show_rules(self, part: str, rules: HouseRules) -> None:
        odds = GAMES[part].planning().odds if part in GAMES else None
        has_odds = odds is not None
        title, lines = (_("What these rules cost"), []) if has_odds else _in_words(part, rules)
        self._title.setText(title)
        self._words.setText("\n\n".join(lines))
        self._words.setVisible(not has_odds)
        self.odds.setVisible(has_odds)
        self._method.setText(odds.method() if odds else "")
        weighted(self._layout, 0, 0, 1, not has_odds)
        if odds:
            self.odds.present(odds.lines(rules.of(GAMES[part])))
