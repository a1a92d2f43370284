"""What the pay panel says, for every game."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from dealerdesk.core.bets import PUSH, Bet, Pays
from dealerdesk.core.chips import ChipSet, amount_text, odds_text, signed_text
from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement
from dealerdesk.core.text import joined
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.play import AnyPlay
from dealerdesk.games.table.events import Escape
from dealerdesk.games.table.menus import FIRST_GUARDED_CODE
from dealerdesk.games.table.spots import bet_title, edit_bets
from dealerdesk.games.table.state import Alert

SpotNamer = Callable[[str], str]
EVEN = Fraction(1)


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
    """The amount, which is shown large and as chips. A line without one is a single row of text."""
    tone: Emphasis = Emphasis.PLAIN
    target: TableEvent | None = None
    """What a tap on it does."""
    pushed: bool = False
    """Whether the amount is a pile that nobody has to count, so that no chips are drawn."""


class Ladder(NamedTuple):
    """What each of some stakes wins, at each of the winning odds."""

    stakes: tuple[int, ...]
    columns: tuple[tuple[str, Fraction], ...]
    """The names of some spots, and the odds that they share."""


class PaySheet(NamedTuple):
    """All that the pay panel shows."""

    title: str
    lines: tuple[PayLine, ...] = ()
    footer: str = ""
    limits: str = ""
    ladder: Ladder | None = None
    surplus: tuple[str, ...] = ()
    """Pieces too many, shown in red in place of any payout."""
    alert: str = ""
    """Something about the tray, shown beside the title."""


def rounded_from(stake: int, odds: Fraction, chips: ChipSet) -> str:
    """Returns the exact winnings if they had to be rounded down to a chip, and otherwise nothing."""
    return "" if stake * odds == chips.winnings(stake, odds) else amount_text(stake * odds)


def is_commission(odds: Fraction) -> bool:
    """Whether dealers pay these odds as even money, and take the difference back."""
    return Fraction(9, 10) <= odds < 1


def commission_text(stake: int, odds: Fraction, chips: ChipSet) -> str:
    taken = stake - chips.winnings(stake, odds)
    return _("pay {stake}, take {commission}").format(stake=amount_text(stake), commission=amount_text(taken))


def sum_text(stake: int, odds: Fraction, chips: ChipSet) -> str:
    if is_commission(odds):
        text = commission_text(stake, odds, chips)
    else:
        text = _("Stake {stake} at {odds}").format(stake=amount_text(stake), odds=odds_text(odds))
    exact = rounded_from(stake, odds, chips)
    return f"{text} ({exact})" if exact else text


def _by_odds(pays: Pays, name: SpotNamer) -> dict[Fraction, str]:
    groups = defaultdict(list)
    for spot, odds in pays.items():
        groups[odds].append(name(spot))
    return {odds: joined(*dict.fromkeys(groups[odds])) for odds in sorted(groups)}


def _back_text(odds: Fraction) -> str:
    return _("Stake back") if odds == PUSH else _("Half back")


def _pushes(groups: Mapping[Fraction, str]) -> list[PayLine]:
    return [PayLine(names, _back_text(odds)) for odds, names in groups.items() if odds <= PUSH]


def ladder_sheet(pays: Pays, name: SpotNamer, stakes: tuple[int, ...]) -> PaySheet:
    """Says what to pay in a round whose bets were not entered. Even money needs no ladder."""
    groups = _by_odds(pays, name)
    even = [PayLine(groups[EVEN], _("Match the stake"), tone=Emphasis.PAY)] if EVEN in groups else []
    columns = tuple((names, odds) for odds, names in groups.items() if PUSH < odds != EVEN)
    ladder = Ladder(stakes, columns) if columns else None
    return PaySheet(
        _("Pay"), (*even, *_pushes(groups)), _("Winnings only: the stake goes back too."), ladder=ladder
    )


def stake_sheet(pays: Pays, name: SpotNamer, stake: int, chips: ChipSet) -> PaySheet:
    """Says what one stake wins on each winning spot."""
    groups = _by_odds(pays, name)
    lines = [
        PayLine(names, sum_text(stake, odds, chips), chips.winnings(stake, odds), Emphasis.PAY, Escape())
        for odds, names in groups.items()
        if odds > PUSH
    ]
    title = _("Pay on {stake}").format(stake=amount_text(stake))
    return PaySheet(title, (*lines, *_pushes(groups)), _("Winnings only: the stake goes back too."))


def _alike(bets: Sequence[Bet], play: AnyPlay) -> Iterator[tuple[Bet, str, list[int]]]:
    """Yields each different bet with its title and indexes, so that bets which are alike share a line."""
    indexes = defaultdict(list)
    for index, bet in enumerate(bets):
        indexes[bet].append(index)
    for bet, same in indexes.items():
        title = bet_title(bet, play)
        if len(same) > 1:
            title = _("{bet}, {count} bets, each").format(bet=title, count=len(same))
        yield bet, title, same


def placed_sheet(title: str, bets: Sequence[Bet], play: AnyPlay) -> PaySheet:
    lines = [
        PayLine(name, amount_text(bet.stake), target=edit_bets(*same))
        for bet, name, same in _alike(bets, play)
    ]
    total = amount_text(sum(bet.stake for bet in bets))
    return PaySheet(title, tuple(reversed(lines)), _("{amount} on the table").format(amount=total))


def settled_sheet(
    bets: Sequence[Bet], result: Settlement, pays: Pays, play: AnyPlay, chips: ChipSet
) -> PaySheet:
    """Says what each entered bet is paid. The losers are swept first, so they come first, as one figure."""
    paid = []
    returned = []
    for bet, title, same in _alike(bets, play):
        target = edit_bets(*same)
        net = result.nets[same[0]]
        if bet.spot in pays and pays[bet.spot] <= PUSH:
            half = bet.stake + net if net else None
            returned.append(PayLine(title, _back_text(pays[bet.spot]), half, target=target))
        elif bet.spot in pays:
            paid.append(PayLine(title, sum_text(bet.stake, pays[bet.spot], chips), net, Emphasis.PAY, target))
    lost = [index for index, net in enumerate(result.nets) if net < 0]
    swept = -sum(result.nets[index] for index in lost)
    sweep = PayLine(_("Sweep the losing bets"), amount_text(swept), None, Emphasis.COLLECT, edit_bets(*lost))
    collected = [sweep] if swept else []
    footer = _("Pay {paid} · Sweep {swept} · House {house}").format(
        paid=amount_text(sum(net for net in result.nets if net > 0)),
        swept=amount_text(swept),
        house=signed_text(result.house),
    )
    return PaySheet(_("Sweep and pay"), (*collected, *paid, *returned), footer)


def answer_lines(alert: Alert | None) -> list[PayLine]:
    """Lists the answers to a question that the dealer did not ask for, each with all of its keys."""
    answers = enumerate(alert.answers if alert else (), FIRST_GUARDED_CODE)
    return [PayLine(line.label, f"+ {code}", tone=Emphasis.LIT, target=line.event) for code, line in answers]


def unsaved_sheet(typed: str) -> PaySheet:
    """Says that a number which has been typed still needs its Enter."""
    line = PayLine(_("{number} is not saved").format(number=typed), "Enter", tone=Emphasis.LIT)
    return PaySheet(_("Do not pay yet"), (line,))
