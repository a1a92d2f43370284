"""Puts Hold'em into words: the hands, the pots, the betting and what the dealer does next."""

from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile

from dealerdesk.core.cards import RANKS, SUIT_SIGNS, Card, cards_text, rank_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _, pgettext
from dealerdesk.core.text import joined
from dealerdesk.games.holdem.betting import Betting, Irregularity, Move, MoveKind
from dealerdesk.games.holdem.ranking import FLUSH, FULL_HOUSE, TIEBREAKS, TWO_PAIR, Strength, Tiebreak
from dealerdesk.games.holdem.rules import BOARD_SIZES
from dealerdesk.games.holdem.seating import AfterHand, ChangeBlinds, LeaveSeat, Positions, Seating, TakeSeat
from dealerdesk.games.holdem.showdown import Award, Pot, Showdown, layers
from dealerdesk.games.interface.guide import Instruction

CATEGORIES = (
    (N_("High card"), "AdQs9h5c3d"),
    (N_("Pair"), "AhAcTd6s3h"),
    (N_("Two pair"), "JsJd4h4cAs"),
    (N_("Three of a kind"), "7s7h7cKd2s"),
    (N_("Straight"), "Td9s8h7c6d"),
    (N_("Flush"), "AcJc8c6c2c"),
    (N_("Full house"), "KsKhKd8c8s"),
    (N_("Four of a kind"), "QsQhQcQd4s"),
    (N_("Straight flush"), "9h8h7h6h5h"),
)
"""Each category's name and an example of it, worst first."""

_DECIDED_BY = {
    Tiebreak.TOP: N_("{hand}: top card {high} beats {low}."),
    Tiebreak.RANK: N_("{hand}: {high} beats {low}."),
    Tiebreak.SECOND: N_("{hand}: the same first rank, then {high} beats {low}."),
    Tiebreak.SUIT: N_("{hand} on both sides: suit {high} beats {low}."),
    Tiebreak.KICKERS: N_("{hand} on both sides: kicker {high} beats {low}."),
    Tiebreak.CARDS: N_("{hand} on both sides: {high} beats {low}."),
}
STREETS = (N_("Before the flop"), N_("The flop"), N_("The turn"), N_("The river"))

_DEALS = (N_("Deal the flop"), N_("Deal the turn"), N_("Deal the river"))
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


# Poker hands.


def _top(mask: int) -> str:
    return rank_text(RANKS[mask.bit_length() - 1])


def category_name(hand: Strength) -> str:
    return _(CATEGORIES[hand[0]][0])


def hand_name(hand: Strength) -> str:
    category, first, second = hand[:3]
    if category == FLUSH:
        named = [second]
    elif category in (TWO_PAIR, FULL_HOUSE):
        named = [first, second]
    else:
        named = [first]
    return f"{category_name(hand)} ({', '.join(map(_top, named))})"


def what_decided(winner: Strength, loser: Strength) -> str:
    if winner[0] != loser[0]:
        return _("{high} beats {low}.").format(high=hand_name(winner), low=hand_name(loser))
    for tiebreak, high, low in zip(TIEBREAKS[winner[0]], winner[1:], loser[1:], strict=True):
        if high != low:
            names = (
                (SUIT_SIGNS[high], SUIT_SIGNS[low])
                if tiebreak == Tiebreak.SUIT
                else (_top(high & ~low), _top(low & ~high))
            )
            same_so_far = tiebreak in (Tiebreak.SUIT, Tiebreak.KICKERS) and winner[0] != FLUSH
            hand = hand_name(winner) if same_so_far else category_name(winner)
            return _(_DECIDED_BY[tiebreak]).format(hand=hand, high=names[0], low=names[1])
    return _("{hand}: nothing separates the hands.").format(hand=hand_name(winner))


def why_won(showdown: Showdown, award: Award) -> str:
    """Says what separated a pot's winners from the next best hand."""
    claimants = award.pot.claimants
    strengths = showdown.strengths
    if len(claimants) == 1:
        return _("Nobody else is in the pot.")
    if any(seat not in strengths for seat in claimants) or showdown.overrules_cards(award):
        return _("Named by the dealer.")
    winner = strengths[award.pot.winners[0]]
    losers = [strengths[seat] for seat in claimants if seat not in award.shares]
    return what_decided(winner, winner if len(award.shares) > 1 else max(losers))


# Seats and pots.


def seat_name(seat: int) -> str:
    return _("Seat {number}").format(number=seat)


def winners_text(seats: Collection[int], amount: int = 0) -> str:
    """Names a pot's winners, with what they get if that is known."""
    numbers = ", ".join(map(str, sorted(seats)))
    if len(seats) > 1:
        text = _("Seats {numbers} split {amount}") if amount else _("Seats {numbers} split")
    else:
        text = _("Seat {numbers} wins {amount}") if amount else _("Seat {number} wins")
    return text.format(number=numbers, numbers=numbers, amount=amount_text(amount))


def winners_lines(showdown: Showdown) -> list[str]:
    """Says who wins what, for each pot that has its winners."""
    return [winners_text(award.shares, award.winnings) for award in showdown.awards if award.shares]


