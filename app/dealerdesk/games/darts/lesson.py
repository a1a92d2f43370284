"""Five guided turns."""

from collections.abc import Callable

from dealerdesk.core.i18n import _
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.table.lesson import Lesson, LessonStep, closing_step, waiting_step
from dealerdesk.games.table.state import Entering, Saved


def _thrown(*darts: str) -> Callable[[Turn], bool]:
    return lambda turn: turn.darts() == list(darts)


def lesson() -> Lesson:
    return [
        [
            LessonStep(
                _("Tap the board three times, where the darts landed. Or type each score and Enter."),
                "20 Enter 5 Enter 18 Enter",
                Saved,
            ),
            closing_step(),
        ],
        [
            LessonStep(
                _("A treble 20, a 19 and a miss. Type what each dart scores."),
                "60 Enter 19 Enter 0 Enter",
                Saved,
                _thrown("T20", "19", "miss"),
            ),
            waiting_step(),
        ],
        [
            LessonStep(
                _("The darts are 12, 7 and 16, but make a slip: type 18 for the 16."),
                "12 Enter 7 Enter 18 Enter",
                Saved,
                _thrown("12", "7", "18"),
            ),
            LessonStep(
                _("Put it right: take the 18 back, and type 16."),
                "Back 16 Enter",
                Saved,
                _thrown("12", "7", "16"),
            ),
            closing_step(),
        ],
        [
            LessonStep(
                _("Guest 7 steps up. Give the badge before the throw."),
                "G 7 Enter",
                Entering,
                lambda turn: turn.guest is not None,
            ),
            LessonStep(
                _("You have added the darts up yourself: 45."),
                "- 45 Enter",
                Saved,
                lambda turn: turn.total == 45,
            ),
            closing_step(),
        ],
        [
            LessonStep(
                _("The same guest throws again: 20, 20 and 20."),
                "S 20 Enter 20 Enter 20 Enter",
                Saved,
                _thrown("20", "20", "20"),
            ),
            LessonStep(
                _("The third dart came after the time was up. Mark it late."),
                "L 3",
                Saved,
                _thrown("20", "20", "late"),
            ),
            closing_step(),
        ],
    ]
