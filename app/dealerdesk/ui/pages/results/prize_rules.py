"""How scores and tickets are worked out."""

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.prizes.prize_list import PrizeRules, prize_rules
from dealerdesk.reports.standings import scoring_text
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, number_field, whole_number
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import form, row, weighted
from dealerdesk.ui.pages.page import Page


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
        books = self.books
        rules = prize_rules(books)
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
            books.put(changed, books.event)

        fields = form(
            (_("Score"), top_ups),
            (_("Teams"), teams),
            (_("Chips for one ticket"), price),
            (_("Tickets"), tickets),
            (_("Raffle"), winners),
        )
        FormDialog(self, _("Change the scoring"), fields, answers={_("Save"): save}, width=620)
