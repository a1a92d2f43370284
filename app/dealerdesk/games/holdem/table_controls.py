"""What the dealer does about the Hold'em table: its players, their stacks, the blinds and mishaps."""

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.inputs import NoteSlip
from dealerdesk.games.holdem.mishaps import MISDEAL, RULINGS
from dealerdesk.games.holdem.moment import HandMoment, ask_seat, seat_key
from dealerdesk.games.holdem.rows import ALL_SEATS
from dealerdesk.games.holdem.seating import (
    MAX_LEVEL,
    ChangeBlinds,
    LeaveSeat,
    MoveButton,
    NameSeat,
    Rebuy,
    SetStack,
    SitOut,
    TakeSeat,
)
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.table.events import Begin, Void, in_turn, intent
from dealerdesk.games.table.menus import (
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


def join_or_leave(now: HandMoment, seat: int) -> MenuLine:
    if _is_playing(now, seat):
        return MenuLine(_("Leave after this hand"), LeaveSeat(seat))
    return MenuLine(_("Join after this hand"), TakeSeat(seat))


@intent
def ask_players(now: HandMoment) -> TableMenu:
    lines = [
        MenuLine(
            joined(seat_name(seat), now.facts.guest_name(now.next_seating.guest(seat)))
            + " ✓" * _is_playing(now, seat),
            in_turn(join_or_leave(now, seat).event, ask_players()),
            (seat_key(seat),),
            Look.lit_if(_is_playing(now, seat)),
        )
        for seat in ALL_SEATS
    ]
    done = MenuLine(_("OK"), NOTHING, ("Enter",))
    return TableMenu(keys.PLAYERS.label, (*lines, done), _("Choose a seat to add it or take it off."))


@intent
def ask_button(now: HandMoment) -> TableMenu:
    return ask_seat(keys.BUTTON.label, MoveButton)


@intent
def _ask_whose_name(now: HandMoment) -> TableMenu:
    return ask_seat(keys.NAME_SEAT.label, _ask_name)


@intent
def _ask_name(now: HandMoment, seat: int) -> Prompt:
    title = _("Badge or name at seat {number}").format(number=seat)
    return ask_guest(title, _name_seat(seat), _("Leave it empty for no name."))


@intent
def _name_seat(now: HandMoment, seat: int, badge: str = "") -> NameSeat:
    return NameSeat(seat, badge)


@intent
def _change_blinds(now: HandMoment, up: bool) -> TableEvent:
    limits = guide(now.next_seating.changed(ChangeBlinds(up)).at_level(now.rules)).limits
    return in_turn(
        ChangeBlinds(up), Alert(_("Now: {limits}. Backspace takes that back.").format(limits=limits))
    )


def table_controls(now: HandMoment) -> list[Control]:
    """Returns the rarer controls, which share one line of the More menu."""
    level = now.next_seating.level
    return [
        Control.of(keys.BUTTON, ask_button()),
        Control.of(keys.NAME_SEAT, _ask_whose_name()),
        Control.of(keys.RAISE_BLINDS, _change_blinds(True), level < MAX_LEVEL),
        Control(_("Halve the blinds"), (), _change_blinds(False), level > 0),
    ]


# Between hands whose betting is followed.


def ask_stack(title: str, seat: int) -> Prompt:
    """Asks for a seat's stack, or with seat 0 for everyone's."""
    return Prompt(title, _set_stack(seat), _("Leave it empty if the stack is not known."))


@intent
def _set_stack(now: HandMoment, seat: int, typed: str = "") -> TableEvent:
    change = SetStack(seat or None, amount_of(typed) if typed else None)
    if seat or all(player.stack is None for player in now.next_seating.players):
        return change
    # The same keys are a fold and a raise, to a dealer who has forgotten to deal.
    label = _("Replace every stack")
    return guarded_menu(label, confirmation(label, change), _("No hand is dealt. Replace every stack?"))


@intent
def _rebuy(now: HandMoment, seat: int, typed: str = "") -> Rebuy:
    return Rebuy(seat, amount_of(typed))


@intent
def choose_seat(now: HandMoment, seat: int) -> TableEvent:
    """Seats a player at an empty seat, or opens a taken seat's menu.

    Its lines are guarded, since these digits may be a raise from a dealer who has forgotten to deal.
    """
    player = now.next_seating.player(seat)
    if player is None:
        return TakeSeat(seat)
    rebuy = ask_amount(_("Chips added at seat {number}").format(number=seat), _rebuy(seat))
    lines = [
        MenuLine(_("Set the stack"), ask_stack(_("Stack of seat {number}").format(number=seat), seat)),
        MenuLine(_("Badge or name"), _ask_name(seat)),
        MenuLine(_("Back in"), TakeSeat(seat)) if player.away else MenuLine(_("Sit out"), SitOut(seat)),
        MenuLine(_("Leave the table"), LeaveSeat(seat), look=Look.DANGER),
        *([] if player.stack is None else [MenuLine(_("Rebuy"), rebuy)]),
    ]
    return guarded_menu(seat_name(seat), lines, _("No hand has been dealt."))


# Mishaps.


def _ruling_on(code: str) -> MenuLine:
    """A mishap comes in the deal, so it is never that of a hand which already has its result."""
    what = _(RULINGS[code].what)
    answer = _(RULINGS[code].answer)
    if code != MISDEAL:
        return MenuLine(what, in_turn(Begin(), NoteSlip(code), Alert(answer, _("Play on"))))
    void = confirmation(_("Void the round"), in_turn(Begin(), Void(RULINGS[code].what)))
    return MenuLine(what, numbered_menu(what, void, answer), look=Look.DANGER)


@intent
def ask_mishap(now: HandMoment) -> TableMenu:
    return numbered_menu(_("What went wrong?"), [_ruling_on(code) for code in RULINGS])
