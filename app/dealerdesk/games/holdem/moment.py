"""The Hold'em table at one moment, and which hand an input is for."""

from collections.abc import Callable, Sequence
from functools import cached_property, reduce

from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import inputs
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.entry import HandEntry
from dealerdesk.games.holdem.game import GAME
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rows import ALL_SEATS, PotRow, pot_rows, pot_without_amount
from dealerdesk.games.holdem.rules import MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.seating import MoveButton, NameSeat, Seating
from dealerdesk.games.holdem.seats import Seats
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.games.interface.inputs import Follows, Input, TableEvent
from dealerdesk.games.table.moment import Moment
from dealerdesk.games.table.open_round import OpenRound
from dealerdesk.games.table.state import Closed, Entering, MenuLine, Saved, TableMenu

BETTING_SWITCH = "holdem-full-hand"


def seat_key(number: int) -> str:
    return str(number % MAX_SEATS)


def ask_seat(title: str, event: Callable[[int], TableEvent], hint: str = "", *more: MenuLine) -> TableMenu:
    """Asks for a seat by its digit or a tap on it, with the table still in view."""
    lines = [MenuLine(seat_name(seat), event(seat), (seat_key(seat),)) for seat in ALL_SEATS]
    return TableMenu(
        title, (*lines, *more), hint or _("Tap the seat, or press its number. Seat 10 is 0."), inline=True
    )


class HandMoment(Moment):
    """What Hold'em's controls need to know. Only the dealer ends a hand, so there is no pause."""

    GAME = GAME
    BETWEEN_ROUNDS = Seats
    CLOSES_BY_ITSELF = False
    between_rounds: Seats
    entry: HandEntry
    play: Hand
    rules: HoldemRules

    @property
    def follows_betting(self) -> bool:
        return self.facts.switch(BETTING_SWITCH)

    @property
    def last_input(self) -> Input | None:
        return self.round.inputs[-1] if self.round.inputs else None

    @property
    def is_showing_cards(self) -> bool:
        """Whether the 52 cards are open."""
        entry = self.entry
        if self.state.picked is not None:
            return True
        if entry.betting and not entry.places():
            return False
        if isinstance(self.phase, Saved):
            is_late_hand_possible = isinstance(self.last_input, inputs.DealCard) and not entry.betting
            return is_late_hand_possible or isinstance(
                self.last_input, inputs.CompareHands | inputs.GoToPlace
            )
        return entry.cursor is not None

    @property
    def is_between_deals(self) -> bool:
        """Whether the betting is followed, and the keys are those that seat players and deal."""
        is_idle = isinstance(self.phase, Entering) and not self.entry.has_begun
        is_between = is_idle or isinstance(self.phase, Saved | Closed)
        return self.follows_betting and is_between and not self.is_showing_cards

    @property
    def next_seating(self) -> Seating:
        """The table as the next hand to be dealt will find it."""
        if not isinstance(self.phase, Entering | Closed):
            return self.between_rounds.next_hand
        hand = self.entry.hand
        return reduce(Seating.changed, hand.afterwards, hand.seating)

    @cached_property
    def rows(self) -> list[PotRow]:
        return pot_rows(self.play, self.rules, self.chips)

    @cached_property
    def showdown(self) -> Showdown | None:
        return self.play.showdown(self.rules, self.chips) if self.result else None

    def opening(self) -> Sequence[Input]:
        return [inputs.AtTable(self.between_rounds.next_hand)]

    def follows(self, round: OpenRound, entered: Input) -> Follows:
        """A second winner, amount or set of put-ins begins the next hand. Cards join this one."""
        hand = round.play
        if not isinstance(hand, Hand):
            return entered.FOLLOWS
        match entered:
            case inputs.ChangePutIn() | inputs.DealCard() | inputs.GoToPlace():
                amends = True
            case inputs.PickWinner():
                amends = not hand.seats
            case inputs.PotAmount(amount):
                staked = sum(seat.put_in or 0 for seat in hand.seats)
                amends = pot_without_amount(hand) is not None and amount >= staked
            case inputs.PutIn() if any(pile.amount for pile in hand.side_pots):
                amends = False
            case inputs.PutIn():
                amends = not hand.has_stakes or isinstance(round.inputs[-1], inputs.PutIn | inputs.ToggleFold)
            case MoveButton():
                amends = hand.button is None and any(pile.winners[1:] for pile in hand.piles)
            case NameSeat():
                amends = hand.log is None
            case _:
                return entered.FOLLOWS
        return Follows.AMENDS if amends else Follows.NEXT_ROUND

    def retyped(self, round: OpenRound) -> OpenRound:
        return round.take(inputs.Retype())
