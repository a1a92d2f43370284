"""The raffle. Every draw stays in the log, absent and void ones too."""

import secrets
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate
from typing import ClassVar

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact, Name
from dealerdesk.event.books.books import Books, Change, need_reason
from dealerdesk.event.books.versions import Version
from dealerdesk.event.guests.roster import aliases, known_guests
from dealerdesk.event.prizes.prize_list import Contest, Prize, prize_list
from dealerdesk_db.record import new_id

MOST_AT_ONCE = 12
"""The most winners in one draw, which is as many names as the guests' screen can show."""


class Draw(Fact, frozen=True, kw_only=True):
    """One winner of the raffle."""

    KIND: ClassVar[str] = "draw"
    number: int
    prize: Name
    """The prize's name when it was drawn."""
    prize_id: str = ""
    """The prize's id. It is empty in format 0001, which had no list of prizes."""
    winner: Name
    ticket: int
    tickets: int
    """How many were in the drum, numbered from 1 in order of badge."""
    absent: bool = False
    """Whether the winner was not there, so that the prize was drawn again."""
    void: str = ""
    """The reason why the draw does not count."""

    @property
    def stands(self) -> bool:
        return not (self.absent or self.void)


def all_draws(books: Books) -> list[Version[Draw]]:
    return sorted(books.all(Draw).values(), key=lambda draw: (draw.fact.number, draw.subject))


def voiding_draws(draws: Iterable[Version[Draw]], reason: str) -> list[Change]:
    return [Change(replace(draw.fact, void=reason), draw.subject, seen=draw.record) for draw in draws]


def given_counts(draws: Iterable[Draw]) -> Counter[str]:
    """Count the draws that stand, by the prize's id."""
    return Counter(draw.prize_id for draw in draws if draw.stands)


def _given(books: Books, prize_id: str) -> int:
    return given_counts(each.fact for each in all_draws(books))[prize_id]


def in_the_drum(tickets: Mapping[str, int], draws: Iterable[Draw]) -> dict[str, int]:
    """Return the tickets that can still win. A guest who has been drawn, present or not, has none."""
    drawn = {draw.winner for draw in draws if not draw.void}
    return {badge: tickets[badge] for badge in sorted(tickets) if badge not in drawn and tickets[badge]}


def pick_winners(
    drum: Mapping[str, int], count: int, below: Callable[[int], int] = secrets.randbelow
) -> list[tuple[str, int, int]]:
    """Draw winners until there are enough or the drum is empty.

    Each comes with the winning ticket, and the number of tickets that were in the drum.
    """
    left = dict(drum)
    picked: list[tuple[str, int, int]] = []
    while left and len(picked) < count:
        total = sum(left.values())
        ticket = below(total) + 1
        winner = list(left)[bisect_left(list(accumulate(left.values())), ticket)]
        picked.append((winner, ticket, total))
        del left[winner]
    return picked


def _drawing(books: Books, prize_id: str, name: str, tickets: Mapping[str, int], count: int) -> list[Draw]:
    earlier = draws_by_guest(books, aliases(known_guests(books)))
    picked = pick_winners(in_the_drum(tickets, earlier), count)
    return [
        Draw(number=number, prize=name, prize_id=prize_id, winner=winner, ticket=ticket, tickets=total)
        for number, (winner, ticket, total) in enumerate(picked, len(earlier) + 1)
    ]


def draws_by_guest(books: Books, joined_to: Mapping[str, str]) -> list[Draw]:
    """Return every draw, with each winner under the badge that now stands for them."""
    return [
        replace(each.fact, winner=joined_to.get(each.fact.winner, each.fact.winner))
        for each in all_draws(books)
    ]


def left_to_draw(books: Books, prize_id: str) -> int:
    prize = prize_list(books).get(prize_id)
    if prize is None or prize.contest != Contest.RAFFLE:
        return 0
    return max(prize.quantity - _given(books, prize_id), 0)


def draw_prize(books: Books, prize_id: str, tickets: Mapping[str, int], count: int = 1) -> list[Draw]:
    """Draw and store winners of a prize. Every ticket has the same chance."""
    left = left_to_draw(books, prize_id)
    if not left:
        raise InputError(_("All of this prize have been drawn."))
    draws = _drawing(books, prize_id, prize_list(books)[prize_id].name, tickets, min(count, left))
    if not draws:
        raise InputError(_("No tickets are left to draw. Tickets come from cash-outs."))
    books.write(Change(draw, new_id()) for draw in draws)
    return draws


def redraw(books: Books, absent: Version[Draw], tickets: Mapping[str, int]) -> list[Draw]:
    """Mark a winner absent, and draw the same prize again if any ticket is left."""
    was = absent.fact
    if not was.stands:
        raise InputError(_("This draw no longer counts."))
    prize = prize_list(books).get(was.prize_id)
    is_over = prize is not None and _given(books, was.prize_id) > prize.quantity
    draws = _drawing(books, was.prize_id, was.prize, tickets, 0 if is_over else 1)
    marked = Change(replace(was, absent=True), absent.subject, seen=absent.record)
    books.write([marked, *(Change(draw, new_id()) for draw in draws)])
    return draws


def void_draw(books: Books, draw: Version[Draw], reason: str) -> None:
    """Void a draw, which frees the prize and puts the winner's tickets back in the drum."""
    if draw.fact.void:
        raise InputError(_("This draw no longer counts."))
    books.write(voiding_draws([draw], need_reason(reason)))


def save_prize(books: Books, key: str, prize: Prize) -> None:
    """Store a prize, unless it takes another's place or there would be fewer than have been drawn."""
    given = _given(books, key)
    if not prize.name.strip():
        raise InputError(_("A prize needs a name."))
    if given and (prize.removed or prize.quantity < given or prize.contest != Contest.RAFFLE):
        raise InputError(_("Already drawn: {count}. Void those draws first.").format(count=given))
    for other, each in prize_list(books).items():
        is_rival = other != key and each.ranking == prize.ranking and prize.contest != Contest.RAFFLE
        if is_rival and not prize.removed and set(each.places) & set(prize.places):
            raise InputError(_("That place already has a prize: {prize}.").format(prize=each.name))
    books.put(replace(prize, name=prize.name.strip()), key)


def reinstate(books: Books, absent: Version[Draw]) -> None:
    """Give the prize back to a winner who was marked absent by mistake."""
    if absent.fact.prize_id and not left_to_draw(books, absent.fact.prize_id):
        raise InputError(_("The prize has gone to someone else. Void that draw first."))
    books.write([Change(replace(absent.fact, absent=False), absent.subject, seen=absent.record)])
