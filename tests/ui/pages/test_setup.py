from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from dealerdesk.event.books.details import Shape, event_details, hash_pin
from dealerdesk.event.books.roles import shape_night
from dealerdesk.event.guests.roster import roster
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.ui.pages.setup.screen_look import read_logo


def test_setting_up_an_event_keeps_the_rounds_already_played_and_old_events_reopen(user):
    user.press("123 Enter")
    section = user.go("setup", "event")
    user.fill("Event name", "Gala")
    user.press("Tab")
    assert (event_details(user.desk.books).name, len(user.logged())) == ("Gala", 1)
    user.click("Start a new event", "Start a new event")
    assert (event_details(user.desk.books).name, user.logged()) == ("", [])
    section = user.page
    user.tap_row(section.events, "Gala")
    user.click("Reopen")
    assert (user.page.name.text(), len(user.logged())) == ("Gala", 1)


def test_the_pin_guards_the_rules_and_the_bank_and_is_stored_hashed(user):
    user.go("setup", "event")
    user.click("Set a PIN")
    user.press("2468 Tab 2468 Enter")
    assert b'"2468"' not in user.desk.books.path.read_bytes()
    assert event_details(user.desk.books).pin != hash_pin("2468")
    user.desk.memory.unlocked_until = 0
    user.go("setup", "table")
    user.click("Korean rules")
    user.press("1111 Enter")
    assert ("not the PIN" in user.labels, user.desk.rules.name) == (True, "nanjing")
    user.fill(user.top.findChild(QLineEdit), "2468")
    user.press("Enter")
    assert user.desk.rules.name == "korea"


def test_a_bad_roster_file_names_the_row_in_the_preview(user, pick, tmp_path):
    (tmp_path / "roster.csv").write_text("badge,name\n1,Guest A\n1,Guest B\n")
    pick(tmp_path / "roster.csv")
    user.go("setup", "guests")
    user.click_and_wait("Import a file")
    assert user.top.grid.rows[0].outcome == "Left out. Badge 1 is already given in row 2."
    assert ("Left out: 1" in user.labels, roster(user.desk.books)) == (True, {})


def test_a_small_drawing_makes_a_sharp_logo(user, tmp_path):
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><rect width="8" height="16"/></svg>'
    )
    (tmp_path / "logo.svg").write_text(drawing)
    logo = QImage.fromData(read_logo(tmp_path / "logo.svg"))
    assert [logo.pixelColor(x, 80).alpha() for x in (78, 81)] == [255, 0]


def test_tables_are_a_count_for_each_game_and_one_fewer_takes_its_float_back(user):
    page = user.go("setup", "tables")
    user.click("Sic Bo +", "Sic Bo +")
    user.fill(page.other, "Wheel of fortune")
    user.press("Enter")
    user.wait_for_work()
    user.click("Give every table its float", "Sic Bo −")
    assert [(each.name, each.game) for _key, each in page.tables.rows] == [
        ("Sic Bo 1", "sicbo"),
        ("Wheel of fortune 1", "other"),
    ]
    report = build_report(user.desk.books)
    assert (len(report.tables), len(report.movements), page.counts["sicbo"].text()) == (2, 2, "1")


def test_the_chosen_table_is_changed_and_removed(user):
    shape_night(user.desk.books, Shape(winners_only=True, one_laptop=True))
    page = user.go("setup", "tables")
    user.click("Darts +", "Change")
    user.press("Oche Tab Tab Sam Enter")
    assert [(each.name, each.dealers) for _key, each in page.tables.rows] == [("Oche", ("Sam",))]
    user.click("Remove")
    assert page.tables.rows == []


def test_the_chosen_table_is_marked_as_having_no_laptop_beside_the_list(user):
    shape_night(user.desk.books, Shape(winners_only=True))
    page = user.go("setup", "tables")
    user.click("Darts +", "Sic Bo +")
    user.tap_row(page.tables, "Sic Bo 1")
    tick = user.find(QAbstractButton, "It has no laptop: the bank enters its chips")
    user.tap(tick)
    assert ([each.name for _key, each in page.tables.rows if each.no_laptop], tick.isChecked()) == (
        ["Sic Bo 1"],
        True,
    )
    user.tap_row(page.tables, "Darts 1")
    assert not tick.isChecked()
