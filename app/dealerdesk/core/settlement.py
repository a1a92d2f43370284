"""What a round comes to, in the same shape for every game."""

from collections.abc import Iterable
from typing import Any

import msgspec

from dealerdesk.core.schema import Value

HOUSE = "house"
FEE = "fee"
TIP = "tip"
TRAY = frozenset((HOUSE, FEE, TIP))
"""The parties whose chips end in the dealer's tray."""


class Transfer(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """Chips that moved from one party to another: the house, a guest, a seat or the pot."""

    source: str
    target: str
    amount: int


class Settlement(Value, frozen=True, kw_only=True):
    """A round's result and the chips that it moved."""

    outcome: dict[str, Any]
    """The result in the game's own terms, as `settle` prints it."""
    tracked: bool = False
    """Whether the house's take is known."""
    nets: tuple[int, ...] = ()
    """The gain of each bet or seat, in input order."""
    transfers: tuple[Transfer, ...] = ()
    warnings: tuple[str, ...] = ()
    """The codes of the table rules that were broken."""

    @property
    def house(self) -> int:
        return tray_gain(self.transfers)


def guest_party(badge: str | None) -> str:
    return f"guest:{badge}" if badge else "guest"


def house_pays(party: str, amount: int) -> Transfer:
    """Return a payment by the house, or to it when the amount is negative."""
    return Transfer(HOUSE, party, amount) if amount > 0 else Transfer(party, HOUSE, -amount)


def tray_gain(transfers: Iterable[Transfer]) -> int:
    gain = 0
    for transfer in transfers:
        if transfer.target in TRAY:
            gain += transfer.amount
        elif transfer.source in TRAY:
            gain -= transfer.amount
    return gain
