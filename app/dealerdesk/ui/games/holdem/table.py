"""The Hold'em table: ten seats round the board, for the dealer or for the guests."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dealerdesk.core.cards import cards_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import commentary
from dealerdesk.games.holdem.card_entry import BOARD
from dealerdesk.games.holdem.controls import HoldemMoment
from dealerdesk.games.holdem.narration import last_move_text
from dealerdesk.games.holdem.rules import ALL_SEATS, BOARD_CARDS, BOARD_SIZES
from dealerdesk.ui.games.holdem.places import BoardBox, CardsBox, PlaceState, SeatBox
from dealerdesk.ui.games.view import GameTable, GameView
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, centred, inset
from dealerdesk.ui.painted.widget import place

CAPTION_LINES = 3


class PlaceStates:
    """Works out what each place shows. Guests see hole cards only once they are turned up against others."""

    def __init__(self, view: GameView[HoldemMoment], *, for_guests: bool) -> None:
        self._view = view
        self._now = now = view.now
        takes_cards = not for_guests and now.shows_picker and now.state.picked is None
        self._cursor = cursor = (now.entry.cursor or BOARD) if takes_cards else None
        self._for_guests = for_guests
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
        awards = showdown.awards if showdown else []
        if showdown and (best := next((seat for seat in awards[0].shares if seat in self._fives), None)):
            return f"{commentary.hand_name(showdown.strengths[best])}   {cards_text(self._fives[best])}"
        if self._betting:
            pots = " + ".join(amount_text(pot.amount) for pot in self._betting.pots())
            return _("Pot {amount}").format(amount=pots)
        won = [commentary.winners_text(award.shares, award.winnings) for award in awards if award.shares]
        if self._has_slots or not won:
            return ""
        return "\n".join([*won, commentary.tip_text(self._hand.tip)][:CAPTION_LINES])

    def board(self) -> PlaceState:
        return PlaceState(
            status=self._caption(),
            cards=tuple(self._board),
            face_down=BOARD_SIZES[self._betting.street] if self._betting else 0,
            playing=self._playing,
            picked=None if self._for_guests else self._view.picked(BOARD, BOARD_CARDS),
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
            guest=self._view.name_for(badge, for_guests=self._for_guests),
            status=self._status(number, is_hidden=is_hidden),
            amount=put_in or ("" if stack is None else amount_text(stack)),
            bet=amount_text(bet) if bet else "",
            cards=() if is_hidden else tuple(self._holes.get(number, ())),
            face_down=2 if is_in and (betting or (is_hidden and self._holes.get(number))) else 0,
            playing=self._playing if number in self._fives else None,
            picked=None if self._for_guests else self._view.picked(number, 2),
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

    def show_round(self, now: HoldemMoment) -> None:
        states = PlaceStates(self.view, for_guests=self.for_guests)
        self.board.present(states.board())
        for number, box in self.seats.items():
            state = states.seat(number)
            box.present(state)
            if self.for_guests:
                box.setVisible(bool(state.in_hand or state.status or state.guest))

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        oval = inset(area, 40, 30)
        pieces.felt(canvas, oval, min(oval.height() / 2, 190))

    def arrange(self, area: QRectF) -> None:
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
