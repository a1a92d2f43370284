from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from dealerdesk.event.books.details import Shape, event_details, hash_pin, save_details
from dealerdesk.event.books.roles import shape_night
from dealerdesk.event.books.screen_look import screen_look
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


def test_a_refused_field_says_why_and_goes_back_to_what_is_stored(user):
    user.go("setup", "event")
    for field, good, bad in (("Starting stake", "2000", "lots"), ("Play ends at", "22:30", "late")):
        for text in (good, bad):
            user.fill(field, text)
            user.press("Tab")
        assert (user.find(QLineEdit, field).text(), bad in user.notice) == (good, True)
    user.fill("Seconds to bet", "45")
    user.press("Enter")
    look = screen_look(user.desk.books)
    assert event_details(user.desk.books).starting_stake == 2000
    assert (look.play_ends, look.betting_seconds) == ("22:30", 45)


def test_the_pin_guards_a_pasted_guest_list_as_it_does_a_file(user):
    save_details(user.desk.books, pin=hash_pin("2468"))
    QApplication.clipboard().setText("Name\nAnn Lee\n")
    user.go("setup", "guests")
    user.click_and_wait("Paste from a spreadsheet")
    assert "Organiser's PIN" in user.labels
    user.press("2468 Enter")
    user.wait_for_work()
    user.click_and_wait("Import")
    assert [guest.name for guest in roster(user.desk.books).values()] == ["Ann Lee"]


def test_the_plus_menu_offers_only_the_buttons_that_show(user):
    def offered():
        return {command.label for command in user.window.tabs.page_commands()}

    user.go("cash-out")
    assert offered() == {"Just the winners", "Account for every chip"}
    user.click("Just the winners")
    assert offered() == {"A total", "By colour", "Correct", "Void the entry"}


def test_historys_filter_offers_a_game_that_was_added_after_it_was_first_opened(user):
    shape_night(user.desk.books, Shape(winners_only=True))
    user.go("setup", "tables")
    user.click("Darts +")
    user.go("history")
    user.go("setup", "tables")
    user.click("Roulette +")
    games = user.go("history").game
    assert [games.itemText(index) for index in range(games.count())] == ["All games", "Darts", "Roulette"]


def test_checking_the_data_says_that_it_is_intact(user):
    user.press("123 Enter")
    user.go("setup", "backups")
    user.click_and_wait("Check the data")
    assert "records are intact" in user.labels
