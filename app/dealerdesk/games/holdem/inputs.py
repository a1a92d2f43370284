"""What a Hold'em dealer enters, besides changes to the seating."""

from collections.abc import Sequence

from dealerdesk.core.cards import Card
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.hand_log import Action, HandLog, Verb
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import BOARD_SIZES, SeatNumber
from dealerdesk.games.holdem.seating import AfterHand, MoveButton, NameSeat, Seating, SeatingChange
from dealerdesk.games.interface.inputs import Input


class PressRank(Input, frozen=True):
    """The first key of a card."""

    rank: str


class PressSuit(Input, frozen=True):
    """The second key of a card."""

    suit: str


class DealCard(Input, frozen=True):
    """A whole card, for the place that the cursor is at."""

    card: Card


class GoToPlace(Input, frozen=True):
    """Moves the cursor to a seat, or to the board."""

    place: int


class ToggleFold(Input, frozen=True):
    """A seat has folded, or after all has not."""

    seat: SeatNumber


class NamePlace(Input, frozen=True):
    """A seat is the winner (1), the next best (2) and so on, or is not named (0)."""

    seat: SeatNumber
    place: int


class PickWinner(Input, frozen=True):
    """The dealer names a seat, which takes the next free place. Named again it moves up, and then off."""

    seat: SeatNumber

    def text(self) -> str:
        return seat_name(self.seat)


class TakeOut(Input, frozen=True):
    """A seat was entered by mistake, and is not in this hand."""

    seat: SeatNumber


class PickCard(Input, frozen=True):
    """The next card replaces this one of the board or of a seat."""

    place: int
    index: int


class PutIn(Input, frozen=True):
    """All that a seat bet during the hand."""

    seat: SeatNumber
    amount: int


class PotTotal(Input, frozen=True):
    """All the chips in the middle."""

    amount: int

    def text(self) -> str:
        return _("Pot {amount}").format(amount=amount_text(self.amount))


class Tip(Input, frozen=True):
    """A tip in the fee's place. None goes back to the fee."""

    amount: int | None


class ToggleNoFlop(Input, frozen=True):
    """The hand ended before the flop, or after all did not."""


class NoteSlip(Input, frozen=True):
    """Something went wrong in the deal: one of the codes of `mishaps`."""

    code: str


class StartShowdown(Input, frozen=True):
    """A stored quick hand begins, at the table that it was played at."""

    table: Seating | None
    afterwards: tuple[AfterHand, ...]


class FinishHere(Input, frozen=True):
    """The rest of a full hand's betting will not be entered."""


class StartHand(Input, frozen=True):
    """A full hand is dealt to this table."""

    seating: Seating


class Act(Input, frozen=True):
    """One action of a full hand."""

    action: Action


class ClearBoard(Input, frozen=True):
    """The board is to be entered again."""


CardInput = PressRank | PressSuit | DealCard
HandInput = (
    CardInput
    | GoToPlace
    | ToggleFold
    | NamePlace
    | PickWinner
    | TakeOut
    | PickCard
    | ToggleNoFlop
    | NoteSlip
    | StartShowdown
    | FinishHere
    | PutIn
    | PotTotal
    | Tip
    | SeatingChange
    | StartHand
    | Act
    | ClearBoard
)


def _stake_inputs(hand: Hand) -> list[HandInput]:
    inputs: list[HandInput] = [ToggleNoFlop()] if hand.no_flop else []
    if hand.button and not hand.table:
        inputs.append(MoveButton(hand.button))
    for seat in hand.seats:
        if seat.guest != hand.seating.guest(seat.seat):
            inputs.append(NameSeat(seat.seat, seat.guest or ""))
        if seat.put_in is not None:
            inputs.append(PutIn(seat.seat, seat.put_in))
        if seat.folded:
            inputs.append(ToggleFold(seat.seat))
    return inputs


def _betting_inputs(log: HandLog, board: Sequence[Card]) -> list[HandInput]:
    """A street's last card deals it, so a deal is an input of its own only where cards were skipped."""
    inputs: list[HandInput] = []
    street = 0
    for action in log.actions:
        if action.verb == Verb.DEAL:
            street += 1
            inputs += map(DealCard, board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]])
        if action.verb != Verb.DEAL or len(board) < BOARD_SIZES[street]:
            inputs.append(Act(action))
    return inputs


def inputs_for(hand: Hand) -> list[HandInput]:
    board, holes = hand.cards()
    slips = map(NoteSlip, hand.mishaps)
    inputs: list[HandInput]
    if hand.log:
        inputs = [StartHand(hand.log.seating), *hand.afterwards, *slips, *_betting_inputs(hand.log, board)]
    else:
        inputs = [
            StartShowdown(hand.table, hand.afterwards),
            *slips,
            *_stake_inputs(hand),
            *map(DealCard, board),
        ]
    for number, hole in holes.items():
        if hole:
            inputs += [GoToPlace(number), *map(DealCard, hole)]
    for place, seats in enumerate(hand.named, 1):
        inputs += [NamePlace(number, place) for number in seats]
    if hand.pot is not None:
        inputs.append(PotTotal(hand.pot))
    if hand.tip is not None:
        inputs.append(Tip(hand.tip))
    return inputs
