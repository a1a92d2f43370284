"""The rules that come with the program. Each game holds its own section of them."""

from functools import cache

from msgspec.structs import replace

from dealerdesk.core.i18n import N_, _
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.game import Preset
from dealerdesk.games.registry import GAMES

DEFAULT_PRESET = Preset.NANJING
PRESETS: dict[str, str] = {
    Preset.NANJING: N_("Nanjing rules"),
    Preset.KOREA: N_("Korean rules"),
    Preset.KOREA_NO_COMMISSION: N_("Korean rules, no commission"),
}
PRESET_NOTES: dict[str, str] = {
    Preset.NANJING: N_("3 decks and Banker pays 1:1. Suits break ties at Hold'em, with a 10% fee."),
    Preset.KOREA: N_("8 decks and Banker pays 0.95:1. Casino Sic Bo, and Hold'em with no fee."),
    Preset.KOREA_NO_COMMISSION: N_("As the Korean rules, but Banker pays 1:1, and half on a winning 6."),
}
_CHIP_COLOURS = {
    5: "#d0342c",
    25: "#1f9d55",
    50: "#2b6fd6",
    100: "#22252b",
    500: "#8445c4",
    1000: "#f0c030",
    5000: "#ee7d2b",
}


@cache
def preset(name: str) -> HouseRules:
    rules = HouseRules(name=str(name), chips=tuple(_CHIP_COLOURS), chip_colours=_CHIP_COLOURS)
    for game in GAMES.values():
        rules = rules.with_section(game, game.preset_rules.get(Preset(name), game.default_rules))
    return rules


def preset_with_chips(name: str, chips_of: HouseRules) -> HouseRules:
    """Returns a preset with the event's own chips, which a change of preset leaves alone."""
    return replace(preset(name), chips=chips_of.chips, chip_colours=chips_of.chip_colours)


def rules_title(rules: HouseRules) -> str:
    return _(PRESETS[rules.name]) if rules.name in PRESETS else rules.name


def with_accurate_name(rules: HouseRules) -> HouseRules:
    """Names the rules. Those that differ from a preset may not go by its name or its title."""
    for key, title in PRESETS.items():
        if rules.name.strip().casefold() in (key, title.casefold(), _(title).casefold()):
            if replace(rules, name=key) == preset(key):
                return preset(key)
            return replace(rules, name=_("{rules} (edited)").format(rules=_(title)))
    return replace(rules, name=rules.name.strip() or _("House rules"))


def guests_hold_the_sheet(rules: HouseRules) -> bool:
    """Whether guests have the Nanjing rule sheet, whose misprints need explaining."""
    return rules.name not in (Preset.KOREA, Preset.KOREA_NO_COMMISSION)
