"""A full hand as it is stored: who sat where, and every action."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Amount, Value, check_storable
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import Seating

MAX_ACTIONS = 1000


class Verb(StrEnum):
    """The stored name of an action."""

    FOLD = "fold"
    CALL = "call"
    RAISE = "raise"
    ALL_IN = "all-in"
    STACK = "stack"
    DEAL = "deal"
    MUCK = "muck"


class Action(NamedTuple):
    """What the dealer entered for a seat. A call of nothing is a check."""

    verb: Verb
    seat: int = 0
    amount: Amount = 0

    def apply(self, betting: Betting) -> None:
        match self.verb:
            case Verb.FOLD:
                betting.fold(self.seat)
            case Verb.CALL:
                betting.call(self.seat)
            case Verb.RAISE:
                betting.raise_to(self.seat, self.amount)
            case Verb.ALL_IN:
                betting.go_all_in(self.seat, self.amount)
            case Verb.STACK:
                betting.count_stack(self.seat, self.amount)
            case Verb.DEAL:
                betting.deal()
            case Verb.MUCK:
                betting.muck(self.seat)


def _check_payable(what: str, amount: int, chips: ChipSet) -> None:
    try:
        chips.check(amount, zero=True)
    except InputError as error:
        raise InputError(f"{what}: {error}") from error


class HandLog(Value, frozen=True, kw_only=True):
    """The table at the deal, and what was done from there."""

    seating: Seating
    actions: Annotated[tuple[Action, ...], Meta(max_length=MAX_ACTIONS)] = ()

    def _started(self, rules: HoldemRules, chips: ChipSet) -> Betting:
        blinds = self.seating.blinds(rules)
        rules = self.seating.at_level(rules)
        players = self.seating.dealt_in()
        stacks = {player.seat: player.stack for player in players}
        if len(stacks) < 2:
            raise InputError(_("A hand needs two players with chips."))
        if len(stacks) < len(players):
            raise InputError(_("A seat number is given twice."))
        for seat, stack in stacks.items():
            if stack and stack % chips.unit:
                _check_payable(seat_name(seat), stack, chips)
        for amount in (rules.small_blind, rules.big_blind, rules.ante):
            _check_payable(_("Blinds and ante in Setup"), amount, chips)
        return Betting(stacks, blinds, [rules.ante] * len(stacks), rules.big_blind)

    def played(self, rules: HoldemRules, chips: ChipSet) -> Betting:
        if len(self.actions) > MAX_ACTIONS:
            raise InputError(_("This round has too many entries. Finish it or clear it."))
        betting = self._started(rules, chips)
        for action in self.actions:
            chips.check(action.amount, zero=True)
            action.apply(betting)
        check_storable(max(betting.put_in.values()))
        return betting
