"""What the pay panel says at blackjack."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerdesk.core.bets import ladder_stakes
from dealerdesk.core.chips import amount_text, signed_text
from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement
from dealerdesk.core.text import joined
from dealerdesk.games.blackjack import commentary
from dealerdesk.games.blackjack.controls import edit_hand
from dealerdesk.games.blackjack.hand_panel import stray_cause
from dealerdesk.games.blackjack.moment import DealMoment
from dealerdesk.games.blackjack.rules import GuestHand, HandVerdict, is_blackjack
from dealerdesk.ui.games.pay_sheet import Emphasis, Ladder, PayLine, PaySheet, stake_sheet, sum_text


def _payment(title: str, note: str, gain: int) -> PayLine:
    if gain > 0:
        return PayLine(title, note, gain, Emphasis.PAY)
    taken = _("Take {amount}").format(amount=amount_text(-gain))
    return PayLine(title, taken, tone=Emphasis.COLLECT) if gain else PayLine(title, _("Stake back"))


def result_sheet(now: DealMoment) -> PaySheet:
    """Says whom to pay when no hands were entered, with a ladder for what is not even money."""
    rules = now.rules
    dealer = now.play.ranks
    stakes = ladder_stakes(rules.minimum, rules.maximum, now.chips)
    ladder: Ladder | None = Ladder(stakes, ((commentary.blackjack_name(), rules.blackjack_pays),))
    if is_blackjack(dealer):
        halves = ladder_stakes(-(-rules.minimum // 2), rules.maximum // 2, now.chips)
        ladder = Ladder(halves, ((_("Insurance"), rules.insurance_pays),)) if dealer[0] == "A" else None
    if now.stake_asked and ladder:
        return stake_sheet(dict(ladder.columns), str, now.stake_asked, now.chips)
    all_bust = commentary.Settling("", "", _("Hands that bust"), "")
    settling = commentary.settling(dealer) if now.played_cards else all_bust
    lines = (
        PayLine(settling.pay, _("Match the stake"), tone=Emphasis.PAY),
        PayLine(settling.push, _("Stake back")),
        PayLine(settling.take, _("Take the stake"), tone=Emphasis.COLLECT),
    )
    footer = _("Winnings only: the stake goes back too.")
    return PaySheet(_("Pay"), tuple(line for line in lines if line.title), footer, ladder=ladder)


def _hand_title(now: DealMoment, hand: GuestHand) -> str:
    """Names a hand by its guest, cards and marks. Insurance is left out, since it has a line of its own."""
    marks = commentary.mark_names(replace(hand, insurance=0))
    guest = hand.guest and _("Guest {badge}").format(badge=now.facts.guest_name(hand.guest))
    return joined(guest, commentary.ranks_text(hand.ranks), *marks)


def _insurance_title(now: DealMoment, hand: GuestHand) -> str:
    return joined(_hand_title(now, hand), _("Insurance"))


def _stake_note(now: DealMoment, hand: GuestHand, dealer: Sequence[str]) -> str:
    if hand.verdict(dealer) == HandVerdict.BLACKJACK:
        return sum_text(hand.stake, now.rules.blackjack_pays, now.chips)
    return _("Stake {amount}").format(amount=amount_text(hand.at_risk))


def hands_sheet(now: DealMoment) -> PaySheet:
    """Lists the hands that are waiting for the dealer's."""
    lines = []
    for index, hand in enumerate(now.play.entered_hands):
        if hand.insurance:
            lines.append(
                PayLine(_insurance_title(now, hand), amount_text(hand.insurance), target=edit_hand(index))
            )
        note = joined(commentary.total_text(hand), amount_text(hand.at_risk))
        lines.append(PayLine(_hand_title(now, hand), note, target=edit_hand(index)))
    total = amount_text(sum(now.play.stakes(now.rules) or ()))
    return PaySheet(_("Hands"), tuple(reversed(lines)), _("{amount} on the table").format(amount=total))


def settled_sheet(now: DealMoment, result: Settlement) -> PaySheet:
    """Lists each hand's payment in the order of the hands, which is that of the seats."""
    deal = now.play
    lines = []
    for index, (gain, insurance) in enumerate(deal.gains(now.rules, now.chips)):
        hand = deal.entered_hands[index]
        note = _stake_note(now, hand, deal.ranks)
        lines.append(_payment(_hand_title(now, hand), note, gain)._replace(target=edit_hand(index)))
        if hand.insurance:
            lines.append(_payment(_insurance_title(now, hand), amount_text(hand.insurance), insurance))
    return PaySheet(
        _("Sweep and pay"), tuple(lines), _("House {amount}").format(amount=signed_text(result.house))
    )


def _allowed(now: DealMoment, hand: GuestHand) -> list[PayLine]:
    choices = {
        _("Take a card"): hand.may_hit,
        _("Double the stake"): hand.may_double,
        _("Split the pair"): hand.may_split,
        _("Surrender"): hand.may_surrender(now.rules),
    }
    return [
        PayLine(choice, "✓ " + _("Allowed") if may else _("Not allowed")) for choice, may in choices.items()
    ]


def check_sheet(now: DealMoment, hand: GuestHand, *, has_stake: bool) -> PaySheet:
    """Says what the rules allow the hand that is being typed, its verdict, and with a stake its pay."""
    dealer = now.played_cards
    lines = [PayLine(cause, tone=Emphasis.LIT)] if (cause := stray_cause(now)) else []
    if hand.is_short:
        return PaySheet(_("The guest's hand"), (*lines, PayLine(_("Enter the guest's cards."))))
    title = commentary.total_text(hand)
    if not dealer:
        return PaySheet(title, (*lines, *_allowed(now, hand)), now.judged_against())
    verdict = commentary.verdict_text(hand.verdict(dealer))
    lines.append(PayLine(now.judged_against(), tone=Emphasis.LIT))
    if not has_stake:
        return PaySheet(title, (*lines, PayLine(verdict)))
    lines.append(_payment(verdict, _stake_note(now, hand, dealer), hand.gain(dealer, now.rules, now.chips)))
    if hand.insurance:
        gain = hand.insurance_gain(dealer, now.rules, now.chips)
        lines.append(_payment(_("Insurance"), amount_text(hand.insurance), gain))
    return PaySheet(title, tuple(lines))
