"""What the dealer does about the Hold'em table: its players, their stacks, the blinds and mishaps."""

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import keys, seating
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.guide import limits_text
from dealerdesk.games.holdem.inputs import NoteHandMishap
from dealerdesk.games.holdem.mishaps import MISDEAL, RULINGS
from dealerdesk.games.holdem.moment import HandMoment, seat_key
from dealerdesk.games.holdem.rules import ALL_SEATS
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.table import menus
from dealerdesk.games.table.events import Begin, Void, in_turn, intent
from dealerdesk.games.table.state import Alert, MenuLine, Prompt, TableMenu


def _is_playing(now: HandMoment, seat: int) -> bool:
    player = now.next_seating.player(seat)
    return player is not None and player.is_dealt_in


def join_or_leave(now: HandMoment, seat: int) -> MenuLine:
    if _is_playing(now, seat):
        return MenuLine(_("Leave after this hand"), seating.LeaveSeat(seat))
    return MenuLine(_("Join after this hand"), seating.TakeSeat(seat))


@intent
def ask_players(now: HandMoment) -> TableMenu:
    lines = []
    for seat in ALL_SEATS:
        is_playing = _is_playing(now, seat)
        name = joined(seat_name(seat), now.facts.guest_name(now.next_seating.guest(seat)))
        toggle = in_turn(join_or_leave(now, seat).event, ask_players())
        lines.append(MenuLine(name + " ✓" * is_playing, toggle, (seat_key(seat),), Look.lit_if(is_playing)))
    done = MenuLine(_("OK"), menus.NOTHING, ("Enter",))
    return TableMenu(keys.PLAYERS.label, (*lines, done), _("Choose a seat to add it or take it off."))


@intent
def ask_name(now: HandMoment, seat: int) -> Prompt:
    title = _("Badge or name at seat {number}").format(number=seat)
    return menus.ask_guest(title, _name_seat(seat), _("Leave it empty for no name."))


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
    change = seating.SetStack(seat or None, menus.amount_of(typed) if typed else None)
    if seat or all(player.stack is None for player in now.next_seating.players):
        return change
    # The same keys are a fold and a raise, to a dealer who has forgotten to deal.
    label = _("Replace every stack")
    return menus.guarded_menu(
        label, menus.confirmation(label, change), _("No hand is dealt. Replace every stack?")
    )


@intent
def _rebuy(now: HandMoment, seat: int, typed: str = "") -> seating.Rebuy:
    return seating.Rebuy(seat, menus.amount_of(typed))


@intent
def choose_seat(now: HandMoment, seat: int) -> TableEvent:
    """Seats a player at an empty seat, or opens a taken seat's menu.

    Its lines are guarded, since these digits may be a raise from a dealer who has forgotten to deal.
    """
    player = now.next_seating.player(seat)
    if player is None:
        return seating.TakeSeat(seat)
    rebuy = menus.ask_amount(_("Chips added at seat {number}").format(number=seat), _rebuy(seat))
    lines = [
        MenuLine(_("Set the stack"), ask_stack(_("Stack of seat {number}").format(number=seat), seat)),
        MenuLine(_("Badge or name"), ask_name(seat)),
        MenuLine(_("Back in"), seating.TakeSeat(seat))
        if player.away
        else MenuLine(_("Sit out"), seating.SitOut(seat)),
        MenuLine(_("Leave the table"), seating.LeaveSeat(seat), look=Look.DANGER),
        *([] if player.stack is None else [MenuLine(_("Rebuy"), rebuy)]),
    ]
    return menus.guarded_menu(seat_name(seat), lines, _("No hand has been dealt."))


# Mishaps.


def _ruling_on(code: str) -> MenuLine:
    """Returns the line for a mishap. Mishaps come in the deal, so it is never for a hand with a result."""
    what = _(RULINGS[code].what)
    answer = _(RULINGS[code].answer)
    if code != MISDEAL:
        return MenuLine(what, in_turn(Begin(), NoteHandMishap(code), Alert(answer, _("Play on"))))
    void = menus.confirmation(_("Void the round"), in_turn(Begin(), Void(RULINGS[code].what)))
    return MenuLine(what, menus.numbered_menu(what, void, answer), look=Look.DANGER)


@intent
def ask_mishap(now: HandMoment) -> TableMenu:
    return menus.numbered_menu(_("What went wrong?"), [_ruling_on(code) for code in RULINGS])
