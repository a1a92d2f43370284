"""What is known of a hand that is being keyed in, and where its cards go."""

from contextlib import suppress
from typing import Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.cards import Card
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import inputs
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.mishaps import CARDS_SPEAK, MAX_MISHAPS
from dealerdesk.games.holdem.play import Hand, Pile
from dealerdesk.games.holdem.rows import seat_of, with_seats
from dealerdesk.games.holdem.rules import ALL_SEATS, BOARD_CARDS, HoldemRules
from dealerdesk.games.interface.inputs import Entry, Input

BOARD = 0
"""A place is where cards go: a seat's number, or this."""
NOWHERE = -1
"""Where the cursor is once every place has its cards."""
LATE_CARDS = 4
"""Two more hands may join a decided showdown unasked. A fifth card could be the next board's."""
DISPUTE_CARDS = BOARD_CARDS + 4 + LATE_CARDS
"""A dispute also takes the board and two hands unasked."""


class CardEntry(Entry[HoldemRules], frozen=True, kw_only=True):
    """The hand so far and its cards. `HandEntry` adds the rest."""

    hand: Hand = Hand()
    cursor: int | None = None
    """The place that takes the next card. It is None until the cards are opened."""
    betting: Betting | None = None
    """The hand's log, played out."""
    still_in: tuple[int, ...] = ()
    """The seats that had not folded when the dealer stopped following the betting."""
    last_filled: int = 0
    """The pot that was last given a winner, which is the one that a split shares."""
    room: int | None = None
    """How many more cards a decided hand takes. Below 0 the dealer is asked whose they are."""
    retyping: tuple[Pile, ...] = ()
    """The pots as they were, while they are typed again."""
    disputed: bool = False
    """Cards have come after a named winner, and do not yet bear him out."""
    vouched: frozenset[type[Input]] = frozenset()
    """The answers that the dealer has given about this hand."""

    def play(self, bets: tuple[Bet, ...] | None) -> Hand:
        return self.hand

    def _amended(self, **changes: object) -> Self:
        return replace(self, hand=replace(self.hand, **changes))

    def piece(self, place: int, index: int) -> str | None:
        return self._held(place)[2 * index : 2 * index + 2] or None

    @property
    def has_begun(self) -> bool:
        """Whether anything is entered besides changes to the table."""
        hand = self.hand
        return bool(hand.board or hand.seats or hand.pot or hand.side_pots or self.still_in)

    @property
    def may_be_next_hand(self) -> bool:
        return self.room is not None and self.room < 0

    @property
    def unexplained_dead_money(self) -> int:
        """What the total has beyond the put-ins, if that is too much to give to the main pot unasked."""
        stakes = [seat.put_in for seat in self.hand.seats if not seat.folded]
        if None in stakes or len(set(stakes)) < 2 or inputs.DeadMoneyInMain in self.vouched:
            return 0
        return self.hand.dead_money if self.hand.dead_money > min(stake or 0 for stake in stakes) else 0

    @property
    def is_amount_alone(self) -> bool:
        return bool(self.hand.pot) and not self.hand.seats and inputs.NoWinner not in self.vouched

    @property
    def lacks_what_it_had(self) -> bool:
        """Whether pots that are being typed again have fewer winners or amounts than before."""
        old, new = (
            (sum(bool(pile.winners) for pile in piles), sum(bool(pile.amount) for pile in piles))
            for piles in (self.retyping, self.hand.piles)
        )
        return new[0] < old[0] or new[1] < old[1]

    def unfinished(self) -> str:
        hand = self.hand
        if self.may_be_next_hand:
            return _("Say first which hand this is: press +.")
        if self.unexplained_dead_money:
            return _("Say first whose the dead money was: press +.")
        if self.lacks_what_it_had:
            return _("Type the rest again, or press Enter to keep it.")
        if self.is_amount_alone:
            return _("Who won {amount}?").format(amount=amount_text(hand.pot or 0))
        if 1 in self._shown or (self.disputed and not self.can_compare):
            return _("Enter the board, and the cards of two seats or more.")
        return _("Say first who won: press +.") if self.disputed else ""

    @property
    def _shown(self) -> list[int]:
        return [len(seat.cards) // 2 for seat in self.hand.seats if seat.cards and not seat.folded]

    @property
    def can_compare(self) -> bool:
        return self.is_full(BOARD) and len(self._shown) > 1 and 1 not in self._shown

    def overruled_pots(self, rules: HoldemRules, chips: ChipSet) -> list[int]:
        """Lists the pots whose named winner does not have the best cards."""
        if self.hand.named and self.can_compare:
            with suppress(InputError):
                showdown = self.hand.showdown(rules, chips)
                return [at for at, award in enumerate(showdown.awards) if showdown.overrules_cards(award)]
        return []

    def _is_decided(self, rules: HoldemRules, chips: ChipSet) -> bool:
        try:
            self.hand.showdown(rules, chips)
        except InputError:
            return False
        return not self.unfinished()

    def places(self) -> list[int]:
        """Lists where cards can go, with the empty seats last."""
        if betting := self.betting:
            if betting.turn or betting.is_uncontested:
                return []
            return [BOARD] if betting.deal_is_due else [BOARD, *betting.standing]
        seated = self.hand.seating.seats
        folded = {seat.seat for seat in self.hand.seats if seat.folded}
        numbers = [number for number in ALL_SEATS if number not in folded]
        return [BOARD, *sorted(numbers, key=lambda number: number not in seated)]

    def _held(self, place: int) -> str:
        return self.hand.board if place == BOARD else seat_of(self.hand, place).cards

    def is_full(self, place: int) -> bool:
        return len(self._held(place)) == 2 * (BOARD_CARDS if place == BOARD else 2)

    def _moved_on(self) -> Self:
        """Moves the cursor to a seat that is known to be in the hand, or else to the next one round."""
        waiting = [place for place in self.places() if not self.is_full(place)]
        known = [place for place in waiting if place in (BOARD, *self.still_in, *self.hand.live)]
        onward = sorted(place for place in waiting if place > (self.cursor or BOARD)) + waiting
        seating = self.hand.seating
        seated = [place for place in onward if seating.button_set and place in seating.seats]
        return replace(self, cursor=next(iter(known + seated + onward), NOWHERE))

    def _holding(self, place: int, cards: str) -> Self:
        if place == BOARD:
            return self._amended(board=cards)
        return self._with_seat(place, cards=cards)

    def _with_seat(self, number: int, **changes: object) -> Self:
        return replace(self, hand=with_seats(self.hand, [replace(seat_of(self.hand, number), **changes)]))

    def used_cards(self) -> set[Card]:
        """Returns the cards that cannot come next. A card for a full place starts that place again."""
        place = self.cursor or BOARD
        board, holes = (self._holding(place, "") if self.is_full(place) else self).hand.cards()
        return set(board).union(*holes.values())

    def _with_card(self, code: str, rules: HoldemRules, chips: ChipSet) -> Self:
        place = self.cursor or BOARD
        if not self.places():
            raise InputError(_("No card is due."))
        if place == NOWHERE:
            raise InputError(_("Every hand has its cards. To change one, go to its seat first."))
        room = self.room
        if room is None and not self.betting and self._is_decided(rules, chips):
            room = LATE_CARDS if self.is_full(BOARD) else 0
        entry = self._holding(place, ("" if self.is_full(place) else self._held(place)) + code)
        entry.hand.cards()  # This refuses a card that is in the hand already.
        room = None if room is None else room - 1
        is_borne_out = entry.can_compare and not entry.overruled_pots(rules, chips)
        entry = replace(entry, cursor=place, room=room, disputed=bool(self.hand.named) and not is_borne_out)
        return entry._moved_on() if entry.is_full(place) else entry

    def _noting(self, code: str) -> Self:
        return self._amended(mishaps=(*self.hand.mishaps, code)[-MAX_MISHAPS:])

    def _giving_up(self, number: int, rules: HoldemRules) -> Self:
        """Takes a seat off the pots that it was named for. If it was shown to be best, that is noted."""
        strengths = self.hand.strengths(rules)
        piles = [replace(pile, winners=tuple(set(pile.winners) - {number})) for pile in self.hand.piles]
        entry = replace(self, hand=replace(self.hand.with_piles(piles), runners_up=()))
        is_best = len(strengths) > 1 and strengths.get(number) == max(strengths.values())
        return entry._noting(CARDS_SPEAK) if is_best else entry

    def _with_fold_toggled(self, number: int, rules: HoldemRules) -> Self:
        seat = seat_of(self.hand, number)
        entry = self._giving_up(number, rules)._with_seat(number, folded=not seat.folded)
        if seat.folded and seat.cards:
            entry = entry._amended(mishaps=tuple(code for code in self.hand.mishaps if code != CARDS_SPEAK))
        return entry if entry.cursor in (None, *entry.places()) else entry._moved_on()

    def _without_seat(self, number: int, rules: HoldemRules) -> Self:
        others = tuple(seat for seat in self.hand.seats if seat.seat != number)
        return self._giving_up(number, rules)._amended(seats=others, mishaps=self.hand.mishaps)
