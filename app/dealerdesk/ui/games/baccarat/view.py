"""The baccarat tab."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import rank_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.baccarat.commentary import spot_name
from dealerdesk.games.baccarat.entry import CoupInput, DealRank, NameWinner, NoMoreMarks, ToggleMark
from dealerdesk.games.baccarat.keys import MARK_KEYS, NO_MORE_MARKS, WINNER_KEYS, WINNER_ONLY
from dealerdesk.games.baccarat.mishaps import MISHAPS
from dealerdesk.games.baccarat.play import Coup, Cut
from dealerdesk.games.baccarat.rules import (
    BETTING_WARNINGS,
    BaccaratRules,
    Side,
    Winner,
    largest_bettors,
    printed_odds,
)
from dealerdesk.games.baccarat.shoe import Shoe
from dealerdesk.games.baccarat.shoe_count import ShoeCount
from dealerdesk.games.interface.keys import RANK_KEYS
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.games.baccarat.shoe_commands import ShoeCommands
from dealerdesk.ui.games.baccarat.table import BaccaratTable, HandState
from dealerdesk.ui.games.betting import SpotBets
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.view import GameCommands, GameView, TableParts
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.overlay import Menu
from dealerdesk.ui.painted.widget import LiveView

_TONES: dict[str | None, Tone] = {Winner.PLAYER: Tone.BLUE, Winner.BANKER: Tone.RED, Winner.TIE: Tone.RESULT}


def _rank_keys(action: Callable[[str], Callback]) -> list[Command]:
    return [Command(rank_text(rank), keys, action(rank), look=Look.LARGE) for rank, keys in RANK_KEYS.items()]


class BaccaratView(GameView[BaccaratRules, Coup, CoupInput, Coup]):
    """The two hands, the spots, and the shoe with its roads."""

    def __init__(
        self, tab: QWidget, controller: Controller[BaccaratRules, Coup, CoupInput, Coup], shoe: Shoe
    ) -> None:
        super().__init__(tab, controller)
        self.shoe = shoe
        self.bets = SpotBets(tab, self)
        self._shoe_commands = ShoeCommands(controller, shoe)

    def _pad(self) -> list[Command]:
        coup = self.shown.play
        taking = self.controller.taking
        if coup.winner is None or self.shown.saved:
            return _rank_keys(lambda rank: taking(DealRank(rank), starts_result=True))
        marks = [
            Command.of(MARK_KEYS[mark], taking(ToggleMark(mark)), look=Look.lit_if(marked))
            for mark, marked in coup.marks().items()
        ]
        return [*marks, Command.of(NO_MORE_MARKS, taking(NoMoreMarks()))]

    def commands(self) -> GameCommands:
        shoe = self._shoe_commands
        undo = shoe.withdraw if self.shoe.just_started and self.dealing.round.is_empty else None
        if shoe.burning:
            pad = _rank_keys(lambda rank: partial(shoe.burn, rank))
            return GameCommands(pad=pad, tools=shoe.burn_tools(), undo=undo, exclusive=True)
        winners = [
            Command.of(key, self.controller.taking(NameWinner(winner), starts_result=True))
            for winner, key in WINNER_KEYS.items()
        ]
        winner_only = Command.of(WINNER_ONLY, partial(self.overlay.ask, Menu(WINNER_ONLY.label, winners)))
        own = GameCommands(
            pad=self._pad(),
            tools=[winner_only, *shoe.tools()],
            menu=[shoe.practice()],
            hidden=winners,
            undo=undo,
        )
        return self.bets.with_commands(own)

    def prepare(self) -> None:
        # Backing out of the first coup must not go on to undo the shoe.
        self.shoe.just_started &= self.dealing.round.is_empty
        self.bets.prepare()

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        self.bets.arrange(area, parts)

    @property
    def _dealing_past_the_shoe(self) -> bool:
        """The shoe is over and the dealer has gone on, so saving this coup starts another."""
        return self.shoe.finished and not (self.dealing.round.is_empty or self.dealing.draft.correcting)

    @property
    def _is_practice(self) -> bool:
        return self.shown.saved.fact.practice if self.shown.saved else self.dealing.draft.practice

    def _count(self) -> ShoeCount | None:
        shown = self.shown
        draft = self.dealing.draft
        return self.shoe.count(
            shown.rules, None if shown.saved else shown.play, draft.subject if draft.correcting else ""
        )

    def sheet(self) -> PaySheet:
        return self.odds_sheet() if self._is_practice else self.bets.sheet()

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = BaccaratTable(parent, self.bets.tap_spot)
        return LiveView(table, partial(self._present, table))

    def _turner(self, side: Side) -> str:
        guests, stake = largest_bettors(self.shown.play.placed_bets(), side)
        if not guests:
            return ""
        unnamed = _("whoever bet {amount}").format(amount=amount_text(stake))
        names = dict.fromkeys(guest or unnamed for guest in guests[:3])
        return _("Turns the cards: {guests}").format(guests=", ".join(names))

    def _shoe_text(self) -> tuple[str, str]:
        verdicts = self.shoe.verdicts
        wins = Counter(verdict.winner for verdict in verdicts)
        tally = [f"{spot_name(winner)} {wins[winner]}" for winner in Winner]
        tally.append(f"{spot_name('player-pair')} {sum(verdict.player_pair for verdict in verdicts)}")
        tally.append(f"{spot_name('banker-pair')} {sum(verdict.banker_pair for verdict in verdicts)}")
        count = self._count()
        if count is None:
            return joined(*tally), ""
        left = _("Cards left: {count}") if count.exact else _("Cards left: about {count}")
        return joined(*tally), left.format(count=count.left)

    def _winner(self) -> Winner | None:
        return self.shown.play.verdict().winner if self.shown.result else None

    def _present(self, table: BaccaratTable) -> None:
        shown = self.shown
        hands = shown.play.hands()
        winner = self._winner()
        dealing_to = (
            None if shown.play.winner or shown.saved or self._shoe_commands.burning else hands.next_side
        )
        for side, ranks in zip(Side, hands, strict=True):
            won = winner == Winner(side)
            table.hands[side].present(HandState(side, ranks, dealing_to == side, won, self._turner(side)))
        table.spots.present(shown, partial(printed_odds, rules=shown.rules))
        table.shoe.present(self._shoe_text())
        table.roads.present([] if self._dealing_past_the_shoe else self.shoe.verdicts)

    def instruction(self) -> Message:
        shown = self.shown
        coup = shown.play
        if self._shoe_commands.burning:
            return Message(_("New shoe"), _("Turn one card and enter it, or press Enter to skip the burn."))
        if shown.saved and shown.result is None:
            return Message(
                _("Void"), _(MISHAPS[coup.mishaps[-1]].ruling) if coup.mishaps else "", Tone.RESULT
            )
        next_side = None if coup.winner else coup.hands().next_side
        return Message.of(coup.instruction(shown.rules), _TONES.get(self._winner() or next_side, Tone.ASK))

    def guest_message(self) -> Message:
        message = super().guest_message()
        return message._replace(warning=_("Last coup of this shoe.")) if self.shown.play.cut else message

    def _shoe_warnings(self) -> Iterator[str]:
        coup = self.shown.play
        if self.shoe.finished and (self.shown.saved or self.dealing.round.is_empty):
            yield _("The shoe is over: shuffle, then press N for a new shoe.")
        elif coup.cut == Cut.DURING:
            yield _("Last coup: finish it, then shuffle.")
        elif coup.cut:
            yield _("Last coup: play this one, then shuffle.")
        if self._dealing_past_the_shoe:
            yield _("This coup starts a new shoe, with no burn.")
        if self._is_practice:
            yield _("Practice coup: no chips move.")
        count = self._count()
        if count and (rank := next(filter(count.overdrawn, coup.ranks()), None)):
            text = _("{rank} has come {seen} times, but the shoe holds {copies}.")
            yield text.format(rank=rank_text(rank), seen=count.seen[rank], copies=count.copies)

    def warnings(self) -> list[str]:
        if self._shoe_commands.burning:
            return []
        coup = self.shown.play
        warnings = self.bets.warnings()
        if any(code in BETTING_WARNINGS for code in coup.bet_warnings(self.shown.rules)):
            dealt = coup.cards or coup.winner
            warnings.append(
                _("The coup stands: caution the guest.") if dealt else _("Put this right before dealing.")
            )
        return [*warnings, *self._shoe_warnings()]
