"""The keys for following a hand's betting."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.hand_log import Action, HandLog, Verb
from dealerdesk.games.holdem.inputs import Act
from dealerdesk.games.holdem.moment import HandMoment, ask_seat
from dealerdesk.games.holdem.moves import Move
from dealerdesk.games.holdem.narration import move_parts
from dealerdesk.games.holdem.table_controls import join_or_leave
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.table.events import Pick, in_turn, intent
from dealerdesk.games.table.menus import MOST_LINES, amount_of, ask_amount, numbered_menu
from dealerdesk.games.table.moment import Control
from dealerdesk.games.table.state import MenuLine, Prompt, TableMenu


@intent
def _act(now: HandMoment, verb: str, seat: int, typed: str = "") -> Act:
    return Act(Action(Verb(verb), seat, amount_of(typed)))


@intent
def _ask_raise(now: HandMoment, seat: int, *typed: str) -> Prompt | None:
    betting = now.entry.betting
    if betting is None:
        return None
    title = _("Seat {number} raises to") if betting.is_opened else _("Seat {number} bets")
    hint = _("The total in front of the seat in this betting round. The minimum is {amount}.")
    hint = hint.format(amount=amount_text(betting.least_raise))
    return Prompt(title.format(number=seat), _act("raise", seat), hint, str(betting.least_raise), typed=typed)


def turn_controls(betting: Betting, seat: int) -> list[Control]:
    """Returns the big keys for the seat that is to act."""
    owed = betting.to_call(seat)
    call = _("Call {amount}").format(amount=amount_text(owed)) if owed else pgettext("poker", "Check")
    title = _("Seat {number} is all-in for").format(number=seat)
    ask_all_in = ask_amount(
        title, _act("all-in", seat), _("The total in front of the seat in this betting round.")
    )
    all_in = Control(_("All-in"), ("-", "A"), ask_all_in, look=Look.LARGE)
    most = betting.all_in_total(seat)
    if most is not None:
        label = _("All-in {amount}").format(amount=amount_text(most))
        all_in = all_in._replace(label=label, event=Act(Action(Verb.ALL_IN, seat, most)))
    least = betting.least_raise
    raising = _("Raise") if betting.is_opened else pgettext("poker", "Bet")
    return [
        Control(_("Fold"), ("/", "F"), Act(Action(Verb.FOLD, seat)), look=Look.LARGE),
        Control(call, ("*", "C"), Act(Action(Verb.CALL, seat)), look=Look.LARGE),
        Control(raising, ("0", "R"), _ask_raise(seat), look=Look.LARGE),
        all_in,
        Control.of(keys.OTHER_ALL_IN, ask_all_in),
        Control(
            "  ".join((_("The minimum"), amount_text(least))),
            (),
            Act(Action(Verb.RAISE, seat, least)),
            betting.may_raise(seat) and least <= (most or least),
        ),
    ]


def raise_digits(seat: int) -> list[Control]:
    """A raise needs no key of its own: its first digit opens it."""
    return [Control("", (digit,), _ask_raise(seat, digit)) for digit in "123456789"]


@intent
def give_up(now: HandMoment, seat: int) -> Act:
    """Folds a seat, even out of turn, or once the betting is over mucks its hand."""
    betting = now.entry.betting
    return Act(Action(Verb.MUCK if betting and betting.is_closed else Verb.FOLD, seat))


@intent
def _ask_stack_left(now: HandMoment, seat: int) -> Prompt:
    title = _("What does seat {number} have left?").format(number=seat)
    return ask_amount(
        title, _act("stack", seat), _("Not counting what it has put in. 0 means that it is all-in.")
    )


@intent
def ask_whose_stack(now: HandMoment) -> TableMenu:
    return ask_seat(_("Correct a stack"), _ask_stack_left)


def seat_menu(now: HandMoment, betting: Betting, seat: int) -> TableMenu:
    """Returns what can be done for a seat that is tapped during the betting."""
    in_hand = [
        MenuLine(_("Fold or muck"), give_up(seat)),
        MenuLine(_("Correct a stack"), _ask_stack_left(seat)),
    ]
    lines = [*(in_hand if seat in betting.standing else []), join_or_leave(now, seat)]
    return numbered_menu(seat_name(seat), lines)


def changeable_bets(betting: Betting, log: HandLog) -> dict[int, Move]:
    """Returns the bets and raises, by the index of their action."""
    made = betting.moves[len(betting.moves) - len(log.actions) :]
    return {
        index: move for index, move in enumerate(made) if log.actions[index].verb in (Verb.RAISE, Verb.ALL_IN)
    }


@intent
def change_bet(now: HandMoment, *indexes: int) -> TableEvent | None:
    """Offers to change the bet whose action has this index, or with none given any bet."""
    betting = now.entry.betting
    log = now.entry.hand.log
    if betting is None or log is None:
        return None
    lines = []
    for index, move in list(changeable_bets(betting, log).items())[-MOST_LINES:]:
        title = ": ".join(move_parts(move, ()))
        hint = _("The right amount. The calls after it follow.")
        if index in indexes or not indexes:
            lines.append(
                MenuLine(title, ask_amount(title, _replace_bet(index), hint, log.actions[index].amount))
            )
    return lines[0].event if indexes and lines else numbered_menu(_("Which bet?"), lines)


@intent
def _replace_bet(now: HandMoment, index: int, typed: str = "") -> TableEvent | None:
    log = now.entry.hand.log
    if log is None:
        return None
    # Each action but a deal is an input of its own, in the same order.
    acts = [
        at
        for at, each in enumerate(now.round.inputs)
        if isinstance(each, Act) and each.action.verb != Verb.DEAL
    ]
    at = acts[sum(action.verb != Verb.DEAL for action in log.actions[:index])]
    bet = Act(log.actions[index]._replace(amount=amount_of(typed)))
    now.chips.check(bet.action.amount)
    return bet if now.state.picked == at else in_turn(Pick(at), bet)
