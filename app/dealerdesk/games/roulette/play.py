"""One spin of the wheel."""

from typing import ClassVar

from dealerdesk.core.bets import Bets, Pays
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.core.schema import Name
from dealerdesk.core.settlement import Settlement
from dealerdesk.core.text import excerpt, plain
from dealerdesk.games.interface.play import SpotPlay
from dealerdesk.games.roulette.rules import (
    OUTSIDE,
    RouletteRules,
    colour_of,
    kind_of,
    layout_spots,
    winning_spots,
)


def kind_name(kind: str) -> str:
    """Names a kind of spot, or a colour."""
    return {
        "straight": pgettext("roulette", "Straight"),
        "split": pgettext("roulette", "Split"),
        "street": pgettext("roulette", "Street"),
        "corner": pgettext("roulette", "Corner"),
        "five": pgettext("roulette", "Five"),
        "line": pgettext("roulette", "Line"),
        "dozen": pgettext("roulette", "Dozen"),
        "column": pgettext("roulette", "Column"),
        "red": pgettext("roulette", "Red"),
        "black": pgettext("roulette", "Black"),
        "green": pgettext("roulette", "Green"),
        "odd": pgettext("roulette", "Odd"),
        "even": pgettext("roulette", "Even"),
        "low": "1–18",
        "high": "19–36",
    }[kind]


def check_number(number: str, rules: RouletteRules) -> None:
    if number not in rules.wheel:
        text = _("This wheel has {zeros} and 1 to 36, not {number}.")
        raise InputError(text.format(zeros="0, 00" if rules.double_zero else "0", number=excerpt(number)))


class Spin(SpotPlay[RouletteRules], frozen=True, kw_only=True, tag="roulette"):
    """The number, and the bets if they were entered."""

    SPOTS: ClassVar[tuple[str, ...]] = layout_spots(False)

    number: Name | int = ""
    bets: Bets | None = None

    @property
    def pocket(self) -> str:
        """The number as it is on the wheel, where 00 is not 0."""
        return plain(str(self.number))

    @classmethod
    def spots(cls, rules: RouletteRules) -> tuple[str, ...]:
        return layout_spots(rules.double_zero)

    def settle(self, rules: RouletteRules, chips: ChipSet) -> Settlement:
        number = self.pocket
        if not number:
            raise Incomplete(_("A spin needs its number."))
        check_number(number, rules)
        return self.paid(rules, chips, {"number": number, "colour": colour_of(number)})

    def pays(self, rules: RouletteRules) -> Pays:
        return winning_spots(self.pocket, rules)

    def call(self) -> str:
        return f"{self.pocket} · {kind_name(colour_of(self.pocket))}"

    def summary(self, result: Settlement) -> str:
        return self.call()

    def details(self, rules: RouletteRules, chips: ChipSet) -> list[str]:
        return [_("Number: {number}").format(number=self.pocket)] if self.pocket else []

    @staticmethod
    def spot_name(spot: str) -> str:
        kind, _dash, numbers = spot.partition("-")
        if kind == "dozen":
            return f"{kind_name(kind)} {OUTSIDE[spot][0]}–{OUTSIDE[spot][-1]}"
        if kind == "line":
            numbers = f"{numbers.partition('-')[0]}–{numbers.rpartition('-')[2]}"
        return f"{kind_name(kind)} {numbers}".strip()

    @classmethod
    def group_name(cls, spot: str) -> str:
        return cls.spot_name(spot) if spot in OUTSIDE else kind_name(kind_of(spot))
