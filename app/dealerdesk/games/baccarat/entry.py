"""A coup as it is keyed in."""

from collections.abc import Mapping
from typing import ClassVar, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.cards import rank_text
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.baccarat.commentary import spot_name
from dealerdesk.games.baccarat.play import Coup, Mark, with_next_card
from dealerdesk.games.baccarat.rules import BaccaratRules, Winner
from dealerdesk.games.interface.inputs import Entry, Follows, Input
from dealerdesk.games.shoe.play import Cut


class DealRank(Input, frozen=True):
    """The next card, by its rank."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    rank: str
    dealing_order: bool = False

    def text(self) -> str:
        return rank_text(self.rank)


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
    """Says that whatever has not been marked did not happen."""


def _with_marks(coup: Coup, marks: Mapping[Mark, bool]) -> Coup:
    return replace(coup, **{mark.value: marked for mark, marked in marks.items()})


def _with_winner(coup: Coup, winner: Winner) -> Coup:
    """Adds the winner. It never overwrites what is half entered, which may be the last coup's."""
    if coup.winner:
        raise InputError(_("This coup has its winner. Answer the question, or take the winner back."))
    if coup.cards:
        raise InputError(_("This coup has cards. Finish it, or take them back first."))
    return replace(coup, winner=winner)


class CoupEntry(Entry[BaccaratRules], frozen=True, kw_only=True):
    coup: Coup = Coup()

    def _with(self, entered: Input) -> Coup:
        coup = self.coup
        match entered:
            case DealRank(rank, dealing_order):
                return coup.with_hands(with_next_card(coup.hands(), rank, dealing_order=dealing_order))
            case NameWinner(winner):
                return _with_winner(coup, winner)
            case ToggleMark(mark):
                return _with_marks(coup, {mark: not coup.marks()[mark]})
            case NoMoreMarks():
                return _with_marks(coup, {mark: bool(marked) for mark, marked in coup.marks().items()})
        return coup.with_note(entered, Cut.DURING if coup.cards or coup.winner else Cut.BEFORE)

    def take(self, entered: Input, rules: BaccaratRules, chips: ChipSet) -> Self:
        coup = self._with(entered)
        coup.check()
        return replace(self, coup=coup)

    def play(self, bets: tuple[Bet, ...] | None) -> Coup:
        return replace(self.coup, bets=bets)

    def piece(self, place: int, index: int) -> str | None:
        """Player's hand is place 0, and Banker's is 1."""
        ranks = self.coup.hands()[place]
        return ranks[index] if index < len(ranks) else None


def inputs_for(coup: Coup) -> list[Input]:
    inputs = coup.notes()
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


BLANK = CoupEntry()
