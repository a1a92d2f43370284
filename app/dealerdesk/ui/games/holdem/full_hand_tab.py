"""The full hand: guided from the seating and the blinds to the pots."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.rounds.holdem_dealing import HandOver
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.entry import BOARD
from dealerdesk.games.holdem.full_entry import FULL_GAME, FullHandEntry
from dealerdesk.games.holdem.hand_log import Action, token_for
from dealerdesk.games.holdem.narration import (
    deal_instruction,
    seating_instruction,
    slip_text,
    turn_instruction,
)
from dealerdesk.games.holdem.rules import BOARD_SIZES
from dealerdesk.games.holdem.seating import Seating
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.holdem import full_hand_view as view
from dealerdesk.ui.games.holdem.betting_commands import BettingCommands
from dealerdesk.ui.games.holdem.mode_tab import ALL_SEATS, ModeTab
from dealerdesk.ui.games.holdem.seating_commands import SeatingCommands
from dealerdesk.ui.games.holdem.showdown_view import table_states
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.games.pay_sheet import Sheet
from dealerdesk.ui.keys import Command
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.canvas import rows
from dealerdesk.ui.painted.overlay import Menu
from dealerdesk.ui.painted.pad import Pad


class FullHandTab(ModeTab):
    GAME = FULL_GAME
    NAME = "holdem-full"

    def __init__(self, desk: Desk, switch_mode: Callable[[], None], hand_over: HandOver) -> None:
        super().__init__(desk, switch_mode, hand_over)
        self.second_row = Pad(self, self.perform)

    @property
    def entry(self) -> FullHandEntry:
        assert isinstance(self.shown.entry, FullHandEntry)
        return self.shown.entry

    @property
    def open_entry(self) -> FullHandEntry:
        assert isinstance(self.dealing.round.entry, FullHandEntry)
        return self.dealing.round.entry

    @property
    def _open_seating(self) -> Seating:
        return self.open_entry.seating(self.dealing.seating)

    @property
    def _table_entry(self) -> FullHandEntry:
        """A misdealt hand leaves the table at once."""
        return self.open_entry if self.shown.result is None else self.entry

    # Commands.

    def save_command(self) -> Command:
        """Until the hand is decided, Enter is for amounts and for skipping cards."""
        command = super().save_command()
        return command if self.shown.result else command._replace(enabled=False)

    def _keys(self) -> SeatingCommands | BettingCommands | None:
        betting = self.open_entry.betting
        if betting is None:
            return SeatingCommands(self, self._open_seating)
        return BettingCommands(self, betting, betting.turn) if betting.turn else None

    def _contenders(self) -> list[int]:
        betting = self.open_entry.betting
        return betting.standing if betting and not betting.is_uncontested else []

    def _give_up(self, number: int) -> None:
        betting = self.open_entry.betting
        self.dealing.take(token_for(Action("muck" if betting and betting.is_closed else "fold", number)))

    def _ask_stack(self, number: int) -> None:
        self.ask_amount(
            _("What does seat {number} have left?").format(number=number),
            lambda left: self.dealing.take(token_for(Action("stack", number, left))),
            _("Not counting what it has put in. 0 means that it is all-in."),
        )

    def tap_place(self, number: int) -> None:
        keys = self._keys()
        if number in self.open_entry.places():
            super().tap_place(number)
        elif isinstance(keys, SeatingCommands) and number != BOARD:
            keys.choose(number)
        elif number in self._contenders():
            items = [
                Command(_("Fold or muck"), (), partial(self._give_up, number)),
                Command(_("Correct a stack"), (), partial(self._ask_stack, number)),
            ]
            self.ask(Menu(seat_name(number), items))

    def _skip_command(self) -> Command:
        betting = self.open_entry.betting
        due = betting is not None and betting.deal_is_due
        return Command(_("Skip these cards"), ("Enter",), self.taking(token_for(Action("deal"))), due)

    def pad_commands(self) -> list[Command]:
        if keys := self._keys():
            return keys.pad()
        if self.open_entry.places():
            return []
        # Undo is not where Fold was, so a double tap does not take the last fold back.
        return [
            command._replace(look="large")
            for command in (self.tip_command(), self.undo_command(), self.save_command())
        ]

    def hidden_commands(self) -> list[Command]:
        if keys := self._keys():
            # The help lists only keys that are not drawn large.
            return [*keys.digits(), *(command._replace(look="plain") for command in keys.pad())]
        return [self._skip_command(), *self.card_commands()] if self.open_entry.places() else []

    def tool_commands(self) -> list[Command]:
        betting, contenders = self.open_entry.betting, self._contenders()
        return [
            self.seat_command(_("Fold or muck"), "M", self._give_up, contenders),
            self.seat_command(_("Correct a stack"), "X", self._ask_stack, contenders),
            self._skip_command(),
            self.winner_command(contenders if betting and betting.is_closed else ()),
            self.tip_command()._replace(enabled=betting is not None),
            Command(_("Quick showdown"), ("F4",), self.switch_mode),
        ]

    def menu_commands(self) -> list[Command]:
        entry, keys = self.open_entry, self._keys()
        all_in = keys.ask_all_in if isinstance(keys, BettingCommands) else None
        title = _("Misdeal: all chips go back, and the button stays.")
        misdeal = partial(self.confirm, title, _("Void the round"), partial(self.save, N_("Misdeal")))
        return [
            Command(_("All-in for another amount"), ("U",), all_in or self.refresh, all_in is not None),
            self.seat_command(_("Go to a seat"), "G", self.tap_place, entry.places()[1:]),
            Command(_("Enter the board again"), ("B",), self.taking("board"), bool(entry.places())),
            Command(_("Misdeal"), (), misdeal, entry.betting is not None, "danger"),
            self.export_command(),
        ]

    # The screen.

    def prepare(self) -> None:
        super().prepare()
        keys = self._keys()
        self.second_row.offer(keys.second_row() if keys else [])
        self.second_row.setVisible(keys is not None)

    def arrange_keys(self, area: QRectF) -> None:
        main, second = rows(area, 2, 1, gap=6)
        self.put(self.pad, main)
        self.put(self.second_row, second)

    def present_table(self, table: HoldemTable, *, for_guests: bool) -> None:
        entry, showdown = self._table_entry, self.showdown
        seating, betting = entry.seating(self.dealing.seating), entry.betting
        cursor = self.cursor_for(for_guests=for_guests)
        board, seats = table_states(entry, showdown, cursor, for_guests=for_guests)
        stacks = {} if betting is None else showdown.added_to(betting.behind) if showdown else betting.behind
        if betting:
            board = board._replace(
                caption=board.caption or view.pot_caption(betting), dealt=BOARD_SIZES[betting.street]
            )
        table.board.present(board._replace(current=board.current and betting is not None))
        for number in ALL_SEATS:
            player = seating.player(number)
            if betting and number in stacks:
                state = view.playing_seat(seats[number], betting, number, stacks[number])
            else:
                state = view.waiting_seat(number, player, seating.button)
            table.seats[number].present(
                state._replace(guest=self.guest_name(player.guest if player else None))
            )

    def _betting_message(self) -> Message | None:
        betting = self._table_entry.betting
        return Message(*turn_instruction(betting, betting.turn)) if betting and betting.turn else None

    def instruction(self) -> Message:
        entry = self._table_entry
        if entry.betting is None:
            headline, reason = seating_instruction(self._open_seating)
            return Message(_("Misdeal: deal again") if self.shown.saved else headline, reason)
        if message := self.card_message() or self._betting_message():
            return message
        if entry.betting.deal_is_due:
            return Message(*deal_instruction(entry.betting, len(entry.hand.board) // 2))
        if entry.hand.named or entry.cursor not in entry.places():
            return Message(self.cards_wanted(), str(self.shown.problem))
        return Message(
            self.cards_wanted(), _("Showdown. Enter the cards, muck a hand (M) or name the winner (W).")
        )

    def warnings(self) -> list[str]:
        betting = self.open_entry.betting
        return [*super().warnings(), *map(slip_text, betting.steps[-1:] if betting else ())]

    def guest_message(self) -> Message:
        return self._betting_message() or super().guest_message()

    def sheet(self) -> Sheet:
        entry = self._table_entry
        if entry.betting is None or self.showdown:
            return super().sheet()
        return view.betting_sheet(entry.betting, entry.hand.cards()[0], self.GAME.guide(self.rules).limits)
