"""What the keys of the baccarat table do."""

from collections.abc import Callable

from dealerdesk.core.cards import rank_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.baccarat import keys
from dealerdesk.games.baccarat.entry import (
    CoupEntry,
    CutCard,
    DealRank,
    NameWinner,
    NoMoreMarks,
    NoteMishap,
    ToggleMark,
)
from dealerdesk.games.baccarat.game import GAME
from dealerdesk.games.baccarat.mishaps import EXTRA_CARD, MISHAPS, Effect
from dealerdesk.games.baccarat.play import Coup, Mark
from dealerdesk.games.baccarat.rules import BaccaratRules, Winner
from dealerdesk.games.baccarat.shoe import Shoe
from dealerdesk.games.baccarat.shoe_count import cards_to_burn
from dealerdesk.games.interface.inputs import TableEvent, TogglePractice
from dealerdesk.games.interface.keys import RANK_KEYS, Look
from dealerdesk.games.table.events import Begin, DropExtra, Request, Ruling, SetSwitch, Void, in_turn, intent
from dealerdesk.games.table.menus import numbered_menu
from dealerdesk.games.table.moment import Control, Layout
from dealerdesk.games.table.spots import SpotMoment
from dealerdesk.games.table.state import Alert, Entering, Fixing, MenuLine, Saved, TableMenu

DEALING_ORDER_SWITCH = "baccarat-dealing-order"


class StartShoe(Request, frozen=True):
    """Logs a new shoe. `turned` is the rank that says how many cards to burn, or None to burn none."""

    turned: str | None


class WithdrawShoe(Request, frozen=True):
    """Takes back a shoe that was started by mistake."""


def _rank_keys(event: Callable[[str], TableEvent]) -> list[Control]:
    return [Control(rank_text(rank), each, event(rank), look=Look.LARGE) for rank, each in RANK_KEYS.items()]


class BaccaratMoment(SpotMoment):
    """The baccarat table."""

    GAME = GAME
    BETWEEN_ROUNDS = Shoe
    between_rounds: Shoe
    entry: CoupEntry
    play: Coup
    rules: BaccaratRules

    @property
    def dealing_order(self) -> bool:
        return self.facts.switch(DEALING_ORDER_SWITCH)

    def _marks(self) -> list[Control]:
        coup = self.play
        marks = [
            Control.of(keys.MARK_KEYS[mark], ToggleMark(mark), look=Look.lit_if(marked))
            for mark, marked in coup.marks().items()
        ]
        return [*marks, Control.of(keys.NO_MORE_MARKS, NoMoreMarks())]

    def layout(self) -> Layout:
        dealing_order = self.dealing_order
        cards = _rank_keys(lambda rank: DealRank(rank, dealing_order))
        marks = self._marks()
        winner = self.entry.coup.winner
        six = keys.MARK_KEYS[Mark.BANKER_SIX].keys
        due = [each for each in marks if winner and (each.keys != six or winner == Winner.BANKER)]
        winners = [Control.of(key, NameWinner(winner)) for winner, key in keys.WINNER_KEYS.items()]
        tools = [
            Control.of(keys.WINNER_ONLY, _ask_winner()),
            Control.of(keys.CUT_CARD, Ruling(keys.CUT_CARD.label, CutCard())),
            Control.of(keys.NEW_SHOE, _ask_burn()),
        ]
        is_practice = self.round.practice and isinstance(self.phase, Entering)
        may_practise = self.rules.practice_coups > 0 and not isinstance(self.phase, Fixing)
        order = _("Enter cards as they are turned") if dealing_order else _("Enter cards in dealing order")
        menu = [
            *tools,
            Control.of(keys.PRACTICE_COUP, _toggle_practice(), may_practise, Look.lit_if(is_practice)),
            Control(order, (), SetSwitch(DEALING_ORDER_SWITCH, not dealing_order)),
            Control(_("Take the new shoe back"), (), _withdraw_shoe(), self.between_rounds.is_unused),
            *(each._replace(enabled=each in due) for each in marks),
        ]
        hidden = [*cards, *marks, *winners, Control.of(keys.MISHAP, _ask_mishap())]
        return self.with_bets(Layout(pad=due or cards, tools=tools, menu=menu, hidden=hidden))

    def rulings(self) -> list[MenuLine]:
        return [MenuLine(keys.MISHAP.label, _ask_mishap()), *self.bet_rulings()]


@intent
def _ask_winner(now: BaccaratMoment) -> TableMenu:
    lines = [MenuLine(key.label, NameWinner(winner)) for winner, key in keys.WINNER_KEYS.items()]
    return numbered_menu(keys.WINNER_ONLY.label, lines)


@intent
def _ask_burn(now: BaccaratMoment) -> TableEvent:
    is_under_way = isinstance(now.phase, Entering) and now.round.has_pieces
    if is_under_way or isinstance(now.phase, Fixing):
        raise InputError(_("Finish or clear this coup before starting a new shoe."))
    lines = [MenuLine(each.label, each.event, each.keys, each.look) for each in _rank_keys(_burn)]
    lines.append(MenuLine(keys.SKIP_BURN.label, in_turn(Begin(), StartShoe(None)), keys.SKIP_BURN.keys))
    hint = _("Turn one card and enter it, or press Enter to skip the burn.")
    return TableMenu(keys.NEW_SHOE.label, tuple(lines), hint, inline=True)


@intent
def _burn(now: BaccaratMoment, turned: str) -> TableEvent:
    headline = _("Cards to burn: {count}").format(count=cards_to_burn(turned, now.rules))
    return in_turn(
        Begin(), StartShoe(turned), Alert(_("Burn them face down, then deal the first coup."), headline)
    )


@intent
def _withdraw_shoe(now: BaccaratMoment) -> TableEvent:
    return in_turn(WithdrawShoe(), Alert(_("The old shoe is in play again."), _("New shoe taken back")))


@intent
def _toggle_practice(now: BaccaratMoment) -> TableEvent:
    if isinstance(now.phase, Saved) or not now.round.practice:
        now.between_rounds.check_practice(now.rules)
    return TogglePractice()


def _ruling_on(code: str) -> MenuLine:
    mishap = MISHAPS[code]
    what = _(mishap.what)
    if mishap.effect != Effect.PLAY_ON:
        ruling = in_turn(DropExtra(), NoteMishap(code), Void(mishap.what))
        return MenuLine(what, Ruling(what, ruling), look=Look.DANGER)
    dropping = [DropExtra()] if code == EXTRA_CARD else []
    told = Alert(f"{what}: {_(mishap.ruling)}", _("Play on"))
    return MenuLine(what, Ruling(what, in_turn(*dropping, NoteMishap(code), told)))


@intent
def _ask_mishap(now: BaccaratMoment) -> TableMenu:
    return numbered_menu(_("What went wrong?"), [_ruling_on(code) for code in MISHAPS])
