"""A full hand as it is keyed in: the seating, the betting, and then a showdown like any other."""

from typing import Self

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import check_storable
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.entry import BOARD, NOWHERE, ShowdownEntry
from dealerdesk.games.holdem.hand_log import Action, HandLog, Verb
from dealerdesk.games.holdem.inputs import (
    Act,
    ClearBoard,
    DealCard,
    FinishHere,
    GoToPlace,
    HandInput,
    NamePlace,
    NoteSlip,
    PickCard,
    PickWinner,
    PressRank,
    PressSuit,
    StartHand,
    StartShowdown,
    Tip,
)
from dealerdesk.games.holdem.play import Seat
from dealerdesk.games.holdem.rules import BOARD_SIZES, HoldemRules
from dealerdesk.games.holdem.seating import AfterHand, Rebuy, SeatingChange, SetStack
from dealerdesk.games.interface.inputs import Follows


class FullHandEntry(ShowdownEntry, frozen=True, kw_only=True):
    """A hand that is followed from the blinds."""

    finishing: bool = False
    """The betting is no longer followed, and the hand ends as a quick showdown does."""
    still_in: tuple[int, ...] = ()
    """The seats that had not folded by then."""
    betting: Betting | None = None
    """The hand's log, played out. Each action makes a new one, so it is never changed."""

    @property
    def has_begun(self) -> bool:
        return self.finishing or self.betting is not None

    def places(self) -> list[int]:
        """Hole cards are asked for only at the showdown."""
        if self.finishing:
            return sorted(super().places(), key=lambda place: place not in (BOARD, *self.still_in))
        betting = self.betting
        if betting is None or betting.turn or betting.is_uncontested:
            return []
        return [BOARD] if betting.deal_is_due else [BOARD, *betting.standing]

    def _check_card_wanted(self) -> None:
        if not (self.places() or self.picked):
            raise InputError(_("No card is due."))
        super()._check_card_wanted()

    def _following(self, log: HandLog, rules: HoldemRules, chips: ChipSet) -> Self:
        betting = log.played(rules, chips)
        standing = betting.standing
        # A hand that wins unopposed is not shown.
        shown = [] if betting.is_uncontested else standing
        seats = tuple(
            Seat(
                seat=player.seat,
                put_in=betting.put_in[player.seat],
                cards=self.seat(player.seat).cards if player.seat in shown else "",
                folded=player.seat not in standing,
                guest=player.guest,
            )
            for player in log.seating.players
            if player.is_dealt_in
        )
        board = self.hand.board[: 2 * BOARD_SIZES[betting.street + betting.deal_is_due]]
        hand = replace(self.hand, log=log, table=None, seats=seats, button=log.seating.button, board=board)
        if not shown:
            hand = replace(hand, winners=(), runners_up=())
        return replace(self, hand=hand, betting=betting, cursor=NOWHERE, rank="", picked=None)._moved_on()

    def _acting(self, action: Action, rules: HoldemRules, chips: ChipSet) -> Self:
        log = self.hand.log
        assert log
        check_storable(action.amount)
        entry = self._giving_up(action.seat, rules) if action.verb == Verb.MUCK else self
        return entry._following(replace(log, actions=(*log.actions, action)), rules, chips)

    def _dealt_if_entered(self, rules: HoldemRules, chips: ChipSet) -> Self:
        betting = self.betting
        if betting and betting.deal_is_due and len(self.hand.board) == 2 * BOARD_SIZES[betting.street + 1]:
            return self._acting(Action(Verb.DEAL), rules, chips)
        return self

    def _run_out(self, rules: HoldemRules, chips: ChipSet) -> Self:
        """A winner can be named without the rest of the board."""
        entry = self
        while entry.betting and entry.betting.is_closed and entry.betting.deal_is_due:
            entry = entry._acting(Action(Verb.DEAL), rules, chips)
        return entry

    def _before_the_deal(self, entered: HandInput, rules: HoldemRules, chips: ChipSet) -> Self:
        match entered:
            case StartHand(seating):
                return self._following(HandLog(seating=seating), rules, chips)
            case StartShowdown():
                return replace(ShowdownEntry.take(self, entered, rules, chips), finishing=True)
            case SetStack(stack=int(amount)) | Rebuy(amount=amount):
                chips.check(amount, zero=True)
        if not isinstance(entered, SeatingChange):
            raise InputError(_("No hand has been dealt."))
        return self._with_table_changed(entered)

    def _finishing_here(self, betting: Betting) -> Self:
        """What was bet from here on is not known, so neither is any stack that was in the hand."""
        seating = replace(self.hand.seating, button_set=True).with_stacks(dict.fromkeys(betting.order))
        shown = tuple(replace(seat, put_in=None) for seat in self.hand.seats if seat.cards)
        hand = replace(self.hand, log=None, seats=shown, winners=(), runners_up=())
        entry = replace(
            self,
            hand=hand,
            betting=None,
            finishing=True,
            still_in=tuple(betting.standing),
            rank="",
            cursor=NOWHERE,
        ).seated(seating)
        return entry._moved_on()

    def take(self, entered: HandInput, rules: HoldemRules, chips: ChipSet) -> Self:
        if self.finishing or (self.betting and isinstance(entered, AfterHand | PickCard | NoteSlip)):
            return ShowdownEntry.take(self, entered, rules, chips)
        if self.betting is None:
            return self._before_the_deal(entered, rules, chips)
        if isinstance(entered, SeatingChange | StartHand):
            raise InputError(_("That waits until the hand is over."))
        match entered:
            case Act(Action(verb=Verb.DEAL)) if self.rank:
                raise InputError(_("Half a card is entered. Give its suit, or take it back."))
            case Act(action):
                return self._acting(action, rules, chips)
            case FinishHere():
                return self._finishing_here(self.betting)
            case ClearBoard() if self.places():
                return replace(self, hand=replace(self.hand, board=""), cursor=BOARD, rank="", picked=None)
            case PressRank() | PressSuit() | DealCard() | Tip():
                return ShowdownEntry.take(self, entered, rules, chips)._dealt_if_entered(rules, chips)
            case GoToPlace(place) if place in self.places():
                return ShowdownEntry.take(self, entered, rules, chips)
            case NamePlace(number) | PickWinner(number):
                entry = self._run_out(rules, chips)
                if number in entry.places():
                    return ShowdownEntry.take(entry, entered, rules, chips)
        raise InputError(_("That is only for a hand that is in the showdown."))

    def follows(self, entered: HandInput) -> Follows:
        """Betting that goes on after the hand's end was taken back may last longer than any pause."""
        if isinstance(entered, SeatingChange | StartHand):
            return Follows.NEXT_ROUND
        return Follows.REOPENS if isinstance(entered, Act | FinishHere) else super().follows(entered)
