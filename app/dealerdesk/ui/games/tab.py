"""A game's tab: keys in, one instruction out, and the round saved. Each game fills in the rest."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.event.books.versions import Version
from dealerdesk.event.guests.roster import guest_label
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.game import Game
from dealerdesk.games.registry import game_title
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.pay_panel import Paying, PayPanel
from dealerdesk.ui.games.pay_sheet import Line, Sheet
from dealerdesk.ui.games.recent import SHOWN, RecentStrip
from dealerdesk.ui.keys import Command, command_for, key_name
from dealerdesk.ui.painted.banner import Banner, Message
from dealerdesk.ui.painted.canvas import Canvas, columns, inset, rows
from dealerdesk.ui.painted.overlay import Menu, Notice, Overlay, Prompt, Question
from dealerdesk.ui.painted.pad import Key, Pad
from dealerdesk.ui.painted.widget import Painted
from dealerdesk_db.errors import Damaged

DRAFT_DELAY_MS = 25
"""Long enough for the repaint to come first."""


class GameTab(Painted[None]):
    """The focus stays on this plain widget, which no input method attaches to."""

    GAME: ClassVar[Game]
    NAME: ClassVar[str] = ""
    """Set where a game has a second way of entry, which needs drafts of its own."""
    PAD_HEIGHT: ClassVar[int] = 74

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(game_title(self.GAME.key))
        self.desk = desk
        self.dealing = Dealing(desk.books, self.GAME, self.NAME)
        self._alarm: Message | None = None
        self._guests: dict[str, str] = {}
        self._draft_timer = QTimer(self, singleShot=True, interval=DRAFT_DELAY_MS)
        self._draft_timer.timeout.connect(self.save_draft)
        self.banner, self.pay, self.strip = Banner(self), PayPanel(self), RecentStrip(self)
        self.table: Any = self.make_table(self, for_guests=False)
        self.pad, self.tools, self.save_key = (
            Pad(self, self.perform),
            Pad(self, self.perform),
            Key(self, self.perform),
        )
        self.overlay = Overlay(self, self._run)
        self.shown = self.dealing.shown()
        desk.changed.connect(self._reload)
        desk.arrived.connect(self._reload)
        desk.closing.connect(self.save_draft)

    # What each game provides.

    def make_table(self, parent: QWidget, *, for_guests: bool) -> Painted[Any]:
        raise NotImplementedError

    def present_table(self, table: Any, *, for_guests: bool) -> None:
        raise NotImplementedError

    def instruction(self) -> Message:
        raise NotImplementedError

    def sheet(self) -> Sheet:
        raise NotImplementedError

    def odds_sheet(self) -> Sheet:
        guide = self.GAME.guide(self.rules)
        return Sheet(guide.table_title, tuple(Line(*row) for row in guide.table), guide.limits)

    def pad_commands(self) -> list[Command]:
        """The big keys that enter the result."""
        raise NotImplementedError

    def tool_commands(self) -> list[Command]:
        """Small keys along the bottom, which the menu lists too."""
        return []

    def menu_commands(self) -> list[Command]:
        """Rarer commands, with a place in the menu but no button."""
        return []

    def hidden_commands(self) -> list[Command]:
        """Keys with no button or place in the menu. They are tried first."""
        return []

    def warnings(self) -> list[str]:
        return []

    def guest_message(self) -> Message:
        return (
            self.instruction()._replace(warning="")
            if self.shown.result
            else Message(game_title(self.GAME.key))
        )

    def catch_up(self) -> None:
        """Called when the books may have been changed from elsewhere."""

    def prepare(self) -> None:
        """Called before each refresh, to work out once what several parts of the screen need."""

    def commit(self, void: str) -> Version[Round] | None:
        return self.dealing.save(void=void)

    # The round.

    @property
    def rules(self) -> Any:
        return self.shown.rules.house.of(self.GAME.key)

    def guest_name(self, badge: str | None) -> str:
        if badge and badge not in self._guests:
            self._guests[badge] = badge
            # Play goes on while the books cannot be read.
            with suppress(*EXPECTED):
                self._guests[badge] = guest_label(self.desk.books, badge)
        return self._guests.get(badge or "", "")

    def taking(self, token: str, *, starts_result: bool = False) -> Callable[[], None]:
        return partial(self.dealing.take, token, starts_result=starts_result)

    def ask(self, question: Question) -> None:
        self.overlay.ask(question)
        self.arrange(self.area())

    def ask_amount(
        self, title: str, accept: Callable[[int], object], hint: str = "", initial: int | None = None
    ) -> None:
        offered = "" if initial is None else str(initial)
        self.ask(Prompt(title, lambda text: text and accept(int(text)), hint, offered))

    def confirm(self, title: str, action: str, run: Callable[[], object]) -> None:
        self.ask(
            Menu(title, [Command(action, (), run, look="danger"), Command(_("Go back"), (), lambda: None)])
        )

    def announce(self, message: Message) -> None:
        """Replaces the instruction until the next key."""
        self._alarm = message

    def save(self, void: str = "") -> bool:
        """Whether the round is now on disk. A failure is loud and leaves the round on screen."""
        try:
            saved = self.commit(void)
        except InputError:
            raise
        except EXPECTED as error:
            self.desk.set_unsaved(True)
            self.announce(
                Message(
                    _("NOT SAVED"),
                    _("{cause} Fix that, then save again.").format(cause=failure_text(error)),
                    "error",
                )
            )
            QApplication.beep()
            if isinstance(error, Damaged):
                self.desk.damage_found.emit()
            return False
        if saved:
            self.desk.set_unsaved(False)
        return saved is not None

    def correct(self, version: Version[Round], reason: str) -> None:
        self.perform(Command("", (), partial(self.dealing.correct, version, reason)))

    def save_draft(self) -> None:
        self._draft_timer.stop()
        # Losing a draft loses no saved round, and a full disk is reported by the save itself.
        with suppress(OSError):
            self.dealing.save_draft()

    # Commands.

    def save_command(self) -> Command:
        shown, corrected = self.shown, self.dealing.draft.correcting
        if shown.saved:
            return Command(
                "✓ " + _("Saved as round {number}").format(number=shown.saved.fact.number),
                (),
                self.save,
                False,
                "done",
            )
        label = _("Save the correction") if corrected else _("Save round")
        return Command(
            label, ("Enter",), self.save, not self.dealing.round.is_empty, "on" if shown.result else "plain"
        )

    def undo_command(self) -> Command:
        dealing = self.dealing
        return Command(
            _("Undo"), ("Back",), dealing.undo, bool(self.shown.saved) or not dealing.round.is_empty
        )

    def _common_tools(self) -> list[Command]:
        dealing = self.dealing
        fix = (
            Command(_("Cancel the fix"), ("Esc",), dealing.clear)
            if dealing.draft.correcting
            else Command(_("Fix last round"), ("F2",), dealing.fix_last, bool(dealing.recent))
        )
        return [self.undo_command(), fix]

    def _common_menu(self) -> list[Command]:
        dealing = self.dealing
        late = _("Stop late entries") if dealing.late else _("Type in paper rounds")
        return [
            Command(late, (), lambda: setattr(dealing, "late", not dealing.late)),
            Command(_("More payments"), ("↓",), self.pay.turn_page, self.pay.has_pages),
            Command(_("Guest display"), ("F11",), self.desk.guest_display_toggled.emit),
            Command(_("Keys and rules"), ("F1",), self._show_help),
            Command(_("Clear this round"), (), self._confirm_clear, not dealing.round.is_empty, "danger"),
        ]

    def _confirm_clear(self) -> None:
        self.confirm(_("Clear this round without saving it?"), _("Clear this round"), self.dealing.clear)

    def _menu(self) -> list[Command]:
        return [*self.tool_commands(), *self.menu_commands(), self._common_tools()[1], *self._common_menu()]

    def _more(self) -> Command:
        leave = Command(_("Go to another tab"), (), self.desk.tab_menu_wanted.emit)
        return Command(_("More"), ("+",), lambda: self.ask(Menu(_("More"), [leave, *self._menu()], first=0)))

    def commands(self) -> list[Command]:
        undo = self.undo_command()
        return [
            *self.hidden_commands(),
            *self.pad_commands(),
            self.save_command(),
            undo,
            self._more(),
            *self._menu(),
        ]

    def command_on(self, key: str) -> Command | None:
        return command_for(key, self.commands())

    def _show_help(self) -> None:
        big = [command for command in self.pad_commands() if command.face or command.look == "large"]
        keys = [(" ".join(command.keys[0] for command in big), _("Result"))] if big else []
        small = (c for c in self.commands() if c.keys and c.label and not c.face and c.look != "large")
        keys += [("Enter", _("Save round")), *((command.hint, command.label) for command in small)]
        self.ask(Notice(_("Keys and rules"), self.GAME.guide(self.rules).rules, list(dict.fromkeys(keys))))

    def perform(self, command: Command) -> None:
        """A tap beside an open menu closes it, since its choices were about the round as it was."""
        self.overlay.dismiss()
        self._run(command)

    def _run(self, command: Command) -> None:
        self._alarm = None
        try:
            command.run()
        except EXPECTED as error:
            self.announce(Message(_("Not accepted"), failure_text(error), "error"))
            QApplication.beep()
        self.refresh()
        self._draft_timer.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if not key:
            event.ignore()
        elif event.isAutoRepeat():
            pass
        elif self.overlay.question:
            self._run(Command("", (), partial(self.overlay.press, key)))
        elif command := self.command_on(key):
            self.perform(command)

    # The screen.

    def _message(self) -> Message:
        message = self.instruction()
        warnings = [message.warning, *self.warnings()]
        if self.dealing.draft.correcting:
            fixing = _("Fixing round {number}: change it and press Enter, or Esc to leave it.")
            warnings.insert(0, fixing.format(number=self.dealing.draft.number))
            message = message._replace(tone="fix")
        elif self.dealing.late:
            warnings.append(_("Late entry: rounds are marked as played on paper."))
        return message._replace(warning=" ".join(filter(None, warnings)))

    def refresh(self) -> None:
        self.shown = self.dealing.shown()
        self.prepare()
        self.banner.present(self._alarm or self._message())
        self.present_table(self.table, for_guests=False)
        self.pay.present(Paying(self.sheet(), self.shown.rules.house.chip_set))
        self.strip.present(tuple(version.fact for version in self.dealing.recent[: -SHOWN - 1 : -1]))
        self.pad.offer(self.pad_commands())
        self.tools.offer([*self._common_tools(), *self.tool_commands(), self._more()])
        self.save_key.offer(self.save_command())
        if self.isVisible():
            self.desk.staged.emit(self)

    def _reload(self) -> None:
        if self.isVisible():
            # If the books cannot be read, play goes on from memory and the next save says so.
            with suppress(*EXPECTED):
                self.dealing.reload()
                self._guests.clear()
                self.catch_up()
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()
        self.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.overlay.dismiss()

    def arrange(self, area: QRectF) -> None:
        inner = inset(area, 10, 0).adjusted(0, 0, 0, -8)
        banner, body, tools = rows(inner, 88, inner.height() - 88 - 50 - 16, 50, gap=8)
        left, right = columns(body, body.width() - 440, 432, gap=8)
        pay, save = rows(right, right.height() - 68, 60, gap=8)
        for widget, rect in (
            (self.banner, banner),
            (self.tools, tools),
            (self.pay, pay),
            (self.save_key, save),
        ):
            self.put(widget, rect)
        self.put(self.overlay, body if isinstance(self.overlay.question, Notice) else left)
        self.arrange_table(left)

    def arrange_table(self, area: QRectF) -> None:
        table, strip, pad = rows(area, area.height() - 28 - self.PAD_HEIGHT - 12, 28, self.PAD_HEIGHT, gap=6)
        for widget, rect in ((self.table, table), (self.strip, strip), (self.pad, pad)):
            self.put(widget, rect)

    def draw(self, canvas: Canvas, area: QRectF, model: None) -> None:
        pass

    # The guests' screen.

    def guest_view(self, parent: QWidget) -> QWidget:
        from dealerdesk.ui.games.guest_view import GuestView

        return GuestView(parent, self)
