"""Every house rule in plain words, and what changed between two sets of rules."""

from typing import Any, NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import to_plain
from dealerdesk.games.registry import HouseRules, game_title


class Setting(NamedTuple):
    """Both texts are untranslated."""

    title: str
    explanation: str


_LIMITS = {
    "minimum": Setting(N_("Minimum bet"), N_("For one guest on one spot. A smaller bet warns, but stands.")),
    "maximum": Setting(N_("Maximum bet"), N_("For all of one guest's stakes on one spot.")),
}

SETTINGS = {
    "sicbo": {
        "big_and_small_pay": Setting(
            N_("Big and Small pay"), N_("Winnings for each chip staked. The stake goes back too.")
        ),
        "triple_beats_big_and_small": Setting(
            N_("A triple beats Big and Small"), N_("When off, 2-2-2 is Small and 4-4-4 is Big.")
        ),
        "single_pays": Setting(N_("A single pays"), N_("When its face shows on one, two or three dice.")),
        "combo_pays": Setting(N_("A combo pays"), N_("Two chosen faces both show.")),
        "double_pays": Setting(N_("A double pays"), N_("A chosen face shows at least twice.")),
        "any_triple_pays": Setting(N_("Any triple pays"), N_("All three dice are alike.")),
        "triple_pays": Setting(N_("A chosen triple pays"), N_("All three dice show the chosen face.")),
        "total_pays": Setting(N_("Totals pay"), N_("The three dice add up to exactly this number.")),
        **_LIMITS,
    },
    "holdem": {
        "small_blind": Setting(N_("Small blind"), N_("Posted by the seat left of the button.")),
        "big_blind": Setting(N_("Big blind"), N_("Posted by the next seat. It is also the smallest bet.")),
        "ante": Setting(N_("Ante"), N_("Posted by every seat before the deal. 0 for none.")),
        "fee_percent": Setting(
            N_("Fee, in percent"), N_("Taken from each pot and rounded down. 0 for none.")
        ),
        "suits_break_ties": Setting(
            N_("Suits break ties"), N_("♠ > ♥ > ♣ > ♦. When off, equal hands split the pot.")
        ),
    },
    "baccarat": {
        "player_pays": Setting(
            N_("Player pays"), N_("Winnings for each chip staked. The stake goes back too.")
        ),
        "banker_pays": Setting(N_("Banker pays"), N_("Banker wins more often, so casinos pay 0.95.")),
        "banker_six_reduced": Setting(
            N_("Banker pays less on 6"), N_("The usual way to do without a commission.")
        ),
        "banker_six_pays": Setting(N_("Banker on 6 pays"), N_("Used only when the switch above is on.")),
        "tie_pays": Setting(N_("Tie pays"), N_("On a tie, Player and Banker stakes go back.")),
        "pair_pays": Setting(N_("A pair pays"), N_("A side's first two cards have the same rank.")),
        "decks": Setting(N_("Decks in the shoe"), N_("Fewer decks make pairs rarer.")),
        **_LIMITS,
        "tie_maximum": Setting(N_("Tie limit"), N_("The maximum on Tie, which may rise with more players.")),
        "check_both_sides": Setting(
            N_("Warn of bets on both sides"), N_("A guest may not back both Player and Banker.")
        ),
        "check_tie_only": Setting(
            N_("Warn of Tie bets alone"), N_("A coup may not start with only Tie bets.")
        ),
        "check_differential": Setting(
            N_("Warn of uneven sides"), N_("Limits what the house can lose on one coup.")
        ),
        "differential": Setting(N_("Largest gap"), N_("Between all Player stakes and all Banker stakes.")),
        "practice_coups": Setting(N_("Practice coups"), N_("Allowed before a shoe's first bet.")),
        "court_card_burns": Setting(
            N_("Burn for 10, J, Q or K"), N_("Cards burnt when one of these is turned for a new shoe.")
        ),
    },
    "darts": {
        "bands": Setting(
            N_("Bands"), N_("Each runs up to the next. A total below the first loses the stake.")
        ),
        "stake": Setting(N_("Stake for a turn"), N_("Every turn costs exactly this.")),
        "seconds": Setting(N_("Seconds for three darts"), N_("A later dart scores 0.")),
        "turns_running": Setting(N_("Turns running"), N_("After this many, someone else must throw.")),
        "bull": Setting(N_("Bull scores"), N_("The red centre of the board.")),
        "outer_bull": Setting(N_("Outer bull scores"), N_("The green ring around it.")),
    },
}


def _value_text(value: Any) -> str:
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if isinstance(value, dict):
        return f"{value['at_least']}+ ×{value['pays']}"
    return ", ".join(map(_value_text, value)) if isinstance(value, list | tuple) else str(value)


def changes(old: HouseRules, new: HouseRules) -> list[str]:
    before, after = to_plain(old), to_plain(new)
    compared = [(_("Chips"), sorted(old.chips), sorted(new.chips))]
    for game, settings in SETTINGS.items():
        for key, setting in settings.items():
            title, was, now = f"{game_title(game)} · {_(setting.title)}", before[game][key], after[game][key]
            if isinstance(was, dict):
                compared += [(f"{title} {entry}", was[entry], now[entry]) for entry in was]
            else:
                compared.append((title, was, now))
    lines = [
        f"{title}: {_value_text(was)} → {_value_text(now)}" for title, was, now in compared if was != now
    ]
    colours = old.chip_set.colours
    return lines + [
        _("The {amount} chip has a new colour.").format(amount=amount_text(value))
        for value, colour in new.chip_set.colours.items()
        if colours.get(value, colour) != colour
    ]


def unpayable_amounts(rules: HouseRules) -> list[str]:
    """A warning for each fixed amount that is no multiple of the chips' unit."""
    fixed = {"darts": ("stake",), "holdem": ("small_blind", "big_blind", "ante")}
    unit = rules.chip_set.unit
    return [
        _("{game} · {setting}: {amount} cannot be paid in chips whose unit is {unit}.").format(
            game=game_title(game),
            setting=_(SETTINGS[game][key].title),
            amount=amount_text(amount),
            unit=amount_text(unit),
        )
        for game, keys in fixed.items()
        for key in keys
        if (amount := getattr(rules.of(game), key)) % unit
    ]
