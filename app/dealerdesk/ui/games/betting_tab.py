"""The tab of a game with spots: paying from the result alone, or with every bet tracked."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.bets import Bet, Breach, limit_breaches, warning_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.open_round import bet_token, chip_token
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.pay_sheet import Sheet, common_stakes, placed_sheet, result_sheet, settled_sheet
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.keys import Command
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, centred, columns, rows
from dealerdesk.ui.painted.overlay import Menu, Prompt
from dealerdesk.ui.painted.pad import Pad
from dealerdesk.ui.painted.widget import PaintedButton

RACK_HEIGHT = 52


class ChipButton(PaintedButton[tuple[int, str, bool]]):
    def describe(self, model: tuple[int, str, bool]) -> str:
        return _("Chip of {amount}").format(amount=model[0])

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[int, str, bool]) -> None:
        value, colour, chosen = model
        side = min(area.width(), area.height())
        if chosen:
            canvas.disc(area.center(), side / 2, theme.GOLD)
        pieces.chip(canvas, centred(area.center(), side - 9), colour, pieces.chip_text(value))


class BettingTab(GameTab):
    SPARE_KEYS: tuple[tuple[str, ...], ...] = ((), (), ())
    """Numpad keys that the game leaves free: for another stake, repeating the bets and placing a bet."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.dealing.tracking = desk.switch(f"track-{self.GAME.key}")
        self.guest = ""
        self._other_stake = 0
        self._chip = 0
        self._rack = QWidget(self)
        self._rack_keys = Pad(self._rack, self.perform)
        self.chip_buttons: list[ChipButton] = []
        self._rack_shown: tuple[bool, int] = (False, 0)
        self._rack.hide()

    @property
    def tracking(self) -> bool:
        """Whether taps place bets: the switch, or a round that already has some."""
        return self.dealing.tracks_open_round

    @property
    def chip(self) -> int:
        values = self.shown.rules.house.chip_set.denominations
        return (
            self._chip
            if self._chip in values
            else next((v for v in values if v >= self.rules.minimum), values[-1])
        )

    def tap_spot(self, spot: str) -> None:
        bet = Bet(spot=spot, stake=self.chip, guest=self.guest or None)
        self.perform(
            Command("", (), self.taking(chip_token(bet)) if self.tracking else self._explain_tracking)
        )

    def _explain_tracking(self) -> None:
        self.announce(self.instruction()._replace(warning=_("To enter bets, switch on Track all bets (F4).")))

    def _toggle_tracking(self) -> None:
        self.dealing.track(not self.tracking)
        self.desk.set_switch(f"track-{self.GAME.key}", self.dealing.tracking)

    def _ask_other_stake(self) -> None:
        chips = self.shown.rules.house.chip_set

        def preview(text: str) -> None:
            self._other_stake = int(text) if text and int(text) % chips.unit == 0 else 0

        def accept(text: str) -> None:
            if text:
                chips.check(int(text))

        self._other_stake = 0
        self.ask(
            Prompt(
                _("Other stake"), accept, _("The winnings appear on the right as you type."), preview=preview
            )
        )

    def _ask_guest(self) -> None:
        hint = _("A seat or badge for the next bets. Leave it empty for no name.")
        self.ask(Prompt(_("Whose bets?"), lambda text: setattr(self, "guest", text), hint, letters=True))

    def _ask_bet(self) -> None:
        def ask_stake(spot: str) -> None:
            def place(stake: int) -> None:
                self.dealing.take(bet_token([Bet(spot=spot, stake=stake, guest=self.guest or None)]))

            self.ask_amount(_("Stake on {spot}").format(spot=name(spot)), place, initial=self.chip)

        name = self.GAME.play.spot_name
        self.ask(
            Menu(
                _("Place a bet"), [Command(name(s), (), partial(ask_stake, s)) for s in self.GAME.play.SPOTS]
            )
        )

    def _step_chip(self, step: int) -> None:
        values = self.shown.rules.house.chip_set.denominations
        self._chip = values[(values.index(self.chip) + step) % len(values)]

    def _rack_commands(self) -> list[Command]:
        on, (_stake, repeat, place) = self.tracking, self.SPARE_KEYS
        guest = _("Guest {badge}").format(badge=self.guest) if self.guest else _("Whose bets?")
        return [
            Command(guest, ("G",), self._ask_guest, on, "on" if self.guest else "plain"),
            Command(_("Repeat bets"), ("R", *repeat), self.dealing.repeat_bets, on),
            Command(_("Place a bet"), ("V", *place), self._ask_bet, on),
        ]

    def tool_commands(self) -> list[Command]:
        return [
            Command(
                _("Other stake"),
                ("=", *self.SPARE_KEYS[0]),
                self._ask_other_stake,
                self.shown.result is not None,
            ),
            Command(
                _("Track all bets"),
                ("F4",),
                self._toggle_tracking,
                look="on" if self.tracking else "plain",
            ),
        ]

    def menu_commands(self) -> list[Command]:
        return self._rack_commands()

    def hidden_commands(self) -> list[Command]:
        return [
            Command("", ("←",), partial(self._step_chip, -1)),
            Command(_("Next chip"), ("→",), partial(self._step_chip, 1)),
        ]

    def _breach_text(self, breach: Breach) -> str:
        below = breach.code == "below-minimum"
        text = (
            _("{bet}: {stake} is below the minimum of {limit}.")
            if below
            else _("{bet}: {stake} is above the maximum of {limit}.")
        )
        bet = " · ".join(filter(None, (breach.guest, self.shown.play.spot_name(breach.spot))))
        return text.format(bet=bet, stake=amount_text(breach.total), limit=amount_text(breach.limit))

    def warnings(self) -> list[str]:
        play, result = self.shown.play, self.shown.result
        latest = {
            b.code: b for b in limit_breaches(play.placed_bets(), self.rules.minimum, self.rules.maximum_on)
        }
        if (
            result
            and result.tracked
            and not (play.placed_bets() or self.dealing.draft.practice or self.shown.saved)
        ):
            return [_("Track all bets is on, and no bet is entered: the log will say that nobody bet.")]
        return [
            self._breach_text(latest[code]) if code in latest else warning_text(code)
            for code in play.bet_warnings(self.rules)
        ]

    def sheet(self) -> Sheet:
        play, result, chips = self.shown.play, self.shown.result, self.shown.rules.house.chip_set
        bets = play.placed_bets()
        if result is None:
            self._other_stake = 0
            return placed_sheet(bets, play.spot_name) if bets else self.odds_sheet()
        pays = play.pays(self.rules)
        if bets and not self._other_stake:
            return settled_sheet(bets, result, pays, play.spot_name, chips)
        stakes = (self._other_stake,) if self._other_stake else common_stakes(self.rules.minimum, chips)
        return result_sheet(pays, play.spot_name, stakes, chips)

    def refresh(self) -> None:
        super().refresh()
        chips, tracking = self.shown.rules.house.chip_set, self.tracking
        if tracking:
            while len(self.chip_buttons) < len(chips.colours):
                self.chip_buttons.append(self._chip_button())
            for button, (value, colour) in zip(self.chip_buttons, chips.colours.items(), strict=False):
                button.present((value, colour, value == self.chip))
            self._rack_keys.offer(self._rack_commands())
        if self._rack_shown != (tracking, len(chips.colours)):
            self._rack_shown = tracking, len(chips.colours)
            self._rack.setVisible(tracking)
            self.arrange(self.area())

    def _chip_button(self) -> ChipButton:
        button = ChipButton(self._rack)
        choose = Command("", (), lambda: setattr(self, "_chip", button.model and button.model[0]))
        button.clicked.connect(lambda: self.perform(choose))
        return button

    def arrange_table(self, area: QRectF) -> None:
        tracking, chip_count = self._rack_shown
        if not tracking:
            super().arrange_table(area)
            self.strip.show()
            return
        table, rack, pad = rows(
            area, area.height() - RACK_HEIGHT - self.PAD_HEIGHT - 12, RACK_HEIGHT, self.PAD_HEIGHT, gap=6
        )
        self.strip.hide()
        for widget, rect in ((self.table, table), (self._rack, rack), (self.pad, pad)):
            self.put(widget, rect)
        chips, keys = columns(QRectF(0, 0, rack.width(), rack.height()), 1, 1, gap=10)
        self.put(self._rack_keys, keys)
        for index, button in enumerate(self.chip_buttons):
            button.setVisible(index < chip_count)
        for button, cell in zip(self.chip_buttons, columns(chips, *[1] * chip_count), strict=False):
            self.put(button, cell)
