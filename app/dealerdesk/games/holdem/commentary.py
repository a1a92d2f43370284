"""A showdown in the dealer's words."""

from collections.abc import Iterable

from dealerdesk.core.cards import RANKS, SUIT_SIGNS, rank_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.holdem.ranking import FLUSH, FULL_HOUSE, STEPS, TWO_PAIR, Strength, ranks_in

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
    "top": N_("{hand}: top card {high} beats {low}."),
    "rank": N_("{hand}: {high} beats {low}."),
    "second": N_("{hand}: the same first rank, then {high} beats {low}."),
    "suit": N_("{hand} on both sides: suit {high} beats {low}."),
    "kickers": N_("{hand} on both sides: kicker {high} beats {low}."),
    "cards": N_("{hand} on both sides: {high} beats {low}."),
}


def _top(mask: int) -> str:
    return rank_text(RANKS[ranks_in(mask)[0]])


def category_name(hand: Strength) -> str:
    return _(CATEGORIES[hand[0]])


def hand_name(hand: Strength) -> str:
    masks = hand[2:3] if hand[0] == FLUSH else hand[1:3] if hand[0] in (TWO_PAIR, FULL_HOUSE) else hand[1:2]
    return f"{category_name(hand)} ({', '.join(map(_top, masks))})"


def what_decided(winner: Strength, loser: Strength) -> str:
    if winner[0] != loser[0]:
        return _("{high} beats {low}.").format(high=hand_name(winner), low=hand_name(loser))
    for step, high, low in zip(STEPS[winner[0]], winner[1:], loser[1:], strict=True):
        if high != low:
            names = (
                (SUIT_SIGNS[high], SUIT_SIGNS[low])
                if step == "suit"
                else (_top(high & ~low), _top(low & ~high))
            )
            same_so_far = step in ("suit", "kickers") and winner[0] != FLUSH
            hand = hand_name(winner) if same_so_far else category_name(winner)
            return _(_DECIDED_BY[step]).format(hand=hand, high=names[0], low=names[1])
    return _("{hand}: nothing separates the hands.").format(hand=hand_name(winner))


def seat_name(seat: int) -> str:
    return _("Seat {number}").format(number=seat)


def winners_text(seats: Iterable[int]) -> str:
    first, *others = sorted(seats)
    if others:
        return _("Seats {numbers} split").format(numbers=", ".join(map(str, (first, *others))))
    return _("Seat {number} wins").format(number=first)


def pot_name(index: int) -> str:
    return _("Side pot {number}").format(number=index) if index else _("Main pot")
