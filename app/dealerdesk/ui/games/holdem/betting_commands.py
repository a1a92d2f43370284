"""The keys for the seat whose turn it is."""

from functools import partial

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.full_entry import FullHandEntry
from dealerdesk.games.holdem.hand_log import Action, Verb
from dealerdesk.games.holdem.inputs import Act
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.holdem.cards import HandCards


class BettingCommands:
    """Fold, call, raise and all-in, for one seat."""

    def __init__(self, cards: HandCards[FullHandEntry], betting: Betting, seat: int) -> None:
        self._controller = cards.controller
        self._betting = betting
        self._seat = seat

    def _act(self, verb: Verb, amount: int = 0) -> None:
        self._controller.dealing.take(Act(Action(verb, self._seat, amount)))

    def _ask_raise(self, first_digit: str = "") -> None:
        betting = self._betting
        title = _("Seat {number} raises to") if betting.is_opened else _("Seat {number} bets")
        hint = _("The total in front of the seat in this betting round. The least is {amount}.")
        self._controller.overlay.ask_amount(
            title.format(number=self._seat),
            partial(self._act, Verb.RAISE),
            hint.format(amount=amount_text(betting.least_raise)),
            betting.least_raise,
        )
        if first_digit:
            self._controller.overlay.press(first_digit)

    def ask_all_in(self) -> None:
        self._controller.overlay.ask_amount(
            _("Seat {number} is all-in for").format(number=self._seat),
            partial(self._act, Verb.ALL_IN),
            _("The total in front of the seat in this betting round."),
        )

    def _all_in(self) -> Command:
        total = self._betting.all_in_total(self._seat)
        if total is None:
            return Command(_("All-in"), ("-", "A"), self.ask_all_in, look=Look.LARGE)
        label = _("All-in {amount}").format(amount=amount_text(total))
        return Command(label, ("-", "A"), partial(self._act, Verb.ALL_IN, total), look=Look.LARGE)

    def digits(self) -> list[Command]:
        """A raise needs no key of its own: its first digit opens it."""
        return [Command("", (digit,), partial(self._ask_raise, digit)) for digit in "123456789"]

    def pad(self) -> list[Command]:
        betting = self._betting
        owed = betting.to_call(self._seat)
        call = _("Call {amount}").format(amount=amount_text(owed)) if owed else pgettext("poker", "Check")
        return [
            Command(_("Fold"), ("/", "F"), partial(self._act, Verb.FOLD), look=Look.LARGE),
            Command(call, ("*", "C"), partial(self._act, Verb.CALL), look=Look.LARGE),
            self._all_in(),
            Command(
                _("Raise") if betting.is_opened else pgettext("poker", "Bet"),
                ("0", "R"),
                self._ask_raise,
                look=Look.LARGE,
            ),
        ]

    def second_row(self) -> list[Command]:
        betting = self._betting
        least = betting.least_raise
        possible = betting.may_raise(self._seat) and least <= (betting.all_in_total(self._seat) or least)
        return [
            Command(
                "  ".join((_("The least"), amount_text(least))),
                (),
                partial(self._act, Verb.RAISE, least),
                possible,
            ),
            Command(_("All-in for another amount"), (), self.ask_all_in),
        ]
