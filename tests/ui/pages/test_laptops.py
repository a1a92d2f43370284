import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from dealerdesk.event.books.details import event_details, save_details
from dealerdesk.event.books.tables import Table
from dealerdesk.event.laptops.backups import back_up, snapshots
from dealerdesk.games.presets import preset
from dealerdesk.ui.pages.applying_rules import apply_rules
from support import felt
from support.laptops import figures
from support.rounds import house_takes, move


def test_the_file_route_between_two_data_folders(launch, pick, tmp_path):
    organiser = launch(tmp_path / "organiser")
    organiser.go("setup", "tables")
    for number, game in enumerate(("darts", "baccarat"), 1):
        organiser.click(f"{game.title()} +")
        organiser.tap_row(organiser.page.tables, game.title())
        organiser.click("Change")
        organiser.fill("Table name", f"Table {number}")
        organiser.fill("Dealer", f"{game} dealer")
        organiser.click("Save")
    organiser.go("setup", "laptops")
    pick(tmp_path / "event.dealerdesk")
    organiser.click_and_wait("Export to a file")
    assert "safe to remove" in organiser.labels
    organiser.click("OK")

    dealer = launch(tmp_path / "dealer")
    dealer.go("setup", "laptops")
    dealer.click_and_wait("Open files")
    dealer.press("Down Enter")
    dealer.press("4523 Enter")
    assert (dealer.window.bar.model.text, dealer.logged()[0].dealer) == (
        "Table 2 · Nanjing rules",
        "baccarat dealer",
    )
    dealer.go("setup", "laptops")
    pick(tmp_path / "table.dealerdesk")
    dealer.click_and_wait("Export to a file")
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
    assert organiser.notice.startswith("table: 1 round")
    assert [section.tables.model().index(row, 1).data()[:7] for row in (0, 1)] == ["Missing", "Open, a"]
    assert figures(organiser.desk.books) == figures(dealer.desk.books)


def test_a_dealer_who_started_without_the_event_file_brings_his_rounds_to_his_table(user, room, pick):
    user.press("123 Enter")
    user.go("setup", "laptops")
    pick(room.event_file)
    user.click_and_wait("Open files")
    assert event_details(user.desk.books).name == ""
    user.click_and_wait("Join that event")
    user.wait_for_work()
    user.press("Down Enter")
    user.wait_for_work()
    user.click_and_wait("Bring it in")
    user.go("sicbo")
    user.press("456 Enter")
    report = room.carry(user.desk.books)
    assert ([(table.name, table.tally.rounds) for table in report.tables], report.questions) == (
        [("Table 1", 0), ("Table 2", 2)],
        [],
    )


def test_another_event_opens_apart(user, room, pick):
    save_details(user.desk.books, name="Last year")
    user.press("123 Enter")
    user.go("setup", "laptops")
    pick(room.event_file)
    user.click_and_wait("Open files")
    user.click_and_wait("Join that event")
    user.wait_for_work()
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
    section = user.go("results", "questions")
    user.click_and_wait(section.report.questions[0].options[1].text)
    assert (section.report.questions, section.report.standings.guests[0].score) == ([], 700)


@pytest.mark.parametrize("has_event", [False, True])
def test_a_spare_laptop_takes_over_a_table_from_a_snapshot(room, launch, pick, tmp_path, has_event):
    stick = tmp_path / "stick"
    stick.mkdir()
    room.bank.put(Table(name="Table 2", game="baccarat"), "t2")
    room.event_file = room.export(room.bank)
    dying = launch(room.laptop("t2").path.parent)
    pick(stick)
    dying.go("setup", "backups")
    dying.click_and_wait("Choose a folder")
    dying.go("baccarat")
    dying.press("N 5 4523 Enter")
    dying.window.snapshots.timer.timeout.emit()
    dying.qtbot.waitUntil(lambda: len(list(stick.glob("*.dealerdesk"))) == 2)
    dying.wait_for_work()
    dying.crash()

    spare = launch(room.laptop("t1").path.parent if has_event else tmp_path / "spare")
    spare.go("setup", "laptops")
    pick(max(stick.iterdir()))
    spare.click_and_wait("Open files")
    spare.press("Enter 2345 Enter")
    assert [verdict.winner for verdict in felt.shown(spare.page.table, "roads")] == ["player", "banker"]
    report = room.carry(spare.desk.books)
    assert (report.tables[1].tally.rounds, report.questions) == (2, [])


def test_a_backup_stick_that_has_gone_is_flagged_and_play_goes_on(user, tmp_path):
    user.desk.preferences.settings.backup_folder = str(tmp_path / "gone")
    user.press("123 Enter")
    user.window.snapshots.timer.timeout.emit()
    user.qtbot.waitUntil(lambda: user.window.bar.model.alarm == "Backup failed")
    assert (user.top, len(snapshots(user.desk.books.path))) == (user.window, 1)


def test_damage_during_play_offers_the_snapshot_and_keeps_the_open_round(user):
    user.press("123 Enter")
    back_up(user.desk.books)
    with user.desk.books.path.open("r+b") as file:
        file.write(b"\xff" * 200)
    user.press("456")
    assert "newest good snapshot" in user.labels
    user.click("Restore")
    user.press("Enter")
    assert [logged.play.dice for logged in user.logged()] == [(1, 2, 3), (4, 5, 6)]
    assert len(list(user.folder.glob("*.damaged-1"))) == 1


def test_a_rule_change_names_the_tables_that_the_stick_must_reach(launch, room, qtbot):
    for table in (room.laptop("t1"), room.laptop("t2")):
        house_takes(table, 50)
        room.carry(table)
    user = launch(room.bank.path.parent)
    with qtbot.waitSignal(user.desk.status.noticed) as told:
        apply_rules(user.go("setup", "rules"), preset("korea"))
    assert told.args == [
        "Carry the stick round. Until it reaches a table, that table deals by the old rules.",
        True,
    ]
    assert user.go("setup", "checklist").texts["laptops"].text().endswith("old rules: Table 1, Table 2.")


def test_a_dialog_whose_list_is_empty_says_so(user):
    user.go("setup", "laptops")._ask_undo()
    user.click("Undo")
    assert "There is nothing to choose from." in user.labels
