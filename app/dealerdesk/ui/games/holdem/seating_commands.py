"""What the dealer does to the seats between full hands."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.hand_log import token_for
from dealerdesk.games.holdem.narration import positions_text
from dealerdesk.games.holdem.rules import MAX_SEATS
from dealerdesk.games.holdem.seating import Change, Seating
from dealerdesk.ui.games.holdem.mode_tab import ALL_SEATS, ModeTab
from dealerdesk.ui.keys import Command
from dealerdesk.ui.painted.overlay import Menu, Prompt


class SeatingCommands:
    def __init__(self, tab: ModeTab, seating: Seating) -> None:
        self._tab, self._seating = tab, seating

    def _change(self, change: Change) -> None:
        self._tab.dealing.take(token_for(change))

    def _ask_stack(self, title: str, change: Change) -> None:
        hint = _("Leave it empty if the stack is not known.")
        self._tab.ask(
            Prompt(
                title, lambda text: self._change(change._replace(amount=int(text) if text else None)), hint
            )
        )

    def choose(self, number: int) -> None:
        """An empty seat is taken at once. A taken one opens its menu."""
        tab, player = self._tab, self._seating.player(number)
        if player is None:
            self._change(Change("join", number))
            return
        stack_title = _("Stack of seat {number}").format(number=number)
        rebuy_title = _("Chips added at seat {number}").format(number=number)
        rebuy = partial(
            tab.ask_amount, rebuy_title, lambda chips: self._change(Change("rebuy", number, chips))
        )
        name = partial(
            tab.ask_guest, number, lambda badge: self._change(Change("guest", number, guest=badge))
        )
        items = [
            Command(_("Set the stack"), (), partial(self._ask_stack, stack_title, Change("stack", number))),
            Command(_("Rebuy"), (), rebuy, player.stack is not None),
            Command(_("Badge or name"), (), name),
            Command(_("Back in"), (), partial(self._change, Change("back", number)))
            if player.away
            else Command(_("Sit out"), (), partial(self._change, Change("away", number))),
            Command(_("Leave the table"), (), partial(self._change, Change("leave", number)), look="danger"),
        ]
        tab.ask(Menu(seat_name(number), items))

    def digits(self) -> list[Command]:
        return [Command("", (str(number % MAX_SEATS),), partial(self.choose, number)) for number in ALL_SEATS]

    def second_row(self) -> list[Command]:
        """Says who posts next while the saved hand is still on the table, and clears that hand away."""
        label = _("Next hand") + "  ·  " + positions_text(self._seating)
        return [Command(label, (), self._tab.dealing.dismiss_saved)]

    def pad(self) -> list[Command]:
        seating, dealt_in = self._seating, [player.seat for player in self._seating.dealt_in()]
        ask_stacks = partial(self._ask_stack, _("Every stack"), Change("stacks", 0))
        button = self._tab.seat_command(
            _("Dealer button"), "-", lambda number: self._change(Change("button", number)), dealt_in
        )
        return [
            Command(_("Every stack"), ("/",), ask_stacks, bool(seating.players)),
            Command(
                _("Deal a hand"),
                ("*", "D"),
                self._tab.taking(token_for(seating)),
                look="on" if len(dealt_in) > 1 else "plain",
            ),
            button,
        ]
