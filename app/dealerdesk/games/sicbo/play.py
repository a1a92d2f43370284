"""One roll at the Sic Bo table."""

from collections.abc import Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet, Bets, Pays, check_bets, limit_warnings, settle_bets
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.settlement import Settlement
from dealerdesk.core.text import excerpt
from dealerdesk.games.game import Game, Instruction, Play
from dealerdesk.games.sicbo.guide import guide
from dealerdesk.games.sicbo.rules import FACES, SMALL, SPOTS, SicBoRules, spot_parts, winning_spots

SPOT_NAMES = {
    "small": N_("Small"),
    "big": N_("Big"),
    "single": N_("Single {number}"),
    "total": N_("Total {number}"),
    "combo": N_("Combo {number}"),
    "double": N_("Double {number}"),
    "any-triple": N_("Any triple"),
    "triple": N_("Triple {number}"),
}


class Roll(Play, frozen=True, kw_only=True, tag="sicbo"):
    SPOTS: ClassVar[tuple[str, ...]] = SPOTS

    dice: tuple[int, ...] = ()
    bets: Bets | None = None

    def _check(self) -> None:
        if len(self.dice) > 3:
            raise InputError(_("A roll has only three dice."))
        for die in self.dice:
            if die not in FACES:
                raise InputError(_("A die shows 1 to 6, not {face}.").format(face=excerpt(die)))

    def settle(self, rules: SicBoRules, chips: ChipSet) -> Settlement:
        self._check()
        if len(self.dice) < 3:
            raise Incomplete(_("A roll needs three dice."))
        check_bets(self.placed_bets(), SPOTS, chips)
        return settle_bets(
            self.bets, self.pays(rules), chips, {"total": sum(self.dice)}, self.bet_warnings(rules)
        )

    def pays(self, rules: SicBoRules) -> Pays:
        return winning_spots(self.dice, rules)

    def placed_bets(self) -> Sequence[Bet]:
        return self.bets or ()

    def bet_warnings(self, rules: SicBoRules) -> tuple[str, ...]:
        return limit_warnings(self.placed_bets(), rules.minimum, rules.maximum_on)

    @property
    def is_triple(self) -> bool:
        return len(self.dice) == 3 and len(set(self.dice)) == 1

    def _call(self) -> str:
        if self.is_triple:
            return self.spot_name(f"triple-{self.dice[0]}")
        return _("Small") if sum(self.dice) in SMALL else _("Big")

    def summary(self, result: Settlement) -> str:
        return f"{'-'.join(map(str, self.dice))} = {sum(self.dice)} · {self._call()}"

    def details(self, rules: SicBoRules, chips: ChipSet) -> list[str]:
        return [_("Dice: {dice}").format(dice=" ".join(map(str, self.dice)))] if self.dice else []

    def instruction(self, rules: SicBoRules) -> Instruction:
        if len(self.dice) < 3:
            ask = (_("Enter the dice"), _("Second die"), _("Third die"))[len(self.dice)]
            return Instruction(ask, _("Press 1 to 6 for each die, in any order."))
        total = sum(self.dice)
        reason = f"{' + '.join(map(str, self.dice))} = {total}"
        if self.is_triple:
            pays = self.pays(rules)
            side = _("Small wins too.") if total in SMALL else _("Big wins too.")
            reason += " · " + (side if "small" in pays or "big" in pays else _("Big and Small both lose."))
        return Instruction(f"{total} · {self._call()}", reason)

    @staticmethod
    def spot_name(spot: str) -> str:
        kind, numbers = spot_parts(spot)
        return _(SPOT_NAMES[kind]).format(number="-".join(map(str, numbers)))

    def tokens(self) -> list[str]:
        return [str(die) for die in self.dice]

    def take(self, token: str, rules: SicBoRules, chips: ChipSet) -> Self:
        rolled = replace(self, dice=(*self.dice, int(token)))
        rolled._check()
        return rolled

    def play(self, bets: tuple[Bet, ...] | None) -> Self:
        return replace(self, bets=bets)


GAME = Game("sicbo", N_("Sic Bo"), Roll, Roll, guide)
