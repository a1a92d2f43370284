"""Asks for one guest's winning chips, kind by kind.

Each count is one key and every kind needs one, so a key too many or too few gives no figure.
"""

from typing import NamedTuple

from msgspec.structs import replace

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import BET_KEYS, LOG_TYPED, UNDO, Look
from dealerdesk.games.roulette.entry import Pocket
from dealerdesk.games.roulette.keys import CASH_CHIPS, WHEEL_CHIPS
from dealerdesk.games.roulette.play import Spin, kind_name
from dealerdesk.games.roulette.rules import RouletteRules
from dealerdesk.games.roulette.stack import CASH, winning_kinds
from dealerdesk.games.table.events import Begin, Intent, Prefer, in_turn, intent
from dealerdesk.games.table.menus import NOTHING, amount_of, ask_amount
from dealerdesk.games.table.spots import SpotMoment
from dealerdesk.games.table.state import MenuLine, Prompt, TableMenu, Winnings

DIGITS = "1234567890"


class Counted(NamedTuple):
    """How far the dealer has come with one guest."""

    chip: int
    counts: tuple[int, ...]
    is_finished: bool = False


class CountingMoment(SpotMoment):
    """The part of the roulette table that totals a guest's win."""

    play: Spin
    rules: RouletteRules

    @property
    def kinds(self) -> list[str]:
        return list(winning_kinds(self.play.pocket, self.rules))

    @property
    def wheel_chip(self) -> int:
        """The value of the chips that are counted: the one that was last chosen, or else the rules'."""
        return self.state.chip or self.rules.wheel_chip

    def counted(self) -> Counted | None:
        """Reads the counts back from what is open, whose events carry them."""
        match self.state.opened if self.result else None:
            case Winnings(chip, stack=stack) if stack:
                return Counted(chip, stack, is_finished=True)
            case Prompt(accept=Intent(name, amounts)) if name == _take_cash().name:
                return Counted(CASH, tuple(map(int, amounts)))
            case TableMenu(inline=True, lines=[*_others, MenuLine(event=Winnings(chip, stack=stack))]):
                return Counted(chip, stack)
            case TableMenu(inline=True, lines=[*_others, MenuLine(event=Intent(_name, arguments))]):
                chip, _tens, *counts = map(int, arguments)
                return Counted(chip, tuple(counts))
        return None


def _last_step(now: CountingMoment, figure: Winnings, undo: MenuLine) -> TableMenu:
    """Waits for Enter, so that a count too many is refused and cannot begin a spin."""
    total = MenuLine(_("Show the total"), figure, ("Enter",), Look.ON)
    hint = _("Check the counts on the right, and press Enter.")
    wheel = MenuLine(WHEEL_CHIPS.label, count_chips(now.wheel_chip, 0), WHEEL_CHIPS.keys)
    cash = MenuLine(CASH_CHIPS.label, ask_cash(), CASH_CHIPS.keys)
    return TableMenu(_("Show the total"), (undo, wheel, cash, total), hint, inline=True)


def _counting_menu(now: CountingMoment, chip: int, tens: int, counts: tuple[int, ...]) -> TableMenu:
    kept = counts if tens else counts[:-1]
    undo = MenuLine(UNDO.label, count_chips(chip, 0, *kept) if tens or counts else NOTHING, UNDO.keys)
    if len(counts) >= len(now.kinds):
        return _last_step(now, Winnings(chip, stack=counts), undo)
    value = _("Chip of {amount}").format(amount=amount_text(chip))
    next_chip = MenuLine(value, _next_chip(chip, tens, *counts), BET_KEYS.next_chip.keys)
    digits = [
        MenuLine(str(tens + int(key)), count_chips(chip, 0, *counts, tens + int(key)), (key,), Look.LARGE)
        for key in DIGITS
    ]
    ten = MenuLine("+10", count_chips(chip, tens + 10, *counts), ("/",), Look.LARGE)
    enter = MenuLine(_("OK"), _early_enter(chip, tens, *counts), ("Enter",))
    kind = kind_name(now.kinds[len(counts)])
    title = _("{kind}: how many chips of {value}?").format(kind=kind, value=amount_text(chip))
    hint = _("One digit, or 0 for none. For 12, press / and 2. → changes the chips' value.")
    return TableMenu(
        f"{title} {tens}+" if tens else title, (*digits, ten, undo, enter, next_chip), hint, True
    )


@intent
def count_chips(now: CountingMoment, chip: int, tens: int, *counts: int) -> TableMenu:
    return _counting_menu(now, chip, tens, counts)


@intent
def _next_chip(now: CountingMoment, chip: int, tens: int, *counts: int) -> TableEvent:
    values = sorted({now.rules.wheel_chip, *now.chips_in_play})
    chosen = next((value for value in values if value > chip), values[0])
    kept = Prefer(chip=0 if chosen == now.rules.wheel_chip else chosen)
    return in_turn(kept, count_chips(chosen, tens, *counts))


@intent
def _early_enter(now: CountingMoment, chip: int, tens: int, *counts: int) -> TableMenu:
    """Ignores an Enter between counts. If the digits are also a number, it offers to log that spin."""
    menu = _counting_menu(now, chip, tens, counts)
    number = "".join(map(str, counts))
    if number not in now.rules.wheel:
        return menu
    label = _("Log {keys} as a round").format(keys=number)
    line = MenuLine(label, in_turn(Begin(), Pocket(number)), LOG_TYPED.keys, Look.ON)
    hint = _("Counts need no Enter. If {number} was the next spin, press F9.").format(number=number)
    return replace(menu, lines=(*menu.lines[:-1], line, menu.lines[-1]), hint=hint)


@intent
def ask_cash(now: CountingMoment, *amounts: int) -> Prompt | TableMenu:
    if len(amounts) >= len(now.kinds):
        undo = MenuLine(UNDO.label, ask_cash(*amounts[:-1]), UNDO.keys)
        return _last_step(now, Winnings(CASH, stack=amounts), undo)
    title = _("{kind}: how much in all?").format(kind=kind_name(now.kinds[len(amounts)]))
    hint = _("The value of one guest's winning chips. Enter alone is none.")
    return ask_amount(title, _take_cash(*amounts), hint, 0)


@intent
def _take_cash(now: CountingMoment, *amounts: int | str) -> Intent:
    amount = amount_of(str(amounts[-1]))
    now.chips.check(amount, zero=True)
    return ask_cash(*map(int, amounts[:-1]), amount)
