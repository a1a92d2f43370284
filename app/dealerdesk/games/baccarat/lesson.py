"""Five guided coups."""

from collections.abc import Callable

from dealerdesk.core.i18n import _
from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.baccarat.rules import Hands, Winner
from dealerdesk.games.interface.keys import RANK_KEYS
from dealerdesk.games.table.lesson import Lesson, LessonStep, closing_step, waiting_step
from dealerdesk.games.table.state import Entering, Phase, Saved, Surplus


def _holding(player: str, banker: str) -> Callable[[Coup], bool]:
    return lambda coup: coup.hands() == Hands(tuple(player), tuple(banker))


def lesson(*, dealing_order: bool) -> Lesson:
    def opening(text: str, player: str, banker: str, phase: type[Phase]) -> LessonStep:
        ranks = [player[0], banker[0], player[1], banker[1]] if dealing_order else [*player, *banker]
        return LessonStep(
            text, " ".join(RANK_KEYS[rank][0] for rank in ranks), phase, _holding(player, banker)
        )

    return [
        [
            opening(
                _("Player has 4 and 5. Banker has K and 7. One key enters each card."),
                "45",
                "K7",
                Saved,
            ),
            closing_step(),
        ],
        [
            opening(_("Player has A and 2. Banker has 10 and 3."), "A2", "T3", Entering),
            LessonStep(
                _("The top of the screen says who draws. Player's third card is a 4."),
                "4",
                Entering,
                _holding("A24", "T3"),
            ),
            LessonStep(_("Now Banker draws, and gets a Q."), "*", Saved, _holding("A24", "T3Q")),
            waiting_step(),
        ],
        [
            opening(
                _("Player has 3 and 3. Banker has J and 9, but make a slip: press 8 for the 9."),
                "33",
                "J8",
                Saved,
            ),
            LessonStep(
                _("Put it right: take the 8 back, and press 9."), "Back 9", Saved, _holding("33", "J9")
            ),
            closing_step(),
        ],
        [
            opening(_("Player has 2 and 6. Banker has 5 and 2."), "26", "52", Saved),
            LessonStep(_("That coup is over, but press one card more."), "5", Surplus),
            LessonStep(
                _("Red means look at the screen. Take the extra card back."),
                "Back",
                Saved,
                _holding("26", "52"),
            ),
            closing_step(),
        ],
        [
            LessonStep(
                _("With no time for the cards, the winner will do. Player wins."),
                "P",
                Saved,
                lambda coup: coup.winner == Winner.PLAYER,
            ),
            closing_step(),
        ],
    ]
