"""Who sits where between hands, with what, and who has the button."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, NamedTuple, Self

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.schema import MAX_AMOUNT, Amount, Name, Value
from dealerdesk.games.holdem.betting import posting_order
from dealerdesk.games.holdem.rules import MAX_SEATS, HoldemRules, SeatNumber
from dealerdesk.games.interface.inputs import Follows, Input

MAX_LEVEL = 12
HANDS_COUNTED = 3
"""A fix to one of this many hands before the latest still reaches the stacks."""


class Player(Value, frozen=True, kw_only=True):
    """Someone at the table. A stack of None is unknown."""

    seat: SeatNumber
    stack: Amount | None = None
    guest: Name | None = None
    away: bool = False

    @property
    def is_dealt_in(self) -> bool:
        return not self.away and self.stack != 0

    def with_stack(self, stack: int | None) -> Self:
        """Sets the stack. One that is below nothing, or too large to store, counts as unknown."""
        return replace(self, stack=None if stack is None or not 0 <= stack <= MAX_AMOUNT else stack)


class TableInput(Input, frozen=True):
    """A change to the table. It holds for any seating, so it outlasts a fix to the last hand."""

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND
    LASTS: ClassVar[bool] = True


class TakeSeat(TableInput, frozen=True):
    """A player sits down, or comes back in."""

    seat: SeatNumber


class SitOut(TableInput, frozen=True):
    """A player keeps the seat and is dealt out."""

    seat: SeatNumber


class LeaveSeat(TableInput, frozen=True):
    """The seat is empty, and all that was known about it goes."""

    seat: SeatNumber


class MoveButton(TableInput, frozen=True):
    seat: SeatNumber


class NameSeat(TableInput, frozen=True):
    """This guest sits here. An empty name takes the last one off."""

    seat: SeatNumber
    guest: str


class SetStack(TableInput, frozen=True):
    """Sets one seat's stack, or with no seat everyone's. None means that it is unknown."""

    seat: SeatNumber | None
    stack: int | None


class Rebuy(TableInput, frozen=True):
    seat: SeatNumber
    amount: int


class ChangeBlinds(TableInput, frozen=True):
    """The blinds and the ante go up a level, or down one."""

    up: bool


AfterHand = TakeSeat | LeaveSeat | ChangeBlinds
"""What may be entered during a hand, and takes effect after it."""
SeatingChange = AfterHand | SitOut | MoveButton | NameSeat | SetStack | Rebuy


class CountedHand(Value, frozen=True, kw_only=True):
    """An earlier hand's result, as it stood when the stacks were worked out from it."""

    number: int
    gains: Annotated[tuple[tuple[SeatNumber, int], ...], Meta(max_length=MAX_SEATS)] = ()


class Positions(NamedTuple):
    button: int
    small_blind: int | None
    """None when it is dead, and nobody posts it."""
    big_blind: int
    first_to_act: int


