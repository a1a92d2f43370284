"""The betting in the dealer's words: what to do next, and what has happened."""

from collections.abc import Mapping, Sequence

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _, pgettext
from dealerdesk.core.text import joined
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.moves import Irregularity, Move, MoveKind
from dealerdesk.games.holdem.pots import Pot, layers
from dealerdesk.games.holdem.rules import BOARD_SIZES
from dealerdesk.games.holdem.seating import AfterHand, ChangeBlinds, LeaveSeat, Seating, TakeSeat
from dealerdesk.games.interface.guide import Instruction

STREETS = (N_("Before the flop"), N_("The flop"), N_("The turn"), N_("The river"))

_DEALS = (N_("Deal the flop"), N_("Deal the turn"), N_("Deal the river"))
_MOVES = {
    MoveKind.ANTE: N_("Ante {amount}"),
    MoveKind.BLIND: N_("Blind {amount}"),
    MoveKind.FOLD: N_("Folded"),
    MoveKind.CALL: N_("Call {amount}"),
    MoveKind.BET: N_("Bet {amount}"),
    MoveKind.RAISE: N_("Raise to {amount}"),
    MoveKind.COUNT_STACK: N_("Stack counted: {amount}"),
    MoveKind.MUCK: N_("Mucked"),
}
_IRREGULARITIES = {
    Irregularity.OUT_OF_TURN: N_(
        "Seat {number} folded out of turn. The fold is binding; ask the player to wait next time."
    ),
    Irregularity.UNDERSIZED: N_(
        "{amount} is less than the minimum, {expected}. It stands unless you undo it and ask for that."
    ),
    Irregularity.NOT_REOPENED: N_(
        "The betting was not reopened for seat {number}. The raise stands unless you undo it."
    ),
    Irregularity.OVER_STACK: N_(
        "Seat {number} had only {expected} on record. The bet stands, and its stack is now unknown."
    ),
    Irregularity.WRONG_STACK: N_("Seat {number} had {expected} on record. Its stack has been put right."),
    Irregularity.ALL_IN_STANDS: N_(
        "The all-in of seat {number} stands. The chips found play from the next hand."
    ),
}


def move_text(move: Move) -> str:
    text = pgettext("poker", "Check") if move.kind == MoveKind.CHECK else _(_MOVES[move.kind])
    text = text.format(amount=amount_text(move.amount))
    return f"{text} · {_('All-in')}" if move.all_in else text


def irregularity_text(move: Move) -> str:
    if not move.irregularity:
        return ""
    return _(_IRREGULARITIES[move.irregularity]).format(
        number=move.seat, amount=amount_text(move.amount), expected=amount_text(move.expected)
    )


def move_parts(move: Move, board: Sequence[Card]) -> tuple[str, str]:
    """Who or what, and the rest."""
    if move.kind == MoveKind.DEAL:
        street = move.amount
        return _(STREETS[street]), cards_text(board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]])
    return seat_name(move.seat), move_text(move)


def hand_lines(betting: Betting, board: Sequence[Card]) -> list[str]:
    lines = [_(STREETS[0])]
    for move in betting.moves:
        text = ": ".join(filter(None, move_parts(move, board)))
        lines.append(text if move.kind == MoveKind.DEAL else f"    {text}")
        lines += [f"    ⚠ {irregularity_text(move)}"] if move.irregularity else []
    return lines


def positions_text(seating: Seating) -> str:
    """Says in one line who has the button, who posts and who acts first."""
    positions = seating.positions()
    if positions is None:
        return _("A hand needs two players with chips.")
    small = _("small blind: seat {number}") if positions.small_blind else _("no small blind")
    return joined(
        _("Button: seat {number}").format(number=positions.button),
        small.format(number=positions.small_blind),
        _("big blind: seat {number}").format(number=positions.big_blind),
        _("first to act: seat {number}").format(number=positions.first),
    )


def pots_text(pots: Sequence[Pot], in_front: Mapping[int, int]) -> str:
    """How to build the side pots from the chips in front of the seats."""
    sentences = []
    for index, (pot, each) in enumerate(zip(pots, layers(pots, in_front), strict=True)):
        name = _("Side {amount}") if index else _("Main {amount}")
        text = _("{pot}: take {each} from each.") if each else _("{pot}.")
        sentences.append(text.format(pot=name.format(amount=amount_text(pot.amount)), each=amount_text(each)))
    return " ".join(sentences)


def change_text(change: AfterHand) -> str:
    match change:
        case TakeSeat(seat):
            return _("Seat {number} joins after this hand.").format(number=seat)
        case LeaveSeat(seat):
            return _("Seat {number} leaves after this hand.").format(number=seat)
        case ChangeBlinds(up):
            return _("The blinds go up after this hand.") if up else _("The blinds go down after this hand.")


def seating_instruction(seating: Seating) -> Instruction:
    if len(seating.dealt_in()) < 2:
        reason = _("Tap a seat or press its number. Do it again for its stack, name or rebuy.")
        return Instruction(_("Seat the players"), reason)
    return Instruction(_("Deal a hand"), _("Two cards each, then press D."))


def _raise_text(betting: Betting, seat: int) -> str:
    if not betting.is_reopened(seat):
        return _("No raise: the betting is not reopened")
    if not betting.may_raise(seat):
        return _("No raise")
    most = betting.all_in_total(seat)
    least = betting.least_raise
    if most is not None and most < least:
        return _("All-in for {amount}").format(amount=amount_text(most))
    text = _("Minimum raise: to {amount}") if betting.is_opened else _("Minimum bet: {amount}")
    return text.format(amount=amount_text(least))


def turn_instruction(betting: Betting, seat: int) -> Instruction:
    owed = betting.to_call(seat)
    if not owed:
        call = _("May check")
    else:
        call = _("{amount} to call, all-in") if owed == betting.behind[seat] else _("{amount} to call")
    reason = f"{call.format(amount=amount_text(owed))}  ·  {_raise_text(betting, seat)}"
    return Instruction(_("Seat {number} to act").format(number=seat), reason)


def deal_instruction(betting: Betting, entered: int) -> Instruction:
    """`entered` is how many of the board's cards are known."""
    parts = [_("No more betting.")] if betting.is_closed else []
    parts.append(_("Burn one card and turn one.") if betting.street else _("Burn one card and turn three."))
    if entered < BOARD_SIZES[betting.street]:
        parts.append(_("Enter the board from its first missing card, or skip it with Enter."))
    else:
        parts.append(_("Enter the cards, or skip them with Enter."))
    return Instruction(_(_DEALS[betting.street]), " ".join(parts))
