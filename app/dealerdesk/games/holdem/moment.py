"""The Hold'em table at one moment: what is on show, which hand an input is for, and what is said."""

from collections.abc import Callable, Sequence
from functools import cached_property, reduce

from dealerdesk.core.cards import CODES, RANKS
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.holdem import commentary, inputs
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.commentary import betting_instruction, seat_name
from dealerdesk.games.holdem.entry import HandEntry
from dealerdesk.games.holdem.game import GAME
from dealerdesk.games.holdem.hand_log import betting_of
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rows import pot_rows, pot_without_amount
from dealerdesk.games.holdem.rules import ALL_SEATS, MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.seating import MoveButton, NameSeat, Seating
from dealerdesk.games.holdem.seats import Seats, handovers, owed_for_fix
from dealerdesk.games.holdem.showdown import Pot, Showdown
from dealerdesk.games.interface.inputs import Follows, Input, TableEvent
from dealerdesk.games.shoe.controls import spoken_rank
from dealerdesk.games.table.menus import amount_of
from dealerdesk.games.table.moment import Moment, calling
from dealerdesk.games.table.open_round import OpenRound
from dealerdesk.games.table.state import Closed, Entering, MenuLine, Saved, TableMenu

BETTING_SWITCH = "holdem-full-hand"
_OF_SUIT = (N_("{rank} of diamonds"), N_("{rank} of clubs"), N_("{rank} of hearts"), N_("{rank} of spades"))
_NamesWinner = inputs.PickWinner | inputs.SplitWith | inputs.SetWinners


def seat_key(number: int) -> str:
    return str(number % MAX_SEATS)


def ask_seat(title: str, event: Callable[[int], TableEvent], hint: str = "", *more: MenuLine) -> TableMenu:
    """Asks for a seat by its digit or a tap on it, with the table still in view."""
    lines = [MenuLine(seat_name(seat), event(seat), (seat_key(seat),)) for seat in ALL_SEATS]
    hint = hint or _("Tap the seat, or press its number. Seat 10 is 0.")
    return TableMenu(title, (*lines, *more), hint, inline=True)


