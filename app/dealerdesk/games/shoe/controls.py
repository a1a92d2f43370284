"""The controls of any game that is dealt from a shoe."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from dealerdesk.core.cards import rank_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.interface.keys import RANK_KEYS, Look
from dealerdesk.games.shoe.keys import CUT_CARD, MISHAP, NEW_SHOE
from dealerdesk.games.shoe.play import CutCard, Effect, Mishap, NoteMishap, ShoePlay
from dealerdesk.games.shoe.shoe import Shoe
from dealerdesk.games.table.events import DropExtra, Request, Ruling, Void, in_turn, intent
from dealerdesk.games.table.menus import numbered_menu
from dealerdesk.games.table.moment import Control
from dealerdesk.games.table.spots import SpotMoment
from dealerdesk.games.table.state import Alert, Entering, Fixing, MenuLine, TableMenu


class StartShoe(Request, frozen=True):
    """Logs a new shoe. `turned` is the rank that says how many cards to burn, if one was turned."""

    turned: str | None


class WithdrawShoe(Request, frozen=True):
    """Takes back a shoe that was started by mistake."""


def rank_keys(event: Callable[[str], TableEvent]) -> list[Control]:
    return [Control(rank_text(rank), each, event(rank), look=Look.LARGE) for rank, each in RANK_KEYS.items()]


def spoken_rank(rank: str) -> str:
    names = {"A": _("Ace"), "J": _("Jack"), "Q": _("Queen"), "K": _("King")}
    return names.get(rank, rank_text(rank))


def ten_warnings(ranks: Sequence[str]) -> list[str]:
    """Warns of ranks, in the order of their keys, that may be a ten typed as 1 and 0."""
    text = _("An ace and then a ten are entered. If that was one ten, its key is just 0.")
    return [text] if ("A", "T") in pairwise(ranks) else []


class ShoeMoment(SpotMoment):
    EVERY_DIGIT_IS_A_PIECE = True
    between_rounds: Shoe[ShoePlay]
    play: ShoePlay

    def shoe_tools(self, new_shoe: TableEvent) -> list[Control]:
        return [Control.of(CUT_CARD, Ruling(CUT_CARD.label, CutCard())), Control.of(NEW_SHOE, new_shoe)]

    def withdrawal(self) -> Control:
        told = Alert(_("The old shoe is in play again."), _("New shoe taken back"))
        return Control(
            _("Take the new shoe back"), (), in_turn(WithdrawShoe(), told), self.between_rounds.is_unused
        )

    def check_new_shoe(self) -> None:
        if isinstance(self.phase, Fixing) or (isinstance(self.phase, Entering) and self.round.has_pieces):
            raise InputError(_("Finish or clear this round before starting a new shoe."))

    def likely_slips(self, pieces: Sequence[str]) -> dict[int, str]:
        text = _("Take out the A: a ten was typed as 1 and 0")
        tens = {index: text for index, pair in enumerate(pairwise(pieces)) if pair == ("A", rank_text("T"))}
        return super().likely_slips(pieces) | tens

    def mishaps(self) -> list[MenuLine]:
        return [MenuLine(MISHAP.label, ask_mishap())]


def _ruling_on(code: str, mishap: Mishap) -> MenuLine:
    what = _(mishap.what)
    if mishap.effect in (Effect.VOID, Effect.NEW_SHOE):
        ruling = in_turn(DropExtra(), NoteMishap(code), Void(mishap.what))
        return MenuLine(what, Ruling(what, ruling), look=Look.DANGER)
    dropping = [DropExtra()] if mishap.effect == Effect.DROP_CARD else []
    told = Alert(mishap.text(), _("Play on"))
    return MenuLine(what, Ruling(what, in_turn(*dropping, NoteMishap(code), told)))


@intent
def ask_mishap(now: ShoeMoment) -> TableMenu:
    lines = [_ruling_on(code, mishap) for code, mishap in now.play.MISHAPS.items()]
    return numbered_menu(_("What went wrong?"), lines)
