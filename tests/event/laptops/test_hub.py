import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from urllib.parse import quote

import pytest

from dealerdesk.event.demo.night import simulate_night
from dealerdesk.event.laptops.data_folder import open_books, start_event
from dealerdesk.event.laptops.hub_sync import sync_books
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.games.presets import preset
from dealerdesk_db.errors import BadHubAddress, HubUnavailable
from dealerdesk_db.hub import connected, split_password
from support import felt, postgres
from support.command import run
from support.formats import check_figures, old_laptop
from support.laptops import figures
from support.postgres import PASSWORD
from support.rounds import house_takes

_databases = count()


@pytest.fixture(scope="module")
def server():
    if not postgres.server_programs():
        assert not os.environ.get("DEALERDESK_NEEDS_POSTGRES")
        pytest.skip("PostgreSQL's server programs are not installed")
    running = postgres.Server()
    yield running
    running.remove()


@pytest.fixture
def hub(server):
    name = f"night{next(_databases)}"
    server.sql("postgres", f"CREATE DATABASE {name}")
    return server.address(name)


def with_password(address, password=PASSWORD):
    return address.replace("@", f":{quote(password, safe='')}@")


@pytest.mark.parametrize(
    "address",
    ["postgresql://u:p%40ss@h:5/db", "postgresql://u:p@ss@h:5/db", "postgresql://u@h:5/db?password=p%40ss"],
)
def test_the_password_is_taken_out_of_the_address(address):
    assert split_password(address) == ("postgresql://u@h:5/db", "p@ss")


@pytest.mark.parametrize("address", ["", "hub", "sqlite:///x", "postgresql://u:secret@h:port/db"])
def test_a_bad_address_is_refused_without_being_repeated(address):
    with pytest.raises(BadHubAddress) as refusal:
        split_password(address)
    assert "secret" not in repr(refusal.value)


def test_only_new_records_travel(room, hub):
    table = room.laptop("t1")
    assert sync_books(room.bank, hub, PASSWORD)[:2] == (3, 0)
    house_takes(table, 100)
    assert sync_books(table, hub, PASSWORD)[:2] == (2, 0)
    house_takes(table, 200)
    assert [sync_books(books, hub, PASSWORD)[:2] for books in (table, table, room.bank, room.bank)] == [
        (1, 0),
        (0, 0),
        (0, 3),
        (0, 0),
    ]
    assert figures(room.bank) == figures(table) | {"rounds": 2}


def test_an_empty_folder_joins_and_another_event_is_never_mixed_in(room, hub, tmp_path):
    sync_books(room.bank, hub, PASSWORD)
    run("--data", tmp_path / "empty", "sync", with_password(hub))
    assert figures(room.laptop(folder=tmp_path / "empty"))["event"]["name"] == "Gala"
    stranger = room.laptop()
    house_takes(stranger, 100)
    assert [sync_books(stranger, hub, PASSWORD).apart for _again in range(2)] == [True, True]
    sync_books(room.bank, hub, PASSWORD)
    assert figures(room.bank)["rounds"] == 0
    assert "--event" in run("--data", tmp_path / "second", "sync", with_password(hub), status=1).stderr


def test_a_role_that_can_only_read_and_append_is_enough(room, server, hub):
    import psycopg

    database = hub.rpartition("/")[2]
    sync_books(room.bank, hub, PASSWORD)
    server.sql(
        database,
        f"CREATE ROLE dealer LOGIN PASSWORD '{PASSWORD}'",
        "GRANT SELECT, INSERT ON dealerdesk_record TO dealer",
    )
    table = room.laptop("t1")
    house_takes(table, 100)
    assert sync_books(table, server.address(database, "dealer"), PASSWORD).sent == 2
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        server.sql(database, "DELETE FROM dealerdesk_record", user="dealer")


