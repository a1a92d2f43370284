"""Five guided showdowns."""

from collections.abc import Callable

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.table.lesson import Lesson, LessonStep, closing_step
from dealerdesk.games.table.state import Closed, Entering, Saved


def _won_by(*seats: int) -> Callable[[Hand], bool]:
    return lambda hand: hand.winners == seats


def _pot_of(amount: int) -> Callable[[Hand], bool]:
    return lambda hand: hand.pot == amount


def lesson(unit: int) -> Lesson:
    """The pots are in these units, so that any chip set can make them."""

    def pot_step(text: str, units: int) -> LessonStep:
        amount = units * unit
        return LessonStep(
            text.format(amount=amount_text(amount)), f"P {amount} Enter", Saved, _pot_of(amount)
        )

    return [
        [
            LessonStep(_("Everyone else has folded, and seat 3 wins."), "W 3", Saved, _won_by(3)),
            pot_step(_("The pot is {amount}. Enter it to see the fee and the winner's share."), 140),
            closing_step(),
        ],
        [
            LessonStep(_("Seat 5 wins, but make a slip: name seat 6."), "W 6", Saved, _won_by(6)),
            LessonStep(_("Put it right: take seat 6 back, and name seat 5."), "Back W 5", Saved, _won_by(5)),
            closing_step(),
        ],
        [
            LessonStep(
                _("Seats 2 and 7 split the pot. Name one, and split with the other."),
                "W 2 S 7",
                Saved,
                _won_by(2, 7),
            ),
            pot_step(_("The pot is {amount}."), 200),
            closing_step(),
        ],
        [
            LessonStep(
                _("Nobody can tell who has won. Enter the board, rank and then suit: A♣ 9♥ 7♦ 4♣ 2♥."),
                "A C 9 H 7 D 4 C 2 H",
                Entering,
                lambda hand: len(hand.board) == 10,
            ),
            LessonStep(_("Seat 1 shows A♠ Q♦, and seat 2 shows A♥ K♦."), "A S Q D A H K D", Saved),
            closing_step(
                _("The screen says whose hand is best, and why. No more are shown, so press Enter.")
            ),
        ],
        [
            LessonStep(_("Seat 4 wins. Name it, and close the hand."), "W 4 Enter", Closed, _won_by(4)),
            LessonStep(
                _("It was really seat 8. Reopen the hand and put it right."),
                "F2 W 8",
                Saved,
                _won_by(8),
            ),
            closing_step(),
        ],
    ]
