"""The prizes that there are to give, and the rules by which they are won."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact, Name, PositiveAmount
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.tables import event_games
from dealerdesk.games.registry import GAMES

MOST_OF_A_PRIZE = 1000
PODIUM_PLACES = 3


class PrizeRules(Fact, frozen=True, kw_only=True):
    """How scores and raffle tickets are worked out. Its subject is the event."""

    KIND: ClassVar[str] = "prize-rules"
    keep_top_ups: bool = False
    team_average: bool = False
    chips_per_ticket: PositiveAmount = 500
    ticket_for_coming: bool = False
    """Whether everyone who came holds one ticket besides those from chips."""
    raffle_skips_winners: bool = False
    """Whether those who win a prize for a place are out of the raffle."""


def prize_rules(books: Books) -> PrizeRules:
    stored = books.fact(PrizeRules, books.event)
    # A small party's totals may all be less than the price of a ticket.
    return stored or PrizeRules(ticket_for_coming=night_shape(books).winners_only)


def prize_rules_text(
    rules: PrizeRules, *, top_ups: bool = True, teams: bool = True, raffle: bool = True
) -> str:
    return joined(
        top_ups and (_("Top-ups are not deducted") if rules.keep_top_ups else _("Top-ups are deducted")),
        teams and (_("Teams by average") if rules.team_average else _("Teams by total")),
        raffle and _("A ticket for every {amount}").format(amount=amount_text(rules.chips_per_ticket)),
        raffle and rules.ticket_for_coming and _("One more ticket for everyone who came"),
        raffle and rules.raffle_skips_winners and _("Place winners are out of the raffle"),
    )


class Contest(StrEnum):
    """What a prize is won for."""

    PLACE = auto()
    TEAM = auto()
    SCORE = auto()
    RAFFLE = auto()


class Prize(Fact, frozen=True, kw_only=True):
    """A prize on the list. Several of one go to as many places in a row, or as many raffle winners."""

    KIND: ClassVar[str] = "prize"
    contest: Contest
    name: Name
    quantity: Annotated[int, Meta(ge=1, le=MOST_OF_A_PRIZE)] = 1
    place: Annotated[int, Meta(ge=1, le=MOST_OF_A_PRIZE)] = 1
    """The best of its places."""
    game: Name = ""
    """The game whose best score wins it."""
    removed: bool = False

    @property
    def places(self) -> range:
        return range(self.place, self.place + self.quantity)

    @property
    def ranking(self) -> "Ranking":
        return Ranking(self.contest, self.game)


class Ranking(NamedTuple):
    """A contest, with its game if it is for a score."""

    contest: Contest
    game: str = ""

    @property
    def title(self) -> str:
        if self.contest == Contest.SCORE:
            return _(GAMES[self.game].best_score_title) if self.game in GAMES else self.game
        titles = {Contest.PLACE: _("Guests"), Contest.TEAM: _("Teams"), Contest.RAFFLE: _("Raffle")}
        return titles[self.contest]

    @property
    def headline(self) -> str:
        """What stands over its winners, on the guests' screen and on paper."""
        headlines = {Contest.PLACE: _("Tonight's winners"), Contest.TEAM: _("Winning teams")}
        return headlines.get(self.contest, self.title)


def rankings(books: Books) -> list[Ranking]:
    """Return the rankings for which this event can have prizes."""
    scores = (Ranking(Contest.SCORE, key) for key in event_games(books) if GAMES[key].best_score_title)
    return [Ranking(Contest.PLACE), Ranking(Contest.TEAM), *scores, Ranking(Contest.RAFFLE)]


def prize_list(books: Books) -> dict[str, Prize]:
    """Return the prizes by id: each contest's in order of place, and the raffle's as they were entered."""
    listed = sorted(
        (each for each in books.all(Prize).values() if not each.fact.removed),
        key=lambda each: (list(Contest).index(each.fact.contest), each.fact.place, each.since, each.subject),
    )
    return {each.subject: each.fact for each in listed}


def places_text(prize: Prize) -> str:
    if prize.contest == Contest.RAFFLE:
        return ""
    return f"{prize.place}–{prize.places[-1]}" if prize.quantity > 1 else str(prize.place)


def next_place(prizes: Iterable[Prize], ranking: Ranking) -> int:
    return max((prize.places.stop for prize in prizes if prize.ranking == ranking), default=1)
