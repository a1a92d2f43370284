"""What the dealer does to the seats between full hands."""

from functools import partial

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.full_entry import FullHandEntry
from dealerdesk.games.holdem.inputs import StartHand
from dealerdesk.games.holdem.narration import positions_text
from dealerdesk.games.holdem.rules import MAX_SEATS
from dealerdesk.games.holdem.seating import LeaveSeat, MoveButton, Rebuy, Seating, SetStack, SitOut, TakeSeat
from dealerdesk.games.interface.keys import Binding
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.holdem.cards import ALL_SEATS, HandCards
from dealerdesk.ui.painted.overlay import Menu, Prompt

_BUTTON = Binding(N_("Dealer button"), ("-",))


def _refuse_betting() -> None:
    raise InputError(_("No hand has been dealt."))


class SeatingCommands:
    """Seating players, their stacks and names, the button, and the deal."""

    def __init__(self, cards: HandCards[FullHandEntry], seating: Seating) -> None:
        self._cards = cards
        self._controller = cards.controller
        self._take = cards.dealing.take
        self._seating = seating

    def _set_stack(self, seat: int | None, text: str) -> None:
        change = self._controller.taking(SetStack(seat, int(text) if text else None))
        if seat or all(player.stack is None for player in self._seating.players):
            change()
            return
        # The same keys are a fold and a raise, to a dealer who has forgotten to deal.
        self._controller.overlay.confirm(
            _("No hand is dealt. Replace every stack?"), _("Replace every stack"), change
        )
        self._controller.raise_flag(_("Stop"))

    def _ask_stack(self, title: str, seat: int | None) -> None:
        hint = _("Leave it empty if the stack is not known.")
        self._controller.overlay.ask(Prompt(title, partial(self._set_stack, seat), hint))

    def _ask_rebuy(self, seat: int) -> None:
        title = _("Chips added at seat {number}").format(number=seat)
        self._controller.overlay.ask_amount(title, lambda amount: self._take(Rebuy(seat, amount)))

    def choose(self, seat: int) -> None:
        """An empty seat is taken at once. A taken one opens its menu."""
        player = self._seating.player(seat)
        if player is None:
            self._take(TakeSeat(seat))
            return
        taking = self._controller.taking
        stack_title = _("Stack of seat {number}").format(number=seat)
        items = [
            Command(_("Set the stack"), (), partial(self._ask_stack, stack_title, seat)),
            Command(_("Rebuy"), (), partial(self._ask_rebuy, seat), player.stack is not None),
            Command(_("Badge or name"), (), partial(self._cards.ask_guest, seat)),
            Command(_("Back in"), (), taking(TakeSeat(seat)))
            if player.away
            else Command(_("Sit out"), (), taking(SitOut(seat))),
            Command(_("Leave the table"), (), taking(LeaveSeat(seat)), look=Look.DANGER),
        ]
        self._controller.overlay.ask(Menu(seat_name(seat), items))

    def digits(self) -> list[Command]:
        """And the betting letters, which would otherwise be ignored by a table that is not dealt."""
        seats = [Command("", (str(seat % MAX_SEATS),), partial(self.choose, seat)) for seat in ALL_SEATS]
        return [*seats, Command("", ("F", "C", "A", "R"), _refuse_betting)]

    def second_row(self) -> list[Command]:
        """Says who posts next while the saved hand is still on the table, and clears that hand away."""
        label = _("Next hand") + "  ·  " + positions_text(self._seating)
        return [Command(label, (), self._controller.dealing.begin_next)]

    def pad(self) -> list[Command]:
        seating = self._seating
        dealt_in = [player.seat for player in seating.dealt_in()]
        return [
            Command(
                _("Every stack"),
                ("/",),
                partial(self._ask_stack, _("Every stack"), None),
                bool(seating.players),
            ),
            Command(
                _("Deal a hand"),
                ("*", "D"),
                self._controller.taking(StartHand(seating)),
                look=Look.lit_if(len(dealt_in) > 1),
            ),
            self._cards.seat_command(_BUTTON, lambda seat: self._take(MoveButton(seat)), dealt_in),
        ]
