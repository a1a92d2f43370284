"""The organiser's night, through the window."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from dealerdesk.event.backups import back_up, snapshots
from dealerdesk.event.details import event_details, hash_pin, save_details
from dealerdesk.event.guests import add_guest, roster
from dealerdesk.event.movements import all_movements
from dealerdesk.event.tables import Table
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.ui.office.widgets import Choice
from support.laptops import figures
from support.rounds import house_takes, move


@pytest.fixture
def pick(monkeypatch):
    """Answers the next file dialog."""

    def answer(*paths):
        names = list(map(str, paths))
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_a: (names[0], ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_a: (names[0], ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_a: (names, ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_a: names[0])

    return answer


def run_step(user, *buttons):
    user.click(*buttons)
    user.wait_for_work()


def tap_row(user, grid, text):
    model = grid.model()
    row = next(row for row in range(model.rowCount()) if text in model.index(row, 0).data())
    grid.scrollTo(model.index(row, 0))
    user.tap(grid.viewport(), grid.visualRect(model.index(row, 0)).center())


def amounts(user):
    return [
        (entry.fact.type, entry.fact.guest, entry.fact.amount)
        for entry in all_movements(user.desk.books)
        if not entry.fact.void
    ]


def test_setting_up_an_event_keeps_the_rounds_already_played_and_old_events_reopen(user):
    user.press("123 Enter")
    section = user.go("setup", "event")
    user.fill("Event name", "Gala")
    user.press("Tab")
    assert (event_details(user.desk.books).name, len(user.logged())) == ("Gala", 1)
    user.click("Start a new event", "Start a new event")
    assert (event_details(user.desk.books).name, user.logged()) == ("", [])
    section = user.page
    tap_row(user, section.events, "Gala")
    user.click("Reopen")
    assert (user.page.name.text(), len(user.logged())) == ("Gala", 1)


def test_the_pin_guards_the_rules_and_the_bank_and_is_stored_hashed(user):
    user.go("setup", "event")
    user.click("Set a PIN")
    user.press("2468 Tab 2468 Enter")
    assert b'"2468"' not in user.desk.books.path.read_bytes()
    assert event_details(user.desk.books).pin != hash_pin("2468")
    user.desk.unlocked_until = 0
    user.go("setup", "table")
    user.click("Korean rules")
    user.press("1111 Enter")
    assert ("not the PIN" in user.labels, user.desk.rules.name) == (True, "nanjing")
    user.fill(user.top.findChild(QLineEdit), "2468")
    user.press("Enter")
    assert user.desk.rules.name == "korea"


def test_a_table_counts_its_own_tray_without_the_pin_but_the_bank_needs_it(user):
    save_details(user.desk.books, pin=hash_pin("2468"))
    form = user.go("chips").form
    user.press("2 *")
    user.click("Cash-out")
    user.choose(form.place, "")
    user.press("7 Enter 1 *")
    assert amounts(user) == [("opener", "", 10_000)]
    user.press("2468 Enter")
    assert amounts(user)[1:] == [("cash-out", "7", 5000)]


def test_a_cash_out_is_badge_counts_and_enter_with_a_live_total(user):
    add_guest(user.desk.books, "007", "<b>Guest</b>")
    form = user.go("chips").form
    user.press("+ 16 7", numpad=True)
    assert form.hint.text() == "007 · <b>Guest</b>"
    user.press("Enter Enter 29 . Enter Enter 3", numpad=True)
    assert form.counts.total.text() == "2,300"
    user.press("Enter Enter Enter 1 Enter", numpad=True)
    assert amounts(user) == [("cash-out", "007", 2305)]
    assert (user.top, user.window.focusWidget(), form.badge.text()) == (user.window, form.badge, "")


@pytest.mark.parametrize(("answer", "score"), [("Replace it", 1000), ("Add to it", 6000), ("Cancel", 5000)])
def test_a_second_cash_out_asks_whether_it_replaces_or_adds(user, answer, score):
    user.go("chips")
    user.click("Cash-out")
    user.press("7 Enter 1 * 7 Enter Enter 1 *")
    user.click(answer)
    report = build_report(user.desk.books)
    assert (report.standings.guests[0].score, report.conflicts) == (score, [])


def test_an_empty_or_mistyped_count_is_refused(user):
    user.go("chips")
    user.click("Closer")
    user.press("*")
    assert "how many chips" in user.notice
    user.press("1x *")
    assert ("1x is not a whole number" in user.notice, amounts(user)) == (True, [])


def test_a_badge_that_is_not_on_the_roster_is_queried(user):
    add_guest(user.desk.books, "007", "Guest A")
    user.go("chips")
    user.click("Cash-out")
    user.press("70 Enter 1 *")
    assert amounts(user) == []
    user.click("Add as a walk-in")
    assert (amounts(user), list(roster(user.desk.books))) == ([("cash-out", "70", 5000)], ["007", "70"])


def test_a_count_at_a_change_of_dealer_names_the_next_one(user):
    user.go("chips")
    user.click("Tray count")
    user.fill("Next dealer, if any", "Relief")
    user.press("Enter 1 *")
    user.go("sicbo")
    user.press("123 Enter")
    assert (amounts(user), user.logged()[0].dealer) == ([("count", "", 5000)], "Relief")


def test_an_entry_is_corrected_or_voided_with_a_reason(user):
    page = user.go("chips")
    user.press("1 *")
    user.click("Correct")
    user.fill("Chip of 5000", "2")
    user.fill("Reason", "typo")
    user.click("Save")
    assert amounts(user) == [("opener", "", 10_000)]
    assert "Opener 5,000" in page.detail.text()
    user.click("Void the entry")
    user.press("duplicate Enter")
    assert amounts(user) == []


def test_pasting_a_roster_with_a_preview_whose_columns_can_be_changed_then_issuing_stakes(user):
    save_details(user.desk.books, starting_stake=1000)
    QApplication.clipboard().setText("Red\tGuest A\nBlue\t=1+1\n")
    section = user.go("setup", "guests")
    user.click("Paste from a spreadsheet")
    preview = user.top
    assert "Check the columns" in user.labels
    user.choose(preview.choices["name"], 1)
    user.choose(preview.choices["team"], 0)
    assert (preview.grid.model().index(1, 1).data(), roster(user.desk.books)) == ("=1+1", {})
    user.click("Import")
    user.fill(section.search, "blue")
    assert [(badge, guest.name) for badge, guest in section.grid.rows] == [("002", "=1+1")]
    user.click("Issue starting stakes", "Give to every guest", "Save")
    assert sorted(amounts(user)) == [("stake", "001", 1000), ("stake", "002", 1000)]


def test_a_bad_roster_file_names_the_row_in_the_preview(user, pick, tmp_path):
    (tmp_path / "roster.csv").write_text("badge,name\n1,Guest A\n1,Guest B\n")
    pick(tmp_path / "roster.csv")
    user.go("setup", "guests")
    run_step(user, "Import a file")
    user.click("Import")
    assert ("Row 3: Badge 1" in user.labels, roster(user.desk.books)) == (True, {})


def test_every_figure_opens_the_records_behind_it(user):
    books = user.desk.books
    move(books, "opener", 5000)
    move(books, "fill", 1000)
    house_takes(books, 5)
    house_takes(books, 300)
    move(books, "closer", {100: 60, 5: 1})
    section = user.go("results", "tables")
    assert section.grid.model().index(0, 5).data() == "−300"
    assert section.chart.model.curves[0][-1][1] == 305
    tap_row(user, section.figures, "Fills")
    assert [entry.fact.amount for entry in user.page.grid.rows] == [1000]
    tap_row(user, user.go("results", "tables").figures, "Warnings")
    assert [version.fact.house for version in user.page.grid.rows] == [5]
    tap_row(user, user.go("results", "tables").causes, "Round 2")
    assert [version.fact.house for version in user.page.grid.rows] == [300]
    user.go("results", "tables")
    run_step(user, "Reopen the table", "Reopen the table")
    assert section.status.text() == "Provisional. Not closed: Table 1."


@pytest.mark.parametrize(
    ("button", "suffix"), [("Save PDF", ".pdf"), ("Save workbook", ".xlsx"), ("Save CSV", ".csv")]
)
def test_saving_the_report(user, pick, tmp_path, button, suffix):
    house_takes(user.desk.books, 50)
    user.go("results")
    pick(tmp_path / "night")
    run_step(user, button)
    assert (tmp_path / f"night{suffix}").stat().st_size > 100
    assert "Saved" in user.notice


def test_the_podium_and_the_raffle_on_the_guest_display(user):
    for badge, chips in (("1", 3000), ("2", 1000), ("3", 3000)):
        add_guest(user.desk.books, badge, f"Guest {badge}")
        move(user.desk.books, "cash-out", chips, guest=badge)
    user.go("results", "standings")
    user.click("Show the guests' podium")
    display = user.window.guest_display
    user.qtbot.waitUntil(lambda: display.view is not None)
    display.grab()
    assert [tuple(step) for step in display.view.model.steps] == [
        (1, ("1 Guest 1", "3 Guest 3"), "3,000"),
        (3, ("2 Guest 2",), "1,000"),
    ]
    user.go("results", "raffle")
    user.fill("Prize", "Hamper")
    run_step(user, "Draw a winner")
    run_step(user, "Absent: draw again")
    absent, winner = user.page.report.draws
    user.qtbot.waitUntil(lambda: display.view.model.winner.startswith(winner.winner))
    assert (absent.absent, winner.prize, display.view.model.title) == (True, "Hamper", "Hamper")


def test_the_stick_route_between_two_data_folders(launch, pick, tmp_path):
    organiser = launch(tmp_path / "organiser")
    organiser.go("setup", "event")
    for game in ("darts", "baccarat"):
        organiser.click("Add a table")
        organiser.choose(organiser.find(Choice, "Game"), game)
        organiser.fill("Dealer", f"{game} dealer")
        organiser.click("Save")
    organiser.go("setup", "laptops")
    pick(tmp_path / "event.dealerdesk")
    run_step(organiser, "Save the event file")
    assert "safe to remove" in organiser.labels
    organiser.click("OK")

    dealer = launch(tmp_path / "dealer")
    dealer.go("setup", "laptops")
    run_step(dealer, "Open files")
    dealer.press("Down Enter")
    dealer.press("4253 Enter")
    assert (dealer.window.bar.model.text, dealer.logged()[0].dealer) == (
        "Table 2 · Nanjing rules",
        "baccarat dealer",
    )
    dealer.go("setup", "laptops")
    pick(tmp_path / "table.dealerdesk")
    run_step(dealer, "Export to a stick")
    dealer.click("OK")

    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(str(tmp_path / "table.dealerdesk"))])
    section = organiser.page
    section.dropEvent(
        QDropEvent(
            QPointF(9, 9),
            Qt.DropAction.CopyAction,
            files,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    organiser.wait_for_work()
    assert section.outcomes.rows[0].text.startswith("Rounds +1 ")
    assert [section.tables.model().index(row, 1).data()[:7] for row in (0, 1)] == ["Missing", "May be "]
    assert figures(organiser.desk.books) == figures(dealer.desk.books)


def test_a_dealer_who_started_without_the_event_file_brings_his_rounds_to_his_table(user, room, pick):
    user.press("123 Enter")
    user.go("setup", "laptops")
    pick(room.event_file)
    run_step(user, "Open files")
    assert event_details(user.desk.books).name == ""
    run_step(user, "It is the same night: combine them")
    user.press("Down Enter")
    user.go("sicbo")
    user.press("456 Enter")
    report = room.carry(user.desk.books)
    assert ([(table.name, table.tally["rounds"]) for table in report.tables], report.conflicts) == (
        [("Table 1", 0), ("Table 2", 2)],
        [],
    )


def test_another_event_opens_apart(user, room, pick):
    save_details(user.desk.books, name="Last year")
    user.press("123 Enter")
    user.go("setup", "laptops")
    pick(room.event_file)
    run_step(user, "Open files")
    run_step(user, "Open it as a separate event")
    user.press("Enter")
    assert (event_details(user.desk.books).name, user.logged(), len(list(user.folder.glob("*.sqlite3")))) == (
        "Gala",
        [],
        2,
    )


def test_a_conflict_is_settled_in_the_window(room, launch):
    first, second = room.laptop("t1"), room.laptop("t2")
    move(first, "cash-out", 500, guest="7")
    move(second, "cash-out", 700, guest="7")
    room.carry(first, second)
    user = launch(room.bank.path.parent)
    for section, button in (("standings", "Show the guests' podium"), ("raffle", "Draw a winner")):
        user.window.toast.hide()
        user.go("results", section)
        user.click(button)
        assert "Settle it under Conflicts first" in user.notice
    section = user.go("results", "conflicts")
    tap_row(user, section.rulings, "Cash-out 700")
    run_step(user, "Settle it")
    assert (section.grid.rows, section.report.standings.guests[0].score) == ([], 700)


def test_a_spare_laptop_takes_over_a_table_from_a_snapshot(room, launch, pick, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    room.bank.put(Table(name="Table 2", game="baccarat"), "t2")
    room.event_file = room.export(room.bank)
    dying = launch(room.laptop("t2").path.parent)
    pick(stick)
    dying.go("setup", "backups")
    run_step(dying, "Choose a folder")
    dying.go("baccarat")
    dying.press("N 5 4253 Enter")
    dying.window.snapshots.timer.timeout.emit()
    dying.qtbot.waitUntil(lambda: len(list(stick.glob("*.dealerdesk"))) == 2)
    dying.wait_for_work()
    dying.crash()

    spare = launch(tmp_path / "spare")
    spare.go("setup", "laptops")
    pick(max(stick.iterdir()))
    run_step(spare, "Open files")
    spare.press("Enter 2435 Enter")
    assert [verdict.winner for verdict in spare.page.table.roads.model] == ["player", "banker"]
    report = room.carry(spare.desk.books)
    assert (report.tables[1].tally["rounds"], report.conflicts) == (2, [])


def test_a_backup_stick_that_has_gone_is_flagged_and_play_goes_on(user, tmp_path):
    user.desk.settings.backup_folder = str(tmp_path / "gone")
    user.press("123 Enter")
    user.window.snapshots.timer.timeout.emit()
    user.qtbot.waitUntil(lambda: user.window.bar.model.alarm == "Backup failed")
    assert (user.top, len(snapshots(user.desk.books.path))) == (user.window, 1)


def test_damage_during_play_offers_the_snapshot_and_keeps_the_open_round(user):
    user.press("123 Enter")
    back_up(user.desk.books)
    with user.desk.books.path.open("r+b") as file:
        file.write(b"\xff" * 200)
    user.press("456 Enter")
    assert "newest good snapshot" in user.labels
    user.click("Restore")
    user.press("Enter")
    assert [logged.play.dice for logged in user.logged()] == [(1, 2, 3), (4, 5, 6)]
    assert len(list(user.folder.glob("*.damaged-1"))) == 1


def test_a_cash_out_and_a_void_by_mouse_alone(user):
    form = user.go("chips").form
    user.click("Cash-out", "4", "1", "↵", "↵", "3", "9", "⌫", "Save  *")
    assert (amounts(user), form.badge.text()) == ([("cash-out", "41", 3000)], "")
    user.click("Void the entry")
    user.choose(user.find(Choice, "Reason"), "Entered twice")
    user.click("Void the entry")
    assert (amounts(user), all_movements(user.desk.books)[0].fact.reason) == ([], "Entered twice")


def test_a_round_is_voided_by_numpad_alone(user):
    user.press("111 Enter 222 Enter")
    user.go("history")
    user.press("- + 11 - - - Enter", numpad=True)
    assert [logged.reason for logged in user.logged()] == ["Entered twice", ""]
    user.press("+ 10 150 / 100 / / / - - Enter", numpad=True)
    assert "void or practice round pays nothing" in user.labels
    user.press("+ - + 10 150 / 100 / / / - - Enter", numpad=True)
    assert (user.top, user.logged()[1].wrong_payments[0].paid, user.logged()[1].reason) == (
        user.window,
        150,
        "Miscounted",
    )


def test_a_count_survives_a_change_of_kind_and_the_numpad_reaches_the_slip(user):
    user.go("chips")
    user.press("2 + 10 - 77 *", numpad=True)
    assert [(e.fact.type, e.fact.amount, e.fact.slip) for e in all_movements(user.desk.books)] == [
        ("fill", 10_000, "77")
    ]


def test_a_corrected_badge_is_looked_up_on_the_roster(user):
    for badge in ("001", "002"):
        add_guest(user.desk.books, badge, "Guest")
    move(user.desk.books, "cash-out", 500, guest="002")
    user.go("chips")
    user.click("Correct")
    user.fill("Reason", "typo")
    user.fill("Badge", "9")
    user.click("Save")
    assert "not on the roster" in user.labels
    user.fill("Badge", "1")
    user.click("Save")
    assert amounts(user) == [("cash-out", "001", 500)]
