"""A full hand as it is stored: who sat where, and every action."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from dealerdesk.core.cards import CODES, Card
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_AMOUNT, Amount, Value, encode
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.rules import BOARD_SIZES, HoldemRules
from dealerdesk.games.holdem.seating import Change, Seating

MAX_ACTIONS = 1000

Verb = Literal["fold", "call", "raise", "all-in", "stack", "deal", "muck"]


class Action(NamedTuple):
    verb: Verb
    seat: int = 0
    amount: Amount = 0

    def apply(self, betting: Betting) -> None:
        match self.verb:
            case "fold":
                betting.fold(self.seat)
            case "call":
                betting.call(self.seat)
            case "raise":
                betting.raise_to(self.seat, self.amount)
            case "all-in":
                betting.go_all_in(self.seat, self.amount)
            case "stack":
                betting.count_stack(self.seat, self.amount)
            case "deal":
                betting.deal()
            case "muck":
                betting.muck(self.seat)


def _check_storable(amount: int) -> None:
    if amount > MAX_AMOUNT:
        raise InputError(
            _("The most that can be entered is {amount}.").format(amount=amount_text(MAX_AMOUNT))
        )


def token_for(value: Seating | Change | Action) -> str:
    """The input that starts a hand, changes the seating before it, or acts in it."""
    if isinstance(value, Action):
        _check_storable(value.amount)
    verb = "start" if isinstance(value, Seating) else "change" if isinstance(value, Change) else "act"
    return f"{verb} {encode(value).decode()}"


def card_tokens(cards: Iterable[Card]) -> list[str]:
    return [f"card {CODES[card]}" for card in cards]


def _check_payable(what: str, amount: int, chips: ChipSet) -> None:
    try:
        chips.check(amount, zero=True)
    except InputError as error:
        raise InputError(f"{what}: {error}") from error


class HandLog(Value, frozen=True, kw_only=True):
    seating: Seating
    actions: Annotated[tuple[Action, ...], Meta(max_length=MAX_ACTIONS)] = ()

    def _started(self, rules: HoldemRules, chips: ChipSet) -> Betting:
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
        blinds = (rules.small_blind, rules.big_blind)
        return Betting(stacks, blinds, [rules.ante] * len(stacks), rules.big_blind)

    def played(self, rules: HoldemRules, chips: ChipSet) -> Betting:
        if len(self.actions) > MAX_ACTIONS:
            raise InputError(_("This round has too many entries. Save it or clear it."))
        betting = self._started(rules, chips)
        for action in self.actions:
            chips.check(action.amount, zero=True)
            action.apply(betting)
        _check_storable(max(betting.put_in.values()))
        return betting

    def tokens(self, board: Sequence[Card]) -> list[str]:
        """A street's last card deals it, so a deal is an input of its own only where cards were skipped."""
        tokens, street = [token_for(self.seating)], 0
        for action in self.actions:
            if action.verb == "deal":
                street += 1
                tokens += card_tokens(board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]])
            if action.verb != "deal" or len(board) < BOARD_SIZES[street]:
                tokens.append(token_for(action))
        return tokens
