"""The seating and the betting of a hand that is being keyed in."""

from typing import Self

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import check_storable
from dealerdesk.games.holdem import rows
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.card_entry import NOWHERE, CardEntry
from dealerdesk.games.holdem.hand_log import HandLog, betting_of
from dealerdesk.games.holdem.moves import Action, Verb
from dealerdesk.games.holdem.play import MAX_AFTERWARDS, Seat
from dealerdesk.games.holdem.rules import BOARD_SIZES, HoldemRules
from dealerdesk.games.holdem.seating import AfterHand, Rebuy, Seating, SeatingChange, SetStack


class BettingEntry(CardEntry, frozen=True, kw_only=True):
    """Adds the table, and the betting if the dealer follows it."""

    def _seated(self, seating: Seating) -> Self:
        table = (seating if seating.button_set else replace(seating, button=1)).with_button_placed()
        seats = tuple(replace(seat, guest=table.guest(seat.seat)) for seat in self.hand.seats)
        button = table.button if table.button_set else None
        return self._amended(table=None if table == Seating() else table, button=button, seats=seats)

    def _with_table_changed(self, change: SeatingChange, chips: ChipSet) -> Self:
        if self.has_begun and isinstance(change, AfterHand):
            if len(self.hand.afterwards) == MAX_AFTERWARDS:
                raise InputError(_("This round has too many entries. Finish it or clear it."))
            return self._amended(afterwards=(*self.hand.afterwards, change))
        if self.betting:
            raise InputError(_("That waits until the hand is over."))
        match change:
            case SetStack(stack=int(amount)) | Rebuy(amount=amount):
                chips.check(amount, zero=True)
        return self._seated(self.hand.seating.changed(change))

    def _following(self, log: HandLog, rules: HoldemRules, chips: ChipSet) -> Self:
        """Takes the seats and what they put in from the betting so far."""
        betting = betting_of(log, rules, chips)
        standing = betting.standing
        # A hand that wins unopposed is not shown.
        shown = [] if betting.is_uncontested else standing
        cards = {seat.seat: seat.cards for seat in self.hand.seats if seat.seat in shown}
        guests = {player.seat: player.guest for player in log.seating.players}
        seats = tuple(
            Seat(seat=at, put_in=put_in, cards=cards.get(at, ""), folded=at not in standing, guest=guests[at])
            for at, put_in in sorted(betting.put_in.items())
        )
        board = self.hand.board[: 2 * BOARD_SIZES[betting.street + betting.deal_is_due]]
        hand = replace(self.hand, log=log, table=None, seats=seats, button=log.seating.button, board=board)
        if shown and betting.is_closed:
            hand = rows.refilled(hand, rules, chips)
        elif hand.named:
            hand = rows.without_winners(hand)
        return replace(self, hand=hand, betting=betting, cursor=NOWHERE)._moved_on()

    def _acting(self, action: Action, rules: HoldemRules, chips: ChipSet) -> Self:
        log = self.hand.log
        if log is None:
            raise InputError(_("No hand has been dealt."))
        check_storable(action.amount)
        entry = self._giving_up(action.seat, rules) if action.verb == Verb.MUCK else self
        return entry._following(replace(log, actions=(*log.actions, action)), rules, chips)

    def _dealt_if_entered(self, rules: HoldemRules, chips: ChipSet) -> Self:
        """Begins the next betting round once its cards are on the board."""
        betting = self.betting
        if betting and betting.deal_is_due and len(self.hand.board) == 2 * BOARD_SIZES[betting.street + 1]:
            return self._acting(Action(Verb.DEAL), rules, chips)
        return self

    def _run_out(self, rules: HoldemRules, chips: ChipSet) -> Self:
        """Deals what is left of the board unseen, since a winner can be named without it."""
        entry = self
        while entry.betting and entry.betting.is_closed and entry.betting.deal_is_due:
            entry = entry._acting(Action(Verb.DEAL), rules, chips)
        if entry.betting and not entry.betting.is_closed:
            raise InputError(_("The betting is not over. To leave the rest of it out, press Z."))
        return entry

    def _finishing_here(self, betting: Betting) -> Self:
        """Drops the betting, so that the pots can be typed. The cards stay."""
        seating = replace(self.hand.seating, button_set=True)
        shown = tuple(replace(seat, put_in=None) for seat in self.hand.seats if seat.cards)
        hand = replace(self.hand, log=None, seats=shown, winners=(), side_pots=(), runners_up=())
        entry = replace(self, hand=hand, betting=None, still_in=tuple(betting.standing), cursor=None)
        return entry._seated(seating)._moved_on() if hand.board else entry._seated(seating)
