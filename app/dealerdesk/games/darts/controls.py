"""What the keys of the darts table do."""

from collections.abc import Sequence

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined, same_badge
from dealerdesk.games.darts import keys
from dealerdesk.games.darts.entry import (
    Dart,
    Forfeit,
    NameThrower,
    NextInQueue,
    ToggleClock,
    TurnEntry,
    TurnTotal,
)
from dealerdesk.games.darts.game import GAME
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import (
    FORFEITS,
    FOULS,
    NO_SCORE,
    SECTOR_SCORES,
    DartsRules,
    spoken_throw,
    throw_text,
    typed_throw,
)
from dealerdesk.games.darts.turns import Turns
from dealerdesk.games.interface.inputs import Input, TableEvent
from dealerdesk.games.interface.keys import Binding, Look
from dealerdesk.games.table.controls import pick_piece
from dealerdesk.games.table.events import Begin, Dismiss, Enter, Prefer, Reopen, Ruling, Undo, in_turn, intent
from dealerdesk.games.table.menus import NOTHING, amount_of, ask_amount, ask_guest, numbered_menu
from dealerdesk.games.table.moment import Control, Layout, Moment, calling
from dealerdesk.games.table.questions import point_out
from dealerdesk.games.table.state import (
    Alert,
    Asks,
    Closed,
    Entering,
    Fixing,
    Help,
    MenuLine,
    Prompt,
    Reminder,
    Saved,
    TableMenu,
)

LONGEST_QUEUE = 20


