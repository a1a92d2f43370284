"""What the keys of the Hold'em table do."""

from collections.abc import Callable

from dealerdesk.core.cards import CARDS, cards_text, rank_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import inputs, keys
from dealerdesk.games.holdem import pot_controls as pots
from dealerdesk.games.holdem import table_controls as table
from dealerdesk.games.holdem.card_entry import BOARD
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.hand_log import Action, Verb
from dealerdesk.games.holdem.keys import KEYS
from dealerdesk.games.holdem.mishaps import MISDEAL, RULINGS
from dealerdesk.games.holdem.moment import BETTING_SWITCH, HandMoment, ask_seat, seat_key
from dealerdesk.games.holdem.rules import ALL_SEATS, MAX_SEATS
from dealerdesk.games.holdem.seating import MAX_LEVEL, MoveButton
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import RANK_KEYS, Binding, Look
from dealerdesk.games.table.controls import pick_piece
from dealerdesk.games.table.events import Begin, Clear, Pick, Press, Reopen, SetSwitch, Void, in_turn, intent
from dealerdesk.games.table.menus import NOTHING, confirmation, numbered_menu
from dealerdesk.games.table.moment import Control, Layout
from dealerdesk.games.table.questions import which_round
from dealerdesk.games.table.state import Alert, Closed, Entering, Fixing, MenuLine, Saved, TableMenu

# The cards.


@intent
def _ask_suit(now: HandMoment, rank: str) -> TableMenu:
    """Asks for a card's suit. A refused card takes its rank with it, since 1 to 4 are ranks as well."""
    lines = [
        MenuLine(cards_text([CARDS[rank + suit]]), inputs.DealCard(CARDS[rank + suit]), each)
        for suit, each in keys.SUIT_KEYS.items()
    ]
    hint = "     ".join(map(" ".join, keys.SUIT_LEGEND))
    return TableMenu(_("{rank} of which suit?").format(rank=rank_text(rank)), tuple(lines), hint, inline=True)


def _opening_cards() -> TableEvent:
    return in_turn(inputs.CompareHands(), Alert(_("Enter the board, and the cards of two seats or more.")))


@intent
def _compare_hands(now: HandMoment) -> TableEvent:
    """Opens the cards. After a result that was not ended, it asks whether they settle a dispute about it."""
    next_hand = in_turn(Begin(), inputs.CompareHands())
    if not (now.result and now.logged):
        return next_hand
    if not isinstance(now.phase, Closed):
        return which_round(now, KEYS.compare.label, _opening_cards())
    dispute = in_turn(Clear(), Reopen(now.subject), _opening_cards())
    text = _("These cards begin a new hand. If they settle round {number}, press +.")
    answer = MenuLine(_("It is about {round}").format(round=now.logged.title()), dispute)
    return in_turn(next_hand, Alert(text.format(number=now.logged.number), answers=(answer,)))


@intent
def _step_cursor(now: HandMoment, by: int) -> TableEvent | None:
    places = now.entry.places()
    cursor = now.entry.cursor or BOARD
    at = places.index(cursor) + by if cursor in places else 0
    return inputs.GoToPlace(places[at % len(places)]) if places else None


@intent
def _ask_which_card(now: HandMoment) -> TableMenu:
    board, holes = now.play.cards()
    lines = [
        MenuLine(joined(place and seat_name(place), cards_text([card])), pick_piece(place, index))
        for place, cards in {BOARD: board, **holes}.items()
        for index, card in enumerate(cards)
    ]
    return numbered_menu(_("Which card?"), lines)


# Mishaps.


def _ruling_on(code: str) -> MenuLine:
    """Returns the line for a mishap. Mishaps come in the deal, so it is never for a hand with a result."""
    what = _(RULINGS[code].what)
    answer = _(RULINGS[code].answer)
    if code != MISDEAL:
        return MenuLine(what, in_turn(Begin(), inputs.NoteHandMishap(code), Alert(answer, _("Play on"))))
    void = confirmation(_("Void the round"), in_turn(Begin(), Void(RULINGS[code].what)))
    return MenuLine(what, numbered_menu(what, void, answer), look=Look.DANGER)


@intent
def _ask_mishap(now: HandMoment) -> TableMenu:
    return numbered_menu(_("What went wrong?"), [_ruling_on(code) for code in RULINGS])


# The layout.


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
        "B": (KEYS.button.label, MoveButton),
        "N": (KEYS.name_seat.label, table.ask_name),
        "G": (KEYS.go_to_seat.label, inputs.GoToPlace),
        "F": (KEYS.folded.label, table.give_up if is_betting else pots.fold),
        "X": (KEYS.take_out.label, table.give_up if is_betting else inputs.TakeOut),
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
    *(Control("", (*each, rank), _ask_suit(rank)) for rank, each in RANK_KEYS.items()),
    Control("", ("C", "D"), _refuse(N_("Press the rank first, then the suit."))),
]
_KEYS_BEFORE_THE_DEAL = [
    *(Control("", (seat_key(seat),), table.choose_seat(seat)) for seat in ALL_SEATS),
    Control("", ("*",), _ask_to_deal()),
    Control("", ("/", "F", "C", "A", "R"), _refuse(N_("No hand has been dealt. Press D first."))),
]
# A raise needs no key of its own, since its first digit opens it. Enter only ends an amount.
_KEYS_IN_A_TURN = [
    *(Control("", (digit,), table.ask_raise(digit)) for digit in "123456789"),
    Control("", ("Enter",), NOTHING),
]


