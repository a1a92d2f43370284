"""Three windows, each with a folder of its own that Syncthing keeps in step. Only their timers drive them."""

import shutil

import pytest

from support import syncthing
from support.laptops import figures
from support.lengths import length
from support.rounds import choose_preset

PATIENCE_MS = 90_000


@pytest.fixture
def shared(tmp_path):
    if not shutil.which("syncthing"):
        pytest.skip("Syncthing is not installed")
    folders = [tmp_path / f"shared-{number}" for number in range(3)]
    for folder in folders:
        folder.mkdir()
    servers = syncthing.start(tmp_path, folders)
    yield folders
    for server in servers:
        server.terminate()
        server.wait()


def test_three_windows_stay_in_step(shared, room, launch, pick, qtbot, tmp_path):
    bank = launch(room.bank.path.parent)
    bank.go("setup", "laptops")
    pick(shared[0])
    bank.click_and_wait("Use a stick or folder")
    dealers = []
    for number in (1, 2):
        qtbot.waitUntil(lambda number=number: any(shared[number].rglob("*.records")), timeout=PATIENCE_MS)
        dealer = launch(tmp_path / f"dealer-{number}")
        dealer.go("setup", "laptops")
        pick(shared[number])
        dealer.click_and_wait("Use a stick or folder")
        dealer.click("Join Gala")
        dealer.click_and_wait(f"Table {number}")
        dealer.go("sicbo")
        dealers.append(dealer)
    rounds = length(3, 40)
    for _round in range(rounds):
        for dealer in dealers:
            dealer.press("124 Enter")
        qtbot.wait(500)
    choose_preset(bank.desk.books, "korea")

    def in_step():
        assert [dealer.desk.rules.name for dealer in dealers] == ["korea"] * 2
        assert all(user.window.bar.model.text.endswith("Folder up to date") for user in (bank, *dealers))
        reports = [figures(user.desk.books) for user in (bank, *dealers)]
        assert [report["rounds"] for report in reports] == [2 * rounds] * 3
        assert reports[0] == reports[1] == reports[2]

    qtbot.waitUntil(in_step, timeout=PATIENCE_MS)
    assert not any(path for folder in shared for path in folder.rglob("*conflict*"))
