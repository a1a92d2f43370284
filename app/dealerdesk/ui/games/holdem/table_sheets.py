"""The pay panel before a hand is decided: who posts, the pots as they form, and a misdeal's refunds."""

from collections.abc import Mapping, Sequence

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.commentary import pot_name, seat_name
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.pots import Pot, layers
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import Seating
from dealerdesk.ui.games.pay_sheet import EditBets, Emphasis, PayLine, PaySheet


def position_lines(seating: Seating, rules: HoldemRules) -> list[PayLine]:
    positions = seating.positions()
    if positions is None or not seating.button_set:
        return []
    blinds = seating.at_level(rules)
    parts = [
        (_("Dealer button"), positions.button),
        (_("Small blind {amount}").format(amount=amount_text(blinds.small_blind)), positions.small_blind),
        (_("Big blind {amount}").format(amount=amount_text(blinds.big_blind)), positions.big_blind),
        (_("Acts first"), positions.first),
    ]
    return [PayLine(part, seat_name(seat)) for part, seat in parts]


def _claimants_text(seats: tuple[int, ...]) -> str:
    if len(seats) == 1:
        return seat_name(seats[0])
    return _("Seats {numbers}").format(numbers=", ".join(map(str, sorted(seats))))


def pot_lines(
    pots: Sequence[Pot], fees: Sequence[int], in_front: Mapping[int, int], returned: Mapping[int, int]
) -> list[PayLine]:
    lines = [
        PayLine(seat_name(seat), _("Uncalled: give it back"), amount, Emphasis.PAY)
        for seat, amount in returned.items()
    ]
    for index, (pot, fee, each) in enumerate(zip(pots, fees, layers(pots, in_front), strict=True)):
        lines.append(
            PayLine(pot_name(index), _claimants_text(pot.claimants), pot.amount, Emphasis.PAY, pushed=True)
        )
        take = _("Take {amount} from each").format(amount=amount_text(each)) if each else ""
        fee_text = _("Fee {amount}").format(amount=amount_text(fee)) if fee and len(pots) > 1 else ""
        if take or fee_text:
            lines.append(PayLine(take, fee_text))
    return lines


def put_in_lines(hand: Hand) -> list[PayLine]:
    """A tap on one names its seat."""
    return [
        PayLine(
            seat_name(seat.seat),
            _("Put in {amount}").format(amount=amount_text(seat.put_in)),
            target=EditBets((seat.seat,)),
        )
        for seat in hand.seats
        if seat.put_in is not None
    ]


def refund_sheet(hand: Hand) -> PaySheet:
    lines = [
        PayLine(seat_name(seat.seat), "", seat.put_in, Emphasis.PAY) for seat in hand.seats if seat.put_in
    ]
    return PaySheet(_("Give back"), tuple(lines), _("All chips go back, and the button stays."))
