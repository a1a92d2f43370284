"""What the keys of the Hold'em table do."""

from collections.abc import Callable

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.holdem import betting_controls as bets
from dealerdesk.games.holdem import caller, card_controls, inputs, keys
from dealerdesk.games.holdem import pot_controls as pots
from dealerdesk.games.holdem import table_controls as table
from dealerdesk.games.holdem.card_entry import BOARD
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.moment import BETTING_SWITCH, HandMoment, ask_seat, seat_key
from dealerdesk.games.holdem.moves import Action, Verb
from dealerdesk.games.holdem.rules import ALL_SEATS, MAX_SEATS
from dealerdesk.games.holdem.seating import MAX_LEVEL, MoveButton
from dealerdesk.games.interface.inputs import Input, TableEvent
from dealerdesk.games.interface.keys import RANK_KEYS, Binding, Look
from dealerdesk.games.table.controls import pick_piece
from dealerdesk.games.table.events import Enter, Pick, Press, SetSwitch, in_turn, intent
from dealerdesk.games.table.menus import NOTHING, numbered_menu
from dealerdesk.games.table.moment import Control, Layout
from dealerdesk.games.table.state import Alert, Closed, Entering, Fixing, MenuLine, Saved, TableMenu


@intent
def _refuse(now: HandMoment, cause: str) -> None:
    raise InputError(_(cause))


@intent
def _ask_to_deal(now: HandMoment) -> TableMenu:
    """Asks before `*` deals, since the same key calls and the dealer may have forgotten to deal."""
    deal = MenuLine(keys.DEAL.label, inputs.StartBetting(), ("Enter", *keys.DEAL.keys), Look.ON)
    return TableMenu(_("Deal a hand?"), (deal,), _("No hand is dealt yet. Enter deals it."), inline=True)


@intent
def _ask_seat_for(now: HandMoment, key: str) -> TableMenu:
    """Asks which seat a key is for. During the betting, F and X both give up the seat's hand."""
    is_betting = now.entry.betting is not None and not isinstance(now.phase, Closed)
    questions: dict[str, tuple[str, Callable[[int], TableEvent]]] = {
        "W": (_("Who won?"), pots.key_winner),
        "S": (_("Split with whom?"), pots.split_with),
        "B": (keys.BUTTON.label, MoveButton),
        "N": (keys.NAME_SEAT.label, table.ask_name),
        "G": (keys.GO_TO_SEAT.label, inputs.GoToPlace),
        "F": (keys.FOLDED.label, bets.give_up if is_betting else pots.fold),
        "X": (keys.TAKE_OUT.label, bets.give_up if is_betting else inputs.TakeOut),
    }
    board = [MenuLine(_("The board"), inputs.GoToPlace(BOARD), ("B", "-"))] if key == "G" else []
    return ask_seat(*questions[key], "", *board)


def _for_a_seat(binding: Binding) -> Control:
    return Control.of(binding, _ask_seat_for(binding.keys[0]))


@intent
def _toggle_betting(now: HandMoment) -> TableEvent:
    """Switches the betting on or off. A hand that is under way then ends with its pots typed."""
    is_under_way = now.entry.betting is not None and isinstance(now.phase, Entering)
    finishing = [inputs.FinishHere()] if is_under_way and now.follows_betting else []
    return in_turn(*finishing, SetSwitch(BETTING_SWITCH, not now.follows_betting))


@intent
def _ask_about_table(now: "HoldemMoment") -> TableMenu:
    lines = [MenuLine(each.label, each.event) for each in now.rarer_controls() if each.enabled]
    return numbered_menu(_("The seats and the blinds"), lines)


_CARD_KEYS = [
    *(Control("", (*each, rank), card_controls.ask_suit(rank)) for rank, each in RANK_KEYS.items()),
    Control("", ("C", "D"), _refuse(N_("Press the rank first, then the suit."))),
]
_KEYS_BEFORE_THE_DEAL = [
    *(Control("", (seat_key(seat),), table.choose_seat(seat)) for seat in ALL_SEATS),
    Control("", ("*",), _ask_to_deal()),
    Control("", ("/", "F", "C", "A", "R"), _refuse(N_("No hand has been dealt. Press D first."))),
]
# A raise needs no key of its own, since its first digit opens it. Enter only ends an amount.
_KEYS_IN_A_TURN = [
    *(Control("", (digit,), bets.ask_raise(digit)) for digit in "123456789"),
    Control("", ("Enter",), NOTHING),
]


