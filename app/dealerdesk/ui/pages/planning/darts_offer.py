"""Offers a darts pay table for a chosen edge, and applies it only if the organiser accepts."""

from functools import partial

from msgspec import inspect
from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.darts.offer import MOST_EDGE_PERCENT, offer_pay_table
from dealerdesk.games.darts.throwers import THROWERS
from dealerdesk.games.rules_file import honestly_named
from dealerdesk.planning.fields import Problems, read_texts
from dealerdesk.planning.odds_table import OddsLine, darts_lines, odds_heading
from dealerdesk.ui.forms.dialogs import Question
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.widgets import label, row, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.planning.parts import figure_field, mark_invalid
from dealerdesk.ui.pages.planning.rules import apply_rules
from dealerdesk.ui.theme import AMBER, scale_of

FIRST_EDGE = "10"


def _columns() -> list[Column]:
    def cell(index: int, line: OddsLine) -> str:
        return line.cells()[index]

    def colour(line: OddsLine) -> str | None:
        return AMBER if line.favours_guest else None

    return [
        Column(title, partial(cell, index), numeric=index > 0, colour=colour)
        for index, title in enumerate(odds_heading())
    ]


class DartsOffer:
    def __init__(self, page: Page, thrower: str) -> None:
        self._house, self._thrower = page.desk.rules, thrower
        self._offered = self._house
        self._problems: Problems = {}
        ask = _("House edge wanted, in percent")
        self._edge: QLineEdit = figure_field(FIRST_EDGE, ask, lambda text: self._offer(text))
        self._problem, self._odds = label(role="error"), Grid[OddsLine](*_columns())
        self._odds.setMinimumHeight(round(350 * max(scale_of(page), 0.8)))
        note = _("The edge and the chance of each band are worked out for: {thrower}.")
        question = Question(
            page,
            _("A darts pay table"),
            weighted(row(label(ask), self._edge), 4, 1),
            self._problem,
            self._odds,
            label(note.format(thrower=_(THROWERS[thrower].title)), "hint"),
            answers={_("Use this pay table"): self._check},
            width=640,
        )
        question.accepted.connect(lambda: apply_rules(page, self._offered))
        self._offer(FIRST_EDGE)

    def _offer(self, text: str) -> None:
        self._problems = {}
        percent = read_texts(inspect.IntType(le=MOST_EDGE_PERCENT), text, self._problems)
        mark_invalid(self._edge, bool(self._problems))
        self._problem.setText(self._problems.get((), ""))
        self._problem.setVisible(bool(self._problems))
        if not self._problems:
            darts = offer_pay_table(self._house.darts, self._thrower, percent / 100)
            self._offered = honestly_named(replace(self._house, darts=darts))
            self._odds.show_rows(darts_lines(darts, self._thrower))

    def _check(self) -> None:
        if self._problems:
            self._problem.hide()
            raise InputError(self._problems[()])
