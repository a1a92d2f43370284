"""What the keys of the baccarat table do."""

from dealerdesk.core.i18n import _
from dealerdesk.games.baccarat import commentary, keys
from dealerdesk.games.baccarat.entry import CoupEntry, DealRank, NameWinner, NoMoreMarks, ToggleMark
from dealerdesk.games.baccarat.game import GAME
from dealerdesk.games.baccarat.play import Coup, Mark
from dealerdesk.games.baccarat.rules import BaccaratRules, Winner
from dealerdesk.games.baccarat.shoe import BaccaratShoe
from dealerdesk.games.baccarat.shoe_count import cards_to_burn
from dealerdesk.games.interface.inputs import Input, TableEvent, TogglePractice
from dealerdesk.games.interface.keys import Binding, Look
from dealerdesk.games.shoe.controls import ShoeMoment, StartShoe, ask_mishap, rank_keys, spoken_rank
from dealerdesk.games.shoe.keys import MISHAP, NEW_SHOE
from dealerdesk.games.table.events import Begin, Ruling, SetSwitch, in_turn, intent
from dealerdesk.games.table.menus import confirmation, guarded_menu, numbered_menu
from dealerdesk.games.table.moment import Control, Layout, calling
from dealerdesk.games.table.state import Alert, Entering, Fixing, MenuLine, Saved, TableMenu

DEALING_ORDER_SWITCH = "baccarat-dealing-order"


def _ruling(key: Binding, mark: TableEvent, look: Look = Look.PLAIN) -> Control:
    """Makes the control for a mark, which asks which coup it is for once the last has closed."""
    return Control.of(key, Ruling(key.label, mark), look=look)


class BaccaratMoment(ShoeMoment):
    GAME = GAME
    BETWEEN_ROUNDS = BaccaratShoe
    between_rounds: BaccaratShoe
    entry: CoupEntry
    play: Coup
    rules: BaccaratRules

    @property
    def dealing_order(self) -> bool:
        return self.facts.switch(DEALING_ORDER_SWITCH)

    def _marks(self) -> list[Control]:
        coup = self.play
        marks = [
            _ruling(keys.MARK_KEYS[mark], ToggleMark(mark), Look.lit_if(marked))
            for mark, marked in coup.marks().items()
        ]
        return [*marks, _ruling(keys.NO_MORE_MARKS, NoMoreMarks())]

    def phrase(self, entered: Input) -> str:
        coup = self.play
        if not isinstance(entered, DealRank):
            return ", ".join(coup.result_parts()) if coup.winner else ""
        return calling(spoken_rank(entered.rank), commentary.phrase(coup.hands()))

    def layout(self) -> Layout:
        dealing_order = self.dealing_order
        cards = rank_keys(lambda rank: DealRank(rank, dealing_order))
        marks = self._marks()
        winner = self.entry.coup.winner
        six = keys.MARK_KEYS[Mark.BANKER_SIX].keys
        due = [each for each in marks if winner and (each.keys != six or winner == Winner.BANKER)]
        winners = [Control.of(key, NameWinner(winner)) for winner, key in keys.WINNER_KEYS.items()]
        tools = [Control.of(keys.WINNER_ONLY, _ask_winner()), *self.shoe_tools(_ask_burn())]
        is_practice = self.round.practice and isinstance(self.phase, Entering)
        may_practise = self.rules.practice_coups > 0 and not isinstance(self.phase, Fixing)
        order = _("Enter cards as they are turned") if dealing_order else _("Enter cards in dealing order")
        menu = [
            *tools,
            Control.of(keys.PRACTICE_COUP, _toggle_practice(), may_practise, Look.lit_if(is_practice)),
            Control(order, (), _ask_order(order)),
            self.withdrawal(),
            *(each._replace(enabled=each in due) for each in marks),
        ]
        hidden = [*cards, *marks, *winners, Control.of(MISHAP, ask_mishap())]
        return self.with_bets(Layout(pad=due or cards, tools=tools, menu=menu, hidden=hidden))


@intent
def _ask_winner(now: BaccaratMoment) -> TableMenu:
    lines = [MenuLine(key.label, NameWinner(winner)) for winner, key in keys.WINNER_KEYS.items()]
    return numbered_menu(keys.WINNER_ONLY.label, lines)


@intent
def _ask_order(now: BaccaratMoment, label: str) -> TableMenu:
    """Asks before changing the order of the cards, since the wrong one would go unnoticed all night."""
    switch = SetSwitch(DEALING_ORDER_SWITCH, not now.dealing_order)
    change = in_turn(switch, Alert(_("This holds for every coup from now on."), label))
    return guarded_menu(_("Change the order of the cards?"), confirmation(label, change))


@intent
def _ask_burn(now: BaccaratMoment) -> TableEvent:
    now.check_new_shoe()
    lines = [MenuLine(each.label, each.event, each.keys, each.look) for each in rank_keys(_burn)]
    lines.append(MenuLine(keys.SKIP_BURN.label, in_turn(Begin(), StartShoe(None)), keys.SKIP_BURN.keys))
    hint = _("Turn one card and enter it, or press Enter to skip the burn.")
    return TableMenu(NEW_SHOE.label, tuple(lines), hint, inline=True)


@intent
def _burn(now: BaccaratMoment, turned: str) -> TableEvent:
    headline = _("Cards to burn: {count}").format(count=cards_to_burn(turned, now.rules))
    return in_turn(
        Begin(), StartShoe(turned), Alert(_("Burn them face down, then deal the first coup."), headline)
    )


@intent
def _toggle_practice(now: BaccaratMoment) -> TableEvent:
    if isinstance(now.phase, Saved) or not now.round.practice:
        now.between_rounds.check_practice(now.rules)
    return TogglePractice()
