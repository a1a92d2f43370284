"""The keys of the darts tab."""

from collections.abc import Callable
from functools import partial

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.guests.roster import Guest
from dealerdesk.games.darts import keys
from dealerdesk.games.darts.entry import Dart, Forfeit, NameThrower, TurnInput, TurnTotal
from dealerdesk.games.darts.guide import guide
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import FORFEITS, FOULS, SECTOR_SCORES, DartsRules, throw_text, typed_throw
from dealerdesk.games.darts.turns import Turns
from dealerdesk.games.interface.keys import Binding
from dealerdesk.games.interface.phase import Phase
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.darts.clock import Clock
from dealerdesk.ui.games.view import GameCommands
from dealerdesk.ui.painted.overlay import Menu, Notice

LONGEST_NUMBER = 2


def has_dart(index: int) -> Callable[[Turn], bool]:
    return lambda turn: len(turn.throws) > index


class DartsCommands:
    """Entering darts, ruling on them, naming the guest and running the clock."""

    def __init__(
        self, controller: Controller[DartsRules, Turn, TurnInput, Turn], turns: Turns, clock: Clock
    ) -> None:
        self._controller = controller
        self._dealing = controller.dealing
        self._overlay = controller.overlay
        self._turns = turns
        self._clock = clock
        controller.accept_typed = lambda typed: self._dealing.take(Dart(typed_throw(typed)))

    def _after_typing(self, action: Callback) -> Callback:
        """Any key that is no digit ends a typed number, as Enter does."""

        def run() -> None:
            self._controller.finish_typed()
            action()

        return run

    def _throwing(self, throw: str) -> Callback:
        return self._after_typing(self._controller.taking(Dart(throw)))

    def _start_typing(self, text: str) -> None:
        if self._controller.shown.closed:
            self._dealing.begin_next()
        self._controller.typed = text

    def _type_digit(self, digit: str) -> None:
        """A digit too many stays, so that Enter cannot take the number without it."""
        typed = (self._controller.typed + digit)[: LONGEST_NUMBER + 2]
        self._start_typing(typed)
        if len(typed.lstrip("DT")) > LONGEST_NUMBER:
            raise InputError(_("No dart scores {throw}. End each dart with Enter.").format(throw=typed))

    def _type_ring(self, letter: str) -> None:
        if self._controller.typed not in ("D", "T"):
            self._controller.finish_typed()
        self._start_typing(letter)

    def tap_board(self, throw: str) -> None:
        """After the Double or Treble key a tap anywhere in the sector will do, as the rings are thin."""
        ring = self._controller.typed
        if ring in ("D", "T"):
            self._controller.typed = ""
            throw = ring + throw.lstrip("DT") if throw in SECTOR_SCORES else throw
        self._controller.perform(self._throwing(throw))

    def toggle_clock(self) -> None:
        if self._clock.running:
            self._clock.reset()
        else:
            self._dealing.begin_next()
            self._clock.start(self._controller.shown.rules.seconds)

    def _disallow(self, throw: str, reason: str = "") -> None:
        """The next dart is late or a foul. With all three already in, it asks which."""
        dealing = self._dealing
        turn = dealing.round.entry
        if not turn.finished or dealing.live.picked is not None:
            dealing.take(Dart(throw, reason))
        elif not turn.throws:
            raise InputError(_("Take the total back, and enter that of the darts that count."))
        else:
            indexes = (dealing.round.find(has_dart(index)) for index in range(len(turn.throws)))
            items = [
                Command(throw_text(dart), (), partial(dealing.edit, index, Dart(throw, reason)))
                for dart, index in zip(turn.darts(), indexes, strict=True)
                if index is not None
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
        if self._controller.shown.closed:
            self._dealing.begin_next()
        self._overlay.ask_amount(
            _("Total of the three darts"), lambda total: self._dealing.take(TurnTotal(total))
        )

    def _ask_guest(self) -> None:
        shown = self._controller.shown
        is_nameless = shown.phase == Phase.SAVED and not (shown.play.guest or self._dealing.correcting)
        unnamed = shown.saved.fact.number if is_nameless and shown.saved else None
        self._dealing.begin_next()
        name = partial(self._name_guest, unnamed=unnamed)
        self._controller.guest_prompt.ask(keys.BADGE.label, _("Leave it empty for no name."), name)

    def _name_guest(self, typed: str, unnamed: int | None = None) -> None:
        """`unnamed` is the turn with no name that was still open when the badge was asked for."""
        self._dealing.begin_next()
        badge = typed if self._controller.desk.books.has(Guest, typed) else self._turns.spelling(typed)
        rules = self._controller.shown.rules
        turn = self._dealing.round.entry
        if turn.throws and turn.guest not in (None, badge) and not self._dealing.correcting:
            # A dart was forgotten, and the next guest must not take over the others.
            text = _(
                "{guest} has a turn that is not finished. Press Esc, and finish it or take its darts back."
            )
            raise InputError(text.format(guest=self._controller.guest_name(turn.guest)))
        if self._dealing.correcting or not self._turns.is_turn_too_many(badge or None, rules):
            self._dealing.take(NameThrower(badge))
            if unnamed:
                text = _(
                    "This name is for the next turn. If it was for round {number}: Backspace, F2, then G."
                )
                self._dealing.notice = text.format(number=unnamed)
                self._controller.raise_flag(_("Whose turn?"))
            return
        title = _("Stop: {guest} must sit out a turn").format(guest=self._controller.guest_name(badge))
        let_throw = self._controller.taking(NameThrower(badge, override=True))
        answers = [
            Command(_("Someone else throws"), (), self._ask_guest),
            Command(_("Let them throw, and log it"), (), let_throw, look=Look.DANGER),
        ]
        self._overlay.ask(Menu(title, answers))
        self._controller.raise_flag(_("Stop"))

    def _show_rules(self) -> None:
        self._overlay.ask(Notice(keys.THROWING_RULES.label, guide(self._controller.shown.rules).rules))

    def _ring(self, binding: Binding, letter: str) -> Command:
        return Command.of(
            binding, partial(self._type_ring, letter), look=Look.lit_if(self._controller.typed[:1] == letter)
        )

    def current(self) -> GameCommands:
        after_typing = self._after_typing
        last_guest = self._turns.last_guest
        no_score = [
            Command.of(keys.FELL_OUT, self._throwing("out")),
            Command.of(
                keys.LATE,
                after_typing(partial(self._disallow, "late")),
                look=Look.lit_if(self._clock.seconds_left == 0),
            ),
            Command.of(keys.FOUL, after_typing(self._ask_foul)),
        ]
        digits = [Command("", (digit,), partial(self._type_digit, digit)) for digit in "0123456789"]
        return GameCommands(
            pad=[
                self._ring(keys.DOUBLE, "D"),
                self._ring(keys.TREBLE, "T"),
                Command.of(keys.OUTER_BULL, self._throwing("25")),
                Command.of(keys.BULL, self._throwing("50")),
                Command.of(keys.MISS, self._throwing("miss")),
                *no_score,
                Command.of(keys.TOTAL, after_typing(self._ask_total)),
            ],
            tools=[
                Command.of(keys.STOP_CLOCK if self._clock.running else keys.START_CLOCK, self.toggle_clock),
                Command.of(keys.BADGE, after_typing(self._ask_guest))._replace(asks_for_guest=True),
                Command.of(
                    keys.SAME_GUEST,
                    after_typing(partial(self._name_guest, last_guest or "")),
                    last_guest is not None,
                ),
                Command.of(keys.FORFEIT, after_typing(self._ask_forfeit), look=Look.DANGER),
            ],
            menu=[*no_score, Command.of(keys.THROWING_RULES, self._show_rules)],
            hidden=[
                *digits,
                Command("", ("Space",), self._controller.finish_typed, bool(self._controller.typed)),
            ],
        )