def seats_text(seats: Collection[int]) -> str:
    numbers = ", ".join(map(str, sorted(seats)))
    return _("Seats {numbers}").format(numbers=numbers) if len(seats) > 1 else seat_name(*seats)


def leaders_text(seats: Collection[int]) -> str:
    return _("Best so far: {seats}").format(seats=seats_text(seats))


def pot_text(amount: int) -> str:
    return _("Pot {amount}").format(amount=amount_text(amount))


def tip_text(tip: int | None) -> str:
    return _("after a tip of {amount}").format(amount=amount_text(tip)) if tip else ""


def put_in_text(amount: int | None) -> str:
    return "" if amount is None else _("Put in {amount}").format(amount=amount_text(amount))


def pot_name(index: int) -> str:
    return _("Side pot {number}").format(number=index) if index else _("Main pot")


def payment_lines(showdown: Showdown) -> list[str]:
    lines = [
        _("Seat {number} takes back an uncalled {amount}.").format(number=number, amount=amount_text(amount))
        for number, amount in showdown.returned.items()
    ]
    for index, award in enumerate(showdown.awards):
        pot = award.pot.amount and f"{pot_name(index)}: {amount_text(award.pot.amount)}"
        fee = award.fee and _("Fee {amount}").format(amount=amount_text(award.fee))
        shares = [f"{seat_name(seat)}: {amount_text(share)}" for seat, share in award.shares.items() if share]
        lines.append(joined(pot, fee, *shares, award.shares and why_won(showdown, award)))
    return lines


def pots_text(pots: Sequence[Pot], in_front: Mapping[int, int]) -> str:
    """Says how to build the side pots from the chips in front of the seats."""
    sentences = []
    for index, (pot, each) in enumerate(zip(pots, layers(pots, in_front), strict=True)):
        name = _("Side {amount}") if index else _("Main {amount}")
        text = _("{pot}: take {each} from each.") if each else _("{pot}.")
        sentences.append(text.format(pot=name.format(amount=amount_text(pot.amount)), each=amount_text(each)))
    return " ".join(sentences)


# The betting.


def move_text(move: Move) -> str:
    is_check = move.kind == MoveKind.CALL and not move.amount
    text = pgettext("poker", "Check") if is_check else _(move.kind.value)
    return joined(text.format(amount=amount_text(move.amount)), move.all_in and _("All-in"))


def last_move_text(betting: Betting, seat: int) -> str:
    """Says how a seat left the betting, or what it last did in this betting round."""
    if seat not in betting.standing:
        return _("Mucked") if seat in betting.mucked else _("Folded")
    if seat in betting.all_in:
        return _("All-in")
    this_round = takewhile(lambda move: move.kind != MoveKind.DEAL, reversed(betting.moves))
    own = (move for move in this_round if move.seat == seat and move.kind != MoveKind.COUNT_STACK)
    return next(map(move_text, own), "")


def irregularity_text(move: Move) -> str:
    if not move.irregularity:
        return ""
    return _(_IRREGULARITIES[move.irregularity]).format(
        number=move.seat, amount=amount_text(move.amount), expected=amount_text(move.expected)
    )


def move_parts(move: Move, board: Sequence[Card]) -> tuple[str, str]:
    """Returns the seat and what it did, or for a deal the betting round and its cards."""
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


# What comes next.


def positions_text(positions: Positions) -> str:
    """Says in one line who has the button, who posts and who acts first."""
    small = _("small blind: seat {number}") if positions.small_blind else _("no small blind")
    return joined(
        _("Button: seat {number}").format(number=positions.button),
        small.format(number=positions.small_blind),
        _("big blind: seat {number}").format(number=positions.big_blind),
        _("first to act: seat {number}").format(number=positions.first_to_act),
    )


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


def _turn_instruction(betting: Betting, seat: int) -> Instruction:
    owed = betting.to_call(seat)
    if not owed:
        call = _("May check")
    else:
        call = _("{amount} to call, all-in") if owed == betting.behind[seat] else _("{amount} to call")
    reason = f"{call.format(amount=amount_text(owed))}  ·  {_raise_text(betting, seat)}"
    return Instruction(_("Seat {number} to act").format(number=seat), reason)


def _deal_instruction(betting: Betting, entered: int) -> Instruction:
    """Says which cards to deal, given how many of the board's have been entered."""
    parts = [_("No more betting.")] if betting.is_closed else []
    parts.append(_("Burn one card and turn one.") if betting.street else _("Burn one card and turn three."))
    if entered < BOARD_SIZES[betting.street]:
        parts.append(_("Enter the board from its first missing card, or skip it with Enter."))
    else:
        parts.append(_("Enter the cards, or skip them with Enter."))
    return Instruction(_(_DEALS[betting.street]), " ".join(parts))


def betting_instruction(betting: Betting, entered: int = 0) -> Instruction | None:
    """Says who is to act or which cards are due, or nothing once the betting and the dealing are over."""
    if betting.turn:
        return _turn_instruction(betting, betting.turn)
    return _deal_instruction(betting, entered) if betting.deal_is_due else None
