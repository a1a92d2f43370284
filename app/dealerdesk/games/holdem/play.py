"""One Hold'em hand, as it stands at the showdown."""

from collections.abc import Sequence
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
from dealerdesk.games.holdem.commentary import hand_name, pot_name, seat_name, tip_text, winnings_text
from dealerdesk.games.holdem.fees import fees_on
from dealerdesk.games.holdem.hand_log import HandLog, Verb
from dealerdesk.games.holdem.mishaps import CARDS_SPEAK, MAX_MISHAPS, NAMED_AGAINST_CARDS, RULINGS
from dealerdesk.games.holdem.narration import hand_lines
from dealerdesk.games.holdem.pots import Pot, build_pots, uncalled
from dealerdesk.games.holdem.ranking import Strength
from dealerdesk.games.holdem.rules import BOARD_CARDS, MAX_SEATS, HoldemRules, SeatNumber
from dealerdesk.games.holdem.seating import AfterHand, Seating
from dealerdesk.games.holdem.showdown import Showdown, award_pots, check_unique, rank_hands
from dealerdesk.games.interface.play import Play

POT = "pot"
SEAT = "seat:"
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
    """One pot, as `settle` prints it."""

    amount: int
    fee: int
    winners: list[int]


class HandOutcome(Value, frozen=True, kw_only=True):
    """The winners of the main pot, and every pot."""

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
    """In order. `winners` are then the main pot's."""
    tip: Amount | None = None
    log: HandLog | None = None
    """In a hand that was followed from the blinds: the actions that led to `seats`."""
    table: Seating | None = None
    """In any other hand: who was at the table, if that was known."""
    afterwards: Annotated[tuple[AfterHand, ...], Meta(max_length=MAX_AFTERWARDS)] = ()
    no_flop: bool = False
    """For a hand with no log, under rules that take no fee without one."""
    mishaps: Annotated[tuple[Name, ...], Meta(max_length=MAX_MISHAPS)] = ()

    def __post_init__(self) -> None:
        for code in self.mishaps:
            if code not in RULINGS and code != CARDS_SPEAK:
                raise ValueError(_("There is no mishap named {name}.").format(name=excerpt(code)))

    @property
    def seating(self) -> Seating:
        return self.log.seating if self.log else self.table or Seating()

    @property
    def flop_seen(self) -> bool:
        if self.log:
            return any(action.verb == Verb.DEAL for action in self.log.actions)
        return bool(self.board) or not self.no_flop

    @property
    def dead_money(self) -> int:
        return self.pot - sum(seat.put_in or 0 for seat in self.seats) if self.pot else 0

    @property
    def has_stakes(self) -> bool:
        return any(seat.put_in is not None for seat in self.seats)

    @property
    def named(self) -> tuple[tuple[int, ...], ...]:
        """The seats that the dealer named, in groups that share a pot."""
        places = (self.winners, *(pile.winners for pile in self.side_pots), *self.runners_up)
        return tuple(place for place in places if place)

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (Pile(amount=self.pot, winners=self.winners), *self.side_pots)

    def with_piles(self, piles: Sequence[Pile]) -> Self:
        main, *sides = piles
        # With put-ins a side pot exists without being listed.
        while self.has_stakes and sides and sides[-1] == Pile():
            sides.pop()
        return replace(self, pot=main.amount, winners=main.winners, side_pots=tuple(sides))

    def cards(self) -> tuple[list[Card], dict[int, list[Card]]]:
        """The board, and each seat's hole cards."""
        board = parse_cards(self.board)
        holes = {seat.seat: parse_cards(seat.cards) for seat in self.seats}
        if len(holes) < len(self.seats):
            raise InputError(_("A seat number is given twice."))
        if len(board) > BOARD_CARDS:
            raise InputError(_("The board has only five cards."))
        for number, hole in holes.items():
            if len(hole) > 2:
                raise InputError(_("Seat {number} has more than two cards.").format(number=number))
        check_unique(board + [card for hole in holes.values() for card in hole])
        return board, holes

    def _live(self) -> tuple[int, ...]:
        live = tuple(seat.seat for seat in self.seats if not seat.folded)
        for place in self.named:
            for number in place:
                if number not in live:
                    raise InputError(
                        _("Seat {number} is not in the hand, so it cannot win.").format(number=number)
                    )
        if self.seats and not live:
            raise Incomplete(_("Every seat has folded. One must stay in to win."))
        return live

    def check_total(self) -> None:
        if self.pot and self.dead_money < 0:
            text = _("The pot of {pot} is less than the {amount} that the seats put in.")
            raise InputError(
                text.format(pot=amount_text(self.pot), amount=amount_text(self.pot - self.dead_money))
            )

    def _pots(self, live: tuple[int, ...], chips: ChipSet) -> tuple[list[Pot], dict[int, int]]:
        """The pots, and any uncalled bet."""
        if len(self.seats) < 2 and not self.winners and (self.seats or self.pot is None or self.side_pots):
            raise Incomplete(_("A showdown needs two seats, a named winner or the pot's total."))
        for pile in self.piles:
            chips.check(pile.amount or 0, zero=True)
        if not self.has_stakes:
            return [Pot(self.pot or 0, live), *self._built_side_pots()], {}
        self.check_total()
        for seat in self.seats:
            if seat.put_in is None and not seat.folded:
                raise Incomplete(_("Enter what seat {number} put in.").format(number=seat.seat))
            chips.check(seat.put_in or 0, zero=True)
        stakes = {seat.seat: seat.put_in or 0 for seat in self.seats}
        pots = build_pots(stakes, live, self.dead_money)
        if not pots:
            raise Incomplete(_("Enter what the other seats put in."))
        return pots, uncalled(stakes)

    def _built_side_pots(self) -> list[Pot]:
        """Nothing says who can win a pile that was typed as it lay, so the cards cannot decide it."""
        for index, pile in enumerate(self.side_pots, 1):
            if not pile.winners:
                raise Incomplete(_("{pot}: who won it?").format(pot=pot_name(index)))
        return [Pot(pile.amount or 0, pile.winners) for pile in self.side_pots]

    def _check_side_pots(self, pots: Sequence[Pot]) -> None:
        """Checks what was said of the side pots against those that the put-ins make."""
        if len(self.side_pots) >= len(pots) or any(pile.amount for pile in self.side_pots):
            raise InputError(_("Give the put-ins or the side pots' amounts, not both."))
        for index, pile in enumerate(self.side_pots, 1):
            for number in set(pile.winners) - set(pots[index].claimants):
                text = _("{pot}: seat {number} cannot win it.")
                raise InputError(text.format(pot=pot_name(index), number=number))

    def _logged_pots(
        self, log: HandLog, rules: HoldemRules, chips: ChipSet
    ) -> tuple[list[Pot], dict[int, int]]:
        betting = log.played(rules, chips)
        stated = {seat.seat: (seat.put_in, not seat.folded) for seat in self.seats}
        played = {seat: (put_in, seat in betting.standing) for seat, put_in in betting.put_in.items()}
        if (stated, self.button, self.pot) != (played, log.seating.button, None):
            raise InputError(_("The seats do not agree with the hand's actions."))
        return betting.final_pots(), betting.uncalled()

    def pots(self, rules: HoldemRules, chips: ChipSet) -> tuple[list[Pot], dict[int, int]]:
        """The pots, and any uncalled bet. It needs no cards."""
        live = self._live()
        pots, returned = self._logged_pots(self.log, rules, chips) if self.log else self._pots(live, chips)
        if self.has_stakes:
            self._check_side_pots(pots)
        return pots, returned

    def fees(self, pots: Sequence[Pot], rules: HoldemRules, chips: ChipSet) -> list[int]:
        """A tip, even of 0, takes their place."""
        return fees_on(pots, rules, chips, flop_seen=self.flop_seen) if self.tip is None else [0] * len(pots)

    def _may_have_fee(self, rules: HoldemRules) -> bool:
        return bool(rules.fee_percent) and (self.flop_seen or not rules.fee_needs_flop)

    def strengths(self, rules: HoldemRules) -> dict[int, Strength]:
        """Of the hands that are still in, and known in full."""
        board, holes = self.cards()
        return rank_hands(
            board, {seat.seat: holes[seat.seat] for seat in self.seats if not seat.folded}, rules
        )

    def showdown(self, rules: HoldemRules, chips: ChipSet) -> Showdown:
        strengths = self.strengths(rules)
        pots, returned = self.pots(rules, chips)
        return award_pots(
            pots,
            strengths,
            self.fees(pots, rules, chips),
            chips,
            button=self.button or 0,
            returned=returned,
            named=(self.winners, *self.runners_up),
            side_winners=[pile.winners for pile in self.side_pots],
            tip=self.tip,
        )

    def _warnings(self, showdown: Showdown, rules: HoldemRules, chips: ChipSet) -> tuple[str, ...]:
        moves = self.log.played(rules, chips).moves if self.log else []
        codes = [move.irregularity.value for move in moves if move.irregularity]
        if CARDS_SPEAK in self.mishaps:
            codes.append(CARDS_SPEAK)
        if self.named and any(map(showdown.overrules_cards, showdown.awards)):
            codes.append(NAMED_AGAINST_CARDS)
        return tuple(dict.fromkeys(codes))

    def settle(self, rules: HoldemRules, chips: ChipSet) -> Settlement:
        showdown = self.showdown(rules, chips)
        fee = sum(award.fee for award in showdown.awards)
        taken = showdown.taken()
        moves = [(POT, FEE, fee), (POT, TIP, self.tip or 0)]
        nets: tuple[int, ...] = ()
        if self.has_stakes:
            called = {
                seat.seat: (seat.put_in or 0) - showdown.returned.get(seat.seat, 0) for seat in self.seats
            }
            moves += [(f"{SEAT}{number}", POT, stake) for number, stake in called.items()]
            moves.append(("seats", POT, self.dead_money))
            nets = tuple(taken[number] - stake for number, stake in called.items())
        elif total := sum(pile.amount or 0 for pile in self.piles):
            moves.append(("seats", POT, total))
            if not self.seats:
                moves.append((POT, "seats", total - fee - (self.tip or 0)))
        else:
            moves.append(("seats", POT, self.tip or 0))
        moves += [(POT, f"{SEAT}{number}", amount) for number, amount in taken.items()]
        pots = [
            PotOutcome(amount=pot.amount, fee=fee, winners=list(shares))
            for pot, fee, shares in showdown.awards
        ]
        return Settlement(
            outcome=to_plain(HandOutcome(winners=sorted(showdown.awards[0].shares), pots=pots)),
            tracked=self.has_stakes
            or all(pile.amount for pile in self.piles)
            or self.tip is not None
            or not self._may_have_fee(rules),
            nets=nets,
            transfers=tuple(Transfer(*move) for move in moves if move[2] > 0),
            warnings=self._warnings(showdown, rules, chips),
        )

    def summary(self, result: Settlement) -> str:
        pots = convert(result.outcome, HandOutcome).pots
        if not pots[0].winners:
            return _("Pot {amount}").format(amount=amount_text(pots[0].amount))
        won = [winnings_text(pot.winners, pot.amount - pot.fee) for pot in pots]
        named = [f"{pot_name(index)}: {text}" for index, text in enumerate(won)] if pots[1:] else won
        return joined(*named, pots[0].amount and tip_text(self.tip))

    def guests(self) -> list[str | None]:
        return [seat.guest for seat in self.seats]

    def result_only(self) -> Self:
        return replace(
            self, pot=None, side_pots=(), seats=tuple(replace(seat, put_in=None) for seat in self.seats)
        )

    def nets_json(self, result: Settlement) -> dict[str, object]:
        nets = result.nets or [None] * len(self.seats)
        return {
            "seats": [{"seat": seat.seat, "net": net} for seat, net in zip(self.seats, nets, strict=True)]
        }

    def details(self, rules: HoldemRules, chips: ChipSet) -> list[str]:
        board, holes = self.cards()
        strengths = rank_hands(board, holes, rules)
        lines = [*hand_lines(self.log.played(rules, chips), board), ""] if self.log else []
        lines += [_("Board: {cards}").format(cards=cards_text(board))] if board else []
        for seat in self.seats:
            parts = [
                seat.guest,
                cards_text(holes[seat.seat]),
                _("Folded") if seat.folded else seat.seat in strengths and hand_name(strengths[seat.seat]),
                seat.put_in is not None and _("Put in {amount}").format(amount=amount_text(seat.put_in)),
            ]
            lines.append(" · ".join(part for part in (seat_name(seat.seat), *parts) if part))
        lines += [f"⚠ {_(RULINGS[code].what)}" for code in self.mishaps if code in RULINGS]
        try:
            showdown = self.showdown(rules, chips)
        except InputError:
            return lines
        return lines + payment_lines(showdown)


def payment_lines(showdown: Showdown) -> list[str]:
    lines = [
        _("Seat {number} takes back an uncalled {amount}.").format(number=number, amount=amount_text(amount))
        for number, amount in showdown.returned.items()
    ]
    for index, award in enumerate(showdown.awards):
        parts = [f"{pot_name(index)}: {amount_text(award.pot.amount)}"] if award.pot.amount else []
        parts += [_("Fee {amount}").format(amount=amount_text(award.fee))] if award.fee else []
        parts += [
            f"{seat_name(number)}: {amount_text(share)}" for number, share in award.shares.items() if share
        ]
        lines.append(" · ".join([*parts, showdown.reason(award)] if award.shares else parts))
    return lines + [_("Tip {amount}").format(amount=amount_text(tip)) for tip in showdown.tips.values()]