class DartsMoment(Moment):
    GAME = GAME
    BETWEEN_ROUNDS = Turns
    between_rounds: Turns
    entry: TurnEntry
    play: Turn
    rules: DartsRules

    def must_sit_out(self, badge: str) -> bool:
        rules = self.facts.terms().rules
        return isinstance(rules, DartsRules) and self.between_rounds.must_sit_out(badge, rules)

    def opening(self) -> Sequence[Input]:
        return [NextInQueue(badge, self.must_sit_out(badge)) for badge in self.state.queue[:1]]

    def _ring(self, binding: Binding, letter: str) -> Control:
        is_chosen = self.typing is not None and self.typing.title == letter
        return Control.of(binding, _typing_dart(letter), look=Look.lit_if(is_chosen))

    def layout(self) -> Layout:
        is_timed = isinstance(self.phase, Entering) and self.entry.clock_started
        tools = [
            Control.of(keys.STOP_CLOCK if is_timed else keys.START_CLOCK, ToggleClock()),
            Control.of(keys.BADGE, _ask_thrower()),
            Control.of(keys.SAME_GUEST, _same_guest(), self.between_rounds.last_guest is not None),
        ]
        digits = [Control("", (digit,), _typing_dart("", digit)) for digit in "0123456789"]
        return Layout(
            pad=[
                self._ring(keys.DOUBLE, "D"),
                self._ring(keys.TREBLE, "T"),
                Control.of(keys.OUTER_BULL, Dart("25")),
                Control.of(keys.BULL, Dart("50")),
                Control.of(keys.MISS, Dart("miss")),
                Control.of(keys.FELL_OUT, Ruling(keys.FELL_OUT.label, _disallow("out"))),
                Control.of(keys.LATE, Ruling(keys.LATE.label, _disallow("late"))),
                Control.of(keys.FOUL, _ask_foul()),
                Control.of(keys.TOTAL, _ask_total()),
            ],
            tools=tools,
            menu=[
                *tools,
                Control(_("Take a guest out of the queue"), (), _ask_leaver(), bool(self.state.queue)),
            ],
            hidden=[
                *digits,
                Control.of(keys.FORFEIT, _ask_forfeit()),
                Control.of(keys.THROWING_RULES, Help()),
            ],
        )

    def phrase(self, entered: Input) -> str:
        turn = self.entry.turn
        name = self.facts.public_name(turn.guest) if turn.guest else ""
        # A guest who is known only by a number may have shown a staff card.
        name = "" if any(map(str.isdigit, name)) else name
        dart = spoken_throw(entered.throw) if isinstance(entered, Dart) else ""
        if not self.result:
            return name if isinstance(entered, NameThrower) else dart
        points = keys.FORFEIT.label if turn.forfeit else str(turn.points(self.rules))
        return calling(dart, f"{name}, {points}" if name else points)

    def mishaps(self) -> list[MenuLine]:
        return [
            MenuLine(_("A dart was a foul"), _ask_foul()),
            MenuLine(_("The turn is forfeited"), _ask_forfeit(), look=Look.DANGER),
        ]

    def rulings(self) -> list[MenuLine]:
        return [
            MenuLine(_("A dart was late"), _disallow("late")),
            MenuLine(_("A dart fell out"), _disallow("out")),
            MenuLine(_("The guest is wrong, or missing"), _ask_thrower()),
        ]

    def _stop(self, badge: str | None) -> str:
        return _("Stop: {guest} must sit out a turn").format(guest=self.facts.guest_name(badge))

    def question(self) -> Alert | None:
        turn = self.entry.turn
        is_before_turn = isinstance(self.phase, Entering | Closed) and not self.round.has_pieces
        if not (is_before_turn and turn.override):
            return None
        answers = (
            MenuLine(_("Someone else throws"), _ask_thrower()),
            MenuLine(_("Let them throw, and log it"), NOTHING),
        )
        return Alert(
            _("If they throw all the same, enter the darts. The log notes it."),
            self._stop(turn.guest),
            answers=answers,
        )

    def scanned(self, badge: str) -> TableEvent:
        """Puts a scanned guest in the queue, whose first has the next turn. A payout stays on show."""
        badge = self.between_rounds.spelling(badge)
        queue = self.state.queue
        is_open = isinstance(self.phase, Entering)
        thrower = self.entry.turn.guest if is_open else None
        with_turns = (thrower or "", *queue)
        if same_badge(badge, with_turns[-1]):
            return NOTHING
        if any(same_badge(badge, each) for each in with_turns):
            text = _("{guest} has a turn already. For another, scan the badge after it.")
            return self.state.alert or Alert(text.format(guest=self.facts.guest_name(badge)))
        is_taken = self.round.has_pieces or self.entry.clock_started or thrower is not None
        if not (is_taken or queue or self.logged or self.state.opened):
            return _name_thrower(badge)
        if self.logged and not queue and self.must_sit_out(badge):
            return self._sending_away(badge)
        joining = Prefer(queue=(*queue, badge)[:LONGEST_QUEUE])
        question = self._whose_turn(badge)
        return in_turn(joining, question) if question else joining

    def _sending_away(self, badge: str) -> TableEvent:
        """Stops a guest who must sit out. Left in the queue, they would be given the next one's turn."""
        allow = (MenuLine(_("Let them throw, and log it"), _give_turn(badge, "", self.last_subject, True)),)
        stop = Alert(_("To let them throw all the same, press +."), self._stop(badge), answers=allow)
        text = _("{guest} was stopped. If this turn is theirs all the same, press +.")
        return in_turn(
            stop, Reminder(text.format(guest=self.facts.guest_name(badge)), self.last_subject, allow)
        )

    def _whose_turn(self, badge: str) -> TableEvent | None:
        """Asks about a guest who joins the queue and may be the thrower.

        Left in the queue by mistake, they would get the next guest's turn, and so on all night.
        """
        name = self.facts.guest_name(badge)
        theirs = joined(name, _("This turn is theirs"))
        text = _("{guest} is in the queue. If this turn is theirs, press +.").format(guest=name)
        is_open = isinstance(self.phase, Entering)
        is_under_way = is_open and (self.round.has_pieces or self.entry.clock_started)
        named = self.entry.turn.guest if is_open else next(iter(self.state.queue), None)
        if isinstance(self.phase, Saved | Closed) and self.result and not (self.play.guest or named):
            naming = in_turn(Reopen(self.subject), _name_thrower(badge))
            return Alert(text, answers=(MenuLine(theirs, naming),))
        if named and is_open and self.round.has_pieces:
            # If the turn had really ended with a miss, this guest's first dart would complete it.
            note = _("{guest} was scanned in the middle of this turn. Check that every miss was entered.")
            return point_out(note.format(guest=name))
        is_plainly_next = named if is_under_way else not named
        if is_plainly_next or not isinstance(self.phase, Entering | Saved | Closed):
            return None
        answer = MenuLine(theirs, _give_turn(badge, named or "", self.last_subject, self.must_sit_out(badge)))
        return Reminder(text, self.last_subject, (answer,))


@intent
def _give_turn(now: DartsMoment, badge: str, instead_of: str, after: str, must_sit_out: bool) -> TableEvent:
    """Gives the turn that follows a round to a guest in the queue, whether or not it has been thrown."""
    naming = NameThrower(badge, must_sit_out)
    leaving = _leaving_queue(now, badge, instead_of)
    turn = Begin() if now.last_subject == after else Reopen(now.last_subject)
    answering = (Dismiss(now.state.reminder or NOTHING), leaving, turn, naming)
    if not instead_of:
        return in_turn(*answering)
    text = _("{guest} now has no turn. If they threw, check the names on the last turns with F6.")
    return in_turn(*answering, Reminder(text.format(guest=now.facts.guest_name(instead_of)), after))


