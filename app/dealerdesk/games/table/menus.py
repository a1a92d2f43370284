"""Builds the table's menus and prompts."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.table.events import Intent, in_turn, intent
from dealerdesk.games.table.moment import Moment
from dealerdesk.games.table.state import Asks, MenuLine, Prompt, TableMenu

SHORT_CODES = "1234567890/*-"
"""One numpad key for each line of a short menu."""
FIRST_GUARDED_CODE = 71
"""Hardly any result begins so, and a dealer who has not seen the menu does not choose from it."""
MOST_LINES = 50
NOTHING = in_turn()


def _coded(lines: Iterable[MenuLine], codes: Iterable[str]) -> tuple[MenuLine, ...]:
    return tuple(replace(line, keys=(code, *line.keys)) for line, code in zip(lines, codes, strict=False))


def numbered_menu(title: str, lines: Sequence[MenuLine], hint: str = "") -> TableMenu:
    """Gives each line one key, or if there are many a number of as many digits as the last needs."""
    numbers = (str(number).zfill(len(str(len(lines)))) for number in range(1, len(lines) + 1))
    codes = SHORT_CODES if len(lines) <= len(SHORT_CODES) else numbers
    return TableMenu(title, _coded(lines, codes), hint)


def guarded_menu(title: str, lines: Sequence[MenuLine], hint: str = "") -> TableMenu:
    """Numbers the lines from 71, for a menu that may open while the dealer is typing something else."""
    return TableMenu(title, _coded(lines, map(str, range(FIRST_GUARDED_CODE, 100))), hint)


def confirmation(label: str, event: TableEvent) -> list[MenuLine]:
    return [MenuLine(label, event, look=Look.DANGER), MenuLine(_("Go back"), NOTHING)]


def amount_of(typed: str) -> int:
    """Reads a typed amount. A leading zero is refused, since it is the end of some other number."""
    if not typed.isdecimal() or typed != str(int(typed)):
        raise InputError(_("{typed} is not an amount. Take it back, or press Esc.").format(typed=typed))
    return int(typed)


def ask_amount(title: str, accept: Intent, hint: str = "", initial: int | None = None) -> Prompt:
    return Prompt(title, accept, hint, "" if initial is None else str(initial))


def ask_guest(title: str, accept: Intent, hint: str) -> Prompt:
    """Asks for a guest, and gives `accept` the badge."""
    return Prompt(title, _find_guest(accept.name, *accept.arguments), hint, asks=Asks.GUEST)


@intent
def _find_guest(now: Moment, name: str, *arguments: str | int) -> TableEvent:
    """Finds a guest as the forms do. Whatever is nobody on the roster is kept as typed, such as a seat."""
    accept = Intent(name, arguments[:-1])
    typed = str(arguments[-1])
    badge = now.facts.find_guest(typed)
    alike = {} if badge else now.facts.guests_like(typed)
    if not alike:
        return accept.given(badge or typed)
    lines = [MenuLine(description, accept.given(each)) for each, description in alike.items()]
    lines.append(MenuLine(_("None of these: keep {typed}").format(typed=typed), accept.given(typed)))
    return guarded_menu(_("Who is {typed}?").format(typed=typed), lines)
