"""The darts tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.bets import warning_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.log import best_scores, recent_rounds
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.darts.entry import GAME, TurnEntry
from dealerdesk.games.darts.play import Turn, must_sit_out
from dealerdesk.games.darts.rules import FORFEITS, FOULS, band_for, band_text, throw_text
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.darts.clock import Clock
from dealerdesk.ui.games.darts.table import BEST_SCORES, DartsTable, Score
from dealerdesk.ui.games.pay_sheet import Line, Sheet, result_sheet
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.keys import Command
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.overlay import Menu, Notice, Prompt


class Tab(GameTab):
    GAME = GAME
    PAD_HEIGHT = 60

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.clock = Clock(self)
        self.clock.ticked.connect(self.refresh)
        self.table.clock.clicked.connect(lambda: self.perform(self._clock_command()))
        self._best: tuple[tuple[str, int], ...] = ()

    @property
    def turn(self) -> Turn:
        assert isinstance(self.shown.play, Turn)
        return self.shown.play

    @property
    def _typing(self) -> str:
        assert isinstance(self.shown.entry, TurnEntry)
        return "" if self.shown.saved else self.shown.entry.typing

    def _list_best(self) -> None:
        def who(logged: Round) -> str:
            assert isinstance(logged.play, Turn)
            return (
                self.guest_name(logged.play.guest)
                if logged.play.guest
                else _("Round {number}").format(number=logged.number)
            )

        best = best_scores(self.desk.books, GAME.key, BEST_SCORES)
        self._best = tuple((who(version.fact), version.record.score or 0) for version in best)

    def catch_up(self) -> None:
        self._list_best()

    def commit(self, void: str) -> Version[Round] | None:
        saved = super().commit(void)
        if saved:
            self.clock.reset()
            if (
                saved.record.revision
                or len(self._best) < BEST_SCORES
                or (saved.record.score or 0) > self._best[-1][1]
            ):
                self._list_best()
        return saved

    # Commands.

    def _throwing(self, token: str) -> Command:
        return Command("", (), self.taking(token, starts_result=True))

    def _tap(self, throw: str) -> None:
        """After the Double or Treble key a tap anywhere in the sector will do: the rings are thin
        for a finger.
        """
        if self._typing in ("D", "T") and throw not in ("25", "50", "miss"):
            throw = self._typing + throw.lstrip("DT")
        self.perform(self._throwing(f"dart {throw}"))

    def _toggle_clock(self) -> None:
        if self.clock.running:
            self.clock.reset()
        else:
            self.dealing.dismiss_saved()
            self.clock.start(self.rules.seconds)

    def _clock_command(self) -> Command:
        return Command(
            _("Stop the clock") if self.clock.running else _("Start the clock"),
            ("Space",),
            self._toggle_clock,
        )

    def _no_score(self, mark: str, reason: str = "") -> None:
        """Marks the next dart. With all three already in, it asks which."""
        darts = self.turn.darts()
        if self.shown.saved or not self.turn.finished:
            self.dealing.take(f"foul {reason}" if reason else f"dart {mark}")
        elif not darts:
            raise InputError(_("Enter the total of the darts that count."))
        else:
            items = [
                Command(throw_text(dart), (), self.taking(f"mark {at} {mark} {reason}"))
                for at, dart in enumerate(darts)
            ]
            self.ask(Menu(_("Which dart?"), items))

    def _ask_reason(self, title: str, reasons: dict[str, str], action: Callable[[str], object]) -> None:
        self.ask(Menu(title, [Command(_(text), (), partial(action, code)) for code, text in reasons.items()]))

    def _forfeit(self, reason: str) -> None:
        self.dealing.take(f"forfeit {reason}")

    def _ask_total(self) -> None:
        self.ask_amount(_("Total of the three darts"), lambda total: self.dealing.take(f"total {total}"))

    def _ask_guest(self) -> None:
        self.ask(Prompt(_("Guest's badge"), self._set_guest, _("Leave it empty for no name."), letters=True))

    def _set_guest(self, badge: str) -> None:
        def let_throw() -> None:
            self.dealing.take(f"guest {badge}")
            self.dealing.take("override")

        # Void turns do not count, so look well back.
        latest = recent_rounds(self.desk.books, GAME.key, self.rules.turns_running + 20)
        earlier = [v.fact.play for v in latest if v.fact.stands and isinstance(v.fact.play, Turn)]
        if self.dealing.draft.correcting or not must_sit_out(badge or None, earlier, self.rules):
            self.dealing.take(f"guest {badge}")
            return
        title = _("Stop: {guest} must sit out a turn").format(guest=self.guest_name(badge))
        other = Command(_("Someone else throws"), (), self._ask_guest)
        self.ask(Menu(title, [other, Command(_("Let them throw, and log it"), (), let_throw, look="danger")]))

    def pad_commands(self) -> list[Command]:
        def key(label: str, keys: tuple[str, ...], token: str) -> Command:
            lit = token == f"key {self._typing[:1]}"
            return self._throwing(token)._replace(label=label, keys=keys, look="on" if lit else "plain")

        return [
            key(_("Double ring"), ("/", "D"), "key D"),
            key(_("Treble ring"), ("*", "T"), "key T"),
            key(_("Outer bull"), ("U",), "dart 25"),
            key(_("Bull"), ("B",), "dart 50"),
            key(_("Miss"), ("0", "M"), "dart miss"),
            *self._no_score_commands(),
            Command(_("Total"), ("-", "="), self._ask_total),
        ]

    def _no_score_commands(self) -> list[Command]:
        return [
            self._throwing("dart out")._replace(label=_("Fell out"), keys=("O",)),
            Command(
                _("Late"),
                ("L",),
                partial(self._no_score, "late"),
                look="on" if self.clock.seconds_left == 0 else "plain",
            ),
            Command(
                _("Foul"),
                ("F",),
                partial(self._ask_reason, _("Foul"), FOULS, partial(self._no_score, "foul")),
            ),
        ]

    def hidden_commands(self) -> list[Command]:
        digits = [self._throwing(f"key {digit}")._replace(keys=(digit,)) for digit in "0123456789"]
        # Space or Enter ends a number that could go on, such as 1. The last dart's Enter also saves.
        ends = ("Space",) if self.shown.result else ("Space", "Enter")
        return [*digits, Command("", ends, self.taking("accept"), bool(self._typing))]

    def tool_commands(self) -> list[Command]:
        rules = Notice(_("Throwing rules"), GAME.guide(self.rules).rules)
        return [
            self._clock_command(),
            Command(_("Guest's badge"), ("G",), self._ask_guest),
            Command(_("Throwing rules"), ("R",), partial(self.ask, rules)),
            Command(
                _("Forfeit"),
                ("X",),
                partial(self._ask_reason, _("Forfeit"), FORFEITS, self._forfeit),
                look="danger",
            ),
        ]

    def menu_commands(self) -> list[Command]:
        return self._no_score_commands()

    # The screen.

    def make_table(self, parent: QWidget, *, for_guests: bool) -> DartsTable:
        return DartsTable(parent, self._tap)

    def present_table(self, table: DartsTable, *, for_guests: bool) -> None:
        turn, typing = self.turn, self._typing
        darts = turn.darts()
        texts = [throw_text(dart) for dart in darts]
        if typing:
            texts = [*texts[: -1 if typing[-1].isdigit() else None], f"{typing}_"]
        next_dart = len(texts) - 1 if typing else None if turn.finished else len(texts)
        guest = _("Guest {badge}").format(badge=self.guest_name(turn.guest)) if turn.guest else ""
        table.board.present(tuple(darts))
        table.score.present(Score(tuple(texts), next_dart, turn.points(self.rules), guest))
        left = self.clock.seconds_left
        table.clock.present((self.rules.seconds if left is None else left, left is not None))
        table.best.present(self._best)

    def instruction(self) -> Message:
        if self._typing and not self.shown.result:
            return Message(
                f"{self._typing}_", _("Type the rest of the number, or press Enter if that is all.")
            )
        step = self.turn.instruction(self.rules, self.shown.rules.house.chip_set)
        return Message(*step, "result" if self.shown.result else "ask")

    def warnings(self) -> list[str]:
        late = (
            [_("Time is up. Mark each dart thrown after the sound as late (L).")]
            if self.clock.seconds_left == 0
            else []
        )
        return late + ([warning_text("third-turn")] if self.turn.override else [])

    def odds_sheet(self) -> Sheet:
        sheet, turn = super().odds_sheet(), self.turn
        reached = (
            band_text(band_for(turn.points(self.rules), self.rules)[0])
            if turn.throws or turn.finished
            else ""
        )
        return sheet._replace(
            lines=tuple(line._replace(tone="lit") if line.title == reached else line for line in sheet.lines)
        )

    def sheet(self) -> Sheet:
        odds, result, stake = self.odds_sheet(), self.shown.result, self.rules.stake
        if result is None:
            return odds
        if pays := self.turn.pays(self.rules):
            paid = result_sheet(pays, str, (stake,), self.shown.rules.house.chip_set)
            return paid._replace(title=_("Pay"), lines=(*paid.lines, *odds.lines))
        kept = Line(_("Collect {amount}").format(amount=amount_text(stake)), "", stake, "collect")
        return odds._replace(title=_("Pay and collect"), lines=(kept, *odds.lines))
