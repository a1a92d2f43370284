"""How prizes are decided, and the raffle."""

import secrets
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import ClassVar

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact, Name, PositiveAmount
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.versions import Version
from dealerdesk_db.record import new_id


class PrizeRules(Fact, frozen=True, kw_only=True):
    """Its subject is the event."""

    KIND: ClassVar[str] = "prize-rules"
    keep_top_ups: bool = False
    team_average: bool = False
    chips_per_ticket: PositiveAmount = 500


class Draw(Fact, frozen=True, kw_only=True):
    """One winner of the raffle."""

    KIND: ClassVar[str] = "draw"
    number: int
    prize: Name
    winner: Name
    ticket: int
    tickets: int
    """How many were in the drum, numbered from 1 in order of badge."""
    absent: bool = False
    """The winner was not there, and the prize was drawn again."""
    void: str = ""
    """The reason why the draw does not count."""


def prize_rules(books: Books) -> PrizeRules:
    stored = books.get(PrizeRules, books.event)
    return stored.fact if stored else PrizeRules()


def all_draws(books: Books) -> list[Version[Draw]]:
    return sorted(books.all(Draw).values(), key=lambda draw: (draw.fact.number, draw.subject))


def ticket_holder(tickets: Mapping[str, int], ticket: int) -> str:
    return list(tickets)[bisect_left(list(accumulate(tickets.values())), ticket)]


def draw_prize(
    books: Books, prize: str, tickets: Mapping[str, int], absent: Version[Draw] | None = None
) -> Draw:
    """Every ticket has the same chance. Whoever has been drawn, present or not, is out of later draws."""
    earlier = all_draws(books)
    drawn = {draw.fact.winner for draw in earlier if not draw.fact.void}
    drum = {badge: tickets[badge] for badge in sorted(tickets) if badge not in drawn}
    total = sum(drum.values())
    if not total:
        raise InputError(_("No tickets are left to draw. Tickets come from cash-outs."))
    ticket = secrets.randbelow(total) + 1
    draw = Draw(
        number=len(earlier) + 1, prize=prize, winner=ticket_holder(drum, ticket), ticket=ticket, tickets=total
    )
    missed = [Change(replace(absent.fact, absent=True), absent.subject)] if absent else []
    books.write([*missed, Change(draw, new_id())])
    return draw


def voiding_draws(draws: Iterable[Version[Draw]], reason: str) -> list[Change]:
    return [Change(replace(draw.fact, void=reason), draw.subject, seen=draw.record) for draw in draws]
