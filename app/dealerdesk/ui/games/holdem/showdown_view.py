"""The quick showdown: who posts, who wins, and with amounts also who is paid what."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.entry import ShowdownEntry
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.inputs import HandInput
from dealerdesk.games.holdem.lesson import lesson
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import Seating
from dealerdesk.games.holdem.seats import Seats
from dealerdesk.games.interface.lesson import LessonStep
from dealerdesk.games.interface.phase import Phase
from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.holdem.cards import HandCards
from dealerdesk.ui.games.holdem.showdown_commands import ShowdownCommands
from dealerdesk.ui.games.holdem.showdown_states import table_states
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.games.holdem.table_commands import TableCommands
from dealerdesk.ui.games.holdem.table_sheets import position_lines
from dealerdesk.ui.games.pay_sheet import PaySheet, SheetTarget, guide_sheet
from dealerdesk.ui.games.tab_commands import enter_command
from dealerdesk.ui.games.view import GameCommands, GameView, TableParts
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.painted.widget import LiveView


class ShowdownView(GameView[HoldemRules, Hand, HandInput, ShowdownEntry]):
    """The cards or the winner, entered once the betting is over."""

    ODDS_ON_THE_TABLE = True

    def __init__(
        self,
        tab: QWidget,
        controller: Controller[HoldemRules, Hand, HandInput, ShowdownEntry],
        seats: Seats,
        switch_mode: Callback,
    ) -> None:
        super().__init__(tab, controller)
        self.cards = HandCards(tab, controller)
        self._table = TableCommands(self.cards, seats)
        self._showdown = ShowdownCommands(self.cards, self._table)
        self._switch_mode = switch_mode

    def commands(self) -> GameCommands:
        commands = self._showdown.commands(Command.of(keys.FULL_HAND, self._switch_mode))
        if self.shown.saved or self.dealing.live.standing or self.cards.open_entry.has_begun:
            return commands
        return commands._replace(enter=enter_command(self.controller)._replace(enabled=False))

    def prepare(self) -> None:
        self.cards.prepare()

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        self.cards.arrange(area, parts, card_due=True)

    def lesson(self) -> list[list[LessonStep[Hand]]]:
        return lesson(self.shown.chips.unit)

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = self.cards.make_table(parent, self.cards.go_to)
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    @property
    def _seating(self) -> Seating:
        """A closed hand stays on show while the next is played, so it has the next one's button."""
        return self._table.next_seating() if self.shown.phase == Phase.CLOSED else self.shown.play.seating

    def _present(self, table: HoldemTable, *, for_guests: bool) -> None:
        board, seats = table_states(
            self.shown.entry,
            self.cards.showdown,
            self.cards.cursor(for_guests=for_guests),
            for_guests=for_guests,
            announced=not for_guests or self._showdown.is_announced,
        )
        table.board.present(board)
        seating = self._seating
        for number, state in seats.items():
            player = seating.player(number)
            playing = player is not None and player.is_dealt_in
            in_use = playing or state.in_hand or state.current or bool(state.status)
            table.seats[number].setVisible(not for_guests or in_use or bool(seating.guest(number)))
            table.seats[number].present(
                state._replace(
                    guest=self.controller.name_for(seating.guest(number), for_guests=for_guests),
                    button=seating.button_set and number == seating.button,
                    in_hand=state.in_hand or (playing and not state.status),
                    vacant=seating.button_set and seating.positions() is not None and not in_use,
                )
            )

    def instruction(self) -> Message:
        return self._showdown.instruction()

    def guest_message(self) -> Message:
        if self.cards.showdown and not self._showdown.is_announced:
            return Message(_("Showdown"))
        return self.cards.guests_result_message() or Message(_(self.dealing.game.title))

    def result_scene(self) -> Scene | None:
        return self.cards.result_scene()

    def make_interlude(self, parent: QWidget) -> LiveView:
        return self.cards.make_ranking(parent)

    def warnings(self) -> list[str]:
        return [*self.cards.warnings(), *self._showdown.warnings(), *self._table.warnings()]

    def odds_sheet(self) -> PaySheet:
        return guide_sheet(guide(self._seating.at_level(self.shown.rules)))

    def sheet(self) -> PaySheet:
        return self._table.with_handovers(self._hand_sheet())

    def _hand_sheet(self) -> PaySheet:
        shown = self.shown
        if paid := self.cards.sheet():
            earlier = self.dealing.correcting or shown.phase == Phase.REVIEW
            positions = [] if earlier else position_lines(self._table.next_seating(), shown.rules)
            if positions:
                positions[0] = positions[0]._replace(title=_("Next hand's button"))
            return paid._replace(lines=(*paid.lines, *positions))
        if pots := self._showdown.pots_sheet():
            return pots
        odds = self.odds_sheet()
        if positions := position_lines(self._seating, shown.rules):
            return PaySheet(_("This hand"), tuple(positions), limits=odds.limits)
        return odds._replace(footer=_("To be told who posts: the players (E), then the button (B)."))

    def tap_sheet(self, target: SheetTarget) -> None:
        self._showdown.tap_sheet(target)
