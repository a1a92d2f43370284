"""The full hand: guided from the seating and the blinds to the pots."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import N_, _
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.entry import BOARD
from dealerdesk.games.holdem.full_entry import FullHandEntry
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.hand_log import Action, Verb
from dealerdesk.games.holdem.inputs import Act, ClearBoard, HandInput
from dealerdesk.games.holdem.narration import (
    deal_instruction,
    irregularity_text,
    seating_instruction,
    turn_instruction,
)
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import BOARD_SIZES, HoldemRules
from dealerdesk.games.holdem.seating import Seating
from dealerdesk.games.holdem.seats import Seats
from dealerdesk.games.interface.phase import Phase
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.holdem.betting_commands import BettingCommands
from dealerdesk.ui.games.holdem.cards import ALL_SEATS, HandCards
from dealerdesk.ui.games.holdem.full_hand_states import betting_sheet, playing_seat, pot_caption, waiting_seat
from dealerdesk.ui.games.holdem.seating_commands import SeatingCommands
from dealerdesk.ui.games.holdem.showdown_states import table_states
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.tab_commands import enter_command, undo_command
from dealerdesk.ui.games.view import GameCommands, GameView, TableParts
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.canvas import rows
from dealerdesk.ui.painted.overlay import Menu
from dealerdesk.ui.painted.pad import Pad
from dealerdesk.ui.painted.widget import LiveView, place


class FullHandView(GameView[HoldemRules, Hand, HandInput, FullHandEntry]):
    """Its keys are for the seating, the seat to act or the cards, whichever is next."""

    def __init__(
        self,
        tab: QWidget,
        controller: Controller[HoldemRules, Hand, HandInput, FullHandEntry],
        seats: Seats,
        switch_mode: Callback,
    ) -> None:
        super().__init__(tab, controller)
        self.cards = HandCards(tab, controller)
        self.second_row = Pad(tab, controller.perform)
        self._seats = seats
        self._switch_mode = switch_mode

    def _seating(self, entry: FullHandEntry) -> Seating:
        logged = self.dealing.live.standing
        return entry.seating(self._seats.before(logged.play if logged and not self._between_hands else None))

    @property
    def _between_hands(self) -> bool:
        """The hand is saved, so the large keys are already the next one's."""
        return self.shown.phase == Phase.SAVED and not self.dealing.correcting

    @property
    def _table_entry(self) -> FullHandEntry:
        """A misdealt hand leaves the table at once."""
        return (
            self.cards.open_entry
            if self.shown.phase == Phase.CLOSED and not self.shown.result
            else self.shown.entry
        )

    def _stage(self) -> SeatingCommands | BettingCommands | None:
        """None while cards are due, or once the hand is decided."""
        entry = FullHandEntry() if self._between_hands else self.cards.open_entry
        if entry.betting is None:
            return SeatingCommands(self.cards, self._seating(entry))
        return BettingCommands(self.cards, entry.betting, entry.betting.turn) if entry.betting.turn else None

    def _contenders(self) -> list[int]:
        betting = self.cards.open_entry.betting
        return betting.standing if betting and not betting.is_uncontested else []

    def _give_up(self, seat: int) -> None:
        betting = self.cards.open_entry.betting
        self.dealing.take(Act(Action(Verb.MUCK if betting and betting.is_closed else Verb.FOLD, seat)))

    def _ask_stack(self, seat: int) -> None:
        self.overlay.ask_amount(
            _("What does seat {number} have left?").format(number=seat),
            lambda left: self.dealing.take(Act(Action(Verb.STACK, seat, left))),
            _("Not counting what it has put in. 0 means that it is all-in."),
        )

    def _tap_place(self, number: int) -> None:
        stage = self._stage()
        if number in self.cards.open_entry.places():
            self.cards.go_to(number)
        elif isinstance(stage, SeatingCommands) and number != BOARD:
            stage.choose(number)
        elif number in self._contenders():
            items = [
                Command(keys.FOLD_OR_MUCK.label, (), partial(self._give_up, number)),
                Command(keys.CORRECT_STACK.label, (), partial(self._ask_stack, number)),
            ]
            self.overlay.ask(Menu(seat_name(number), items))

    def _confirm_misdeal(self) -> None:
        title = _("Misdeal: all chips go back, and the button stays.")
        self.overlay.confirm(title, _("Void the round"), partial(self.dealing.void, N_("Misdeal")))

    def commands(self) -> GameCommands:
        cards = self.cards
        entry = cards.open_entry
        betting = entry.betting
        stage = self._stage()
        contenders = self._contenders()
        skip = Command.of(
            keys.SKIP_CARDS,
            self.controller.taking(Act(Action(Verb.DEAL))),
            bool(betting and betting.deal_is_due),
        )
        pad: list[Command] = []
        hidden: list[Command] = []
        if stage:
            pad = stage.pad()
            # The help lists only keys that are not drawn large.
            hidden = [*stage.digits(), *(command._replace(look=Look.PLAIN) for command in pad)]
        elif entry.places():
            hidden = [skip, *cards.card_commands()]
        else:
            # Undo is not where Fold was, so a double tap does not take the last fold back.
            ending = (
                cards.tip_command(),
                undo_command(self.controller),
                enter_command(self.controller),
            )
            pad = [command._replace(look=Look.LARGE) for command in ending]
        all_in = stage.ask_all_in if isinstance(stage, BettingCommands) else None
        return GameCommands(
            pad=pad,
            tools=[
                cards.seat_command(keys.FOLD_OR_MUCK, self._give_up, contenders),
                cards.seat_command(keys.CORRECT_STACK, self._ask_stack, contenders),
                skip,
                cards.winner_command(contenders if betting and betting.is_closed else ()),
                cards.tip_command()._replace(enabled=betting is not None),
                Command.of(keys.QUICK_SHOWDOWN, self._switch_mode),
            ],
            menu=[
                Command.of(keys.OTHER_ALL_IN, all_in or (lambda: None), all_in is not None),
                cards.seat_command(keys.GO_TO_SEAT, self._tap_place, entry.places()[1:]),
                Command.of(keys.BOARD_AGAIN, self.controller.taking(ClearBoard()), bool(entry.places())),
                Command(_("Misdeal"), (), self._confirm_misdeal, betting is not None, Look.DANGER),
                cards.export_command(),
            ],
            hidden=hidden,
            # Until the hand is decided, Enter is for amounts and for skipping cards.
            enter=None
            if self.shown.saved or self.shown.problem is None
            else enter_command(self.controller)._replace(enabled=False),
        )

    def prepare(self) -> None:
        self.cards.prepare()
        stage = self._stage()
        self.second_row.offer(stage.second_row() if stage else [])
        self.second_row.setVisible(stage is not None)

    @property
    def _card_due(self) -> bool:
        return bool(self.cards.open_entry.places()) and not self._between_hands

    def shape(self) -> object:
        return self._card_due

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        main, second = rows(self.cards.arrange(area, parts, card_due=self._card_due), 2, 1, gap=6)
        place(parts.pad, main)
        place(self.second_row, second)

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = self.cards.make_table(parent, self._tap_place)
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    def _present(self, table: HoldemTable, *, for_guests: bool) -> None:
        entry = self._table_entry
        betting = entry.betting
        showdown = self.cards.showdown
        seating = self._seating(entry)
        board, seats = table_states(
            entry, showdown, self.cards.cursor(for_guests=for_guests), for_guests=for_guests
        )
        stacks: Mapping[int, int | None] = {}
        if betting:
            stacks = showdown.added_to(betting.behind) if showdown else betting.behind
            board = board._replace(
                caption=board.caption or pot_caption(betting), dealt=BOARD_SIZES[betting.street]
            )
        table.board.present(board._replace(current=board.current and betting is not None))
        for number in ALL_SEATS:
            player = seating.player(number)
            if betting and number in stacks:
                state = playing_seat(seats[number], betting, number, stacks[number])
            else:
                state = waiting_seat(number, player, seating.button)
            guest = self.controller.guest_name(player.guest if player else None)
            table.seats[number].present(state._replace(guest=guest))

    def _betting_message(self) -> Message | None:
        betting = self._table_entry.betting
        return Message.of(turn_instruction(betting, betting.turn)) if betting and betting.turn else None

    def instruction(self) -> Message:
        entry = self._table_entry
        if entry.betting is None:
            headline, reason = seating_instruction(self._seating(entry))
            return Message(_("Misdeal: deal again") if self.shown.saved else headline, reason)
        if message := self.cards.card_message() or self._betting_message():
            return message
        if entry.betting.deal_is_due:
            return Message.of(deal_instruction(entry.betting, len(entry.hand.board) // 2))
        if entry.hand.named or entry.cursor not in entry.places():
            return Message(self.cards.cards_wanted(), str(self.shown.problem))
        return Message(
            self.cards.cards_wanted(), _("Showdown. Enter the cards, muck a hand (M) or name the winner (W).")
        )

    def warnings(self) -> list[str]:
        betting = self.cards.open_entry.betting
        return [*self.cards.warnings(), *map(irregularity_text, betting.moves[-1:] if betting else ())]

    def guest_message(self) -> Message:
        return self._betting_message() or self.cards.result_message() or super().guest_message()

    def sheet(self) -> PaySheet:
        entry = self._table_entry
        if entry.betting is None or self.cards.showdown:
            return self.cards.sheet() or self.odds_sheet()
        board, _holes = entry.hand.cards()
        return betting_sheet(entry.betting, board, guide(self.shown.rules).limits)
