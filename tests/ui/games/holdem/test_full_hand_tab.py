import subprocess
import sys
import tomllib
from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from dealerdesk.core.schema import to_plain
from support.command import as_lines, json_lines, run
from support.holdem import DRY, payments, positions, seats

# Seat 1 has the button and 300; seats 2, 3 and 4 have 800, 1,500 and 5,000.
FOUR_SEATS = "1234 /5000 Enter 171 300 Enter 271 800 Enter 371 1500 Enter"
THREE_ALL_INS = f"{FOUR_SEATS} D 300 Enter - - - * {DRY} kskh qsqh 4d5d asah"


def at_table(user):
    user.go("holdem")
    user.press("F4")
    return user


@pytest.fixture
def dealer(launch):
    return at_table(launch(rules="korea"))


def test_three_all_ins_by_numpad_alone(user):
    user.go("holdem")
    user.press(f"+09 {FOUR_SEATS}", numpad=True)
    assert positions(user) == [1, 2, 3, 4]
    user.press("* Enter", numpad=True)
    assert user.banner[:2] == ("Seat 4 to act", "100 to call  ·  Minimum raise: to 200")
    user.press("300 Enter - - -", numpad=True)
    assert user.banner[:2] == ("Seat 4 to act", "1,200 to call  ·  No raise")
    user.press("*", numpad=True)
    assert user.banner.headline == "Deal the flop"
    assert payments(user) == [("Main pot", 1200), ("Side pot 1", 1500), ("Side pot 2", 1400)]
    user.press("-1 . 23 74 92 /1 31  -1 -2  *1 *2  44 54  11 12", numpad=True)
    assert payments(user) == [("Fee", 410), ("Seat 1", 1080), ("Seat 2", 1350), ("Seat 3", 1260)]
    user.press("Enter Enter", numpad=True)
    (logged,) = user.logged()
    assert (logged.result.nets, logged.house) == ((780, 550, -240, -1500), 410)
    assert not user.window.focusWidget().inputMethodQuery(Qt.InputMethodQuery.ImEnabled)


def test_a_hand_by_taps_alone(launch):
    user = launch(rules="korea")
    user.go("holdem")
    user.click(
        "Enter the betting",
        "Seat 2",
        "Seat 7",
        "Deal a hand",
        "The minimum  200",
        "Call 100",
        "2♣",
        "7♦",
        "9♥",
    )
    user.click("Check", "Bet", "1", "5", "0", "OK", "All-in", "1", "5", "0", "OK")
    user.click("Skip these cards", "Winner", "Seat 7")
    assert user.logged()[0].result.nets == (-350, 350)


def test_the_button_and_the_stacks_move_on_and_survive_a_restart(dealer, launch):
    dealer.press("257 /1000 Enter 272 041 Enter D / / Enter")
    assert positions(dealer) == [5, 7, 2, 5]
    dealer.quit()
    dealer = launch()
    assert (seats(dealer, "amount"), seats(dealer, "button")) == (
        {2: "1,000", 5: "950", 7: "1,050"},
        {5: True},
    )
    assert seats(dealer, "guest") == {2: "041"}


def test_players_join_leave_sit_out_and_rebuy_between_hands(dealer):
    dealer.press("123 /500 Enter D - * / w1 Enter 6 373")
    assert seats(dealer, "status") == {2: "No chips", 3: "Sitting out"}
    assert seats(dealer, "button") == {1: True}
    dealer.press("275 700 Enter 174 D")
    assert (seats(dealer, "bet"), seats(dealer, "amount")) == ({2: "50", 6: "100"}, {2: "650", 3: "400"})
    dealer.press("/ Enter 373 -3")
    assert positions(dealer) == [3, 6, 2, 3]


def test_antes_and_blinds_come_from_the_settings(launch):
    user = at_table(launch(rules={"holdem": {"small_blind": 25, "big_blind": 50, "ante": 5}}))
    user.press("123 D")
    assert (payments(user), user.banner.reason) == (
        [("Main pot", 90)],
        "50 to call  ·  Minimum raise: to 100",
    )


def test_backspace_retraces_every_step(dealer):
    screens = []
    for keys in ["1", "2", "3", "/500 Enter", "D", "200 Enter", "x3", "-", "*", "as", "Enter"]:
        screens.append((dealer.page.view.instruction(), dealer.sheet, seats(dealer, "amount")))
        dealer.press(keys)
    for screen in reversed(screens):
        dealer.press("Back")
        assert (dealer.page.view.instruction(), dealer.sheet, seats(dealer, "amount")) == screen


def test_a_crash_resumes_mid_hand(dealer, launch):
    dealer.press(f"{FOUR_SEATS} D 300 Enter -")
    before = dealer.sheet
    dealer.page.controller.save_draft()
    dealer.crash()
    dealer = launch()
    assert dealer.sheet == before
    assert (dealer.banner.headline, "Compare it with the table" in dealer.banner.warning) == (
        "Seat 2 to act",
        True,
    )


@pytest.mark.parametrize(
    ("keys", "warning", "turn"),
    [
        ("x1", "Seat 1 folded out of turn", 4),
        ("150 Enter", "150 is less than the minimum, 200", 1),
        ("* 400 Enter", "Seat 1 had only 300 on record", 2),
        ("* u 250 Enter", "Seat 1 had 300 on record", 2),
        ("250 Enter - * * 900 Enter", "The betting was not reopened for seat 4", 2),
    ],
)
def test_a_slip_gets_a_warning_and_play_goes_on(dealer, keys, warning, turn):
    dealer.press(f"{FOUR_SEATS} D {keys}")
    assert dealer.banner.headline == f"Seat {turn} to act"
    assert dealer.banner.warning.startswith(warning)


