"""The betting of a hand as it is stored: who sat where, and every action."""

from enum import StrEnum
from functools import lru_cache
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
    FOLD = "fold"
    CALL = "call"
    RAISE = "raise"
    ALL_IN = "all-in"
    STACK = "stack"
    DEAL = "deal"
    MUCK = "muck"


class Action(NamedTuple):
    """What the dealer entered for a seat, as it is stored. A call of nothing is a check."""

    verb: Verb
    seat: int = 0
    amount: Amount = 0


class HandLog(Value, frozen=True, kw_only=True):
    seating: Seating
    """The table at the deal."""
    actions: Annotated[tuple[Action, ...], Meta(max_length=MAX_ACTIONS)] = ()


def _check_payable(what: str, amount: int, chips: ChipSet) -> None:
    try:
        chips.check(amount, zero=True)
    except InputError as error:
        raise InputError(f"{what}: {error}") from error


def _started(seating: Seating, rules: HoldemRules, chips: ChipSet) -> Betting:
    players = seating.dealt_in()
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
    return Betting(stacks, seating.blinds(rules), [rules.ante] * len(stacks), rules.big_blind)


def take_action(betting: Betting, action: Action) -> None:
    verb, seat, amount = action
    match verb:
        case Verb.FOLD:
            betting.fold(seat)
        case Verb.CALL:
            betting.call(seat)
        case Verb.RAISE:
            betting.raise_to(seat, amount)
        case Verb.ALL_IN:
            betting.go_all_in(seat, amount)
        case Verb.STACK:
            betting.count_stack(seat, amount)
        case Verb.DEAL:
            betting.deal()
        case Verb.MUCK:
            betting.muck(seat)


@lru_cache(maxsize=16)
def betting_of(log: HandLog, rules: HoldemRules, chips: ChipSet) -> Betting:
    """Plays a log out. Every key needs the result several times, so it is shared and must not be changed."""
    if len(log.actions) > MAX_ACTIONS:
        raise InputError(_("This round has too many entries. Finish it or clear it."))
    betting = _started(log.seating, log.seating.at_level(rules), chips)
    for action in log.actions:
        chips.check(action.amount, zero=True)
        take_action(betting, action)
    check_storable(max(betting.put_in.values()))
    return betting
