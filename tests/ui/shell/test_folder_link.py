"""Laptops that keep in step by themselves."""

import shutil
import threading
from pathlib import Path

import pytest

from dealerdesk.event.books.details import event_details, save_details
from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.event.books.tables import Table
from dealerdesk.event.laptops import places
from dealerdesk.event.laptops.data_folder import open_books, start_event
from dealerdesk.event.laptops.event_folder import start_event_folder, sync_through
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.ui.desk.drives import mounted_drives
from support import felt
from support.command import run
from support.guests import add_guest
from support.rounds import choose_preset, house_takes, move, rules_of


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def bank(room, launch, pick, stick, sticks):
    """The organiser has put the event on the stick, which is in."""
    room.bank.put(Table(name="Table 2", game="baccarat"), "t2")
    user = launch(room.bank.path.parent)
    sticks.append(stick)
    user.go("setup", "laptops")
    pick(stick)
    user.click("Use a stick or folder")
    user.sync()
    return user


@pytest.fixture
def dealer(bank, launch):
    user = launch()
    user.sync()
    assert user.window.menu.question.title == "Join Gala? Which table is this?"
    user.click_and_wait("Table 1")
    user.sync()
    return user


def states(bank):
    bank.sync()
    bank.wait_for_work()
    return [(each.state[0], bool(each.heard), each.rules[0]) for each in bank.page.tables.rows]


def test_joining_is_one_tap_and_collecting_none(bank, dealer):
    assert dealer.window.bar.model.text == "Gala · Table 1 · Stick up to date"
    assert states(bank) == [("Joined", True, ""), ("Missing: nothing from its laptop yet", False, "")]
    dealer.press("124")
    assert dealer.window.bar.model.text.endswith("Writing")
    dealer.qtbot.waitUntil(lambda: dealer.window.bar.model.text.endswith("Stick up to date"))
    assert states(bank)[0] == ("Open, at round 1", True, "")
    assert [each.name for each in dealer.go("setup", "laptops").tables.rows] == ["Table 1"]


def test_a_rule_change_is_told_in_words_and_the_bank_sees_who_lacks_it(bank, dealer, launch):
    dealer.quit()
    set_rules(bank.desk.books, rules_of({"baccarat": {"banker_pays": 0.95}}))
    for badge in range(12):
        add_guest(bank.desk.books, str(badge), "Guest")
    assert states(bank)[0][2] == "Lacks the rule change"
    again = launch()
    again.sync()
    assert "Banker pays: 1 → 0.95" in again.notice
    assert "12 new guests" in again.notice
    assert states(bank)[0][2] == ""


def test_a_stick_pulled_while_writing_is_asked_for_again(dealer, sticks, stick):
    sticks.clear()
    dealer.press("124")
    dealer.sync()
    assert "Put it in again" in dealer.notice
    assert dealer.window.bar.model.text.endswith("Not on the stick yet")


def test_a_stick_without_this_event_is_never_written_to(user, sticks, stick):
    sticks.append(stick)
    user.press("124")
    user.sync()
    assert list(stick.iterdir()) == []


def test_dice_never_answer_the_question_and_no_is_remembered(bank, launch):
    user = launch()
    user.sync()
    user.press("123 Enter")
    assert [each.play.dice for each in user.page.now.facts.latest()] == [(1, 2, 3)]
    user.press("+ 00")
    user.click("Join Gala? Which table is this?")
    user.click("No, stay in this event")
    user.quit()
    again = launch()
    again.sync()
    assert (again.window.menu.question, event_details(again.desk.books).name) == (None, "")


def test_the_numpad_alone_can_join(bank, launch):
    user = launch()
    user.sync()
    user.press("+ 01")
    user.wait_for_work()
    assert user.window.bar.model.text.startswith("Gala · Table 1")


def test_a_laptop_on_last_months_event_is_warned_joins_and_keeps_its_shoe(
    room, launch, stick, sticks, folder
):
    with open_books(folder) as books:
        books.clock = 1_700_000_000_000
        save_details(books, name="Last month")
        house_takes(books, 1000)
    user = launch()
    user.wait_for_work()
    assert (user.window.bar.model.alarm, "Last month is an old event" in user.notice) == ("Old event?", True)
    user.window.toast.hide()
    user.go("baccarat")
    user.press("N 5 4523 Enter 2345 Enter")
    assert "old event" in user.notice
    sync_through(room.bank, stick)
    sticks.append(stick)
    user.sync()
    user.click_and_wait("Table 2")
    user.click_and_wait("Bring it in")
    user.press("4523")
    assert [verdict.winner[0] for verdict in felt.shown(user.page.table, "roads")] == list("pbp")
    assert (felt.details(user.page.table, "status")[1], user.window.bar.model.alarm) == (
        "Cards left: 138",
        "",
    )
    user.sync()
    sync_through(room.bank, stick)
    assert [row.number for row in build_report(room.bank).tables[1].rows] == [2, 3, 4]


