"""The keys for the players at the table: their seats, their stacks, the blinds and their bets."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import keys, seating
from dealerdesk.games.holdem.betting import Betting, MoveKind
from dealerdesk.games.holdem.commentary import move_parts, seat_name
from dealerdesk.games.holdem.game import limits_text
from dealerdesk.games.holdem.hand_log import Action, Verb
from dealerdesk.games.holdem.inputs import Act
from dealerdesk.games.holdem.keys import KEYS
from dealerdesk.games.holdem.moment import HandMoment, seat_key
from dealerdesk.games.holdem.rules import ALL_SEATS
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.table.events import Pick, in_turn, intent
from dealerdesk.games.table.menus import (
    MOST_LINES,
    NOTHING,
    amount_of,
    ask_amount,
    ask_guest,
    confirmation,
    guarded_menu,
    numbered_menu,
)
from dealerdesk.games.table.moment import Control
from dealerdesk.games.table.state import Alert, MenuLine, Prompt, TableMenu


def _is_playing(now: HandMoment, seat: int) -> bool:
    player = now.next_seating.player(seat)
    return player is not None and player.is_dealt_in


def _join_or_leave(now: HandMoment, seat: int) -> MenuLine:
    if _is_playing(now, seat):
        return MenuLine(_("Leave after this hand"), seating.LeaveSeat(seat))
    return MenuLine(_("Join after this hand"), seating.TakeSeat(seat))


@intent
def ask_players(now: HandMoment) -> TableMenu:
    lines = []
    for seat in ALL_SEATS:
        is_playing = _is_playing(now, seat)
        name = joined(seat_name(seat), now.facts.guest_name(now.next_seating.guest(seat)))
        toggle = in_turn(_join_or_leave(now, seat).event, ask_players())
        lines.append(MenuLine(name + " ✓" * is_playing, toggle, (seat_key(seat),), Look.lit_if(is_playing)))
    done = MenuLine(_("OK"), NOTHING, ("Enter",))
    return TableMenu(KEYS.players.label, (*lines, done), _("Choose a seat to add it or take it off."))


@intent
def ask_name(now: HandMoment, seat: int) -> Prompt:
    title = _("Badge or name at seat {number}").format(number=seat)
    return ask_guest(title, _name_seat(seat), _("Leave it empty for no name."))


@intent
def _name_seat(now: HandMoment, seat: int, badge: str = "") -> seating.NameSeat:
    return seating.NameSeat(seat, badge)


@intent
def change_blinds(now: HandMoment, up: bool) -> TableEvent:
    change = seating.ChangeBlinds(up)
    limits = limits_text(now.next_seating.changed(change).at_level(now.rules))
    return in_turn(change, Alert(_("Now: {limits}. Backspace takes that back.").format(limits=limits)))


# Between hands whose betting is followed.


def ask_stack(title: str, seat: int) -> Prompt:
    """Asks for a seat's stack, or with seat 0 for everyone's."""
    return Prompt(title, _set_stack(seat), _("Leave it empty if the stack is not known."))


@intent
def _set_stack(now: HandMoment, seat: int, typed: str = "") -> TableEvent:
    change = seating.SetStack(seat or None, amount_of(typed) if typed else None)
    if seat or all(player.stack is None for player in now.next_seating.players):
        return change
    # The same keys are a fold and a raise, to a dealer who has forgotten to deal.
    label = _("Replace every stack")
    return guarded_menu(label, confirmation(label, change), _("No hand is dealt. Replace every stack?"))


@intent
def _rebuy(now: HandMoment, seat: int, typed: str = "") -> seating.Rebuy:
    return seating.Rebuy(seat, amount_of(typed))


@intent
def choose_seat(now: HandMoment, seat: int) -> TableEvent:
    """Seats a player at an empty seat, or opens a taken seat's menu.

    Its lines are guarded, since these digits may be a raise from a dealer who has forgotten to deal.
    """
    player = now.next_seating.player(seat)
    if player is None:
        return seating.TakeSeat(seat)
    rebuy = ask_amount(_("Chips added at seat {number}").format(number=seat), _rebuy(seat))
    lines = [
        MenuLine(_("Set the stack"), ask_stack(_("Stack of seat {number}").format(number=seat), seat)),
        MenuLine(_("Badge or name"), ask_name(seat)),
        MenuLine(_("Back in"), seating.TakeSeat(seat))
        if player.away
        else MenuLine(_("Sit out"), seating.SitOut(seat)),
        MenuLine(_("Leave the table"), seating.LeaveSeat(seat), look=Look.DANGER),
        *([] if player.stack is None else [MenuLine(_("Rebuy"), rebuy)]),
    ]
    return guarded_menu(seat_name(seat), lines, _("No hand has been dealt."))


# The betting.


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
    lines = [*(in_hand if seat in betting.standing else []), _join_or_leave(now, seat)]
    return numbered_menu(seat_name(seat), lines)


def bets_to_change(now: HandMoment) -> dict[int, MenuLine]:
    """Offers to change each bet and raise of the open hand, by its place in `Betting.moves`."""
    moves = enumerate(now.entry.betting.moves if now.entry.betting else ())
    entered = enumerate(now.round.inputs)
    # Every move after the blinds is an input of its own, except that a deal may come from its cards.
    unasked = (MoveKind.ANTE, MoveKind.BLIND, MoveKind.DEAL)
    made = [(at, move) for at, move in moves if move.kind not in unasked]
    acts = [(index, each.action) for index, each in entered if isinstance(each, Act) and each.action.seat]
    hint = _("The right amount. The calls after it follow.")
    lines = {}
    for (at, move), (index, (verb, seat, amount)) in zip(made, acts, strict=False):
        if verb in (Verb.RAISE, Verb.ALL_IN):
            title = ": ".join(move_parts(move, ()))
            lines[at] = MenuLine(title, ask_amount(title, _replace_bet(index, str(verb), seat), hint, amount))
    return lines


@intent
def _replace_bet(now: HandMoment, index: int, verb: str, seat: int, typed: str = "") -> TableEvent:
    bet = Act(Action(Verb(verb), seat, now.payable(typed)))
    return bet if now.state.picked == index else in_turn(Pick(index), bet)


@intent
def ask_which_bet(now: HandMoment) -> TableMenu:
    return numbered_menu(_("Which bet?"), list(bets_to_change(now).values())[-MOST_LINES:])
