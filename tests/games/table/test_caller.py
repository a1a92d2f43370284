"""What the table sounds and says, with no window."""

import pytest

from dealerdesk.games.table.events import Say, Scan, Sound
from support.table import Table


@pytest.mark.parametrize(
    ("game", "keys", "said"),
    [
        ("sicbo", "225", ["2", "2, 2", "2, 2, 5: 9, Small"]),
        ("sicbo", "666 6", ["6", "6, 6", "6, 6, 6: 18, Triple 6", "Too many"]),
        ("sicbo", "7 1 Back", ["Not accepted", "1", "Taken back"]),
        ("sicbo", "1 N 1", ["1", "Void"]),
        ("baccarat", "2K33 4", ["2", "King", "3", "3: Player draws", "4: Tie, 6 to 6"]),
        ("baccarat", "8K52", ["8", "King", "5", "2: Player wins, 8 to 7"]),
        ("baccarat", "B U", ["Banker wins", "Banker wins, Banker pair"]),
        ("darts", "11 Enter * 20 Enter M", ["11", "Treble 20", "Miss: 71"]),
        ("darts", "- 140 Enter", ["140"]),
        ("roulette", "27 Enter", ["27: Red"]),
        ("blackjack", "K6 Q", ["King", "Draw on hard 16", "Queen: Dealer busts with 26"]),
    ],
)
def test_the_caller_says_what_was_entered_and_then_what_follows(game, keys, said):
    assert Table(game).press(keys).said == said


@pytest.mark.parametrize(("badge", "last"), [("Li Na", "20: Li Na, 140"), ("0231", "20: 140")])
def test_a_thrower_is_called_by_name_and_never_by_a_number(badge, last):
    table = Table("darts")
    table.dealing.send(Scan(badge))
    table.press("60 Enter 60 Enter 20 Enter")
    assert table.said[-1] == last
    assert not any("0231" in phrase for phrase in table.said)


def test_a_result_sounds_as_saved_once_and_a_slip_as_wrong():
    table = Table("sicbo").press("225 Enter … 9")
    assert [each for each in table.effects if isinstance(each, Sound)] == [Sound.SAVED, Sound.WRONG]


def test_a_result_is_called_only_once_it_is_on_disk(monkeypatch):
    def disk_full(_save):
        raise OSError(28, "No space left on device")

    table = Table("sicbo").press("22")
    with monkeypatch.context() as patch:
        patch.setattr(table.books, "save", disk_full)
        table.press("5")
    assert (Sound.SAVED in table.effects, table.effects[-2:]) == (False, [Sound.WRONG, Say("NOT SAVED")])
    assert table.press("Enter").said[-1] == "2, 2, 5: 9, Small"
