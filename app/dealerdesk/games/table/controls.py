"""The controls that every tab has, put together with the game's own."""

from collections.abc import Iterable, Sequence

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.games.interface import keys
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.table.events import (
    Alarm,
    Begin,
    Clear,
    Enter,
    Escape,
    Need,
    Pick,
    Prefer,
    Reopen,
    Undo,
    Void,
    WindowRequest,
    in_turn,
    intent,
)
from dealerdesk.games.table.menus import (
    FIRST_GUARDED_CODE,
    NOTHING,
    confirmation,
    guarded_menu,
    numbered_menu,
)
from dealerdesk.games.table.moment import Control, Moment
from dealerdesk.games.table.questions import alert_of, ways_to_shorten
from dealerdesk.games.table.state import (
    Closed,
    Entering,
    Fixing,
    Help,
    MenuLine,
    Review,
    Surplus,
    TableMenu,
    TableState,
)

EARLIER_ROUNDS = 10
_UNUSED = Control("", (), NOTHING, False)
"""Holds a number in a menu."""


class Controls:
    """All that the table can do at one moment. The keyboard, the buttons, the menu and the help read it."""

    def __init__(self, now: Moment) -> None:
        self.own = own = now.layout()
        alert = alert_of(now)
        can_undo = not (isinstance(now.phase, Closed) or now.round.is_empty)
        self.undo = Control.of(keys.UNDO, Undo(), can_undo or now.state.opened is not None)
        self.wrong = Control.of(keys.SOMETHING_WRONG, something_is_wrong(), look=Look.DANGER)
        self.more = Control.of(keys.MORE, _more())
        if alert and alert.answers:
            self.more = Control(_("Answer"), keys.MORE.keys, _answers(), look=Look.ON)
        can_cancel = isinstance(now.phase, Fixing) or bool(now.fix and now.fix.correction)
        self.cancel = Control.of(keys.CANCEL_FIX, Escape(), can_cancel)
        self.tools = [self.undo, self.wrong, *own.tools, *([self.cancel] if can_cancel else []), self.more]

    def every(self) -> list[Control]:
        """Returns the controls in the order in which a key is offered to them."""
        own = self.own
        return [
            *own.hidden,
            *own.pad,
            *([own.main] if own.main else []),
            *self.tools,
            *own.menu,
            Control.of(keys.CLOSE_ROUND, Enter()),
            Control("", keys.UNDO.keys, Undo()),
            Control("", keys.CANCEL_FIX.keys, Escape()),
            Control.of(keys.FIX_LAST, _fix_last()),
            Control.of(keys.CHANGE_DEALER, WindowRequest(Need.CHANGE_DEALER)),
            Control.of(keys.OPENING_FLOAT, WindowRequest(Need.OPENING_FLOAT)),
            Control.of(keys.CLOSE_TABLE, WindowRequest(Need.CLOSE_TABLE)),
            Control.of(keys.MORE_PAYMENTS, WindowRequest(Need.MORE_PAYMENTS)),
            Control.of(keys.GUEST_DISPLAY, WindowRequest(Need.GUEST_DISPLAY)),
            Control.of(keys.SOUND, WindowRequest(Need.SOUND)),
            Control.of(keys.HELP, Help()),
        ]

    def on_key(self, key: str) -> TableEvent | None:
        return next((each.event for each in self.every() if each.enabled and key in each.keys), None)


def _lines(controls: Iterable[Control], first: int) -> list[MenuLine]:
    """Lists the controls that apply. Each keeps its number while others come and go."""
    return [
        MenuLine(
            each.label, each.event, (f"{number:02}",), Look.PLAIN if each.look == Look.LARGE else each.look
        )
        for number, each in enumerate(controls, first)
        if each.enabled
    ]


@intent
def _more(now: Moment) -> TableMenu:
    controls = Controls(now)
    other_tab = Control(_("Go to another tab"), (), WindowRequest(Need.OTHER_TAB))
    shared = [
        controls.wrong,
        Control(_("The tray and the dealer"), (), WindowRequest(Need.TRAY_MENU)),
        Control.of(keys.GUEST_DISPLAY, WindowRequest(Need.GUEST_DISPLAY)),
        Control.of(keys.HELP, Help()),
        controls.cancel,
    ]
    lines = _lines([other_tab, *controls.own.menu], 0) + _lines(shared, FIRST_GUARDED_CODE)
    hint = _("Tap a line, or type its number and press Enter.") if now.EVERY_DIGIT_IS_A_PIECE else ""
    return TableMenu(keys.MORE.label, tuple(lines), hint, needs_enter=now.EVERY_DIGIT_IS_A_PIECE)


