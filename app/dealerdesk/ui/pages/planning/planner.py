"""The chip planner: what each table will win or lose, and the float that it needs."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from dealerdesk.core.chips import amount_text, signed_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.core.text import joined
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.tables import all_tables, event_games
from dealerdesk.event.chips.entering import tables_without_float
from dealerdesk.event.chips.movements import counts_text, piles_text
from dealerdesk.event.chips.stock import Stocktaking, stocks
from dealerdesk.event.laptops.error_log import report_failure
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.tray import PayTableOffer, Variant
from dealerdesk.games.presets import rules_title
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.planning.fields import FieldPath, FormTexts, Problems
from dealerdesk.planning.fitting import worth
from dealerdesk.planning.floats import FloatPlan, TablePlan, apply_plan, least_bets, plan_night
from dealerdesk.planning.forecast import (
    Forecast,
    assumptions,
    event_figures,
    first_guess,
    load_forecast,
    other_table_count,
    read_forecast,
    save_forecast,
    tray_models,
)
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.forms.chip_row import CAPTIONED_HEIGHT, ChipRow
from dealerdesk.ui.forms.dialogs import confirm
from dealerdesk.ui.forms.fields import Choice, figure_field, mark_invalid
from dealerdesk.ui.forms.labels import Role, label, relabel, set_role
from dealerdesk.ui.forms.layouts import STRETCH, Item, card, column, row, scrolling, weighted
from dealerdesk.ui.pages.chips.stock_dialog import StockDialog
from dealerdesk.ui.pages.own_place import as_organiser
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.planning.pay_table_offer import OfferDialog

TYPING_PAUSE_MS = 200
FLOATS_LISTED = 16


def _after_the_repaint(work: Callable[[Progress], FloatPlan], progress: Progress) -> FloatPlan:
    """While it computes, each of the page's hundreds of calls from Qt would wait for the interpreter."""
    time.sleep(0.08)
    return work(progress)


class PlanRequest(NamedTuple):
    """All that a plan depends on."""

    house: HouseRules
    forecast: Forecast
    stock: Mapping[int, int]
    other_tables: int


class TableFigures(QWidget):
    """The plan for one game's tables."""

    def __init__(self) -> None:
        super().__init__()
        self.opening_float = label("…", Role.FIGURE, wrap=False)
        self.chips = ChipRow(CAPTIONED_HEIGHT)
        self.win = label(wrap=False)
        self.largest = label(role=Role.HINT, wrap=False)
        caption = label(_("Float for each table"), Role.HINT, wrap=False)
        self.setLayout(column(caption, self.opening_float, self.chips, self.win, self.largest, gap=2))

    def show_plan(self, plan: TablePlan, house: HouseRules) -> None:
        self.opening_float.setText(amount_text(plan.opening_float))
        self.chips.show_counts(plan.chips, house.chip_set)
        self.win.setText(_("Expected win: {amount}").format(amount=signed_text(plan.expected_win)))
        set_role(self.win, Role.ERROR if plan.expected_win < 0 else Role.GOOD)
        if plan.largest_payout is None:
            self.largest.setText(_("The pot pays the winner."))
            return
        largest = _("Largest payout: {amount}").format(amount=amount_text(plan.largest_payout))
        if plan.largest_payout > plan.opening_float:
            largest += "\n⚠ " + _("That would need a fill.")
        self.largest.setText(largest)


