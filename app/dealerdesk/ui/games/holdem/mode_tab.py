"""What Hold'em's two modes share: entering cards, naming the winner, and paying the pots."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import CODES, Card, rank_text
from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.holdem_dealing import HandOver, HoldemDealing
from dealerdesk.event.rounds.holdem_hands import export_hands
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.entry import BOARD, NOWHERE, ShowdownEntry
from dealerdesk.games.holdem.rules import MAX_SEATS
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.holdem import showdown_view as view
from dealerdesk.ui.games.holdem.picker import SUIT_KEYS, CardPicker
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.games.pay_sheet import Sheet
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.keys import RANK_KEYS, Command
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.canvas import rows
from dealerdesk.ui.painted.overlay import Menu, Prompt

PICKER_HEIGHT = 160
ALL_SEATS = range(1, MAX_SEATS + 1)


class ModeTab(GameTab):
    dealing: HoldemDealing

    def __init__(self, desk: Desk, switch_mode: Callable[[], None], hand_over: HandOver) -> None:
        super().__init__(desk)
        self.dealing = HoldemDealing(desk.books, self.GAME, self.NAME, hand_over)
        self.switch_mode = switch_mode
        self.picker = CardPicker(self, self._tap_card)
        self.showdown: Showdown | None = None

    @property
    def entry(self) -> ShowdownEntry:
        assert isinstance(self.shown.entry, ShowdownEntry)
        return self.shown.entry

    @property
    def open_entry(self) -> ShowdownEntry:
        """What the next input applies to. After a save that is a fresh hand, not the one on show."""
        assert isinstance(self.dealing.round.entry, ShowdownEntry)
        return self.dealing.round.entry

    def tap_place(self, number: int) -> None:
        self.dealing.take(f"seat {number}")

    def _tap_card(self, card: Card) -> None:
        self.perform(Command("", (), self.taking(f"card {CODES[card]}")))

    def seat_command(
        self, title: str, key: str, action: Callable[[int], object], seats: Collection[int] = ALL_SEATS
    ) -> Command:
        """Asks which seat. All ten are listed, so that each keeps its own digit."""

        def ask() -> None:
            self.ask(
                Menu(title, [Command(seat_name(n), (), partial(action, n), n in seats) for n in ALL_SEATS])
            )

        return Command(title, (key,) if key else (), ask, bool(seats))

    def winner_command(self, seats: Collection[int] = ALL_SEATS) -> Command:
        def name(number: int) -> None:
            place = self.open_entry.next_place(number, settled=self.shown.result is not None)
            self.dealing.take(f"place {number} {place}")

        return self.seat_command(_("Name the winner"), "W", name, seats)

    def tip_command(self) -> Command:
        hint = _("A tip takes the fee's place. 0 takes nothing; leave it empty for the fee.")
        prompt = Prompt(_("Tip"), lambda text: self.dealing.take(f"tip {text}" if text else "fee"), hint)
        return Command(_("Tip"), ("I",), partial(self.ask, prompt))

    def ask_guest(self, number: int, accept: Callable[[str], object]) -> None:
        title = _("Badge or name at seat {number}").format(number=number)
        self.ask(Prompt(title, accept, _("Leave it empty for no name."), letters=True))

    def export_command(self) -> Command:
        def export() -> None:
            from dealerdesk.ui.forms.dialogs import file_to_save

            if path := file_to_save(self, title, "hands.phhs"):
                count = export_hands(self.desk.books, path)
                self.desk.notify(_("Hands written to {file}: {count}.").format(file=path.name, count=count))

        title = _("Export full hands (PHH)")
        return Command(title, (), export)

    def card_commands(self) -> list[Command]:
        entry = self.open_entry
        ranks = [Command("", (*keys, rank), self.taking(f"rank {rank}")) for rank, keys in RANK_KEYS.items()]
        suits = [Command("", keys, self.taking(f"suit {suit}")) for suit, keys in SUIT_KEYS.items()]

        def step(by: int) -> None:
            places = entry.places()
            at = places.index(entry.cursor) + by if entry.cursor in places else 0
            self.dealing.take(f"seat {places[at % len(places)]}")

        moves = [
            Command(_("Next seat"), ("Space", "→"), partial(step, 1)),
            Command(_("Previous seat"), ("←",), partial(step, -1)),
        ]
        return [*(suits + ranks if entry.rank else ranks + suits), *moves]

    # The screen.

    def make_table(self, parent: QWidget, *, for_guests: bool) -> HoldemTable:
        return HoldemTable(
            parent, lambda number: self.perform(Command("", (), partial(self.tap_place, number)))
        )

    def arrange_table(self, area: QRectF) -> None:
        table, strip, keys = rows(area, area.height() - 28 - PICKER_HEIGHT - 8, 28, PICKER_HEIGHT, gap=4)
        for widget, rect in ((self.table, table), (self.strip, strip), (self.picker, keys)):
            self.put(widget, rect)
        self.arrange_keys(keys)

    def arrange_keys(self, area: QRectF) -> None:
        """Places what shows in the card picker's stead when no card is due."""

    def prepare(self) -> None:
        chips, entry = self.shown.rules.house.chip_set, self.open_entry
        self.showdown = self.entry.hand.showdown(self.rules, chips) if self.shown.result else None
        self.picker.offer(entry.used_cards(), entry.rank)
        self.picker.setVisible(bool(entry.places()))
        self.pad.setVisible(not entry.places())

    def cursor_for(self, *, for_guests: bool) -> int:
        return NOWHERE if for_guests or self.shown.saved else self.entry.cursor

    def card_message(self) -> Message | None:
        """The instruction while a card is half entered, or once the hand is decided."""
        if self.entry.rank and not self.shown.saved:
            headline = _("{rank} of which suit?").format(rank=rank_text(self.entry.rank))
            return Message(headline, "1 S ♠     2 H ♥     3 C ♣     4 D ♦")
        return view.showdown_message(self.showdown) if self.showdown else None

    def cards_wanted(self) -> str:
        cursor = self.entry.cursor
        if cursor == NOWHERE:
            return _("Showdown")
        return _("Enter the board") if cursor == BOARD else _("Cards of seat {number}").format(number=cursor)

    def warnings(self) -> list[str]:
        if self.showdown and any(map(self.showdown.overrules_cards, self.showdown.awards)):
            return [_("The cards do not agree with the named winner.")]
        return []

    def guest_message(self) -> Message:
        return view.showdown_message(self.showdown) if self.showdown else Message(_(self.GAME.title))

    def sheet(self) -> Sheet:
        chips = self.shown.rules.house.chip_set
        return view.showdown_sheet(self.showdown, chips) if self.showdown else self.odds_sheet()
