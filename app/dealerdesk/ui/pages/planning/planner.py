"""The chip planner: what each table will win or lose, and the float that it needs."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from dealerdesk.core.chips import amount_text, signed_text
from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.core.text import joined, read_whole_number
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.tables import event_games
from dealerdesk.event.chips.stock import Stocktaking
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.game import AnyGame
from dealerdesk.games.interface.odds import OddsLine
from dealerdesk.games.interface.tray import PayTableOffer, Variant
from dealerdesk.games.presets import rules_title, with_accurate_name
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.planning.fields import FieldPath, FormTexts, Problems
from dealerdesk.planning.fitting import worth
from dealerdesk.planning.floats import FloatPlan, TablePlan
from dealerdesk.planning.forecast import (
    Forecast,
    assumptions,
    event_figures,
    first_guess,
    load_forecast,
    read_forecast,
    save_forecast,
    tray_models,
)
from dealerdesk.planning.odds_table import odds_cells, odds_heading
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.chip_row import CAPTIONED_HEIGHT, ChipRow
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, figure_field, mark_invalid
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label, relabel, set_role
from dealerdesk.ui.forms.layouts import STRETCH, Item, card, column, row, scrolling, weighted
from dealerdesk.ui.pages.applying_rules import apply_rules
from dealerdesk.ui.pages.chips.stock_dialog import stock_button
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.planning.float_plan import FloatPlanner, PlanRequest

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
    """Offers a pay table for the edge that is typed, and applies it only if the organiser accepts."""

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


class TableFigures(QWidget):
    """Shows the plan for one game's tables."""

    def __init__(self) -> None:
        super().__init__()
        self.opening_float = label("…", Role.FIGURE, wrap=False)
        self.chips = ChipRow(CAPTIONED_HEIGHT)
        self.win = label(wrap=False)
        self.largest = label(role=Role.HINT, wrap=False)
        caption = label(_("Float for each table"), Role.HINT, wrap=False)
        self.setLayout(column(caption, self.opening_float, self.chips, self.win, self.largest, gap=2))

    def show_plan(self, plan: TablePlan, house: HouseRules) -> None:
        self.opening_float.setText(amount_text(worth(plan.chips)))
        self.chips.show_counts(plan.chips, house.chip_set)
        self.win.setText(_("Expected win: {amount}").format(amount=signed_text(plan.expected_win)))
        set_role(self.win, Role.ERROR if plan.expected_win < 0 else Role.GOOD)
        if plan.largest_payout is None:
            self.largest.setText(_("The pot pays the winner."))
            return
        largest = _("Largest payout: {amount}").format(amount=amount_text(plan.largest_payout))
        if plan.largest_payout > worth(plan.chips):
            largest += "\n⚠ " + _("That would need a fill.")
        self.largest.setText(largest)


