"""A darts turn as it is keyed in."""

from typing import ClassVar, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Value
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import FORFEITS, FOULS, THROWS, DartsRules, parse_throw
from dealerdesk.games.interface.inputs import Input


class Keystroke(Input, frozen=True):
    """One key of a typed dart: a digit, D or T."""

    key: str


class EndNumber(Input, frozen=True):
    """What has been typed is the whole dart."""


class Dart(Input, frozen=True):
    """A whole dart. A foul may have one of `FOULS` as its reason."""

    throw: str
    reason: str = ""


class DisallowDart(Input, frozen=True):
    """A dart that is already entered was late or a foul."""

    index: int
    throw: str
    reason: str = ""


class TurnTotal(Input, frozen=True):
    """The total, in place of the darts."""

    total: int


class NameThrower(Input, frozen=True):
    """Whose turn it is."""

    KEPT_ON_RETYPE: ClassVar[bool] = True
    badge: str


class AllowExtraTurn(Input, frozen=True):
    """The guest throws more turns running than the rules allow."""

    KEPT_ON_RETYPE: ClassVar[bool] = True


class Forfeit(Input, frozen=True):
    """The turn scores nothing, for one of `FORFEITS`."""

    reason: str = ""


TurnInput = Keystroke | EndNumber | Dart | DisallowDart | TurnTotal | NameThrower | AllowExtraTurn | Forfeit


class TurnEntry(Value, frozen=True, kw_only=True):
    """The turn so far."""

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
        earlier_fouls = throws[:index].count("foul")
        reasons = list(self.turn.reasons)
        reasons[earlier_fouls:earlier_fouls] = [reason] if reason else []
        return replace(self.turn, throws=throws, reasons=tuple(reasons))

    def take(self, entered: TurnInput, rules: DartsRules, chips: ChipSet) -> Self:
        if isinstance(entered, Keystroke):
            return self._typed(entered.key)
        entry = self._accepted()
        turn = entry.turn
        match entered:
            case Dart(throw, reason):
                return entry._with_dart(throw, reason)
            case DisallowDart(index, throw, reason):
                turn = entry._marked(index, throw, reason)
            case TurnTotal(total):
                turn = replace(turn, throws=(), total=total)
            case NameThrower(badge):
                turn = replace(turn, guest=badge.strip() or None, override=False)
            case AllowExtraTurn():
                turn = replace(turn, override=True)
            case Forfeit(reason) if not turn.forfeit:
                turn = replace(
                    turn, forfeit=True, reasons=(*turn.reasons, reason) if reason else turn.reasons
                )
        # This refuses a total that three darts cannot make.
        turn.points(rules)
        return replace(entry, turn=turn)

    def play(self, bets: tuple[Bet, ...] | None) -> Turn:
        return self._accepted().turn


def inputs_for(turn: Turn) -> list[TurnInput]:
    inputs: list[TurnInput] = [NameThrower(turn.guest)] if turn.guest else []
    if turn.override:
        inputs.append(AllowExtraTurn())
    fouls = (code for code in turn.reasons if code in FOULS)
    inputs += [Dart(dart, next(fouls, "") if dart == "foul" else "") for dart in turn.darts()]
    if turn.total is not None:
        inputs.append(TurnTotal(turn.total))
    if turn.forfeit:
        inputs.append(Forfeit(next((code for code in turn.reasons if code in FORFEITS), "")))
    return inputs
