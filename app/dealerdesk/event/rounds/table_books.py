"""The books as one game's table reads and writes them."""

from collections.abc import Callable, Sequence

from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.failures import EXPECTED
from dealerdesk.event.books.rule_books import RuleBook, VersionedRules, rules_in_force, rules_version
from dealerdesk.event.books.versions import Version
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.roster import public_name
from dealerdesk.event.rounds.log import recent_rounds
from dealerdesk.event.rounds.round import (
    Round,
    amend_round,
    new_round,
    next_number,
    record_rounds,
    restore_round,
    retype_round,
    void_round,
)
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.interface.game import AnyPlayed
from dealerdesk.games.interface.play import AnyPlay
from dealerdesk.games.interface.table_log import BetweenRounds
from dealerdesk.games.table.events import Save
from dealerdesk.games.table.moment import Moment
from dealerdesk.games.table.open_round import Terms
from dealerdesk_db.record import new_id

RECENT_ROUNDS = 20


class TableBooks(BooksLog[object, AnyPlay]):
    """The table's `Facts`. What it has read is kept, so play goes on while the data file cannot be read."""

    def __init__(self, books: Books, moment: type[Moment], switch: Callable[[str], bool]) -> None:
        super().__init__(books, moment.GAME)
        self.books = books
        self.switch = switch
        self.colours: Sequence[int] = ()
        self.new_subject = new_id()
        self.newest: list[Version[Round]] = []
        """This table's latest rounds of the game, oldest first."""
        self.between_rounds = moment.BETWEEN_ROUNDS(self) if moment.BETWEEN_ROUNDS else BetweenRounds()
        self._in_force = rules_in_force(books)
        self._rules: dict[str, VersionedRules] = {}
        self._versions: dict[str, Version[Round] | None] = {}
        self._played: dict[str, AnyPlayed] = {}
        self._directory: Directory | None = None

    def catch_up(self) -> None:
        """Reads the books afresh, because they may have been changed from elsewhere."""
        self._in_force = rules_in_force(self.books)
        self.newest = recent_rounds(self.books, self._game.key, RECENT_ROUNDS)
        self._versions = {version.subject: version for version in self.newest}
        self._played = {played.subject: played for played in self.played(self.newest)}
        self._directory = None
        self.between_rounds.catch_up()

    def recent(self, count: int) -> list[AnyPlayed]:
        if count > RECENT_ROUNDS:
            return super().recent(count)
        return [self._played[version.subject] for version in self.newest[-count:]]

    def latest(self) -> list[AnyPlayed]:
        return self.recent(RECENT_ROUNDS)

    def version(self, subject: str) -> Version[Round] | None:
        if subject not in self._versions and subject != self.new_subject:
            # A failure to read it is left for its next save.
            with logging_failure("Reading a round", *EXPECTED):
                self._keep(subject, self.books.get(Round, subject))
        return self._versions.get(subject)

    def logged(self, subject: str) -> AnyPlayed | None:
        return self._played[subject] if self.version(subject) else None

    def _keep(self, subject: str, version: Version[Round] | None) -> None:
        self._versions[subject] = version
        self._played.update((subject, played) for played in self.played([version] if version else []))

    def versioned(self, version: str = "") -> VersionedRules:
        """Returns the rules in force in place of a version that a restored snapshot does not have."""
        if version in ("", self._in_force.version):
            self._rules[self._in_force.version] = self._in_force
            return self._in_force
        if version not in self._rules:
            is_stored = self.books.has(RuleBook, version)
            self._rules[version] = rules_version(self.books, version) if is_stored else self._in_force
        return self._rules[version]

    def terms(self, version: str = "") -> Terms:
        rules = self.versioned(version)
        return Terms(self._game, rules.house.of(self._game), rules.house.chip_set, rules.version)

    @property
    def directory(self) -> Directory:
        if self._directory is None:
            self._directory = Directory()
            with logging_failure("Looking up a guest", *EXPECTED):
                self._directory = Directory.of(self.books)
        return self._directory

    def guest_name(self, badge: str | None) -> str:
        return self.directory.label(badge) if badge else ""

    def public_name(self, badge: str) -> str:
        return public_name(self.directory.guests, self.directory.aliases.get(badge, badge))

    def find_guest(self, typed: str) -> str | None:
        return self.directory.find(typed)

    def guests_like(self, typed: str) -> dict[str, str]:
        return {badge: self.directory.describe(badge) for badge in self.directory.matches(typed)}

    def save(self, save: Save) -> None:
        """Records a new round, or a further version of one. Saving the same thing twice is harmless."""
        is_new = save.subject == self.new_subject and save.subject not in self._versions
        if save.subject == self.new_subject:
            self.new_subject = new_id()
        try:
            logged = (
                None if is_new else self._versions.get(save.subject) or self.books.get(Round, save.subject)
            )
            saved = self._revise(logged, save) if logged else self._record(save)
        except EXPECTED:
            # It may have reached the disk all the same, so the next try looks first.
            self._versions.pop(save.subject, None)
            raise
        self._keep(save.subject, saved)
        if logged is None:
            self.newest = [*self.newest[1 - RECENT_ROUNDS :], saved]
            self.between_rounds.follow_new_round()
        elif any(each.subject == saved.subject for each in self.newest):
            self.newest = [saved if each.subject == saved.subject else each for each in self.newest]
            self.between_rounds.catch_up()
        else:
            self.catch_up()

    def _record(self, save: Save) -> Version[Round]:
        rules = self.versioned(save.round.terms.version)
        fresh = new_round(
            self.books,
            next_number(self.books),
            save.round.play,
            rules,
            void=save.void,
            practice=save.round.practice,
            late=save.paper,
            series=self.between_rounds.series_for_new_round(),
        )
        (saved,) = record_rounds(self.books, rules, {save.subject: fresh})
        return saved

    def _revise(self, logged: Version[Round], save: Save) -> Version[Round]:
        books = self.books
        if save.restores:
            history = books.history(Round, save.subject)
            return restore_round(
                books, logged, next(each.fact for each in history if each.record.ref == save.restores)
            )
        if save.correction and save.void:
            return void_round(books, logged, save.void) if logged.fact.result else logged
        if save.correction:
            return retype_round(books, logged, save.round.play, save.reason)
        return amend_round(books, logged, save.round.play, save.void)
