"""Hold'em's pay panel: the pots as rows, and once they are decided who is paid what."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.betting_controls import change_bet, changeable_bets
from dealerdesk.games.holdem.commentary import hand_name, pot_name, seat_name, winners_text
from dealerdesk.games.holdem.handovers import owed_for_fix
from dealerdesk.games.holdem.moment import HandMoment
from dealerdesk.games.holdem.narration import STREETS, move_parts
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.pot_controls import ask_about_pot, ask_put_in
from dealerdesk.games.holdem.pots import Pot, layers, share_out, uncalled
from dealerdesk.games.holdem.rows import ALL_SEATS
from dealerdesk.games.holdem.showdown import Award, Showdown
from dealerdesk.ui.games.holdem.seat_states import winners
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet

SHEET_ROWS = 12
"""The lines of text that fit the pay panel, where an amount takes the room of `AMOUNT_ROWS`."""
AMOUNT_ROWS = 2.2


def _seats_text(seats: tuple[int, ...]) -> str:
    if len(seats) == 1:
        return seat_name(seats[0])
    return _("Seats {numbers}").format(numbers=", ".join(map(str, sorted(seats))))


def _uncalled_lines(returned: Mapping[int, int]) -> list[PayLine]:
    return [
        PayLine(seat_name(seat), _("Uncalled: give it back"), amount, Emphasis.PAY)
        for seat, amount in returned.items()
    ]


def _put_in_lines(hand: Hand) -> list[PayLine]:
    return [
        PayLine(
            seat_name(seat.seat),
            _("Put in {amount}").format(amount=amount_text(seat.put_in)),
            target=ask_put_in(seat.seat, seat.put_in, True),
        )
        for seat in hand.seats
        if seat.put_in is not None and not hand.log
    ]


def _ranking_lines(now: HandMoment, won: set[int]) -> list[PayLine]:
    strengths = now.play.strengths(now.rules)
    ranked = sorted(strengths, key=strengths.__getitem__, reverse=True) if len(strengths) > 1 else []
    return [
        PayLine(
            seat_name(seat), hand_name(strengths[seat]), tone=Emphasis.LIT if seat in won else Emphasis.PLAIN
        )
        for seat in ranked
    ]


def _open_rows(now: HandMoment, in_front: Mapping[int, int]) -> list[PayLine]:
    """Lists each pot with what is known of it, and how to build it from the chips in front of the seats."""
    rows = now.rows
    is_cut = rows[0].claimants != ALL_SEATS
    takes = layers([Pot(row.amount, row.claimants) for row in rows], in_front) if is_cut else [0] * len(rows)
    lines = []
    for index, (row, each) in enumerate(zip(rows, takes, strict=True)):
        asking = joined(_("Who won?"), is_cut and _seats_text(row.claimants))
        who = winners_text(row.winners) if row.winners else asking
        tone = Emphasis.PLAIN if row.winners or row.amount else Emphasis.LIT
        lines.append(PayLine(pot_name(index), who, row.amount or None, tone, ask_about_pot(index), True))
        if each:
            lines.append(PayLine(_("Take {amount} from each").format(amount=amount_text(each))))
    return lines


def open_sheet(now: HandMoment) -> PaySheet:
    """Returns the pots of a hand that is not yet decided. It has no fee, and nothing to pay from them."""
    hand = now.play
    stakes = {seat.seat: seat.put_in or 0 for seat in hand.seats}
    is_cut = now.rows[0].claimants != ALL_SEATS
    returned = _uncalled_lines(uncalled(stakes)) if is_cut else []
    lines = (*returned, *_open_rows(now, stakes), *_put_in_lines(hand), *_ranking_lines(now, set()))
    return PaySheet(_("Pots"), lines, _("Tap a pot to change it."))


def betting_sheet(now: HandMoment, betting: Betting) -> PaySheet:
    """Returns the pots as they form, and below them the latest actions. A tap on a bet changes it."""
    hand = now.play
    assert hand.log
    if betting.is_closed and not betting.deal_is_due:
        lines = _open_rows(now, dict.fromkeys(betting.bets, 0)) + _ranking_lines(now, set())
    else:
        pots = betting.pots()
        lines = []
        for index, (pot, each) in enumerate(zip(pots, layers(pots, betting.bets), strict=True)):
            lines.append(PayLine(pot_name(index), _seats_text(pot.claimants), pot.amount, pushed=True))
            lines += [PayLine(_("Take {amount} from each").format(amount=amount_text(each)))] if each else []
    lines = _uncalled_lines(betting.uncalled() if betting.is_closed else {}) + lines
    room = SHEET_ROWS - sum(1 if line.amount is None else AMOUNT_ROWS for line in lines)
    board, _holes = hand.cards()
    bets = changeable_bets(betting, hand.log)
    actions = enumerate(betting.moves, len(hand.log.actions) - len(betting.moves))
    for index, move in list(actions)[::-1][: max(int(room), 0)]:
        lines.append(PayLine(*move_parts(move, board), target=change_bet(index) if index in bets else None))
    return PaySheet(_(STREETS[betting.street]), tuple(lines))


def _split_lines(amount: int, chips: ChipSet) -> list[PayLine]:
    """Says what each would take, when the winners are not known."""
    lines = [PayLine(_("One winner"), "", amount, Emphasis.PAY, pushed=True)]
    for count in (2, 3):
        each = min(share_out(amount, range(count), 0, chips.unit).values())
        odd = _("{amount} over, left of the button").format(amount=amount_text(amount - each * count))
        title = _("Split {count} ways, each").format(count=count)
        lines.append(PayLine(title, odd if amount > each * count else "", each, Emphasis.PAY))
    return lines


def _paid_row(index: int, award: Award, tips: Counter[int]) -> list[PayLine]:
    """Lists what each winner of a pot takes from it. A tip comes out of the first pot that covers it."""
    fee = award.fee and _("fee {amount}").format(amount=amount_text(award.fee))
    pot = joined(f"{pot_name(index)}: {amount_text(award.pot.amount)}", fee)
    target = ask_about_pot(index)
    if not award.pot.amount:
        return [PayLine(pot_name(index), winners_text(award.shares), target=target)]
    lines = []
    for seat, share in award.shares.items():
        tip = min(tips[seat], share)
        tips[seat] -= tip
        lines.append(PayLine(seat_name(seat), pot, share - tip, Emphasis.PAY, target, len(award.shares) == 1))
    return lines


def paid_sheet(now: HandMoment, showdown: Showdown) -> PaySheet:
    hand = now.play
    awards = showdown.awards
    total = sum(award.pot.amount for award in awards)
    fee = sum(award.fee for award in awards)
    tip = sum(showdown.tips.values())
    lines = _uncalled_lines(showdown.returned)
    lines += [
        PayLine(title, _("Into the tray"), amount, Emphasis.COLLECT)
        for title, amount in ((_("Fee"), fee), (_("Tip"), tip))
        if amount
    ]
    if hand.tip is not None and (
        replaced := sum(replace(hand, tip=None).fees([each.pot for each in awards], now.rules, now.chips))
    ):
        back = _("If its fee is in the tray, give back {amount}").format(amount=amount_text(replaced))
        lines.append(PayLine(back, tone=Emphasis.LIT))
    if not awards[0].shares:
        lines += _split_lines(total - fee - tip, now.chips)
    tips = Counter(showdown.tips)
    for index, award in enumerate(awards):
        lines += _paid_row(index, award, tips) if award.shares else []
    if not total:
        lines += _ranking_lines(now, winners(showdown))
        return PaySheet(_("Pots"), tuple(lines), _("For the fee and the shares, enter the amount (P)."))
    return PaySheet(_("Pay"), (*lines, *_put_in_lines(hand)), _("Tap a pot to change it."))


def refund_sheet(hand: Hand) -> PaySheet:
    lines = [
        PayLine(seat_name(seat.seat), "", seat.put_in, Emphasis.PAY) for seat in hand.seats if seat.put_in
    ]
    return PaySheet(_("Give back"), tuple(lines), _("All chips go back, and the button stays."))


def owed(now: HandMoment) -> Counter[int]:
    """Returns what each seat has gained by a change to a pot that may have been pushed already."""
    fix = now.fix
    if now.reviewed or (fix and not now.result):
        return Counter()
    if fix is None or now.result is None or not isinstance(fix.before.play, Hand):
        return now.between_rounds.owed(now.play.seating)
    was = fix.before.outcome()
    has_amount = fix.before.play.has_stakes or bool(fix.before.play.pot)
    if isinstance(was, InputError) or not (has_amount or fix.correction):
        return Counter()
    return owed_for_fix(fix.before.play, was, now.result, now.rules, now.chips)
