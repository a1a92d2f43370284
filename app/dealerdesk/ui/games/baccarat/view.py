"""The baccarat tab."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import rank_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.baccarat.commentary import pair_names, sheet_note, spot_name
from dealerdesk.games.baccarat.entry import (
    CoupEntry,
    CoupInput,
    DealRank,
    NameWinner,
    NoMoreMarks,
    ReadAsTie,
    TenOrTie,
    ToggleMark,
)
from dealerdesk.games.baccarat.keys import MARK_KEYS, NO_MORE_MARKS, WINNER_KEYS, WINNER_ONLY
from dealerdesk.games.baccarat.lesson import lesson
from dealerdesk.games.baccarat.mishaps import MISHAPS
from dealerdesk.games.baccarat.play import Coup, Cut, Mark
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
from dealerdesk.games.interface.keys import CLOSE_ROUND, RANK_KEYS
from dealerdesk.games.interface.lesson import LessonStep
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.presets import guests_hold_the_sheet
from dealerdesk.ui.commands import Callback, Command, Look, command_for
from dealerdesk.ui.games.baccarat.roads import COLOURS, letter
from dealerdesk.ui.games.baccarat.shoe_commands import ShoeCommands
from dealerdesk.ui.games.baccarat.table import BaccaratTable, HandState
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.games.view import GameCommands
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.overlay import Menu
from dealerdesk.ui.painted.scene import GAP, Scene, plaque, rank_picture, roundel
from dealerdesk.ui.painted.widget import LiveView

DEALING_ORDER_SWITCH = "baccarat-dealing-order"


def _has_card(side: Side, index: int) -> Callable[[CoupEntry], bool]:
    return lambda entry: len(entry.coup.hands()[side == Side.BANKER]) > index


def _rank_keys(action: Callable[[str], Callback]) -> list[Command]:
    return [Command(rank_text(rank), keys, action(rank), look=Look.LARGE) for rank, keys in RANK_KEYS.items()]


class BaccaratView(SpotView[BaccaratRules, Coup, CoupInput, CoupEntry]):
    """The two hands, the spots, and the shoe with its roads."""

    ODDS_ON_THE_TABLE = True

    def __init__(
        self, tab: QWidget, controller: Controller[BaccaratRules, Coup, CoupInput, CoupEntry], shoe: Shoe
    ) -> None:
        super().__init__(tab, controller)
        self.shoe = shoe
        self.dealing_order = controller.desk.preferences.switch(DEALING_ORDER_SWITCH)
        self._shoe_commands = ShoeCommands(controller, shoe)

    def _card_keys(self) -> list[Command]:
        return _rank_keys(lambda rank: self.controller.taking(DealRank(rank, self.dealing_order)))

    def _mark_keys(self) -> list[Command]:
        """After a named winner.

        A Tie from the T key keeps the card keys, unless a pair is being asked about.
        """
        shown = self.shown
        coup = shown.play
        if coup.winner is None or shown.closed or shown.phase == Phase.SURPLUS:
            return []
        if shown.entry.since_t is not None and not coup.question(shown.rules):
            return []
        marks = [
            Command.of(MARK_KEYS[mark], self.controller.taking(ToggleMark(mark)), look=Look.lit_if(marked))
            for mark, marked in coup.marks().items()
            if mark != Mark.BANKER_SIX or coup.winner == Winner.BANKER
        ]
        return [*marks, Command.of(NO_MORE_MARKS, self.controller.taking(NoMoreMarks()))]

    def _press_t(self) -> None:
        last = next((each.fact.play for each in reversed(self.dealing.recent) if each.fact.result), None)
        self.dealing.take(
            TenOrTie(self.dealing_order, expects_cards=isinstance(last, Coup) and last.winner is None)
        )

    def _confirm_tie(self) -> None:
        self.dealing.take(ReadAsTie())
        self.dealing.enter()

    def _toggle_order(self) -> None:
        self.dealing_order = not self.dealing_order
        self.controller.desk.preferences.set_switch(DEALING_ORDER_SWITCH, self.dealing_order)

    def commands(self) -> GameCommands:
        shoe = self._shoe_commands
        undo = shoe.withdraw if self.shoe.just_started and self.dealing.round.is_empty else None
        if shoe.burning:
            pad = _rank_keys(lambda rank: partial(shoe.burn, rank))
            return GameCommands(pad=pad, tools=shoe.burn_tools(), undo=undo, exclusive=True)
        winners = {
            winner: Command.of(key, self.controller.taking(NameWinner(winner)))
            for winner, key in WINNER_KEYS.items()
        }
        winner_only = Command.of(
            WINNER_ONLY, partial(self.overlay.ask, Menu(WINNER_ONLY.label, list(winners.values())))
        )
        winner_keys = {**winners, Winner.TIE: winners[Winner.TIE]._replace(run=self._press_t)}
        marks = self._mark_keys()
        # Card keys that are no mark still count, so that the next coup's cards are never lost in silence.
        cards = [
            key._replace(keys=tuple(each for each in key.keys if not command_for(each, marks)))
            for key in self._card_keys()
        ]
        order = (
            _("Enter cards as they are turned") if self.dealing_order else _("Enter cards in dealing order")
        )
        may_be_tie = self.shown.entry.may_be_tie and not self.shown.closed
        own = GameCommands(
            pad=marks or cards,
            tools=[winner_only, *shoe.tools()],
            menu=[shoe.practice(), Command(order, (), self._toggle_order)],
            hidden=[*winner_keys.values(), *(cards if marks else ())],
            undo=undo,
            enter=Command(_("It is a Tie"), CLOSE_ROUND.keys, self._confirm_tie) if may_be_tie else None,
        )
        return self.with_bets(own)

    def prepare(self) -> None:
        # Backing out of the first coup must not go on to undo the shoe.
        self.shoe.just_started &= self.dealing.round.is_empty
        super().prepare()

    @property
    def _dealing_past_the_shoe(self) -> bool:
        """The shoe is over and the dealer has gone on, so saving this coup starts another."""
        return self.shoe.finished and self.shown.phase == Phase.ENTERING and not self.dealing.round.is_empty

    @property
    def _is_practice(self) -> bool:
        return self.shown.saved.fact.practice if self.shown.saved else self.dealing.live.practice

    def _count(self) -> ShoeCount | None:
        shown = self.shown
        live = self.dealing.live
        return self.shoe.count(
            shown.rules,
            None if shown.saved else shown.play,
            live.subject if live.logged and not shown.saved else "",
        )

    def sheet(self) -> PaySheet:
        return self.odds_sheet() if self._is_practice else self.bets.sheet()

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = BaccaratTable(
            parent, self.bets.tap_spot, lambda side, index: self.controller.pick(_has_card(side, index))
        )
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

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

    def _side_to_enter(self) -> Side | None:
        shown = self.shown
        if shown.play.winner or shown.closed or self._shoe_commands.burning:
            return None
        return shown.play.hands().side_to_enter(dealing_order=self.dealing_order)

    def _side_drawing(self) -> Side | None:
        hands = self.shown.play.hands()
        return hands.next_side if hands.is_opened and not self.shown.closed else None

    def result_scene(self) -> Scene:
        coup = self.shown.play
        verdict = coup.verdict()
        pairs = pair_names(verdict)
        player, banker = (
            (roundel(letter(side), COLOURS[side]), *map(rank_picture, ranks))
            for side, ranks in zip(Side, coup.hands(), strict=True)
        )
        pictures = (
            (*player, GAP, *banker)
            if coup.ranks()
            else (plaque(letter(verdict.winner), COLOURS[verdict.winner], 1),)
        )
        is_rare = len(pairs) + (verdict.winner == Winner.TIE) > 1
        return Scene(self.instruction().headline, joined(*pairs), pictures, celebrate=is_rare)

    def guest_note(self) -> str:
        winners = (each.winner for each in reversed(self.shoe.verdicts) if each.winner != Winner.TIE)
        return streak(map(self.shown.play.spot_name, winners))

    def _present(self, table: BaccaratTable, *, for_guests: bool) -> None:
        shown = self.shown_to(guests=for_guests)
        hands = shown.play.hands()
        winner = self._winner() if shown.result else None
        dealing_to = self._side_drawing() if for_guests else self._side_to_enter()
        for side, ranks in zip(Side, hands, strict=True):
            won = winner == Winner(side)
            table.hands[side].has_cursor = not for_guests
            table.hands[side].present(
                HandState(side, ranks, dealing_to == side, won, "" if for_guests else self._turner(side))
            )
            table.hands[side].show_picked(
                next((index for index in range(3) if self.controller.is_picked(_has_card(side, index))), None)
            )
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
        message = Message.of(
            coup.instruction(shown.rules, dealing_order=self.dealing_order),
            Tone.RESULT if shown.result else Tone.ASK,
        )
        if shown.entry.may_be_tie and not shown.closed:
            message = message._replace(reason=_("The T counts as a ten. If you meant a Tie, press Enter."))
        side = self._winner() or self._side_to_enter()
        return message._replace(side_colour=COLOURS[side] if side else "")

    def sheet_note(self) -> str:
        return (
            sheet_note(self.shown.play.hands()) if guests_hold_the_sheet(self.shown.versioned.house) else ""
        )

    def lesson(self) -> list[list[LessonStep[Coup]]]:
        return lesson(dealing_order=self.dealing_order)

    def guest_message(self) -> Message:
        message = super().guest_message()
        if side := self._side_drawing():
            message = Message(
                _("Player draws") if side == Side.PLAYER else _("Banker draws"), side_colour=COLOURS[side]
            )
        return (
            message._replace(warning=joined(message.warning, _("Last coup of this shoe.")))
            if self.shown.play.cut
            else message
        )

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
        if ("A", "T") in pairwise(coup.ranks() if self.dealing_order else coup.hands().as_turned()):
            warnings.append(_("An ace and then a ten are entered. If that was one ten, its key is just 0."))
        return [*warnings, *self._shoe_warnings()]
