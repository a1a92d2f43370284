"""Guided rounds, which a new dealer plays on the real tab."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dealerdesk.core.i18n import _
from dealerdesk.games.table.state import Closed, Phase


@dataclass(frozen=True)
class LessonStep:
    """One thing to do, and how to tell that it has been done."""

    text: str
    keys: str
    """The keys that do it, separated by spaces. Empty for a step that waits for the pause."""
    phase: type[Phase]
    reached: Callable[..., bool] = lambda _play: True
    """Is given the game's play."""


Lesson = Sequence[Sequence[LessonStep]]
"""The steps of each guided round."""


def closing_step(text: str = "") -> LessonStep:
    return LessonStep(
        text or _("Pay what the right of the screen says. Enter closes the round."),
        "Enter",
        Closed,
    )


def waiting_step() -> LessonStep:
    return LessonStep(
        _("It is saved already, so Enter is optional. Wait, and the round closes by itself."),
        "",
        Closed,
    )
