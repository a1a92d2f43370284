"""The controls of any game with spots: the stake calculator, and entering every bet."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from dealerdesk.core.bets import Bet, Limits
from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.interface.inputs import AddChip, ChangeBet, Input, PlaceBets, TableEvent, Tracked
from dealerdesk.games.interface.keys import BET_KEYS, BetKeys, Look
from dealerdesk.games.interface.play import AnyPlay
from dealerdesk.games.table.events import (
    Need,
    Pause,
    Prefer,
    Reopen,
    SetSwitch,
    WindowRequest,
    in_turn,
    intent,
)
from dealerdesk.games.table.menus import MOST_LINES, amount_of, ask_amount, ask_guest, numbered_menu
from dealerdesk.games.table.moment import Control, Layout, Moment
from dealerdesk.games.table.state import Alert, Asks, Closed, Fixing, MenuLine, Prompt, Saved, Winnings

GUEST_DISPLAY_SWITCH = "guest_display"
NUMPAD_KEYS = frozenset("0123456789/*-+")
ABSURD = 10
"""A stake this many times the maximum is a slip of the keys."""


def bet_title(bet: Bet, play: AnyPlay) -> str:
    if bet.guest:
        return _("Guest {badge} on {spot}").format(badge=bet.guest, spot=play.spot_name(bet.spot))
    return play.spot_name(bet.spot)


class SpotMoment(Moment):
    """A table at which guests bet on spots. A game passes its own layout through `with_bets`."""

    BET_KEYS: ClassVar[BetKeys] = BET_KEYS
    rules: Limits

    @property
    def _switch(self) -> str:
        return f"track-{self.GAME.key}"

    @property
    def tracking(self) -> bool:
        """Whether a tap on a spot places a bet."""
        is_open = not isinstance(self.phase, Saved | Closed)
        return self.facts.switch(self._switch) or (is_open and (self.round.tracked or bool(self.round.bets)))

    @property
    def spots(self) -> tuple[str, ...]:
        """The spots whose limits apply. A game without a layout has one, with no name."""
        return self.play.spots(self.rules) or ("",)

    @property
    def chips_in_play(self) -> Sequence[int]:
        values = self.chips.denominations
        return [value for value in values if value in self.facts.colours] or values

    @property
    def chip(self) -> int:
        values = self.chips_in_play
        if self.state.chip in values:
            return self.state.chip
        least = max(map(self.rules.minimum_on, self.spots))
        return next((value for value in values if value >= least), values[-1])

    @property
    def stake_asked(self) -> int:
        """The stake that the calculator is showing the winnings on, or 0."""
        opened = self.state.opened
        if isinstance(opened, Prompt) and opened.asks == Asks.STAKE:
            try:
                return _checked_stake(self, "".join(opened.typed))
            except InputError:
                return 0
        return opened.stake if isinstance(opened, Winnings) and not opened.stack else 0

    @property
    def payout(self) -> Settlement | None:
        """The result. While the calculator is open, it is shown only for a stake that could be meant."""
        return self.result if self.stake_asked else super().payout

    def opening(self) -> Sequence[Input]:
        return [Tracked()] if self.facts.switch(self._switch) else []

    def scanned(self, badge: str) -> TableEvent | None:
        return Prefer(bettor=badge) if self.tracking else None

    def rulings(self) -> list[MenuLine]:
        """Returns the lines of "Something is wrong" that are about bets."""
        bets = self.play.entered_bets()
        missed = [MenuLine(_("A bet was missed"), _ask_bet())] if self.logged and bets is not None else []
        return [*missed, *([MenuLine(_("Change or remove a bet"), edit_bets())] if bets else [])]

    def bet_lines(self, spots: Iterable[str]) -> list[MenuLine]:
        return [MenuLine(self.play.spot_name(spot), _ask_stake(spot)) for spot in spots]

    def ways_to_bet(self) -> list[MenuLine]:
        """Returns the lines of "Place a bet". A game with too many spots for one menu asks in steps."""
        return self.bet_lines(self.spots)

    def _step_chip(self, step: int) -> Prefer:
        values = self.chips_in_play
        return Prefer(chip=values[(values.index(self.chip) + step) % len(values)])

    def rack(self) -> list[Control]:
        """Returns the keys beside the chips."""
        keys = self.BET_KEYS
        tracking = self.tracking
        guest = Control.of(keys.guest, _ask_bettor(), tracking)
        if self.state.bettor:
            label = _("Guest {badge}").format(badge=self.facts.guest_name(self.state.bettor))
            guest = guest._replace(label=label, look=Look.ON)
        return [
            guest,
            Control.of(keys.repeat, _repeat_bets(), tracking),
            Control.of(keys.place, _ask_bet(), tracking),
        ]

    def with_bets(self, own: Layout) -> Layout:
        keys = self.BET_KEYS
        tracking = self.tracking
        calculator = Control.of(keys.other_stake, _ask_other_stake(), self.result is not None)
        track = Control.of(keys.track, _toggle_tracking(), look=Look.lit_if(tracking))
        # The call is only for the guests' screen.
        has_audience = self.facts.switch(GUEST_DISPLAY_SWITCH)
        call = Control.of(keys.call, in_turn(Pause(), WindowRequest(Need.CALL_BETS)), has_audience)
        chips = [
            Control("", ("←",), self._step_chip(-1), tracking),
            Control.of(keys.next_chip, self._step_chip(1), tracking),
        ]
        buttons = [track, calculator, *self.rack(), call]
        return own._replace(
            tools=[calculator, track, *own.tools, *([call] if has_audience else [])],
            menu=[*(each for each in buttons if NUMPAD_KEYS.isdisjoint(each.keys)), *own.menu],
            hidden=[*own.hidden, *chips, *self.rack()],
        )


def _checked_stake(now: SpotMoment, typed: str) -> int:
    stake = amount_of(typed)
    if stake > ABSURD * max(map(now.rules.maximum_on, now.spots)):
        text = _("{stake} is far above the maximum. Esc closes this calculator.")
        raise InputError(text.format(stake=amount_text(stake)))
    now.chips.check(stake)
    return stake


@intent
def _ask_other_stake(now: SpotMoment) -> Prompt:
    hint = _("The winnings appear on the right as you type.")
    return Prompt(_("Other stake"), _show_winnings(), hint, asks=Asks.STAKE)


@intent
def _show_winnings(now: SpotMoment, typed: str = "") -> Winnings | None:
    return Winnings(_checked_stake(now, typed), tuple(typed)) if typed else None


@intent
def _toggle_tracking(now: SpotMoment) -> SetSwitch:
    is_open = not isinstance(now.phase, Saved | Closed)
    if now.tracking and is_open and now.round.bets:
        raise InputError(_("This round has bets. Finish it or clear it first."))
    return SetSwitch(now._switch, not now.facts.switch(now._switch))


def _placing(now: SpotMoment, bets: Input) -> TableEvent:
    """Places bets. Straight after a result, it says that they are for the next round."""
    if not (isinstance(now.phase, Saved) and now.logged):
        return bets
    text = _("This bet is for the next round. If round {number} missed it: Backspace, then F6.")
    return in_turn(bets, Alert(text.format(number=now.logged.number)))


@intent
def tap_spot(now: SpotMoment, spot: str) -> TableEvent:
    if not now.tracking:
        return Alert(_("To enter bets, switch on Track all bets (F4)."))
    return _placing(now, AddChip(Bet(spot=spot, stake=now.chip, guest=now.state.bettor or None)))


@intent
def _ask_bet(now: SpotMoment) -> TableEvent:
    return numbered_menu(_("Place a bet"), now.ways_to_bet())


@intent
def _ask_stake(now: SpotMoment, spot: str) -> Prompt:
    title = _("Stake on {spot}").format(spot=now.play.spot_name(spot))
    return ask_amount(title, _place_bet(spot), initial=now.chip)


@intent
def _place_bet(now: SpotMoment, spot: str, typed: str = "") -> TableEvent:
    return _placing(now, PlaceBets((Bet(spot=spot, stake=amount_of(typed), guest=now.state.bettor or None),)))


@intent
def _repeat_bets(now: SpotMoment) -> TableEvent | None:
    plays = (played.play for played in reversed(now.facts.latest()))
    bets = next((bets for play in plays if (bets := play.placed_bets())), None)
    if bets is None:
        raise InputError(_("No recent round has bets to repeat."))
    is_repeated = not isinstance(now.phase, Saved) and PlaceBets(bets) in now.round.inputs
    return None if is_repeated else PlaceBets(bets)


@intent
def _ask_bettor(now: SpotMoment) -> Prompt:
    hint = _("A number, name or seat for the next bets. Leave it empty for no name.")
    return ask_guest(_("Whose bets?"), _set_bettor(), hint)


@intent
def _set_bettor(now: SpotMoment, badge: str = "") -> Prefer:
    return Prefer(bettor=badge)


@intent
def edit_bets(now: SpotMoment, *indexes: int) -> TableEvent | None:
    """Offers to change one of these bets of the round on show, or with none given any of them."""
    bets = now.play.placed_bets()
    # Of bets that are alike, any one will do.
    different = {bet: index for index, bet in enumerate(bets) if index in indexes or not indexes}
    subject = now.logged.subject if now.logged and not isinstance(now.phase, Fixing) else ""
    lines = []
    for bet, index in list(different.items())[-MOST_LINES:]:
        title = bet_title(bet, now.play)
        hint = _("The right stake. 0 removes the bet.")
        hint = f"{now.logged.title()}: {hint}" if now.logged else hint
        prompt = ask_amount(title, _change_bet(subject, index), hint, bet.stake)
        lines.append(MenuLine(f"{title}  {amount_text(bet.stake)}", prompt))
    return numbered_menu(_("Which bet?"), lines) if lines[1:] else next((line.event for line in lines), None)


@intent
def _change_bet(now: SpotMoment, subject: str, index: int, typed: str = "") -> TableEvent:
    stake = amount_of(typed)
    now.chips.check(stake, zero=True)
    return in_turn(Reopen(subject), ChangeBet(index, stake)) if subject else ChangeBet(index, stake)
