"""The organiser's way through the night. Each line ticks itself from the books."""

from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import first_few, joined
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import current_table_names
from dealerdesk.event.chips.movements import MovementType, counts_text
from dealerdesk.event.chips.stock import unmade_by_stock
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import arrived_text
from dealerdesk.event.laptops.check_in import CheckIn, lacking_the_rules
from dealerdesk.event.laptops.exchange import is_set_up
from dealerdesk.event.prizes.prize_list import Contest
from dealerdesk.event.questions.question import QuestionKind
from dealerdesk.games.presets import rules_title
from dealerdesk.reports.chores import Chore, chores
from dealerdesk.reports.prize_giving import is_fully_announced, still_to_draw
from dealerdesk.reports.report import Report
from dealerdesk.reports.statement import progress_text, verdict_text

NAMES_LISTED = 4
PRINTED = "badges_printed"
"""The key under which this laptop remembers how many guests there were when it printed the badges."""


class ChoreState(NamedTuple):
    """Whether a chore is done, and how it stands or what is missing."""

    done: bool
    text: str


def _listed(names: list[str]) -> str:
    return ", ".join(first_few(names, NAMES_LISTED))


def _event(report: Report) -> ChoreState:
    details = report.details
    if report.shape.winners_only:
        hint = _("If you like, give the night a name for the screen and the papers.")
        return ChoreState(bool(details.name), details.name or hint)
    if not details.name:
        return ChoreState(False, _("Give the night a name, and say how much each guest starts with."))
    if not details.starting_stake:
        return ChoreState(False, _("Say how much each guest starts with."))
    stake = _("Each guest starts with {amount}").format(amount=amount_text(details.starting_stake))
    return ChoreState(True, joined(details.name, details.date, stake))


def _stock(report: Report) -> ChoreState:
    stock = report.balance.stock.at_start
    house = rules_in_force(report.books).house
    rules = rules_title(house)
    if not stock:
        return ChoreState(False, joined(_("Say how many chips of each colour you have."), rules))
    if unmade := unmade_by_stock(report.books, house):
        return ChoreState(False, unmade[0].text)
    return ChoreState(True, joined(counts_text(stock), rules))


def _tables(report: Report) -> ChoreState:
    # Trying a round on a new laptop makes a table, which the organiser has not set up.
    names = current_table_names(report.books)
    if not names or (laptop_role(report.books) == LaptopRole.LONE and len(names) == 1):
        return ChoreState(False, _("Say how many tables each game has."))
    lacking = [table.name for table in report.tables if not table.of_kind(MovementType.OPENER)]
    text = _("Tables: {count}").format(count=len(names))
    if lacking and not report.shape.winners_only:
        floats = _("No opening float yet: {tables}").format(tables=_listed(lacking))
        return ChoreState(False, joined(text, floats))
    return ChoreState(True, text)


def _guests(report: Report) -> ChoreState:
    if not report.guests:
        hint = _(
            "Import a guest list, if you have one. Without it, guests are added as you type their names."
        )
        return ChoreState(False, hint)
    return ChoreState(True, _("Guests: {count}").format(count=amount_text(len(report.guests))))


def _print(report: Report) -> ChoreState:
    if report.shape.winners_only:
        hint = _("Vouchers for the guests' totals, and rule cards for the tables.")
        return ChoreState(PRINTED in report.books.journal.local, hint)
    if PRINTED not in report.books.journal.local:
        return ChoreState(False, _("Print the name badges, the door list and the cards for the tables."))
    more = len(report.guests) - int(report.books.journal.local[PRINTED])
    if more > 0 and Directory.of(report.books).has_roster and not report.attendance.has_door:
        return ChoreState(False, _("Guests added since the badges were saved: {count}").format(count=more))
    return ChoreState(True, _("The badges are saved as a PDF, ready to print."))


