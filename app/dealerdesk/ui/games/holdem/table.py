"""The Hold'em table: ten seats round the board, for the dealer or for the guests."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import commentary
from dealerdesk.games.holdem.card_entry import BOARD
from dealerdesk.games.holdem.commentary import last_move_text
from dealerdesk.games.holdem.controls import HoldemMoment
from dealerdesk.games.holdem.rules import ALL_SEATS, BOARD_CARDS, BOARD_SIZES
from dealerdesk.ui import theme
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, faded, grid, inset, rows
from dealerdesk.ui.painted.widget import PaintedButton, place
from dealerdesk.ui.theme import scale_of

CAPTION_LINES = 3


class PlaceState(NamedTuple):
    """What a seat shows, or the board, whose caption is its `status`."""

    title: str = ""
    guest: str = ""
    status: str = ""
    amount: str = ""
    bet: str = ""
    """The chips in front of the seat in this betting round."""
    cards: tuple[Card, ...] = ()
    face_down: int = 0
    """How many cards lie here. Those that are not in `cards` are drawn face down."""
    playing: frozenset[Card] | None = None
    """The winning five. The other cards are dimmed."""
    picked: int | None = None
    """The index of the card that the next one replaces."""
    current: bool = False
    """The next card goes here."""
    refused: bool = False
    """The card that was to go here was refused."""
    has_slots: bool = True
    """There is room for cards. Otherwise the words fill the box."""
    in_hand: bool = False
    to_act: bool = False
    won: bool = False
    button: bool = False
    vacant: bool = False


def _draw_cards(canvas: Canvas, cells: Sequence[QRectF], state: PlaceState) -> None:
    """Draws a card or a slot in each cell. Each card is a target, which stands for its index."""
    height = min(cells[0].height(), cells[0].width() / pieces.CARD_SHAPE)
    rects = [centred(cell.center(), height * pieces.CARD_SHAPE, height) for cell in cells]
    for index, rect in enumerate(rects):
        is_next = state.current and index == len(state.cards)
        if index < len(state.cards):
            canvas.targets.append((rect, index))
            canvas.painter.setOpacity(
                1 if state.playing is None or state.cards[index] in state.playing else 0.45
            )
            pieces.card(canvas, rect, state.cards[index])
            canvas.painter.setOpacity(1)
        elif index < state.face_down and not state.current:
            pieces.card_back(canvas, rect)
        elif is_next and state.refused:
            canvas.box(rect, theme.ERROR, theme.ERROR_TEXT, width=3)
            canvas.text(rect, "!", rect.height() * 0.6, "#ffffff", bold=True)
        else:
            pieces.slot(canvas, rect, glowing=is_next)
    if state.picked is not None:
        pieces.picked_ring(canvas, rects[state.picked])


def _seat_colours(model: PlaceState) -> tuple[str, str, str]:
    """Returns the colours of a seat's box, its edge and its words."""
    if model.to_act:
        return theme.GOLD, theme.GOLD, theme.INK
    if model.won:
        return "#4d3d10", theme.GOLD, theme.GOLD
    fill = theme.KEY if model.in_hand else faded(theme.PANEL, 0.9)
    if model.current:
        return fill, theme.TEXT, theme.TEXT
    return fill, theme.LINE, theme.TEXT if model.in_hand else theme.MUTED


def _draw_seat_words(canvas: Canvas, area: QRectF, model: PlaceState, ink: str) -> None:
    lines = [(model.guest, 13, False)] if model.guest else []
    lines += [(model.status, 14, False), (model.amount, 16, True)]
    larger = 1 if model.has_slots else 1.25
    title, *cells = rows(area, 1.15, *[1] * len(lines))
    beside_button = title.adjusted(0, 0, -24 * model.button, 0)
    canvas.text(beside_button, model.title, 17 * larger, ink, Align.LEFT, bold=True)
    for cell, (line, size, bold) in zip(cells, lines, strict=True):
        canvas.text(cell, line, size * larger, ink, Align.LEFT, bold=bold)


class CardsBox(PaintedButton[PlaceState]):
    """A button that knows which of its cards was under the finger."""

    tapped_card: int | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() / scale_of(self)
        targets = cast(Sequence[tuple[QRectF, int]], self.targets)
        self.tapped_card = next((at for rect, at in targets if rect.contains(point)), None)
        super().mousePressEvent(event)


