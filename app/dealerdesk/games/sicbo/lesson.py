"""Five guided rolls."""

from collections.abc import Callable

from dealerdesk.core.i18n import _
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.table.lesson import Lesson, LessonStep, closing_step, waiting_step
from dealerdesk.games.table.state import Closed, Saved, Surplus


def _showing(*dice: int) -> Callable[[Roll], bool]:
    return lambda roll: sorted(roll.dice) == sorted(dice)


def lesson() -> Lesson:
    return [
        [
            LessonStep(_("The dice show 2, 2 and 5. Press each one."), "2 2 5", Saved, _showing(2, 2, 5)),
            closing_step(),
        ],
        [
            LessonStep(_("The dice show 6, 4 and 3. Any order will do."), "6 4 3", Saved, _showing(6, 4, 3)),
            waiting_step(),
        ],
        [
            LessonStep(
                _("The dice show 1, 2 and 5, but make a slip: press 6 for the 5."),
                "1 2 6",
                Saved,
                _showing(1, 2, 6),
            ),
            LessonStep(_("Put it right: take the 6 back, and press 5."), "Back 5", Saved, _showing(1, 2, 5)),
            closing_step(),
        ],
        [
            LessonStep(_("The dice show 3, 3 and 3. Press 3 once too often."), "3 3 3 3", Surplus),
            LessonStep(
                _("Red means look at the screen. Take the extra die back."),
                "Back",
                Saved,
                _showing(3, 3, 3),
            ),
            closing_step(),
        ],
        [
            LessonStep(
                _("The dice show 4, 4 and 1. Enter them, and close the round."),
                "4 4 1 Enter",
                Closed,
                _showing(4, 4, 1),
            ),
            LessonStep(
                _("A guest points out that the 1 was a 2. Reopen the round and type it again."),
                "F2 4 4 2",
                Saved,
                _showing(4, 4, 2),
            ),
            closing_step(),
        ],
    ]
