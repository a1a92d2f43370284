"""House rules to and from a TOML file."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import get_origin

import msgspec
from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_NAME, WrongValue, convert, to_plain
from dealerdesk.core.text import decode_text, excerpt, plain, read_limited
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import DEFAULT_PRESET, PRESETS, preset, with_accurate_name
from dealerdesk.games.registry import GAMES

MAX_FILE_BYTES = 64 * 1024


def _overlaid(base: Mapping[str, object], changes: Mapping[str, object]) -> dict[str, object]:
    merged = dict(base)
    for key, value in changes.items():
        under = base.get(key)
        merged[key] = (
            _overlaid(under, value) if isinstance(value, dict) and isinstance(under, dict) else value
        )
    return merged


def rules_from(settings: Mapping[str, object]) -> HouseRules:
    """Makes rules from plain values, laid over the preset that `based_on` names."""
    changes = dict(settings)
    name = plain(str(changes.pop("based_on", DEFAULT_PRESET))).lower()
    if name not in PRESETS:
        raise WrongValue("based_on", _no_such_preset(name))
    return convert(_overlaid(to_plain(preset(name)), changes), HouseRules)


def _no_such_preset(name: str) -> str:
    return _("{name} is not one of the presets ({presets})").format(
        name=excerpt(name), presets=", ".join(PRESETS)
    )


def _lower_keys(table: Mapping[str, object], path: str = "") -> dict[str, object]:
    lowered: dict[str, object] = {}
    for key, value in table.items():
        where = path + excerpt(key.lower())
        if key.lower() in lowered:
            raise WrongValue(where, _("it is given twice"))
        lowered[key.lower()] = _with_lower_keys(value, f"{where}.")
    return lowered


def _with_lower_keys(value: object, path: str) -> object:
    if isinstance(value, list):
        return [_with_lower_keys(item, path) for item in value]
    return _lower_keys(value, path) if isinstance(value, dict) else value


def _check_numbered_tables(
    settings: Mapping[str, object], kind: type[msgspec.Struct], path: str = ""
) -> None:
    """Tries their entries one at a time, because msgspec does not say which entry of a table is wrong."""
    for field in msgspec.structs.fields(kind):
        table = settings.get(field.name)
        if not isinstance(table, dict):
            continue
        if field.name in GAMES and not path:
            _check_numbered_tables(table, field.type, f"{field.name}.")
        elif get_origin(field.type) is dict:
            for key, value in table.items():
                try:
                    convert({key: value}, field.type)
                except WrongValue as error:
                    raise WrongValue(f"{path}{field.name}.{excerpt(key)}", error.problem) from error


def _rules_in(text: str, default_name: str) -> HouseRules:
    settings = _lower_keys(tomllib.loads(re.sub(r"\r\n?", "\n", text)))
    _check_numbered_tables(settings, HouseRules)
    rules = rules_from({"name": default_name, **settings})
    colours = {value: colour for value, colour in rules.chip_colours.items() if value in rules.chips}
    return with_accurate_name(replace(rules, chip_colours=colours))


def read_rules_file(path: Path) -> HouseRules:
    text = decode_text(read_limited(path, MAX_FILE_BYTES), path.name)
    try:
        return _rules_in(text, path.stem[:MAX_NAME])
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error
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
