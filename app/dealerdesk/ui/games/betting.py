"""The part of a tab that any game with spots has: paying from the result alone, or with every bet tracked."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Generic

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.bets import (
    PUSH,
    Bet,
    Breach,
    LimitsT,
    LimitWarning,
    ladder_stakes,
    limit_breaches,
)
from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.guide import Guide
from dealerdesk.games.interface.inputs import AddChip, ChangeBet, InputT, PlaceBets
from dealerdesk.games.interface.keys import BET_KEYS, BetKeys
from dealerdesk.games.interface.play import PlayT
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.chip_rack import ChipRack
from dealerdesk.ui.games.pay_sheet import (
    EditBets,
    PayLine,
    PaySheet,
    SheetTarget,
    ShowStake,
    bet_title,
    ladder_sheet,
    placed_sheet,
    settled_sheet,
    stake_sheet,
)
from dealerdesk.ui.games.view import PAD_HEIGHT, STRIP_HEIGHT, GameCommands, GameView, TableParts, stack_parts
from dealerdesk.ui.painted.overlay import Menu, Prompt

RACK_HEIGHT = 52
MOST_BETS_LISTED = 50
ABSURD = 10
"""A stake this many times the maximum is a slip of the keys, such as a result typed into the prompt."""


class SpotBets(Generic[LimitsT, PlayT, InputT, EntryT]):
    """The rack, the commands for bets, their warnings and the pay sheet."""

    def __init__(
        self, tab: QWidget, view: GameView[LimitsT, PlayT, InputT, EntryT], keys: BetKeys = BET_KEYS
    ) -> None:
        self._view = view
        self._controller = view.controller
        self._dealing = view.dealing
        self._keys = keys
        self._switch = f"track-{view.dealing.game.key}"
        self._dealing.start_tracking(view.controller.desk.preferences.switch(self._switch))
        self.guest = ""
        """Whose the next bets are."""
        self._other_stake: tuple[Version[Round] | None, int] = (None, 0)
        """A stake that the dealer has asked about, and the round that he asked it of."""
        self._chip = 0
        self._guide: tuple[LimitsT, Guide] | None = None
        self._rack = ChipRack(tab, view.controller.perform, self._choose_chip)
        self._rack.hide()

    @property
    def tracking(self) -> bool:
        """Whether taps place bets: the switch, or a round that already has some."""
        return self._dealing.takes_bets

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
        on = not self.tracking
        self._dealing.track(on)
        if not self._dealing.correcting:
            self._controller.desk.preferences.set_switch(self._switch, on)

    @property
    def _stake_asked(self) -> int:
        saved, stake = self._other_stake
        return stake if self._view.shown.result and saved == self._view.shown.saved else 0

    def _stake_breaches(self, stake: int) -> list[Breach]:
        shown = self._view.shown
        winners = [
            Bet(spot=spot, stake=stake) for spot, odds in shown.play.pays(shown.rules).items() if odds != PUSH
        ]
        return limit_breaches(winners, shown.rules)

    def _ask_other_stake(self) -> None:
        shown = self._view.shown
        most = ABSURD * max(map(shown.rules.maximum_on, shown.play.SPOTS))

        def preview(text: str) -> None:
            stake = int(text or 0)
            self._other_stake = (shown.saved, stake if stake % shown.chips.unit == 0 and stake <= most else 0)
            if stake > most:
                raise InputError(
                    _("{stake} is far above the maximum. Esc closes this calculator.").format(
                        stake=amount_text(stake)
                    )
                )

        def accept(text: str) -> None:
            preview(text)
            if text:
                shown.chips.check(int(text))

        preview("")
        hint = _("The winnings appear on the right as you type.")
        self._view.overlay.ask(Prompt(_("Other stake"), accept, hint, preview=preview))

    def _ask_new_stake(self, index: int) -> None:
        bet = self._dealing.round.bets[index]
        title = bet_title(bet, self._view.shown.play.spot_name)
        hint = _("The right stake. 0 removes the bet.")
        self._view.overlay.ask_amount(
            title, lambda stake: self._dealing.take(ChangeBet(index, stake)), hint, bet.stake
        )

    def tap_sheet(self, target: SheetTarget) -> None:
        shown = self._view.shown
        if isinstance(target, ShowStake):
            self._other_stake = (shown.saved, target.stake)
            return
        if shown.closed:
            self._controller.refuse_closed()
            return
        # Of bets that are alike, any one will do.
        different = {
            bet: index for index, bet in enumerate(self._dealing.round.bets) if index in target.indexes
        }
        items = [
            Command(
                f"{bet_title(bet, shown.play.spot_name)}  {amount_text(bet.stake)}",
                (),
                partial(self._ask_new_stake, index),
            )
            for bet, index in list(different.items())[-MOST_BETS_LISTED:]
        ]
        if len(items) == 1:
            items[0].run()
        else:
            self._view.overlay.ask(Menu(_("Which bet?"), items))

    def _set_guest(self, badge: str) -> None:
        self.guest = badge

    def _ask_guest(self) -> None:
        hint = _("A number, name or seat for the next bets. Leave it empty for no name.")
        self._controller.guest_prompt.ask(_("Whose bets?"), hint, self._set_guest)

    def _named(self, bets: Sequence[Bet]) -> list[Bet]:
        return [
            replace(bet, guest=self._controller.guest_name(bet.guest)) if bet.guest else bet for bet in bets
        ]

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
        guest = Command.of(keys.guest, self._ask_guest, self.tracking)._replace(asks_for_guest=True)
        if self.guest:
            guest = guest._replace(
                label=_("Guest {badge}").format(badge=self._controller.guest_name(self.guest)), look=Look.ON
            )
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
            Command("", ("←",), partial(self._step_chip, -1), self.tracking),
            Command.of(keys.next_chip, partial(self._step_chip, 1), self.tracking),
        ]
        every_bet = EditBets(tuple(range(len(self._dealing.round.bets))))
        change = Command(
            _("Change or remove a bet"), (), partial(self.tap_sheet, every_bet), bool(every_bet.indexes)
        )
        return own._replace(
            tools=[*tools, *own.tools],
            menu=[*own.menu, *self._rack_commands(), change],
            hidden=[*own.hidden, *chips],
        )

    def _breach_text(self, breach: Breach) -> str:
        if breach.code == LimitWarning.BELOW_MINIMUM:
            text = _("{bet}: {stake} is below the minimum of {limit}.")
        else:
            text = _("{bet}: {stake} is above the maximum of {limit}.")
        bet = bet_title(
            Bet(spot=breach.spot, stake=breach.total, guest=breach.guest or None),
            self._view.shown.play.spot_name,
        )
        return text.format(bet=bet, stake=amount_text(breach.total), limit=amount_text(breach.limit))

    def warnings(self) -> list[str]:
        shown = self._view.shown
        bets = shown.play.placed_bets()
        if self._stake_asked:
            breaches = [self._breach_text(breach) for breach in self._stake_breaches(self._stake_asked)[-1:]]
            return breaches or [
                _("{stake} was taken as a stake on this result.").format(stake=amount_text(self._stake_asked))
            ]
        if shown.saved and shown.saved.fact.house is not None and not bets:
            return [
                _("Track all bets is on, so the log says that nobody bet. If someone did, add it with F2.")
            ]
        latest: dict[str, Breach] = {breach.code: breach for breach in limit_breaches(bets, shown.rules)}
        return [
            self._breach_text(latest[code]) if code in latest else self._dealing.game.warning_text(code)
            for code in shown.play.bet_warnings(shown.rules)
        ]

    def _guide_for(self, rules: LimitsT) -> Guide:
        """Kept, since every key needs its limits."""
        if self._guide is None or self._guide[0] is not rules:
            self._guide = (rules, self._dealing.game.guide(rules))
        return self._guide[1]

    def _idle_sheet(self) -> PaySheet:
        """The odds are on the layout, so this has only what is not."""
        shown = self._view.shown
        guide = self._guide_for(shown.rules)
        maximum = Counter(map(shown.rules.maximum_on, shown.play.SPOTS)).most_common(1)[0][0]
        limits = [
            PayLine(_("Minimum bet"), amount=shown.rules.minimum),
            PayLine(_("Maximum bet"), amount=maximum),
        ]
        return PaySheet(_("Limits"), (*limits, *(PayLine(row.name, row.text) for row in guide.beyond_layout)))

    def sheet(self) -> PaySheet:
        shown = self._view.shown
        play = shown.play
        rules = shown.rules
        bets = play.placed_bets()
        if shown.result is None and not bets:
            return self._idle_sheet()
        if shown.result is None:
            sheet = placed_sheet(self._named(bets), play.spot_name)
        elif self._stake_asked:
            sheet = stake_sheet(play.pays(rules), play.spot_name, self._stake_asked, shown.chips)
        elif bets:
            sheet = settled_sheet(
                self._named(bets), shown.result, play.pays(rules), play.spot_name, shown.chips
            )
        else:
            pays = play.pays(rules)
            maximum = max(
                (rules.maximum_on(spot) for spot, odds in pays.items() if odds != PUSH), default=rules.minimum
            )
            sheet = ladder_sheet(pays, play.spot_name, ladder_stakes(rules.minimum, maximum, shown.chips))
        return sheet._replace(limits=self._guide_for(rules).limits)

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
