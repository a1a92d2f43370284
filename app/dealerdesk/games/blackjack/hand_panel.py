"""Typing a guest's hand, to check it or to log it: first its cards and marks, then its stake.

The cards go into an inline menu that each key opens afresh, and the amounts into prompts. The events in these
carry all that has been typed, so the table's state needs nothing more.
"""

from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import check_storable
from dealerdesk.core.text import joined
from dealerdesk.games.blackjack import commentary, keys
from dealerdesk.games.blackjack.entry import PutHand
from dealerdesk.games.blackjack.moment import DealMoment
from dealerdesk.games.blackjack.rules import GuestHand
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import LOG_TYPED, MORE, RANK_KEYS, UNDO, Look
from dealerdesk.games.shoe.controls import rank_keys, ten_warnings
from dealerdesk.games.table.events import Begin, Intent, Press, in_turn, intent
from dealerdesk.games.table.machine import makes_a_round
from dealerdesk.games.table.menus import NOTHING, amount_of, numbered_menu
from dealerdesk.games.table.state import Alert, Asks, MenuLine, Prompt, TableMenu

ONLY_CHECKED = -1
"""In place of the hand's index in the round."""
_RANK_OF = {key: rank for rank, its_keys in RANK_KEYS.items() for key in its_keys}


def _hand_of(now: DealMoment, typed: str) -> GuestHand:
    """Reads ranks and marks. A mark that is typed again is taken off."""
    marks = {field: typed.count(key.keys[0]) % 2 == 1 for field, key in keys.MARKS.items()}
    cards = tuple(_RANK_OF[key] for key in typed if key in _RANK_OF)
    insurance = int(marks.pop("insurance"))
    return replace(GuestHand(cards=cards, stake=now.chip, insurance=insurance), **marks)


def _refusal(now: DealMoment, typed: str, key: str) -> str:
    """Says why the key cannot come next, or nothing if it can."""
    if key in LOG_TYPED.keys:
        is_round = set(typed) <= set(_RANK_OF) and makes_a_round(now, tuple(typed))
        return "" if is_round else _("These cards do not finish the dealer's hand.")
    hand = _hand_of(now, typed + key if len(key) == 1 else typed)
    try:
        hand.check(now.played_cards if now.is_over else now.play.ranks, now.rules)
    except InputError as problem:
        return "" if isinstance(problem, Incomplete) and key != "Enter" else str(problem)
    return ""


def _title(now: DealMoment, index: int) -> str:
    if index == ONLY_CHECKED:
        return keys.CHECK_HAND.label
    following = now.last.number + 1 if now.last else 1
    number = now.logged.number if now.logged else following
    return joined(
        _("A hand of round {number}").format(number=number), now.facts.guest_name(_guest(now, index))
    )


def _guest(now: DealMoment, index: int) -> str | None:
    hands = now.play.entered_hands
    return hands[index].guest if 0 <= index < len(hands) else now.state.bettor or None


def _marks(hand: GuestHand) -> list[MenuLine]:
    return [
        MenuLine(key.label, Press(key.keys[0]), key.keys, Look.lit_if(getattr(hand, field)))
        for field, key in keys.MARKS.items()
    ]


def _keyed(now: DealMoment, index: int, typed: str, line: MenuLine) -> MenuLine:
    """Gives a line its event. One that cannot be chosen loses its key, which then shows in red."""
    key = line.keys[0]
    return replace(line, event=_press(index, typed, key), keys=() if _refusal(now, typed, key) else line.keys)


@intent
def hand_panel(now: DealMoment, index: int, typed: str = "") -> TableMenu:
    lines = [
        *(MenuLine(each.label, each.event, each.keys, each.look) for each in rank_keys(Press)),
        *_marks(_hand_of(now, typed)),
        MenuLine(MORE.label, NOTHING, MORE.keys),
        MenuLine(_("My own cards"), NOTHING, LOG_TYPED.keys),
        MenuLine(UNDO.label, NOTHING, UNDO.keys),
        MenuLine(_("To the stake"), NOTHING, ("Enter",), Look.ON),
    ]
    keyed = tuple(_keyed(now, index, typed, line) for line in lines)
    hint = _("Enter the guest's cards, not your own. Enter goes on to the stake, and Esc back to the table.")
    hint = joined(*ten_warnings(_hand_of(now, typed).ranks)) or hint
    return TableMenu(_title(now, index), keyed, hint, inline=True)


