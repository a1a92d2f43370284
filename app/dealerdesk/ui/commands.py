"""What a key, a painted button or a line of a menu does."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Self

from dealerdesk.games.interface.keys import Binding, keys_text
from dealerdesk.games.interface.keys import Look as Look

Callback = Callable[[], object]


class Command(NamedTuple):
    """Something the dealer can do, by its keys, its button or the menu."""

    label: str
    keys: tuple[str, ...]
    run: Callback
    enabled: bool = True
    look: Look = Look.PLAIN
    face: int = 0
    """A die's face, drawn in place of the label."""

    @classmethod
    def of(cls, binding: Binding, run: Callback, enabled: bool = True, look: Look = Look.PLAIN) -> Self:
        return cls(binding.label, binding.keys, run, enabled, look)

    @property
    def hint(self) -> str:
        return keys_text(key for key in self.keys if key != self.label)


def command_for(key: str, commands: Iterable[Command]) -> Command | None:
    return next((command for command in commands if command.enabled and key in command.keys), None)
