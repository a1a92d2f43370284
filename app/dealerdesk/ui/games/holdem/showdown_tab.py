"""The quick showdown: who wins, and with amounts also who is paid what."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.entry import BOARD, GAME
from dealerdesk.ui.games.holdem import showdown_view as view
from dealerdesk.ui.games.holdem.mode_tab import ALL_SEATS, ModeTab
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.keys import Command
from dealerdesk.ui.painted.banner import Message


class ShowdownTab(ModeTab):
    GAME = GAME

    def _ask_put_in(self, number: int, offered: int | None = None) -> None:
        def accept(amount: int) -> None:
            seats = self.open_entry.hand.seats
            waiting = [seat.seat for seat in seats if seat.put_in is None and seat.seat != number]
            self.dealing.take(f"put-in {number} {amount}")
            if waiting:
                self._ask_put_in(waiting[0], amount)

        title = _("What did seat {number} put in?").format(number=number)
        self.ask_amount(title, accept, _("All that it put in during the hand, blinds included."), offered)

    def _put_in_command(self) -> Command:
        """Goes straight to the first seat in the hand that has no amount.

        With none waiting, it asks which seat.
        """
        command = self.seat_command(_("Put in"), "M", self._ask_put_in)
        waiting = [seat.seat for seat in self.open_entry.hand.seats if seat.put_in is None]
        return command._replace(run=partial(self._ask_put_in, waiting[0])) if waiting else command

    def _fold(self, number: int) -> None:
        self.dealing.take(f"fold {number}")
        seat = self.open_entry.seat(number)
        if seat.folded and seat.put_in is None and self.open_entry.hand.has_stakes:
            self._ask_put_in(number)

    def _ask_guest(self, number: int) -> None:
        self.ask_guest(number, lambda badge: self.dealing.take(f"guest {number} {badge}"))

    def _taking_seat(self, title: str, key: str, verb: str) -> Command:
        return self.seat_command(title, key, lambda number: self.dealing.take(f"{verb} {number}"))

    def pad_commands(self) -> list[Command]:
        return []

    def hidden_commands(self) -> list[Command]:
        return self.card_commands()

    def tool_commands(self) -> list[Command]:
        ask_pot = partial(self.ask_amount, _("Pot total"), lambda pot: self.dealing.take(f"pot {pot}"))
        return [
            self.winner_command(),
            Command(_("Pot total"), ("P",), ask_pot),
            self._put_in_command(),
            self.seat_command(_("Folded"), "F", self._fold),
            self.tip_command(),
            Command(_("Full hand"), ("F4",), self.switch_mode),
        ]

    def menu_commands(self) -> list[Command]:
        return [
            self._taking_seat(_("Go to a seat"), "G", "seat"),
            Command(_("Go to the board"), (), self.taking(f"seat {BOARD}")),
            self._taking_seat(_("Dealer button"), "B", "button"),
            self.seat_command(_("Badge or name"), "N", self._ask_guest),
            self._taking_seat(_("Take a seat out"), "X", "remove"),
            self.export_command(),
        ]

    def present_table(self, table: HoldemTable, *, for_guests: bool) -> None:
        entry, cursor = self.entry, self.cursor_for(for_guests=for_guests)
        board, seats = view.table_states(entry, self.showdown, cursor, for_guests=for_guests)
        table.board.present(board)
        for number in ALL_SEATS:
            table.seats[number].present(
                seats[number]._replace(guest=self.guest_name(entry.seat(number).guest))
            )

    def instruction(self) -> Message:
        if message := self.card_message():
            return message
        entry, hand = self.entry, self.entry.hand
        has_amounts = hand.has_stakes or hand.pot or hand.tip
        mid_seat = len(entry.seat(entry.cursor).cards) == 2
        if has_amounts or hand.named or (len(hand.seats) > 1 and not mid_seat):
            reason = str(self.shown.problem)
        elif entry.cursor == BOARD or mid_seat:
            reason = _("Tap each card, or press its rank and then its suit. Or just name the winner (W).")
        else:
            reason = _("If this seat is not in the showdown, tap another or press Space.")
        return Message(self.cards_wanted(), reason)

    def warnings(self) -> list[str]:
        if unstaked := [seat.seat for seat in self.entry.hand.seats if seat.put_in == 0 and not seat.folded]:
            return [_("Seat {number} put in nothing, so it cannot win.").format(number=unstaked[0])]
        awards = self.showdown.awards if self.showdown else []
        odd_chips = any(len(set(award.shares.values())) > 1 for award in awards)
        if odd_chips and not self.entry.hand.button:
            return [*super().warnings(), _("An odd chip goes left of the button: set the button (B).")]
        return super().warnings()