class Seating(Value, frozen=True, kw_only=True):
    """The players, in order of seat, the button and the level of the blinds."""

    players: Annotated[tuple[Player, ...], Meta(max_length=MAX_SEATS)] = ()
    button: SeatNumber = 1
    """The seat with the dealer button. If it is not dealt in, the button passes to the next that is."""
    button_set: bool = False
    """The dealer has said where the button is, or has entered a hand's betting."""
    last_big_blind: SeatNumber | None = None
    """Who posted the big blind last. The next player posts it now, and the button follows from that."""
    dead_small_blind: bool = False
    """The seat that was due to post the small blind has left, so the hand has only a big blind."""
    level: Annotated[int, Meta(ge=0, le=MAX_LEVEL)] = 0
    """How many times the blinds and the ante have been doubled."""
    counted: Annotated[tuple[CountedHand, ...], Meta(max_length=HANDS_COUNTED)] = ()

    @property
    def seats(self) -> list[int]:
        return [player.seat for player in self.players]

    def player(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def guest(self, seat: int) -> str | None:
        return self._at(seat).guest

    def _clockwise_after(self, seat: int) -> list[Player]:
        players = [player for player in self.players if player.is_dealt_in]
        return sorted(players, key=lambda player: (player.seat - seat - 1) % MAX_SEATS)

    def dealt_in(self) -> list[Player]:
        """Lists the players clockwise from the button's left, so the button comes last."""
        players = self._clockwise_after(self.button - 1)
        return players[1:] + players[:1]

    def with_button_placed(self) -> Self:
        players = self.dealt_in()
        if self.last_big_blind and len(players) > 1:
            _big_blind, *others = self._clockwise_after(self.last_big_blind)
            is_dead = len(others) > 1 and others[-1].seat != self.last_big_blind
            # Heads-up, the small blind has the button too.
            button = others[-1] if is_dead else others[-2:][0]
            return replace(self, button=button.seat, dead_small_blind=is_dead)
        return replace(self, button=players[-1].seat, dead_small_blind=False) if players else self

    def positions(self) -> Positions | None:
        """Returns who posts and acts first, or None with fewer than two players."""
        seats = [player.seat for player in self.dealt_in()]
        if len(seats) < 2:
            return None
        if self.dead_small_blind:
            return Positions(seats[-1], None, seats[0], seats[1])
        small, big, *others = posting_order(seats)
        return Positions(seats[-1], small, big, others[0] if others else small)

    def at_level(self, rules: HoldemRules) -> HoldemRules:
        """Returns the rules with the blinds and the ante as they have been doubled."""
        times = 2**self.level
        forced = {name: times * getattr(rules, name) for name in ("small_blind", "big_blind", "ante")}
        return replace(rules, **forced) if self.level else rules

    def blinds(self, rules: HoldemRules) -> tuple[int, int]:
        """Returns what the first two seats post, given the rules at this level."""
        return (rules.big_blind, 0) if self.dead_small_blind else (rules.small_blind, rules.big_blind)

    def with_stacks(self, stacks: Mapping[int, int | None]) -> Self:
        players = tuple(player.with_stack(stacks.get(player.seat, player.stack)) for player in self.players)
        return replace(self, players=players)

    def with_blinds_moved_on(self) -> Self:
        positions = self.positions()
        if positions is None:
            return replace(self, button_set=False)
        return replace(self, button_set=True, last_big_blind=positions.big_blind)

    def _with_player(self, player: Player) -> Self:
        players = [other for other in self.players if other.seat != player.seat] + [player]
        return replace(self, players=tuple(sorted(players, key=lambda each: each.seat)))

    def _at(self, seat: int) -> Player:
        return self.player(seat) or Player(seat=seat)

    def _dealing_in(self, seat: int) -> Self:
        player = self._at(seat)
        return self._with_player(replace(player, away=False, stack=player.stack or None))

    def changed(self, change: SeatingChange) -> Self:
        match change:
            case TakeSeat(seat):
                return self._dealing_in(seat)
            case SitOut(seat):
                return self._with_player(replace(self._at(seat), away=True))
            case LeaveSeat(seat):
                return replace(self, players=tuple(player for player in self.players if player.seat != seat))
            case MoveButton(seat):
                afresh = replace(self._dealing_in(seat), last_big_blind=None, dead_small_blind=False)
                return replace(afresh, button=seat, button_set=True)
            case NameSeat(seat, guest):
                return self._with_player(replace(self._at(seat), guest=guest or None))
            case SetStack():
                if change.seat is None:
                    return self.with_stacks(dict.fromkeys(self.seats, change.stack))
                return self._with_player(self._at(change.seat).with_stack(change.stack))
            case Rebuy(seat, amount):
                stack = self._at(seat).stack
                return self if stack is None else self.with_stacks({seat: stack + amount})
            case ChangeBlinds(up):
                return replace(self, level=min(self.level + 1, MAX_LEVEL) if up else max(self.level - 1, 0))
