"""Five guided spins."""

from collections.abc import Callable

from dealerdesk.core.i18n import _
from dealerdesk.games.roulette.play import Spin
from dealerdesk.games.table.lesson import Lesson, LessonStep, closing_step, waiting_step
from dealerdesk.games.table.state import Closed, Saved


def _showing(number: str) -> Callable[[Spin], bool]:
    return lambda spin: spin.pocket == number


def _spin(number: str) -> LessonStep:
    text = _("The ball is in {number}. Type it, and check its colour and neighbours against the wheel.")
    return LessonStep(text.format(number=number), " ".join([*number, "Enter"]), Saved, _showing(number))


def lesson() -> Lesson:
    total = _("A guest has 2 chips on the 20, 3 on its splits and 1 on a corner. Total them, and close.")
    slip = _("The ball is in 23, but make a slip: type 32.")
    reopen = _("A guest points out that the ball was in 26. Reopen the round and type it again.")
    return [
        [_spin("17"), closing_step()],
        [_spin("20"), LessonStep(total, "* 2 3 0 1 0 Enter Enter", Closed)],
        [
            LessonStep(slip, "3 2 Enter", Saved, _showing("32")),
            LessonStep(_("Take it back, and type 23."), "Back 2 3 Enter", Saved, _showing("23")),
            closing_step(),
        ],
        [_spin("0"), waiting_step()],
        [
            _spin("3"),
            closing_step(),
            LessonStep(reopen, "F2 2 6 Enter", Saved, _showing("26")),
            closing_step(),
        ],
    ]
