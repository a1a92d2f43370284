"""One Hold'em hand as it is stored, and how it is settled."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.cards import Card, cards_text, parse_cards
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Amount, Name, PositiveAmount, Value, convert, to_plain
from dealerdesk.core.settlement import FEE, TIP, Settlement, Transfer
from dealerdesk.core.text import excerpt, joined
from dealerdesk.games.holdem import commentary
from dealerdesk.games.holdem import showdown as showdowns
from dealerdesk.games.holdem.commentary import hand_name, pot_name, put_in_text, seat_name
from dealerdesk.games.holdem.hand_log import HandLog, Verb, betting_of
from dealerdesk.games.holdem.mishaps import CARDS_SPEAK, MAX_MISHAPS, NAMED_AGAINST_CARDS, RULINGS
from dealerdesk.games.holdem.ranking import best_five
from dealerdesk.games.holdem.rules import BOARD_CARDS, MAX_SEATS, HoldemRules, SeatNumber
from dealerdesk.games.holdem.seating import AfterHand, Seating
from dealerdesk.games.holdem.showdown import Pot, Showdown, Strengths, build_pots, uncalled
from dealerdesk.games.interface.play import Play

POT = "pot"
SEAT = "seat:"
UNNAMED = "seats"
"""The party to a transfer when the seat is not known."""
MAX_AFTERWARDS = 100

SeatNumbers = Annotated[tuple[SeatNumber, ...], Meta(max_length=MAX_SEATS)]


class Seat(Value, frozen=True, kw_only=True):
    """What is known of a seat in the hand. `put_in` is all that it bet, blinds included."""

    seat: SeatNumber
    put_in: Amount | None = None
    cards: Name = ""
    folded: bool = False
    guest: Name | None = None


class Pile(Value, frozen=True, kw_only=True):
    """A pot as the dealer gave it. Its amount is None if he did not, or if it comes from the put-ins."""

    amount: PositiveAmount | None = None
    winners: SeatNumbers = ()


class PotOutcome(Value, frozen=True, kw_only=True):
    amount: int
    fee: int
    winners: list[int]


class HandOutcome(Value, frozen=True, kw_only=True):
    """The result as `settle` prints it: the winners of the main pot, and every pot."""

    winners: list[int]
    pots: list[PotOutcome]


class Hand(Play[HoldemRules], frozen=True, kw_only=True, tag="holdem"):
    """The cards or the named winners, and as much of the money as was entered."""

    button: SeatNumber | None = None
    board: Name = ""
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)] = ()
    winners: SeatNumbers = ()
    runners_up: Annotated[tuple[SeatNumbers, ...], Meta(max_length=MAX_SEATS)] = ()
    """The next best hands in order, for side pots in which no winner has a claim."""
    pot: PositiveAmount | None = None
    """The main pot's amount. With put-ins it is the total, and what it has beyond them is dead money."""
    side_pots: Annotated[tuple[Pile, ...], Meta(max_length=MAX_SEATS)] = ()
    """The piles after the main pot, in order. `winners` are then the main pot's."""
    tip: Amount | None = None
    """A tip, even of 0, takes the place of the fee."""
    log: HandLog | None = None
    """The actions that led to `seats`, if the betting was entered."""
    table: Seating | None = None
    """Who was at the table, if that was known and there is no log."""
    afterwards: Annotated[tuple[AfterHand, ...], Meta(max_length=MAX_AFTERWARDS)] = ()
    no_flop: bool = False
    """The hand ended before the flop. Only a hand with no log needs to say so."""
    mishaps: Annotated[tuple[Name, ...], Meta(max_length=MAX_MISHAPS)] = ()

    def __post_init__(self) -> None:
        for code in self.mishaps:
            if code not in RULINGS and code != CARDS_SPEAK:
                raise ValueError(_("There is no mishap named {name}.").format(name=excerpt(code)))

    @property
    def seating(self) -> Seating:
        return self.log.seating if self.log else self.table or Seating()

    @property
    def put_ins(self) -> dict[int, int]:
        return {seat.seat: seat.put_in or 0 for seat in self.seats}

    @property
    def live(self) -> tuple[int, ...]:
        return tuple(seat.seat for seat in self.seats if not seat.folded)

    @property
    def dead_money(self) -> int:
        return self.pot - sum(self.put_ins.values()) if self.pot else 0

    @property
    def has_put_ins(self) -> bool:
        return any(seat.put_in is not None for seat in self.seats)

    @property
    def named(self) -> tuple[tuple[int, ...], ...]:
        """The seats that the dealer named, in groups that share a pot."""
        return tuple(filter(None, (*(pile.winners for pile in self.piles), *self.runners_up)))

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (Pile(amount=self.pot, winners=self.winners), *self.side_pots)

    def with_piles(self, piles: Sequence[Pile]) -> Self:
        main, *sides = piles
        # With put-ins a side pot exists without being listed.
        while self.has_put_ins and sides and sides[-1] == Pile():
            sides.pop()
        return replace(self, pot=main.amount, winners=main.winners, side_pots=tuple(sides))

    def cards(self) -> tuple[list[Card], dict[int, list[Card]]]:
        """Returns the board, and each seat's hole cards."""
        board = parse_cards(self.board)
        holes = {seat.seat: parse_cards(seat.cards) for seat in self.seats}
        if len(holes) < len(self.seats):
            raise InputError(_("A seat number is given twice."))
        if len(board) > BOARD_CARDS:
            raise InputError(_("The board has only five cards."))
        for number, hole in holes.items():
            if len(hole) > 2:
                raise InputError(_("Seat {number} has more than two cards.").format(number=number))
        showdowns.check_unique(board + [card for hole in holes.values() for card in hole])
        return board, holes

    def strengths(self, rules: HoldemRules) -> Strengths:
        """Ranks the hands that are still in and known in full."""
        board, holes = self.cards()
        live = {number: holes[number] for number in self.live}
        return showdowns.rank_hands(board, live, suits=rules.suits_break_ties)

    def best_five(self, number: int) -> list[Card]:
        board, holes = self.cards()
        return best_five(board + holes[number])

    def check_total(self) -> None:
        if self.pot and self.dead_money < 0:
            text = _("The pot of {pot} is less than the {amount} that the seats put in.")
            staked = sum(self.put_ins.values())
            raise InputError(text.format(pot=amount_text(self.pot), amount=amount_text(staked)))

    def _typed_pots(self) -> list[Pot]:
        """Returns the piles as they were typed. Nothing says who can win a side pot, so it must be named."""
        for index, pile in enumerate(self.side_pots, 1):
            if not pile.winners:
                raise Incomplete(_("{pot}: who won it?").format(pot=pot_name(index)))
        sides = [Pot(pile.amount or 0, pile.winners) for pile in self.side_pots]
        return [Pot(self.pot or 0, self.live), *sides]

    def _logged_pots(self, log: HandLog, rules: HoldemRules, chips: ChipSet) -> list[Pot]:
        betting = betting_of(log, rules, chips)
        standing = betting.standing
        stated = {seat.seat: (seat.put_in, not seat.folded) for seat in self.seats}
        played = {seat: (put_in, seat in standing) for seat, put_in in betting.put_in.items()}
        if (stated, self.button, self.pot) != (played, log.seating.button, None):
            raise InputError(_("The seats do not agree with the hand's actions."))
        return betting.final_pots()

    def pots(self, rules: HoldemRules, chips: ChipSet) -> list[Pot]:
        """Returns the pots from the betting, the put-ins or the typed piles, whoever has won them."""
        if self.seats and not self.live:
            raise Incomplete(_("Every seat has folded. One must stay in to win."))
        if self.log:
            return self._logged_pots(self.log, rules, chips)
        if len(self.seats) < 2 and not self.winners and (self.seats or self.pot is None or self.side_pots):
            raise Incomplete(_("A showdown needs two seats, a named winner or the pot's total."))
        for pile in self.piles:
            chips.check(pile.amount or 0, zero=True)
        if not self.has_put_ins:
            return self._typed_pots()
        self.check_total()
        for seat in self.seats:
            if seat.put_in is None and not seat.folded:
                raise Incomplete(_("Enter what seat {number} put in.").format(number=seat.seat))
            chips.check(seat.put_in or 0, zero=True)
        if pots := build_pots(self.put_ins, self.live, self.dead_money):
            return pots
        raise Incomplete(_("Enter what the other seats put in."))

    def _check_side_pots(self, pots: Sequence[Pot]) -> None:
        """Checks what was said of the side pots against those that the put-ins make."""
        if len(self.side_pots) >= len(pots) or any(pile.amount for pile in self.side_pots):
            raise InputError(_("Give the put-ins or the side pots' amounts, not both."))
        for index, pile in enumerate(self.side_pots, 1):
            for number in set(pile.winners) - set(pots[index].claimants):
                text = _("{pot}: seat {number} cannot win it.")
                raise InputError(text.format(pot=pot_name(index), number=number))

    def decide(self, pots: Sequence[Pot], strengths: Strengths) -> list[Pot]:
        """Gives each pot its winners, as far as they have been named or the cards show them."""
        side_winners = [pile.winners for pile in self.side_pots]
        return showdowns.decide_pots(pots, strengths, (self.winners, *self.runners_up), side_winners)

    def _pays_fee(self, rules: HoldemRules) -> bool:
        if self.log:
            had_flop = any(action.verb == Verb.DEAL for action in self.log.actions)
        else:
            had_flop = bool(self.board) or not self.no_flop
        return self.tip is None and bool(rules.fee_percent) and (had_flop or not rules.fee_needs_flop)

    def fees(self, pots: Sequence[Pot], rules: HoldemRules, chips: ChipSet) -> list[int]:
        return showdowns.fees_on(pots, rules, chips) if self._pays_fee(rules) else [0] * len(pots)

    def showdown(self, rules: HoldemRules, chips: ChipSet) -> Showdown:
        strengths = self.strengths(rules)
        for number in {number for group in self.named for number in group} - set(self.live):
            raise InputError(_("Seat {number} is not in the hand, so it cannot win.").format(number=number))
        pots = self.decide(self.pots(rules, chips), strengths)
        if self.has_put_ins:
            self._check_side_pots(pots)
        for index, pot in enumerate(pots):
            if pot.claimants and not pot.winners:
                text = _("{pot}: enter the board and the cards of seat {seats}, or name the winner.")
                unknown = ", ".join(str(seat) for seat in pot.claimants if seat not in strengths)
                raise Incomplete(text.format(pot=pot_name(index), seats=unknown))
        awards = showdowns.award_pots(pots, self.fees(pots, rules, chips), self.button or 0, chips.unit)
        showdown = Showdown(awards, strengths, uncalled(self.put_ins))
        if self.tip:
            chips.check(self.tip)
            showdowns.take_tip(showdown, self.tip)
        return showdown

    def _warnings(self, showdown: Showdown, rules: HoldemRules, chips: ChipSet) -> tuple[str, ...]:
        moves = betting_of(self.log, rules, chips).moves if self.log else []
        codes = [move.irregularity.value for move in moves if move.irregularity]
        if CARDS_SPEAK in self.mishaps:
            codes.append(CARDS_SPEAK)
        if self.named and any(map(showdown.overrules_cards, showdown.awards)):
            codes.append(NAMED_AGAINST_CARDS)
        return tuple(dict.fromkeys(codes))

    def settle(self, rules: HoldemRules, chips: ChipSet) -> Settlement:
        showdown = self.showdown(rules, chips)
        fee = sum(award.fee for award in showdown.awards)
        tip = self.tip or 0
        taken = showdown.taken()
        moves = [(POT, FEE, fee), (POT, TIP, tip)]
        nets: tuple[int, ...] = ()
        if self.has_put_ins:
            called = {seat: stake - showdown.returned.get(seat, 0) for seat, stake in self.put_ins.items()}
            moves += [(f"{SEAT}{number}", POT, stake) for number, stake in called.items()]
            moves.append((UNNAMED, POT, self.dead_money))
            nets = tuple(taken[number] - stake for number, stake in called.items())
        else:
            total = sum(pile.amount or 0 for pile in self.piles)
            moves += [(UNNAMED, POT, total or tip), (POT, UNNAMED, 0 if self.seats else total - fee - tip)]
        moves += [(POT, f"{SEAT}{number}", amount) for number, amount in taken.items()]
        pots = [
            PotOutcome(amount=pot.amount, fee=fee, winners=list(shares))
            for pot, fee, shares in showdown.awards
        ]
        return Settlement(
            outcome=to_plain(HandOutcome(winners=sorted(showdown.awards[0].shares), pots=pots)),
            tracked=self.has_put_ins or all(pile.amount for pile in self.piles) or not self._pays_fee(rules),
            nets=nets,
            transfers=tuple(Transfer(*move) for move in moves if move[2] > 0),
            warnings=self._warnings(showdown, rules, chips),
        )

    def summary(self, result: Settlement) -> str:
        pots = convert(result.outcome, HandOutcome).pots
        if not pots[0].winners:
            return commentary.pot_text(pots[0].amount)
        won = [commentary.winners_text(pot.winners, pot.amount - pot.fee) for pot in pots]
        named = [f"{pot_name(index)}: {text}" for index, text in enumerate(won)] if pots[1:] else won
        tip = self.tip and _("less a tip of {amount}").format(amount=amount_text(self.tip))
        return joined(*named, pots[0].amount and tip)

    def guests(self) -> list[str | None]:
        return [seat.guest for seat in self.seats]

    def result_only(self) -> Self:
        seats = tuple(replace(seat, put_in=None) for seat in self.seats)
        return replace(self, pot=None, side_pots=(), seats=seats)

    def nets_json(self, result: Settlement) -> dict[str, object]:
        nets = result.nets or [None] * len(self.seats)
        return {
            "seats": [{"seat": seat.seat, "net": net} for seat, net in zip(self.seats, nets, strict=True)]
        }

    def details(self, rules: HoldemRules, chips: ChipSet) -> list[str]:
        board, holes = self.cards()
        strengths = self.strengths(rules)
        lines = [*commentary.hand_lines(betting_of(self.log, rules, chips), board), ""] if self.log else []
        lines += [_("Board: {cards}").format(cards=cards_text(board))] if board else []
        for seat in self.seats:
            held = _("Folded") if seat.folded else seat.seat in strengths and hand_name(strengths[seat.seat])
            cards = cards_text(holes[seat.seat])
            lines.append(joined(seat_name(seat.seat), seat.guest, cards, held, put_in_text(seat.put_in)))
        lines += [f"⚠ {_(RULINGS[code].what)}" for code in self.mishaps if code in RULINGS]
        # A void hand may have no result.
        with suppress(InputError):
            lines += commentary.payment_lines(self.showdown(rules, chips))
            lines += [_("Tip {amount}").format(amount=amount_text(self.tip))] if self.tip else []
        return lines
