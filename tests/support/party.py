"""What the tests of a party on one laptop share."""

from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.sheets import guests_sheet


def ranking(user):
    return [(row[0], row[2], row[6]) for row in guests_sheet(build_report(user.desk.books)).rows]


def step(user):
    user.wait(5)
    user.press("Enter")
    user.wait_for_work()
