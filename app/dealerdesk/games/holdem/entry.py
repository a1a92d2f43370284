"""A Hold'em showdown as it is keyed in."""

from typing import Any, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.cards import Card
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Value
from dealerdesk.games.game import Game
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.rules import BOARD_CARDS, MAX_SEATS, HoldemRules

BOARD = 0
NOWHERE = -1
"""The cursor, once every place has its cards."""


class ShowdownEntry(Value, frozen=True, kw_only=True):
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

    def _with(self, **changes: Any) -> Self:
        return replace(self, hand=replace(self.hand, **changes))

    def _with_seat(self, number: int, **changes: Any) -> Self:
        """A seat is in the hand while anything is known about it."""
        seats = {seat.seat: seat for seat in self.hand.seats} | {
            number: replace(self.seat(number), **changes)
        }
        known = (seats[at] for at in sorted(seats) if seats[at] != Seat(seat=at) or self.place_of(at))
        return self._with(seats=tuple(known))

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
        return self._with(board=cards) if self.cursor == BOARD else self._with_seat(self.cursor, cards=cards)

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
        entry = self._with(winners=first, runners_up=tuple(rest))
        return entry._with_seat(number, folded=False) if place else entry._with_seat(number)

    def take(self, token: str, rules: HoldemRules, chips: ChipSet) -> Self:
        entry = replace(self, rank="")
        match token.split(" ", 2):
            case ["rank", rank]:
                self._check_card_wanted()
                return replace(self, rank=rank)
            case ["suit", suit]:
                if not self.rank:
                    raise InputError(_("Press the rank first, then the suit."))
                return entry._with_card(self.rank + suit)
            case ["card", code]:
                return entry._with_card(code)
            case ["seat", number]:
                return replace(entry, cursor=int(number))
            case ["button", number]:
                return entry._with(button=int(number))
            case ["guest", number, badge]:
                return entry._with_seat(int(number), guest=badge or None)
            case ["fold", number]:
                folded = not self.seat(int(number)).folded
                entry = entry._placed(int(number), 0)._with_seat(int(number), folded=folded)
                return entry if entry.cursor in entry.places() else entry._moved_on()
            case ["remove", number]:
                entry = entry._placed(int(number), 0)
                return entry._with(seats=tuple(s for s in entry.hand.seats if s.seat != int(number)))
            case ["place", number, place]:
                return entry._placed(int(number), int(place))
            case ["put-in", number, amount]:
                chips.check(int(amount), zero=True)
                return entry._with(pot=None)._with_seat(int(number), put_in=int(amount))
            case ["pot", amount]:
                chips.check(int(amount))
                for seat in self.hand.seats:
                    entry = entry._with_seat(seat.seat, put_in=None)
                return entry._with(pot=int(amount))
            case ["tip", amount]:
                chips.check(int(amount), zero=True)
                return entry._with(tip=int(amount))
            case ["fee"]:
                return entry._with(tip=None)
        raise ValueError(token)

    def play(self, bets: tuple[Bet, ...] | None) -> Hand:
        return self.hand


GAME = Game("holdem", N_("Hold'em"), Hand, ShowdownEntry, guide)
