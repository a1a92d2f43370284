"""The full hand: guided from the seating and the blinds to the pots."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.entry import BOARD
from dealerdesk.games.holdem.full_entry import FullHandEntry
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.hand_log import Action, Verb
from dealerdesk.games.holdem.inputs import Act, ClearBoard, FinishHere, HandInput
from dealerdesk.games.holdem.moves import Move
from dealerdesk.games.holdem.narration import (
    deal_instruction,
    irregularity_text,
    move_parts,
    pots_text,
    seating_instruction,
    turn_instruction,
)
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.pots import layers
from dealerdesk.games.holdem.rules import BOARD_SIZES, HoldemRules
from dealerdesk.games.holdem.seats import Seats
from dealerdesk.games.interface.phase import Phase
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.games.betting import MOST_BETS_LISTED
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.holdem.betting_commands import BettingCommands
from dealerdesk.ui.games.holdem.cards import ALL_SEATS, HandCards
from dealerdesk.ui.games.holdem.full_hand_states import (
    betting_sheet,
    changeable_bets,
    playing_seat,
    pot_caption,
    waiting_seat,
)
from dealerdesk.ui.games.holdem.seating_commands import SeatingCommands
from dealerdesk.ui.games.holdem.showdown_commands import ShowdownCommands
from dealerdesk.ui.games.holdem.showdown_states import table_states
from dealerdesk.ui.games.holdem.stray_bet import StrayBet
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.games.holdem.table_commands import TableCommands
from dealerdesk.ui.games.pay_sheet import EditBets, PaySheet, SheetTarget, guide_sheet
from dealerdesk.ui.games.tab_commands import enter_command, undo_command
from dealerdesk.ui.games.view import GameCommands, GameView, TableParts
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.canvas import rows
from dealerdesk.ui.painted.overlay import Menu
from dealerdesk.ui.painted.pad import Pad
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.painted.widget import LiveView, place


class FullHandView(GameView[HoldemRules, Hand, HandInput, FullHandEntry]):
    """Its keys are for the seating, the seat to act or the cards, whichever is next."""

    ODDS_ON_THE_TABLE = True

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
        self._table = TableCommands(self.cards, seats)
        self._showdown = ShowdownCommands(self.cards, self._table)
        self._stray_bet = StrayBet(controller)
        self._switch_mode = switch_mode

    def intercept(self, key: str) -> Callback | None:
        return self._stray_bet.see(key, self._table.next_seating())

    @property
    def _between_hands(self) -> bool:
        """The hand is saved, so the large keys are already the next one's."""
        entry = self.cards.open_entry
        if entry.picked or (entry.finishing and not self._showdown.is_announced):
            return False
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
        entry = self.cards.open_entry
        if self._between_hands or not entry.has_begun:
            return SeatingCommands(self.cards, self._table.next_seating())
        if entry.betting and entry.betting.turn and not entry.picked:
            return BettingCommands(self.cards, entry.betting, entry.betting.turn)
        return None

    def _contenders(self) -> list[int]:
        betting = self.cards.open_entry.betting
        return betting.standing if betting and not betting.is_uncontested else []

    def _give_up(self, seat: int) -> None:
        betting = self.cards.open_entry.betting
        self.cards.give_up(Act(Action(Verb.MUCK if betting and betting.is_closed else Verb.FOLD, seat)))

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
                self._table.join_or_leave(number),
            ]
            self.overlay.ask(Menu(seat_name(number), items))
        elif number != BOARD:
            self.overlay.ask(Menu(seat_name(number), [self._table.join_or_leave(number)]))

    def _bets(self) -> dict[int, Move]:
        entry = self.cards.open_entry
        return changeable_bets(entry.betting, entry.hand.log) if entry.betting and entry.hand.log else {}

    def _change_bet(self, index: int) -> None:
        log = self.cards.open_entry.hand.log
        at = self.dealing.round.find(lambda entry: bool(entry.hand.log and entry.hand.log.actions[index:]))
        if log is None or at is None:
            return
        action = log.actions[index]
        self.overlay.ask_amount(
            ": ".join(move_parts(self._bets()[index], ())),
            lambda amount: self.dealing.edit(at, Act(action._replace(amount=amount))),
            _("The right amount. The calls after it follow."),
            action.amount,
        )

    def _ask_bet(self) -> None:
        items = [
            Command(": ".join(move_parts(move, ())), (), partial(self._change_bet, index))
            for index, move in list(self._bets().items())[-MOST_BETS_LISTED:]
        ]
        self.overlay.ask(Menu(_("Which bet?"), items))

    def tap_sheet(self, target: SheetTarget) -> None:
        if self.cards.open_entry.finishing:
            self._showdown.tap_sheet(target)
        elif isinstance(target, EditBets):
            self._change_bet(target.indexes[0])

    def _leave_full_mode(self) -> None:
        """A hand left half way would be entered again as a showdown, and pay its fee twice."""
        if self.cards.open_entry.betting and not self.dealing.live.standing:
            self.dealing.take(FinishHere())
            self.controller.raise_flag(_("Finish this hand first"))
        else:
            self._switch_mode()

    def _finishing_commands(self) -> GameCommands:
        commands = self._showdown.commands(Command.of(keys.QUICK_SHOWDOWN, self._leave_full_mode))
        stage = self._stage()
        return commands._replace(pad=stage.pad(), hidden=stage.digits()) if stage else commands

    def commands(self) -> GameCommands:
        cards = self.cards
        entry = cards.open_entry
        if entry.finishing:
            return self._finishing_commands()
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
        elif entry.places() or entry.picked:
            hidden = [skip, *cards.card_commands()]
        else:
            # Undo is not where Fold was, so a double tap does not take the last fold back.
            ending = (
                cards.tip_command(),
                undo_command(self.controller),
                enter_command(self.controller),
            )
            pad = [command._replace(look=Look.LARGE) for command in ending]
        in_play = betting is not None and not self._between_hands
        finish = Command.of(keys.FINISH_HERE, self.controller.taking(FinishHere()), in_play)
        all_in = stage.ask_all_in if isinstance(stage, BettingCommands) else None
        return GameCommands(
            pad=pad,
            tools=[
                cards.seat_command(keys.FOLD_OR_MUCK, self._give_up, contenders),
                cards.seat_command(keys.CORRECT_STACK, self._ask_stack, contenders),
                skip,
                cards.winner_command(contenders if betting and betting.is_closed else ()),
                cards.tip_command()._replace(enabled=betting is not None),
                Command.of(keys.QUICK_SHOWDOWN, self._leave_full_mode),
            ],
            menu=[
                Command.of(keys.OTHER_ALL_IN, all_in or (lambda: None), all_in is not None),
                cards.seat_command(keys.GO_TO_SEAT, self._tap_place, entry.places()[1:]),
                Command.of(keys.BOARD_AGAIN, self.controller.taking(ClearBoard()), bool(entry.places())),
                self._table.misdeal(),
                finish,
                *self._table.menu(dealt=in_play),
                Command(_("Change a bet"), (), self._ask_bet, bool(self._bets())),
            ],
            buttons=[finish],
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
        entry = self.cards.open_entry
        return bool(entry.places() or entry.picked) and not self._between_hands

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
        seating = entry.hand.seating
        announced = not (for_guests and entry.finishing) or self._showdown.is_announced

        board, seats = table_states(
            entry,
            showdown,
            self.cards.cursor(for_guests=for_guests),
            for_guests=for_guests,
            announced=announced,
        )
        stacks: Mapping[int, int | None] = {}
        if betting:
            stacks = showdown.added_to(betting.behind) if showdown else betting.behind
            board = board._replace(
                caption=board.caption or pot_caption(betting), dealt=BOARD_SIZES[betting.street]
            )
        table.board.present(board._replace(current=board.current and entry.has_begun))
        for number in ALL_SEATS:
            player = seating.player(number)
            if betting and number in stacks:
                state = playing_seat(seats[number], betting, number, stacks[number])
            elif entry.finishing and (seats[number].in_hand or seats[number].current):
                state = seats[number]
            else:
                state = waiting_seat(number, player, seating.button)
            guest = self.controller.name_for(player.guest if player else None, for_guests=for_guests)
            table.seats[number].setVisible(not (for_guests and state.vacant))
            table.seats[number].present(state._replace(guest=guest))

    def _betting_message(self) -> Message | None:
        betting = self._table_entry.betting
        return Message.of(turn_instruction(betting, betting.turn)) if betting and betting.turn else None

    def instruction(self) -> Message:
        entry = self._table_entry
        betting = entry.betting
        if entry.finishing and not (entry.hand.seats or entry.hand.pot or entry.rank or entry.picked):
            reason = _(
                "Name the winner (W) and enter the pot (P). The stacks become unknown; Backspace goes back."
            )
            return Message(_("Winner and pot"), reason)
        if entry.finishing:
            return self._showdown.instruction()
        if betting is None:
            headline, reason = seating_instruction(entry.hand.seating)
            return Message(_("Misdeal: deal again") if self.shown.saved else headline, reason)
        if message := self.cards.card_message() or self._betting_message():
            return message
        if betting.deal_is_due:
            return Message.of(deal_instruction(betting, len(entry.hand.board) // 2))
        if entry.hand.named or entry.cursor not in entry.places():
            return Message(self.cards.cards_wanted(), str(self.shown.problem))
        return Message(
            self.cards.cards_wanted(), _("Showdown. Enter the cards, muck a hand (M) or name the winner (W).")
        )

    def warnings(self) -> list[str]:
        entry = self.cards.open_entry
        betting = entry.betting
        warnings = [*self.cards.warnings(), *map(irregularity_text, betting.moves[-1:] if betting else ())]
        if (
            betting
            and not betting.turn
            and not self.shown.result
            and any(layers(betting.pots(), betting.bets))
        ):
            warnings.append(pots_text(betting.pots(), betting.bets))
        return [*warnings, *(self._showdown.warnings() if entry.finishing else ()), *self._table.warnings()]

    def guest_message(self) -> Message:
        if self._table_entry.finishing and not self._showdown.is_announced:
            return Message(_("Showdown"))
        return self._betting_message() or self.cards.guests_result_message() or super().guest_message()

    def result_scene(self) -> Scene | None:
        return self.cards.result_scene()

    def make_interlude(self, parent: QWidget) -> LiveView:
        return self.cards.make_ranking(parent)

    def odds_sheet(self) -> PaySheet:
        return guide_sheet(guide(self._table_entry.hand.seating.at_level(self.shown.rules)))

    def sheet(self) -> PaySheet:
        return self._table.with_handovers(self._hand_sheet())

    def _hand_sheet(self) -> PaySheet:
        shown = self.shown
        betting = shown.entry.betting
        if paid := self.cards.sheet():
            return paid
        if betting is None:
            return self._showdown.pots_sheet() or self.odds_sheet()
        fees = shown.play.fees(betting.pots(), shown.rules, shown.chips)
        return betting_sheet(betting, shown.play, fees, self.odds_sheet().limits)
