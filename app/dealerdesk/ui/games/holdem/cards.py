"""What Hold'em's two modes share: entering cards, naming the winner, and paying the pots."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import rank_text
from dealerdesk.core.i18n import _
from dealerdesk.event.books.tables import table_names
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.entry import BOARD, NOWHERE, ShowdownEntry
from dealerdesk.games.holdem.inputs import (
    DealCard,
    GoToPlace,
    HandInput,
    NamePlace,
    PressRank,
    PressSuit,
    Tip,
)
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.seating import NameSeat
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.games.interface.keys import RANK_KEYS, Binding
from dealerdesk.ui.commands import Command
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.holdem.picker import CardPicker
from dealerdesk.ui.games.holdem.showdown_states import showdown_message, showdown_sheet
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.view import STRIP_HEIGHT, TableParts, stack_parts
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.overlay import Menu, Prompt

PICKER_HEIGHT = 160
ALL_SEATS = range(1, MAX_SEATS + 1)

HandEntryT = TypeVar("HandEntryT", bound=ShowdownEntry)


class HandCards(Generic[HandEntryT]):
    """Each mode's view holds one."""

    def __init__(
        self, tab: QWidget, controller: Controller[HoldemRules, Hand, HandInput, HandEntryT]
    ) -> None:
        self._tab = tab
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

    def _name_winner(self, seat: int) -> None:
        place = self.open_entry.next_place(seat, settled=self.dealing.round.is_complete())
        self.dealing.take(NamePlace(seat, place))

    def winner_command(self, seats: Collection[int] = ALL_SEATS) -> Command:
        return self.seat_command(keys.NAME_WINNER, self._name_winner, seats)

    def tip_command(self) -> Command:
        hint = _("A tip takes the fee's place. 0 takes nothing; leave it empty for the fee.")
        prompt = Prompt(_("Tip"), lambda text: self.dealing.take(Tip(int(text) if text else None)), hint)
        return Command.of(keys.GIVE_TIP, partial(self.controller.overlay.ask, prompt))

    def ask_guest(self, seat: int) -> None:
        title = _("Badge or name at seat {number}").format(number=seat)
        prompt = Prompt(
            title,
            lambda badge: self.dealing.take(
                NameSeat(seat, self.controller.badge_for(badge) if badge else "")
            ),
            _("Leave it empty for no name."),
            letters=True,
        )
        self.controller.overlay.ask(prompt)

    def _export(self) -> None:
        from dealerdesk.games.holdem.phh_export import export_hands
        from dealerdesk.ui.forms.files import file_to_save

        desk = self.controller.desk
        if path := file_to_save(self._tab, _("Export full hands (PHH)"), "hands.phhs"):
            count = export_hands(self.dealing.log.at_every_table(), table_names(desk.books), path)
            desk.status.notify(_("Hands written to {file}: {count}.").format(file=path.name, count=count))

    def export_command(self) -> Command:
        return Command(_("Export full hands (PHH)"), (), self._export)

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

    def make_table(self, parent: QWidget, tap: Callable[[int], None]) -> HoldemTable:
        return HoldemTable(parent, lambda place: self.controller.perform(partial(tap, place)))

    def prepare(self) -> None:
        shown = self.controller.shown
        self.showdown = shown.play.showdown(shown.rules, shown.chips) if shown.result else None
        self.picker.offer(self.open_entry.used_cards(), self.open_entry.rank)

    def arrange(self, area: QRectF, parts: TableParts, *, card_due: bool) -> QRectF:
        """Returns where the picker is, which the pad takes when no card is due."""
        self.picker.setVisible(card_due)
        parts.pad.setVisible(not card_due)
        stack_parts(area, parts.table, parts.strip, self.picker, (STRIP_HEIGHT, PICKER_HEIGHT), gap=4)
        return QRectF(area.x(), area.bottom() - PICKER_HEIGHT, area.width(), PICKER_HEIGHT)

    def cursor(self, *, for_guests: bool) -> int:
        shown = self.controller.shown
        return NOWHERE if for_guests or shown.closed else shown.entry.cursor

    def result_message(self) -> Message | None:
        return showdown_message(self.showdown) if self.showdown else None

    def card_message(self) -> Message | None:
        """The instruction while a card is half entered, or once the hand is decided."""
        shown = self.controller.shown
        if shown.entry.rank and not shown.closed:
            headline = _("{rank} of which suit?").format(rank=rank_text(shown.entry.rank))
            return Message(headline, "1 S ♠     2 H ♥     3 C ♣     4 D ♦")
        return self.result_message()

    def cards_wanted(self) -> str:
        cursor = self.controller.shown.entry.cursor
        if cursor == NOWHERE:
            return _("Showdown")
        return _("Enter the board") if cursor == BOARD else _("Cards of seat {number}").format(number=cursor)

    def warnings(self) -> list[str]:
        if self.showdown and any(map(self.showdown.overrules_cards, self.showdown.awards)):
            return [_("The cards do not agree with the named winner.")]
        return []

    def sheet(self) -> PaySheet | None:
        return showdown_sheet(self.showdown, self.controller.shown.chips) if self.showdown else None
