"""The betting of a hand as it is stored: who sat where, and every action."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Value, check_storable
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.moves import Action
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import Seating

MAX_ACTIONS = 1000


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


@lru_cache(maxsize=16)
def betting_of(log: HandLog, rules: HoldemRules, chips: ChipSet) -> Betting:
    """Plays a log out. Every key needs the result several times, so it is shared and must not be changed."""
    if len(log.actions) > MAX_ACTIONS:
        raise InputError(_("This round has too many entries. Finish it or clear it."))
    betting = _started(log.seating, log.seating.at_level(rules), chips)
    for action in log.actions:
        chips.check(action.amount, zero=True)
        betting.take(action)
    check_storable(max(betting.put_in.values()))
    return betting