def test_a_stray_laptops_file_is_one_question_at_the_bank_and_can_be_undone(bank, room, pick):
    stray = room.laptop()
    house_takes(stray, 100)
    pick(room.export(stray))
    bank.click_and_wait("Open files")
    assert "Which table was this, and from when?" in bank.labels
    bank.click_and_wait("Bring it in")
    assert [logged.house for logged in bank.logged()] == [100]
    bank.click("Undo bringing a laptop in", "Undo")
    assert [logged.house for logged in bank.logged()] == [None]


def test_history_follows_what_arrives_and_keeps_its_choice(bank, dealer):
    dealer.press("124 Enter")
    dealer.sync()
    bank.sync()
    history = bank.go("history")
    dealer.press("F2 665 Enter 333")
    dealer.sync()
    bank.sync()
    assert (len(history.grid.rows), history.grid.chosen.fact.play.dice) == (2, (6, 6, 5))


def test_rules_being_edited_keep_a_change_that_arrives(bank, dealer):
    bank.go("setup", "rules")
    bank.fill("A combo pays", "6")
    set_rules(dealer.desk.books, rules_of({"darts": {"stake": 100}}))
    dealer.sync()
    bank.sync()
    bank.click("Apply")
    assert (bank.desk.rules.sicbo.combo_pays, bank.desk.rules.darts.stake) == (6, 100)


def test_a_merge_beside_the_window_reaches_the_next_round(room, launch):
    user = launch(room.laptop("t1").path.parent)
    user.press("124 Enter")
    choose_preset(room.bank, "korea")
    run("--data", user.folder, "merge", room.export(room.bank))
    user.press("222")
    assert "both lose" in user.banner.reason


def test_a_folder_cloned_with_a_round_open_gives_two_rounds(room, launch, tmp_path):
    user = launch(room.laptop("t1").path.parent)
    user.press("12")
    user.quit()
    laptops = [launch(shutil.copytree(user.folder, tmp_path / "clone")), launch(user.folder)]
    for laptop, die in zip(laptops, "34", strict=True):
        laptop.press(die)
    assert room.carry(*(laptop.desk.books for laptop in laptops)).rounds == 2


def test_lost_settings_open_the_event_used_last_and_say_so(user, launch):
    save_details(user.desk.books, name="Tonight")
    start_event(user.folder, user.desk.rules).close()
    user.press("124")
    user.quit()
    (user.folder / "settings.json").write_text("")
    assert "the event used last is open: Tonight" in launch().notice


def test_the_payout_being_made_stays_on_screen_when_new_rules_arrive(bank, dealer):
    dealer.press("222 Enter")
    choose_preset(bank.desk.books, "korea")
    bank.sync()
    dealer.sync()
    assert "Small wins too" in dealer.banner.reason
    assert not dealer.window.toast.geometry().intersects(
        dealer.page.geometry().translated(dealer.window.tabs.pos())
    )


def test_a_roll_and_its_enter_do_not_answer_from_when_and_it_can_be_asked_again(room, user, stick, sticks):
    user.press("111 Enter")
    sync_through(room.bank, stick)
    sticks.append(stick)
    user.sync()
    user.click_and_wait("Table 1")
    user.wait_for_work()
    user.press("223 Enter Enter")
    assert (user.top is not user.window, user.logged()) == (True, [])
    user.click("Leave them out")
    user.go("setup", "laptops")
    user.click_and_wait("Bring in rounds from the last event")
    user.click_and_wait("Bring it in")
    assert [logged.play.dice for logged in user.logged()] == [(1, 1, 1)]


def test_after_a_restart_the_bar_still_asks_for_the_stick(launch, room, sticks, tmp_path):
    folder = room.laptop("t1").path.parent
    user = launch(folder)
    sticks.append(start_event_folder(room.bank, tmp_path).parent)
    user.sync()
    sticks.clear()
    user.press("123 Enter")
    user.crash()
    user = launch(folder)
    user.sync()
    assert user.desk.status.folder.state == "Not on the stick yet"


