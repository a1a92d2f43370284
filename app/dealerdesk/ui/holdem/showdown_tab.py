"""The quick showdown: who wins, and with amounts also who is paid what."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import CODES, Card, rank_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.entry import BOARD, GAME, ShowdownEntry
from dealerdesk.games.holdem.rules import MAX_SEATS
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.ui.desk import Desk
from dealerdesk.ui.drawing.canvas import rows
from dealerdesk.ui.holdem import showdown_view as view
from dealerdesk.ui.holdem.picker import SUIT_KEYS, CardPicker
from dealerdesk.ui.holdem.table import BoardState, HoldemTable, SeatState
from dealerdesk.ui.keys import RANK_KEYS, Command
from dealerdesk.ui.play.banner import Message
from dealerdesk.ui.play.overlay import Menu, Prompt
from dealerdesk.ui.play.pay_sheet import Sheet
from dealerdesk.ui.play.tab import GameTab

PICKER_HEIGHT = 160


class ShowdownTab(GameTab):
    GAME = GAME

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.picker = CardPicker(self, self._tap_card)
        self.pad.hide()
        self._showdown: Showdown | None = None

    @property
    def entry(self) -> ShowdownEntry:
        assert isinstance(self.shown.entry, ShowdownEntry)
        return self.shown.entry

    @property
    def _open_entry(self) -> ShowdownEntry:
        """What the next input applies to. After a save that is a fresh hand, not the one on show."""
        return ShowdownEntry() if self.shown.saved else self.entry

    # Commands.

    def _tap_card(self, card: Card) -> None:
        self.perform(Command("", (), self.taking(f"card {CODES[card]}")))

    def _tap_place(self, number: int) -> None:
        self.perform(Command("", (), self.taking(f"seat {number}")))

    def _asking_seat(self, title: str, action: Callable[[int], object]) -> Callable[[], None]:
        return lambda: self.ask(
            Menu(title, [Command(seat_name(n), (), partial(action, n)) for n in range(1, MAX_SEATS + 1)])
        )

    def _name_winner(self, number: int) -> None:
        """Naming a seat again moves it up to share the place above, and from first place takes it off."""
        entry = self._open_entry
        places = len(entry.hand.named)
        side_pot_waits = places > 0 and entry.hand.has_stakes and self.shown.result is None
        place = (
            entry.place_of(number) - 1
            if entry.place_of(number)
            else places + 1
            if side_pot_waits
            else max(places, 1)
        )
        self.dealing.take(f"place {number} {place}")

    def _ask_put_in(self, number: int, offered: int | None = None) -> None:
        def accept(amount: int) -> None:
            seats = self._open_entry.hand.seats
            waiting = [seat.seat for seat in seats if seat.put_in is None and seat.seat != number]
            self.dealing.take(f"put-in {number} {amount}")
            if waiting:
                self._ask_put_in(waiting[0], amount)

        title = _("What did seat {number} put in?").format(number=number)
        self.ask_amount(title, accept, _("All that it put in during the hand, blinds included."), offered)

    def _ask_tip(self) -> None:
        hint = _("A tip takes the fee's place. 0 takes nothing; leave it empty for the fee.")
        self.ask(Prompt(_("Tip"), lambda text: self.dealing.take(f"tip {text}" if text else "fee"), hint))

    def pad_commands(self) -> list[Command]:
        return []

    def hidden_commands(self) -> list[Command]:
        entry = self._open_entry
        ranks = [Command("", (*keys, rank), self.taking(f"rank {rank}")) for rank, keys in RANK_KEYS.items()]
        suits = [Command("", keys, self.taking(f"suit {suit}")) for suit, keys in SUIT_KEYS.items()]
        step = [self.taking(f"seat {(entry.cursor + by) % (MAX_SEATS + 1)}") for by in (1, -1)]
        moves = [
            Command(_("Next seat"), ("Space", "→"), step[0]),
            Command(_("Previous seat"), ("←",), step[1]),
        ]
        return [*(suits + ranks if entry.rank else ranks + suits), *moves]

    def tool_commands(self) -> list[Command]:
        take = self.dealing.take
        return [
            Command(_("Name the winner"), ("W",), self._asking_seat(_("Name the winner"), self._name_winner)),
            Command(
                _("Pot total"),
                ("P",),
                partial(self.ask_amount, _("Pot total"), lambda pot: take(f"pot {pot}")),
            ),
            Command(_("Put in"), ("M",), self._asking_seat(_("Put in"), self._ask_put_in)),
            Command(_("Folded"), ("F",), self._asking_seat(_("Folded"), lambda seat: take(f"fold {seat}"))),
            Command(_("Tip"), ("I",), self._ask_tip),
        ]

    def menu_commands(self) -> list[Command]:
        take = self.dealing.take
        return [
            Command(
                _("Go to a seat"),
                ("G",),
                self._asking_seat(_("Go to a seat"), lambda seat: take(f"seat {seat}")),
            ),
            Command(_("Go to the board"), (), self.taking(f"seat {BOARD}")),
            Command(
                _("Dealer button"),
                ("B",),
                self._asking_seat(_("Dealer button"), lambda seat: take(f"button {seat}")),
            ),
        ]

    # The screen.

    def make_table(self, parent: QWidget, *, for_guests: bool) -> HoldemTable:
        return HoldemTable(parent, self._tap_place)

    def arrange_table(self, area: QRectF) -> None:
        table, strip, picker = rows(area, area.height() - 28 - PICKER_HEIGHT - 8, 28, PICKER_HEIGHT, gap=4)
        for widget, rect in ((self.table, table), (self.strip, strip), (self.picker, picker)):
            self.put(widget, rect)

    def prepare(self) -> None:
        chips = self.shown.rules.house.chip_set
        self._showdown = self.entry.hand.showdown(self.rules, chips) if self.shown.result else None
        board, holes = self._open_entry.hand.cards()
        self.picker.offer(
            {*board, *(card for hole in holes.values() for card in hole)}, self._open_entry.rank
        )

    def present_table(self, table: HoldemTable, *, for_guests: bool) -> None:
        entry, showdown = self.entry, self._showdown
        board, holes = entry.hand.cards()
        cursor = None if for_guests or self.shown.saved else entry.cursor
        fives = view.winning_cards(showdown, board, holes) if showdown else {}
        playing = frozenset(card for five in fives.values() for card in five) or None
        caption = view.hand_caption(showdown, fives) if showdown else ""
        table.board.present(BoardState(tuple(board), cursor == BOARD, caption, playing))
        won = view.winners(showdown) if showdown else set()
        for number, box in table.seats.items():
            seat = entry.seat(number)
            hidden = for_guests and not (showdown and view.was_shown(showdown, number))
            status = _("Folded") if seat.folded else "" if hidden else view.hand_label(showdown, number)
            state = SeatState(
                seat_name(number),
                () if hidden else tuple(holes.get(number, ())),
                (
                    status or (_("Winner") if entry.place_of(number) else ""),
                    "" if seat.put_in is None else amount_text(seat.put_in),
                ),
                in_hand=number in holes and not seat.folded,
                face_down=hidden and bool(seat.cards) and not seat.folded,
                current=cursor == number,
                won=number in won,
                button=entry.hand.button == number,
                playing=playing if number in won else None,
            )
            box.present(state)

    def instruction(self) -> Message:
        entry = self.entry
        if entry.rank and not self.shown.saved:
            return Message(
                _("{rank} of which suit?").format(rank=rank_text(entry.rank)),
                "1 S ♠     2 H ♥     3 C ♣     4 D ♦",
            )
        if self._showdown:
            return view.showdown_message(self._showdown)
        headline = (
            _("Enter the board")
            if entry.cursor == BOARD
            else _("Cards of seat {number}").format(number=entry.cursor)
        )
        if len(entry.hand.seats) > 1 and (
            entry.hand.has_stakes or entry.hand.named or len(entry.seat(entry.cursor).cards) != 2
        ):
            return Message(headline, str(self.shown.problem))
        if entry.cursor == BOARD:
            return Message(
                headline,
                _("Tap each card, or press its rank and then its suit. Or just name the winner (W)."),
            )
        return Message(headline, _("If this seat is not in the showdown, tap another or press Space."))

    def warnings(self) -> list[str]:
        awards = self._showdown.awards if self._showdown else []
        odd_chips = any(len(set(award.shares.values())) > 1 for award in awards)
        return (
            [_("An odd chip goes left of the button: set the button (B).")]
            if odd_chips and not self.entry.hand.button
            else []
        )

    def guest_message(self) -> Message:
        return view.showdown_message(self._showdown) if self._showdown else Message(_(GAME.title))

    def sheet(self) -> Sheet:
        return (
            view.showdown_sheet(self._showdown, self.shown.rules.house.chip_set)
            if self._showdown
            else self.odds_sheet()
        )