class HoldemMoment(HandMoment):
    """The Hold'em table. Its digits are seats, a raise or cards, whichever is next."""

    def rarer_controls(self) -> list[Control]:
        """Returns the controls that share one line of the More menu."""
        level = self.next_seating.level
        is_lit = Look.lit_if(self.entry.hand.no_flop)
        return [
            *map(_for_a_seat, (KEYS.button, KEYS.name_seat)),
            Control.of(KEYS.raise_blinds, table.change_blinds(True), level < MAX_LEVEL),
            Control(_("Halve the blinds"), (), table.change_blinds(False), level > 0),
            *map(_for_a_seat, (KEYS.go_to_seat, KEYS.folded, KEYS.take_out)),
            Control.of(KEYS.no_flop, inputs.ToggleNoFlop(), self.rules.fee_needs_flop, is_lit),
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
            pad = [stacks, _for_a_seat(KEYS.button.also("-")), compare, winner, amount, split]
            return Layout(pad=pad, menu=[deal], hidden=[stacks, *_KEYS_BEFORE_THE_DEAL], main=deal)
        finish = Control.of(keys.FINISH_HERE, inputs.FinishHere())
        if betting and betting.turn and self.state.picked is None:
            pad = table.turn_controls(betting, betting.turn)
            idle = Control(_("Seat {number} to act").format(number=betting.turn), (), NOTHING, False)
            return Layout(pad, tools=[finish], menu=[finish, pad[4]], hidden=_KEYS_IN_A_TURN, main=idle)
        if betting and not isinstance(self.phase, Saved):
            skip = Control.of(keys.SKIP_CARDS, inputs.Act(Action(Verb.DEAL)), look=Look.ON)
            again = Control.of(keys.BOARD_AGAIN, inputs.ClearBoard())
            main = skip if betting.deal_is_due else None
            return Layout(pot_keys, [winner, finish], [finish, again], [*_CARD_KEYS, again], main)
        tools = [winner, amount, put_in] if self.is_showing_cards else []
        if self.entry.hand.has_put_ins and not betting:
            tools.append(_for_a_seat(KEYS.folded))
        return Layout(pad=pot_keys, tools=tools, hidden=_CARD_KEYS)

    def layout(self) -> Layout:
        pot_keys = [
            _for_a_seat(KEYS.name_winner),
            Control.of(KEYS.pot_amount, pots.ask_pot()),
            Control.of(KEYS.put_in, pots.ask_whose_put_in()),
            _for_a_seat(KEYS.split),
            Control.of(KEYS.side_pot, inputs.AddSidePot()),
            Control.of(KEYS.compare, _compare_hands()),
        ]
        stage = self._stage(pot_keys)
        tools = [
            Control.of(KEYS.give_tip, pots.ask_tip()),
            Control.of(KEYS.players, table.ask_players()),
            Control.of(KEYS.follow_betting, _toggle_betting(), look=Look.lit_if(self.follows_betting)),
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
            Control.of(KEYS.next_seat, _step_cursor(1)),
            Control.of(KEYS.previous_seat, _step_cursor(-1)),
            *stage.hidden,
            *stage.pad,
            *pot_keys,
            *self.rarer_controls(),
            Control.of(KEYS.mishap, _ask_mishap()),
        ]
        main = stage.main
        if isinstance(self.phase, Fixing) and self.entry.lacks_what_it_had:
            main = Control(_("Keep the rest"), ("Enter",), pots.keep_rest(), look=Look.ON)
        return Layout(stage.pad, [*stage.tools, *tools], menu, hidden, main)

    def mishaps(self) -> list[MenuLine]:
        return [MenuLine(KEYS.mishap.label, _ask_mishap())]

    def rulings(self) -> list[MenuLine]:
        hand = self.play
        lines = []
        if self.logged or hand.pot or hand.named:
            lines.append(MenuLine(_("A pot's winner or amount is wrong"), pots.ask_which_pot()))
            lines.append(MenuLine(_("It is disputed: compare the hands"), _opening_cards()))
        if hand.board or any(seat.cards for seat in hand.seats):
            lines.append(MenuLine(_("Change one card"), _ask_which_card()))
        if hand.log:
            lines.append(MenuLine(_("Change a bet"), table.ask_which_bet()))
            lines.append(MenuLine(_("Correct a stack"), ask_seat(_("Correct a stack"), table.ask_stack_left)))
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
            return NOTHING if betting else _compare_hands()
        if self.is_between_deals:
            return table.choose_seat(place)
        if betting and not betting.is_closed:
            return table.seat_menu(self, betting, place)
        return pots.tap_seat(place)