class PlannerSection(Page):
    """Asks what the organiser expects of the night, and shows the floats that follow."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._planner = FloatPlanner(self, self._show_plan)
        guess = first_guess(desk.rules, event_details(desk.books).starting_stake)
        self._texts = FormTexts(load_forecast(self._planner.file, guess).flat())
        self._trays = tray_models()
        self._fields: dict[FieldPath, QLineEdit] = {}
        self._from_event: dict[FieldPath, int] = {}
        self.variants = {
            game: self._choosing(tray.variant) for game, tray in self._trays.items() if tray.variant
        }
        self.tables = {game: TableFigures() for game in self._trays}
        offers = {game: tray.offer for game, tray in self._trays.items() if tray.offer}
        self._losses = {game: (label(role=Role.WARNING), offer) for game, offer in offers.items()}
        self._status = label(role=Role.HINT)

        self._total = label(role=Role.HEADING)
        self._each_guest = label(role=Role.HEADING)
        self.all_chips = ChipRow(CAPTIONED_HEIGHT)
        self._guest_chips = ChipRow(CAPTIONED_HEIGHT)
        self._cards = {game: self._game_card(game) for game in self._trays}
        stock = stock_button(self, _("Chips in stock"), Stocktaking.OWNED)
        crowd = (
            self._asking(("guests",), _("Guests")),
            self._asking(("hours",), _("Hours")),
            self._asking(("starting_stake",), _("Starting stake")),
        )
        offer_rows = [
            weighted(row(note, self.button(_(offer.button), partial(self._suggest, game, offer))), 1)
            for game, (note, offer) in self._losses.items()
        ]
        totals = (card(self._total, self.all_chips), card(self._each_guest, self._guest_chips))
        body = scrolling(
            weighted(row(*crowd, self._status, gap=18), 2, 2, 3, 5),
            weighted(row(self._planner.shortage, stock), 1),
            weighted(row(*self._cards.values()), *[1] * len(self._trays)),
            *offer_rows,
            weighted(row(*totals), 1, 1),
            card(label(_("Assumptions"), Role.HEADING), label("\n".join(assumptions()), Role.HINT)),
            STRETCH,
        )
        self.setLayout(column(body))

    def _asking(self, path: FieldPath, title: str) -> Item:
        name = " · ".join([*(game_title(str(game)) for game in path[:-1]), title])
        self._fields[path] = figure_field(self._texts[path], name, partial(self._put, path))
        caption = label(title, wrap=False)
        return weighted(row(caption, self._fields[path]), *((3, 2) if len(path) > 1 else (0, 1)))

    def _choosing(self, variant: Variant) -> Choice[str]:
        path = (variant.key,)
        choice = Choice({key: _(title) for key, title in variant.options.items()}, self._texts[path])
        choice.setAccessibleName(_(variant.title))
        choice.activated.connect(lambda: self._put(path, choice.value))
        return choice

    def _game_card(self, game: str) -> QWidget:
        questions = [
            self._asking((game, "count"), _("Tables open")),
            self._asking((game, "rounds_an_hour"), _("Rounds an hour")),
        ]
        if stake_title := self._trays[game].stake_title:
            questions.append(self._asking((game, "stake"), _(stake_title)))
        if game in self.variants:
            questions.append(self.variants[game])
        return card(
            label(game_title(game), Role.HEADING), column(*questions, gap=4), self.tables[game], STRETCH
        )

    def _suggest(self, game: str, offer: PayTableOffer[object]) -> None:
        choice = self.variants.get(game)
        variant, title = (choice.value, choice.currentText()) if choice else ("", "")
        OfferDialog(self, GAMES[game], offer, variant, title)

    def _put(self, path: FieldPath, text: str) -> None:
        self._texts[path] = text
        self.attempt(self.refresh)

    def _read(self, house: HouseRules) -> Forecast | None:
        problems: Problems = {}
        forecast = read_forecast(self._texts, house.chip_set, problems)
        for path, field in self._fields.items():
            mark_invalid(field, path in problems)
        if problems:
            path, problem = next(iter(problems.items()))
            relabel(self._status, f"{self._fields[path].accessibleName()}: {problem}", Role.ERROR)
        return forecast

    def _follow_event(self) -> None:
        """Fills in the figures that the event has. One that is typed over stays until the event's changes."""
        figures = event_figures(self.desk.books)
        for path, figure in figures.items():
            if figure != self._from_event.get(path):
                self._texts[path] = figure
                self._fields[path].setText(str(figure))
        self._from_event = figures
        played = event_games(self.desk.books)
        for game, each in self._cards.items():
            each.setVisible(game in played or figures.get((game, "count")) is None)

    def refresh(self) -> None:
        self._follow_event()
        forecast = self._read(self.desk.rules)
        self._planner.ask(forecast)
        if forecast and not self._planner.plan:
            # The figures are only a convenience, so a folder that cannot take them is no reason to stop.
            with logging_failure("Saving the planner's inputs", OSError):
                save_forecast(forecast, self._planner.file)

    def _show_plan(self, asked: PlanRequest, plan: FloatPlan) -> None:
        house = asked.house
        text = _("{rules}. Each float lasts 99 nights in 100.").format(rules=rules_title(house))
        relabel(self._status, text, Role.HINT)
        for game, figures in self.tables.items():
            figures.setVisible(game in plan.tables)
            if game in plan.tables:
                figures.show_plan(plan.tables[game], house)
        for game, (note, offer) in self._losses.items():
            loss = -plan.tables[game].expected_win if game in plan.tables else 0
            note.setText("⚠ " + _(offer.loss_warning).format(amount=amount_text(loss)) if loss > 0 else "")
        total = _("Chips to bring: {amount}, for floats and starting stakes")
        others = _("Float for each other table: {amount}").format(amount=amount_text(worth(plan.other_float)))
        self._total.setText(
            joined(total.format(amount=amount_text(worth(plan.chips_in_all))), asked.other_tables and others)
        )
        self.all_chips.show_counts(plan.chips_in_all, house.chip_set)
        each = _("Each guest starts with {amount}")
        if worth(plan.starting_stake) < asked.forecast.crowd.starting_stake:
            each = "⚠ " + _("The stock gives each guest only {amount}")
        self._each_guest.setText(each.format(amount=amount_text(worth(plan.starting_stake))))
        self._guest_chips.show_counts(plan.starting_stake, house.chip_set)
