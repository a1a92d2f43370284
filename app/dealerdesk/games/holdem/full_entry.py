"""A full hand as it is keyed in: the seating, the betting, and then a showdown like any other."""

from functools import reduce
from typing import Self

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import decoder
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.entry import BOARD, GAME, NOWHERE, ShowdownEntry
from dealerdesk.games.holdem.hand_log import Action, HandLog
from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.rules import BOARD_SIZES, HoldemRules
from dealerdesk.games.holdem.seating import Change, Seating

_SEATING, _CHANGE, _ACTION = decoder(Seating), decoder(Change), decoder(Action)


class FullHandEntry(ShowdownEntry, frozen=True, kw_only=True):
    changes: tuple[Change, ...] = ()
    """What was done to the seating before the deal."""
    betting: Betting | None = None
    """The hand's log, played out. Each action makes a new one, so it is never changed."""

    def seating(self, earlier: Seating) -> Seating:
        """`earlier` is the table as the last hand left it."""
        if self.hand.log:
            return self.hand.log.seating
        return reduce(Seating.changed, self.changes, earlier).with_button_placed()

    def places(self) -> list[int]:
        """Hole cards are asked for only at the showdown."""
        betting = self.betting
        if betting is None or betting.turn or betting.is_uncontested:
            return []
        return [BOARD] if betting.deal_is_due else [BOARD, *betting.standing]

    def _check_card_wanted(self) -> None:
        if not self.places():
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
        entry = self._with(log=log, seats=seats, button=log.seating.button, board=board)
        entry = entry if shown else entry._with(winners=(), runners_up=())
        return replace(entry, betting=betting, cursor=NOWHERE, rank="")._moved_on()

    def _acting(self, action: Action, rules: HoldemRules, chips: ChipSet) -> Self:
        log = self.hand.log
        assert log
        entry = self._placed(action.seat, 0) if action.verb == "muck" else self
        return entry._following(replace(log, actions=(*log.actions, action)), rules, chips)

    def _dealt_if_entered(self, rules: HoldemRules, chips: ChipSet) -> Self:
        betting = self.betting
        if betting and betting.deal_is_due and len(self.hand.board) == 2 * BOARD_SIZES[betting.street + 1]:
            return self._acting(Action("deal"), rules, chips)
        return self

    def _run_out(self, rules: HoldemRules, chips: ChipSet) -> Self:
        """A winner can be named without the rest of the board."""
        entry = self
        while entry.betting and entry.betting.is_closed and entry.betting.deal_is_due:
            entry = entry._acting(Action("deal"), rules, chips)
        return entry

    def take(self, token: str, rules: HoldemRules, chips: ChipSet) -> Self:
        verb, _space, rest = token.partition(" ")
        if (self.betting is None) != (verb in ("change", "start")):
            raise InputError(
                _("That waits until the hand is over.") if self.betting else _("No hand has been dealt.")
            )
        match verb:
            case "change":
                change = _CHANGE.decode(rest)
                chips.check(change.amount or 0, zero=True)
                return replace(self, changes=(*self.changes, change))
            case "start":
                return self._following(HandLog(seating=_SEATING.decode(rest)), rules, chips)
            case "act":
                return self._acting(_ACTION.decode(rest), rules, chips)
            case "board" if self.places():
                return replace(self._with(board=""), cursor=BOARD, rank="")
            case "rank" | "suit" | "card" | "tip" | "fee":
                return ShowdownEntry.take(self, token, rules, chips)._dealt_if_entered(rules, chips)
            case "seat" | "place":
                entry = self._run_out(rules, chips) if verb == "place" else self
                if int(rest.split()[0]) in entry.places():
                    return ShowdownEntry.take(entry, token, rules, chips)
        raise InputError(_("That is only for a hand that is in the showdown."))


def finishing_stacks(hand: Hand, rules: HoldemRules, chips: ChipSet) -> dict[int, int | None]:
    """What each seat of a finished full hand is left with, where that is known."""
    assert hand.log
    return hand.showdown(rules, chips).added_to(hand.log.played(rules, chips).behind)


FULL_GAME = GAME._replace(entry=FullHandEntry)
