"""Who hands what to whom, when a hand is fixed after its pot was pushed."""

from collections import Counter
from collections.abc import Iterator, Mapping

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.holdem.play import SEAT

THE_TRAY = 0


def seat_gains(result: Settlement | None) -> Counter[int]:
    """Nothing for a void hand."""
    gains: Counter[int] = Counter()
    for transfer in result.transfers if result else ():
        for party, amount in ((transfer.source, -transfer.amount), (transfer.target, transfer.amount)):
            if party.startswith(SEAT):
                gains[int(party.removeprefix(SEAT))] += amount
    return gains


def handovers(owed: Mapping[int, int]) -> Iterator[tuple[int, int, int]]:
    """The giver, the taker and the amount. What the seats do not settle among them is the tray's."""
    balances = Counter({**owed, THE_TRAY: -sum(owed.values())})
    for giver in list(balances):
        for taker in list(balances):
            amount = min(-balances[giver], balances[taker])
            if amount > 0:
                balances[giver] += amount
                balances[taker] -= amount
                yield giver, taker, amount


def handover_sentences(owed: Mapping[int, int]) -> list[str]:
    sentences = []
    for giver, taker, amount in handovers(owed):
        text = _("Seat {giver} hands {amount} to seat {taker}.")
        if giver == THE_TRAY:
            text = _("Seat {taker} gets {amount} from the tray.")
        elif taker == THE_TRAY:
            text = _("Seat {giver} puts {amount} in the tray.")
        sentences.append(text.format(giver=giver, taker=taker, amount=amount_text(amount)))
    return sentences
