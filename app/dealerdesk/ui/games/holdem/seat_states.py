"""A hand as what each seat and the board show."""

from collections.abc import Mapping

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import category_name, hand_name, seat_name
from dealerdesk.games.holdem.moves import MoveKind
from dealerdesk.games.holdem.narration import move_text
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.ranking import best_five
from dealerdesk.games.holdem.rows import ALL_SEATS, seat_of
from dealerdesk.games.holdem.seating import Player, Seating
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.ui.games.holdem.table import BoardState, SeatState


def winners(showdown: Showdown) -> set[int]:
    return {seat for award in showdown.awards for seat in award.shares}


def was_shown(showdown: Showdown, seat: int) -> bool:
    """Whether a seat's cards were turned up against another's. Only then may the guests see them."""
    return seat in showdown.strengths and len(showdown.strengths) > 1


def _winning_cards(hand: Hand, showdown: Showdown) -> dict[int, list[Card]]:
    board, holes = hand.cards()
    return {
        seat: best_five(board + holes[seat])
        for seat in sorted(winners(showdown))
        if was_shown(showdown, seat)
    }


def card_states(
    hand: Hand, showdown: Showdown | None, *, for_guests: bool, announced: bool
) -> tuple[BoardState, dict[int, SeatState]]:
    """Returns the cards and the winners. Until it is `announced`, only the hands are shown."""
    board, holes = hand.cards()
    fives = _winning_cards(hand, showdown) if showdown and announced else {}
    playing = frozenset(card for five in fives.values() for card in five) or None
    won = winners(showdown) if showdown and announced else set()
    named = {number for place in hand.named for number in place}
    seats = {}
    for number in ALL_SEATS:
        seat = seat_of(hand, number)
        hidden = for_guests and not (showdown and was_shown(showdown, number))
        strength = showdown.strengths.get(number) if showdown and not hidden else None
        status = _("Winner") if number in named | won else ""
        status = category_name(strength) if strength else status
        seats[number] = SeatState(
            seat_name(number),
            () if hidden else tuple(holes.get(number, ())),
            _("Folded") if seat.folded else status,
            "" if seat.put_in is None else _("Put in {amount}").format(amount=amount_text(seat.put_in)),
            in_hand=number in holes and not seat.folded,
            face_down=hidden and bool(seat.cards) and not seat.folded,
            won=number in won,
            playing=playing if number in fives else None,
        )
    best = next((seat for seat in showdown.awards[0].shares if seat in fives), None) if showdown else None
    caption = (
        f"{hand_name(showdown.strengths[best])}   {cards_text(fives[best])}" if showdown and best else ""
    )
    return BoardState(tuple(board), False, caption, playing), seats


def _stack_text(stack: int | None) -> str:
    return "" if stack is None else amount_text(stack)


def _last_move(betting: Betting, number: int) -> str:
    if number not in betting.standing:
        return _("Mucked") if number in betting.mucked else _("Folded")
    if number in betting.all_in:
        return _("All-in")
    for move in reversed(betting.moves):
        if move.kind == MoveKind.DEAL:
            break
        if move.seat == number and move.kind != MoveKind.COUNT_STACK:
            return move_text(move)
    return ""


def with_betting(
    state: SeatState, number: int, betting: Betting, stacks: Mapping[int, int | None]
) -> SeatState:
    """Adds the betting to what the cards have to say about a seat."""
    return state._replace(
        status=state.status if state.status and state.in_hand else _last_move(betting, number),
        amount=_stack_text(stacks[number]),
        face_down=state.in_hand and not state.cards and not state.current,
        bet=amount_text(betting.bets[number]) if betting.turn and betting.bets[number] else "",
        to_act=betting.turn == number,
    )


def with_seating(state: SeatState, player: Player | None, seating: Seating) -> SeatState:
    """Adds what is known of the player to a seat whose betting is not followed."""
    is_used = state.in_hand or state.current or bool(state.status)
    if player is None:
        return state._replace(vacant=not is_used and seating.positions() is not None)
    why_out = _("Sitting out") if player.away else _("No chips")
    return state._replace(
        status=state.status or ("" if player.is_dealt_in else why_out),
        amount=state.amount or _stack_text(player.stack),
        in_hand=state.in_hand or (player.is_dealt_in and not state.status),
    )
