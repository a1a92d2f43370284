"""A Hold'em showdown as it is keyed in."""

from typing import Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.cards import CODES, Card
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Value
from dealerdesk.games.holdem.inputs import (
    DealCard,
    GoToPlace,
    HandInput,
    NamePlace,
    PotTotal,
    PressRank,
    PressSuit,
    PutIn,
    Tip,
    ToggleFold,
)
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.rules import BOARD_CARDS, MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.seating import LeaveSeat, MoveButton, NameSeat
from dealerdesk.games.interface.inputs import Follows

BOARD = 0
NOWHERE = -1
"""The cursor, once every place has its cards."""


class ShowdownEntry(Value, frozen=True, kw_only=True):
    """The hand so far, and where its next card goes."""

    hand: Hand = Hand()
    cursor: int = BOARD
    """Where the next card goes: the board, or a seat's number."""
    rank: str = ""
    """The first key of a card, waiting for its suit."""

    def seat(self, number: int) -> Seat:
        return next((seat for seat in self.hand.seats if seat.seat == number), Seat(seat=number))

    def place_of(self, number: int) -> int:
        """1 for a named winner, 2 for the next best and so on; 0 if the seat is not named."""
        return next((place for place, seats in enumerate(self.hand.named, 1) if number in seats), 0)

    def next_place(self, number: int, *, settled: bool) -> int:
        """The place that naming a seat gives it. Named again it moves up, and from first place, off."""
        if self.place_of(number):
            return self.place_of(number) - 1
        side_pot_waits = bool(self.hand.named) and self.hand.has_stakes and not settled
        return max(len(self.hand.named) + side_pot_waits, 1)

    def _with_hand(self, hand: Hand) -> Self:
        return replace(self, hand=hand)

    def _with_seat(self, changed: Seat) -> Self:
        """A seat is in the hand while anything is known about it."""
        seats = {seat.seat: seat for seat in self.hand.seats} | {changed.seat: changed}
        known = (seats[at] for at in sorted(seats) if seats[at] != Seat(seat=at) or self.place_of(at))
        return self._with_hand(replace(self.hand, seats=tuple(known)))

    def places(self) -> list[int]:
        """Where cards can go, in the order that they are asked for."""
        return [BOARD, *(number for number in range(1, MAX_SEATS + 1) if not self.seat(number).folded)]

    def _held(self, place: int) -> str:
        return self.hand.board if place == BOARD else self.seat(place).cards

    def is_full(self, place: int) -> bool:
        return len(self._held(place)) == 2 * (BOARD_CARDS if place == BOARD else 2)

    def _moved_on(self) -> Self:
        places = self.places()
        later = places.index(self.cursor) + 1 if self.cursor in places else 0
        waiting = (place for place in places[later:] + places[:later] if not self.is_full(place))
        return replace(self, cursor=next(waiting, NOWHERE))

    def _holding(self, cards: str) -> Self:
        if self.cursor == BOARD:
            return self._with_hand(replace(self.hand, board=cards))
        return self._with_seat(replace(self.seat(self.cursor), cards=cards))

    def _ready_for_card(self) -> Self:
        """A card for a place that is already full starts that place again."""
        return self._holding("") if self.is_full(self.cursor) else self

    def used_cards(self) -> set[Card]:
        """The cards that cannot come next."""
        board, holes = self._ready_for_card().hand.cards()
        return set(board).union(*holes.values())

    def _check_card_wanted(self) -> None:
        if self.cursor == NOWHERE:
            raise InputError(_("Every hand has its cards. To change one, go to its seat first."))

    def _with_card(self, code: str) -> Self:
        self._check_card_wanted()
        entry = self._ready_for_card()
        entry = entry._holding(entry._held(self.cursor) + code)
        entry.hand.cards()
        return entry._moved_on() if entry.is_full(self.cursor) else entry

    def _placed(self, number: int, place: int) -> Self:
        places = [[seat for seat in seats if seat != number] for seats in self.hand.named] + [[]]
        if place:
            places[min(place, len(places)) - 1].append(number)
        first, *rest = [tuple(sorted(seats)) for seats in places if seats] or [()]
        entry = self._with_hand(replace(self.hand, winners=first, runners_up=tuple(rest)))
        seat = entry.seat(number)
        return entry._with_seat(replace(seat, folded=False) if place else seat)

    def _with_fold_toggled(self, number: int) -> Self:
        seat = self.seat(number)
        entry = self._placed(number, 0)._with_seat(replace(seat, folded=not seat.folded))
        return entry if entry.cursor in entry.places() else entry._moved_on()

    def _without_seat(self, number: int) -> Self:
        hand = self._placed(number, 0).hand
        return self._with_hand(replace(hand, seats=tuple(seat for seat in hand.seats if seat.seat != number)))

    def _with_pot(self, amount: int) -> Self:
        entry = self
        for seat in self.hand.seats:
            entry = entry._with_seat(replace(seat, put_in=None))
        return entry._with_hand(replace(entry.hand, pot=amount))

    def take(self, entered: HandInput, rules: HoldemRules, chips: ChipSet) -> Self:
        entry = replace(self, rank="")
        match entered:
            case PressRank(rank):
                self._check_card_wanted()
                return replace(self, rank=rank)
            case PressSuit(suit):
                if not self.rank:
                    raise InputError(_("Press the rank first, then the suit."))
                return entry._with_card(self.rank + suit)
            case DealCard(card):
                return entry._with_card(CODES[card])
            case GoToPlace(place):
                return replace(entry, cursor=place)
            case MoveButton(number):
                return entry._with_hand(replace(self.hand, button=number))
            case NameSeat(number, guest):
                return entry._with_seat(replace(self.seat(number), guest=guest or None))
            case ToggleFold(number):
                return entry._with_fold_toggled(number)
            case LeaveSeat(number):
                return entry._without_seat(number)
            case NamePlace(number, place):
                return entry._placed(number, place)
            case PutIn(number, amount):
                chips.check(amount, zero=True)
                entry = entry._with_hand(replace(self.hand, pot=None))
                return entry._with_seat(replace(self.seat(number), put_in=amount))
            case PotTotal(amount):
                chips.check(amount)
                return entry._with_pot(amount)
            case Tip(tip):
                chips.check(tip or 0, zero=True)
                return entry._with_hand(replace(self.hand, tip=tip))
        raise InputError(_("No hand has been dealt."))

    def follows(self, entered: HandInput) -> Follows:
        """Anything more about the hand amends it, but a second pot may be the next hand's."""
        return Follows.SURPLUS if isinstance(entered, PotTotal) and self.hand.pot else Follows.AMENDS

    def play(self, bets: tuple[Bet, ...] | None) -> Hand:
        return self.hand