def test_the_password_is_never_written_or_shown(room, hub, tmp_path):
    folder = room.bank.path.parent
    run("--data", folder, "sync", with_password(hub))
    refused = run("--data", folder, "sync", with_password(hub, "wrong-s3cret"), status=1)
    assert "password authentication failed" in refused.stderr
    assert "s3cret" not in refused.stderr + refused.stdout
    assert not any(b"s3cret" in path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_20_laptops_syncing_at_once_through_a_restart_end_with_one_report(server, hub, tmp_path):
    laptops = [
        open_books(folder) for folder in simulate_night(tmp_path / "night", tables=19, guests=30, rounds=190)
    ]
    failures, restarted, synced = [], [], []

    def keep_syncing(books):
        """Logs a round before each try, until one gets through after the restart."""
        for played in range(1, 500):
            after_restart = bool(restarted)
            house_takes(books, 50)
            try:
                sync_books(books, hub, PASSWORD)
            except HubUnavailable as error:
                failures.append(error)
                time.sleep(0.2)
            else:
                synced.append(books)
                if after_restart:
                    return played
        raise AssertionError(failures[-1])

    with ThreadPoolExecutor(len(laptops)) as pool:
        running = [pool.submit(keep_syncing, books) for books in laptops]
        while len(synced) < 10:
            time.sleep(0.05)
        server.control("stop")
        while not failures:
            time.sleep(0.05)
        server.control("start")
        restarted.append(True)
        played = sum(future.result() for future in running)
        list(pool.map(lambda books: sync_books(books, hub, PASSWORD), laptops))
    reports = [figures(books) for books in laptops]
    assert (len(reports), reports[0]["rounds"]) == (20, 190 + played)
    assert all(report == reports[0] for report in reports)
    assert verify_books(laptops[0]) == []


def test_the_window_syncs_by_itself_and_plays_on_while_the_hub_is_down(room, launch, server, hub):
    table = room.laptop("t1")
    user = launch(table.path.parent)
    user.window.hub_link.timer.setInterval(50)

    def wait_for_status(text):
        user.qtbot.waitUntil(lambda: text in user.window.bar.model.text, timeout=30_000)

    user.go("setup", "laptops")
    user.click("Hub")
    user.fill("Hub", hub)
    user.fill("Password", PASSWORD)
    user.click("Connect")
    wait_for_status("Hub: up to date")
    user.tap(user.window.bar.buttons["sicbo"])
    server.control("stop")
    try:
        user.press("123 Enter 45")
        wait_for_status("Hub: 2 records, 0 min behind")
        assert (user.top, user.notice, user.banner.headline) == (user.window, "", "Third die")
    finally:
        server.control("start")
    wait_for_status("Hub: up to date")
    user.window.hub_link.timer.stop()
    sync_books(room.bank, hub, PASSWORD)
    assert (figures(room.bank)["rounds"], felt.shown(user.page.table, "dice")) == (1, (4, 5))
    assert [
        path.name for path in user.folder.iterdir() if path.is_file() and b"s3cret" in path.read_bytes()
    ] == ["hub-password"]


def test_a_hub_that_freezes_after_log_in_is_given_up_on(room, hub, monkeypatch):
    monkeypatch.setattr("dealerdesk_db.hub.PATIENCE_SECONDS", 0.5)
    with pytest.raises(HubUnavailable), connected(hub, PASSWORD) as frozen:
        backend = frozen._connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
        os.kill(backend, signal.SIGSTOP)
        try:
            frozen.stream_lengths()
        finally:
            os.kill(backend, signal.SIGCONT)
    assert sync_books(room.bank, hub, PASSWORD).sent


def test_a_new_event_stays_new_although_the_hub_has_the_old_one(room, hub):
    sync_books(room.bank, hub, PASSWORD)
    with start_event(room.bank.path.parent, preset("nanjing")) as new:
        event = new.event
        assert (sync_books(new, hub, PASSWORD).received, new.event) == (0, event)


@pytest.mark.parametrize("version", ["0001", "0002"])
def test_a_hub_that_an_earlier_release_filled_is_read_whole_and_added_to(
    room, server, hub, tmp_path, version
):
    dump = old_laptop(version, tmp_path).with_name("hub.sql")
    server.sql(hub.rpartition("/")[2], dump.read_text(encoding="utf-8"))
    first, second = room.laptop(), room.laptop()
    sync_books(first, hub, PASSWORD)
    check_figures(version, first.path.parent)
    house_takes(first, 50)
    for books in (first, second):
        sync_books(books, hub, PASSWORD)
    assert figures(second)["rounds"] == 21
