"""The sound menu, and what the window does with its players. A stand-in takes the real player's place."""

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtGui import QAccessible

from dealerdesk.event.laptops.data_folder import Settings
from dealerdesk.games.table.events import Sound
from dealerdesk.ui.shell.sound import CALLER, Players
from dealerdesk.ui.sound import output
from dealerdesk.ui.sound.player import PlayerExit

ECHO = "for line in sys.stdin.buffer: os.write(2, line)"
CALLER_ON = "Turn the caller on: it reads each result aloud"


@pytest.fixture
def start_players(user, monkeypatch):
    """Starts the window's players, which run the given Python."""
    players = Players(user.window, user.desk)

    def start(voice=ECHO, effects=ECHO):
        script = f"import os, sys\nif 'effects' in sys.argv: exec({effects!r})\nelse: exec({voice!r})"
        monkeypatch.setattr(output, "PLAYER", ["-S", "-c", script])
        players.start()
        return players

    yield start
    players.stop()


def heard(user, player, last):
    """The lines that a stand-in has been sent, up to and including the given one."""
    user.qtbot.waitUntil(lambda: player.printed.endswith(f"{last}\n".encode()), timeout=60_000)
    return player.printed.decode().splitlines()


def test_a_window_alone_starts_no_process(user):
    user.press("225 F12 02")
    assert user.window.findChildren(QProcess) == []


def test_the_caller_is_off_until_it_is_switched_on_and_the_laptop_remembers(user, start_players):
    players = start_players()
    user.window.speaker.say("unheard")
    assert not players.voice.is_running
    user.tap(user.window.bar.sound_button)
    user.click(CALLER_ON)
    user.window.speaker.say("张伟,\n140")
    assert heard(user, players.voice, "张伟, 140") == ["The caller is on.", "张伟, 140"]
    assert Settings.load(user.folder).switches[CALLER]
    user.press("F12 02")
    assert (players.voice.is_running, user.notice) == (False, "The caller is off.")


def test_the_test_plays_both_sounds(user, start_players, monkeypatch):
    monkeypatch.setattr("dealerdesk.ui.shell.sound.BETWEEN_SOUNDS_MS", 0)
    players = start_players()
    user.go("history")
    user.press("F12 01")
    assert heard(user, players.effects, "wrong") == ["saved", "wrong"]
    assert "turn the volume up" in user.notice


def test_dice_that_follow_a_brushed_f12_choose_nothing(user):
    user.press("F12 215")
    assert (user.desk.preferences.switch(CALLER), user.logged()) == (False, [])
    assert user.notice.startswith("A menu is open")


def test_the_numpad_alone_reaches_the_menu_from_a_page(user):
    user.go("history")
    user.press("+", numpad=True)
    user.press(f"{len(user.window.menu.question.items)} 02", numpad=True)
    assert user.desk.preferences.switch(CALLER)


def test_the_caller_follows_the_windows_language(user, start_players):
    user.desk.preferences.set_switch(CALLER, True)
    players = start_players()
    user.window.set_language("ko")
    assert (players.voice.arguments()[-1], players.voice.is_running) == ("ko", True)


@pytest.mark.parametrize(
    ("voice", "sentence"),
    [
        (f"sys.exit({PlayerExit.NO_VOICE})", "this laptop has no voice for English"),
        (f"sys.exit({PlayerExit.NO_LIBRARY})", "speech is not installed"),
        ("os.kill(os.getpid(), 9)", "The caller has stopped"),
        ("import time; os.write(2, b'Timeout (0:00:15)!'); time.sleep(600)", "The caller has stopped"),
    ],
    ids=["voice", "library", "crash", "stuck"],
)
def test_a_lost_caller_costs_one_sentence_and_no_round_or_sound(user, start_players, voice, sentence):
    told = []
    user.desk.status.noticed.connect(lambda text, is_red: told.append((sentence in text, is_red)))
    user.desk.preferences.set_switch(CALLER, True)
    players = start_players(voice)
    user.press("22")
    user.qtbot.waitUntil(lambda: bool(told), timeout=60_000)
    user.press("5 Enter 346")
    assert (told, len(user.logged())) == ([(True, False)], 2)
    assert not players.voice.is_running
    assert heard(user, players.effects, Sound.SAVED)
    user.press("F12")
    with user.qtbot.waitSignal(players.voice.started, timeout=60_000):
        user.press("01")


def test_a_laptop_with_no_loudspeaker_says_so_once_and_not_in_red(user, start_players):
    told = []
    user.desk.status.noticed.connect(lambda *notice: told.append(notice))
    start_players(effects=f"input(); sys.exit({PlayerExit.NO_DEVICE})")
    user.press("225")
    user.qtbot.waitUntil(lambda: bool(told), timeout=60_000)
    user.press("Enter 346 Enter 9")
    assert told == [("This laptop has no loudspeaker switched on.", False)]


def test_a_caller_that_reads_nothing_holds_up_no_key(user, start_players):
    user.desk.preferences.set_switch(CALLER, True)
    players = start_players("import time; time.sleep(600)")
    # This is more than a pipe holds.
    user.window.speaker.say("word " * 100_000)
    user.press("225")
    assert (len(user.logged()), players.voice.is_running) == (1, True)


def test_a_player_that_cannot_start_is_reported(user, qtbot, tmp_path):
    players = Players(user.window, user.desk)
    players.effects.setProgram(str(tmp_path / "gone"))
    with qtbot.waitSignal(user.desk.status.noticed, timeout=60_000) as told:
        players.start()
    assert told.args[0].startswith("The sounds have stopped")


def test_screen_readers_are_told_each_phrase_with_the_caller_off(user, monkeypatch):
    announced = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: announced.append(event.message()))
    user.window.speaker.say("nine, small")
    user.window.speaker.say("")
    assert (announced, user.phrases) == (["nine, small"], ["nine, small", ""])
