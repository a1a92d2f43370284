"""Who hands what to whom, when a hand is fixed after its pot was pushed."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import convert
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.holdem.play import POT, SEAT, Hand, HandOutcome
from dealerdesk.games.holdem.rules import HoldemRules


def seat_gains(result: Settlement | None) -> Counter[int]:
    """Nothing for a void hand."""
    gains: Counter[int] = Counter()
    for transfer in result.transfers if result else ():
        for party, amount in ((transfer.source, -transfer.amount), (transfer.target, transfer.amount)):
            if party.startswith(SEAT):
                gains[int(party.removeprefix(SEAT))] += amount
    return gains


def _taken(result: Settlement) -> Counter[int]:
    return seat_gains(
        replace(result, transfers=tuple(each for each in result.transfers if each.source == POT))
    )


def owed_for_fix(
    was: Hand, was_result: Settlement | None, now: Settlement, rules: HoldemRules, chips: ChipSet
) -> Counter[int]:
    """Returns what each seat gains by a fix. That is nothing unless a pot's winners have changed."""
    if was_result is None:
        return seat_gains(now if now.nets else None)
    old, new = (convert(each.outcome, HandOutcome).pots for each in (was_result, now))
    if [pot.winners for pot in old] == [pot.winners for pot in new][: len(old)]:
        return Counter()
    if not was.has_stakes and len(old) == len(new):
        piles = [replace(pile, amount=pot.amount or None) for pile, pot in zip(was.piles, new, strict=True)]
        was_result = replace(was.with_piles(piles), tip=None).settle(rules, chips)
    owed = _taken(now)
    owed.subtract(_taken(was_result))
    return owed


def handovers(owed: Mapping[int, int]) -> Iterator[tuple[int, int, int]]:
    """The giver, the taker and the amount. The tray has no part in it: a fee that was taken stays taken."""
    balances = Counter(owed)
    for giver in list(balances):
        for taker in list(balances):
            amount = min(-balances[giver], balances[taker])
            if amount > 0:
                balances[giver] += amount
                balances[taker] -= amount
                yield giver, taker, amount


def handover_sentences(owed: Mapping[int, int]) -> list[str]:
    text = _("Seat {giver} hands {amount} to seat {taker}.")
    return [
        text.format(giver=giver, taker=taker, amount=amount_text(amount))
        for giver, taker, amount in handovers(owed)
    ]
