"""A darts turn as it is keyed in."""

from typing import Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Value
from dealerdesk.games.darts.guide import guide
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import THROWS, DartsRules, parse_throw
from dealerdesk.games.game import Game


class TurnEntry(Value, frozen=True, kw_only=True):
    turn: Turn = Turn()
    typing: str = ""
    """The start of a dart that another digit could change: T, D1, 2."""

    def _with_dart(self, throw: str, reason: str = "") -> Self:
        if self.turn.finished:
            raise InputError(_("A turn has only three darts."))
        reasons = (*self.turn.reasons, reason) if reason else self.turn.reasons
        turn = replace(self.turn, throws=(*self.turn.throws, parse_throw(throw)), reasons=reasons)
        return replace(self, turn=turn, typing="")

    def _accepted(self) -> Self:
        """Takes what is being typed as a whole dart."""
        return self._with_dart(self.typing) if self.typing in THROWS else replace(self, typing="")

    def _typed(self, key: str) -> Self:
        text = self.typing + key
        longer = any(throw.startswith(text) and throw != text for throw in THROWS)
        if longer and not self.turn.finished:
            return replace(self, typing=text)
        # A bare number that cannot go on, such as 2 before 3, was a whole dart. T25 is just a mistake.
        if text not in (*THROWS, "D25") and self.typing and not (self.typing[0] in "DT" and key.isdigit()):
            return self._accepted()._typed(key)
        return self._with_dart({"0": "miss", "D25": "50"}.get(text, text))

    def _marked(self, index: int, mark: str, reason: str = "") -> Turn:
        """The turn with one of its darts called late or a foul."""
        throws = tuple(mark if at == index else dart for at, dart in enumerate(self.turn.throws))
        if self.turn.throws[index] == "foul":
            raise InputError(_("That dart is already a foul."))
        earlier_fouls, reasons = throws[:index].count("foul"), list(self.turn.reasons)
        reasons[earlier_fouls:earlier_fouls] = [reason] if reason else []
        return replace(self.turn, throws=throws, reasons=tuple(reasons))

    def take(self, token: str, rules: DartsRules, chips: ChipSet) -> Self:
        verb, _space, value = token.partition(" ")
        if verb == "key":
            return self._typed(value)
        entry = self._accepted()
        turn = entry.turn
        match verb:
            case "dart":
                return entry._with_dart(value)
            case "foul":
                return entry._with_dart("foul", value)
            case "mark":
                index, mark, *reason = value.split()
                turn = entry._marked(int(index), mark, *reason)
            case "total":
                turn = replace(turn, throws=(), total=int(value))
            case "guest":
                turn = replace(turn, guest=value.strip() or None, override=False)
            case "override":
                turn = replace(turn, override=True)
            case "forfeit" if not turn.forfeit:
                turn = replace(turn, forfeit=True, reasons=(*turn.reasons, value) if value else turn.reasons)
        turn.points(rules)
        return replace(entry, turn=turn)

    def play(self, bets: tuple[Bet, ...] | None) -> Turn:
        return self._accepted().turn


GAME = Game("darts", N_("Darts"), Turn, TurnEntry, guide, kept_on_retype=("guest ", "override"))
