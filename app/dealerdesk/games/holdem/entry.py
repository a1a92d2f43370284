"""A Hold'em hand as it is keyed in. With or without its betting, it ends in the same pots."""

from typing import Self

from msgspec.structs import replace

from dealerdesk.core.cards import CODES
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import inputs, rows
from dealerdesk.games.holdem.betting_entry import BettingEntry
from dealerdesk.games.holdem.card_entry import BOARD, DISPUTE_CARDS, LATE_CARDS
from dealerdesk.games.holdem.hand_log import HandLog
from dealerdesk.games.holdem.play import Pile
from dealerdesk.games.holdem.rules import MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.seating import SeatingChange
from dealerdesk.games.interface.inputs import Input, out_of_place


class HandEntry(BettingEntry, frozen=True, kw_only=True):
    """Adds the winners and the amounts, and passes every input to the part that handles it."""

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
        return replace(entry, hand=rows.refilled(entry.hand, rules, chips))

    def _with_rest_kept(self, rules: HoldemRules, chips: ChipSet) -> Self:
        entry = replace(self, retyping=())
        piles = [*self.hand.piles, *[Pile()] * len(self.retyping)]
        for index, (old, new) in enumerate(zip(self.retyping, piles, strict=False)):
            if old.amount and not new.amount:
                entry = entry._with_amount(index, old.amount, rules, chips)
            if old.winners and not new.winners:
                entry = entry._with_winners(index, old.winners, rules, chips)
        return entry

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
                cleared = rows.without_winners(hand.with_piles([Pile() for _pile in hand.piles]))
                return replace(self, hand=cleared, retyping=hand.piles, room=None)
            case inputs.KeepRest():
                return self._with_rest_kept(rules, chips)
            case inputs.Tip(tip):
                chips.check(tip or 0, zero=True)
                return self._amended(tip=tip)
            case inputs.DeadMoneyInMain() | inputs.NoWinner():
                return replace(self, vouched=self.vouched | {type(entered)})
        return self._take_for_seats(entered, rules, chips)

    def _take_for_seats(self, entered: Input, rules: HoldemRules, chips: ChipSet) -> Self:
        if self.betting:
            raise InputError(_("In a hand with betting, that comes from the betting."))
        match entered:
            case inputs.PutIn(number, amount):
                return self._with_put_in(number, amount, rules, chips)
            case inputs.ToggleFold(number):
                entry = self._with_fold_toggled(number, rules)
            case inputs.TakeOut(number):
                entry = self._without_seat(number, rules)
            case inputs.ToggleNoFlop():
                return self._amended(no_flop=not self.hand.no_flop)
            case _:
                raise out_of_place()
        return replace(entry, hand=rows.refilled(entry.hand, rules, chips))

    def take(self, entered: Input, rules: HoldemRules, chips: ChipSet) -> Self:
        if isinstance(entered, SeatingChange):
            return self._with_table_changed(entered, chips)
        match entered:
            case inputs.AtTable(seating):
                return self._seated(seating)
            case inputs.Resume(hand):
                entry = replace(self, hand=hand, room=DISPUTE_CARDS)
                return entry._following(hand.log, rules, chips) if hand.log else entry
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
                hand = rows.refilled(self.hand, rules, chips)
                return replace(self, hand=hand, room=None, vouched=self.vouched | {inputs.SameHand})
            case inputs.NoteHandMishap(code):
                return self._noting(code)
        return self._take_for_pots(entered, rules, chips)


BLANK = HandEntry()
inputs_for = inputs.inputs_for
