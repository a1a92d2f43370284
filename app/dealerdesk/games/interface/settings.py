"""How the rules editor presents a game's rules."""

from collections.abc import Mapping
from typing import NamedTuple

from dealerdesk.core.i18n import N_


class RowList(NamedTuple):
    """Describes a setting that is a list of rows, which are kept in order of their first column."""

    columns: Mapping[str, str]
    """Each field of a row, and its untranslated title."""
    add_title: str
    """Untranslated."""
    wording: str
    """A row in the list of changes, with a placeholder for each field."""


class Setting(NamedTuple):
    """One field of a game's rules. Its type decides its control, and both texts are untranslated."""

    key: str
    title: str
    explanation: str
    in_chips: bool = False
    """It is handed over as it stands, so it should be a multiple of the chips' unit."""
    rows: RowList | None = None


LIMIT_SETTINGS = (
    Setting("minimum", N_("Minimum bet"), N_("For one guest on one spot. A smaller bet warns, but stands.")),
    Setting("maximum", N_("Maximum bet"), N_("For all of one guest's stakes on one spot.")),
)
