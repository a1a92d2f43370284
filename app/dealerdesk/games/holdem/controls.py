"""What the keys of the Hold'em table do."""

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem import betting_controls as bets
from dealerdesk.games.holdem import card_controls, inputs, keys
from dealerdesk.games.holdem import pot_controls as pots
from dealerdesk.games.holdem import table_controls as table
from dealerdesk.games.holdem.card_entry import BOARD
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.hand_log import Action, Verb
from dealerdesk.games.holdem.moment import BETTING_SWITCH, HandMoment, ask_seat, seat_key
from dealerdesk.games.holdem.rows import ALL_SEATS
from dealerdesk.games.holdem.rules import MAX_SEATS
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import RANK_KEYS, Look
from dealerdesk.games.table.controls import pick_piece
from dealerdesk.games.table.events import Enter, Pick, Press, SetSwitch, in_turn, intent
from dealerdesk.games.table.menus import NOTHING, numbered_menu
from dealerdesk.games.table.moment import Control, Layout
from dealerdesk.games.table.state import Alert, Closed, Entering, Fixing, MenuLine, Saved, TableMenu

_RANKS = [Control("", (*each, rank), card_controls.ask_suit(rank)) for rank, each in RANK_KEYS.items()]
_SEAT_DIGITS = [Control("", (seat_key(seat),), table.choose_seat(seat)) for seat in ALL_SEATS]


@intent
def _refuse(now: HandMoment, is_betting_key: bool) -> None:
    raise InputError(
        _("No hand has been dealt. Press D first.")
        if is_betting_key
        else _("Press the rank first, then the suit.")
    )


@intent
def _ask_to_deal(now: HandMoment) -> TableMenu:
    """The `*` key also calls, so it deals only once the dealer has said that it should."""
    deal = MenuLine(keys.DEAL.label, inputs.StartBetting(), ("Enter", *keys.DEAL.keys), Look.ON)
    return TableMenu(_("Deal a hand?"), (deal,), _("No hand is dealt yet. Enter deals it."), inline=True)


@intent
def _ask_seat_for(now: HandMoment, key: str) -> TableMenu:
    is_betting = now.entry.betting is not None and not isinstance(now.phase, Closed)
    binding, event = {
        "G": (keys.GO_TO_SEAT, inputs.GoToPlace),
        "F": (keys.FOLDED, bets.give_up if is_betting else pots.fold),
        "X": (keys.TAKE_OUT, bets.give_up if is_betting else inputs.TakeOut),
    }[key]
    board = [MenuLine(_("The board"), inputs.GoToPlace(BOARD), ("B", "-"))] if key == "G" else []
    return ask_seat(binding.label, event, "", *board)


@intent
def _toggle_betting(now: HandMoment) -> TableEvent:
    """Switched off in mid-hand, the hand ends without the rest of its betting, and so has one fee."""
    is_under_way = now.entry.betting is not None and isinstance(now.phase, Entering)
    finishing = [inputs.FinishHere()] if is_under_way and now.follows_betting else []
    return in_turn(*finishing, SetSwitch(BETTING_SWITCH, not now.follows_betting))


@intent
def _ask_about_table(now: "HoldemMoment") -> TableMenu:
    lines = [MenuLine(each.label, each.event) for each in now.rarer_controls() if each.enabled]
    return numbered_menu(_("The seats and the blinds"), lines)


