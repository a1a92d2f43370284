"""Writes the table's state as JSON, and reads it back."""

from collections.abc import Callable, Iterator

import msgspec

from dealerdesk.games.interface.inputs import StoredInput, TableEvent, Tagged
from dealerdesk.games.table.open_round import OpenRound, Terms
from dealerdesk.games.table.state import TableState


class Draft(msgspec.Struct, frozen=True):
    """The state, and how the books stood when it was written."""

    state: TableState
    last_number: int
    """The number of the table's latest round."""
    revision: str
    """The record of the round that the state names."""


class _StoredRound(msgspec.Struct, frozen=True):
    rules: str
    inputs: tuple[StoredInput, ...]


def _stored(round: OpenRound) -> _StoredRound:
    return _StoredRound(round.terms.version, round.inputs)


encode_draft = msgspec.json.Encoder(enc_hook=_stored).encode


def _subclasses(parent: type[TableEvent]) -> Iterator[type[TableEvent]]:
    for child in parent.__subclasses__():
        yield child
        yield from _subclasses(child)


def decode_draft(data: bytes, terms: Callable[[str], Terms]) -> Draft:
    """Raises ValueError, LookupError or InputError for a draft that cannot be read."""
    kinds = {kind.__name__: kind for kind in _subclasses(TableEvent)}

    def revive(kind: type, plain: dict[str, str]) -> TableEvent | OpenRound:
        if kind is Tagged:
            return msgspec.convert(plain, kinds[plain["type"]], dec_hook=revive)
        stored = msgspec.convert(plain, _StoredRound, dec_hook=revive)
        return OpenRound(terms(stored.rules), stored.inputs)

    return msgspec.json.decode(data, type=Draft, dec_hook=revive)
