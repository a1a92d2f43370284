from dealerdesk.event.guests.roster import Guest
from dealerdesk.ui.pages.planning.unprintable import check_printable

# No font has a letter for a code point that Unicode has not assigned.
GUESTS = {"1": Guest(name="Zoë Ash"), "2": Guest(name="Wang \U0003ff00"), "3": Guest(team="\U0003ff01")}


def test_names_that_can_be_printed_ask_nothing(user):
    printed = []
    check_printable(user.page, {"1": GUESTS["1"]}, lambda: printed.append(True))
    assert printed == [True]


def test_the_others_are_listed_and_enter_prints_nothing(user):
    printed = []
    check_printable(user.page, GUESTS, lambda: printed.append(True))
    user.settle()
    assert "cannot print: 2" in user.labels
    user.press("Enter")
    assert printed == []
    check_printable(user.page, GUESTS, lambda: printed.append(True))
    user.settle()
    user.click("Print them anyway")
    assert printed == [True]
