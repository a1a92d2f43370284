"""Which cards and forms there are to print, and their pages."""

from collections.abc import Sequence
from enum import StrEnum, auto

from dealerdesk.games.interface.game import AnyGame
from dealerdesk.printing.cards import ExamplePainter, dealer_card, guest_card
from dealerdesk.printing.forms import count_slips, guest_counts, round_form
from dealerdesk.printing.paper import Letterhead


class Handout(StrEnum):
    """Something that the organiser can print before the night."""

    BADGES = auto()
    SPARE_BADGES = auto()
    VOUCHERS = auto()
    DOOR_LIST = auto()
    GUESTS = auto()
    DEALERS = auto()
    ROUNDS = auto()
    COUNTS = auto()
    ALL = auto()


def handout_pages(
    wanted: Handout,
    letterhead: Letterhead,
    games: Sequence[AnyGame],
    paint: ExamplePainter,
    *,
    with_counts: bool = True,
) -> list[str]:
    """Return the pages of a handout as HTML. A game without `Papers` has only the guests' card."""
    with_papers = [(game, papers) for game in games if (papers := game.planning().papers)]
    pages = []
    if wanted in (Handout.GUESTS, Handout.ALL):
        pages += [guest_card(letterhead, game, paint) for game in games]
    if wanted in (Handout.DEALERS, Handout.ALL):
        pages += [dealer_card(letterhead, game, papers) for game, papers in with_papers]
    if wanted in (Handout.ROUNDS, Handout.ALL):
        pages += [round_form(letterhead, game, papers) for game, papers in with_papers]
    if wanted in (Handout.COUNTS, Handout.ALL) and with_counts:
        pages += [count_slips(letterhead), guest_counts(letterhead)]
    return pages
