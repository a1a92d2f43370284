"""What Hold'em's two modes share: entering cards, naming the winner, and paying the pots."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import cards_text, rank_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.entry import BOARD, NOWHERE, ShowdownEntry
from dealerdesk.games.holdem.inputs import (
    DealCard,
    GoToPlace,
    HandInput,
    PickCard,
    PickWinner,
    PressRank,
    PressSuit,
    Tip,
)
from dealerdesk.games.holdem.mishaps import CARDS_SPEAK, NAMED_AGAINST_CARDS, WARNINGS
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.seating import NameSeat
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.games.interface.keys import RANK_KEYS, Binding
from dealerdesk.ui.commands import Command
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.holdem.for_guests import HandRanking, winners_scene
from dealerdesk.ui.games.holdem.picker import CardPicker
from dealerdesk.ui.games.holdem.showdown_states import showdown_message, showdown_sheet
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.games.holdem.table_sheets import refund_sheet
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.view import STRIP_HEIGHT, TableParts, stack_parts
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.overlay import Menu, Prompt
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.painted.widget import LiveView

PICKER_HEIGHT = 160
ALL_SEATS = range(1, MAX_SEATS + 1)

HandEntryT = TypeVar("HandEntryT", bound=ShowdownEntry)


class HandCards(Generic[HandEntryT]):
    """Each mode's view holds one."""

    def __init__(
        self, tab: QWidget, controller: Controller[HoldemRules, Hand, HandInput, HandEntryT]
    ) -> None:

        self.controller = controller
        self.dealing = controller.dealing
        self.picker = CardPicker(tab, lambda card: controller.perform(controller.taking(DealCard(card))))
        self.showdown: Showdown | None = None

    @property
    def open_entry(self) -> HandEntryT:
        """What the next input applies to. Once a hand has closed that is a fresh one, not the one on show."""
        return self.dealing.round.entry

    def ask_seat(
        self, title: str, action: Callable[[int], object], seats: Collection[int] = ALL_SEATS
    ) -> None:
        """All ten are listed, so that each keeps its own digit."""
        items = [Command(seat_name(seat), (), partial(action, seat), seat in seats) for seat in ALL_SEATS]
        self.controller.overlay.ask(Menu(title, items))

    def seat_command(
        self, binding: Binding, action: Callable[[int], object], seats: Collection[int] = ALL_SEATS
    ) -> Command:
        return Command.of(binding, partial(self.ask_seat, binding.label, action, seats), bool(seats))

    def winner_command(self, seats: Collection[int] = ALL_SEATS) -> Command:
        return self.seat_command(keys.NAME_WINNER, lambda seat: self.dealing.take(PickWinner(seat)), seats)

    def _ask_tip(self) -> None:
        self.controller.resume_round()
        hint = _("A tip takes the fee's place. 0 takes nothing; leave it empty for the fee.")
        prompt = Prompt(_("Tip"), lambda text: self.dealing.take(Tip(int(text) if text else None)), hint)
        self.controller.overlay.ask(prompt)

    def tip_command(self) -> Command:
        return Command.of(keys.GIVE_TIP, self._ask_tip)

    def give_up(self, entered: HandInput) -> None:
        """For a fold or a muck."""
        before = self.open_entry.hand.mishaps.count(CARDS_SPEAK)
        self.dealing.take(entered)
        if self.open_entry.hand.mishaps.count(CARDS_SPEAK) > before:
            self.controller.raise_flag(_("Cards speak"))

    def _ask_card(self) -> None:
        board, holes = self.open_entry.hand.cards()
        items = [
            Command(
                joined(place and seat_name(place), cards_text([card])),
                (),
                self.controller.taking(PickCard(place, index)),
            )
            for place, cards in {BOARD: board, **holes}.items()
            for index, card in enumerate(cards)
        ]
        self.controller.overlay.ask(Menu(_("Which card?"), items))

    def change_card_command(self) -> Command:
        hand = self.open_entry.hand
        return Command(
            _("Change one card"),
            (),
            self._ask_card,
            bool(hand.board or any(seat.cards for seat in hand.seats)),
        )

    def ask_guest(self, seat: int) -> None:
        title = _("Badge or name at seat {number}").format(number=seat)
        hint = _("Leave it empty for no name.")
        self.controller.guest_prompt.ask(title, hint, lambda badge: self.dealing.take(NameSeat(seat, badge)))

    def go_to(self, place: int) -> None:
        self.dealing.take(GoToPlace(place))

    def _step(self, by: int) -> None:
        entry = self.open_entry
        places = entry.places()
        at = places.index(entry.cursor) + by if entry.cursor in places else 0
        self.go_to(places[at % len(places)])

    def card_commands(self) -> list[Command]:
        """The digits 1 to 4 are suits once a rank has been pressed."""
        taking = self.controller.taking
        ranks = [
            Command("", (*pressed, rank), taking(PressRank(rank))) for rank, pressed in RANK_KEYS.items()
        ]
        suits = [Command("", pressed, taking(PressSuit(suit))) for suit, pressed in keys.SUIT_KEYS.items()]
        return [
            *(suits + ranks if self.open_entry.rank else ranks + suits),
            Command.of(keys.NEXT_SEAT, partial(self._step, 1)),
            Command.of(keys.PREVIOUS_SEAT, partial(self._step, -1)),
        ]

    def make_table(self, parent: QWidget, tap_place: Callable[[int], None]) -> HoldemTable:
        def tap(place: int, card: int | None) -> None:
            if card is None:
                tap_place(place)
            elif self.controller.shown.closed:
                self.controller.refuse_closed()
            else:
                self.dealing.take(PickCard(place, card))

        return HoldemTable(parent, lambda place, card: self.controller.perform(partial(tap, place, card)))

    def prepare(self) -> None:
        shown = self.controller.shown
        self.showdown = shown.play.showdown(shown.rules, shown.chips) if shown.result else None
        entry = self.open_entry
        begins_next = shown.result is not None and entry.is_paid and not self.dealing.correcting
        self.picker.offer(set() if begins_next else entry.used_cards(), entry.rank)

    def arrange(self, area: QRectF, parts: TableParts, *, card_due: bool) -> QRectF:
        """Returns where the picker is, which the pad takes when no card is due."""
        self.picker.setVisible(card_due)
        parts.pad.setVisible(not card_due)
        stack_parts(area, parts.table, parts.strip, self.picker, (STRIP_HEIGHT, PICKER_HEIGHT), gap=4)
        return QRectF(area.x(), area.bottom() - PICKER_HEIGHT, area.width(), PICKER_HEIGHT)

    def cursor(self, *, for_guests: bool) -> int:
        shown = self.controller.shown
        return NOWHERE if for_guests or shown.closed or shown.entry.picked else shown.entry.cursor

    def result_message(self) -> Message | None:
        return showdown_message(self.showdown) if self.showdown else None

    def result_scene(self) -> Scene | None:
        name_of = self.controller.guest_prompt.public_name
        return winners_scene(self.controller.shown.play, self.showdown, name_of) if self.showdown else None

    def guests_result_message(self) -> Message | None:
        scene = self.result_scene()
        return Message(scene.headline, tone=Tone.RESULT) if scene else None

    def make_ranking(self, parent: QWidget) -> LiveView:
        ranking = HandRanking(parent)
        controller = self.controller
        return LiveView(
            ranking,
            lambda: ranking.present(
                (controller.shown.rules.suits_break_ties, controller.desk.memory.look.second_language)
            ),
        )

    def card_message(self) -> Message | None:
        """The instruction while a card is half entered, or once the hand is decided."""
        shown = self.controller.shown
        if shown.entry.rank and not shown.closed:
            headline = _("{rank} of which suit?").format(rank=rank_text(shown.entry.rank))
            return Message(headline, "1 S ♠     2 H ♥     3 C ♣     4 D ♦")
        if shown.entry.picked and not shown.closed:
            return Message(
                _("Replace it"), _("Enter the right card. Backspace leaves it as it is."), Tone.FIX
            )
        return self.result_message()

    def cards_wanted(self) -> str:
        cursor = self.controller.shown.entry.cursor
        if cursor == NOWHERE:
            return _("Showdown")
        return _("Enter the board") if cursor == BOARD else _("Cards of seat {number}").format(number=cursor)

    def warnings(self) -> list[str]:
        result = self.controller.shown.result
        codes = {*self.controller.shown.play.mishaps, *(result.warnings if result else ())}
        return [_(WARNINGS[code]) for code in (CARDS_SPEAK, NAMED_AGAINST_CARDS) if code in codes]

    def sheet(self) -> PaySheet | None:
        shown = self.controller.shown
        if shown.saved and not shown.result:
            return refund_sheet(shown.play)
        return showdown_sheet(self.showdown, shown.chips) if self.showdown else None
