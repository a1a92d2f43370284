"""A Hold'em showdown as it is keyed in."""

from typing import Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.cards import CODES, Card, cards_text, parse_cards, rank_text
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Value
from dealerdesk.games.holdem.inputs import (
    CardInput,
    DealCard,
    GoToPlace,
    HandInput,
    NamePlace,
    NoteSlip,
    PickCard,
    PickWinner,
    PotTotal,
    PressRank,
    PressSuit,
    PutIn,
    StartShowdown,
    TakeOut,
    Tip,
    ToggleFold,
    ToggleNoFlop,
)
from dealerdesk.games.holdem.mishaps import CARDS_SPEAK, MAX_MISHAPS
from dealerdesk.games.holdem.play import MAX_AFTERWARDS, Hand, Seat
from dealerdesk.games.holdem.rules import BOARD_CARDS, BOARD_SIZES, MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.seating import AfterHand, MoveButton, NameSeat, Seating, SeatingChange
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
    last_card: str = ""
    """The last that was entered by its two keys."""
    picked: PickCard | None = None
    winner_picked: bool = False
    picks_since_pot: int | None = None
    """Counted once a winner and then the pot are in. With another pot, they were the next hand's."""
    reopened: bool = False
    """It was stored, and whatever is entered is meant for it."""

    @property
    def is_paid(self) -> bool:
        """It was decided, and its pot or tip was the last thing entered."""
        return self.picks_since_pot == 0

    @property
    def has_begun(self) -> bool:
        """Whether anything is entered besides changes to the table."""
        hand = self.hand
        return bool(hand.board or hand.seats or hand.pot or self.rank) or hand.tip is not None

    def seated(self, seating: Seating) -> Self:
        table = (seating if seating.button_set else replace(seating, button=1)).with_button_placed()
        button = table.button if table.button_set else None
        return self._with_hand(replace(self.hand, table=None if table == Seating() else table, button=button))

    def seat(self, number: int) -> Seat:
        return next((seat for seat in self.hand.seats if seat.seat == number), self._bare_seat(number))

    def _bare_seat(self, number: int) -> Seat:
        return Seat(seat=number, guest=self.hand.seating.guest(number))

    def place_of(self, number: int) -> int:
        """1 for a named winner, 2 for the next best and so on; 0 if the seat is not named."""
        return next((place for place, seats in enumerate(self.hand.named, 1) if number in seats), 0)

    def _is_decided(self, rules: HoldemRules, chips: ChipSet) -> bool:
        try:
            self.hand.showdown(rules, chips)
        except InputError:
            return False
        return True

    def _with_winner(self, number: int, rules: HoldemRules, chips: ChipSet) -> Self:
        if place := self.place_of(number):
            return self._placed(number, place - 1)
        side_pot_waits = bool(self.hand.named) and self.hand.has_stakes and not self._is_decided(rules, chips)
        return self._placed(number, max(len(self.hand.named) + side_pot_waits, 1))

    def _paying(self, hand: Hand, rules: HoldemRules, chips: ChipSet) -> Self:
        is_over = self.winner_picked or (not self.reopened and self._is_decided(rules, chips))
        return replace(self, hand=hand, picks_since_pot=0 if is_over else None)

    def _with_hand(self, hand: Hand) -> Self:
        return replace(self, hand=hand)

    def _with_seat(self, changed: Seat) -> Self:
        """A seat is in the hand while anything but its name is known about it."""
        seats = {seat.seat: seat for seat in self.hand.seats} | {changed.seat: changed}
        known = (seats[at] for at in sorted(seats) if seats[at] != self._bare_seat(at) or self.place_of(at))
        return self._with_hand(replace(self.hand, seats=tuple(known)))

    def places(self) -> list[int]:
        """Where cards can go, in the order that they are asked for: empty seats come last."""
        seating = self.hand.seating
        numbers = [number for number in range(1, MAX_SEATS + 1) if not self.seat(number).folded]
        if self.hand.has_stakes:
            numbers.sort(key=lambda number: self.seat(number).put_in is None)
        elif seating.button_set:
            numbers.sort(key=lambda number: seating.player(number) is None)
        return [BOARD, *numbers]

    def _held(self, place: int) -> str:
        return self.hand.board if place == BOARD else self.seat(place).cards

    def is_full(self, place: int) -> bool:
        return len(self._held(place)) == 2 * (BOARD_CARDS if place == BOARD else 2)

    def _moved_on(self) -> Self:
        places = self.places()
        later = places.index(self.cursor) + 1 if self.cursor in places else 0
        waiting = (place for place in places[later:] + places[:later] if not self.is_full(place))
        return replace(self, cursor=next(waiting, NOWHERE))

    def _holding(self, place: int, cards: str) -> Self:
        if place == BOARD:
            return self._with_hand(replace(self.hand, board=cards))
        return self._with_seat(replace(self.seat(place), cards=cards))

    def _ready_for_card(self) -> Self:
        """A card for a place that is already full starts that place again."""
        return self._holding(self.cursor, "") if self.is_full(self.cursor) and not self.picked else self

    def used_cards(self) -> set[Card]:
        """The cards that cannot come next."""
        board, holes = self._ready_for_card().hand.cards()
        return set(board).union(*holes.values())

    def _check_card_wanted(self) -> None:
        if self.cursor == NOWHERE and not self.picked:
            raise InputError(_("Every hand has its cards. To change one, go to its seat first."))

    def _with_card_replaced(self, picked: PickCard, code: str) -> Self:
        held = self._held(picked.place)
        entry = self._holding(picked.place, held[: 2 * picked.index] + code + held[2 * picked.index + 2 :])
        entry.hand.cards()
        return replace(entry, picked=None)

    def _noting(self, code: str) -> Self:
        return self._with_hand(replace(self.hand, mishaps=(*self.hand.mishaps, code)[-MAX_MISHAPS:]))

    def _giving_up(self, number: int, rules: HoldemRules) -> Self:
        strengths = self.hand.strengths(rules)
        is_best = len(strengths) > 1 and strengths.get(number) == max(strengths.values())
        return self._placed(number, 0)._noting(CARDS_SPEAK) if is_best else self._placed(number, 0)

    def _with_card(self, code: str) -> Self:
        if self.picked:
            return self._with_card_replaced(self.picked, code)
        self._check_card_wanted()
        entry = self._ready_for_card()
        entry = entry._holding(self.cursor, entry._held(self.cursor) + code)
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

    def _with_fold_toggled(self, number: int, rules: HoldemRules) -> Self:
        seat = self.seat(number)
        entry = self._giving_up(number, rules)._with_seat(replace(seat, folded=not seat.folded))
        if seat.folded and seat.cards:
            mishaps = tuple(code for code in self.hand.mishaps if code != CARDS_SPEAK)
            entry = entry._with_hand(replace(entry.hand, mishaps=mishaps))
        return entry if entry.cursor in entry.places() else entry._moved_on()

    def _without_seat(self, number: int) -> Self:
        hand = self._placed(number, 0).hand
        return self._with_hand(replace(hand, seats=tuple(seat for seat in hand.seats if seat.seat != number)))

    def _with_table_changed(self, change: SeatingChange) -> Self:
        if self.has_begun and isinstance(change, AfterHand):
            afterwards = (*self.hand.afterwards, change)
            if len(afterwards) > MAX_AFTERWARDS:
                raise InputError(_("This round has too many entries. Finish it or clear it."))
            return self._with_hand(replace(self.hand, afterwards=afterwards))
        entry = self.seated(self.hand.seating.changed(change))
        seats = tuple(replace(seat, guest=entry.hand.seating.guest(seat.seat)) for seat in self.hand.seats)
        return entry._with_hand(replace(entry.hand, seats=seats))

    def _suit_without_rank(self) -> str:
        """On the numpad a doubled rank is taken for a suit, so the last card may be wrong."""
        text = _("Press the rank first, then the suit.")
        if not self.last_card:
            return text
        check = _("The last card went in as {card}: Backspace if that is wrong.")
        return f"{text} {check.format(card=cards_text(parse_cards(self.last_card)))}"

    def _take_card_input(self, entered: CardInput) -> Self:
        entry = replace(self, rank="")
        match entered:
            case PressRank(rank):
                self._check_card_wanted()
                if self.rank:
                    text = _("Give the suit of the {rank} first, or take it back.")
                    raise InputError(text.format(rank=rank_text(self.rank)))
                return replace(self, rank=rank)
            case PressSuit(suit):
                if not self.rank:
                    raise InputError(self._suit_without_rank())
                return replace(entry._with_card(self.rank + suit), last_card=self.rank + suit)
            case DealCard(card):
                return entry._with_card(CODES[card])

    def take(self, entered: HandInput, rules: HoldemRules, chips: ChipSet) -> Self:
        if isinstance(entered, CardInput):
            return replace(self, picks_since_pot=None)._take_card_input(entered)
        entry = replace(self, rank="", picked=None, picks_since_pot=None)
        if isinstance(entered, SeatingChange):
            return entry._with_table_changed(entered)
        hand = self.hand
        match entered:
            case StartShowdown(table, afterwards):
                return replace(entry, hand=Hand(afterwards=afterwards), reopened=True).seated(
                    table or Seating()
                )
            case GoToPlace(place):
                return replace(entry, cursor=place)
            case PickCard():
                return replace(entry, picked=None if entered == self.picked else entered)
            case ToggleFold(number):
                return entry._with_fold_toggled(number, rules)
            case TakeOut(number):
                return entry._without_seat(number)
            case NamePlace(number, place):
                return entry._placed(number, place)
            case PickWinner(number):
                picks = None if self.picks_since_pot is None else self.picks_since_pot + 1
                return replace(
                    entry._with_winner(number, rules, chips), winner_picked=True, picks_since_pot=picks
                )
            case PutIn(number, amount):
                chips.check(amount, zero=True)
                return entry._with_seat(replace(self.seat(number), put_in=amount))
            case PotTotal(amount):
                if 0 < len(hand.board) < 2 * BOARD_SIZES[1] and not hand.seats:
                    raise InputError(
                        _("Too few cards for a board. If they are the last hand's, undo them and press F2.")
                    )
                chips.check(amount)
                return entry._paying(replace(hand, pot=amount), rules, chips)
            case Tip(tip):
                chips.check(tip or 0, zero=True)
                return entry._paying(replace(hand, tip=tip), rules, chips)
            case ToggleNoFlop():
                return entry._with_hand(replace(hand, no_flop=not hand.no_flop))
            case NoteSlip(code):
                return entry._noting(code)
        raise InputError(_("No hand has been dealt."))

    def follows(self, entered: HandInput) -> Follows:
        """Anything more about the hand amends it, unless it was paid, or settled another way."""
        hand = self.hand
        if isinstance(entered, PotTotal) and self.picks_since_pot:
            return Follows.SURPLUS
        needs_no_cards = self.winner_picked and self.cursor == BOARD and not (hand.board or hand.has_stakes)
        if isinstance(entered, CardInput) and (needs_no_cards or self.is_paid):
            return Follows.NEXT_ROUND
        return Follows.AMENDS if isinstance(entered, MoveButton | NameSeat) else entered.FOLLOWS

    def layout(self) -> object:
        return [(seat.seat, seat.cards) for seat in self.hand.seats if seat.cards]

    def already_surplus(self) -> int:
        return self.picks_since_pot or 0

    def patience(self, rules: HoldemRules) -> int | None:
        """The board may lie for minutes, but half a card, flop or showdown has been forgotten."""
        if self.rank or 0 < len(self.hand.board) < 2 * BOARD_SIZES[1]:
            return 20
        return 60 if self.hand.named or any(seat.cards for seat in self.hand.seats) else None

    def play(self, bets: tuple[Bet, ...] | None) -> Hand:
        return self.hand
