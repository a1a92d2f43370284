"""The chip planner: what each table will win or lose, and the float that it needs."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from dealerdesk.core.chips import amount_text, signed_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Cancelled
from dealerdesk.core.schema import convert, to_plain
from dealerdesk.event.books.details import event_details
from dealerdesk.event.laptops.error_log import report_failure
from dealerdesk.games.darts.throwers import THROWERS
from dealerdesk.games.registry import GAMES, HouseRules, game_title
from dealerdesk.games.rules_file import rules_title
from dealerdesk.planning.fields import FieldPath, Problems, as_texts, read_texts, text_at, type_of
from dealerdesk.planning.floats import Plan, TablePlan, plan_night, worth
from dealerdesk.planning.forecast import Night, assumptions, first_guess, load_night, save_night
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.forms.widgets import (
    STRETCH,
    Choice,
    Item,
    card,
    column,
    label,
    restyle,
    row,
    scrolling,
    weighted,
)
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.planning.darts_offer import DartsOffer
from dealerdesk.ui.pages.planning.parts import ChipCounts, figure_field, mark_invalid

TYPING_PAUSE_MS = 200


class TableFigures(QWidget):
    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self.opening_float, self.chips = label("…", "figure", wrap=False), ChipCounts()
        self.win, self.largest = label(wrap=False), label(role="hint", wrap=False)
        caption = label(_("Float for each table"), "hint", wrap=False)
        self.setLayout(column(caption, self.opening_float, self.chips, self.win, self.largest, gap=2))

    def show_plan(self, plan: TablePlan, house: HouseRules) -> None:
        self.opening_float.setText(amount_text(plan.opening_float))
        self.chips.present((plan.chips, house.chip_set))
        self.win.setText(_("Expected win: {amount}").format(amount=signed_text(plan.expected_win)))
        restyle(self.win, role="error" if plan.expected_win < 0 else "good")
        largest = _("Largest payout: {amount}").format(amount=amount_text(plan.largest_payout))
        if plan.largest_payout > plan.opening_float:
            largest += "\n⚠ " + _("That would need a fill.")
        self.largest.setText(_("The pot pays the winner.") if self._game == "holdem" else largest)


class PlannerSection(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._file = desk.folder / "plan.json"
        guess = first_guess(desk.rules, event_details(desk.books).starting_stake)
        self._texts = as_texts(to_plain(load_night(self._file, guess)))
        self._fields: dict[FieldPath, QLineEdit] = {}
        self._asked: tuple[HouseRules, Night] | None = None
        self._job: Job | None = None
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(partial(self.attempt, self.refresh))
        self.thrower = Choice({key: _(each.title) for key, each in THROWERS.items()}, self._texts["thrower"])
        self.thrower.setAccessibleName(_("Typical thrower"))
        self.thrower.activated.connect(lambda: self._put(("thrower",), self.thrower.value))
        self.tables = {game: TableFigures(game) for game in GAMES}
        self._status, self._darts_note = label(role="hint"), label(role="warning")
        self._total, self._each_guest = label(role="heading"), label(role="heading")
        self.all_chips, self._guest_chips = ChipCounts(), ChipCounts()
        night = (
            self._asking(("guests",), _("Guests")),
            self._asking(("hours",), _("Hours")),
            self._asking(("starting_stake",), _("Starting stake")),
        )
        offer = self.button(_("Suggest a darts pay table…"), lambda: DartsOffer(self, self.thrower.value))
        totals = (card(self._total, self.all_chips), card(self._each_guest, self._guest_chips))
        self.setLayout(
            column(
                scrolling(
                    weighted(row(*night, self._status, gap=18), 2, 2, 3, 5),
                    weighted(row(*map(self._game_card, GAMES)), *[1] * len(GAMES)),
                    weighted(row(self._darts_note, offer), 1),
                    weighted(row(*totals), 1, 1),
                    card(label(_("Assumptions"), "heading"), label("\n".join(assumptions()), "hint")),
                    STRETCH,
                )
            )
        )

    def _asking(self, path: FieldPath, title: str) -> Item:
        name = " · ".join([*(game_title(str(game)) for game in path[:-1]), title])
        self._fields[path] = figure_field(text_at(self._texts, path), name, partial(self._put, path))
        caption = label(title, wrap=False)
        return weighted(row(caption, self._fields[path]), *((3, 2) if len(path) > 1 else (0, 1)))

    def _game_card(self, game: str) -> QWidget:
        stake = _("Typical pot") if game == "holdem" else _("Typical stake")
        return card(
            label(game_title(game), "heading"),
            column(
                self._asking((game, "count"), _("Tables open")),
                self._asking((game, "rounds_an_hour"), _("Rounds an hour")),
                self.thrower if game == "darts" else self._asking((game, "stake"), stake),
                gap=4,
            ),
            self.tables[game],
            STRETCH,
        )

    def _put(self, path: FieldPath, text: str) -> None:
        text_at(self._texts, path[:-1])[path[-1]] = text
        self._pause.start()

    def _say(self, text: str, role: str = "hint") -> None:
        self._status.setText(text)
        restyle(self._status, role=role)

    def _read(self, house: HouseRules) -> Night | None:
        problems: Problems = {}
        values = read_texts(type_of(Night), self._texts, problems)
        for path in self._fields:
            if path[-1] in ("stake", "starting_stake") and path not in problems:
                try:
                    house.chip_set.check(text_at(values, path), zero=True)
                except InputError as error:
                    problems[path] = str(error)
        for path, field in self._fields.items():
            mark_invalid(field, path in problems)
        for path, problem in problems.items():
            self._say(f"{self._fields[path].accessibleName()}: {problem}", "error")
            return None
        return convert(values, Night)

    def refresh(self) -> None:
        house = self.desk.rules
        night = self._read(house)
        asked = (house, night) if night else None
        if asked == self._asked:
            return
        self._asked = asked
        if self._job:
            self._job.cancel()
        self._job = None
        if night:
            # The figures are only a convenience, so a folder that cannot take them is no reason to stop.
            with suppress(OSError):
                save_night(night, self._file)
            self._say(_("Simulating the night…"))
            work = partial(plan_night, house, night)
            self._job = Job(self, work, partial(self._show_plan, house, night), self._failed)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            self._say(report_failure(error, self.desk.folder), "error")

    def _show_plan(self, house: HouseRules, night: Night, plan: Plan) -> None:
        if (house, night) != self._asked:
            return
        self._say(_("{rules}. Each float lasts 99 nights in 100.").format(rules=rules_title(house)))
        for game, figures in self.tables.items():
            figures.setVisible(game in plan.tables)
            if game in plan.tables:
                figures.show_plan(plan.tables[game], house)
        loss = -plan.tables["darts"].expected_win if "darts" in plan.tables else 0
        note = _("The darts pay table gives away about {amount} at each board.")
        self._darts_note.setText("⚠ " + note.format(amount=amount_text(loss)) if loss > 0 else "")
        total = _("Chips to bring: {amount}, for floats and starting stakes")
        self._total.setText(total.format(amount=amount_text(worth(plan.chips_in_all))))
        self.all_chips.present((plan.chips_in_all, house.chip_set))
        each = _("Each guest starts with {amount}").format(amount=amount_text(worth(plan.starting_stake)))
        self._each_guest.setText(each)
        self._guest_chips.present((plan.starting_stake, house.chip_set))
