"""Offers a pay table for a chosen edge, and applies it only if the organiser accepts."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.core.text import read_whole_number
from dealerdesk.games.interface.game import AnyGame
from dealerdesk.games.interface.odds import OddsLine
from dealerdesk.games.interface.tray import PayTableOffer
from dealerdesk.games.presets import with_accurate_name
from dealerdesk.planning.odds_table import odds_cells, odds_heading
from dealerdesk.ui import theme
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import figure_field, mark_invalid
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import row, weighted
from dealerdesk.ui.pages.applying_rules import apply_rules
from dealerdesk.ui.pages.page import Page

FIRST_EDGE = "10"


def _columns() -> list[Column[OddsLine]]:
    def cell(index: int, line: OddsLine) -> str:
        return odds_cells(line)[index]

    def colour(line: OddsLine) -> str | None:
        return theme.AMBER if line.favours_guest else None

    return [
        Column(title, partial(cell, index), numeric=index > 0, colour=colour)
        for index, title in enumerate(odds_heading())
    ]


class OfferDialog(FormDialog):
    """Shows the suggested pay table, which follows the edge as it is typed."""

    def __init__(
        self, page: Page, game: AnyGame, offer: PayTableOffer[object], variant: str, variant_title: str
    ) -> None:
        self._game = game
        self._offer = offer
        self._variant = variant
        self._house = page.desk.rules
        self._offered = self._house
        ask = _("House edge wanted, in percent")
        self._edge = figure_field(FIRST_EDGE, ask, lambda _text: self._preview())
        self._odds = Grid(*_columns())
        self._odds.setMinimumHeight(round(350 * max(theme.scale_of(page), 0.8)))
        super().__init__(
            page,
            _(offer.title),
            weighted(row(label(ask), self._edge), 4, 1),
            self._odds,
            label(_(offer.basis).format(variant=variant_title), Role.HINT),
            answers={_("Use this pay table"): self._work_out},
            width=640,
        )
        self.accepted.connect(lambda: apply_rules(page, self._offered))
        self._preview()

    def _work_out(self) -> None:
        percent = read_whole_number(self._edge.text(), 0, self._offer.most_edge_percent)
        section = self._offer.offer(self._house.of(self._game), self._variant, percent / 100)
        self._offered = with_accurate_name(self._house.with_section(self._game, section))
        self._odds.show_rows(self._offer.lines(section, self._variant))

    def _preview(self) -> None:
        mark_invalid(self._edge, not self.attempt(self._work_out))
