"""Shows the odds beside the rules' fields, or the rules in words where there are no odds."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QFrame

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.odds import OddsLine
from dealerdesk.games.registry import GAMES
from dealerdesk.planning.odds_table import odds_cells, odds_heading
from dealerdesk.ui import theme
from dealerdesk.ui.forms.labels import Role, label, set_role
from dealerdesk.ui.forms.layouts import column, weighted
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, faded, grid, inset
from dealerdesk.ui.painted.widget import Painted

FULL_BAR = 0.5
"""The edge that fills the bar."""
_TALLEST_LINE = 44
_SHARES = (1.55, 1.1, 0.85, 1.05, 1.4)


class OddsPanel(Painted[Sequence[OddsLine]]):
    """Draws each bet's chance and house edge, with a bar for the edge."""

    def describe(self, model: Sequence[OddsLine]) -> str:
        return "; ".join(" ".join(odds_cells(line)) for line in model)

    def draw(self, canvas: Canvas, area: QRectF, model: Sequence[OddsLine]) -> None:
        area.setHeight(min(area.height(), _TALLEST_LINE * (len(model) + 1)))
        heading, *lines = grid(area, 1, len(model) + 1, gap=1)
        for index, (cell, title) in enumerate(zip(self._cells(heading), odds_heading(), strict=False)):
            canvas.text(cell, title, 13, theme.MUTED, Align.RIGHT if index else Align.LEFT)
        for index, (rect, line) in enumerate(zip(lines, model, strict=True)):
            if line.favours_guest or index % 2 == 0:
                canvas.box(rect, faded(theme.AMBER, 0.14) if line.favours_guest else theme.STRIPE, radius=5)
            self._draw_line(canvas, rect, line)

    @staticmethod
    def _cells(rect: QRectF) -> list[QRectF]:
        return columns(inset(rect, 8, 0), *_SHARES, gap=8)

    def _draw_line(self, canvas: Canvas, rect: QRectF, line: OddsLine) -> None:
        *cells, bar = self._cells(rect)
        size = min(rect.height() * 0.75, 16)
        inks = (theme.TEXT, theme.GOLD, theme.MUTED, theme.AMBER if line.favours_guest else theme.TEXT)
        for index, (cell, text, ink) in enumerate(zip(cells, odds_cells(line), inks, strict=True)):
            canvas.text(cell, text, size, ink, Align.RIGHT if index else Align.LEFT, bold=index == 3)
        if line.favours_guest:
            canvas.text(bar, "⚠ " + _("Favours the guest"), min(size, 14), theme.AMBER, Align.LEFT, bold=True)
        elif line.edge is not None:
            length = max(bar.width() * min(line.edge / FULL_BAR, 1), 2)
            canvas.box(QRectF(bar.x(), bar.center().y() - 4, length, 8), theme.FELT_LINE, radius=3)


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