def test_a_stack_is_corrected_in_mid_hand(dealer):
    dealer.press("12 D")
    dealer.click("Something is wrong", "Correct a stack")
    dealer.press("1 400 Enter -")
    assert dealer.banner[:2] == ("Seat 2 to act", "350 to call  ·  No raise")


def test_a_mucked_hand_needs_no_cards(dealer):
    dealer.press("123 D * * * Enter * * * Enter * * * Enter * * * x1")
    assert dealer.banner.headline == "Enter the board"
    dealer.press(DRY)
    assert dealer.banner.headline == "Cards of seat 2"
    dealer.press("x2")
    assert payments(dealer) == [("Seat 3", 300)]


def test_a_misdeal_is_logged_void_and_moves_neither_chips_nor_button(dealer):
    dealer.press("123 /500 Enter D 200 Enter o6 1")
    assert dealer.banner.headline == "Void"
    assert (seats(dealer, "amount"), seats(dealer, "button")) == (dict.fromkeys((1, 2, 3), "500"), {1: True})
    (logged,) = dealer.logged()
    assert (logged.result, logged.reason) == (None, "Misdeal")


def test_fixing_the_last_hand_puts_the_next_hands_stacks_right(dealer):
    dealer.press("12 /500 Enter D - * w1 Enter 5 F2 Back w2 Enter")
    assert (seats(dealer, "amount"), seats(dealer, "status")) == ({1: "0", 2: "1,000"}, {1: "No chips"})
    assert [logged.result.nets for logged in dealer.logged()] == [(-500, 500)]


def test_history_shows_the_hand_action_by_action_and_reopens_it(dealer):
    dealer.press("123 D x3 150 Enter * 2c7d9h * 100 Enter / Enter F4")
    lines = [line.strip() for line in dealer.go("history").detail.toPlainText().splitlines()]
    assert [line for line in lines[1:14] if not line.startswith("⚠")] == [
        *("Before the flop", "Seat 2: Blind 50", "Seat 3: Blind 100", "Seat 3: Folded"),
        *("Seat 1: Raise to 150", "Seat 2: Call 100", "The flop: 2♣ 7♦ 9♥"),
        *("Seat 2: Check", "Seat 1: Bet 100", "Seat 2: Folded", ""),
    ]
    dealer.click("Typed wrongly")
    dealer.fill("Reason", "seat 2 called")
    dealer.click("Open the round")
    assert (dealer.banner.headline, dealer.banner.tone) == ("Round 1", "fix")


def test_guests_follow_the_turn_but_see_no_hole_card_before_the_showdown(dealer):
    dealer.press(f"F11 {FOUR_SEATS} D")
    display = dealer.window.stage

    def seen():
        display.refresh()
        return {number for number, box in display.view.widget.table.seats.items() if box.model.cards}

    assert (seen(), display.view.widget.banner.model.headline) == (set(), "Seat 4 to act")
    for key in f"*---*{DRY}kskhqsqh4d5da":
        dealer.press(key)
        assert seen() == set()
    dealer.press("s x4 ah")
    assert seen() == {1, 2, 3}


def test_hands_export_from_the_window_and_the_command_line(dealer, tmp_path, monkeypatch):
    path = tmp_path / "night.phhs"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_arguments: (str(path), ""))
    dealer.press(f"{THREE_ALL_INS} Enter D o6 1 F4 w1 Enter")
    dealer.go("history")
    dealer.click("Export full hands (PHH)")
    assert dealer.notice == "Hands written to night.phhs: 1."
    assert json_lines(run("replay", path)) == [{"finishing_stacks": [1500, 1400, 3500, 1200]}]
    assert tomllib.loads(path.read_text(encoding="utf-8"))["1"]["seats"] == [2, 3, 4, 1]
    dealer.quit()
    assert run("--data", dealer.folder, "hands").stdout == path.read_text(encoding="utf-8")


def test_a_logged_hand_settles_again_as_json_unless_it_was_tampered_with(dealer):
    dealer.press(f"{THREE_ALL_INS} Enter")
    (logged,) = dealer.logged()
    stored, edited = to_plain(logged.play), to_plain(logged.play)
    edited["seats"][0]["put_in"] = 800
    good, bad = json_lines(run("settle", "--rules", "korea", stdin=as_lines([stored, edited]), status=1))
    assert tuple(seat["net"] for seat in good["seats"]) == logged.result.nets
    assert "do not agree" in bad["error"]


@pytest.mark.parametrize("language", ["en", "zh_CN", "ko"])
def test_no_text_is_cut(cut_texts, launch, language):
    user = at_table(launch(language=language))
    user.press(f"F1 Esc {THREE_ALL_INS} Enter D 150 Enter + + F4 + + F6 Esc F1")
    assert cut_texts() == []


def test_an_export_has_utc_times_a_table_and_no_invented_names(dealer, monkeypatch):
    dealer.press("12 272 041 Enter D /")
    monkeypatch.setenv("TZ", "Asia/Seoul")
    hand = tomllib.loads(
        subprocess.check_output(
            [sys.executable, "-m", "dealerdesk", "--data", dealer.folder, "hands"], text=True
        )
    )["1"]
    began = datetime.combine(date(hand["year"], hand["month"], hand["day"]), hand["time"], UTC)
    assert abs(datetime.now(UTC) - began) < timedelta(hours=1)
    assert (hand["table"], hand["players"]) == ("Table 1", ["041", ""])
