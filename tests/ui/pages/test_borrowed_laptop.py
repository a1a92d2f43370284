"""A table's laptop in an event that has a bank: what it can reach, and handing it back."""

from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from dealerdesk.core.times import now_ms
from dealerdesk.event.books.details import Shape, event_details
from dealerdesk.event.books.roles import is_confined, make_bank, retire_bank, shape_night
from dealerdesk.event.books.tables import take_table
from dealerdesk.event.laptops.event_folder import sync_through
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.event.laptops.staleness import stale_event_warning
from dealerdesk.event.questions.question import answer
from dealerdesk.event.rounds.round import Round, void_round
from dealerdesk.reports.at_entry import first_question
from dealerdesk.reports.reconciliation import build_report
from support.command import run
from support.guests import add_guest
from support.laptops import figures, files_holding
from support.lengths import length
from support.rounds import house_takes, move

NAME = "Zephyrine Quackenbush"


@pytest.fixture
def stick(tmp_path, sticks):
    sticks.append(tmp_path / "stick")
    sticks[0].mkdir()
    return sticks[0]


@pytest.fixture
def dealer(room, launch, stick):
    """At Table 1, with a round of its own and a later one of Table 2's."""
    make_bank(room.bank)
    add_guest(room.bank, "7", NAME)
    move(room.bank, "opener", 5000, "t1")
    room.event_file = room.export(room.bank)
    first, second = room.laptop("t1"), room.laptop("t2")
    house_takes(first, 50)
    house_takes(second, 100)
    move(second, "cash-out", 700, guest="7")
    for books in (second, first, room.bank):
        sync_through(books, stick)
    first.close()
    user = launch(first.path.parent)
    user.sync()
    return user


def test_history_shows_its_own_table_and_where_each_change_was_made(dealer, room, stick):
    history = dealer.go("history")
    assert [each.fact.house for each in history.grid.rows] == [50]
    dealer.click("Void the round")
    assert "Void the round: Table 1 · #1" in dealer.labels
    dealer.press("Esc")
    void_round(room.bank, room.bank.get(Round, history.grid.chosen.subject), "cocked")
    sync_through(room.bank, stick)
    dealer.sync()
    detail = history.detail.toPlainText()
    assert ("Made at: Table 1" in detail, "Made at: Bank" in detail) == (True, True)
    assert not dealer.find(QAbstractButton, "Typed wrongly").isEnabled()


def test_the_rules_are_shown_and_not_offered(dealer):
    dealer.go("setup", "table")
    assert "In force" in dealer.labels
    assert not any(button.isVisible() for button in dealer.page.presets.toggles.buttons)


