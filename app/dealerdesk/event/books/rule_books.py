"""The rules in force, and every earlier version that a round was settled under."""

from functools import lru_cache
from hashlib import sha256
from typing import ClassVar, NamedTuple

from dealerdesk.core.schema import Fact, encode
from dealerdesk.event.books.books import Books, Change
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import DEFAULT_PRESET, preset
from dealerdesk_db.errors import Damaged


class RuleBook(Fact, frozen=True, kw_only=True):
    """One version of the rules. Its subject is the digest of its content."""

    KIND: ClassVar[str] = "rule-book"
    rules: HouseRules


class RulesChoice(Fact, frozen=True, kw_only=True):
    """The version in force. Its subject is the event, so its history is the log of changes."""

    KIND: ClassVar[str] = "rules"
    version: str


class VersionedRules(NamedTuple):
    """House rules, and the digest by which rounds name them."""

    house: HouseRules
    version: str

    @staticmethod
    def of(house: HouseRules) -> "VersionedRules":
        return VersionedRules(house, sha256(encode(house)).hexdigest()[:16])

    def change(self) -> Change:
        return Change(RuleBook(rules=self.house), self.version)


@lru_cache(maxsize=16)
def rules_version(books: Books, version: str) -> VersionedRules:
    book = books.get(RuleBook, version)
    if book is None:
        raise Damaged(f"rules {version} are missing")
    return VersionedRules(book.fact.rules, version)


def first_rules(books: Books) -> VersionedRules:
    """Return the default rules under the digest that the event stored, which a new game leaves alone."""
    default = preset(DEFAULT_PRESET)
    stored = (rules_version(books, version) for version in sorted(books.journal.subjects(RuleBook.KIND)))
    return next((rules for rules in stored if rules.house == default), None) or VersionedRules.of(default)


def rules_in_force(books: Books) -> VersionedRules:
    choice = books.get(RulesChoice, books.event)
    return rules_version(books, choice.fact.version) if choice else first_rules(books)


def storing(books: Books, rules: VersionedRules) -> list[Change]:
    """Return what to write before a record that names these rules."""
    return [] if books.has(RuleBook, rules.version) else [rules.change()]


def set_rules(books: Books, house: HouseRules) -> None:
    """Put rules in force from the next round. Earlier rounds keep the version that they name."""
    if house != rules_in_force(books).house:
        rules = VersionedRules.of(house)
        books.write([*storing(books, rules), Change(RulesChoice(version=rules.version), books.event)])
