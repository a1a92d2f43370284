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

    def _sized_raise(self, label: str, total: int) -> Command:
        betting = self._betting
        most = betting.all_in_total(self._seat)
        possible = betting.may_raise(self._seat) and betting.least_raise <= total <= (most or total)
        return Command(f"{label}  {amount_text(total)}", (), partial(self._act, Verb.RAISE, total), possible)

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
        """The usual raises, for one tap."""
        betting = self._betting
        chips = self._controller.shown.chips
        return [
            self._sized_raise(_("The least"), betting.least_raise),
            self._sized_raise(_("Half the pot"), chips.round_down(betting.raise_by_pot(self._seat, 2))),
            self._sized_raise(_("The pot"), betting.raise_by_pot(self._seat, 1)),
            Command(_("All-in for another amount"), (), self.ask_all_in),
        ]
