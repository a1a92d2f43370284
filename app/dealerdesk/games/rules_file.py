"""House rules from a preset or a TOML file."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import MAX_NAME, convert, explain, to_plain
from dealerdesk.core.text import decode_text, excerpt, read_limited
from dealerdesk.games.registry import HouseRules
from dealerdesk_resources import FOLDER

DEFAULT_PRESET = "nanjing"
PRESETS = {
    "nanjing": N_("Nanjing rules"),
    "korea": N_("Korean rules"),
    "korea-no-commission": N_("Korean rules, no commission"),
}
MAX_FILE_BYTES = 64 * 1024


def rules_title(rules: HouseRules) -> str:
    return _(PRESETS[rules.name]) if rules.name in PRESETS else rules.name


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
        name = str(changes.pop("based_on")).strip().lower()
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


def read_rules_file(path: Path) -> HouseRules:
    text = decode_text(read_limited(path, MAX_FILE_BYTES), path.name)
    try:
        return rules_from({"name": path.stem[:MAX_NAME], "based_on": DEFAULT_PRESET} | tomllib.loads(text))
    except msgspec.ValidationError as error:
        raise InputError(f"{path.name}: {explain(error)}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(
            _("{file} is not valid TOML: {cause}.").format(file=path.name, cause=error)
        ) from error


def load_rules(preset_or_file: str) -> HouseRules:
    if preset_or_file.lower() in PRESETS:
        return preset(preset_or_file.lower())
    if not Path(preset_or_file).is_file():
        raise InputError(_("{problem}, nor a file.").format(problem=_no_such_preset(preset_or_file)))
    return read_rules_file(Path(preset_or_file))
