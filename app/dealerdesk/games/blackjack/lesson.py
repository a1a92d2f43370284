"""Five guided rounds."""

from dealerdesk.core.i18n import _
from dealerdesk.games.table.lesson import Lesson, LessonStep, closing_step, waiting_step
from dealerdesk.games.table.state import Entering, Phase, Saved, Surplus


def _step(text: str, keys: str, phase: type[Phase], holding: str) -> LessonStep:
    return LessonStep(text, keys, phase, lambda deal: deal.ranks == list(holding))


def lesson() -> Lesson:
    return [
        [
            _step(
                _("The guests have played. You hold 10 and 8: the key for a ten is 0."), "0 8", Saved, "T8"
            ),
            closing_step(),
        ],
        [
            _step(_("You hold an ace and a 5. The key for an ace is 1."), "1 5", Entering, "A5"),
            _step(_("The top of the screen says to draw. You get a K."), "-", Entering, "A5K"),
            _step(_("The ace now counts as 1, so draw again. You get a 9."), "9", Saved, "A5K9"),
            waiting_step(),
        ],
        [
            _step(_("You hold Q and 9, but make a slip: press 8 for the 9."), "* 8", Saved, "Q8"),
            _step(_("Put it right: take the 8 back, and press 9."), "Back 9", Saved, "Q9"),
            closing_step(),
        ],
        [
            _step(_("You hold 9 and 8."), "9 8", Saved, "98"),
            LessonStep(_("You must stand, but press one card more."), "5", Surplus),
            _step(_("Red means look at the screen. Take the extra card back."), "Back", Saved, "98"),
            closing_step(),
        ],
        [
            _step(_("You hold J and 4."), "/ 4", Entering, "J4"),
            _step(_("Every guest has bust, so do not draw. All bust ends the round."), "B", Saved, "J4"),
            closing_step(),
        ],
    ]
