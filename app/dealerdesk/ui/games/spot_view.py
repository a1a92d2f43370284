"""The view of any game with spots: paying from the result alone, or with every bet tracked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from dealerdesk.core.bets import PUSH, Bet, Breach, LimitWarning, Pays, ladder_stakes, limit_breaches
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.keys import NO_MORE_BETS, Look
from dealerdesk.games.table.events import Need, Request, WindowRequest
from dealerdesk.games.table.moment import Control
from dealerdesk.games.table.spots import bet_title
from dealerdesk.games.table.state import Closed, Entering
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.felt import SpotMomentT, put_rack
from dealerdesk.ui.games.pay_sheet import (
    PayLine,
    PaySheet,
    ladder_sheet,
    placed_sheet,
    settled_sheet,
    stake_sheet,
)
from dealerdesk.ui.games.view import GameView, Shelf
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.widget import Painted

RACK_HEIGHT = 52


def _commonest(limits: Iterable[int]) -> int:
    return Counter(limits).most_common(1)[0][0]


class SpotView(GameView[SpotMomentT]):
    """Adds the rack of chips, the bets' warnings, the pay sheet and the calls to the guests' screen."""

    def __init__(self, tab: Painted[None], controller: Controller[SpotMomentT]) -> None:
        super().__init__(tab, controller)
        self._call: Message | None = None
        """What the dealer has called to the guests. It changes nothing in the books."""
        self.clock.ended.connect(self._end_betting)

    # The calls.

    @property
    def _bets_are_open(self) -> bool:
        return self._call is not None and self._call.tone == Tone.ASK

    def _end_betting(self) -> None:
        self._call = Message(NO_MORE_BETS.label, tone=Tone.FIX)
        self.clock.start(0)

    def perform(self, request: Request) -> None:
        if request == WindowRequest(Need.CALL_BETS) and self._bets_are_open:
            self._end_betting()
        elif request == WindowRequest(Need.CALL_BETS):
            self._call = Message(self.now.BET_KEYS.call.label)
            self.clock.start(self.controller.desk.memory.look.betting_seconds)

    def dressed(self, control: Control) -> Control:
        is_ending = self._bets_are_open and control.keys == NO_MORE_BETS.keys
        return control._replace(label=NO_MORE_BETS.label, look=Look.ON) if is_ending else control

    @property
    def seen_by_guests(self) -> SpotMomentT:
        """The table without the last winners lit, once bets have been called for."""
        return self.cleared() if self._call and self.now.is_over else self.now

    def guest_message(self) -> Message:
        call = self._call
        return call._replace(seconds=self.clock.seconds_left) if call else super().guest_message()

    # Warnings.

    def _breach_text(self, breach: Breach) -> str:
        if breach.code == LimitWarning.BELOW_MINIMUM:
            text = _("{bet}: {stake} is below the minimum of {limit}.")
        else:
            text = _("{bet}: {stake} is above the maximum of {limit}.")
        bet = bet_title(Bet(spot=breach.spot, stake=breach.total, guest=breach.guest or None), self.now.play)
        return text.format(bet=bet, stake=amount_text(breach.total), limit=amount_text(breach.limit))

    def warnings(self) -> list[str]:
        now = self.now
        bets = now.play.placed_bets()
        if now.result and (stake := now.stake_asked):
            won = [
                Bet(spot=spot, stake=stake) for spot, odds in now.play.pays(now.rules).items() if odds > PUSH
            ]
            return [self._breach_text(breach) for breach in limit_breaches(won, now.rules)[-1:]]
        if now.result and now.result.tracked and not now.result.nets and now.logged and now.logged.stands:
            return [_("Track all bets is on, so the log says that nobody bet. If someone did, press F6.")]
        latest: dict[str, Breach] = {breach.code: breach for breach in limit_breaches(bets, now.rules)}
        return [
            self._breach_text(latest[code]) if code in latest else now.GAME.warning_text(code)
            for code in now.play.bet_warnings(now.rules)
        ]

    # The pay panel.

    def idle_sheet(self) -> PaySheet:
        """Returns the panel between rounds: the limits, and whatever odds the layout does not show."""
        now = self.now
        limits = [
            PayLine(_("Minimum bet"), amount=_commonest(map(now.rules.minimum_on, now.spots))),
            PayLine(_("Maximum bet"), amount=_commonest(map(now.rules.maximum_on, now.spots))),
        ]
        others = (PayLine(row.name, row.text) for row in self.guide().beyond_layout)
        return PaySheet(_("Limits"), (*limits, *others))

    def result_sheet(self, pays: Pays) -> PaySheet:
        """Returns what to pay on these spots, where nobody has entered the bets."""
        now = self.now
        won = [spot for spot, odds in pays.items() if odds > PUSH] or now.spots
        limits = min(map(now.rules.minimum_on, won)), max(map(now.rules.maximum_on, won))
        return ladder_sheet(pays, now.play.group_name, ladder_stakes(*limits, now.chips))

    def _named(self, bets: Sequence[Bet]) -> list[Bet]:
        return [
            replace(bet, guest=self.now.facts.guest_name(bet.guest)) if bet.guest else bet for bet in bets
        ]

    def sheet(self) -> PaySheet:
        now = self.now
        play = now.play
        rules = now.rules
        bets = self._named(play.placed_bets())
        if now.payout is None and (now.result or not bets):
            return self.idle_sheet()
        if now.payout is None:
            is_next = isinstance(now.phase, Entering) and now.last is not None and not now.round.has_pieces
            sheet = placed_sheet(_("Bets for the next round") if is_next else _("Bets"), bets, play)
        elif now.stake_asked:
            sheet = stake_sheet(play.pays(rules), play.group_name, now.stake_asked, now.chips)
        elif bets:
            sheet = settled_sheet(bets, now.payout, play.pays(rules), play, now.chips)
        else:
            sheet = self.result_sheet(play.pays(rules))
        return sheet._replace(limits=self.guide().limits)

    def prepare(self) -> None:
        now = self.now
        if self._call and now.round.has_pieces and not isinstance(now.phase, Closed):
            # The first piece of a result ends the calls.
            self._call = None
            self.clock.start(0)

    def below_table(self, strip: Shelf, pad: Shelf) -> list[Shelf]:
        """Puts the rack in the place of the recent rounds while bets are tracked."""
        rack = RACK_HEIGHT, partial(put_rack, self)
        return [rack if self.now.tracking else strip, pad]
