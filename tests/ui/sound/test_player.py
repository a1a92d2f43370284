"""The program that makes the sound. It speaks here through Qt's mock engine, which has English voices."""

import subprocess
import sys
import wave
from functools import partial
from types import SimpleNamespace

import pytest
from PySide6 import QtTextToSpeech
from PySide6.QtCore import QLocale

import sounds
from dealerdesk.games.table.events import Sound
from dealerdesk.ui.sound import player
from dealerdesk.ui.sound.output import PLAYER
from dealerdesk.ui.sound.player import PlayerExit
from dealerdesk_resources import FOLDER


def start(*arguments):
    return subprocess.Popen([sys.executable, *arguments], stdin=subprocess.PIPE, stderr=subprocess.PIPE)


def altered(change, *arguments):
    """The arguments that run the player after a line of Python has changed it."""
    return ["-c", f"import sys; from dealerdesk.ui.sound import player; {change}; player.main({arguments})"]


def exit_after_a_request(arguments):
    with start(*arguments) as child:
        child.stdin.write(b"saved\n")
        child.stdin.flush()
        return child.wait(60), child.stderr.read()


def test_it_ends_when_its_input_does_as_when_the_window_is_killed():
    with start(*PLAYER, "voice", "mock", "en") as child:
        child.stdin.close()
        assert child.wait(60) == PlayerExit.FINISHED


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ([*PLAYER, "voice", "mock", "ko"], PlayerExit.NO_VOICE),
        ([*PLAYER, "voice", "no such engine", "en"], PlayerExit.NO_LIBRARY),
        (altered("sys.modules['PySide6.QtMultimedia'] = None", "effects"), PlayerExit.NO_LIBRARY),
        (
            altered(
                "from PySide6.QtMultimedia import *; QMediaDevices.defaultAudioOutput = QAudioDevice",
                "effects",
            ),
            PlayerExit.NO_DEVICE,
        ),
    ],
    ids=["voice", "engine", "library", "device"],
)
def test_its_status_says_what_is_missing(arguments, status):
    assert exit_after_a_request(arguments)[0] == status


def test_a_call_that_hangs_with_pythons_lock_held_is_reported():
    hang = "lambda _name: sum(range(10**18))"
    change = f"player._effects = lambda: setattr(player, 'PATIENCE_SECONDS', 0.01) or ({hang})"
    with start(*altered(change, "effects")) as child:
        child.stdin.write(b"saved\n")
        child.stdin.flush()
        is_reported = any(player.STUCK in line for line in child.stderr)
        # On Windows its own exit may hang, so the window ends it on seeing that line.
        child.kill()
    assert is_reported


def test_a_phrase_cuts_off_the_one_before_and_a_name_is_never_markup(qapp, monkeypatch):
    calls = []

    class Watched(QtTextToSpeech.QTextToSpeech):
        def stop(self, when):
            calls.append(when.name)

        def say(self, phrase):
            calls.append((self.voice().locale().name(), phrase))

    monkeypatch.setattr(QtTextToSpeech, "QTextToSpeech", Watched)
    say = player._voice("mock", "en")
    say("two")
    say("<silence>R&D")
    assert calls == ["Immediate", ("en_US", "two"), "Immediate", ("en_US", " silence R D")]


def test_chinese_gets_the_espeak_voice_that_can_read_characters(qapp, monkeypatch):
    names = ["Chinese (Mandarin, latin as English)", "Chinese (Mandarin, latin as Pinyin)", "Hakka Chinese"]
    voices = [SimpleNamespace(name=partial(str, name), locale=QLocale.c) for name in names]
    chosen = []

    class Espeak(QtTextToSpeech.QTextToSpeech):
        def availableLocales(self):
            return [QLocale.c()]

        def availableVoices(self):
            return voices

        def setVoice(self, voice):
            chosen.append(voice.name())

    monkeypatch.setattr(QtTextToSpeech, "QTextToSpeech", Espeak)
    player._voice("mock", "zh_CN")
    assert chosen == ["Chinese (Mandarin, latin as Pinyin)"]


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_ships_and_is_short(sound):
    with wave.open(str(FOLDER / "sounds" / f"{sound}.wav")) as file:
        assert file.getnframes() == len(getattr(sounds, sound)())
        assert file.getnframes() / file.getframerate() < 0.4
