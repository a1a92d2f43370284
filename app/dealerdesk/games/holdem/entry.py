"""A Hold'em hand as it is keyed in. With or without its betting, it ends in the same pots."""

from typing import Self

from msgspec.structs import replace

from dealerdesk.core.cards import CODES
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import check_storable
from dealerdesk.games.holdem import inputs, rows
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.card_entry import BOARD, DISPUTE_CARDS, LATE_CARDS, NOWHERE, CardEntry
from dealerdesk.games.holdem.hand_log import Action, HandLog, Verb, betting_of
from dealerdesk.games.holdem.play import MAX_AFTERWARDS, Pile, Seat
from dealerdesk.games.holdem.rules import BOARD_SIZES, MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.seating import AfterHand, Rebuy, Seating, SeatingChange, SetStack
from dealerdesk.games.interface.inputs import Input, out_of_place


class HandEntry(CardEntry, frozen=True, kw_only=True):
    """Adds the table, the betting and the pots to the cards, and takes every input."""

    # The table, and the betting if the dealer follows it.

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

    # The winners and the amounts.

    def _with_winners(self, index: int, seats: tuple[int, ...], rules: HoldemRules, chips: ChipSet) -> Self:
        entry = self._run_out(rules, chips)
        pots = rows.pot_rows(entry.hand, rules, chips)
        if index >= len(pots):
            raise out_of_place()
        for number in set(seats) - set(pots[index].claimants):
            raise InputError(_("Seat {number} has no claim on that pot.").format(number=number))
        hand = rows.with_winners(entry.hand, index, seats)
        return replace(entry, hand=hand, last_filled=index, disputed=False)

    def _with_amount(self, index: int | None, amount: int, rules: HoldemRules, chips: ChipSet) -> Self:
        if self.betting:
            raise InputError(_("The pots come from the betting. To type them, press Z first."))
        if index is None:
            raise InputError(_("Every pot has its amount. Press Esc, then tap a pot to change it."))
        chips.check(amount)
        entry = replace(self, hand=rows.with_pile(self.hand, index, amount=amount))
        entry.hand.check_total()
        # Once the pot has been counted, a whole showdown is no longer expected.
        if self.is_full(BOARD) and entry._is_decided(rules, chips):
            return replace(entry, room=min(2, LATE_CARDS if self.room is None else self.room))
        return entry

    def _with_put_in(self, number: int, amount: int, rules: HoldemRules, chips: ChipSet) -> Self:
        hand = self.hand
        if any(pile.amount for pile in hand.side_pots):
            raise InputError(_("Give the put-ins or the side pots' amounts, not both."))
        chips.check(amount, zero=True)
        side_pots = tuple(pile for pile in hand.side_pots if pile.winners)
        entry = self._amended(side_pots=side_pots)._with_seat(number, put_in=amount)
        is_paid = hand.winners and hand.pot and not hand.has_put_ins
        if (is_paid and inputs.SameHand not in self.vouched) or self.may_be_next_hand:
            return replace(entry, room=-1)
        entry.hand.check_total()
        return entry._refilled(rules, chips)

    def _refilled(self, rules: HoldemRules, chips: ChipSet) -> Self:
        return replace(self, hand=rows.refilled(self.hand, rules, chips))

    def _take_for_pots(self, entered: Input, rules: HoldemRules, chips: ChipSet) -> Self:
        hand = self.hand
        match entered:
            case inputs.PickWinner(seat):
                entry = self._run_out(rules, chips)
                index = rows.open_pot(rows.pot_rows(entry.hand, rules, chips), seat)
                return entry._with_winners(index, (seat,), rules, chips)
            case inputs.SplitWith(seat):
                pots = rows.pot_rows(hand, rules, chips)[: self.last_filled + 1]
                return self._with_winners(len(pots) - 1, (*pots[-1].winners, seat), rules, chips)
            case inputs.SetWinners(index, seats):
                return self._with_winners(index, seats, rules, chips)
            case inputs.RunnersUp(places):
                return self._amended(runners_up=places)
            case inputs.PotAmount(amount):
                return self._with_amount(rows.pot_without_amount(hand), amount, rules, chips)
            case inputs.SetAmount(index, amount):
                return self._with_amount(0 if hand.has_put_ins else index, amount, rules, chips)
            case inputs.AddSidePot() if not hand.has_put_ins and len(hand.piles) < MAX_SEATS:
                return replace(self, hand=hand.with_piles([*hand.piles, Pile()]))
            case inputs.AddSidePot():
                raise InputError(_("The side pots come from what the seats put in."))
            case inputs.Retype():
                cleared = rows.without_winners(hand.with_piles([Pile()]))
                return replace(self, hand=cleared, retyping=hand.piles, room=None)
            case inputs.Tip(tip):
                chips.check(tip or 0, zero=True)
                return self._amended(tip=tip)
            case inputs.DeadMoneyInMain() | inputs.NoWinner():
                return replace(self, vouched=self.vouched | {type(entered)})
            case _ if self.betting:
                raise InputError(_("In a hand with betting, that comes from the betting."))
            case inputs.PutIn(number, amount):
                return self._with_put_in(number, amount, rules, chips)
            case inputs.ToggleFold(number):
                return self._with_fold_toggled(number, rules)._refilled(rules, chips)
            case inputs.TakeOut(number):
                return self._without_seat(number, rules)._refilled(rules, chips)
            case inputs.ToggleNoFlop():
                return self._amended(no_flop=not hand.no_flop)
        raise out_of_place()

    def take(self, entered: Input, rules: HoldemRules, chips: ChipSet) -> Self:
        if isinstance(entered, SeatingChange):
            return self._with_table_changed(entered, chips)
        match entered:
            case inputs.AtTable(seating):
                return self._seated(seating)
            case inputs.Resume(hand):
                return type(self)(hand=hand, room=DISPUTE_CARDS, vouched=self.vouched)
            case inputs.StartBetting():
                if self.has_begun:
                    raise InputError(_("Finish this hand or clear it first."))
                return self._following(HandLog(seating=self.hand.seating), rules, chips)
            case inputs.Act(action):
                return self._acting(action, rules, chips)
            case inputs.FinishHere() if self.betting:
                return self._finishing_here(self.betting)
            case inputs.ClearBoard() if self.places():
                return replace(self._holding(BOARD, ""), cursor=BOARD, room=None)
            case inputs.DealCard(card):
                return self._with_card(CODES[card], rules, chips)._dealt_if_entered(rules, chips)
            case inputs.GoToPlace(place) if place in self.places() or not self.betting:
                return replace(self, cursor=place, room=self.room if self.may_be_next_hand else None)
            case inputs.CompareHands():
                entry = replace(self, room=DISPUTE_CARDS if self.hand.named else None)
                return entry._moved_on() if self.cursor is None else entry
            case inputs.SameHand():
                entry = self._refilled(rules, chips)
                return replace(entry, room=None, vouched=self.vouched | {inputs.SameHand})
            case inputs.NoteHandMishap(code):
                return self._noting(code)
        return self._take_for_pots(entered, rules, chips)


BLANK = HandEntry()
inputs_for = inputs.inputs_for
