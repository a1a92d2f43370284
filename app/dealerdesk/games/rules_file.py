"""House rules from a preset, and to and from a TOML file."""

import re
import tomllib
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import MAX_NAME, convert, explain, to_plain
from dealerdesk.core.text import decode_text, excerpt, plain, read_limited
from dealerdesk.games.registry import Colour, HouseRules
from dealerdesk_resources import FOLDER

DEFAULT_PRESET = "nanjing"
PRESETS = {
    "nanjing": N_("Nanjing rules"),
    "korea": N_("Korean rules"),
    "korea-no-commission": N_("Korean rules, no commission"),
}
MAX_FILE_BYTES = 64 * 1024

_NUMBERED_TABLES: dict[str, type] = {
    "chip_colours": dict[int, Colour],
    "sicbo.total_pays": dict[int, Fraction],
}


def rules_title(rules: HouseRules) -> str:
    return _(PRESETS[rules.name]) if rules.name in PRESETS else rules.name


def honestly_named(rules: HouseRules) -> HouseRules:
    """Rules that differ from a preset may not go by its name or its title."""
    for key, title in PRESETS.items():
        if rules.name.strip().casefold() in (key, title.casefold(), _(title).casefold()):
            unchanged = replace(rules, name=key) == preset(key)
            return replace(rules, name=key if unchanged else _("{rules} (edited)").format(rules=_(title)))
    return replace(rules, name=rules.name.strip() or _("House rules"))


def _overlaid(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _overlaid(base[key], value) if both_tables else value
    return merged


def rules_from(settings: dict[str, Any]) -> HouseRules:
    """Rules from plain values, laid over the preset that `based_on` names. Raises msgspec.ValidationError."""
    changes = dict(settings)
    if "based_on" in changes:
        name = plain(str(changes.pop("based_on"))).lower()
        if name not in PRESETS:
            raise msgspec.ValidationError(f"{_no_such_preset(name)} - at `$.based_on`")
        changes = _overlaid(to_plain(preset(name)), changes)
    return convert(changes, HouseRules)


def _no_such_preset(name: str) -> str:
    return _("{name} is not one of the presets ({presets})").format(
        name=excerpt(name), presets=", ".join(PRESETS)
    )


@cache
def preset(name: str) -> HouseRules:
    return rules_from(tomllib.loads((FOLDER / "presets" / f"{name}.toml").read_text(encoding="utf-8")))


def _lower_keys(value: Any, path: str = "") -> Any:
    if isinstance(value, list):
        return [_lower_keys(item, path) for item in value]
    if not isinstance(value, dict):
        return value
    lowered = {}
    for key, item in value.items():
        where = f"{path}.{excerpt(key.lower())}"
        if key.lower() in lowered:
            raise msgspec.ValidationError(_("it is given twice") + f" - at `${where}`")
        lowered[key.lower()] = _lower_keys(item, where)
    return lowered


def _check_numbered_tables(settings: dict[str, Any]) -> None:
    """Tries their entries one at a time, because msgspec does not say which entry of a table is wrong."""
    for path, kind in _NUMBERED_TABLES.items():
        table: Any = settings
        for part in path.split("."):
            table = table.get(part) if isinstance(table, dict) else None
        for key, value in table.items() if isinstance(table, dict) else ():
            try:
                convert({key: value}, kind)
            except msgspec.ValidationError as error:
                problem = str(error).partition(" - at ")[0]
                raise msgspec.ValidationError(f"{problem} - at `$.{path}.{excerpt(key)}`") from error


def _rules_in(text: str, default_name: str) -> HouseRules:
    settings = _lower_keys(tomllib.loads(re.sub(r"\r\n?", "\n", text)))
    _check_numbered_tables(settings)
    rules = rules_from({"name": default_name, "based_on": DEFAULT_PRESET} | settings)
    colours = {value: colour for value, colour in rules.chip_colours.items() if value in rules.chips}
    return honestly_named(replace(rules, chip_colours=colours))


def read_rules_file(path: Path) -> HouseRules:
    text = decode_text(read_limited(path, MAX_FILE_BYTES), path.name)
    try:
        return _rules_in(text, path.stem[:MAX_NAME])
    except msgspec.ValidationError as error:
        raise InputError(f"{path.name}: {explain(error)}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(
            _("{file} is not valid TOML: {cause}.").format(file=path.name, cause=error)
        ) from error


def save_rules_file(rules: HouseRules, path: Path) -> None:
    """Writes every setting, so that the file is easy to edit and depends on no preset."""
    import tomli_w

    with replacing(path) as scratch:
        scratch.write_text(tomli_w.dumps(to_plain(rules)), encoding="utf-8")


def load_rules(preset_or_file: str) -> HouseRules:
    if preset_or_file.lower() in PRESETS:
        return preset(preset_or_file.lower())
    if not Path(preset_or_file).is_file():
        raise InputError(_("{problem}, nor a file.").format(problem=_no_such_preset(preset_or_file)))
    return read_rules_file(Path(preset_or_file))