class HoldemMoment(HandMoment):
    """The Hold'em table. Its digits are seats, a raise or cards, whichever is next."""

    def _pot_controls(self) -> list[Control]:
        return [
            Control.of(keys.NAME_WINNER, pots.ask_winner()),
            Control.of(keys.POT_AMOUNT, pots.ask_pot()),
            Control.of(keys.PUT_IN, pots.ask_whose_put_in()),
            Control.of(keys.SPLIT, pots.ask_split()),
            Control.of(keys.SIDE_POT, inputs.AddSidePot()),
            Control.of(keys.COMPARE, card_controls.compare_hands()),
        ]

    def rarer_controls(self) -> list[Control]:
        is_lit = Look.lit_if(self.entry.hand.no_flop)
        return [
            *table.table_controls(self),
            Control.of(keys.GO_TO_SEAT, _ask_seat_for("G")),
            Control.of(keys.FOLDED, _ask_seat_for("F")),
            Control.of(keys.TAKE_OUT, _ask_seat_for("X")),
            Control.of(keys.NO_FLOP, inputs.ToggleNoFlop(), self.rules.fee_needs_flop, is_lit),
        ]

    def _card_keys(self) -> list[Control]:
        last = self.last_input
        ten: TableEvent | None = None
        if isinstance(last, inputs.PickWinner | inputs.SplitWith) and last.seat == 1:
            # No card is shown straight after the winner is named, so this 0 is the rest of "10".
            tip = Alert(_("For seat 10, 0 alone is enough."))
            ten = in_turn(Pick(len(self.round.inputs) - 1), type(last)(MAX_SEATS), tip)
        return [
            Control("", ("0",), ten or NOTHING, ten is not None),
            Control.of(keys.NEXT_SEAT, card_controls.step_cursor(1)),
            Control.of(keys.PREVIOUS_SEAT, card_controls.step_cursor(-1)),
        ]

    def _stage(self) -> Layout:
        """Returns the controls that depend on how far the hand has come."""
        betting = self.entry.betting
        if self.is_between_deals:
            seating = self.next_seating
            every_stack = table.ask_stack(keys.EVERY_STACK.label, 0)
            setting_up = [
                Control.of(keys.EVERY_STACK, every_stack, bool(seating.players)),
                Control.of(keys.BUTTON.also("-"), table.ask_button()),
            ]
            early = [
                Control("", ("*",), _ask_to_deal()),
                Control("", ("/", "F", "C", "A", "R"), _refuse(True)),
            ]
            deal = Control.of(keys.DEAL, inputs.StartBetting(), look=Look.lit_if(len(seating.dealt_in()) > 1))
            winner, amount, _put_in, split, _side_pot, compare = self._pot_controls()
            pad = [*setting_up, compare, winner, amount, split]
            return Layout(pad=pad, hidden=[*_SEAT_DIGITS, setting_up[0], *early], main=deal, menu=[deal])
        finish = Control.of(keys.FINISH_HERE, inputs.FinishHere())
        if betting and betting.turn and self.state.picked is None:
            pad = bets.turn_controls(betting, betting.turn)
            # Until the hand is decided, Enter only ends an amount.
            idle = Control(_("Seat {number} to act").format(number=betting.turn), (), NOTHING, False)
            return Layout(
                pad,
                [finish],
                [finish, pad[4]],
                [*bets.raise_digits(betting.turn), Control("", ("Enter",), NOTHING)],
                idle,
            )
        cards = [*_RANKS, Control("", ("C", "D"), _refuse(False))]
        if betting and not isinstance(self.phase, Saved):
            skip = Control.of(keys.SKIP_CARDS, inputs.Act(Action(Verb.DEAL)), look=Look.ON)
            again = Control.of(keys.BOARD_AGAIN, inputs.ClearBoard())
            main = skip if betting.deal_is_due else None
            tools = [self._pot_controls()[0], finish]
            return Layout(self._pot_controls(), tools, [finish, again], [*cards, again], main)
        winner, amount, put_in, *_others = pad = self._pot_controls()
        tools = [winner, amount, put_in] if self.is_showing_cards else []
        if self.entry.hand.has_stakes and not betting:
            tools.append(Control.of(keys.FOLDED, _ask_seat_for("F")))
        return Layout(pad=pad, tools=tools, hidden=cards)

    def layout(self) -> Layout:
        stage = self._stage()
        tools = [
            Control.of(keys.GIVE_TIP, pots.ask_tip()),
            Control.of(keys.PLAYERS, table.ask_players()),
            Control.of(keys.FOLLOW_BETTING, _toggle_betting(), look=Look.lit_if(self.follows_betting)),
        ]
        is_acting = bool(self.entry.betting and self.entry.betting.turn)
        pot_controls = self._pot_controls()
        rarer = self.rarer_controls()
        menu = [
            *(each._replace(enabled=not is_acting) for each in pot_controls),
            *tools,
            Control(_("The seats and the blinds"), (), _ask_about_table()),
            *stage.menu,
        ]
        main = stage.main
        if isinstance(self.phase, Fixing) and self.entry.lacks_what_it_had:
            main = Control(_("Keep the rest"), ("Enter",), in_turn(inputs.KeepRest(), Enter()), look=Look.ON)
        mishap = Control.of(keys.MISHAP, table.ask_mishap())
        hidden = [*self._card_keys(), *stage.hidden, *stage.pad, *pot_controls, *rarer, mishap]
        return Layout(stage.pad, [*stage.tools, *tools], menu, hidden, main)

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
            lines.append(MenuLine(_("Change a bet"), bets.change_bet()))
            lines.append(MenuLine(_("Correct a stack"), bets.ask_whose_stack()))
        return lines

    def question(self) -> Alert | None:
        return pots.question(self)

    def tapped(self, place: int, card: int | None) -> TableEvent:
        """Returns what a tap on the board or a seat means, or on one of its cards."""
        opened = self.state.opened
        lines = opened.lines if isinstance(opened, TableMenu) and opened.inline else ()
        if any(line.label == seat_name(place) for line in lines):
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
