import math
import random
import subprocess
import sys
import tomllib

import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.core.schema import decoder, encode
from dealerdesk.games.holdem.phh_export import hand_text
from dealerdesk.games.holdem.phh_reader import MAX_FILE_BYTES, replay_hand, split_hands
from dealerdesk.games.holdem.play import Hand
from support.command import json_lines, outside_data, run
from support.random_hands import even_rules, finish, start
from support.rounds import reopen

HAND = """variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [50, 100, 0]
min_bet = 100
starting_stacks = [1000, 1000, 300]
players = ['张伟', '김민수', 'Zoë']
actions = [
  'd dh p1 ????', 'd dh p2 KsKh', 'd dh p3 AsAh',
  'p3 cbr 300 # all-in', 'p1 f', 'p2 cc', 'p3 sm -', 'p2 sm KsKh',
  'd db 2c7d9h', 'd db Js', 'd db 3s',
]
"""
STACKS = [950, 700, 650]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("pluribus", 597),
        ("wsop_2023", 11),
        ("online_hhp", 18),
        ("online_tournament", 710),
        ("irregular_but_played", 7),
    ],
)
def test_real_hands_end_on_their_recorded_stacks(name, count):
    text = outside_data(f"poker/{name}.phhs").read_text(encoding="utf-8")
    recorded = [hand["finishing_stacks"] for hand in tomllib.loads(text).values()]
    assert len(recorded) == count
    assert [replay_hand(*hand) for hand in split_hands(text)] == recorded


@pytest.mark.parametrize(
    ("old", "new", "stacks"),
    [
        ("AsAh", "asah", STACKS),
        ("cbr 300", "cbr 300.0", STACKS),
        ("'p3 sm -'", "'p3 sm'", [950, 1350, 0]),
        ("[1000, 1000,", "[1000, inf,", [950, None, 650]),
        ("antes = [0, 0, 0]", "antes = [0, 100, 0]", [950, 600, 750]),
        ("antes = [0, 0, 0]", "antes = [0, 100, 0]\nante_trimming_status = true", STACKS),
        ("[50, 100, 0]", "[50, 100, -100]", STACKS),
        ("[50, 100, 0]", "[50, 100]", STACKS),
        ("[0, 0, 0]", "0", STACKS),
    ],
)
def test_other_spellings_and_options(old, new, stacks):
    assert replay_hand(HAND.replace(old, new)) == stacks


def test_a_straddle_acts_last_and_unknown_board_cards_do_no_harm():
    actions = "actions = ['p1 cc', 'p2 f', 'p3 cc', 'd db ??????', 'p1 cbr 100', 'p3 f']"
    text = HAND.replace("[50, 100, 0]", "[50, 100, 200]").partition("actions")[0] + actions
    assert replay_hand(text) == [1300, 900, 100]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("'NT'", "'PO'", "not PO"),
        ("min_bet = 100", "", "min_bet is missing"),
        ("min_bet = 100", "min_bet = 0.505", "min_bet: 0.505"),
        ("[0, 0, 0]", "[0, 0, 0, 0]", "one for each ante"),
        ("[0, 0, 0]", "[0, 0, nan]", "antes: nan"),
        ("cbr 300", "cbr 400", r"Action 4 .* has only 300"),
        ("'p1 f', ", "", "not the turn of seat 2"),
        ("p1 f", "p4 f", "no player p4"),
        ("p1 f", "p1 sd", "no such action"),
        ("db Js", "db As", "A♠ is in this hand twice"),
        ("db Js", "db JsQs", "must be 1"),
        ("db Js", "db Xx", "no card"),
        ("sm KsKh", "sm QsQh", "more than two cards"),
        ("p3 AsAh", "p3 ????", "needs cards"),
        (" 'd db 3s',", "", "cards to deal"),
        pytest.param("min_bet", "#" * 40_000 + "\nmin_bet", "longer than 32 KiB", id="too long"),
    ],
)
def test_a_broken_hand_says_what_is_wrong(old, new, cause):
    with pytest.raises(InputError, match=cause):
        replay_hand(HAND.replace(old, new))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_broken_hand_gets_an_error_line_and_the_rest_still_run(tmp_path, encoding):
    broken = HAND.replace("'NT'", "'NT")
    text = f"# Friday\n[1]\n{HAND}[2]\n{broken}\n[3\n{HAND}\n[4] # last\n{HAND}[4.notes]\nlate = true\n"
    (tmp_path / "night.phhs").write_text(text, encoding=encoding, newline="\r\n")
    first, second, third, fourth = json_lines(run("replay", tmp_path / "night.phhs", status=1))
    assert first == fourth == {"finishing_stacks": STACKS}
    assert second["error"].startswith("The hand at line 14:") and "(at line 15," in second["error"]
    assert "not valid TOML" in third["error"]


