"""A coup as it is keyed in."""

from collections.abc import Mapping
from typing import ClassVar, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.cards import rank_text
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Value
from dealerdesk.games.baccarat.commentary import closing_reason, spot_name
from dealerdesk.games.baccarat.play import MAX_MISHAPS, Coup, Cut, Mark
from dealerdesk.games.baccarat.rules import BaccaratRules, Winner
from dealerdesk.games.interface.inputs import Follows, Input


class DealRank(Input, frozen=True):
    """The next card, by its rank."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    rank: str
    dealing_order: bool = False

    def text(self) -> str:
        return rank_text(self.rank)


class TenOrTie(Input, frozen=True):
    """The T key, which is a ten whenever cards come before or after it."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    dealing_order: bool
    expects_cards: bool
    """The table's last coup was entered card by card, so a T on its own waits to be confirmed as a Tie."""

    def text(self) -> str:
        return "T"


class ReadAsTie(Input, frozen=True):
    """Enter after a T, and perhaps the keys of the pair marks: those were not cards."""


class NameWinner(Input, frozen=True):
    """The winner, in place of the cards."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    winner: Winner

    def text(self) -> str:
        return spot_name(self.winner)


class ToggleMark(Input, frozen=True):
    """A pair or a win on 6, for a coup without cards. Entered again, it is taken off."""

    mark: Mark


class NoMoreMarks(Input, frozen=True):
    """Whatever has not been marked did not happen."""


class CutCard(Input, frozen=True):
    """The cut card is out."""

    when: Cut


class NoteMishap(Input, frozen=True):
    """One of `MISHAPS` happened."""

    code: str


CoupInput = DealRank | TenOrTie | ReadAsTie | NameWinner | ToggleMark | NoMoreMarks | CutCard | NoteMishap


def _with_marks(coup: Coup, marks: Mapping[Mark, bool]) -> Coup:
    if coup.winner is None:
        raise InputError(_("Pairs and a win on 6 are given with the winner, not with cards."))
    if marks.get(Mark.BANKER_SIX) and coup.winner != Winner.BANKER:
        raise InputError(_("Only a Banker win can be a win on 6."))
    return replace(coup, **{mark.value: marked for mark, marked in marks.items()})


def _with_card(coup: Coup, rank: str, *, dealing_order: bool) -> Coup:
    if coup.winner:
        raise InputError(_("Give the cards or the winner, not both."))
    hands = coup.hands()
    side = hands.side_to_enter(dealing_order=dealing_order)
    if side is None:
        text = _("The {card} is one card too many. {reason}")
        raise InputError(text.format(card=rank_text(rank), reason=closing_reason(hands)))
    return coup.with_hands(hands.with_card(side, rank))


def _with_winner(coup: Coup, winner: Winner) -> Coup:
    """Whatever is half entered may be the last coup's, so it is never overwritten."""
    if coup.winner:
        raise InputError(_("This coup has its winner. Answer the question, or take the winner back."))
    if coup.cards:
        raise InputError(_("This coup has cards. Finish it, or take them back first."))
    return replace(coup, winner=winner)


_MARKS_BY_RANK = {"A": Mark.PLAYER_PAIR, "2": Mark.BANKER_PAIR}
"""The keys 1 and 2 are both ranks and pair marks. 0 is both a ten and "no more"."""


class CoupEntry(Value, frozen=True, kw_only=True):
    """The coup so far."""

    coup: Coup = Coup()
    since_t: tuple[str, ...] | None = None
    """In a coup that began with the T key: the ranks entered after it."""

    @property
    def may_be_tie(self) -> bool:
        """Whether what is shown as cards could also be a Tie and its pair marks."""
        ranks = self.since_t
        if ranks is None or self.coup.winner or len(set(ranks)) < len(ranks):
            return False
        return set(ranks) <= {*_MARKS_BY_RANK, "T"}

    def _dealt(self, rank: str, *, dealing_order: bool) -> Self:
        coup = self.coup
        if self.since_t == () and coup.winner:
            coup = replace(coup, winner=None, cards=("T",))
        since_t = None if self.since_t is None else (*self.since_t, rank)
        return replace(self, coup=_with_card(coup, rank, dealing_order=dealing_order), since_t=since_t)

    def _as_tie(self) -> Coup:
        ranks = self.since_t or ()
        tie = replace(self.coup, cards=(), as_turned=False, winner=Winner.TIE)
        if "T" in ranks:
            tie = _with_marks(tie, dict.fromkeys(Mark, False))
        return _with_marks(tie, {mark: True for rank, mark in _MARKS_BY_RANK.items() if rank in ranks})

    def _decided(self, coup: Coup) -> Self:
        return replace(self, coup=coup, since_t=None)

    def take(self, entered: CoupInput, rules: BaccaratRules, chips: ChipSet) -> Self:
        coup = self.coup
        match entered:
            case DealRank(rank, dealing_order):
                return self._dealt(rank, dealing_order=dealing_order)
            case TenOrTie(dealing_order, expects_cards):
                if coup.cards:
                    return self._dealt("T", dealing_order=dealing_order)
                tie = _with_winner(coup, Winner.TIE)
                return replace(self, coup=replace(coup, cards=("T",)) if expects_cards else tie, since_t=())
            case ReadAsTie():
                return self._decided(self._as_tie())
            case NameWinner(winner):
                return self._decided(_with_winner(coup, winner))
            case ToggleMark(mark):
                return self._decided(_with_marks(coup, {mark: not coup.marks()[mark]}))
            case NoMoreMarks():
                return self._decided(
                    _with_marks(coup, {mark: bool(marked) for mark, marked in coup.marks().items()})
                )
            case CutCard(when):
                return replace(self, coup=replace(coup, cut=when))
            case NoteMishap(code):
                return replace(self, coup=replace(coup, mishaps=(*coup.mishaps, code)[-MAX_MISHAPS:]))

    def follows(self, entered: CoupInput) -> Follows:
        if isinstance(entered, DealRank) and self.since_t == () and self.coup.winner:
            return Follows.REOPENS
        return entered.FOLLOWS

    def patience(self, rules: BaccaratRules) -> int | None:
        """Guests take their time over cards, but turn them in pairs: one on its own may be a stray key."""
        if self.coup.winner:
            return 8
        return 12 if len(self.coup.cards) == 1 else None

    def play(self, bets: tuple[Bet, ...] | None) -> Coup:
        return replace(self.coup, bets=bets)


def inputs_for(coup: Coup) -> list[CoupInput]:
    inputs: list[CoupInput] = [NoteMishap(code) for code in coup.mishaps]
    if coup.cut:
        inputs.append(CutCard(coup.cut))
    if coup.winner is None:
        hands = coup.hands()
        if not hands.is_opened and not coup.as_turned:
            return [*inputs, *(DealRank(rank, dealing_order=True) for rank in coup.ranks())]
        return [*inputs, *map(DealRank, hands.as_turned())]
    inputs.append(NameWinner(coup.winner))
    inputs += [ToggleMark(mark) for mark, marked in coup.marks().items() if marked]
    if False in coup.marks().values():
        inputs.append(NoMoreMarks())
    return inputs
