"""A showdown whose betting was not followed: its keys, its instruction and its pots."""

from contextlib import suppress
from functools import partial
from typing import Generic

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.entry import BOARD
from dealerdesk.games.holdem.inputs import PotTotal, PutIn, TakeOut, Tip, ToggleFold, ToggleNoFlop
from dealerdesk.games.holdem.narration import pots_text
from dealerdesk.games.holdem.pots import Pot
from dealerdesk.games.holdem.seating import MoveButton
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.holdem.cards import HandCards, HandEntryT
from dealerdesk.ui.games.holdem.table_commands import TableCommands
from dealerdesk.ui.games.holdem.table_sheets import pot_lines, put_in_lines
from dealerdesk.ui.games.pay_sheet import EditBets, PaySheet, SheetTarget
from dealerdesk.ui.games.view import GameCommands
from dealerdesk.ui.painted.banner import Message, Tone


class ShowdownCommands(Generic[HandEntryT]):
    """For the quick mode, and for a full hand that is finished early."""

    def __init__(self, cards: HandCards[HandEntryT], table: TableCommands[HandEntryT]) -> None:
        self._cards = cards
        self._table = table
        self._controller = cards.controller
        self._dealing = cards.dealing

    def _without_put_in(self) -> list[int]:
        return [seat.seat for seat in self._cards.open_entry.hand.seats if seat.put_in is None]

    def ask_put_in(self, number: int, offered: int | None = None) -> None:
        def accept(amount: int) -> None:
            self._dealing.take(PutIn(number, amount))
            if waiting := self._without_put_in():
                self.ask_put_in(waiting[0], amount)

        title = _("What did seat {number} put in?").format(number=number)
        hint = _("All that it put in during the hand, blinds included.")
        self._controller.overlay.ask_amount(title, accept, hint, offered)

    def _put_in_command(self) -> Command:
        """Goes straight to the first seat in the hand that has no amount, or else asks which seat."""
        if waiting := self._without_put_in():
            return Command.of(keys.PUT_IN, partial(self.ask_put_in, waiting[0]))
        return self._cards.seat_command(keys.PUT_IN, self.ask_put_in)

    def _fold(self, number: int) -> None:
        self._cards.give_up(ToggleFold(number))
        entry = self._cards.open_entry
        seat = entry.seat(number)
        if seat.folded and seat.put_in is None and entry.hand.has_stakes:
            self.ask_put_in(number)

    def _ask_pot(self) -> None:
        if not self._controller.shown.play.pot:
            self._controller.resume_round()
        self._controller.overlay.ask_amount(
            keys.POT_TOTAL.label, lambda amount: self._dealing.take(PotTotal(amount))
        )

    def commands(self, switch_mode: Command) -> GameCommands:
        cards = self._cards
        take = self._dealing.take
        no_flop = Command.of(
            keys.NO_FLOP, partial(take, ToggleNoFlop()), look=Look.lit_if(cards.open_entry.hand.no_flop)
        )
        fee_terms = [no_flop] if self._controller.shown.rules.fee_needs_flop else []
        return GameCommands(
            tools=[
                cards.winner_command(),
                Command.of(keys.POT_TOTAL, self._ask_pot),
                self._put_in_command(),
                cards.seat_command(keys.FOLDED, self._fold),
                cards.tip_command(),
                switch_mode,
            ],
            menu=[
                cards.seat_command(keys.GO_TO_SEAT, cards.go_to),
                Command(_("Go to the board"), (), partial(cards.go_to, BOARD)),
                cards.seat_command(keys.BUTTON, lambda seat: take(MoveButton(seat))),
                cards.seat_command(keys.NAME_SEAT, cards.ask_guest),
                cards.seat_command(keys.REMOVE_SEAT, lambda seat: take(TakeOut(seat))),
                *self._table.menu(),
                *fee_terms,
            ],
            buttons=fee_terms or [self._table.players()],
            hidden=cards.card_commands(),
        )

    def _pots(self) -> tuple[list[Pot], dict[int, int]]:
        """Empty until what the seats put in adds up."""
        shown = self._controller.shown
        if shown.play.has_stakes:
            with suppress(InputError):
                return shown.play.pots(shown.rules, shown.chips)
        return [], {}

    def _stakes(self) -> dict[int, int]:
        return {seat.seat: seat.put_in or 0 for seat in self._controller.shown.play.seats}

    def instruction(self) -> Message:
        shown = self._controller.shown
        if message := self._cards.card_message():
            return message
        if shown.saved:
            return Message(_("Void"), _("All chips go back."), Tone.RESULT)
        entry = shown.entry
        hand = entry.hand
        pots, _returned = self._pots()
        mid_seat = len(entry.seat(entry.cursor).cards) == 2
        if len(pots) > 1 and not hand.named:
            reason = pots_text(pots, self._stakes())
        elif hand.has_stakes or hand.pot or hand.tip or hand.named or (len(hand.seats) > 1 and not mid_seat):
            reason = str(shown.problem)
        elif entry.cursor == BOARD or mid_seat:
            reason = _("Tap each card, or press its rank and then its suit. Or just name the winner (W).")
        else:
            reason = _("If this seat is not in the showdown, tap another or press Space.")
        return Message(self._cards.cards_wanted(), reason)

    def warnings(self) -> list[str]:
        hand = self._controller.shown.play
        if unstaked := [seat.seat for seat in hand.seats if seat.put_in == 0 and not seat.folded]:
            return [_("Seat {number} put in nothing, so it cannot win.").format(number=unstaked[0])]
        awards = self._cards.showdown.awards if self._cards.showdown else []
        if not hand.button and any(len(set(award.shares.values())) > 1 for award in awards):
            return [_("An odd chip goes left of the button: set the button (B).")]
        return []

    def pots_sheet(self) -> PaySheet | None:
        """At the moment of an all-in, before any card."""
        shown = self._controller.shown
        if not shown.play.has_stakes:
            return None
        pots, returned = self._pots()
        fees = shown.play.fees(pots, shown.rules, shown.chips)
        lines = pot_lines(pots, fees, self._stakes(), returned) if pots else []
        return PaySheet(_("Pots"), (*lines, *put_in_lines(shown.play)))

    def tap_sheet(self, target: SheetTarget) -> None:
        if isinstance(target, EditBets):
            (number,) = target.indexes
            self.ask_put_in(number, self._cards.open_entry.seat(number).put_in)

    @property
    def is_announced(self) -> bool:
        """Another hand may yet be turned up, until something says that they are all in."""
        shown = self._controller.shown
        inputs = self._dealing.round.inputs
        paying = bool(inputs) and isinstance(inputs[-1], PotTotal | Tip)
        return shown.closed or paying or shown.play.has_stakes or bool(shown.play.named)
