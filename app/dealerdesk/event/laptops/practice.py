"""Practice runs on books of its own. They stay on disk, in case a real night was dealt in them."""

import shutil
from pathlib import Path

from msgspec.structs import replace

from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.books.rule_books import RuleBook, rules_version
from dealerdesk.event.books.tables import BANK, table_changes
from dealerdesk.event.chips.movements import Movement, all_movements
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.event.rounds.round import Round, next_number, round_change

LONG_RUN = 10
"""This many rounds and chip entries are not thrown away without asking."""


def _folder(data_folder: Path) -> Path:
    return data_folder / "practice"


def has_practice_books(data_folder: Path) -> bool:
    return _folder(data_folder).exists()


def practice_books(data_folder: Path) -> Books:
    _folder(data_folder).mkdir(exist_ok=True)
    return Books(_folder(data_folder) / "practice.sqlite3")


def discard_practice(data_folder: Path) -> None:
    if has_practice_books(data_folder):
        shutil.rmtree(_folder(data_folder))


def entries_practised(practice: Books) -> int:
    return sum(len(practice.journal.subjects(kind.KIND)) for kind in (Round, Movement))


def keep_practice(practice: Books, real: Books) -> None:
    """Copy a practice run's rounds and chip entries into the real books. Done twice, it adds nothing."""
    known = real.journal.subjects(Round.KIND) | real.journal.subjects(Movement.KIND)
    rounds = [version for version in oldest_first(practice) if version.subject not in known]
    rules = {version.fact.rules for version in rounds}
    changes = [
        rules_version(practice, each).change() for each in sorted(rules) if not real.has(RuleBook, each)
    ]
    for number, version in enumerate(rounds, next_number(real)):
        kept = replace(version.fact, number=number, late=True, series="", dealer=real.dealer)
        changes.append(round_change(kept, version.subject, real.table))
    for entry in all_movements(practice):
        if entry.subject not in known:
            place = BANK if entry.place == BANK and not is_confined(real) else real.table
            changes.append(Change(replace(entry.fact, last_round=None), entry.subject, place))
    real.write([*table_changes(real), *changes])
