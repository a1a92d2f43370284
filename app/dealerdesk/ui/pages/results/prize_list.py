"""The list of prizes, entered beforehand."""

from functools import partial

from msgspec.structs import replace

from dealerdesk.core.i18n import _, pgettext
from dealerdesk.core.text import read_whole_number
from dealerdesk.event.books.books import check_unchanged
from dealerdesk.event.prizes.prize_list import (
    MOST_OF_A_PRIZE,
    Contest,
    Prize,
    Ranking,
    next_place,
    places_text,
    prize_list,
    rankings,
)
from dealerdesk.event.prizes.raffle import save_prize
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog, confirm
from dealerdesk.ui.forms.fields import Choice, number_field, text_field
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, form, row, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.results.prize_rules import PrizeRulesLine
from dealerdesk_db.record import new_id


class PrizeListSection(Page):
    """Adds, changes or removes a prize."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._last = Ranking(Contest.PLACE)
        self.grid: Grid[tuple[str, Prize]] = Grid(
            Column(_("Won for"), lambda each: each[1].ranking.title, 2),
            Column(_("Place"), lambda each: places_text(each[1])),
            Column(_("Prize"), lambda each: each[1].name, 4),
            Column(pgettext("prizes", "How many"), lambda each: str(each[1].quantity), numeric=True),
        )
        add = self.button(_("Add a prize"), partial(with_pin, self, self._ask_new), Role.PRIMARY)
        self._for_a_prize = (
            self.button(_("Change"), partial(with_pin, self, self._ask_chosen)),
            self.button(_("Remove"), partial(with_pin, self, self._ask_removal), Role.DANGER),
        )
        hint = label(_("List the prizes beforehand: for places, teams and the raffle."), Role.HINT)
        self.setFocusProxy(add)
        self.setLayout(
            column(weighted(row(add, *self._for_a_prize, hint), 0, 0, 0, 1), self.grid, PrizeRulesLine(desk))
        )

    def refresh(self) -> None:
        self.grid.show_rows(list(prize_list(self.desk.books).items()))
        if self.grid.chosen is None:
            self.grid.selectRow(0)
        for button in self._for_a_prize:
            button.setEnabled(bool(self.grid.rows))

    def _ask(self, key: str, prize: Prize) -> None:
        books = self.desk.books
        others = [each for other, each in prize_list(books).items() if other != key]
        name = text_field(prize.name)
        ranking = Choice({each: each.title for each in (*rankings(books), prize.ranking)}, prize.ranking)
        place = number_field(prize.place)
        quantity = number_field(prize.quantity)
        fields = form(
            (_("Prize"), name),
            (_("Won for"), ranking),
            (_("From place"), place),
            (pgettext("prizes", "How many"), quantity),
        )

        def follow_ranking() -> None:
            fields.setRowVisible(place, ranking.value.contest != Contest.RAFFLE)
            place.setText(
                str(prize.place if ranking.value == prize.ranking else next_place(others, ranking.value))
            )

        def save() -> None:
            contest, game = self._last = ranking.value
            first = 1 if contest == Contest.RAFFLE else read_whole_number(place.text(), 1, MOST_OF_A_PRIZE)
            count = read_whole_number(quantity.text(), 1, MOST_OF_A_PRIZE)
            check_unchanged(books, key, prize)
            save_prize(
                books, key, Prize(contest=contest, game=game, name=name.text(), place=first, quantity=count)
            )

        ranking.activated.connect(follow_ranking)
        FormDialog(self, _("Prize"), fields, answers={_("Save"): save})
        follow_ranking()

    def _ask_new(self) -> None:
        place = next_place(prize_list(self.desk.books).values(), self._last)
        self._ask(new_id(), Prize(contest=self._last.contest, game=self._last.game, name="", place=place))

    def _ask_chosen(self) -> None:
        if self.grid.chosen:
            self._ask(*self.grid.chosen)

    def _ask_removal(self) -> None:
        if self.grid.chosen:
            key, prize = self.grid.chosen
            remove = partial(save_prize, self.desk.books, key, replace(prize, removed=True))
            confirm(self, prize.name, prize.ranking.title, _("Remove"), remove)
