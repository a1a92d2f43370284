"""The five rules of a round, on every game, with any keys in any order and no window."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from dealerdesk.games.registry import GAMES
from dealerdesk.games.table.draft import decode_draft
from dealerdesk.games.table.events import Pause, Reloaded, Scan
from dealerdesk.games.table.machine import step, typed_round
from dealerdesk.games.table.state import Asks, Closed, Prompt, Saved, TableMenu
from support.lengths import length
from support.table import Table, keys_of

SHARED = ["Enter", "Enter", "Back", "Esc", "+", "F2", "F4", "F6", "F9", "71", "72", "76", "…", "…", "scan"]
WORDS = {
    "sicbo": [*"123456", "225", "664", "7", "*", "N", "V 01 50 Enter", "G", "R"],
    "baccarat": [*"1234567890K", "45K7", "2322K", *"PBIYUSOCNXEW="],
    "darts": [*"120", "20 Enter", "60 Enter", "MMM", "- 45 Enter", "G 7 Enter", *"*/-LFXOSG", "Space"],
    "roulette": [*"01273*-N=", "17 Enter", "0 Enter", "36", "* 2 Enter", "V"],
    "blackjack": [*"1568KHVDPISBCNX=", "K8", "1K", "V K9 Enter Enter", "H 65KD Enter", "100"],
    "holdem": [
        *(
            "W 3",
            "W 1",
            "S 5",
            "P 700 Enter",
            "M 3 100 Enter",
            "M 5 300 Enter",
            "M 1 300 Enter",
            "I 50 Enter",
        ),
        *("2c7d9hjs3s", "kskh", "qsqh", "asah", "F4 135 D", "D", "200 Enter", *"0*/-VHWPFXOGZL"),
    ],
}
SAMPLE = {
    key: " ".join("Space" if each == " " else each for each in game.sample.keys)
    for key, game in GAMES.items()
}

pytestmark = pytest.mark.parametrize("game", GAMES)
for_any_keys = settings(max_examples=length(15, 2000))


def moments(game, data):
    """Plays drawn keys, and yields the table before each and the key that comes next."""
    table = Table(game)
    words = st.sampled_from([*SHARED, *WORDS.get(game, ()), SAMPLE[game]])
    for word in data.draw(st.lists(words, min_size=10, max_size=40)):
        for key in [word] if word == "scan" else keys_of(word):
            yield table, key
            if key == "scan":
                table.dealing.send(Scan("41"))
            else:
                table.press(key)


@for_any_keys
@given(st.data())
def test_the_pause_closes_a_saved_round_and_time_does_nothing_else(game, data):
    for table, _key in moments(game, data):
        now = table.now
        state, effects, _refused = step(now, Pause())
        assert not effects
        if isinstance(prompt := now.state.opened, Prompt):
            # Where the pause came in a number earns a reminder, and nothing more.
            state = replace(state, opened=replace(state.opened, paused_at=prompt.paused_at))
        if isinstance(now.phase, Saved) and now.CLOSES_BY_ITSELF:
            assert replace(state, alert=None) == replace(now.state, phase=Closed(now.subject), alert=None)
        else:
            assert state == now.state


@for_any_keys
@given(st.data())
def test_what_the_dealer_opened_stays_open_and_hides_the_payout(game, data):
    for table, key in moments(game, data):
        now = table.now
        opened = now.state.opened
        assert step(now, Reloaded()).state.opened == opened
        if isinstance(opened, TableMenu) or (isinstance(opened, Prompt) and opened.asks != Asks.STAKE):
            assert now.payout is None
        if key == "…" and typed_round(now):
            saves = len(table.books.saves)
            table.press("F9")
            assert len(table.books.saves) > saves


def screen_names(now, number):
    opened = now.state.opened
    texts = [getattr(opened, "hint", ""), *(line.label for line in getattr(opened, "lines", ()))]
    is_open = now.logged is not None and now.logged.number == number and not now.is_over
    return is_open or any(f"round {number}" in text.lower() for text in texts)


@for_any_keys
@given(st.data())
def test_a_closed_round_changes_only_after_the_screen_has_named_it(game, data):
    before = None
    for table, _key in moments(game, data):
        if before:
            now, rounds = before
            changed = [each for each in rounds if table.books.rounds[each.subject].revision != each.revision]
            assert all(screen_names(now, each.number) for each in changed), (now.state, table.now.state)
        before = table.now, table.logged()


@for_any_keys
@given(st.data())
def test_a_question_that_was_not_asked_for_leaves_every_key_but_plus_to_the_table(game, data):
    for table, key in moments(game, data):
        alert = table.alert
        if alert and alert.answers and table.opened is None:
            state = table.now.state
            lines = table.press("+").opened.lines
            assert [line.event for line in lines[:-1]] == [line.event for line in alert.answers]
            assert table.press("Esc").now.state == state
            if key != "+" and len(key) == 1:
                table.press(key)
                chosen = table.now.state
                table.dealing.take_key_back()
                assert getattr(chosen.opened, "title", "") != "Which is right?"


@for_any_keys
@given(st.data())
def test_red_outlasts_time_and_a_restart(game, data):
    for table, key in moments(game, data):
        if key == "…" and table.is_red:
            table.press("…")
            table.restart()
            assert table.is_red


@for_any_keys
@given(st.data())
def test_a_restart_after_any_event_gives_the_same_state(game, data):
    for table, _key in moments(game, data):
        state = table.now.state
        assert decode_draft(table.dealing.draft(), table.books.terms).state == state
        table.restart()
        assert table.now.state == state


@for_any_keys
@given(st.data())
def test_a_payout_is_always_what_is_logged_for_what_is_entered(game, data):
    for table, _key in moments(game, data):
        now = table.now
        if isinstance(now.phase, Saved):
            assert (now.round.play, now.round.outcome()) == (now.logged.play, now.logged.result)
        assert now.payout is None or now.payout == now.logged.result
        if now.payout and now.payout.nets:
            # Dead money comes from seats that the hand does not name.
            assert sum(now.payout.nets) + now.payout.house == getattr(now.play, "dead_money", 0)