class SeatBox(CardsBox):
    def describe(self, model: PlaceState) -> str:
        parts = (model.title, model.guest, cards_text(model.cards), model.status, model.amount)
        return " ".join(filter(None, parts))

    def draw(self, canvas: Canvas, area: QRectF, model: PlaceState) -> None:
        if model.vacant:
            canvas.box(area, faded(theme.NIGHT, 0.85), theme.LINE, radius=10)
            canvas.text(area, model.title, 16, theme.MUTED)
            return
        fill, edge, ink = _seat_colours(model)
        canvas.box(area, fill, edge, radius=10, width=1 if edge == theme.LINE else 3)
        if not (model.has_slots or model.guest or model.status or model.amount or model.button):
            canvas.text(area, model.title, 26, theme.TEXT, bold=True)
            return
        cards, words = columns(inset(area, 7, 6), 1, 1.08, gap=6)
        if model.has_slots:
            _draw_cards(canvas, grid(cards, 2, gap=3), model)
        else:
            words = inset(area, 14, 6)
        if model.bet:
            pill = QRectF(cards.x(), cards.bottom() - 28, cards.width(), 28)
            canvas.box(pill, theme.NIGHT, theme.GOLD, radius=14, width=1.5)
            canvas.text(inset(pill, 6, 0), model.bet, 19, theme.GOLD, bold=True)
        if model.button:
            marker = QPointF(words.right() - 9, words.top() + 11)
            canvas.disc(marker, 11, pieces.IVORY, theme.INK)
            canvas.text(centred(marker, 20), "D", 14, theme.INK, bold=True)
        _draw_seat_words(canvas, words, model, ink)


class BoardBox(CardsBox):
    def describe(self, model: PlaceState) -> str:
        return _("Board: {cards}").format(cards=cards_text(model.cards))

    def draw(self, canvas: Canvas, area: QRectF, model: PlaceState) -> None:
        if not model.has_slots:
            lines = model.status.splitlines()
            for cell, line in zip(grid(inset(area, 0, 20), 1, max(len(lines), 1)), lines, strict=False):
                canvas.text(cell, line, 30, theme.GOLD, bold=True)
            return
        cards, caption = rows(area, 4.2, 1, gap=2)
        width = min(cards.width(), (cards.height() * pieces.CARD_SHAPE + 8) * BOARD_CARDS)
        _draw_cards(canvas, grid(centred(cards.center(), width, cards.height()), BOARD_CARDS, gap=8), model)
        canvas.text(caption, model.status, 18, theme.GOLD, bold=True)


