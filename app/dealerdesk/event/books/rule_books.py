"""The rules in force, and every earlier version that a round was settled under."""

from functools import lru_cache
from hashlib import sha256
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from dealerdesk.core.schema import encode
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.versions import Fact
from dealerdesk.games.registry import HouseRules
from dealerdesk.games.rules_file import DEFAULT_PRESET, preset
from dealerdesk_db.errors import Damaged


class RuleBook(Fact, frozen=True, kw_only=True):
    """One version of the rules. Its subject is the digest of its content."""

    KIND: ClassVar[str] = "rule-book"
    rules: HouseRules


class RulesChoice(Fact, frozen=True, kw_only=True):
    """The version in force. Its subject is the event, so its history is the log of changes."""

    KIND: ClassVar[str] = "rules"
    version: str


class Rules(NamedTuple):
    house: HouseRules
    version: str

    @staticmethod
    def of(house: HouseRules) -> "Rules":
        return Rules(house, sha256(encode(house)).hexdigest()[:16])

    def change(self) -> Change:
        return Change(RuleBook(rules=self.house), self.version)


@lru_cache(maxsize=16)
def rules_version(books: Books, version: str) -> Rules:
    book = books.get(RuleBook, version)
    if book is None:
        raise Damaged(f"rules {version} are missing")
    return Rules(book.fact.rules, version)


def rules_in_force(books: Books) -> Rules:
    choice = books.get(RulesChoice, books.event)
    return rules_version(books, choice.fact.version) if choice else Rules.of(preset(DEFAULT_PRESET))


def set_rules(books: Books, house: HouseRules) -> None:
    """Applies from the next round. Earlier rounds keep the version that they name."""
    rules = Rules.of(house)
    if rules != rules_in_force(books):
        book = [] if books.has(RuleBook, rules.version) else [rules.change()]
        books.write([*book, Change(RulesChoice(version=rules.version), books.event)])


def choose_preset(books: Books, name: str) -> None:
    """Changes the games' rules. The event's chips stay as they are."""
    current = rules_in_force(books).house
    set_rules(books, replace(preset(name), chips=current.chips, chip_colours=current.chip_colours))
