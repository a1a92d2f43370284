"""What a Hold'em dealer enters, besides changes to the seating."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.commentary import pot_text, seat_name
from dealerdesk.games.holdem.hand_log import Action, HandLog, Verb
from dealerdesk.games.holdem.play import Hand, Pile
from dealerdesk.games.holdem.rules import BOARD_SIZES, SeatNumber
from dealerdesk.games.holdem.seating import Seating
from dealerdesk.games.interface.inputs import Follows, Input


class AtTable(Input, frozen=True):
    """A new hand is played at this table."""

    GIVEN: ClassVar[bool] = True
    seating: Seating


class Resume(Input, frozen=True):
    """Goes on from this hand, in place of whatever has been entered."""

    GIVEN: ClassVar[bool] = True
    hand: Hand


class HandStarter(Input, frozen=True):
    """An input that begins the next hand once the last has closed."""

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND


# The pots.


class PickWinner(HandStarter, frozen=True):
    """A seat wins the last pot that has no winner and that it can win."""

    seat: SeatNumber

    def text(self) -> str:
        return seat_name(self.seat)


class SplitWith(Input, frozen=True):
    """A seat shares the pot that was last given a winner."""

    seat: SeatNumber


class SetWinners(Input, frozen=True):
    """These seats win one pot, in place of whoever did. With none, the cards decide it."""

    pot: int
    seats: tuple[SeatNumber, ...]


class RunnersUp(Input, frozen=True):
    """Names the next best hands in order. Only a stored hand gives its side pots' winners this way."""

    places: tuple[tuple[SeatNumber, ...], ...]


class PotAmount(HandStarter, frozen=True):
    """Gives an amount to the last pot that has none. With put-ins it is the total of all the pots."""

    amount: int

    def text(self) -> str:
        return pot_text(self.amount)


class SetAmount(Input, frozen=True):
    """Changes one pot's amount."""

    pot: int
    amount: int


class AddSidePot(Input, frozen=True):
    """Adds an empty side pot."""


class PutIn(HandStarter, frozen=True):
    """Gives all that a seat bet during the hand."""

    seat: SeatNumber
    amount: int

    def text(self) -> str:
        return f"{seat_name(self.seat)}: {amount_text(self.amount)}"


class ChangePutIn(PutIn, frozen=True):
    """Gives a put-in for the hand on show, so it never begins the next."""

    FOLLOWS: ClassVar[Follows] = Follows.AMENDS


class DeadMoneyInMain(Input, frozen=True):
    """What the total has beyond the put-ins was blinds and small bets, and all belongs to the main pot."""


class NoWinner(Input, frozen=True):
    """The amount is logged for its fee, with no winner."""


class Retype(Input, frozen=True):
    """The winners and amounts are about to be typed again."""


class Tip(Input, frozen=True):
    """Takes a tip in place of the fee. None goes back to the fee."""

    amount: int | None


class ToggleNoFlop(Input, frozen=True):
    """Marks the hand as one that ended before the flop, or takes that mark off."""


# The cards and the seats.


class CompareHands(Input, frozen=True):
    """Opens the 52 cards, and says that those which follow are this hand's."""


class SameHand(Input, frozen=True):
    """The cards or put-ins that might have been the next hand's belong to this one."""


class DealCard(HandStarter, frozen=True):
    """Puts a card on the board or at a seat, wherever the cursor is."""

    card: Card

    def text(self) -> str:
        return cards_text([self.card])


class GoToPlace(HandStarter, frozen=True):
    """Moves the cursor to a seat, or to the board."""

    place: int


class ToggleFold(Input, frozen=True):
    """Marks a seat as folded, or takes that mark off."""

    seat: SeatNumber


class TakeOut(Input, frozen=True):
    """A seat is not in this hand."""

    seat: SeatNumber


class NoteHandMishap(Input, frozen=True):
    """Notes that something went wrong in the deal, by its code in `RULINGS`."""

    code: str


# The betting.


class StartBetting(HandStarter, frozen=True):
    """The hand is dealt, and its betting will be entered."""

    def text(self) -> str:
        return _("Deal a hand")


class Act(Input, frozen=True):
    action: Action


class ClearBoard(Input, frozen=True):
    """The board is to be entered again."""


class FinishHere(Input, frozen=True):
    """The rest of the betting will not be entered."""


def _betting_inputs(log: HandLog, board: Sequence[Card]) -> list[Input]:
    """Returns the actions and the cards between them. A deal is an input only if its cards were skipped."""
    inputs: list[Input] = [StartBetting()]
    street = 0
    for action in log.actions:
        if action.verb == Verb.DEAL:
            street += 1
            inputs += map(DealCard, board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]])
        if action.verb != Verb.DEAL or len(board) < BOARD_SIZES[street]:
            inputs.append(Act(action))
    return inputs


def inputs_for(hand: Hand) -> list[Input]:
    """Returns the inputs that enter a stored hand again, with its winners and amounts last."""
    board, holes = hand.cards()
    seats = tuple(replace(seat, cards="") for seat in hand.seats)
    no_pots = hand.with_piles([Pile() for _pile in hand.piles])
    bare = replace(no_pots, board="", seats=seats, runners_up=(), tip=None)
    inputs: list[Input]
    if hand.log:
        undealt = replace(bare, log=None, seats=(), table=hand.seating)
        inputs = [Resume(undealt), *_betting_inputs(hand.log, board)]
    else:
        inputs = [Resume(bare), *map(DealCard, board)]
    for number, hole in holes.items():
        if hole:
            inputs += [GoToPlace(number), *map(DealCard, hole)]
    inputs += [RunnersUp(hand.runners_up)] if hand.runners_up else []
    inputs += [NoWinner()] if not hand.seats and hand.pot else []
    piles = list(enumerate(hand.piles))
    inputs += [SetWinners(index, pile.winners) for index, pile in piles if pile.winners]
    inputs += [SetAmount(index, pile.amount) for index, pile in piles if pile.amount]
    inputs += [DeadMoneyInMain()] if hand.has_put_ins and hand.dead_money else []
    return inputs if hand.tip is None else [*inputs, Tip(hand.tip)]