def _laptops(report: Report) -> ChoreState:
    if missing := [each.text for each in report.questions if each.kind == QuestionKind.RECORDS_MISSING]:
        return ChoreState(False, missing[0])
    wanted = [table for table in report.tables if not table.no_laptop]
    joined_tables = report.books.all(CheckIn).keys() | {report.books.table}
    lacking = [table.name for table in wanted if table.id not in joined_tables and not table.has_reported]
    if not is_set_up(report.books) or not report.tables or len(lacking) == len(wanted) > 0:
        return ChoreState(
            False, _("Put the event on a USB stick, take it round the tables' laptops, and bring it back.")
        )
    if lacking:
        return ChoreState(False, _("Not heard from: {tables}").format(tables=_listed(lacking)))
    closed = {table.name for table in report.tables if table.closer}
    if behind := [name for name in lacking_the_rules(report.books) if name not in closed]:
        text = _("Carry the stick round. Until it reaches them, these deal by the old rules: {tables}.")
        return ChoreState(False, text.format(tables=_listed(behind)))
    return ChoreState(True, _("Every table's laptop has joined."))


def _door(report: Report) -> ChoreState:
    if not report.attendance.has_door:
        return ChoreState(False, _("Check each guest in, and hand over the starting stake."))
    return ChoreState(True, arrived_text(len(report.attendance.came), len(report.guests)))


def _cash_outs(report: Report) -> ChoreState:
    if not report.standings.guests:
        return ChoreState(False, _("At the end, enter what each guest has."))
    all_closed = bool(report.tables) and all(table.closer for table in report.tables)
    return ChoreState(all_closed or not report.attendance.not_cashed_out, progress_text(report))


def _closing(report: Report) -> ChoreState:
    still_open = [table.name for table in report.tables if not table.closer]
    if len(still_open) == len(report.tables):
        return ChoreState(False, _("At the end, count each table's tray, there or at the bank."))
    if still_open:
        return ChoreState(False, _("Not closed: {tables}.").format(tables=_listed(still_open)))
    return ChoreState(True, _("Every table has closed."))


def _prizes(report: Report) -> ChoreState:
    names = [prize.name for prize in report.prizes.values()]
    return ChoreState(
        bool(names), _listed(names) or _("List the prizes beforehand: for places, teams and the raffle.")
    )


def _winners(report: Report) -> ChoreState:
    prizes = report.prizes
    if not prizes and not report.reveals:
        return ChoreState(False, _("Show the podium, and draw the raffle."))
    for_places = (prize for prize in prizes.values() if prize.contest != Contest.RAFFLE)
    left = [prize.name for prize in for_places if not is_fully_announced(report, prize.ranking)]
    left += [name for name, _count in still_to_draw(report)]
    if left:
        return ChoreState(False, _("Still to give: {prizes}").format(prizes=_listed(left)))
    return ChoreState(True, _("Every prize has been given."))


def _statement(report: Report) -> ChoreState:
    return ChoreState(not report.provisional, joined(verdict_text(report), *report.provisional))


def _handing_back(report: Report) -> ChoreState:
    if report.shape.one_laptop:
        return ChoreState(False, _("If this laptop is borrowed, erase the guests' names from it."))
    return ChoreState(False, _("Erase the guests' names from each borrowed laptop, and then from the stick."))


STATES = {
    Chore.EVENT: _event,
    Chore.GUESTS: _guests,
    Chore.STOCK: _stock,
    Chore.TABLES: _tables,
    Chore.PRIZES: _prizes,
    Chore.PRINT: _print,
    Chore.LAPTOPS: _laptops,
    Chore.DOOR: _door,
    Chore.CASH_OUTS: _cash_outs,
    Chore.CLOSING: _closing,
    Chore.WINNERS: _winners,
    Chore.STATEMENT: _statement,
    Chore.BACKUPS: _handing_back,
}


def checklist(report: Report) -> dict[Chore, ChoreState]:
    return {chore: STATES[chore](report) for chore in chores(report.shape)}
