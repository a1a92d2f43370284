"""Keys as data, so that the tab, its help and the printed card all read one definition."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from dealerdesk.core.cards import rank_text
from dealerdesk.core.i18n import N_, _, pgettext


class Look(StrEnum):
    """How a command's button is drawn."""

    PLAIN = auto()
    ON = auto()
    DANGER = auto()
    LARGE = auto()
    DONE = auto()
    PRACTISED = auto()

    @staticmethod
    def lit_if(on: object) -> "Look":
        return Look.ON if on else Look.PLAIN


class Binding(NamedTuple):
    """A command's name and its keys, such as "7", "K", "Enter", "Back" or "F2"."""

    title: str
    """Untranslated."""
    keys: tuple[str, ...]
    context: str = ""
    """For a title that is translated differently from game to game."""

    @property
    def label(self) -> str:
        return pgettext(self.context, self.title) if self.context else _(self.title)

    def also(self, *keys: str) -> "Binding":
        return self._replace(keys=(*self.keys, *keys))


def keys_text(keys: Iterable[str]) -> str:
    return " ".join("Bksp" if key == "Back" else key for key in keys)


CLOSE_ROUND = Binding(N_("Next round"), ("Enter",))
UNDO = Binding(N_("Undo"), ("Back",))
MORE = Binding(N_("More"), ("+",))
FIX_LAST = Binding(N_("Fix last round"), ("F2",))
SOMETHING_WRONG = Binding(N_("Something is wrong"), ("F6",))
LOG_TYPED = Binding(N_("Log it as a round"), ("F9",))
CHANGE_DEALER = Binding(N_("Change dealer"), ("F3",))
NO_MORE_BETS = Binding(N_("No more bets"), ("F5",))
OPENING_FLOAT = Binding(N_("Enter the opening float"), ("F7",))
CLOSE_TABLE = Binding(N_("Close the table"), ("F8",))
CANCEL_FIX = Binding(N_("Cancel the fix"), ("Esc",))
MORE_PAYMENTS = Binding(N_("More payments"), ("↓",))
GUEST_DISPLAY = Binding(N_("Guest display"), ("F11",))
SOUND = Binding(N_("Sound"), ("F12",))
HELP = Binding(N_("Keys and rules"), ("F1",))


def with_shared_keys(own: Iterable[Binding]) -> list[Binding]:
    return [
        CLOSE_ROUND,
        UNDO,
        MORE,
        *own,
        FIX_LAST,
        SOMETHING_WRONG,
        CHANGE_DEALER,
        OPENING_FLOAT,
        CLOSE_TABLE,
        MORE_PAYMENTS,
        GUEST_DISPLAY,
        SOUND,
        HELP,
    ]


class BetKeys(NamedTuple):
    """The keys of a game with spots. One that leaves numpad keys free can add them."""

    next_chip: Binding = Binding(N_("Next chip"), ("→",))
    other_stake: Binding = Binding(N_("Other stake"), ("=",))
    track: Binding = Binding(N_("Track all bets"), ("F4",))
    guest: Binding = Binding(N_("Whose bets?"), ("G",))
    repeat: Binding = Binding(N_("Repeat bets"), ("R",))
    place: Binding = Binding(N_("Place a bet"), ("V",))
    call: Binding = Binding(N_("Place your bets"), ("F5",))


BET_KEYS = BetKeys()

RANK_KEYS = {
    "A": ("1", "A"),
    **{str(pips): (str(pips),) for pips in range(2, 10)},
    "T": ("0", "T"),
    "J": ("/", "J"),
    "Q": ("*", "Q"),
    "K": ("-", "K"),
}
"""Every rank has a numpad key: the court cards are the three along its top."""


def rank_legend() -> list[tuple[str, str]]:
    """Lists each rank's keys beside the rank."""
    return [(" ".join(keys), rank_text(rank)) for rank, keys in RANK_KEYS.items()]
