"""The list of prizes, entered beforehand, and how scores and tickets are worked out."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.core.text import read_whole_number
from dealerdesk.event.books.books import check_unchanged
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.prizes.prize_list import (
    MOST_OF_A_PRIZE,
    Contest,
    Prize,
    PrizeRules,
    Ranking,
    next_place,
    places_text,
    prize_list,
    prize_rules,
    rankings,
)
from dealerdesk.event.prizes.raffle import save_prize
from dealerdesk.reports.standings import scoring_text
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog, confirm
from dealerdesk.ui.forms.fields import Choice, number_field, text_field, whole_number
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, form, row, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk_db.record import new_id


class PrizeRulesLine(Page):
    """The rules in a line, and a button to change them."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.rules = label(role=Role.HINT)
        change = self.pin_button(_("Change the scoring"), self._ask)
        self.setLayout(weighted(row(self.rules, change), 1))

    def refresh(self) -> None:
        books = self.books
        guests = Directory.of(books).guests
        self.rules.setText(scoring_text(prize_rules(books), Ledger.of(books).versions.values(), guests))

    def _ask(self) -> None:
        rules = prize_rules(self.books)
        top_ups = Choice(
            {False: _("Top-ups are deducted"), True: _("Top-ups are not deducted")}, rules.keep_top_ups
        )
        teams = Choice({False: _("Teams by total"), True: _("Teams by average")}, rules.team_average)
        price = number_field(rules.chips_per_ticket)
        tickets = Choice(
            {False: _("Tickets come only from chips"), True: _("One more ticket for everyone who came")},
            rules.ticket_for_coming,
        )
        winners = Choice(
            {
                False: _("Place winners may also win the raffle"),
                True: _("Place winners are out of the raffle"),
            },
            rules.raffle_skips_winners,
        )

        def save() -> None:
            if not whole_number(price):
                raise InputError(_("A ticket must cost at least 1."))
            changed = PrizeRules(
                keep_top_ups=top_ups.value,
                team_average=teams.value,
                chips_per_ticket=whole_number(price),
                ticket_for_coming=tickets.value,
                raffle_skips_winners=winners.value,
            )
            self.books.put(changed, self.books.event)

        fields = form(
            (_("Score"), top_ups),
            (_("Teams"), teams),
            (_("Chips for one ticket"), price),
            (_("Tickets"), tickets),
            (_("Raffle"), winners),
        )
        FormDialog(self, _("Change the scoring"), fields, answers={_("Save"): save}, width=620)


def ask_for_prize(page: Page, prize: Prize, key: str = "") -> FormDialog:
    """Change a prize, or with no key add one."""
    key = key or new_id()
    books = page.books
    others = [each for other, each in prize_list(books).items() if other != key]
    name = text_field(prize.name)
    ranking = Choice({each: each.title for each in (*rankings(books), prize.ranking)}, prize.ranking)
    place = number_field(prize.place)
    quantity = number_field(prize.quantity)
    fields = form(
        (_("Prize"), name),
        (_("Goes to"), ranking),
        (_("Place"), place),
        (pgettext("prizes", "How many"), quantity),
    )

    def follow_ranking() -> None:
        fields.setRowVisible(place, ranking.value.contest != Contest.RAFFLE)
        place.setText(
            str(prize.place if ranking.value == prize.ranking else next_place(others, ranking.value))
        )

    def save() -> None:
        contest, game = ranking.value
        first = 1 if contest == Contest.RAFFLE else read_whole_number(place.text(), 1, MOST_OF_A_PRIZE)
        count = read_whole_number(quantity.text(), 1, MOST_OF_A_PRIZE)
        check_unchanged(books, key, prize)
        save_prize(
            books, key, Prize(contest=contest, game=game, name=name.text(), place=first, quantity=count)
        )

    ranking.activated.connect(follow_ranking)
    dialog = FormDialog(page, _("Prize"), fields, answers={_("Save"): save})
    follow_ranking()
    return dialog


class PrizeListSection(Page):
    """Adds, changes or removes a prize."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.grid: Grid[tuple[str, Prize]] = Grid(
            Column(_("Goes to"), lambda each: each[1].ranking.title, 2),
            Column(_("Place"), lambda each: places_text(each[1])),
            Column(_("Prize"), lambda each: each[1].name, 4),
            Column(pgettext("prizes", "How many"), lambda each: str(each[1].quantity), numeric=True),
        )
        other = self.pin_button(_("Add a prize for a team or a score"), self._ask_other)
        chosen = self.grid.for_chosen
        change = self.pin_button(_("Change"), chosen(self._ask_change))
        remove = self.pin_button(_("Remove"), chosen(self._ask_removal), Role.DANGER)
        self.grid.set_row_buttons(change, remove)
        self.names = {
            each: text_field(placeholder=_("Its name, then Enter"))
            for each in (Contest.PLACE, Contest.RAFFLE)
        }
        self.quantity = number_field(placeholder="× 1")
        self.quantity.setAccessibleName(pgettext("prizes", "How many"))
        self._place = label(role=Role.HEADING)
        add = {each: self.pin_button(_("Add"), partial(self._add, each)) for each in self.names}
        for contest, field in self.names.items():
            field.setAccessibleName(Ranking(contest).title)
            field.returnPressed.connect(add[contest].click)
            add[contest].setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.quantity.returnPressed.connect(add[Contest.RAFFLE].click)
        self.setFocusProxy(self.names[Contest.PLACE])
        for_place = card(self._place, weighted(row(self.names[Contest.PLACE], add[Contest.PLACE]), 1))
        raffle = weighted(row(self.names[Contest.RAFFLE], self.quantity, add[Contest.RAFFLE]), 4, 1)
        adding = weighted(row(for_place, card(label(_("Prize for the raffle"), Role.HEADING), raffle)), 1, 1)
        foot = row(change, remove, STRETCH, other)
        self.setLayout(weighted(column(adding, self.grid, foot, PrizeRulesLine(desk)), 0, 1))

    def refresh(self) -> None:
        prizes = prize_list(self.books)
        place = next_place(prizes.values(), Ranking(Contest.PLACE))
        self._place.setText(_("Prize for place {place}").format(place=place))
        self.grid.show_rows(list(prizes.items()))

    def hideEvent(self, event: QHideEvent) -> None:
        if unsaved := ", ".join(filter(None, (field.text().strip() for field in self.names.values()))):
            self.desk.status.warn(_("Not added to the prize list: {prize}").format(prize=unsaved))

    def _add(self, contest: Contest) -> None:
        field = self.names[contest]
        prize = Prize(contest=contest, name=field.text())
        if contest == Contest.RAFFLE:
            prize = replace(
                prize, quantity=read_whole_number(self.quantity.text() or "1", 1, MOST_OF_A_PRIZE)
            )
        else:
            prize = replace(prize, place=next_place(prize_list(self.books).values(), prize.ranking))
        save_prize(self.books, new_id(), prize)
        field.clear()
        self.quantity.clear()
        field.setFocus()

    def _ask_other(self) -> None:
        place = next_place(prize_list(self.books).values(), Ranking(Contest.TEAM))
        ask_for_prize(self, Prize(contest=Contest.TEAM, name="", place=place))

    def _ask_change(self, chosen: tuple[str, Prize]) -> None:
        ask_for_prize(self, chosen[1], chosen[0])

    def _ask_removal(self, chosen: tuple[str, Prize]) -> None:
        key, prize = chosen
        remove = partial(save_prize, self.books, key, replace(prize, removed=True))
        confirm(self, prize.name, prize.ranking.title, _("Remove"), remove)