def test_missing_records_are_named_in_the_bar_until_the_organiser_gives_them_up(bank, room, stick, sticks):
    table = room.laptop("t1")
    sync_through(table, stick)
    before = set(stick.rglob("*.records"))
    house_takes(table, 50)
    sync_through(table, stick)
    (lost,) = set(stick.rglob("*.records")) - before
    house_takes(table, 100)
    sync_through(table, stick)
    lost.unlink()
    assert states(bank)[0][0] == "Some of its records are missing"
    sticks.clear()
    bank.sync()
    assert bank.window.bar.model.alarm == "Records missing: Table 1"
    bank.go("results", "questions")
    bank.click_and_wait("Give them up: the books go on without them")
    bank.sync()
    assert bank.window.bar.model.alarm == ""


def test_a_folder_that_hangs_holds_up_neither_the_stick_nor_the_window(dealer, sticks, tmp_path, monkeypatch):
    far = tmp_path / "network"
    reached = threading.Event()
    listed = places.folders_in
    monkeypatch.setattr(
        places, "folders_in", lambda path: (path == far and not reached.wait()) or listed(path)
    )
    link, status = dealer.window.folder_link, dealer.desk.status
    try:
        dealer.desk.preferences.set_event_places([str(far)])
        dealer.press("124 Enter")
        dealer.qtbot.waitUntil(lambda: link.look() or status.folder.state == "Stick up to date")
        sticks.clear()
        link.look()
        assert status.folder.state == "Waiting for the folder"
    finally:
        reached.set()


def test_a_chosen_folder_is_found_deep_in_a_full_stick_under_any_letter(
    room, launch, pick, stick, sticks, tmp_path
):
    for number in range(260):
        (stick / f"IMG_{number}.jpg").touch()
    (deep := stick / "Work" / "Parties" / "2027").mkdir(parents=True)
    sticks.append(stick)
    user = launch(room.bank.path.parent)
    user.go("setup", "laptops")
    pick(deep)
    user.click_and_wait("Use a stick or folder")
    user.quit()
    sticks[:] = [stick.rename(tmp_path / "another letter")]
    user = launch(room.bank.path.parent)
    user.sync()
    assert user.desk.status.folder.state == "Stick up to date"


def test_only_local_drives_count_as_sticks():
    mounts = (
        "/dev/sda1 / ext4 rw 0 0\n/dev/sdb1 /media/ann/MY\\040STICK vfat rw 0 0\n"
        "//office/share /mnt/office cifs rw 0 0\n/dev/sdc1 /run/media/ann/B fuseblk rw 0 0\n"
    )
    assert mounted_drives(mounts) == [Path("/media/ann/MY STICK"), Path("/run/media/ann/B")]


@pytest.mark.parametrize(("day", "shown"), [("2023-11-14", "Gala · 2023-11-14"), ("", "Gala · 2023-11-1")])
def test_last_years_stick_is_offered_as_old_and_stays_old_once_joined(room, user, stick, sticks, day, shown):
    save_details(room.bank, date=day)
    table = room.laptop("t1")
    table.clock = 1_700_000_000_000
    house_takes(table, 50)
    for books in (room.bank, table):
        sync_through(books, stick)
    sticks.append(stick)
    user.sync()
    assert user.window.menu.question.title.startswith(f"Old event? {shown}")
    user.click_and_wait("Table 2")
    user.sync()
    assert user.window.bar.model.alarm == "Old event?"


def test_a_folder_without_its_first_files_is_offered_only_once_they_come(room, user, stick, sticks, tmp_path):
    sync_through(room.bank, stick)
    (first,) = stick.rglob("*.records")
    house_takes(table := room.laptop("t1"), 50)
    sync_through(table, stick)
    held = shutil.move(first, tmp_path / "in transit")
    sticks.append(stick)
    user.sync()
    assert (user.window.menu.question, "first files are missing" in user.notice) == (None, True)
    shutil.move(held, first)
    user.sync()
    assert user.window.menu.question.title.startswith("Join Gala")


def test_a_joining_laptop_is_told_which_tables_are_closed_and_the_name_of_the_rules(
    room, user, stick, sticks
):
    room.bank.put(Table(name="Table 2"), "t2")
    move(room.bank, "closer", 500, "t2")
    set_rules(room.bank, rules_of("korea"))
    sync_through(room.bank, stick)
    sticks.append(stick)
    user.sync()
    assert [each.label for each in user.window.menu.question.items][1:3] == ["Table 1", "Table 2 · closed"]
    user.click_and_wait("Table 1")
    assert [news.partition(" · ")[2] for news in user.desk.status.news] == ["Rules · Korean rules"]
