"""Names seats, pots and poker hands, and says what decided a showdown."""

from collections.abc import Collection

from dealerdesk.core.cards import RANKS, SUIT_SIGNS, rank_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.holdem.ranking import FLUSH, FULL_HOUSE, TIEBREAKS, TWO_PAIR, Strength, Tiebreak

CATEGORIES = (
    N_("High card"),
    N_("Pair"),
    N_("Two pair"),
    N_("Three of a kind"),
    N_("Straight"),
    N_("Flush"),
    N_("Full house"),
    N_("Four of a kind"),
    N_("Straight flush"),
)

_DECIDED_BY = {
    Tiebreak.TOP: N_("{hand}: top card {high} beats {low}."),
    Tiebreak.RANK: N_("{hand}: {high} beats {low}."),
    Tiebreak.SECOND: N_("{hand}: the same first rank, then {high} beats {low}."),
    Tiebreak.SUIT: N_("{hand} on both sides: suit {high} beats {low}."),
    Tiebreak.KICKERS: N_("{hand} on both sides: kicker {high} beats {low}."),
    Tiebreak.CARDS: N_("{hand} on both sides: {high} beats {low}."),
}


def _top(mask: int) -> str:
    return rank_text(RANKS[mask.bit_length() - 1])


def category_name(hand: Strength) -> str:
    return _(CATEGORIES[hand[0]])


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
