"""How alike a guest's name and a typed one are. Case, accents, spaces and punctuation do not count."""

import re
from enum import IntEnum, auto
from itertools import accumulate
from typing import NamedTuple

from dealerdesk.core.text import folded

_APOSTROPHES = re.compile("['`\u2018\u2019\u02bc]")


class Likeness(IntEnum):
    """How closely what was typed matches a name, from the closest down."""

    WHOLE = auto()
    START = auto()
    """What was typed starts words of the name."""
    PART = auto()
    """It is somewhere inside, as Anna is in Joanna. Such a guest is offered, and never chosen."""


class GuestName(NamedTuple):
    """A name's words, and all its letters run together."""

    words: tuple[str, ...]
    letters: str

    @staticmethod
    def of(text: str) -> "GuestName":
        words = tuple(re.findall(r"[^\W_]+", _APOSTROPHES.sub("", folded(text.replace("\u00b4", "")))))
        return GuestName(words, "".join(words))

    def _starts_with(self, typed: "GuestName") -> bool:
        # Words may be run together only whole, or Anna would start Ann Adams.
        if any(typed.letters in accumulate(self.words[first:]) for first in range(len(self.words))):
            return True
        left = list(self.words)
        for start in sorted(typed.words, key=len, reverse=True):
            word = next((word for word in left if word.startswith(start)), None)
            if word is None:
                return False
            left.remove(word)
        return True

    def likeness(self, typed: "GuestName") -> Likeness | None:
        if typed.letters == self.letters or sorted(typed.words) == sorted(self.words):
            return Likeness.WHOLE
        if self._starts_with(typed):
            return Likeness.START
        return Likeness.PART if all(word in self.letters for word in typed.words) else None
