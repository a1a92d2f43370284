import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dealerdesk.event.books.tables import Table, save_table
from dealerdesk.games.presets import preset
from dealerdesk.games.registry import GAMES
from dealerdesk.planning.floats import starting_chips


def test_the_top_row_leads_to_every_tab_and_ctrl_1_to_8_keep_theirs(user):
    reached = ""
    for key in "1234567890-:;":
        QTest.keyClick(user.window.focusWidget(), key, Qt.KeyboardModifier.ControlModifier)
        reached += f" {user.window.tabs.current.key}"
        if key == "8":
            assert reached == " sicbo holdem baccarat darts history chips results setup"
    assert reached.endswith(" setup cash-out roulette blackjack blackjack blackjack")


@pytest.mark.parametrize("language", ["en", "zh_CN", "ko"])
def test_every_tab_fits_beside_an_alarm(launch, language, cut_texts):
    user = launch(language=language, rules="korea-no-commission")
    user.desk.status.set_unsaved("sicbo", True)
    user.window.grab()
    bar = user.window.bar
    assert user.window.width() == 1366
    assert all(button.isVisible() for button in bar.buttons.values())
    assert bar.way_in.geometry().right() < bar.sound_button.x() - 118
    assert cut_texts() == []
    user.desk.status.set_unsaved("sicbo", False)


def test_an_event_shows_and_opens_on_only_the_games_that_it_has(user, launch):
    user.go("darts")
    save_table(user.desk.books, user.desk.books.table, Table(name="Wheel", game="roulette"))
    user.quit()
    again = launch()
    assert [key for key in GAMES if again.window.bar.buttons[key].isVisible()] == ["roulette"]
    assert again.window.tabs.current.key == "roulette"


def test_a_starting_stake_has_small_chips_only_for_a_game_that_is_played():
    assert 25 in dict(starting_chips(1000, preset("nanjing"), ["sicbo", "roulette"]))
    assert 25 not in dict(starting_chips(1000, preset("nanjing"), ["sicbo", "baccarat"]))
