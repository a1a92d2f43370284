"""What the pay panel says, for every game."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from dealerdesk.core.bets import PUSH, Bet, Pays
from dealerdesk.core.chips import ChipSet, amount_text, odds_text, signed_text
from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement

SpotNamer = Callable[[str], str]


class Line(NamedTuple):
    title: str
    note: str = ""
    amount: int | None = None
    """Shown large, and as chips. Without it the line is a single row of text."""
    tone: Literal["pay", "collect", "plain", "lit"] = "plain"


class Sheet(NamedTuple):
    title: str
    lines: tuple[Line, ...] = ()
    footer: str = ""
    stakes: tuple[int, ...] = ()
    grid: tuple[tuple[str, Fraction], ...] = ()
    """Winning spots and their odds, each shown for every one of `stakes`."""


def common_stakes(minimum: int, chips: ChipSet) -> tuple[int, ...]:
    least = -(-minimum // chips.unit) * chips.unit
    return tuple(least * times for times in (1, 2, 4, 10))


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


def result_sheet(pays: Pays, name: SpotNamer, stakes: tuple[int, ...], chips: ChipSet) -> Sheet:
    """For a round whose bets were not entered: what these stakes win on each winning spot."""
    groups = _by_odds(pays, name)
    winners = tuple(group for group in groups if group[1] != PUSH)
    pushes = tuple(Line(names, _("Stake back")) for names, odds in groups if odds == PUSH)
    footer = _("Winnings only: the stake goes back too.")
    if len(stakes) > 1:
        return Sheet(_("Pay"), pushes, footer, stakes, winners)
    lines = (
        Line(names, sum_text(stakes[0], odds, chips), chips.winnings(stakes[0], odds), "pay")
        for names, odds in winners
    )
    return Sheet(_("Pay on {stake}").format(stake=amount_text(stakes[0])), (*lines, *pushes), footer)


def _bet_title(bet: Bet, times: int, name: SpotNamer) -> str:
    title = " · ".join(filter(None, (bet.guest, name(bet.spot))))
    return title if times == 1 else _("{bet}, {count} bets, each").format(bet=title, count=times)


def placed_sheet(bets: Sequence[Bet], name: SpotNamer) -> Sheet:
    lines = (
        Line(_bet_title(bet, times, name), amount_text(bet.stake))
        for bet, times in Counter(reversed(bets)).items()
    )
    total = amount_text(sum(bet.stake for bet in bets))
    return Sheet(_("Bets"), tuple(lines), _("{amount} on the table").format(amount=total))


def settled_sheet(
    bets: Sequence[Bet], result: Settlement, pays: Pays, name: SpotNamer, chips: ChipSet
) -> Sheet:
    paid, returned, lost = [], [], []
    for (bet, net), times in Counter(zip(bets, result.nets, strict=True)).items():
        title = _bet_title(bet, times, name)
        if net < 0:
            lost.append(Line(title, _("Collect {amount}").format(amount=amount_text(-net)), tone="collect"))
        elif pays[bet.spot] == PUSH:
            returned.append(Line(title, _("Stake back")))
        else:
            paid.append(Line(title, sum_text(bet.stake, pays[bet.spot], chips), net, "pay"))
    footer = _("Pay {paid} · Collect {collected} · House {house}").format(
        paid=amount_text(sum(net for net in result.nets if net > 0)),
        collected=amount_text(-sum(net for net in result.nets if net < 0)),
        house=signed_text(result.house),
    )
    return Sheet(_("Pay and collect"), (*paid, *returned, *lost), footer)
