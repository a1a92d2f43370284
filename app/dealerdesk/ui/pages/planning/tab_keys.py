"""The keys for a dealer's card, read from a real tab so that the two cannot disagree."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import shiboken6

from dealerdesk.core.cards import SUIT_SIGNS, SUITS, rank_text
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.printing.cards import Keys
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.holdem.picker import SUIT_KEYS
from dealerdesk.ui.keys import RANK_KEYS, Command
from dealerdesk.ui.pages.entries import GAME_PAGES

# Hold'em makes its card commands from these two tables, and gives them no labels.
_HOLDEM_CARDS = [
    *((" ".join(keys), rank_text(rank)) for rank, keys in RANK_KEYS.items()),
    *((" ".join(keys), SUIT_SIGNS[SUITS.index(suit)]) for suit, keys in SUIT_KEYS.items()),
]


def _listed(commands: list[Command]) -> Keys:
    described = [command for command in commands if command.keys and command.label]
    cards = [(" ".join(command.keys), command.label) for command in described if command.look == "large"]
    others = [(c.hint, c.label) for c in described if c.look != "large" and not c.face]
    return Keys(cards, list(dict.fromkeys(others)))


def tab_keys(desk: Desk) -> dict[str, Keys]:
    """By game. The tabs are built on scratch books, where no open round changes their commands."""
    keys = {}
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Books(Path(folder, "keys.sqlite3")) as books,
    ):
        set_rules(books, desk.rules)
        scratch = Desk(Path(folder), books)
        for entry in GAME_PAGES:
            page = entry.build(scratch)
            tab: Any = getattr(page, "content", page)
            tab.refresh()
            keys[entry.key] = _listed(tab.commands())
            shiboken6.delete(page)
        shiboken6.delete(scratch)
    return keys | {"holdem": keys["holdem"]._replace(cards=_HOLDEM_CARDS)}