class PlannerSection(Page):
    """The forecast to fill in, and the floats that follow from it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._file = desk.folder / "plan.json"
        guess = first_guess(desk.rules, event_details(desk.books).starting_stake)
        self._texts = FormTexts(load_forecast(self._file, guess).flat())
        self._trays = tray_models()
        self._fields: dict[FieldPath, QLineEdit] = {}
        self._asked: PlanRequest | None = None
        self._from_event: dict[FieldPath, int] = {}
        self._plan: FloatPlan | None = None
        self._job: Job | None = None
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(partial(self.attempt, self.refresh))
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
        self.shortage = label()
        self._give = self.button(
            _("Give every table its float"), partial(as_organiser, self, self._ask_floats), Role.PRIMARY
        )
        stock = self.button(
            _("Chips in stock"), partial(with_pin, self, partial(StockDialog, self, Stocktaking.OWNED))
        )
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
        self.setLayout(
            column(
                scrolling(
                    weighted(row(*crowd, self._status, gap=18), 2, 2, 3, 5),
                    weighted(row(self.shortage, stock, self._give), 1),
                    weighted(row(*self._cards.values()), *[1] * len(self._trays)),
                    *offer_rows,
                    weighted(row(*totals), 1, 1),
                    card(label(_("Assumptions"), Role.HEADING), label("\n".join(assumptions()), Role.HINT)),
                    STRETCH,
                )
            )
        )

    def _asking(self, path: FieldPath, title: str) -> Item:
        name = " · ".join([*(game_title(str(game)) for game in path[:-1]), title])
        self._fields[path] = figure_field(self._texts.text(path), name, partial(self._put, path))
        caption = label(title, wrap=False)
        return weighted(row(caption, self._fields[path]), *((3, 2) if len(path) > 1 else (0, 1)))

    def _choosing(self, variant: Variant) -> Choice[str]:
        path = (variant.key,)
        choice = Choice({key: _(title) for key, title in variant.options.items()}, self._texts.text(path))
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
        OfferDialog(
            self, GAMES[game], offer, choice.value if choice else "", choice.currentText() if choice else ""
        )

    def _put(self, path: FieldPath, text: str) -> None:
        self._texts.fill(path, text)
        self._pause.start()

    def _say(self, text: str, role: Role = Role.HINT) -> None:
        relabel(self._status, text, role)

    def _read(self, house: HouseRules) -> Forecast | None:
        problems: Problems = {}
        forecast = read_forecast(self._texts, house.chip_set, problems)
        for path, field in self._fields.items():
            mark_invalid(field, path in problems)
        if problems:
            path, problem = next(iter(problems.items()))
            self._say(f"{self._fields[path].accessibleName()}: {problem}", Role.ERROR)
        return forecast

    def _follow_event(self) -> None:
        """A figure that is typed over stays until the event's own changes."""
        figures = event_figures(self.desk.books)
        for path, figure in figures.items():
            if figure != self._from_event.get(path):
                self._texts.fill(path, str(figure))
                self._fields[path].setText(str(figure))
        self._from_event = figures
        played = event_games(self.desk.books)
        for game, each in self._cards.items():
            each.setVisible(game in played or figures.get((game, "count")) is None)

    def _ask_floats(self) -> None:
        books = self.desk.books
        plan = self._plan
        tables = all_tables(books)
        if plan is None:
            raise InputError(_("Wait for the plan."))
        lines = [
            joined(tables[key].name, amount_text(worth(chips)), counts_text(dict(chips)))
            for key in tables_without_float(books)
            if (chips := plan.float_for(tables[key].game))
        ]
        if not lines:
            raise InputError(_("No table is without an opening float."))

        def give() -> None:
            apply_plan(books, plan)
            self.desk.status.notify(_("The opening floats are entered. Chips lists each by colour."))

        shown = [*lines[:FLOATS_LISTED], *(["…"] if lines[FLOATS_LISTED:] else [])]
        confirm(self, _("Give every table its float"), "\n".join(shown), _("Save"), give)

    def refresh(self) -> None:
        self._follow_event()
        books = self.desk.books
        house = self.desk.rules
        forecast = self._read(house)
        asked = (
            PlanRequest(house, forecast, stocks(books).at_start, other_table_count(books))
            if forecast
            else None
        )
        if asked == self._asked:
            return
        self._asked = asked
        self._plan = None
        if self._job:
            self._job.cancel()
        self._job = None
        if asked:
            # The figures are only a convenience, so a folder that cannot take them is no reason to stop.
            with logging_failure("Saving the planner's inputs", OSError):
                save_forecast(asked.forecast, self._file)
            self._say(_("Simulating the night…"))
            work = partial(
                plan_night, house, asked.forecast, stock=asked.stock, other_tables=asked.other_tables
            )
            self._job = Job(
                self, partial(_after_the_repaint, work), partial(self._show_plan, asked), self._failed
            )

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            self._say(report_failure(error, self.desk.folder), Role.ERROR)

    def _show_plan(self, asked: PlanRequest, plan: FloatPlan) -> None:
        if asked != self._asked:
            return
        self._plan = plan
        house = asked.house
        if plan.short_of:
            is_change = plan.short_of[0][0] < min(least_bets(house), default=0)
            text = (
                _("For fees, commission and change you are short of {chips}.")
                if is_change
                else _("You are short of {chips}.")
            )
            relabel(self.shortage, "⚠ " + text.format(chips=piles_text(dict(plan.short_of))), Role.WARNING)
        elif asked.stock:
            relabel(self.shortage, "✓ " + _("Your stock is enough, and the plan is fitted to it."), Role.GOOD)
        else:
            relabel(self.shortage, _("Say which chips you have, and the plan is fitted to them."), Role.HINT)
        self._say(_("{rules}. Each float lasts 99 nights in 100.").format(rules=rules_title(house)))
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
        each = _("Each guest starts with {amount}").format(amount=amount_text(worth(plan.starting_stake)))
        if worth(plan.starting_stake) < asked.forecast.crowd.starting_stake:
            each = "⚠ " + _("The stock gives each guest only {amount}").format(
                amount=amount_text(worth(plan.starting_stake))
            )
        self._each_guest.setText(each)
        self._guest_chips.show_counts(plan.starting_stake, house.chip_set)
