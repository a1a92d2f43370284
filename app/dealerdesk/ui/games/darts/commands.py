"""The keys of the darts tab."""

from functools import partial

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.darts import keys
from dealerdesk.games.darts.entry import (
    AllowExtraTurn,
    Dart,
    DisallowDart,
    EndNumber,
    Forfeit,
    Keystroke,
    NameThrower,
    TurnEntry,
    TurnInput,
    TurnTotal,
)
from dealerdesk.games.darts.guide import guide
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import FORFEITS, FOULS, SECTOR_SCORES, DartsRules, throw_text
from dealerdesk.games.darts.turns import Turns
from dealerdesk.games.interface.keys import Binding
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.darts.clock import Clock
from dealerdesk.ui.games.view import GameCommands
from dealerdesk.ui.painted.overlay import Menu, Notice, Prompt


class DartsCommands:
    """Entering darts, ruling on them, naming the guest and running the clock."""

    def __init__(
        self, controller: Controller[DartsRules, Turn, TurnInput, TurnEntry], turns: Turns, clock: Clock
    ) -> None:
        self._controller = controller
        self._dealing = controller.dealing
        self._overlay = controller.overlay
        self._turns = turns
        self._clock = clock

    @property
    def typing(self) -> str:
        shown = self._controller.shown
        return "" if shown.saved else shown.entry.typing

    def _throwing(self, entered: TurnInput) -> Callback:
        return self._controller.taking(entered, starts_result=True)

    def tap_board(self, throw: str) -> None:
        """After the Double or Treble key a tap anywhere in the sector will do: the rings are thin for a
        finger.
        """
        if self.typing in ("D", "T") and throw in SECTOR_SCORES:
            throw = self.typing + throw.lstrip("DT")
        self._controller.perform(self._throwing(Dart(throw)))

    def toggle_clock(self) -> None:
        if self._clock.running:
            self._clock.reset()
        else:
            self._dealing.dismiss_saved()
            self._clock.start(self._controller.shown.rules.seconds)

    def _disallow(self, throw: str, reason: str = "") -> None:
        """The next dart is late or a foul. With all three already in, it asks which."""
        shown = self._controller.shown
        darts = shown.play.darts()
        if shown.saved or not shown.play.finished:
            self._dealing.take(Dart(throw, reason))
        elif not darts:
            raise InputError(_("Enter the total of the darts that count."))
        else:
            items = [
                Command(throw_text(dart), (), self._controller.taking(DisallowDart(index, throw, reason)))
                for index, dart in enumerate(darts)
            ]
            self._overlay.ask(Menu(_("Which dart?"), items))

    def _ask_foul(self) -> None:
        items = [Command(_(text), (), partial(self._disallow, "foul", code)) for code, text in FOULS.items()]
        self._overlay.ask(Menu(keys.FOUL.label, items))

    def _ask_forfeit(self) -> None:
        items = [
            Command(_(text), (), self._controller.taking(Forfeit(code))) for code, text in FORFEITS.items()
        ]
        self._overlay.ask(Menu(keys.FORFEIT.label, items))

    def _ask_total(self) -> None:
        self._overlay.ask_amount(
            _("Total of the three darts"), lambda total: self._dealing.take(TurnTotal(total))
        )

    def _ask_guest(self) -> None:
        self._overlay.ask(
            Prompt(keys.BADGE.label, self._set_guest, _("Leave it empty for no name."), letters=True)
        )

    def _set_guest(self, badge: str) -> None:
        def let_throw() -> None:
            self._dealing.take(NameThrower(badge))
            self._dealing.take(AllowExtraTurn())

        rules = self._controller.shown.rules
        if self._dealing.draft.correcting or not self._turns.is_turn_too_many(badge or None, rules):
            self._dealing.take(NameThrower(badge))
            return
        title = _("Stop: {guest} must sit out a turn").format(guest=self._controller.guest_name(badge))
        other = Command(_("Someone else throws"), (), self._ask_guest)
        self._overlay.ask(
            Menu(title, [other, Command(_("Let them throw, and log it"), (), let_throw, look=Look.DANGER)])
        )

    def _show_rules(self) -> None:
        self._overlay.ask(Notice(keys.THROWING_RULES.label, guide(self._controller.shown.rules).rules))

    def _ring(self, binding: Binding, letter: str) -> Command:
        return Command.of(
            binding, self._throwing(Keystroke(letter)), look=Look.lit_if(self.typing[:1] == letter)
        )

    def current(self) -> GameCommands:
        no_score = [
            Command.of(keys.FELL_OUT, self._throwing(Dart("out"))),
            Command.of(
                keys.LATE, partial(self._disallow, "late"), look=Look.lit_if(self._clock.seconds_left == 0)
            ),
            Command.of(keys.FOUL, self._ask_foul),
        ]
        digits = [Command("", (digit,), self._throwing(Keystroke(digit))) for digit in "0123456789"]
        # Space or Enter ends a number that could go on, such as 1. The last dart's Enter also saves.
        ends = ("Space",) if self._controller.shown.result else ("Space", "Enter")
        return GameCommands(
            pad=[
                self._ring(keys.DOUBLE, "D"),
                self._ring(keys.TREBLE, "T"),
                Command.of(keys.OUTER_BULL, self._throwing(Dart("25"))),
                Command.of(keys.BULL, self._throwing(Dart("50"))),
                Command.of(keys.MISS, self._throwing(Dart("miss"))),
                *no_score,
                Command.of(keys.TOTAL, self._ask_total),
            ],
            tools=[
                Command.of(keys.STOP_CLOCK if self._clock.running else keys.START_CLOCK, self.toggle_clock),
                Command.of(keys.BADGE, self._ask_guest),
                Command.of(keys.THROWING_RULES, self._show_rules),
                Command.of(keys.FORFEIT, self._ask_forfeit, look=Look.DANGER),
            ],
            menu=no_score,
            hidden=[*digits, Command("", ends, self._controller.taking(EndNumber()), bool(self.typing))],
        )
