"""Who sits where between hands, with what, and who has the button."""

from collections.abc import Mapping
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.schema import MAX_AMOUNT, Amount, Name, Value
from dealerdesk.games.holdem.rules import MAX_SEATS, SeatNumber
from dealerdesk.games.interface.inputs import Input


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
        """A stack too large to store counts as unknown."""
        return replace(self, stack=None if stack is None or stack > MAX_AMOUNT else stack)


class TakeSeat(Input, frozen=True):
    """A player sits down, or comes back in."""

    seat: SeatNumber


class SitOut(Input, frozen=True):
    """A player keeps the seat and is dealt out."""

    seat: SeatNumber


class LeaveSeat(Input, frozen=True):
    """The seat is empty, and all that was known about it goes."""

    seat: SeatNumber


class MoveButton(Input, frozen=True):
    """The dealer button is at this seat."""

    seat: SeatNumber


class NameSeat(Input, frozen=True):
    """Who sits here. Empty for no name."""

    seat: SeatNumber
    guest: str


class SetStack(Input, frozen=True):
    """A seat's stack, or with no seat everyone's. None is unknown."""

    seat: SeatNumber | None
    stack: int | None


class Rebuy(Input, frozen=True):
    """Chips added to a stack."""

    seat: SeatNumber
    amount: int


SeatingChange = TakeSeat | SitOut | LeaveSeat | MoveButton | NameSeat | SetStack | Rebuy
"""Something done between hands. It holds for any seating, so it outlasts a fix to the last hand."""


class Seating(Value, frozen=True, kw_only=True):
    """The players, in order of seat, and the button."""

    players: Annotated[tuple[Player, ...], Meta(max_length=MAX_SEATS)] = ()
    button: SeatNumber = 1
    """If this seat is not dealt in, the button passes on to the next that is."""

    def player(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def dealt_in(self) -> list[Player]:
        """Clockwise from the button's left, so the button comes last."""
        players = [player for player in self.players if player.is_dealt_in]
        players.sort(key=lambda player: (player.seat - self.button) % MAX_SEATS)
        return players[1:] + players[:1]

    def with_button_placed(self) -> Self:
        players = self.dealt_in()
        return replace(self, button=players[-1].seat) if players else self

    def after_hand(self, stacks: Mapping[int, int | None]) -> Self:
        players = tuple(player.with_stack(stacks.get(player.seat, player.stack)) for player in self.players)
        return replace(self, players=players, button=self.button % MAX_SEATS + 1)

    def _with_player(self, player: Player) -> Self:
        players = [other for other in self.players if other.seat != player.seat] + [player]
        return replace(self, players=tuple(sorted(players, key=lambda each: each.seat)))

    def _at(self, seat: int) -> Player:
        return self.player(seat) or Player(seat=seat)

    def changed(self, change: SeatingChange) -> Self:
        match change:
            case TakeSeat(seat) | SitOut(seat):
                return self._with_player(replace(self._at(seat), away=isinstance(change, SitOut)))
            case LeaveSeat(seat):
                return replace(self, players=tuple(player for player in self.players if player.seat != seat))
            case MoveButton(seat):
                return replace(self, button=seat)
            case NameSeat(seat, guest):
                return self._with_player(replace(self._at(seat), guest=guest or None))
            case SetStack():
                if change.seat is None:
                    return replace(
                        self, players=tuple(player.with_stack(change.stack) for player in self.players)
                    )
                return self._with_player(self._at(change.seat).with_stack(change.stack))
            case Rebuy(seat, amount):
                player = self._at(seat)
                return (
                    self
                    if player.stack is None
                    else self._with_player(player.with_stack(player.stack + amount))
                )
