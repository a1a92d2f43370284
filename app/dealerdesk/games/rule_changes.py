"""What changed between two sets of rules, and what is amiss with one, in the editor's words."""

from collections.abc import Iterable, Iterator

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import convert, to_plain
from dealerdesk.core.text import joined
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.settings import Setting
from dealerdesk.games.registry import GAMES


def _value_text(value: object, setting: Setting | None = None) -> str:
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if isinstance(value, list | tuple):
        return ", ".join(_value_text(item, setting) for item in value)
    if isinstance(value, dict) and setting and setting.rows:
        return setting.rows.wording.format(**value)
    return str(value)


def _differences(title: str, was: object, now: object, setting: Setting | None = None) -> Iterator[str]:
    if isinstance(was, dict) and isinstance(now, dict):
        for entry in was:
            yield from _differences(f"{title} {entry}", was[entry], now[entry])
    elif was != now:
        yield f"{title}: {_value_text(was, setting)} → {_value_text(now, setting)}"


def changes(old: HouseRules, new: HouseRules, games: Iterable[str] = GAMES) -> list[str]:
    lines = list(_differences(_("Chips"), sorted(old.chips), sorted(new.chips)))
    for key in games:
        game = GAMES[key]
        before = to_plain(old.of(game))
        after = to_plain(new.of(game))
        for setting in game.planning().settings:
            title = joined(_(game.title), _(setting.title))
            lines += _differences(title, before[setting.key], after[setting.key], setting)
    colours = old.chip_set.colours
    return lines + [
        _("The {amount} chip has a new colour.").format(amount=amount_text(value))
        for value, colour in new.chip_set.colours.items()
        if colours.get(value, colour) != colour
    ]


def unpayable_amounts(rules: HouseRules) -> Iterator[str]:
    """Yields a warning for each fixed amount that is no multiple of the chips' unit."""
    unit = rules.chip_set.unit
    for game in GAMES.values():
        section = to_plain(rules.of(game))
        for setting in game.planning().settings:
            amount = section[setting.key]
            if setting.in_chips and isinstance(amount, int) and amount % unit:
                yield _("{game} · {setting}: {amount} cannot be paid in chips whose unit is {unit}.").format(
                    game=_(game.title),
                    setting=_(setting.title),
                    amount=amount_text(amount),
                    unit=amount_text(unit),
                )


def _with_edits(was: object, edited: object, now: object) -> object:
    if isinstance(was, dict) and isinstance(edited, dict) and isinstance(now, dict) and edited != was:
        return {key: _with_edits(was.get(key), value, now.get(key, value)) for key, value in edited.items()}
    return now if edited == was else edited


def carried_over(was: HouseRules, edited: HouseRules, now: HouseRules) -> HouseRules:
    """Makes the edits that turned `was` into `edited` to `now`. If they clash, it returns `edited`."""
    try:
        return convert(_with_edits(to_plain(was), to_plain(edited), to_plain(now)), HouseRules)
    except InputError:
        return edited
