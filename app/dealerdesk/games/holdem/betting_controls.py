"""The keys for following a hand's betting."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.inputs import Act
from dealerdesk.games.holdem.moment import HandMoment
from dealerdesk.games.holdem.moves import Action, Move, MoveKind, Verb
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
def ask_raise(now: HandMoment, *typed: str) -> Prompt | None:
    """Asks the seat that is to act for its bet or raise, of which the first digit may have been typed."""
    betting = now.entry.betting
    if betting is None or (seat := betting.turn) is None:
        return None
    title = _("Seat {number} raises to") if betting.is_opened else _("Seat {number} bets")
    hint = _("The total in front of the seat in this betting round. The minimum is {amount}.")
    hint = hint.format(amount=amount_text(betting.least_raise))
    return Prompt(title.format(number=seat), _act("raise", seat), hint, str(betting.least_raise), typed=typed)


@intent
def ask_all_in(now: HandMoment, seat: int) -> Prompt:
    title = _("Seat {number} is all-in for").format(number=seat)
    return ask_amount(title, _act("all-in", seat), _("The total in front of the seat in this betting round."))


def turn_controls(betting: Betting, seat: int) -> list[Control]:
    """Returns the big keys for the seat that is to act."""
    owed = betting.to_call(seat)
    least = betting.least_raise
    most = betting.all_in_total(seat)
    call = _("Call {amount}").format(amount=amount_text(owed)) if owed else pgettext("poker", "Check")
    raising = _("Raise") if betting.is_opened else pgettext("poker", "Bet")
    all_in = _("All-in") if most is None else _("All-in {amount}").format(amount=amount_text(most))
    go_all_in = ask_all_in(seat) if most is None else Act(Action(Verb.ALL_IN, seat, most))
    minimum = "  ".join((_("The minimum"), amount_text(least)))
    can_raise_least = betting.may_raise(seat) and least <= (most or least)
    return [
        Control(_("Fold"), ("/", "F"), Act(Action(Verb.FOLD, seat)), look=Look.LARGE),
        Control(call, ("*", "C"), Act(Action(Verb.CALL, seat)), look=Look.LARGE),
        Control(raising, ("0", "R"), ask_raise(), look=Look.LARGE),
        Control(all_in, ("-", "A"), go_all_in, look=Look.LARGE),
        Control.of(keys.OTHER_ALL_IN, ask_all_in(seat)),
        Control(minimum, (), Act(Action(Verb.RAISE, seat, least)), can_raise_least),
    ]


@intent
def give_up(now: HandMoment, seat: int) -> Act:
    """Folds a seat, even out of turn, or once the betting is over mucks its hand."""
    betting = now.entry.betting
    return Act(Action(Verb.MUCK if betting and betting.is_closed else Verb.FOLD, seat))


@intent
def ask_stack_left(now: HandMoment, seat: int) -> Prompt:
    title = _("What does seat {number} have left?").format(number=seat)
    hint = _("Not counting what it has put in. 0 means that it is all-in.")
    return ask_amount(title, _act("stack", seat), hint)


def seat_menu(now: HandMoment, betting: Betting, seat: int) -> TableMenu:
    """Returns what can be done for a seat that is tapped during the betting."""
    in_hand = [
        MenuLine(_("Fold or muck"), give_up(seat)),
        MenuLine(_("Correct a stack"), ask_stack_left(seat)),
    ]
    lines = [*(in_hand if seat in betting.standing else []), join_or_leave(now, seat)]
    return numbered_menu(seat_name(seat), lines)


def bets_made(now: HandMoment) -> dict[int, Move]:
    """Returns the bets and raises of the hand on show, by their place in `Betting.moves`."""
    moves = now.betting.moves if now.betting else []
    log = now.play.log
    actions = enumerate(log.actions, len(moves) - len(log.actions)) if log and moves else ()
    return {at: moves[at] for at, action in actions if action.verb in (Verb.RAISE, Verb.ALL_IN)}


@intent
def change_bet(now: HandMoment, at: int) -> Prompt | None:
    """Asks for the right amount of one of `bets_made`, in a hand that is open."""
    betting = now.entry.betting
    if betting is None:
        return None
    # Every move after the blinds is an input of its own, except that a deal may come from its cards.
    acts = [
        (index, each.action)
        for index, each in enumerate(now.round.inputs)
        if isinstance(each, Act) and each.action.verb != Verb.DEAL
    ]
    index, action = acts[-sum(move.kind != MoveKind.DEAL for move in betting.moves[at:])]
    title = ": ".join(move_parts(betting.moves[at], ()))
    hint = _("The right amount. The calls after it follow.")
    return ask_amount(title, _replace_bet(index, action.verb.value, action.seat), hint, action.amount)


@intent
def _replace_bet(now: HandMoment, index: int, verb: str, seat: int, typed: str = "") -> TableEvent:
    bet = Act(Action(Verb(verb), seat, now.payable(typed)))
    return bet if now.state.picked == index else in_turn(Pick(index), bet)


@intent
def ask_which_bet(now: HandMoment) -> TableMenu:
    lines = [MenuLine(": ".join(move_parts(move, ())), change_bet(at)) for at, move in bets_made(now).items()]
    return numbered_menu(_("Which bet?"), lines[-MOST_LINES:])
