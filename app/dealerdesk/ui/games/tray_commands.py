"""What the dealer does about his tray and his relief, without leaving the tab."""

from functools import partial
from typing import Generic

from msgspec.structs import replace

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.chips.tray import TrayShortage, TrayState, note_shortage
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.keys import CHANGE_DEALER, CLOSE_TABLE, OPENING_FLOAT
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.painted.overlay import Menu


class TrayCommands(Generic[RulesT, PlayT, InputT, EntryT]):
    """Colours that have run out, the call for a fill, the change of dealer, opening and closing."""

    def __init__(self, controller: Controller[RulesT, PlayT, InputT, EntryT]) -> None:
        self._controller = controller

    def _note(self, shortage: TrayShortage) -> None:
        note_shortage(self._controller.desk.books, shortage)
        self._controller.shortage = shortage

    def _toggle_colour(self, value: int) -> None:
        shortage = self._controller.shortage
        self._note(replace(shortage, run_out=tuple(sorted(set(shortage.run_out) ^ {value}))))

    def _ask_colour(self) -> None:
        controller = self._controller
        items = []
        for value in controller.shown.chips.denominations:
            out = value in controller.shortage.run_out
            text = _("There are {value} chips again") if out else _("No more {value} chips")
            items.append(
                Command(
                    text.format(value=amount_text(value)),
                    (),
                    partial(self._toggle_colour, value),
                    look=Look.lit_if(out),
                )
            )
        controller.overlay.ask(Menu(_("Payouts are shown without a colour that has run out"), items))

    def _ask_fill(self) -> None:
        controller = self._controller
        wanted = replace(controller.shortage, fill_wanted=True)
        if not controller.shortage.fill_wanted:
            self._note(wanted)
            return
        items = [
            Command(
                _("It has come: enter the fill"),
                (),
                partial(self._enter, MovementType.FILL),
            ),
            Command(_("It is no longer needed"), (), partial(self._note, replace(wanted, fill_wanted=False))),
        ]
        controller.overlay.ask(Menu(_("This table has asked for a fill"), items))

    def _change_dealer(self) -> None:
        from dealerdesk.ui.pages.chips.change_dealer import ChangeDealer

        self._controller.dealing.finish_saved()
        ChangeDealer(self._controller.overlay.window(), self._controller.desk)

    def _enter(self, kind: MovementType) -> None:
        """The game comes back by itself, so that the next result is not typed into the form."""
        tabs = self._controller.desk.shell.tabs
        tabs.enter_chips(kind, then=partial(tabs.show_game, self._controller.dealing.game.key))

    def opening_float(self) -> Command:
        wanted = self._controller.tray == TrayState.NO_FLOAT
        return Command.of(OPENING_FLOAT, partial(self._enter, MovementType.OPENER), look=Look.lit_if(wanted))

    def menu(self) -> list[Command]:
        asked = self._controller.shortage.fill_wanted
        return [
            Command(_("A colour has run out"), (), self._ask_colour),
            Command(
                _("The fill that was asked for") if asked else _("Ask for a fill"),
                (),
                self._ask_fill,
                look=Look.lit_if(asked),
            ),
            Command.of(CHANGE_DEALER, self._change_dealer),
            self.opening_float(),
            Command.of(CLOSE_TABLE, self._controller.desk.shell.tabs.close_table),
        ]


def shortage_text(shortage: TrayShortage) -> str:
    """For both screens, so that whoever walks the floor can see it."""
    colours = ", ".join(map(amount_text, shortage.run_out))
    return joined(
        shortage.fill_wanted and _("This table needs a fill"),
        colours and _("Run out: {colours}").format(colours=colours),
    )


def dealers_alert(controller: Controller[RulesT, PlayT, InputT, EntryT]) -> str:
    if controller.is_at_bank:
        return _("This is the bank's laptop: a round here starts a new table")
    if controller.tray == TrayState.CLOSED:
        return _("This table has been closed")
    if controller.tray == TrayState.CLOSED_AT_BANK:
        return _("The bank has closed this table: confirm with F8")
    if controller.lacks_small_chips and not shortage_text(controller.shortage):
        return _("No chip is small enough for these rules: tell the organiser")
    return shortage_text(controller.shortage)
