"""The quick showdown: who wins, and with amounts also who is paid what."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.entry import BOARD, ShowdownEntry
from dealerdesk.games.holdem.inputs import HandInput, PotTotal, PutIn, ToggleFold
from dealerdesk.games.holdem.lesson import lesson
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import LeaveSeat, MoveButton
from dealerdesk.games.interface.lesson import LessonStep
from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.holdem.cards import HandCards
from dealerdesk.ui.games.holdem.showdown_states import table_states
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.view import GameCommands, GameView, TableParts
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.widget import LiveView


class ShowdownView(GameView[HoldemRules, Hand, HandInput, ShowdownEntry]):
    """The cards or the winner, entered once the betting is over."""

    def __init__(
        self,
        tab: QWidget,
        controller: Controller[HoldemRules, Hand, HandInput, ShowdownEntry],
        switch_mode: Callback,
    ) -> None:
        super().__init__(tab, controller)
        self.cards = HandCards(tab, controller)
        self._switch_mode = switch_mode

    def _without_put_in(self) -> list[int]:
        return [seat.seat for seat in self.cards.open_entry.hand.seats if seat.put_in is None]

    def _ask_put_in(self, number: int, offered: int | None = None) -> None:
        def accept(amount: int) -> None:
            self.dealing.take(PutIn(number, amount))
            if waiting := self._without_put_in():
                self._ask_put_in(waiting[0], amount)

        title = _("What did seat {number} put in?").format(number=number)
        self.overlay.ask_amount(
            title, accept, _("All that it put in during the hand, blinds included."), offered
        )

    def _put_in_command(self) -> Command:
        """Goes straight to the first seat in the hand that has no amount.

        With none waiting, it asks which seat.
        """
        if waiting := self._without_put_in():
            return Command.of(keys.PUT_IN, partial(self._ask_put_in, waiting[0]))
        return self.cards.seat_command(keys.PUT_IN, self._ask_put_in)

    def _fold(self, number: int) -> None:
        self.dealing.take(ToggleFold(number))
        entry = self.cards.open_entry
        seat = entry.seat(number)
        if seat.folded and seat.put_in is None and entry.hand.has_stakes:
            self._ask_put_in(number)

    def _ask_pot(self) -> None:
        self.overlay.ask_amount(keys.POT_TOTAL.label, lambda amount: self.dealing.take(PotTotal(amount)))

    def commands(self) -> GameCommands:
        cards = self.cards
        return GameCommands(
            tools=[
                cards.winner_command(),
                Command.of(keys.POT_TOTAL, self._ask_pot),
                self._put_in_command(),
                cards.seat_command(keys.FOLDED, self._fold),
                cards.tip_command(),
                Command.of(keys.FULL_HAND, self._switch_mode),
            ],
            menu=[
                cards.seat_command(keys.GO_TO_SEAT, cards.go_to),
                Command(_("Go to the board"), (), partial(cards.go_to, BOARD)),
                cards.seat_command(keys.BUTTON, lambda seat: self.dealing.take(MoveButton(seat))),
                cards.seat_command(keys.NAME_SEAT, cards.ask_guest),
                cards.seat_command(keys.REMOVE_SEAT, lambda seat: self.dealing.take(LeaveSeat(seat))),
                cards.export_command(),
            ],
            hidden=cards.card_commands(),
        )

    def prepare(self) -> None:
        self.cards.prepare()

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        self.cards.arrange(area, parts, card_due=True)

    def lesson(self) -> list[list[LessonStep[Hand]]]:
        return lesson(self.shown.chips.unit)

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = self.cards.make_table(parent, self.cards.go_to)
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    def _present(self, table: HoldemTable, *, for_guests: bool) -> None:
        entry = self.shown.entry
        cursor = self.cards.cursor(for_guests=for_guests)
        board, seats = table_states(entry, self.cards.showdown, cursor, for_guests=for_guests)
        table.board.present(board)
        for number, state in seats.items():
            table.seats[number].present(
                state._replace(guest=self.controller.guest_name(entry.seat(number).guest))
            )

    def instruction(self) -> Message:
        if message := self.cards.card_message():
            return message
        if self.shown.saved:
            return Message(_("Void"), _("All chips go back."), Tone.RESULT)
        entry = self.shown.entry
        hand = entry.hand
        has_amounts = hand.has_stakes or hand.pot or hand.tip
        mid_seat = len(entry.seat(entry.cursor).cards) == 2
        if has_amounts or hand.named or (len(hand.seats) > 1 and not mid_seat):
            reason = str(self.shown.problem)
        elif entry.cursor == BOARD or mid_seat:
            reason = _("Tap each card, or press its rank and then its suit. Or just name the winner (W).")
        else:
            reason = _("If this seat is not in the showdown, tap another or press Space.")
        return Message(self.cards.cards_wanted(), reason)

    def guest_message(self) -> Message:
        return self.cards.result_message() or super().guest_message()

    def warnings(self) -> list[str]:
        hand = self.shown.play
        if unstaked := [seat.seat for seat in hand.seats if seat.put_in == 0 and not seat.folded]:
            return [_("Seat {number} put in nothing, so it cannot win.").format(number=unstaked[0])]
        warnings = self.cards.warnings()
        awards = self.cards.showdown.awards if self.cards.showdown else []
        if not hand.button and any(len(set(award.shares.values())) > 1 for award in awards):
            warnings.append(_("An odd chip goes left of the button: set the button (B)."))
        return warnings

    def sheet(self) -> PaySheet:
        return self.cards.sheet() or self.odds_sheet()
