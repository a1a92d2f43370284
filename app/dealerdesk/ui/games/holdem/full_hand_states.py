"""A full hand as seat states, and as a sheet of pots and actions."""

from collections.abc import Sequence

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.hand_log import HandLog, Verb
from dealerdesk.games.holdem.moves import Move, MoveKind
from dealerdesk.games.holdem.narration import STREETS, move_parts, move_text
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.seating import Player
from dealerdesk.ui.games.holdem.table import SeatState
from dealerdesk.ui.games.holdem.table_sheets import pot_lines
from dealerdesk.ui.games.pay_sheet import EditBets, PayLine, PaySheet

SHEET_ROWS = 12
"""The lines of text that fit the pay panel, where a pot takes the room of `POT_ROWS`."""
POT_ROWS = 2.2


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


def changeable_bets(betting: Betting, log: HandLog) -> dict[int, Move]:
    """The bets and raises, by the index of their action."""
    made = betting.moves[len(betting.moves) - len(log.actions) :]
    return {
        index: move for index, move in enumerate(made) if log.actions[index].verb in (Verb.RAISE, Verb.ALL_IN)
    }


def betting_sheet(betting: Betting, hand: Hand, fees: Sequence[int], limits: str) -> PaySheet:
    """The pots as they form, and below them the latest actions. A tap on a bet names its action."""
    assert hand.log
    lines = pot_lines(betting.pots(), fees, betting.bets, betting.uncalled() if betting.is_closed else {})
    room = SHEET_ROWS - sum(1 if line.amount is None else POT_ROWS for line in lines)
    board, _holes = hand.cards()
    bets = changeable_bets(betting, hand.log)
    actions = enumerate(betting.moves, len(hand.log.actions) - len(betting.moves))
    for index, move in list(actions)[::-1][: max(int(room), 0)]:
        lines.append(PayLine(*move_parts(move, board), target=EditBets((index,)) if index in bets else None))
    return PaySheet(_(STREETS[betting.street]), tuple(lines), limits=limits)
