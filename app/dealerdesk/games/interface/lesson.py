"""Guided rounds, which a new dealer plays on the real tab."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT


@dataclass(frozen=True)
class LessonStep(Generic[PlayT]):
    """One thing to do, and how to tell that it has been done."""

    text: str
    keys: str
    """The keys that do it, separated by spaces. Empty for a step that waits for the pause."""
    phase: Phase
    reached: Callable[[PlayT], bool] = lambda _play: True


def closing_step(text: str = "") -> LessonStep[PlayT]:
    return LessonStep(
        text or _("Pay what the right of the screen says. Enter closes the round."),
        "Enter",
        Phase.CLOSED,
    )


def waiting_step() -> LessonStep[PlayT]:
    return LessonStep(
        _("It is saved already, so Enter is optional. Wait, and the round closes by itself."),
        "",
        Phase.CLOSED,
    )