class HandMoment(Moment):
    """Reads the table for Hold'em's keys and screens. Only the dealer ends a hand, so there is no pause."""

    GAME = GAME
    BETWEEN_ROUNDS = Seats
    CLOSES_BY_ITSELF = False
    between_rounds: Seats
    entry: HandEntry
    play: Hand
    rules: HoldemRules

    @property
    def follows_betting(self) -> bool:
        return self.facts.switch(BETTING_SWITCH)

    @property
    def last_input(self) -> Input | None:
        return self.round.inputs[-1] if self.round.inputs else None

    @property
    def is_showing_cards(self) -> bool:
        """Whether the dealer is entering cards."""
        entry = self.entry
        if self.state.picked is not None:
            return True
        if entry.betting and not entry.places():
            return False
        if isinstance(self.phase, Saved):
            last = self.last_input
            is_late_hand_possible = isinstance(last, inputs.DealCard) and not entry.betting
            return is_late_hand_possible or isinstance(last, inputs.CompareHands | inputs.GoToPlace)
        return entry.cursor is not None

    @property
    def inline_lines(self) -> tuple[MenuLine, ...]:
        """The answers to the question that is open in the banner, if one is."""
        opened = self.state.opened
        return opened.lines if isinstance(opened, TableMenu) and opened.inline else ()

    @property
    def rank_typed(self) -> str:
        """The rank of a card whose suit is being asked for."""
        events = (line.event for line in self.inline_lines[:1])
        return next((CODES[each.card][0] for each in events if isinstance(each, inputs.DealCard)), "")

    @cached_property
    def shows_picker(self) -> bool:
        """Whether the 52 cards take the place of the big keys."""
        return bool(self.rank_typed) if self.inline_lines else self.is_showing_cards

    @property
    def is_between_deals(self) -> bool:
        """Whether the betting is followed, and the keys are those that seat players and deal."""
        is_idle = isinstance(self.phase, Entering) and not self.entry.has_begun
        is_between = is_idle or isinstance(self.phase, Saved | Closed)
        return self.follows_betting and is_between and not self.is_showing_cards

    @cached_property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the best cards so far, while another hand may still be turned up.

        Only the dealer knows when all are shown. He says so with Enter, or by going on to the pot's amount.
        """
        hand = self.play
        if self.is_over or self.showdown is None or hand.named or hand.has_put_ins:
            return ()
        cards_and_amounts = inputs.DealCard | inputs.PotAmount | inputs.SetAmount | inputs.Tip
        latest = next((each for each in self.round.inputs[::-1] if isinstance(each, cards_and_amounts)), None)
        return self.showdown.awards[0].pot.winners if isinstance(latest, inputs.DealCard) else ()

    @cached_property
    def next_seating(self) -> Seating:
        """The table as the next hand to be dealt will find it."""
        if not isinstance(self.phase, Entering | Closed):
            return self.between_rounds.next_hand
        hand = self.entry.hand
        return reduce(Seating.changed, hand.afterwards, hand.seating)

    @property
    def seating(self) -> Seating:
        """The table on show. A closed hand stays on show at the table of the next, which is being played."""
        return (
            self.next_seating if isinstance(self.phase, Closed) and not self.reviewed else self.play.seating
        )

    @cached_property
    def rows(self) -> list[Pot]:
        return pot_rows(self.play, self.rules, self.chips)

    @cached_property
    def showdown(self) -> Showdown | None:
        return self.play.showdown(self.rules, self.chips) if self.result else None

    @cached_property
    def betting(self) -> Betting | None:
        """The betting of the hand on show. A misdealt hand leaves the table at once, and so has none."""
        log = self.play.log
        is_on_table = self.reviewed or not self.is_void
        return betting_of(log, self.rules, self.chips) if log and is_on_table else None

    @cached_property
    def handovers(self) -> list[str]:
        """Who hands what to whom, after a change to a pot that may have been pushed already."""
        fix = self.fix
        if self.reviewed:
            return []
        if fix is None:
            return list(handovers(self.between_rounds.owed(self.play.seating)))
        before = fix.before.play
        if not (self.showdown and fix.before.is_complete and isinstance(before, Hand)):
            return []
        was_pushed = before.has_put_ins or before.pot or fix.correction
        owed = owed_for_fix(before, self.showdown, self.rules, self.chips)
        return list(handovers(owed)) if was_pushed else []

    def payable(self, typed: str, *, zero: bool = False) -> int:
        """Reads a typed amount, and refuses one that the chips cannot make before it reopens any hand."""
        amount = amount_of(typed)
        self.chips.check(amount, zero=zero)
        return amount

    def opening(self) -> Sequence[Input]:
        return [inputs.AtTable(self.between_rounds.next_hand)]

    def follows(self, round: OpenRound, entered: Input) -> Follows:
        """Gives a second winner, amount or set of put-ins to the next hand, and cards to this one."""
        hand = round.play
        if not isinstance(hand, Hand):
            return entered.FOLLOWS
        match entered:
            case inputs.ChangePutIn() | inputs.DealCard() | inputs.GoToPlace():
                amends = True
            case inputs.PickWinner():
                amends = not hand.seats
            case inputs.PotAmount(amount):
                amends = pot_without_amount(hand) is not None and amount >= sum(hand.put_ins.values())
            case inputs.PutIn() if any(pile.amount for pile in hand.side_pots):
                amends = False
            case inputs.PutIn():
                amends = not hand.has_put_ins or isinstance(
                    round.inputs[-1], inputs.PutIn | inputs.ToggleFold
                )
            case MoveButton():
                amends = hand.button is None and any(pile.winners[1:] for pile in hand.piles)
            case NameSeat():
                amends = hand.log is None
            case _:
                return entered.FOLLOWS
        return Follows.AMENDS if amends else Follows.NEXT_ROUND

    def retyped(self, round: OpenRound) -> OpenRound:
        return round.take(inputs.Retype())

    # What the caller says.

    def _what_was_entered(self, entered: Input) -> str:
        """Names an input for the room, which must hear no hole card and no guest."""
        match entered:
            case inputs.PickWinner(seat) | inputs.SplitWith(seat) | inputs.SetWinners(seats=(seat,)):
                return seat_name(seat)
            case inputs.PotAmount(amount) | inputs.SetAmount(amount=amount):
                return commentary.pot_text(amount)
            case inputs.PutIn(seat, amount):
                return f"{seat_name(seat)}, {commentary.put_in_text(amount)}"
            case inputs.Tip(int(amount)):
                return _("Tip {amount}").format(amount=amount_text(amount))
            case inputs.AddSidePot():
                return _("Side pot")
            case inputs.DealCard(card):
                board, holes = self.play.cards()
                suit, rank = divmod(card, len(RANKS))
                if card in board:
                    return _(_OF_SUIT[suit]).format(rank=spoken_rank(RANKS[rank]))
                return next((seat_name(seat) for seat, hole in holes.items() if card in hole), "")
            case inputs.Act(action) if self.betting and action.seat and entered is self.last_input:
                return commentary.move_text(self.betting.moves[-1]).replace(" · ", ", ")
        return ""

    def phrase(self, entered: Input) -> str:
        """Says what was entered, and then who has won or what comes next in the betting."""
        said = self._what_was_entered(entered)
        if self.leaders and said:
            return f"{said}. {commentary.leaders_text(self.leaders)}"
        if self.showdown and said:
            won = commentary.winners_lines(self.showdown)
            # "Seat 3 wins" already begins with the seat that was entered.
            is_repeated = len(won) == 1 and isinstance(entered, _NamesWinner)
            return calling("" if is_repeated else said, ". ".join(won))
        betting = self.betting
        is_bet = isinstance(entered, inputs.Act | inputs.StartBetting)
        if betting and (is_bet or (said and betting.turn)) and (due := betting_instruction(betting)):
            return calling(said, due.headline)
        return said
