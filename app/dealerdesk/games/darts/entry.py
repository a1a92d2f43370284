"""A darts turn as it is keyed in."""

from typing import ClassVar, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import (
    DARTS,
    FORFEITS,
    FOULS,
    DartsRules,
    check_total,
    parse_throw,
    throw_text,
)
from dealerdesk.games.interface.inputs import Entry, Follows, Input, out_of_place


class Dart(Input, frozen=True):
    """A whole dart. A foul may have one of `FOULS` as its reason."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    throw: str
    reason: str = ""

    def text(self) -> str:
        return throw_text(self.throw)


class TurnTotal(Input, frozen=True):
    """The total, in place of the darts."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    total: int

    def text(self) -> str:
        return f"={self.total}"


class NameThrower(Input, frozen=True):
    """Whose turn it is. With `override`, the guest throws more turns running than the rules allow."""

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND
    badge: str
    override: bool = False


class NextInQueue(NameThrower, frozen=True):
    """Gives the turn to the guest who has waited longest."""

    GIVEN: ClassVar[bool] = True


class ToggleClock(Input, frozen=True):
    """Starts the throwing clock, or stops it."""

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND


class Forfeit(Input, frozen=True):
    """Makes the turn score nothing, for one of `FORFEITS`."""

    reason: str = ""


def _with(turn: Turn, entered: Input, rules: DartsRules) -> Turn:
    match entered:
        case Dart(throw, reason):
            if turn.total is not None or len(turn.throws) == DARTS:
                raise InputError(_("A turn has only three darts."))
            reasons = (*turn.reasons, reason) if reason else turn.reasons
            return replace(turn, throws=(*turn.throws, parse_throw(throw)), reasons=reasons)
        case TurnTotal(total):
            # The darts may be what is left of the last turn, so they are never overwritten.
            if turn.throws:
                raise InputError(_("This turn has darts. Finish it, or take them back first."))
            check_total(total, rules)
            return replace(turn, total=total)
        case NameThrower(badge, override):
            return replace(turn, guest=badge.strip() or None, override=override)
        case Forfeit(reason):
            if turn.forfeit:
                return turn
            return replace(turn, forfeit=True, reasons=(*turn.reasons, reason) if reason else turn.reasons)
    raise out_of_place()


class TurnEntry(Entry[DartsRules], frozen=True, kw_only=True):
    turn: Turn = Turn()
    clock_started: bool = False

    def take(self, entered: Input, rules: DartsRules, chips: ChipSet) -> Self:
        if isinstance(entered, ToggleClock):
            return replace(self, clock_started=not self.clock_started)
        return replace(self, turn=_with(self.turn, entered, rules))

    def play(self, bets: tuple[Bet, ...] | None) -> Turn:
        return self.turn

    def piece(self, place: int, index: int) -> object:
        return self.turn.throws[index] if index < len(self.turn.throws) else None


def inputs_for(turn: Turn) -> list[Input]:
    inputs: list[Input] = (
        [NameThrower(turn.guest or "", turn.override)] if turn.guest or turn.override else []
    )
    fouls = (code for code in turn.reasons if code in FOULS)
    inputs += [Dart(dart, next(fouls, "") if dart == "foul" else "") for dart in turn.darts()]
    if turn.total is not None:
        inputs.append(TurnTotal(turn.total))
    if turn.forfeit:
        inputs.append(Forfeit(next((code for code in turn.reasons if code in FORFEITS), "")))
    return inputs


BLANK = TurnEntry()