@intent
def _press(now: DealMoment, index: int, typed: str, key: str) -> TableEvent | None:
    same = hand_panel(index, typed)
    if _refusal(now, typed, key):
        return in_turn(same, Press(key))
    match key:
        case "Enter":
            return _ask_amount(now, index, typed)
        case "Back":
            return hand_panel(index, typed[:-1]) if typed else None
        case "+":
            marks = _marks(_hand_of(now, typed))
            lines = [MenuLine(each.label, in_turn(same, each.event), look=each.look) for each in marks]
            return numbered_menu(_title(now, index), [*lines, MenuLine(_("Go back"), same)])
    if key in LOG_TYPED.keys:
        return in_turn(Begin(), *map(Press, typed))
    return hand_panel(index, typed + key)


def _half(now: DealMoment, stake: int) -> int:
    return now.chips.round_down(Fraction(stake, 2))


def _ask_amount(now: DealMoment, index: int, typed: str, *stake: str) -> Prompt:
    """Asks for the stake, or once that is given for the insurance."""
    title = _("Insurance") if stake else _("First stake")
    initial = _half(now, int(stake[0])) if stake else now.chip
    hint = joined(_title(now, index), commentary.hand_text(_hand_of(now, typed)))
    asks = Asks.STAKE if index == ONLY_CHECKED else Asks.AMOUNT
    return Prompt(title, _give_amount(index, typed, *stake), hint, str(initial), asks)


def _staked(now: DealMoment, typed: str, stake: str, insurance: str = "") -> GuestHand:
    hand = replace(_hand_of(now, typed), stake=amount_of(stake))
    check_storable(hand.stake)
    now.chips.check(hand.stake)
    if hand.insurance:
        hand = replace(hand, insurance=amount_of(insurance) if insurance else _half(now, hand.stake))
        now.chips.check(hand.insurance, zero=True)
    return hand


@intent
def _give_amount(now: DealMoment, index: int, typed: str, *amounts: str) -> TableEvent:
    hand = _staked(now, typed, *amounts)
    if hand.insurance and len(amounts) == 1:
        return _ask_amount(now, index, typed, *amounts)
    if index != ONLY_CHECKED:
        return PutHand(index, replace(hand, guest=_guest(now, index)))
    headline, *others = now.answer(hand)
    stake = _("Stake {amount}").format(amount=amount_text(hand.stake))
    text = joined(commentary.hand_text(hand), stake, *others, now.judged_against())
    earlier = now.state.alert
    if earlier and (earlier.wrong or earlier.answers):
        # What is wrong with the round is not put right by checking a hand.
        return replace(earlier, text=joined(earlier.text, headline))
    return Alert(text, headline)


def _carrier(now: DealMoment) -> Intent | None:
    """Returns an event of the open panel, whose arguments begin with the index and what was typed."""
    opened = now.state.opened
    event = opened.lines[0].event if isinstance(opened, TableMenu) and opened.inline else None
    event = opened.accept if isinstance(opened, Prompt) else event
    names = (_press(0, "", "").name, _give_amount(0, "").name)
    return event if isinstance(event, Intent) and event.name in names else None


def hand_being_typed(now: DealMoment) -> tuple[GuestHand, bool] | None:
    """Returns the hand in the panel, if that is open, and whether it has a stake yet."""
    opened = now.state.opened
    if (carrier := _carrier(now)) is None:
        return None
    _index, typed, *amounts = map(str, carrier.arguments)
    if isinstance(opened, Prompt):
        with suppress(InputError):
            amounts.append("".join(opened.typed) or opened.initial)
            return _staked(now, typed, *amounts), True
    return _hand_of(now, typed), False


def stray_cause(now: DealMoment) -> str:
    """Says why the panel refused the key that it shows in red."""
    opened = now.state.opened
    carrier = _carrier(now)
    if not (carrier and isinstance(opened, TableMenu) and opened.typed):
        return ""
    return _refusal(now, str(carrier.arguments[1]), opened.typed[0])