class HoldemMoment(HandMoment):
    """The Hold'em table. Its digits are seats, a raise or cards, whichever is next."""

    def rarer_controls(self) -> list[Control]:
        """Returns the controls that share one line of the More menu."""
        level = self.next_seating.level
        is_lit = Look.lit_if(self.entry.hand.no_flop)
        return [
            *map(_for_a_seat, (keys.BUTTON, keys.NAME_SEAT)),
            Control.of(keys.RAISE_BLINDS, table.change_blinds(True), level < MAX_LEVEL),
            Control(_("Halve the blinds"), (), table.change_blinds(False), level > 0),
            *map(_for_a_seat, (keys.GO_TO_SEAT, keys.FOLDED, keys.TAKE_OUT)),
            Control.of(keys.NO_FLOP, inputs.ToggleNoFlop(), self.rules.fee_needs_flop, is_lit),
        ]

    def _rest_of_ten(self) -> list[Control]:
        """Takes a 0 straight after winner 1 as seat 10, since no card is shown at that point."""
        last = self.last_input
        if not (isinstance(last, inputs.PickWinner | inputs.SplitWith) and last.seat == 1):
            return []
        hint = Alert(_("For seat 10, 0 alone is enough."))
        return [Control("", ("0",), in_turn(Pick(len(self.round.inputs) - 1), type(last)(MAX_SEATS), hint))]

    def _stage(self, pot_keys: list[Control]) -> Layout:
        """Returns the controls that depend on how far the hand has come."""
        betting = self.entry.betting
        winner, amount, put_in, split, _side_pot, compare = pot_keys
        if self.is_between_deals:
            seating = self.next_seating
            every_stack = table.ask_stack(keys.EVERY_STACK.label, 0)
            stacks = Control.of(keys.EVERY_STACK, every_stack, bool(seating.players))
            deal = Control.of(keys.DEAL, inputs.StartBetting(), look=Look.lit_if(seating.positions()))
            pad = [stacks, _for_a_seat(keys.BUTTON.also("-")), compare, winner, amount, split]
            return Layout(pad=pad, menu=[deal], hidden=[stacks, *_KEYS_BEFORE_THE_DEAL], main=deal)
        finish = Control.of(keys.FINISH_HERE, inputs.FinishHere())
        if betting and betting.turn and self.state.picked is None:
            pad = bets.turn_controls(betting, betting.turn)
            idle = Control(_("Seat {number} to act").format(number=betting.turn), (), NOTHING, False)
            return Layout(pad, tools=[finish], menu=[finish, pad[4]], hidden=_KEYS_IN_A_TURN, main=idle)
        if betting and not isinstance(self.phase, Saved):
            skip = Control.of(keys.SKIP_CARDS, inputs.Act(Action(Verb.DEAL)), look=Look.ON)
            again = Control.of(keys.BOARD_AGAIN, inputs.ClearBoard())
            main = skip if betting.deal_is_due else None
            return Layout(pot_keys, [winner, finish], [finish, again], [*_CARD_KEYS, again], main)
        tools = [winner, amount, put_in] if self.is_showing_cards else []
        if self.entry.hand.has_put_ins and not betting:
            tools.append(_for_a_seat(keys.FOLDED))
        return Layout(pad=pot_keys, tools=tools, hidden=_CARD_KEYS)

    def layout(self) -> Layout:
        pot_keys = [
            _for_a_seat(keys.NAME_WINNER),
            Control.of(keys.POT_AMOUNT, pots.ask_pot()),
            Control.of(keys.PUT_IN, pots.ask_whose_put_in()),
            _for_a_seat(keys.SPLIT),
            Control.of(keys.SIDE_POT, inputs.AddSidePot()),
            Control.of(keys.COMPARE, card_controls.compare_hands()),
        ]
        stage = self._stage(pot_keys)
        tools = [
            Control.of(keys.GIVE_TIP, pots.ask_tip()),
            Control.of(keys.PLAYERS, table.ask_players()),
            Control.of(keys.FOLLOW_BETTING, _toggle_betting(), look=Look.lit_if(self.follows_betting)),
        ]
        is_acting = bool(self.entry.betting and self.entry.betting.turn)
        menu = [
            *(Control(each.label, each.keys, each.event, not is_acting) for each in pot_keys),
            *tools,
            Control(_("The seats and the blinds"), (), _ask_about_table()),
            *stage.menu,
        ]
        hidden = [
            *self._rest_of_ten(),
            Control.of(keys.NEXT_SEAT, card_controls.step_cursor(1)),
            Control.of(keys.PREVIOUS_SEAT, card_controls.step_cursor(-1)),
            *stage.hidden,
            *stage.pad,
            *pot_keys,
            *self.rarer_controls(),
            Control.of(keys.MISHAP, table.ask_mishap()),
        ]
        main = stage.main
        if isinstance(self.phase, Fixing) and self.entry.lacks_what_it_had:
            main = Control(_("Keep the rest"), ("Enter",), in_turn(inputs.KeepRest(), Enter()), look=Look.ON)
        return Layout(stage.pad, [*stage.tools, *tools], menu, hidden, main)

    def phrase(self, entered: Input) -> str:
        return caller.phrase(self, entered)

    def mishaps(self) -> list[MenuLine]:
        return [MenuLine(keys.MISHAP.label, table.ask_mishap())]

    def rulings(self) -> list[MenuLine]:
        hand = self.play
        lines = []
        if self.logged or hand.pot or hand.named:
            lines.append(MenuLine(_("A pot's winner or amount is wrong"), pots.ask_which_pot()))
            lines.append(MenuLine(_("It is disputed: compare the hands"), card_controls.opening_cards()))
        if hand.board or any(seat.cards for seat in hand.seats):
            lines.append(MenuLine(_("Change one card"), card_controls.ask_which_card()))
        if hand.log:
            lines.append(MenuLine(_("Change a bet"), bets.ask_which_bet()))
            lines.append(MenuLine(_("Correct a stack"), ask_seat(_("Correct a stack"), bets.ask_stack_left)))
        return lines

    def question(self) -> Alert | None:
        return pots.question(self)

    def tapped(self, place: int, card: int | None) -> TableEvent:
        """Returns what a tap on the board or a seat means, or on one of its cards."""
        if any(line.label == seat_name(place) for line in self.inline_lines):
            return Press(seat_key(place))
        if card is not None:
            return pick_piece(place, card)
        betting = self.entry.betting
        if self.is_showing_cards and (place in self.entry.places() or not betting):
            return inputs.GoToPlace(place)
        if place == BOARD:
            return NOTHING if betting else card_controls.compare_hands()
        if self.is_between_deals:
            return table.choose_seat(place)
        if betting and not betting.is_closed:
            return bets.seat_menu(self, betting, place)
        # A doubled tap must not make a second hand.
        is_doubled = isinstance(self.phase, Saved) and self.last_input == inputs.PickWinner(place)
        return NOTHING if is_doubled else pots.tap_seat(place)
