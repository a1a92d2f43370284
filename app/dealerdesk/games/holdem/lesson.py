"""Five guided showdowns."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.table.lesson import Lesson, LessonStep, closing_step
from dealerdesk.games.table.state import Closed, Entering, Phase, Saved


def _naming(text: str, keys: str, *seats: int, phase: type[Phase] = Saved) -> LessonStep:
    """Returns a step that leaves a hand with these winners."""
    return LessonStep(text, keys, phase, lambda hand: hand.winners == seats)


def lesson(unit: int) -> Lesson:
    """Returns the guided hands. Their pots are in these units, so that any chip set can make them."""

    def pot_step(text: str, units: int) -> LessonStep:
        amount = units * unit
        text = text.format(amount=amount_text(amount))
        return LessonStep(text, f"P {amount} Enter", Saved, lambda hand: hand.pot == amount)

    return [
        [
            _naming(_("Everyone else has folded, and seat 3 wins."), "W 3", 3),
            pot_step(_("The pot is {amount}. Enter it to see the fee and the winner's share."), 140),
            closing_step(),
        ],
        [
            _naming(_("Seat 5 wins, but make a slip: name seat 6."), "W 6", 6),
            _naming(_("Put it right: take seat 6 back, and name seat 5."), "Back W 5", 5),
            closing_step(),
        ],
        [
            _naming(_("Seats 2 and 7 split the pot. Name one, and split with the other."), "W 2 S 7", 2, 7),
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
            _naming(_("Seat 4 wins. Name it, and close the hand."), "W 4 Enter", 4, phase=Closed),
            _naming(_("It was really seat 8. Reopen the hand and put it right."), "F2 W 8", 8),
            closing_step(),
        ],
    ]