@pytest.mark.parametrize("seed", range(length(1, 30)))
def test_no_taps_or_keys_change_what_is_not_its_own(dealer, room, monkeypatch, seed):
    """Any button but the one that makes it the bank, and those that leave the event."""
    for dialog in ("getSaveFileName", "getOpenFileName", "getOpenFileNames"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_arguments: ("", ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_arguments: "")
    avoided = (
        "the bank",
        "Hand this",
        "new event",
        "Reopen",
        "ractice",
        "Connect",
        "Guest display",
        "中文",
        "한국어",
    )
    random = Random(seed)
    books = dealer.desk.event.real_books
    before = books.journal.last_id()
    for _step in range(120):
        if QApplication.activeModalWidget() is None and random.random() < 0.25:
            dealer.go(random.choice(["history", "chips", "results", "setup", "sicbo"]))
        for field in dealer.top.findChildren(QLineEdit):
            if field.isVisible() and field.isEnabled() and random.random() < 0.5:
                dealer.fill(field, random.choice(["7", "100", "2"]))
        buttons = [
            each
            for each in dealer.top.findChildren(QAbstractButton)
            if each.isVisible() and not any(word in each.text() + each.accessibleName() for word in avoided)
        ]
        if buttons:
            dealer.tap(random.choice(buttons))
        dealer.press(random.choice(["124", "Esc", "Down", "F2"]))
        dealer.wait_for_work()
    written = [record for page in books.journal.pages(before) for record in page]
    assert is_confined(books)
    assert {record.place for record in written if record.kind != "rule-book"} == {"t1"}
    others = {
        (each.kind, each.subject)
        for page in room.bank.journal.pages()
        for each in page
        if each.kind != "round"
    }
    assert {record.kind for record in written if (record.kind, record.subject) in others} <= {"check-in"}


def test_handing_back_says_where_the_records_are_erases_and_brings_nothing_back(dealer, room, stick, launch):
    dealer.go("sicbo")
    dealer.press("124 Enter 12")
    dealer.go("setup", "backups")
    dealer.click_and_wait("Back up now")
    dealer.click_and_wait("Hand this laptop back")
    assert f"Every record is also in {stick}" in dealer.labels
    dealer.press("Enter")
    assert (dealer.top, len(dealer.logged())) == (dealer.window, 3)
    dealer.click_and_wait("Hand this laptop back")
    dealer.click_and_wait("Erase the ticked events")
    assert "exports that you saved are not erased" in dealer.labels
    dealer.click("OK")
    dealer.sync()
    dealer.quit()
    again = launch(dealer.folder)
    again.sync()
    assert (again.window.menu.question, event_details(again.desk.books).name) == (None, "")
    assert (files_holding(NAME, dealer.folder), list(dealer.folder.rglob("event-001*"))) == ([], [])
    sync_through(room.bank, stick)
    assert figures(room.bank)["rounds"] == 3


def test_with_no_copy_in_reach_it_takes_a_second_answer_or_a_saved_copy(dealer, sticks, pick, tmp_path):
    sticks.clear()
    dealer.go("setup", "backups")
    dealer.click_and_wait("Hand this laptop back")
    dealer.click("Erase the ticked events")
    assert "Tick the events" in dealer.labels
    dealer.find(QAbstractButton, "Gala").click()
    dealer.click("Erase the ticked events")
    assert "only copy of Gala" in dealer.labels
    dealer.press("Enter")
    assert len(dealer.logged()) == 2
    dealer.click_and_wait("Hand this laptop back")
    pick(tmp_path / "Gala.dealerdesk")
    dealer.click_and_wait("Save a copy to a file")
    assert f"also in {tmp_path / 'Gala.dealerdesk'}" in dealer.labels
    dealer.click_and_wait("Erase the ticked events")
    assert files_holding(NAME, dealer.folder) == []


def test_the_command_does_not_erase_under_an_open_window(dealer):
    from dealerdesk.ui.shell.launch import lock_folder

    lock = lock_folder(dealer.folder)
    assert "already open" in run("--data", dealer.folder, "erase", "--anyway", status=1).stderr
    lock.unlock()


def test_the_bank_erases_the_stick_and_does_not_fill_it_again(
    dealer, room, launch, stick, pick, tmp_path, monkeypatch
):
    dealer.quit()
    bank = launch(room.bank.path.parent)
    bank.sync()
    bank.go("setup", "backups")
    pick(tmp_path / "Gala.dealerdesk")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_arguments: str(stick))
    bank.click_and_wait("Erase a stick or folder")
    bank.click_and_wait("Save a copy and erase")
    assert "has been erased" in bank.labels
    bank.sync()
    assert (list(stick.iterdir()), bank.desk.status.folder.state) == ([], "")
    merge_files(reader := room.laptop(), [tmp_path / "Gala.dealerdesk"])
    assert figures(reader) == figures(room.bank)


def asked(books, kind):
    return [each for each in build_report(books).questions if each.kind == kind]


def test_moving_to_another_table_is_deliberate_and_a_question_at_the_bank(dealer, room, stick, launch):
    bank = launch(room.bank.path.parent)
    bank.sync()
    assert asked(bank.desk.books, "laptop-moved") == []
    page = dealer.go("setup", "table")
    dealer.choose(page.table, "t2")
    dealer.press("Enter")
    assert (dealer.desk.books.table, page.table.value) == ("t1", "t1")
    dealer.choose(page.table, "t2")
    dealer.click("Move this laptop")
    assert (dealer.desk.books.table, page.table.value) == ("t2", "t2")
    dealer.sync()
    bank.sync()
    assert "One laptop has been at several tables: Table 1, Table 2" in bank.notice
    move(dealer.desk.books, "top-up", 1000, "t2", guest="7")
    dealer.sync()
    bank.sync()
    (question,) = asked(bank.desk.books, "laptop-moved")
    assert len(question.leads[0].entries) == 1


