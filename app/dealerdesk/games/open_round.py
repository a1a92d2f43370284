"""A round while it is being entered: its inputs, its bets and undo, for every game."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from dealerdesk.core.bets import Bet, check_bets
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_AMOUNT
from dealerdesk.games.game import Entry, Game, Play
from dealerdesk.games.registry import HouseRules

MAX_INPUTS = 12_000


class Step(NamedTuple):
    token: str
    entry: Entry
    bets: tuple[Bet, ...]


def bet_token(bets: Iterable[Bet]) -> str:
    """One input that places these bets, each as a bet of its own."""
    return "bets " + "\n".join(_bet_line(bet) for bet in bets)


def chip_token(bet: Bet) -> str:
    """One input that adds a chip to the bet being built on that spot, or starts a bet."""
    return f"chip {_bet_line(bet)}"


def is_bet_token(token: str) -> bool:
    return token.startswith(("bets ", "chip "))


def _bet_line(bet: Bet) -> str:
    return f"{bet.spot} {bet.stake} {' '.join((bet.guest or '').splitlines())}"


def _parse_bet(line: str) -> Bet:
    spot, stake, guest = line.split(" ", 2)
    return Bet(spot=spot, stake=int(stake), guest=guest or None)


def tokens_for(play: Play) -> list[str]:
    """Bets come first, so that undo reaches the result before them."""
    return [bet_token([bet]) for bet in play.placed_bets()] + play.tokens()


class OpenRound:
    def __init__(self, game: Game, rules: HouseRules, tokens: Iterable[str] = ()) -> None:
        self.game, self.rules = game, rules
        self._steps = [Step("", game.entry(), ())]
        for token in tokens:
            self.take(token)

    @property
    def tokens(self) -> list[str]:
        return [step.token for step in self._steps[1:]]

    @property
    def is_empty(self) -> bool:
        return len(self._steps) == 1

    @property
    def entry(self) -> Entry:
        return self._steps[-1].entry

    @property
    def bets(self) -> tuple[Bet, ...]:
        return self._steps[-1].bets

    def take(self, token: str) -> None:
        """Adds an input, or raises InputError and stays as it was."""
        if len(self._steps) > MAX_INPUTS:
            raise InputError(_("This round has too many entries. Save it or clear it."))
        entry, bets = self.entry, self.bets
        if is_bet_token(token):
            bets = self._with_bets(token)
        else:
            entry = entry.take(token, self.rules.of(self.game.key), self.rules.chip_set)
        self._steps.append(Step(token, entry, bets))

    def _with_bets(self, token: str) -> tuple[Bet, ...]:
        verb, _space, lines = token.partition(" ")
        kept, added = self.bets, [_parse_bet(line) for line in lines.split("\n")]
        stacking = verb == "chip" and self._steps[-1].token.startswith("chip ")
        if stacking and (kept[-1].spot, kept[-1].guest) == (added[0].spot, added[0].guest):
            kept, added = kept[:-1], [replace(kept[-1], stake=kept[-1].stake + added[0].stake)]
        check_bets(added, self.game.play.SPOTS, self.rules.chip_set)
        if any(bet.stake > MAX_AMOUNT for bet in added):
            raise InputError(_("The most that can be entered is {amount}.").format(amount=f"{MAX_AMOUNT:,}"))
        return (*kept, *added)

    def undo(self) -> None:
        if not self.is_empty:
            self._steps.pop()
