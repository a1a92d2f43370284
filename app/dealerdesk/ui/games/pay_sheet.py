"""What the pay panel says, for every game."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from dealerdesk.core.bets import PUSH, Bet, Pays
from dealerdesk.core.chips import ChipSet, amount_text, odds_text, signed_text
from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement
from dealerdesk.core.text import joined
from dealerdesk.games.interface.guide import Guide

SpotNamer = Callable[[str], str]


class Emphasis(StrEnum):
    """What a line of the pay panel is, which decides its colours."""

    PLAIN = auto()
    PAY = auto()
    COLLECT = auto()
    LIT = auto()


class PayLine(NamedTuple):
    """A payment, or a line of text."""

    title: str
    note: str = ""
    amount: int | None = None
    """Shown large, and as chips. Without it the line is a single row of text."""
    tone: Emphasis = Emphasis.PLAIN


class PaySheet(NamedTuple):
    """All that the pay panel shows."""

    title: str
    lines: tuple[PayLine, ...] = ()
    footer: str = ""
    stakes: tuple[int, ...] = ()
    grid: tuple[tuple[str, Fraction], ...] = ()
    """Winning spots and their odds, each shown for every one of `stakes`."""


def rounded_from(stake: int, odds: Fraction, chips: ChipSet) -> str:
    """The exact winnings, where they had to be rounded down to a chip."""
    return "" if stake * odds == chips.winnings(stake, odds) else amount_text(stake * odds)


def _by_odds(pays: Pays, name: SpotNamer) -> list[tuple[str, Fraction]]:
    groups = defaultdict(list)
    for spot, odds in pays.items():
        groups[odds].append(name(spot))
    return [(" · ".join(names), odds) for odds, names in groups.items()]


def sum_text(stake: int, odds: Fraction, chips: ChipSet) -> str:
    text = _("Stake {stake} at {odds}").format(stake=amount_text(stake), odds=odds_text(odds))
    exact = rounded_from(stake, odds, chips)
    return f"{text} = {exact}" if exact else text


def result_sheet(pays: Pays, name: SpotNamer, stakes: tuple[int, ...], chips: ChipSet) -> PaySheet:
    """For a round whose bets were not entered: what these stakes win on each winning spot."""
    groups = _by_odds(pays, name)
    winners = tuple(group for group in groups if group[1] != PUSH)
    pushes = tuple(PayLine(names, _("Stake back")) for names, odds in groups if odds == PUSH)
    footer = _("Winnings only: the stake goes back too.")
    if len(stakes) > 1:
        return PaySheet(_("Pay"), pushes, footer, stakes, winners)
    lines = (
        PayLine(names, sum_text(stakes[0], odds, chips), chips.winnings(stakes[0], odds), Emphasis.PAY)
        for names, odds in winners
    )
    return PaySheet(_("Pay on {stake}").format(stake=amount_text(stakes[0])), (*lines, *pushes), footer)


def _bet_title(bet: Bet, times: int, name: SpotNamer) -> str:
    title = joined(bet.guest, name(bet.spot))
    return title if times == 1 else _("{bet}, {count} bets, each").format(bet=title, count=times)


def placed_sheet(bets: Sequence[Bet], name: SpotNamer) -> PaySheet:
    lines = (
        PayLine(_bet_title(bet, times, name), amount_text(bet.stake))
        for bet, times in Counter(reversed(bets)).items()
    )
    total = amount_text(sum(bet.stake for bet in bets))
    return PaySheet(_("Bets"), tuple(lines), _("{amount} on the table").format(amount=total))


def settled_sheet(
    bets: Sequence[Bet], result: Settlement, pays: Pays, name: SpotNamer, chips: ChipSet
) -> PaySheet:
    paid = []
    returned = []
    lost = []
    for (bet, net), times in Counter(zip(bets, result.nets, strict=True)).items():
        title = _bet_title(bet, times, name)
        if net < 0:
            lost.append(
                PayLine(title, _("Collect {amount}").format(amount=amount_text(-net)), tone=Emphasis.COLLECT)
            )
        elif pays[bet.spot] == PUSH:
            returned.append(PayLine(title, _("Stake back")))
        else:
            paid.append(PayLine(title, sum_text(bet.stake, pays[bet.spot], chips), net, Emphasis.PAY))
    footer = _("Pay {paid} · Collect {collected} · House {house}").format(
        paid=amount_text(sum(net for net in result.nets if net > 0)),
        collected=amount_text(-sum(net for net in result.nets if net < 0)),
        house=signed_text(result.house),
    )
    return PaySheet(_("Pay and collect"), (*paid, *returned, *lost), footer)


def guide_sheet(guide: Guide) -> PaySheet:
    return PaySheet(
        guide.table_title, tuple(PayLine(row.name, row.text) for row in guide.table), guide.limits
    )
