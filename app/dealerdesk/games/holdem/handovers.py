"""Who hands what to whom, when a hand is fixed after its pot was pushed."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import convert
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.holdem.play import SEAT, Hand, HandOutcome
from dealerdesk.games.holdem.rules import HoldemRules


def seat_gains(result: Settlement | None, *, less_stakes: bool = True) -> Counter[int]:
    """Returns what each seat took from the pots, less what it put in. A void hand has no result."""
    gains: Counter[int] = Counter()
    for transfer in result.transfers if result else ():
        if transfer.target.startswith(SEAT):
            gains[int(transfer.target.removeprefix(SEAT))] += transfer.amount
        elif transfer.source.startswith(SEAT) and less_stakes:
            gains[int(transfer.source.removeprefix(SEAT))] -= transfer.amount
    return gains


def owed_for_fix(
    was: Hand, was_result: Settlement, now: Settlement, rules: HoldemRules, chips: ChipSet
) -> Counter[int]:
    """Returns what each seat gains by a fix. That is nothing unless a pot's winners have changed."""
    old, new = (convert(each.outcome, HandOutcome).pots for each in (was_result, now))
    if [pot.winners for pot in old] == [pot.winners for pot in new][: len(old)]:
        return Counter()
    if not was.has_put_ins and len(old) == len(new):
        piles = [replace(pile, amount=pot.amount or None) for pile, pot in zip(was.piles, new, strict=True)]
        was_result = replace(was.with_piles(piles), tip=None).settle(rules, chips)
    owed = seat_gains(now, less_stakes=False)
    owed.subtract(seat_gains(was_result, less_stakes=False))
    return owed


def handovers(owed: Counter[int]) -> Iterator[str]:
    """Says who hands what to whom. The tray has no part in it, since a fee that was taken stays taken."""
    text = _("Seat {giver} hands {amount} to seat {taker}.")
    balances = Counter(owed)
    for giver, taker in product(owed, repeat=2):
        amount = min(-balances[giver], balances[taker])
        if amount > 0:
            balances[giver] += amount
            balances[taker] -= amount
            yield text.format(giver=giver, taker=taker, amount=amount_text(amount))
