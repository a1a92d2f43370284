"""No-limit betting, from the blinds to the pots. It knows no cards, and a stack may be unknown.

What was really played is recorded, with a warning where it broke a rule. Only the impossible is refused.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, StrEnum
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.holdem.showdown import Pot, build_pots, cut_pots, uncalled

RIVER = 3


class MoveKind(Enum):
    """What a move was, in untranslated words. A deal is named by its betting round."""

    ANTE = N_("Ante {amount}")
    BLIND = N_("Blind {amount}")
    FOLD = N_("Folded")
    CALL = N_("Call {amount}")
    BET = N_("Bet {amount}")
    RAISE = N_("Raise to {amount}")
    COUNT_STACK = N_("Stack counted: {amount}")
    MUCK = N_("Mucked")
    DEAL = ""


class Irregularity(StrEnum):
    """How a move broke the rules. It stands all the same, since it was really made."""

    OUT_OF_TURN = "out-of-turn"
    UNDERSIZED = "undersized"
    NOT_REOPENED = "not-reopened"
    OVER_STACK = "over-stack"
    WRONG_STACK = "wrong-stack"
    ALL_IN_STANDS = "all-in-stands"


class Move(NamedTuple):
    """A blind, an ante or an action, with the chips that it came to."""

    kind: MoveKind
    seat: int
    amount: int
    """The chips posted, called, raised to or counted; for a deal, the betting round that it opens."""
    all_in: bool
    irregularity: Irregularity | None
    expected: int
    """What the amount should have been, for an irregularity that has one."""


def posting_order(seats: list[int]) -> list[int]:
    """Puts the small blind first, given the seats from the button's left. Heads-up, the button posts it."""
    return seats[::-1] if len(seats) == 2 else seats


