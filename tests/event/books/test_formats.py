"""What every release stored opens whole, and gives the figures that the release itself printed."""

import shutil

import pytest

from dealerdesk.event.books.rule_books import rules_in_force, rules_version
from dealerdesk.event.laptops import backups
from dealerdesk.event.laptops.data_folder import Settings, open_books
from dealerdesk.event.laptops.kinds import KINDS
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.event.rounds.text import full_text
from dealerdesk.planning.forecast import first_guess, load_forecast
from dealerdesk_db.schema import FORMATS
from support.command import run
from support.formats import FILES, check_figures, old_laptop

NEW_KINDS = {
    "0002": {
        *("tray-shortage", "check-in", "stray", "stock", "arrival", "shortage-note"),
        *("prize", "reveal", "go-ahead", "screen-look"),
    },
    "0003": {"bank", "shape", "given-up", "tie-break"},
}
FIRST_GAMES = {"sicbo", "baccarat", "holdem", "darts"}
GAMES = {"0001": FIRST_GAMES, "0002": FIRST_GAMES, "0003": FIRST_GAMES | {"roulette", "blackjack"}}


def as_data_file(version, folder):
    folder.mkdir()
    shutil.copy(FILES / f"{version}.sqlite3", folder / "event-001.sqlite3")


def as_export(version, folder):
    run("--data", folder, "merge", FILES / f"{version}.dealerdesk")


def as_event_folder(version, folder):
    shutil.unpack_archive(FILES / f"{version}-folder.zip", stick := folder.with_name("stick"))
    run("--data", folder, "sync", stick)


@pytest.mark.parametrize(
    ("version", "take_in"),
    [
        *((version, way) for version in FORMATS for way in (as_data_file, as_export)),
        ("0003", as_event_folder),
    ],
)
def test_every_kind_of_record_and_every_game_opens(version, take_in, folder):
    take_in(version, folder)
    check_figures(version, folder)
    later = {kind for since, kinds in NEW_KINDS.items() if since > version for kind in kinds}
    with open_books(folder) as books:
        assert {record.kind for page in books.journal.pages() for record in page} == set(KINDS) - later
        rounds = [each.fact for each in oldest_first(books)]
        assert {each.play.game for each in rounds} == GAMES[version]
        assert all(full_text(each, rules_version(books, each.rules).house) for each in rounds)


@pytest.mark.parametrize("version", ["0001", "0002"])
def test_an_old_snapshot_restores_a_lost_data_file(version, tmp_path):
    data_file = old_laptop(version, tmp_path) / "event-001.sqlite3"
    data_file.unlink()
    restored, _aside = backups.recover(data_file, backups.newest_good_snapshot(data_file))
    restored.close()
    check_figures(version, data_file.parent)


@pytest.mark.parametrize(("version", "places"), [("0001", []), ("0002", ["Z:/Night"])])
def test_old_settings_and_the_planners_inputs_are_kept(version, places, tmp_path):
    folder = old_laptop(version, tmp_path)
    settings = Settings.load(folder)
    assert (settings.language, settings.event_file, settings.tab) == ("ko", "event-001.sqlite3", "sicbo")
    assert (settings.backup_folder, settings.event_places) == ("E:/Backups", places)
    assert (settings.hub, settings.switches) == (
        "postgresql://dealer@127.0.0.1/night",
        {"sicbo-tracked": True},
    )
    with open_books(folder) as books:
        guess = first_guess(rules_in_force(books).house)
    assert (guess.crowd.hours, load_forecast(folder / "plan.json", guess).crowd.hours) == (3, 5)


@pytest.mark.parametrize("version", ["0001", "0002"])
def test_the_window_deals_on_and_an_old_draft_never_joins_the_next_round(version, tmp_path, launch):
    folder = old_laptop(version, tmp_path)
    # They name a hub and folders that are not there.
    (folder / "settings.json").unlink()
    user = launch(folder)
    before = len(user.logged())
    user.window.tabs.show_game("sicbo")
    user.press("456 Enter")
    assert len(user.logged()) == before + 1
    assert user.now.last.play.dice == (4, 5, 6)
    run("--data", folder, "verify")
    assert not (folder / "dealerdesk.log").exists()