class PlaceStates:
    """Works out what each place shows. Guests see hole cards only once they are turned up against others."""

    def __init__(self, table: GameTable[HoldemMoment]) -> None:
        self._table = table
        self._now = now = table.view.now
        self._for_guests = for_guests = table.for_guests
        takes_cards = not for_guests and now.shows_picker and now.state.picked is None
        self._cursor = cursor = (now.entry.cursor or BOARD) if takes_cards else None
        # The last hand leaves the table when it is void, or when the next one's first card is begun.
        is_gone = not now.reviewed and (now.is_void or (now.is_over and cursor is not None))
        self._hand = hand = now.entry.hand if is_gone else now.play
        self._showdown = showdown = None if is_gone else now.showdown
        self._betting = betting = None if is_gone else now.betting
        self._board, self._holes = hand.cards()
        self._seats = {seat.seat: seat for seat in hand.seats}
        self._has_slots = bool(cursor is not None or betting or hand.board or any(self._holes.values()))
        self._refused = now.state.alert is not None and now.state.alert.wrong
        self._seating = now.seating
        self._has_empty_seats = len(self._seating.dealt_in()) > 1

        self._won = showdown.taken() if showdown and not (for_guests and now.leaders) else {}
        self._fives = {
            seat: hand.best_five(seat) for seat in self._won if showdown and showdown.was_shown(seat)
        }
        self._playing = frozenset(card for five in self._fives.values() for card in five) or None
        self._stacks = {player.seat: player.stack for player in self._seating.players}
        if betting:
            self._stacks |= showdown.added_to(betting.behind) if showdown else betting.behind
        if betting and showdown and not now.reviewed and now.last == now.logged:
            # These include what a fix to an earlier hand has moved.
            self._stacks |= {player.seat: player.stack for player in now.next_seating.players}

    def _caption(self) -> str:
        showdown = self._showdown
        if showdown and (best := next(filter(self._fives.get, showdown.awards[0].shares), None)):
            return f"{commentary.hand_name(showdown.strengths[best])}   {cards_text(self._fives[best])}"
        if self._betting:
            pots = " + ".join(amount_text(pot.amount) for pot in self._betting.pots())
            return _("Pot {amount}").format(amount=pots)
        if self._has_slots or not showdown or not (won := commentary.winners_lines(showdown)):
            return ""
        return "\n".join([*won, commentary.tip_text(self._hand.tip)][:CAPTION_LINES])

    def board(self) -> PlaceState:
        return PlaceState(
            status=self._caption(),
            cards=tuple(self._board),
            face_down=BOARD_SIZES[self._betting.street] if self._betting else 0,
            playing=self._playing,
            picked=self._table.picked(BOARD, BOARD_CARDS),
            current=self._cursor == BOARD,
            refused=self._cursor == BOARD and self._refused,
            has_slots=self._has_slots,
        )

    def _status(self, number: int, *, is_hidden: bool) -> str:
        seat = self._seats.get(number)
        strength = self._showdown.strengths.get(number) if self._showdown else None
        if strength and not is_hidden:
            return commentary.category_name(strength)
        if number in self._won or any(number in group for group in self._hand.named):
            return _("Winner")
        if seat and self._betting:
            return last_move_text(self._betting, number)
        if seat and seat.folded:
            return _("Folded")
        player = self._seating.player(number)
        if player and not player.is_dealt_in:
            return _("Sitting out") if player.away else _("No chips")
        return ""

    def seat(self, number: int) -> PlaceState:
        seat = self._seats.get(number)
        player = self._seating.player(number)
        betting = self._betting if seat else None
        bet = betting.bets[number] if betting and betting.turn else 0
        stack = self._stacks.get(number)
        badge = (seat.guest if seat else None) or (player.guest if player else None)
        is_current = self._cursor == number
        is_hidden = self._for_guests and not (self._showdown and self._showdown.was_shown(number))
        is_vacant = self._has_empty_seats and not (seat or player or is_current)
        is_in = not seat.folded if seat else bool(player and player.is_dealt_in)
        put_in = commentary.put_in_text(seat.put_in) if seat and not betting else ""
        has_button = self._seating.button_set or self._now.follows_betting
        return PlaceState(
            title=commentary.seat_name(number),
            guest=self._table.name_of(badge),
            status=self._status(number, is_hidden=is_hidden),
            amount=put_in or ("" if stack is None else amount_text(stack)),
            bet=amount_text(bet) if bet else "",
            cards=() if is_hidden else tuple(self._holes.get(number, ())),
            face_down=2 if is_in and (betting or (is_hidden and self._holes.get(number))) else 0,
            playing=self._playing if number in self._fives else None,
            picked=self._table.picked(number, 2),
            current=is_current,
            refused=is_current and self._refused,
            has_slots=self._has_slots and not is_vacant,
            in_hand=is_in,
            to_act=betting is not None and betting.turn == number,
            won=number in self._won,
            button=has_button and self._seating.button == number and not is_vacant,
            vacant=is_vacant,
        )


class HoldemTable(GameTable[HoldemMoment]):
    def make_parts(self) -> None:
        self.board = BoardBox(self)
        self.seats = {number: SeatBox(self) for number in ALL_SEATS}
        for number, box in enumerate((self.board, *self.seats.values())):
            box.clicked.connect(partial(self._tapped, number, box))

    def _tapped(self, number: int, box: CardsBox) -> None:
        self.view.controller.tap_round(self.view.now.tapped(number, box.tapped_card))

    def lay_out(self, area: QRectF, now: HoldemMoment) -> None:
        self._place_boxes(area)
        states = PlaceStates(self)
        self.board.present(states.board())
        for number, box in self.seats.items():
            state = states.seat(number)
            box.present(state)
            if self.for_guests:
                box.setVisible(bool(state.in_hand or state.status or state.guest))

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        oval = inset(area, 40, 30)
        pieces.felt(canvas, oval, min(oval.height() / 2, 190))

    def _place_boxes(self, area: QRectF) -> None:
        """Places the seats clockwise from the left of the dealer, who sits at the bottom."""
        width = min(area.width() * 0.213, 215)
        height = min(area.height() * 0.235, 100)
        middle = area.center().y()
        top = height / 2
        bottom = area.height() - height / 2
        across = [area.width() * share for share in (0.16, 0.385, 0.615, 0.84)]
        centres = [
            *((x, bottom) for x in across[1::-1]),
            (width / 2, middle),
            *((x, top) for x in across),
            (area.width() - width / 2, middle),
            *((x, bottom) for x in across[:1:-1]),
        ]
        for box, (x, y) in zip(self.seats.values(), centres, strict=True):
            place(box, centred(QPointF(x, y), width, height))
        board_height = min(area.height() - 2 * height - 24, 170)
        place(self.board, centred(area.center() + QPointF(0, 5), area.width() - 2 * width - 30, board_height))