class Betting:
    """One hand's betting: whose turn it is, what each seat has put in, and the pots."""

    def __init__(
        self,
        stacks: Mapping[int, int | None],
        blinds: Sequence[int],
        antes: Sequence[int],
        least_bet: int,
        *,
        dead_antes: bool = False,
    ) -> None:
        """Posts the antes and the blinds, which are given in order from the small blind.

        `stacks` runs clockwise from the button's left. A negative blind is a newcomer's post, which
        does not change who acts first.
        """
        self.order = list(stacks)
        self.behind = dict(stacks)
        """What each seat has left to bet."""
        self.put_in = dict.fromkeys(stacks, 0)
        self.bets = dict.fromkeys(stacks, 0)
        """What each seat has put in during this betting round."""
        self.live = list(stacks)
        self.all_in: set[int] = set()
        self.mucked: list[int] = []
        self.moves: list[Move] = []
        self.street = 0
        self._least_bet = self._full_raise = least_bet
        self._acted_at: dict[int, int] = {}

        posting = posting_order(self.order)
        for seat, ante in zip(posting, antes, strict=False):
            self._post(MoveKind.ANTE, seat, ante if dead_antes else min(ante, sorted(antes)[-2]))
        self._dead = self.bets if dead_antes else dict.fromkeys(stacks, 0)
        self.bets = dict.fromkeys(stacks, 0)
        for seat, blind in zip(posting, blinds, strict=False):
            self._post(MoveKind.BLIND, seat, abs(blind))
        # The whole big blind is owed even when it was posted short.
        self._level = max(map(abs, blinds))
        biggest, place = max((blind, place) for place, blind in enumerate(blinds))
        self._open_after(posting[place] if biggest > 0 else self.order[-1], again=True)

    # Where the hand stands.

    @property
    def turn(self) -> int | None:
        return self._waiting[0] if self._waiting else None

    @property
    def standing(self) -> list[int]:
        """The seats that have neither folded nor mucked."""
        return [seat for seat in self.live if seat not in self.mucked]

    @property
    def _with_chips(self) -> int:
        return len(self.live) - len(self.all_in)

    @property
    def is_closed(self) -> bool:
        """Whether all the hand's betting is over, though cards may be still to come."""
        return not self._waiting and (self.street == RIVER or self._with_chips < 2)

    @property
    def is_uncontested(self) -> bool:
        return len(self.live) - len(self.mucked) == 1

    @property
    def deal_is_due(self) -> bool:
        return not self._waiting and self.street < RIVER and not self.is_uncontested

    def _owed(self, seat: int) -> int:
        level = self._level if self._with_chips > 1 else max(self.bets[other] for other in self.live)
        return level - self.bets[seat]

    def _affordable(self, seat: int, amount: int) -> int:
        behind = self.behind[seat]
        return amount if behind is None or amount < behind else behind

    def to_call(self, seat: int) -> int:
        return self._affordable(seat, self._owed(seat))

    def all_in_total(self, seat: int) -> int | None:
        behind = self.behind[seat]
        return None if behind is None else self.bets[seat] + behind

    @property
    def is_opened(self) -> bool:
        return self._level > 0

    @property
    def least_raise(self) -> int:
        """The least total of a full bet or raise."""
        return self._level + self._full_raise

    def is_reopened(self, seat: int) -> bool:
        """Whether a seat may raise again. Once it has acted, it must face a full raise in total."""
        return seat not in self._acted_at or self._level - self._acted_at[seat] >= self._full_raise

    def _has_more(self, seat: int) -> bool:
        total = self.all_in_total(seat)
        return seat not in self.all_in and (total is None or total > self._level)

    def raise_could_be_called(self, seat: int) -> bool:
        return any(self._has_more(other) for other in self.live if other != seat)

    def may_raise(self, seat: int) -> bool:
        return self.is_reopened(seat) and self._has_more(seat) and self.raise_could_be_called(seat)

    def _stakes(self) -> dict[int, int]:
        return {seat: put_in - self._dead[seat] for seat, put_in in self.put_in.items()}

    def uncalled(self) -> dict[int, int]:
        return uncalled(self._stakes())

    def pots(self) -> list[Pot]:
        """Returns the pots so far. While the betting goes on, only an all-in starts a side pot."""
        stakes = self._stakes()
        dead = sum(self._dead.values())
        if self.is_closed:
            pots = build_pots(stakes, self.live, dead)
        else:
            top = max(stakes.values())
            pots = cut_pots(stakes, {s: stakes[s] if s in self.all_in else top for s in self.live}, dead)
        return [self._after_mucks(pot) for pot in pots or [Pot(0, tuple(self.live))]]

    def _after_mucks(self, pot: Pot) -> Pot:
        """Takes the mucked hands out of a pot. If all were mucked, the last to go had already won it."""
        left = tuple(seat for seat in pot.claimants if seat not in self.mucked)
        return Pot(pot.amount, left or (max(pot.claimants, key=self.mucked.index),))

    def final_pots(self) -> list[Pot]:
        if self._waiting:
            raise Incomplete(_("The hand is not over: seat {number} is to act.").format(number=self.turn))
        if self.deal_is_due:
            raise Incomplete(_("The hand is not over: there are cards to deal."))
        return self.pots()

    # What a seat or the dealer can do.

    def fold(self, seat: int) -> None:
        self._check_standing(seat)
        if seat in self.all_in:
            raise InputError(_("Seat {number} is all-in, so it stays in the hand.").format(number=seat))
        self._note(MoveKind.FOLD, seat, 0, None if seat == self.turn else Irregularity.OUT_OF_TURN)
        self.live.remove(seat)
        self._pass_turn(seat)

    def call(self, seat: int) -> None:
        self._check_turn(seat)
        amount = self.to_call(seat)
        self._pay(seat, amount)
        self._note(MoveKind.CALL, seat, amount)
        self._acted_at[seat] = self._level
        self._pass_turn(seat)

    def raise_to(self, seat: int, total: int) -> None:
        self._check_turn(seat)
        most = self.all_in_total(seat)
        least = self.least_raise
        if total == most:
            self.go_all_in(seat, total)
        elif total <= self._level:
            text = _("A bet or raise must come to more than {amount}.")
            raise InputError(text.format(amount=amount_text(self._level)))
        elif most is not None and total > most:
            self.behind[seat] = None
            self._raise(seat, total, Irregularity.OVER_STACK, most)
        else:
            self._raise(seat, total, Irregularity.UNDERSIZED if total < least else None, least)

    def go_all_in(self, seat: int, total: int) -> None:
        """Bets all that a seat has. `total` is for this betting round, and outranks the recorded stack."""
        self._check_turn(seat)
        amount = total - self.bets[seat]
        recorded = self.all_in_total(seat)
        if amount < 0:
            text = _("Seat {number} has already bet {amount}.")
            raise InputError(text.format(number=seat, amount=amount_text(self.bets[seat])))
        self._check_has_chips(seat, amount)
        self.behind[seat] = amount
        irregularity = None if recorded in (None, total) else Irregularity.WRONG_STACK
        if total > self._level:
            self._raise(seat, total, irregularity, recorded or 0)
        else:
            self._pay(seat, amount)
            self._note(MoveKind.CALL, seat, amount, irregularity, recorded or 0)
            self._pass_turn(seat)

    def count_stack(self, seat: int, behind: int) -> None:
        """Corrects what a seat has left. With nothing left it is all-in."""
        self._check_standing(seat)
        self._check_has_chips(seat, behind)
        self.behind[seat] = behind
        irregularity = Irregularity.ALL_IN_STANDS if behind and seat in self.all_in else None
        self.moves.append(Move(MoveKind.COUNT_STACK, seat, behind, not behind, irregularity, 0))
        if not behind:
            self.all_in.add(seat)
            self._pass_turn(seat)

    def deal(self) -> None:
        if self._waiting:
            raise InputError(_("No card is due: seat {number} is to act.").format(number=self.turn))
        if not self.deal_is_due:
            raise InputError(_("No more cards are dealt in this hand."))
        self.street += 1
        self._note(MoveKind.DEAL, 0, self.street)
        self.bets = dict.fromkeys(self.order, 0)
        self._level = 0
        self._full_raise = self._least_bet
        self._acted_at = {}
        self._open_after(self.order[-1], again=True)

    def muck(self, seat: int) -> None:
        self._check_standing(seat)
        if not self.is_closed:
            raise InputError(_("A hand is mucked only once the betting is over."))
        self.mucked.append(seat)
        self._note(MoveKind.MUCK, seat)

    # The workings.

    def _note(
        self, kind: MoveKind, seat: int, amount: int = 0, fault: Irregularity | None = None, expected: int = 0
    ) -> None:
        self.moves.append(Move(kind, seat, amount, seat in self.all_in, fault, expected))

    def _check_standing(self, seat: int) -> None:
        if seat not in self.live or seat in self.mucked:
            raise InputError(_("Seat {number} is not in the hand.").format(number=seat))
        if self.is_uncontested:
            raise InputError(_("Seat {number} has won: nobody else is in the hand.").format(number=seat))

    def _check_turn(self, seat: int) -> None:
        if seat != self.turn:
            raise InputError(_("It is not the turn of seat {number}.").format(number=seat))

    def _check_has_chips(self, seat: int, behind: int) -> None:
        if not behind and not self.put_in[seat]:
            raise InputError(_("Seat {number} has no chips at all, so fold it.").format(number=seat))

    def _pay(self, seat: int, amount: int) -> None:
        self.bets[seat] += amount
        self.put_in[seat] += amount
        if (behind := self.behind[seat]) is not None:
            self.behind[seat] = behind - amount
            if behind == amount:
                self.all_in.add(seat)

    def _post(self, kind: MoveKind, seat: int, amount: int) -> None:
        if amount := self._affordable(seat, amount):
            self._pay(seat, amount)
            self._note(kind, seat, amount)

    def _raise(self, seat: int, total: int, irregularity: Irregularity | None, expected: int) -> None:
        if not self.is_reopened(seat):
            irregularity = Irregularity.NOT_REOPENED
        self._pay(seat, total - self.bets[seat])
        self._note(MoveKind.RAISE if self.is_opened else MoveKind.BET, seat, total, irregularity, expected)
        self._full_raise = max(self._full_raise, total - self._level)
        self._level = self._acted_at[seat] = total
        self._open_after(seat, again=False)

    def _open_after(self, seat: int, *, again: bool) -> None:
        """Gives a turn to each seat that has chips, and with `again` lastly to this one."""
        at = self.order.index(seat)
        clockwise = self.order[at + 1 :] + self.order[: at + again]
        self._waiting = [other for other in clockwise if other in self.live and other not in self.all_in]
        self._skip_idle_turn()

    def _pass_turn(self, seat: int) -> None:
        if seat in self._waiting:
            self._waiting.remove(seat)
        self._skip_idle_turn()

    def _skip_idle_turn(self) -> None:
        """Ends the round if only one seat has chips and it faces no bet, since it has nothing to decide."""
        if self._waiting and self._with_chips < 2 and not self._owed(self._waiting[0]):
            self._waiting.clear()
