"""One roll at the Sic Bo table."""

from typing import ClassVar

from dealerdesk.core.bets import Bets, Pays
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.settlement import Settlement
from dealerdesk.core.text import excerpt
from dealerdesk.games.interface.guide import Instruction
from dealerdesk.games.interface.play import SpotPlay
from dealerdesk.games.sicbo.rules import FACES, SMALL, SPOTS, SicBoRules, SpotKind, spot_parts, winning_spots

SPOT_NAMES = {
    SpotKind.SMALL: N_("Small"),
    SpotKind.BIG: N_("Big"),
    SpotKind.SINGLE: N_("Single {number}"),
    SpotKind.TOTAL: N_("Total {number}"),
    SpotKind.COMBO: N_("Combo {number}"),
    SpotKind.DOUBLE: N_("Double {number}"),
    SpotKind.ANY_TRIPLE: N_("Any triple"),
    SpotKind.TRIPLE: N_("Triple {number}"),
}


class Roll(SpotPlay[SicBoRules], frozen=True, kw_only=True, tag="sicbo"):
    """Three dice, and the bets if they were entered."""

    SPOTS: ClassVar[tuple[str, ...]] = SPOTS

    dice: tuple[int, ...] = ()
    bets: Bets | None = None

    def check_dice(self) -> None:
        if len(self.dice) > 3:
            raise InputError(_("A roll has only three dice."))
        for die in self.dice:
            if die not in FACES:
                raise InputError(_("A die shows 1 to 6, not {face}.").format(face=excerpt(die)))

    def settle(self, rules: SicBoRules, chips: ChipSet) -> Settlement:
        self.check_dice()
        if len(self.dice) < 3:
            raise Incomplete(_("A roll needs three dice."))
        return self.paid(rules, chips, {"total": sum(self.dice)})

    def pays(self, rules: SicBoRules) -> Pays:
        return winning_spots(self.dice, rules)

    @property
    def is_triple(self) -> bool:
        return len(self.dice) == 3 and len(set(self.dice)) == 1

    def call(self) -> str:
        if self.is_triple:
            return self.spot_name(f"triple-{self.dice[0]}")
        return _("Small") if sum(self.dice) in SMALL else _("Big")

    def summary(self, result: Settlement) -> str:
        return f"{'-'.join(map(str, self.dice))} = {sum(self.dice)} · {self.call()}"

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
        return Instruction(f"{total} · {self.call()}", reason)

    def sheet_note(self) -> str:
        """Explains a result that the printed rule sheet would not have guests expect."""
        return (
            _("The rule sheet prints Big as 10–17. That is a misprint: 10 is Small only.")
            if sum(self.dice) == 10
            else ""
        )

    @staticmethod
    def spot_name(spot: str) -> str:
        kind, numbers = spot_parts(spot)
        return _(SPOT_NAMES[kind]).format(number="-".join(map(str, numbers)))
