"""What the keys of the roulette table do."""

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.interface.inputs import Follows, Input, PlaceBets, TableEvent
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.roulette.counting import DIGITS, CountingMoment, ask_cash, count_chips
from dealerdesk.games.roulette.entry import Pocket, RightNumber, SpinEntry
from dealerdesk.games.roulette.game import GAME
from dealerdesk.games.roulette.keys import CASH_CHIPS, NO_SPIN, WHEEL_CHIPS
from dealerdesk.games.roulette.play import Spin, check_number, kind_name
from dealerdesk.games.roulette.rules import OUTSIDE, colour_of, spots_covering
from dealerdesk.games.roulette.spins import Spins
from dealerdesk.games.table.events import Begin, Enter, Press, Ruling, Void, in_turn, intent
from dealerdesk.games.table.menus import ask_amount, guarded_menu, numbered_menu
from dealerdesk.games.table.moment import Control, Layout, calling
from dealerdesk.games.table.open_round import OpenRound
from dealerdesk.games.table.state import Alert, Asks, Entering, MenuLine, Prompt, Saved, TableMenu

NO_SPINS = (
    N_("No spin: the ball left the wheel"),
    N_("No spin: under four turns"),
    N_("No spin: the ball met an object"),
)
_KEYPAD = [Control(digit, (digit,), Press(digit), look=Look.LARGE) for digit in DIGITS]


class RouletteMoment(CountingMoment):
    GAME = GAME
    BETWEEN_ROUNDS = Spins
    between_rounds: Spins
    entry: SpinEntry

    @property
    def is_refusing(self) -> bool:
        return self.state.alert is not None and self.state.alert.wrong

    def layout(self) -> Layout:
        hint = _("Not saved yet: press Enter.")
        digits = [
            Control("", (digit,), Prompt("", enter_number(), hint, asks=Asks.PIECE, typed=(digit,)))
            for digit in DIGITS
        ]
        has_result = self.result is not None
        totals = [
            Control.of(WHEEL_CHIPS, count_chips(self.wheel_chip, 0), has_result),
            Control.of(CASH_CHIPS, ask_cash(), has_result),
        ]
        no_spin = Control.of(NO_SPIN, _ask_no_spin())
        return self.with_bets(Layout(pad=_KEYPAD, tools=totals, menu=[no_spin], hidden=digits))

    def phrase(self, entered: Input) -> str:
        number = self.play.pocket if self.result else entered.text()
        colour = kind_name(colour_of(number)) if self.result else ""
        return calling(_("Double zero") if number == "00" else number, colour)

    def follows(self, round: OpenRound, entered: Input) -> Follows:
        """Takes a second number within the pause as a rival of the first, since no wheel is that quick."""
        is_rival = isinstance(entered, Pocket) and isinstance(self.phase, Saved)
        return Follows.AMENDS if is_rival else entered.FOLLOWS

    def question(self) -> Alert | None:
        if not (text := self.entry.unfinished()):
            return None
        first, *later = self.entry.numbers
        answers = [
            MenuLine(_("{result} is right").format(result=Spin(number=number).call()), RightNumber(number))
            for number in dict.fromkeys([first, *later[-8:]])
        ]
        spins = [event for number in later for event in (Enter(), Pocket(number))]
        answers.append(MenuLine(_("Each was a spin of its own"), in_turn(RightNumber(first), *spins)))
        return Alert(text, _("Which is right?"), wrong=True, answers=tuple(answers))

    def mishaps(self) -> list[MenuLine]:
        return [MenuLine(_(each), Ruling(_(each), _no_spin(each)), look=Look.DANGER) for each in NO_SPINS]

    def rulings(self) -> list[MenuLine]:
        return [*super().rulings(), *_as_two_spins(self.play.pocket, self.rules.wheel)]

    def ways_to_bet(self) -> list[MenuLine]:
        hint = _("Any one of the numbers that the bet covers.")
        inside = ask_amount(_("Which number?"), _ask_inside_spot(), hint)
        return [MenuLine(_("On or beside a number"), inside), *self.bet_lines(OUTSIDE)]


@intent
def enter_number(now: RouletteMoment, typed: str = "") -> TableEvent:
    """Enters a typed number. One that is refused is dropped, so that the next is not added to it."""
    try:
        check_number(typed, now.rules)
    except InputError as problem:
        return _refusal(typed, now.rules.wheel, str(problem))
    return in_turn(Pocket(typed), _sound_question())


@intent
def _next_spin(now: RouletteMoment, number: str) -> TableEvent:
    """Enters a spin after the one on show. If that is in question, the number joins the question."""
    return Pocket(number) if now.question() else in_turn(Enter(), Pocket(number))


def _as_two_spins(digits: str, wheel: list[str]) -> list[MenuLine]:
    """Offers each way in which a forgotten Enter could have made these digits of two spins."""
    halves = ((digits[:cut], digits[cut:]) for cut in (1, 2))
    return [
        MenuLine(
            _("Two spins: {first}, and then {second}").format(first=first, second=second),
            in_turn(Begin(), Pocket(first), _next_spin(second)),
        )
        for first, second in halves
        if first in wheel and second in wheel
    ]


def _refusal(typed: str, wheel: list[str], cause: str) -> Alert:
    answers = tuple(_as_two_spins(typed, wheel))
    advice = _("Type it again, or press + if it was two spins.") if answers else _("Type the number again.")
    return Alert(f"{cause} {advice}", _("Not accepted"), wrong=True, answers=answers)


@intent
def _sound_question(now: RouletteMoment) -> Alert | None:
    return now.question()


@intent
def _ask_inside_spot(now: RouletteMoment, typed: str = "") -> TableMenu:
    check_number(typed or "–", now.rules)
    spots = [spot for spot in spots_covering(typed, now.rules.double_zero) if spot not in OUTSIDE]
    return numbered_menu(_("Place a bet"), now.bet_lines(spots))


@intent
def _ask_no_spin(now: RouletteMoment) -> TableMenu:
    lines = [MenuLine(_(each), Ruling(NO_SPIN.label, _no_spin(each)), look=Look.DANGER) for each in NO_SPINS]
    is_saved = now.logged is not None and not now.is_over
    hint = now.logged.title() if now.logged and is_saved else _("The bets stay for the next spin.")
    return guarded_menu(NO_SPIN.label, lines, hint)


@intent
def _no_spin(now: RouletteMoment, reason: str) -> TableEvent:
    """Voids the round. Its bets go on to the next, unless play has already gone on without them."""
    is_latest = isinstance(now.phase, Entering) or (now.logged == now.last and not now.state.waiting)
    if not (now.round.bets and is_latest):
        return Void(reason)
    return in_turn(Void(reason), PlaceBets(now.round.bets), Alert(_("The bets stay for the next spin.")))
