"""The dealer's calls to the guests' screen: "Place your bets" and "No more bets"."""

from enum import StrEnum, auto
from math import ceil
from typing import Generic

from PySide6.QtCore import QTimer

from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.keys import BET_KEYS, NO_MORE_BETS
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.painted.banner import Message, Tone


class Call(StrEnum):
    """What the dealer last called."""

    NONE = auto()
    OPEN = auto()
    CLOSED = auto()


class BetCalls(Generic[RulesT, PlayT, InputT, EntryT]):
    """They change nothing in the books, and a dealer may do without them."""

    def __init__(self, controller: Controller[RulesT, PlayT, InputT, EntryT]) -> None:
        self._controller = controller
        self._call = Call.NONE
        self._until: float | None = None
        self._tick = QTimer(controller, singleShot=True, interval=250)
        self._tick.timeout.connect(self._count_down)

    @property
    def _is_between_rounds(self) -> bool:
        shown = self._controller.shown
        return shown.phase == Phase.CLOSED or (
            shown.phase == Phase.ENTERING and shown.entry == self._controller.dealing.mode.blank
        )

    @property
    def call(self) -> Call:
        return Call.CLOSED if self._call == Call.OPEN and self.seconds_left == 0 else self._call

    @property
    def seconds_left(self) -> int | None:
        if self._call != Call.OPEN or self._until is None:
            return None
        return max(ceil(self._until - self._controller.desk.clock()), 0)

    def follow(self) -> None:
        """The first piece of a result ends the calls."""
        if not self._is_between_rounds:
            self._call = Call.NONE

    def _count_down(self) -> None:
        if self.seconds_left:
            self._tick.start()
        self._controller.updated.emit()

    def _next_call(self) -> None:
        desk = self._controller.desk
        if self.call == Call.OPEN:
            self._call = Call.CLOSED
            return
        self._controller.dealing.finish_saved()
        seconds = desk.memory.look.betting_seconds
        self._call = Call.OPEN
        self._until = desk.clock() + seconds if seconds else None
        self._tick.start()

    def command(self) -> Command:
        enabled = self._is_between_rounds or self._controller.shown.phase == Phase.SAVED
        binding = NO_MORE_BETS if self.call == Call.OPEN else BET_KEYS.call
        return Command.of(binding, self._next_call, enabled, Look.lit_if(self.call == Call.OPEN))

    def message(self) -> Message | None:
        messages = {
            Call.OPEN: Message(BET_KEYS.call.label),
            Call.CLOSED: Message(NO_MORE_BETS.label, tone=Tone.FIX),
        }
        return messages.get(self.call)