@intent
def _answers(now: Moment) -> TableMenu:
    alert = alert_of(now)
    lines = [*(alert.answers if alert else ()), MenuLine(keys.MORE.label, _more())]
    return guarded_menu(_("Which is right?"), lines)


def _ask_to_clear() -> TableMenu:
    lines = confirmation(_("Clear this round"), Clear())
    return guarded_menu(_("Clear it?"), lines, _("Nothing of it will be logged."))


@intent
def _fix_last(now: Moment) -> TableEvent:
    """Begins a fix of the last round. It sounds, since the key may have been brushed."""
    if now.last is None:
        raise InputError(_("No round has been saved at this table yet."))
    if now.reviewed and now.reviewed != now.last:
        lines = [MenuLine(played.title(), Reopen(played.subject)) for played in (now.reviewed, now.last)]
        return guarded_menu(_("Which round?"), lines, keys.FIX_LAST.label)
    if isinstance(now.phase, Entering) and now.round.has_pieces and not now.reviewed:
        lines = [
            MenuLine(now.last.title(), Reopen(now.last.subject)),
            MenuLine(_("The round being entered"), _ask_to_clear()),
        ]
        return in_turn(guarded_menu(_("Which round?"), lines, keys.FIX_LAST.label), Alarm(_("Which round?")))
    subject = now.last.subject if isinstance(now.phase, Entering | Closed) else now.subject
    return in_turn(Reopen(subject), Alarm(keys.FIX_LAST.label))


@intent
def pick_piece(now: Moment, place: int, index: int) -> TableEvent | None:
    """Chooses a piece of the round on show, for the next one to replace."""
    if isinstance(now.phase, Closed) and now.logged:
        return in_turn(Reopen(now.subject), pick_piece(place, index))
    at = now.round.index_of(place, index)
    return None if at is None else Pick(at)


@intent
def _ask_earlier(now: Moment) -> TableMenu:
    latest = now.facts.latest()[: -EARLIER_ROUNDS - 1 : -1]
    lines = [MenuLine(played.title(), Review(played.subject)) for played in latest]
    return numbered_menu(_("Which round?"), lines, _("History has the older ones."))


def _ways_to_put_right(
    now: Moment, title: str, first: Sequence[Control], own: Sequence[MenuLine]
) -> TableMenu:
    """Builds the menu. Its first five lines keep their numbers everywhere, since a dealer learns them."""
    paper = _("Stop late entries") if now.state.paper else _("Type in paper rounds")
    controls = [
        *first,
        Control(_("Show an earlier round"), (), _ask_earlier(), now.last is not None),
        Control(paper, (), Prefer(paper=not now.state.paper)),
        *(Control(line.label, (), line.event, look=line.look) for line in own),
    ]
    return TableMenu(keys.SOMETHING_WRONG.label, tuple(_lines(controls, FIRST_GUARDED_CODE)), title)


def _after(opening: TableEvent, lines: Iterable[MenuLine]) -> list[MenuLine]:
    return [MenuLine(line.label, in_turn(opening, line.event), look=line.look) for line in lines]


@intent
def _about_logged_round(now: Moment) -> TableMenu | None:
    played = now.logged or now.last
    if played is None:
        return None
    reopen = Reopen(played.subject)
    label = _("Void the round")
    void = confirmation(label, in_turn(reopen, Void(N_("Entered by mistake"))))
    hint = joined(played.title(), _("It stays in the log and counts for nothing."))
    redo = [
        Control(_("Type it again"), (), reopen),
        Control(label, (), guarded_menu(_("Void it?"), void, hint), bool(played.result), Look.DANGER),
    ]
    own = _after(NOTHING if played.subject == now.subject else reopen, now.mishaps())
    own += _after(reopen, type(now)(now.facts, TableState(Closed(played.subject))).rulings())
    own += ways_to_shorten(now, now.phase) if isinstance(now.phase, Surplus) else []
    return _ways_to_put_right(now, played.title(), [*redo, _UNUSED], own)


def _about_open_round(now: Moment) -> TableMenu:
    has_begun = isinstance(now.phase, Entering) and not now.round.is_empty
    last = _("It is about {round}").format(round=now.last.title() if now.last else "")
    first = [
        Control(_("Clear this round"), (), _ask_to_clear(), has_begun, Look.DANGER),
        _UNUSED,
        Control(last, (), _about_logged_round(), now.last is not None),
    ]
    title = _("The round being entered") if has_begun else _("The next round")
    return _ways_to_put_right(now, title, first, [*now.mishaps(), *_after(Begin(), now.rulings())])


@intent
def something_is_wrong(now: Moment) -> TableEvent:
    """Names the round on show, and offers every way to put it right."""
    is_open = isinstance(now.phase, Entering) and not now.reviewed
    return _about_open_round(now) if is_open or now.logged is None else _about_logged_round()