def test_a_second_bank_is_told_and_asked_about_and_can_be_undone(dealer, room, launch):
    bank = launch(room.bank.path.parent)
    bank.sync()
    dealer.go("setup", "table")
    dealer.click("Make this laptop the bank", "Make this laptop the bank")
    dealer.sync()
    bank.sync()
    assert dealer.window.bar.model.text.startswith("Gala · Bank + Table 1")
    assert "Another laptop was made the bank (Table 1)" in bank.notice
    answer(bank.desk.books, *asked(bank.desk.books, "second-bank"), 1)
    bank.sync()
    dealer.sync()
    assert (is_confined(dealer.desk.books), asked(bank.desk.books, "second-bank")) == (True, [])


def test_giving_the_bank_up_again_does_not_hide_it_and_the_bank_itself_moves_freely(room):
    make_bank(room.bank)
    for table in ("t1", "t2"):
        take_table(room.bank, table)
        house_takes(room.bank, 50)
    other = room.laptop("t1")
    room.carry(room.bank, to=other)
    make_bank(other)
    retire_bank(other)
    room.carry(other)
    assert [len(asked(room.bank, kind)) for kind in ("second-bank", "laptop-moved")] == [1, 0]


@pytest.mark.parametrize("section", ["checklist", "table"])
def test_a_fresh_laptop_joins_a_shared_folder_and_leaves_no_other_event(room, user, pick, tmp_path, section):
    (shared := tmp_path / "shared").mkdir()
    user.go("setup", section)
    pick(shared)
    user.click_and_wait("Join an event that is set up on another laptop")
    assert ("There is no event in" in user.notice, list(shared.iterdir())) == (True, [])
    sync_through(room.bank, shared)
    user.click_and_wait("Join an event that is set up on another laptop")
    user.sync()
    assert user.desk.status.folder.state == ""
    user.click_and_wait("Table 2")
    user.sync()
    assert user.window.bar.model.text == "Gala · Table 2 · Folder up to date"
    assert len(list(user.folder.glob("*.sqlite3"))) == 1


def test_an_event_that_was_only_shaped_needs_no_copy(user):
    shape_night(user.desk.books, Shape())
    user.go("setup", "backups")
    user.click_and_wait("Hand this laptop back")
    assert "Nothing was entered in it." in user.labels
    user.click_and_wait("Erase the ticked events")
    assert ("Events erased" in user.labels, "still on it" in user.labels) == (True, False)


def test_no_laptop_is_missing_before_the_event_has_left_the_bank(room, launch):
    states = launch(room.bank.path.parent).go("setup", "laptops").tables.rows
    assert [each.state[0] for each in states] == ["Not joined yet"] * 2


def test_erasing_a_folder_starts_at_the_one_in_use(room, launch, tmp_path, monkeypatch):
    (shared := tmp_path / "shared").mkdir()
    sync_through(room.bank, shared)
    bank = launch(room.bank.path.parent)
    bank.desk.preferences.remember_place(shared)
    bank.sync()
    starts = []
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *given: starts.append(given[2]))
    bank.go("setup", "backups")
    bank.click("Erase a stick or folder")
    assert starts == [str(shared)]


@pytest.mark.parametrize(("hours", "is_stale"), [(0, False), (5, False), (7, True)])
def test_a_table_that_closed_tonight_is_no_old_event(room, hours, is_stale):
    table = room.laptop("t1")
    take_table(table, "t1")
    move(table, "opener", 5000, "t1")
    house_takes(table, 100)
    move(table, "closer", 5100, "t1")
    assert bool(stale_event_warning(table, now_ms() + hours * 3_600_000)) == is_stale


def test_a_second_cash_out_whose_first_is_another_tables_can_be_left_to_the_bank(dealer):
    books = dealer.desk.books
    question = first_question(books, move(books, "cash-out", 500, guest="7"))
    assert question.options[0].text == "Save it, and leave the question to the bank"
