"""What the dealer does about his tray and his relief, without leaving the tab."""

from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.tables import at_bank
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.chips.stock import stocks
from dealerdesk.event.chips.tray import TrayShortage, TrayState, note_shortage, own_shortage, tray_state
from dealerdesk.games.interface.keys import CHANGE_DEALER, CLOSE_TABLE, OPENING_FLOAT, Look
from dealerdesk.games.small_chips import unmade_amounts
from dealerdesk.games.table.events import Need, Request, WindowRequest
from dealerdesk.games.table.menus import numbered_menu
from dealerdesk.games.table.state import MenuLine, TableMenu
from dealerdesk.ui.desk.desk import Desk

_without = lru_cache(ChipSet.without)
"""Takes colours out of a set. It is cached, so that the pay panel sees that nothing has changed."""


class NoteShortage(Request, frozen=True):
    """Records what the tray lacks."""

    shortage: TrayShortage


class Tray:
    """The table's tray: the colours that have run out, the call for a fill, its opening and its closing."""

    def __init__(self, desk: Desk, game: str) -> None:
        self._desk = desk
        self._game = game
        self.shortage = TrayShortage()
        self.state = TrayState.OPEN
        self.is_counted = True
        """Whether the night accounts for every chip."""
        self.colours: Sequence[int] = ()
        """The denominations that the organiser has, or none if she has not said."""
        self._lacks_small_chips = False
        self._is_at_bank = False

    def read(self) -> None:
        desk = self._desk
        books = desk.books
        self.shortage = own_shortage(books)
        self.is_counted = not night_shape(books).winners_only
        self.colours = list(stocks(books).at_start)
        self._lacks_small_chips = bool(unmade_amounts(desk.rules, [self._game], self.colours))
        self._is_at_bank = not desk.event.practising and at_bank(books)
        has_no_tray = desk.event.practising or self._is_at_bank
        self.state = TrayState.OPEN if has_no_tray else tray_state(books, books.table)

    def at_hand(self, chips: ChipSet) -> ChipSet:
        """Returns the chips without the colours that the tray does not have."""
        in_play = self.colours or chips.denominations
        lacking = (*self.shortage.run_out, *(value for value in chips.denominations if value not in in_play))
        return _without(chips, lacking)

    def note(self, shortage: TrayShortage) -> None:
        note_shortage(self._desk.books, shortage)
        self.shortage = shortage

    def _colour_menu(self, chips: ChipSet) -> TableMenu:
        lines = []
        for value in sorted(chips.at_hand):
            is_out = value in self.shortage.run_out
            text = _("There are {value} chips again") if is_out else _("No more {value} chips")
            toggled = replace(self.shortage, run_out=tuple(sorted(set(self.shortage.run_out) ^ {value})))
            label = text.format(value=amount_text(value))
            lines.append(MenuLine(label, NoteShortage(toggled), look=Look.lit_if(is_out)))
        hint = _("Payouts are shown without a colour that has run out")
        return numbered_menu(_("A colour has run out"), lines, hint)

    def _fill_lines(self) -> list[MenuLine]:
        wanted = self.shortage.fill_wanted
        toggle = NoteShortage(replace(self.shortage, fill_wanted=not wanted))
        if not wanted:
            return [MenuLine(_("Ask for a fill"), toggle)]
        return [
            MenuLine(_("The fill has come: enter it"), WindowRequest(Need.FILL), look=Look.ON),
            MenuLine(_("The fill is no longer needed"), toggle),
        ]

    def menu(self, chips: ChipSet) -> TableMenu:
        lines = [
            MenuLine(_("A colour has run out"), self._colour_menu(chips)),
            MenuLine(CHANGE_DEALER.label, WindowRequest(Need.CHANGE_DEALER), CHANGE_DEALER.keys),
        ]
        if self.is_counted:
            is_due = Look.lit_if(self.state == TrayState.NO_FLOAT)
            lines += self._fill_lines()
            lines.append(
                MenuLine(OPENING_FLOAT.label, WindowRequest(Need.OPENING_FLOAT), OPENING_FLOAT.keys, is_due)
            )
            lines.append(MenuLine(CLOSE_TABLE.label, WindowRequest(Need.CLOSE_TABLE), CLOSE_TABLE.keys))
        return numbered_menu(_("The tray and the dealer"), lines)

    def enter(self, kind: MovementType) -> None:
        """Opens the chip form. The game comes back by itself, so the next result is not typed into it."""
        tabs = self._desk.shell.tabs
        if self.is_counted:
            tabs.enter_chips(kind, then=partial(tabs.show_game, self._game))

    def shortage_text(self) -> str:
        """Says what the tray lacks. It is on both screens, so that whoever walks the floor can see it."""
        colours = ", ".join(map(amount_text, self.shortage.run_out))
        return joined(
            self.shortage.fill_wanted and _("This table needs a fill"),
            colours and _("Run out: {colours}").format(colours=colours),
        )

    def alert(self) -> str:
        if self._is_at_bank:
            return _("This is the bank's laptop: a round here starts a new table")
        if self.state == TrayState.CLOSED:
            return _("This table has been closed")
        if self.state == TrayState.CLOSED_AT_BANK:
            return _("The bank has closed this table: confirm with F8")
        if self._lacks_small_chips and not self.shortage_text():
            return _("No chip is small enough for these rules: tell the organiser")
        return self.shortage_text()
