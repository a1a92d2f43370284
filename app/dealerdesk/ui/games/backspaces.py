"""What a Backspace took from a saved round, since it may have been brushed by someone who is not looking."""

from typing import Generic

from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import BetInput, InputT
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk_db.record import Record


class Backspaces(Generic[RulesT, PlayT, InputT, EntryT]):
    """Takes inputs back, and says when the bar should turn red over that later."""

    def __init__(self, dealing: Dealing[RulesT, PlayT, InputT, EntryT]) -> None:
        self._dealing = dealing
        self._shortened: Record | None = None
        """The version of a round that a Backspace saved."""
        self._taken_back: tuple[int, InputT | BetInput] | None = None
        """A saved round's number, and the piece that a Backspace took from it."""

    def undo(self) -> None:
        dealing = self._dealing
        before = dealing.live.logged
        inputs = dealing.round.inputs
        last = inputs[-1].text() if inputs else ""
        if before and last and dealing.shown().phase == Phase.SAVED:
            self._taken_back = (before.fact.number, inputs[-1])
        dealing.undo()
        after = dealing.live.logged
        if before and after and after.record != before.record:
            self._shortened = after.record
            dealing.notice = last and _("Taken back: {piece}").format(piece=last)

    def closes_in_doubt(self) -> bool:
        """The saved round's last change is unfinished, or only took something away."""
        live = self._dealing.live
        if self._dealing.correcting or live.standing is None or live.logged is None:
            return False
        phase = self._dealing.shown().phase
        if phase == Phase.AMENDING:
            # With no other change, the result that was first saved stands.
            return live.logged.record.revision > 0
        return phase == Phase.SAVED and self._shortened == live.logged.record

    def retyped_too_late(self) -> str:
        """A warning if the piece that was taken back has just begun the next round. It is given once."""
        live = self._dealing.live
        if self._taken_back is None:
            return ""
        number, piece = self._taken_back
        has_next_begun = not (live.logged or live.inputs.is_empty)
        if has_next_begun or live.shown().phase == Phase.SAVED:
            self._taken_back = None
        if not has_next_begun or live.inputs.inputs != [piece]:
            return ""
        text = _(
            "This begins a new round. Round {number} has its {piece} already: if that was meant, Backspace."
        )
        return text.format(number=number, piece=piece.text())