def test_damage_to_one_hand_raises_only_input_errors_and_spares_its_neighbours():
    dice = random.Random(7)
    scraps = [
        "",
        "'",
        '"""',
        "[",
        "]",
        "\n",
        "-",
        "9" * 30,
        "p2",
        "?",
        "inf",
        "true",
        "\0",
        "{",
        "sm",
        "cc",
        ".",
        " ",
    ]
    refused = 0
    for _ in range(2000):
        text = HAND
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(text))
            text = text[:at] + dice.choice(scraps) + text[at + dice.randint(0, 3) :]
        first, *middle, last = split_hands(f"[1]\n{HAND}[2]\n{text}\n[3]\n{HAND}")
        assert (first[0], last[0]) == (f"[1]\n{HAND}", f"[3]\n{HAND}")
        try:
            replay_hand(*middle[0])
        except InputError:
            refused += 1
    assert 1000 < refused < 2000


def test_an_empty_or_oversized_file_is_refused(tmp_path):
    assert "holds no hand" in run("replay", stdin="# nothing\n", status=1).stderr
    with (tmp_path / "big.phhs").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    assert "larger than" in run("replay", tmp_path / "big.phhs", status=1).stderr


def test_replay_loads_neither_qt_nor_the_database():
    command = [sys.executable, "-X", "importtime", "-m", "dealerdesk", "replay"]
    done = subprocess.run(command, input=HAND, capture_output=True, encoding="utf-8", check=True)
    assert "phh_reader" in done.stderr
    assert "PySide6" not in done.stderr and "sqlalchemy" not in done.stderr


def test_hands_full_of_slips_are_stored_retyped_exported_and_replayed_alike():
    dice, tables = random.Random(8), [even_rules(0), even_rules(1)]
    for _ in range(120):
        rules = dice.choice(tables)
        hand = finish(dice, start(dice, rules, unknown=0.3), slips=0.3)
        assert sum(rules.settle(hand).nets) == 0
        assert decoder(Hand).decode(encode(hand)) == hand
        assert reopen(hand, rules).entry.hand == hand
        text = hand_text(hand, rules.holdem, rules.chip_set, {})
        stated = tomllib.loads(text)["finishing_stacks"]
        assert replay_hand(text) == [None if stack == math.inf else stack for stack in stated]


HEADS_UP = """
antes = [0, 0]
blinds_or_straddles = {blinds}
min_bet = {least}
starting_stacks = {stacks}
actions = {actions}
"""


@pytest.mark.parametrize(
    ("blinds", "stacks", "actions", "finish"),
    [
        ([0.5, 1], [20.25, 30], "p2 f", [20.75, 29.5]),
        ([0.1, 0.25], [10, 10], "p2 cbr 0.7, p1 cbr 2.35, p2 f", [10.7, 9.3]),
        ([1, 2], [10, 10], "p2 cbr 4.05, p1 cbr 9, p2 f", [14.05, 5.95]),
        ([1, 2], [9, 9], "p2 cbr 9, p1 cc, p1 sm ????, p2 sm 3h4d, d db 2c8dKs, d db Jh, d db 9s", [0, 18]),
    ],
)
def test_cents_and_a_hand_shown_unknown(blinds, stacks, actions, finish):
    hand = HEADS_UP.format(blinds=blinds, least=blinds[1], stacks=stacks, actions=actions.split(", "))
    assert replay_hand(hand) == finish
