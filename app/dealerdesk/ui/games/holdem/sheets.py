"""Hold'em's pay panel: the pots as rows, and once they are decided who is paid what."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import commentary
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import pot_name, seat_name, seats_text, winners_text
from dealerdesk.games.holdem.moment import HandMoment
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.pot_controls import ask_about_pot, ask_put_in
from dealerdesk.games.holdem.rules import ALL_SEATS
from dealerdesk.games.holdem.showdown import Award, Pot, Showdown, layers, share_out, uncalled
from dealerdesk.games.holdem.table_controls import bets_to_change
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet

SHEET_ROWS = 12
"""The lines of text that fit the pay panel, where an amount takes the room of `AMOUNT_ROWS`."""
AMOUNT_ROWS = 2.2


def _uncalled_lines(returned: Mapping[int, int]) -> list[PayLine]:
    note = _("Uncalled: give it back")
    return [PayLine(seat_name(seat), note, amount, Emphasis.PAY) for seat, amount in returned.items()]


def _put_in_lines(hand: Hand) -> list[PayLine]:
    return [
        PayLine(
            seat_name(seat.seat), commentary.put_in_text(put_in), target=ask_put_in(seat.seat, put_in, True)
        )
        for seat in hand.seats
        if (put_in := seat.put_in) is not None and not hand.log
    ]


def _ranking_lines(now: HandMoment) -> list[PayLine]:
    strengths = now.play.strengths(now.rules)
    ranked = sorted(strengths, key=strengths.__getitem__, reverse=True) if len(strengths) > 1 else []
    tones = dict.fromkeys(now.showdown.taken() if now.showdown else (), Emphasis.LIT)
    return [
        PayLine(seat_name(seat), commentary.hand_name(strengths[seat]), tone=tones.get(seat, Emphasis.PLAIN))
        for seat in ranked
    ]


def _pot_lines(pots: Sequence[Pot], in_front: Mapping[int, int], *, can_be_won: bool) -> list[PayLine]:
    """Lists each pot with what is known of it, and how to build it from the chips in front of the seats."""
    lines = []
    for index, (pot, each) in enumerate(zip(pots, layers(pots, in_front), strict=True)):
        is_known = pot.claimants != ALL_SEATS or not can_be_won
        asking = joined(can_be_won and _("Who won?"), is_known and seats_text(pot.claimants))
        who = winners_text(pot.winners) if pot.winners else asking
        tone = Emphasis.PLAIN if pot.winners or pot.amount else Emphasis.LIT
        target = ask_about_pot(index) if can_be_won else None
        lines.append(PayLine(pot_name(index), who, pot.amount or None, tone, target, pushed=True))
        if each:
            lines.append(PayLine(_("Take {amount} from each").format(amount=amount_text(each))))
    return lines


def open_sheet(now: HandMoment) -> PaySheet:
    """Returns the pots of a hand that is not yet decided. It has no fee, and nothing to pay from them."""
    hand = now.play
    returned = _uncalled_lines(uncalled(hand.put_ins)) if now.rows[0].claimants != ALL_SEATS else []
    pots = _pot_lines(now.rows, hand.put_ins, can_be_won=True)
    lines = (*returned, *pots, *_put_in_lines(hand), *_ranking_lines(now))
    return PaySheet(_("Pots"), lines, _("Tap a pot to change it."))


def leaders_sheet(now: HandMoment) -> PaySheet:
    """Returns the hands in order, with nothing to pay until the dealer says that all are shown."""
    who = commentary.leaders_text(now.leaders)
    pot = PayLine(pot_name(0), who, now.play.pot, target=ask_about_pot(0), pushed=True)
    footer = _("Once every hand is shown, enter the amount (P), or press Enter for just the winner.")
    return PaySheet(_("Showdown"), (pot, *_ranking_lines(now)), footer)


def betting_sheet(now: HandMoment, betting: Betting) -> PaySheet:
    """Returns the pots as they form, and below them the latest actions. A tap on a bet changes it."""
    lines = _uncalled_lines(betting.uncalled()) if betting.is_closed else []
    if betting.is_closed and not betting.deal_is_due:
        lines += _pot_lines(now.rows, dict.fromkeys(betting.bets, 0), can_be_won=True) + _ranking_lines(now)
    else:
        lines += _pot_lines(betting.pots(), betting.bets, can_be_won=False)
    room = SHEET_ROWS - sum(1 if line.amount is None else AMOUNT_ROWS for line in lines)
    board, _holes = now.play.cards()
    bets = {at: line.event for at, line in bets_to_change(now).items()}
    for at, move in list(enumerate(betting.moves))[::-1][: max(int(room), 0)]:
        lines.append(PayLine(*commentary.move_parts(move, board), target=bets.get(at)))
    return PaySheet(_(commentary.STREETS[betting.street]), tuple(lines))


def _split_lines(amount: int, chips: ChipSet) -> list[PayLine]:
    """Says what each would take, when the winners are not known."""
    lines = [PayLine(_("One winner"), "", amount, Emphasis.PAY, pushed=True)]
    for count in (2, 3):
        each = min(share_out(amount, range(count), 0, chips.unit).values())
        odd = _("{amount} over, left of the button").format(amount=amount_text(amount - each * count))
        title = _("Split {count} ways, each").format(count=count)
        lines.append(PayLine(title, odd if amount > each * count else "", each, Emphasis.PAY))
    return lines


def _share_lines(index: int, award: Award) -> list[PayLine]:
    target = ask_about_pot(index)
    if not award.pot.amount:
        return [PayLine(pot_name(index), winners_text(award.shares), target=target)]
    fee = award.fee and _("fee {amount}").format(amount=amount_text(award.fee))
    pot = joined(f"{pot_name(index)}: {amount_text(award.pot.amount)}", fee)
    return [
        PayLine(seat_name(seat), pot, share, Emphasis.PAY, target, pushed=len(award.shares) == 1)
        for seat, share in award.shares.items()
    ]


def paid_sheet(now: HandMoment, showdown: Showdown) -> PaySheet:
    hand = now.play
    pots = [award.pot for award in showdown.awards]
    total = sum(pot.amount for pot in pots)
    fee = sum(award.fee for award in showdown.awards)
    lines = _uncalled_lines(showdown.returned)
    if for_tray := hand.tip or fee:
        lines.append(PayLine(_("Fee") if fee else _("Tip"), _("Into the tray"), for_tray, Emphasis.COLLECT))
    if hand.tip is not None and (waived := sum(replace(hand, tip=None).fees(pots, now.rules, now.chips))):
        back = _("If its fee is in the tray, give back {amount}").format(amount=amount_text(waived))
        lines.append(PayLine(back, tone=Emphasis.LIT))
    for index, award in enumerate(showdown.awards):
        lines += _share_lines(index, award) if award.shares else _split_lines(total - for_tray, now.chips)
    if not total:
        footer = _("For the fee and the shares, enter the amount (P).")
        if now.is_over:
            footer = _("For the fee and the shares, tap the pot and give its amount.")
        return PaySheet(_("Pots"), (*lines, *_ranking_lines(now)), footer)
    return PaySheet(_("Pay"), (*lines, *_put_in_lines(hand)), _("Tap a pot to change it."))


def refund_sheet(hand: Hand) -> PaySheet:
    lines = [
        PayLine(seat_name(seat), "", stake, Emphasis.PAY) for seat, stake in hand.put_ins.items() if stake
    ]
    return PaySheet(_("Give back"), tuple(lines), _("All chips go back, and the button stays."))
