"""A full hand as seat states, and as a sheet of pots and actions."""

from dealerdesk.core.cards import Card
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import pot_name, seat_name
from dealerdesk.games.holdem.moves import MoveKind
from dealerdesk.games.holdem.narration import STREETS, move_parts, move_text
from dealerdesk.games.holdem.seating import Player
from dealerdesk.ui.games.holdem.table import SeatState
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet

SHEET_ROWS = 12
"""The lines of text that fit the pay panel, where a pot takes the room of `POT_ROWS`."""
POT_ROWS = 3


def stack_text(stack: int | None) -> str:
    return "" if stack is None else amount_text(stack)


def waiting_seat(number: int, player: Player | None, button: int) -> SeatState:
    """A seat that holds no cards."""
    if player is None:
        return SeatState(seat_name(number), vacant=True)
    why_out = _("Sitting out") if player.away else _("No chips")
    return SeatState(
        seat_name(number),
        status="" if player.is_dealt_in else why_out,
        amount=stack_text(player.stack),
        in_hand=player.is_dealt_in,
        button=player.is_dealt_in and number == button,
    )


def _status(betting: Betting, number: int) -> str:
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


def playing_seat(state: SeatState, betting: Betting, number: int, stack: int | None) -> SeatState:
    """Adds the betting to what the showdown has to say about a seat."""
    return state._replace(
        status=state.status if state.status and state.in_hand else _status(betting, number),
        amount=stack_text(stack),
        face_down=state.in_hand and not state.cards and not state.current,
        bet=amount_text(betting.bets[number]) if betting.turn and betting.bets[number] else "",
        to_act=betting.turn == number,
    )


def pot_caption(betting: Betting) -> str:
    amounts = [amount_text(pot.amount) for pot in betting.pots()]
    return _("Pot {amount}").format(amount=" + ".join(amounts))


def _claimants_text(seats: tuple[int, ...]) -> str:
    if len(seats) == 1:
        return seat_name(seats[0])
    return _("Seats {numbers}").format(numbers=", ".join(map(str, sorted(seats))))


def betting_sheet(betting: Betting, board: list[Card], limits: str) -> PaySheet:
    """The pots as they form, and below them the latest actions."""
    pots = betting.pots()
    lines = [
        PayLine(pot_name(at), _claimants_text(pot.claimants), pot.amount, Emphasis.PAY)
        for at, pot in enumerate(pots)
    ]
    returned = betting.uncalled() if betting.is_closed else {}
    lines += [
        PayLine(seat_name(seat), _("Uncalled: give it back"), back, Emphasis.PAY)
        for seat, back in returned.items()
    ]
    room = max(SHEET_ROWS - POT_ROWS * len(lines), 0)
    lines += [PayLine(*move_parts(move, board)) for move in betting.moves[::-1][:room]]
    return PaySheet(_(STREETS[betting.street]), tuple(lines), limits)
