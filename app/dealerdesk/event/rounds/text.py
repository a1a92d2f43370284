"""A logged round in words."""

from dealerdesk.core.chips import amount_text, signed_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.event.rounds.round import Correction, Round, WrongPayment
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.registry import GAMES, warning_texts

CORRECTIONS = {
    Correction.TYPED: N_("Typed wrongly"),
    Correction.PAID: N_("Paid wrongly"),
    Correction.VOID: N_("Voided"),
    Correction.MOVED: N_("Moved to another table"),
}


def reason_text(reason: str) -> str:
    """Translates a reason. The program stores its own in English, so that each laptop can."""
    return reason and _(reason)


def summary(logged: Round) -> str:
    if logged.result is None:
        return f"{_('Void')} · {reason_text(logged.reason)}"
    return logged.play.summary(logged.result)


def notes(logged: Round) -> list[str]:
    """Lists what sets the round apart from an ordinary one."""
    flags = (
        (logged.practice, N_("Practice")),
        (logged.late, N_("Late entry")),
        (logged.retyped, N_("Corrected")),
        (logged.wrong_payments, N_("Paid wrongly")),
        (logged.result and logged.result.warnings, N_("Warning")),
    )
    return [_(text) for holds, text in flags if holds]


def payment_text(payment: WrongPayment) -> str:
    text = _("Paid {paid}, due {due}").format(paid=amount_text(payment.paid), due=amount_text(payment.due))
    return joined(payment.guest, text, payment.ending)


def full_text(logged: Round, rules: HouseRules) -> list[str]:
    play = logged.play
    result = logged.result
    lines = [summary(logged), *play.details(rules.of(GAMES[play.game]), rules.chip_set)]
    for index, bet in enumerate(play.placed_bets()):
        net = signed_text(result.nets[index]) if result else _("Stake back")
        stake = _("Stake {amount}").format(amount=amount_text(bet.stake))
        lines.append(joined(bet.guest, play.spot_name(bet.spot), stake, net))
    lines += [f"⚠ {warning}" for warning in warning_texts(play, result)]
    lines += [f"⚠ {payment_text(payment)}" for payment in logged.wrong_payments]
    if logged.house is not None:
        lines.append(_("House {amount}").format(amount=signed_text(logged.house)))
    elif logged.stands:
        lines.append(_("The house's take was not tracked."))
    return lines