def _leaving_queue(now: DartsMoment, *badges: str) -> Prefer:
    return Prefer(queue=tuple(each for each in now.state.queue if each not in badges))


def _typing_dart(ring: str, *typed: str) -> Prompt:
    return Prompt(
        ring,
        _enter_dart(ring),
        _("Type what the dart scores, then press Enter."),
        asks=Asks.PIECE,
        typed=typed,
    )


@intent
def _enter_dart(now: DartsMoment, ring: str, typed: str = "") -> Dart:
    return Dart(typed_throw(ring + typed))


def tapped_dart(now: DartsMoment, throw: str) -> Dart:
    """Reads a tap on the board. After Double or Treble the whole sector counts, as the rings are thin."""
    ring = now.typing.title if now.typing and not now.typing.typed else ""
    return Dart(ring + throw.lstrip("DT") if ring and throw in SECTOR_SCORES else throw)


@intent
def _disallow(now: DartsMoment, throw: str, reason: str = "") -> TableEvent:
    """Enters the next dart as one that scores nothing. With all three already in, it asks which."""
    turn = now.entry.turn
    dart = Dart(throw, reason)
    if not turn.finished or now.state.picked is not None or now.logged is None:
        return dart
    if not turn.throws:
        raise InputError(_("Take the total back, and enter that of the darts that count."))
    lines = [
        MenuLine(throw_text(each), in_turn(Reopen(now.subject), pick_piece(0, index), dart))
        for index, each in enumerate(turn.darts())
    ]
    return numbered_menu(_("Which dart?"), lines, f"{_(NO_SCORE[throw])}: {now.logged.title()}")


@intent
def _ask_foul(now: DartsMoment) -> TableMenu:
    label = keys.FOUL.label
    return numbered_menu(
        label, [MenuLine(_(text), Ruling(label, _disallow("foul", code))) for code, text in FOULS.items()]
    )


@intent
def _ask_forfeit(now: DartsMoment) -> TableMenu:
    label = keys.FORFEIT.label
    lines = [MenuLine(_(text), Ruling(label, Forfeit(code))) for code, text in FORFEITS.items()]
    return numbered_menu(label, lines, "" if now.is_over or not now.logged else now.logged.title())


@intent
def _ask_total(now: DartsMoment) -> Prompt:
    return ask_amount(_("Total of the three darts"), _enter_total())


@intent
def _enter_total(now: DartsMoment, typed: str = "") -> TurnTotal:
    return TurnTotal(amount_of(typed))


@intent
def _ask_thrower(now: DartsMoment) -> Prompt:
    return ask_guest(keys.BADGE.label, _name_thrower(), _("Leave it empty for no name."))


@intent
def _same_guest(now: DartsMoment) -> TableEvent:
    return _name_thrower(now.between_rounds.last_guest or "")


@intent
def _name_thrower(now: DartsMoment, typed: str = "") -> TableEvent:
    badge = typed if now.facts.find_guest(typed) == typed else now.between_rounds.spelling(typed)
    turn = now.entry.turn
    if isinstance(now.phase, Fixing):
        # If the last turn was theirs after all, it is the one that they were waiting for.
        return in_turn(NameThrower(badge), _leaving_queue(now, badge if now.logged == now.last else ""))
    if isinstance(now.phase, Entering) and turn.throws and turn.guest not in (None, badge):
        # A dart was forgotten, and the next guest must not take over the others.
        text = _("{guest} has a turn that is not finished. Press Esc, and finish it or take its darts back.")
        raise InputError(text.format(guest=now.facts.guest_name(turn.guest)))
    naming = NameThrower(badge, now.must_sit_out(badge))
    if not (isinstance(now.phase, Saved) and now.logged and badge) or turn.guest:
        return naming
    text = _("This name is for the next turn. If it was for round {number}, press +.")
    earlier = in_turn(Undo(), Reopen(now.subject), NameThrower(badge), Enter())
    answers = (MenuLine(_("The next round"), NOTHING), MenuLine(now.logged.title(), earlier))
    return in_turn(naming, Alert(text.format(number=now.logged.number), answers=answers))


@intent
def _ask_leaver(now: DartsMoment) -> TableMenu:
    lines = [MenuLine(now.facts.guest_name(badge), _leaving_queue(now, badge)) for badge in now.state.queue]
    return numbered_menu(_("Who has left the queue?"), lines)
