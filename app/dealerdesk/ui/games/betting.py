"""The part of a tab that any game with spots has: paying from the result alone, or with every bet tracked."""

from functools import partial
from typing import Generic

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.bets import Bet, Breach, LimitsT, LimitWarning, common_stakes, limit_breaches
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import AddChip, InputT, PlaceBets
from dealerdesk.games.interface.keys import BET_KEYS, BetKeys
from dealerdesk.games.interface.play import PlayT
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.chip_rack import ChipRack
from dealerdesk.ui.games.pay_sheet import PaySheet, placed_sheet, result_sheet, settled_sheet
from dealerdesk.ui.games.view import PAD_HEIGHT, STRIP_HEIGHT, GameCommands, GameView, TableParts, stack_parts
from dealerdesk.ui.painted.overlay import Menu, Prompt

RACK_HEIGHT = 52


class SpotBets(Generic[LimitsT, PlayT, InputT, EntryT]):
    """A game's view holds one, and passes its commands, warnings and pay sheet on."""

    def __init__(
        self, tab: QWidget, view: GameView[LimitsT, PlayT, InputT, EntryT], keys: BetKeys = BET_KEYS
    ) -> None:
        self._view = view
        self._controller = view.controller
        self._dealing = view.dealing
        self._keys = keys
        self._switch = f"track-{view.dealing.game.key}"
        self._dealing.tracking = view.controller.desk.preferences.switch(self._switch)
        self.guest = ""
        """Whose the next bets are."""
        self._other_stake = 0
        self._chip = 0
        self._rack = ChipRack(tab, view.controller.perform, self._choose_chip)
        self._rack.hide()

    @property
    def tracking(self) -> bool:
        """Whether taps place bets: the switch, or a round that already has some."""
        return self._dealing.tracks_open_round

    @property
    def chip(self) -> int:
        shown = self._view.shown
        values = shown.chips.denominations
        if self._chip in values:
            return self._chip
        return next((value for value in values if value >= shown.rules.minimum), values[-1])

    def _choose_chip(self, value: int) -> None:
        self._chip = value

    def _step_chip(self, step: int) -> None:
        values = self._view.shown.chips.denominations
        self._chip = values[(values.index(self.chip) + step) % len(values)]

    def tap_spot(self, spot: str) -> None:
        chip = AddChip(Bet(spot=spot, stake=self.chip, guest=self.guest or None))
        self._controller.perform(self._controller.taking(chip) if self.tracking else self._explain_tracking)

    def _explain_tracking(self) -> None:
        warning = _("To enter bets, switch on Track all bets (F4).")
        self._controller.alarm = self._view.instruction()._replace(warning=warning)

    def _toggle_tracking(self) -> None:
        self._dealing.track(not self.tracking)
        self._controller.desk.preferences.set_switch(self._switch, self._dealing.tracking)

    def _ask_other_stake(self) -> None:
        chips = self._view.shown.chips

        def preview(text: str) -> None:
            self._other_stake = int(text) if text and int(text) % chips.unit == 0 else 0

        def accept(text: str) -> None:
            if text:
                chips.check(int(text))

        self._other_stake = 0
        hint = _("The winnings appear on the right as you type.")
        self._view.overlay.ask(Prompt(_("Other stake"), accept, hint, preview=preview))

    def _set_guest(self, badge: str) -> None:
        self.guest = badge

    def _ask_guest(self) -> None:
        hint = _("A seat or badge for the next bets. Leave it empty for no name.")
        self._view.overlay.ask(Prompt(_("Whose bets?"), self._set_guest, hint, letters=True))

    def _ask_stake(self, spot: str) -> None:
        def place_bet(stake: int) -> None:
            self._dealing.take(PlaceBets((Bet(spot=spot, stake=stake, guest=self.guest or None),)))

        title = _("Stake on {spot}").format(spot=self._view.shown.play.spot_name(spot))
        self._view.overlay.ask_amount(title, place_bet, initial=self.chip)

    def _ask_bet(self) -> None:
        play = self._view.shown.play
        spots = [Command(play.spot_name(spot), (), partial(self._ask_stake, spot)) for spot in play.SPOTS]
        self._view.overlay.ask(Menu(_("Place a bet"), spots))

    def _rack_commands(self) -> list[Command]:
        keys = self._keys
        guest = Command.of(keys.guest, self._ask_guest, self.tracking)
        if self.guest:
            guest = guest._replace(label=_("Guest {badge}").format(badge=self.guest), look=Look.ON)
        return [
            guest,
            Command.of(keys.repeat, self._dealing.repeat_bets, self.tracking),
            Command.of(keys.place, self._ask_bet, self.tracking),
        ]

    def with_commands(self, own: GameCommands) -> GameCommands:
        """The game's own commands, and those for bets."""
        keys = self._keys
        tools = [
            Command.of(keys.other_stake, self._ask_other_stake, self._view.shown.result is not None),
            Command.of(keys.track, self._toggle_tracking, look=Look.lit_if(self.tracking)),
        ]
        chips = [
            Command("", ("←",), partial(self._step_chip, -1)),
            Command.of(keys.next_chip, partial(self._step_chip, 1)),
        ]
        return own._replace(
            tools=[*tools, *own.tools], menu=[*own.menu, *self._rack_commands()], hidden=[*own.hidden, *chips]
        )

    def _breach_text(self, breach: Breach) -> str:
        if breach.code == LimitWarning.BELOW_MINIMUM:
            text = _("{bet}: {stake} is below the minimum of {limit}.")
        else:
            text = _("{bet}: {stake} is above the maximum of {limit}.")
        bet = joined(breach.guest, self._view.shown.play.spot_name(breach.spot))
        return text.format(bet=bet, stake=amount_text(breach.total), limit=amount_text(breach.limit))

    def warnings(self) -> list[str]:
        shown = self._view.shown
        bets = shown.play.placed_bets()
        if (
            shown.result
            and shown.result.tracked
            and not (bets or self._dealing.draft.practice or shown.saved)
        ):
            return [_("Track all bets is on, and no bet is entered: the log will say that nobody bet.")]
        latest: dict[str, Breach] = {breach.code: breach for breach in limit_breaches(bets, shown.rules)}
        return [
            self._breach_text(latest[code]) if code in latest else self._dealing.game.warning_text(code)
            for code in shown.play.bet_warnings(shown.rules)
        ]

    def sheet(self) -> PaySheet:
        shown = self._view.shown
        play = shown.play
        bets = play.placed_bets()
        if shown.result is None:
            self._other_stake = 0
            return placed_sheet(bets, play.spot_name) if bets else self._view.odds_sheet()
        pays = play.pays(shown.rules)
        if bets and not self._other_stake:
            return settled_sheet(bets, shown.result, pays, play.spot_name, shown.chips)
        stakes = (
            (self._other_stake,) if self._other_stake else common_stakes(shown.rules.minimum, shown.chips)
        )
        return result_sheet(pays, play.spot_name, stakes, shown.chips)

    def prepare(self) -> None:
        if self.tracking:
            self._rack.offer(self._view.shown.chips, self.chip, self._rack_commands())

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        """While bets are tracked, the rack takes the place of the recent rounds."""
        self._rack.setVisible(self.tracking)
        parts.strip.setVisible(not self.tracking)
        if self.tracking:
            stack_parts(area, parts.table, self._rack, parts.pad, (RACK_HEIGHT, PAD_HEIGHT))
        else:
            stack_parts(area, parts.table, parts.strip, parts.pad, (STRIP_HEIGHT, PAD_HEIGHT))
