"""The betting in the dealer's words: what to do next, and what has happened."""

from collections.abc import Sequence

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _, pgettext
from dealerdesk.games.game import Instruction
from dealerdesk.games.holdem.betting import Betting, posting_order
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.rules import BOARD_SIZES
from dealerdesk.games.holdem.seating import Seating
from dealerdesk.games.holdem.steps import Step

STREETS = (N_("Before the flop"), N_("The flop"), N_("The turn"), N_("The river"))

_DEALS = (N_("Deal the flop"), N_("Deal the turn"), N_("Deal the river"))
_DEEDS = {
    "ante": N_("Ante {amount}"),
    "blind": N_("Blind {amount}"),
    "fold": N_("Folded"),
    "call": N_("Call {amount}"),
    "bet": N_("Bet {amount}"),
    "raise": N_("Raise to {amount}"),
    "stack": N_("Stack counted: {amount}"),
    "muck": N_("Mucked"),
}
_SLIPS = {
    "out of turn": N_(
        "Seat {number} folded out of turn. The fold is binding; ask the player to wait next time."
    ),
    "undersized": N_(
        "{amount} is less than the least, {expected}. It stands unless you undo it and ask for that."
    ),
    "not reopened": N_(
        "The betting was not reopened for seat {number}. The raise stands unless you undo it."
    ),
    "over stack": N_(
        "Seat {number} had only {expected} on record. The bet stands, and its stack is now unknown."
    ),
    "wrong stack": N_("Seat {number} had {expected} on record. Its stack has been put right."),
    "all-in stands": N_("The all-in of seat {number} stands. The chips found play from the next hand."),
}


def deed_text(step: Step) -> str:
    text = pgettext("poker", "Check") if step.deed == "check" else _(_DEEDS[step.deed])
    text = text.format(amount=amount_text(step.amount))
    return f"{text} · {_('All-in')}" if step.all_in else text


def slip_text(step: Step) -> str:
    if not step.slip:
        return ""
    return _(_SLIPS[step.slip]).format(
        number=step.seat, amount=amount_text(step.amount), expected=amount_text(step.expected)
    )


def step_parts(step: Step, board: Sequence[Card]) -> tuple[str, str]:
    """Who or what, and the rest."""
    if step.deed == "deal":
        street = step.amount
        return _(STREETS[street]), cards_text(board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]])
    return seat_name(step.seat), deed_text(step)


def hand_lines(betting: Betting, board: Sequence[Card]) -> list[str]:
    lines = [_(STREETS[0])]
    for step in betting.steps:
        text = ": ".join(filter(None, step_parts(step, board)))
        lines.append(text if step.deed == "deal" else f"    {text}")
        lines += [f"    ⚠ {slip_text(step)}"] if step.slip else []
    return lines


def positions_text(seating: Seating) -> str:
    seats = [player.seat for player in seating.dealt_in()]
    if len(seats) < 2:
        return _("A hand needs two players with chips.")
    small, big = posting_order(seats)[:2]
    text = _("Button: seat {button}. Small blind: seat {small}. Big blind: seat {big}.")
    return text.format(button=seats[-1], small=small, big=big)


def seating_instruction(seating: Seating) -> Instruction:
    if len(seating.dealt_in()) < 2:
        reason = _("Tap a seat or press its number. Do it again for its stack, name or rebuy.")
        return Instruction(_("Seat the players"), reason)
    return Instruction(
        _("Deal a hand"), " ".join((positions_text(seating), _("Two cards each, then press *.")))
    )


def _raise_text(betting: Betting, seat: int) -> str:
    if not betting.is_reopened(seat):
        return _("No raise: the betting is not reopened")
    if not betting.may_raise(seat):
        return _("No raise")
    most, least = betting.all_in_total(seat), betting.least_raise
    if most is not None and most < least:
        return _("All-in for {amount}").format(amount=amount_text(most))
    text = _("Least raise: to {amount}") if betting.is_opened else _("Least bet: {amount}")
    return text.format(amount=amount_text(least))


def turn_instruction(betting: Betting, seat: int) -> Instruction:
    owed = betting.to_call(seat)
    if not owed:
        call = _("May check")
    else:
        call = _("{amount} to call, all-in") if owed == betting.behind[seat] else _("{amount} to call")
    reason = f"{call.format(amount=amount_text(owed))}  ·  {_raise_text(betting, seat)}"
    return Instruction(_("Seat {number} to act").format(number=seat), reason)


def deal_instruction(betting: Betting, entered: int) -> Instruction:
    """`entered` is how many of the board's cards are known."""
    parts = [_("No more betting.")] if betting.is_closed else []
    parts.append(_("Burn one card and turn one.") if betting.street else _("Burn one card and turn three."))
    if entered < BOARD_SIZES[betting.street]:
        parts.append(_("Enter the board from its first missing card, or skip it with Enter."))
    else:
        parts.append(_("Enter the cards, or skip them with Enter."))
    return Instruction(_(_DEALS[betting.street]), " ".join(parts))
