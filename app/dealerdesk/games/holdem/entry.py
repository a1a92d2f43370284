"""A Hold'em showdown as it is keyed in."""

from typing import Any, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.cards import parse_cards
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Value
from dealerdesk.games.game import Game
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.rules import BOARD_CARDS, MAX_SEATS, HoldemRules

BOARD = 0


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

    def _with(self, **changes: Any) -> Self:
        return replace(self, hand=replace(self.hand, **changes))

    def _with_seat(self, number: int, **changes: Any) -> Self:
        """A seat is in the hand while anything is known about it."""
        seats = {seat.seat: seat for seat in self.hand.seats} | {
            number: replace(self.seat(number), **changes)
        }
        known = (seats[at] for at in sorted(seats) if seats[at] != Seat(seat=at) or self.place_of(at))
        return self._with(seats=tuple(known))

    def _next_open_seat(self) -> int:
        clockwise = [(self.cursor + step) % MAX_SEATS + 1 for step in range(MAX_SEATS)]
        waiting = (at for at in clockwise if len(self.seat(at).cards) < 4 and not self.seat(at).folded)
        return next(waiting, self.cursor)

    def _with_card(self, code: str) -> Self:
        """A card for a place that is already full starts that place again."""
        parse_cards(code)
        if self.cursor == BOARD:
            room, held = BOARD_CARDS, self.hand.board
        else:
            room, held = 2, self.seat(self.cursor).cards
        held = (held if len(held) < 2 * room else "") + code
        entry = self._with(board=held) if self.cursor == BOARD else self._with_seat(self.cursor, cards=held)
        entry.hand.cards()
        return replace(entry, cursor=entry._next_open_seat()) if len(held) == 2 * room else entry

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
                return entry._with_seat(int(number), guest=badge)
            case ["fold", number]:
                folded = not self.seat(int(number)).folded
                return entry._placed(int(number), 0)._with_seat(int(number), folded=folded)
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
