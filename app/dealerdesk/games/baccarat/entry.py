"""A coup as it is keyed in."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.baccarat.play import MAX_MISHAPS, Coup, Cut, Mark
from dealerdesk.games.baccarat.rules import BaccaratRules, Winner
from dealerdesk.games.interface.inputs import Input


class DealRank(Input, frozen=True):
    """The next card, by its rank."""

    rank: str


class NameWinner(Input, frozen=True):
    """The winner, in place of the cards."""

    winner: Winner


class ToggleMark(Input, frozen=True):
    """A pair or a win on 6, for a coup without cards. Entered again, it is taken off."""

    mark: Mark


class NoMoreMarks(Input, frozen=True):
    """Whatever has not been marked did not happen."""


class CutCard(Input, frozen=True):
    """The cut card is out."""

    KEPT_ON_RETYPE: ClassVar[bool] = True
    when: Cut


class NoteMishap(Input, frozen=True):
    """One of `MISHAPS` happened."""

    KEPT_ON_RETYPE: ClassVar[bool] = True
    code: str


CoupInput = DealRank | NameWinner | ToggleMark | NoMoreMarks | CutCard | NoteMishap


def _with_marks(coup: Coup, marks: Mapping[Mark, bool]) -> Coup:
    if coup.winner is None:
        raise InputError(_("Pairs and a win on 6 are given with the winner, not with cards."))
    if marks.get(Mark.BANKER_SIX) and coup.winner != Winner.BANKER:
        raise InputError(_("Only a Banker win can be a win on 6."))
    return replace(coup, **{mark.value: marked for mark, marked in marks.items()})


def _with_card(coup: Coup, rank: str) -> Coup:
    if coup.winner:
        raise InputError(_("Give the cards or the winner, not both."))
    dealt = replace(coup, cards=(*coup.cards, rank))
    # This refuses a card too many.
    dealt.hands()
    return dealt


def take_input(coup: Coup, entered: CoupInput, rules: BaccaratRules, chips: ChipSet) -> Coup:
    match entered:
        case DealRank(rank):
            return _with_card(coup, rank)
        case NameWinner(winner):
            if coup.cards and coup.hands().next_side is None:
                raise InputError(_("The cards have already decided this coup."))
            return replace(coup, cards=(), winner=winner, banker_six=None)
        case ToggleMark(mark):
            return _with_marks(coup, {mark: not coup.marks()[mark]})
        case NoMoreMarks():
            return _with_marks(coup, {mark: bool(marked) for mark, marked in coup.marks().items()})
        case CutCard(when):
            return replace(coup, cut=when)
        case NoteMishap(code):
            return replace(coup, mishaps=(*coup.mishaps, code)[-MAX_MISHAPS:])


def inputs_for(coup: Coup) -> list[CoupInput]:
    inputs: list[CoupInput] = [NoteMishap(code) for code in coup.mishaps]
    if coup.cut:
        inputs.append(CutCard(coup.cut))
    if coup.winner is None:
        return [*inputs, *map(DealRank, coup.ranks())]
    inputs.append(NameWinner(coup.winner))
    inputs += [ToggleMark(mark) for mark, marked in coup.marks().items() if marked]
    if False in coup.marks().values():
        inputs.append(NoMoreMarks())
    return inputs
