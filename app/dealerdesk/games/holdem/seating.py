"""Who sits where between hands, with what, and who has the button."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.schema import MAX_AMOUNT, Amount, Name, Value
from dealerdesk.games.holdem.rules import MAX_SEATS, SeatNumber


class Player(Value, frozen=True, kw_only=True):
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


class Change(NamedTuple):
    """Something done between hands. It holds for any seating, so it outlasts a fix to the last hand."""

    verb: Literal["join", "leave", "away", "back", "button", "stack", "stacks", "rebuy", "guest"]
    seat: int
    amount: int | None = None
    guest: str = ""


class Seating(Value, frozen=True, kw_only=True):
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

    def changed(self, change: Change) -> Self:
        players = {player.seat: player for player in self.players}
        seat = change.seat
        player = players.get(seat, Player(seat=seat))
        match change.verb:
            case "button":
                return replace(self, button=seat)
            case "stacks":
                players = {at: each.with_stack(change.amount) for at, each in players.items()}
            case "leave":
                players.pop(seat, None)
            case "join" | "back" | "away":
                players[seat] = replace(player, away=change.verb == "away")
            case "stack":
                players[seat] = player.with_stack(change.amount)
            case "rebuy" if player.stack is not None:
                players[seat] = player.with_stack(player.stack + (change.amount or 0))
            case "guest":
                players[seat] = replace(player, guest=change.guest or None)
        return replace(self, players=tuple(players[at] for at in sorted(players)))
