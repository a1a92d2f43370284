"""The life of a round on the bare table. … is the pause."""

import pytest

from dealerdesk.games.table.controls import Controls
from dealerdesk.games.table.events import Pick, Say, Scan, Sound
from dealerdesk.games.table.state import Fixing, Surplus, Winnings
from support.table import Table


def rolls(table):
    return ["".join(map(str, each.play.dice)) if each.result else "void" for each in table.logged()]


def totals(table):
    return [each.result.outcome["total"] for each in table.logged()]


@pytest.mark.parametrize(
    ("keys", "logged"),
    [
        ("334 Back … 5", ["335"]),
        ("334 Enter F2 … 335", ["335"]),
        ("334 … F2 Back … 5", ["335"]),
        ("334 Back … Esc 665", ["334"]),
        ("334 Enter F2 66 Esc 125", ["334", "125"]),
        ("124 Enter F2 665 Esc", ["124"]),
        ("124 Enter F2 665 F2 333", ["333"]),
        ("124 … Back 665", ["124", "665"]),
        ("124 66 … Back Back", ["124"]),
        ("124 66 … Enter", ["124"]),
        ("124 665 … Enter", ["124", "665"]),
        ("124 665 333 Enter", ["124", "665", "333"]),
        ("124 66 Back Back Back 3", ["123"]),
        ("124 N 1", ["void"]),
        ("12 N 1 665", ["void", "665"]),
        ("236 … N 1 71", ["void"]),
        ("236 … N 1 72", ["236", "void"]),
        ("236 … 5 Back N 1 71", ["void"]),
    ],
)
def test_sic_bo_keys_give_this_log_however_slowly_they_come(keys, logged):
    assert rolls(Table("sicbo").press(keys)) == logged


def test_the_calculator_stays_open_and_leaves_its_answer():
    table = Table("sicbo").press("661 * … 125 Enter …")
    assert (rolls(table), table.opened, table.now.stake_asked) == (["661"], Winnings(125, tuple("125")), 125)
    assert (table.is_red, table.press("Enter").now.stake_asked) == (False, 125)
    assert rolls(table.press("456")) == ["661", "456"]


@pytest.mark.parametrize(
    ("game", "keys", "summary"),
    [
        ("sicbo", "661 * … 125 Enter", "1-2-5 = 8 · Small"),
        ("sicbo", "661 * 224 Enter", "2-2-4 = 8 · Small"),
        ("sicbo", "661 … + 125 Enter", "1-2-5 = 8 · Small"),
        ("sicbo", "661 … N 1 125", "1-2-5 = 8 · Small"),
        ("baccarat", "P … = 45K7", "Player wins 9 : 7"),
        ("darts", "MMM … L 20 Enter 5 Enter 1 Enter", "20 + 5 + 1 = 26"),
        ("holdem", "W 2 Enter F6 W 3 P 700 Enter", "Seat 3 wins 630"),
    ],
)
def test_one_key_logs_a_whole_round_that_was_typed_into_something_else(game, keys, summary):
    table = Table(game).press(keys)
    (first,) = table.summaries()
    assert table.press("F9").summaries() == [first, summary]


@pytest.mark.parametrize(
    ("game", "keys", "first"),
    [
        ("sicbo", "236 … N 1", "Round 1 (2-3-6 = 11 · Big)"),
        ("baccarat", "8K52 … X 7", "Round 1 (Player wins 8 : 7)"),
        ("baccarat", "8K52 … C", "Round 1 (Player wins 8 : 7)"),
        ("darts", "60 Enter 60 Enter 20 Enter … X 1", "Round 1 (T20 + T20 + 20 = 140)"),
        ("darts", "60 Enter 60 Enter 20 Enter … L", "Round 1 (T20 + T20 + 20 = 140)"),
        ("darts", "60 Enter 60 Enter 20 Enter … O", "Round 1 (T20 + T20 + 20 = 140)"),
    ],
)
def test_a_ruling_after_the_pause_asks_which_round(game, keys, first):
    table = Table(game).press(keys)
    assert [line.label for line in table.opened.lines] == [first, "The next round"]
    assert (len(table.books.saves), table.is_red, table.now.payout) == (1, False, None)


@pytest.mark.parametrize(("answer", "scores"), [("71 2", [80]), ("72 20 Enter 20 Enter", [140, 40])])
def test_a_late_dart_goes_to_the_turn_that_the_dealer_chooses(answer, scores):
    assert totals(Table("darts").press(f"60 Enter 60 Enter 20 Enter … L {answer}")) == scores


@pytest.mark.parametrize(
    ("keys", "total"),
    [("* … 20 … M M", 60), ("- … 45 … Enter", 45), ("1 … 7 … Enter M M", 17), ("/ * … 20 Space M M", 60)],
)
def test_a_number_or_a_ring_waits_for_its_end(keys, total):
    assert totals(Table("darts").press(keys)) == [total]


def test_a_number_does_not_count_at_the_pause():
    table = Table("darts").press("20 Enter 20 Enter 20 … …")
    assert (table.logged(), table.opened.typed, table.is_red) == ([], ("2", "0"), False)


@pytest.mark.parametrize("then", ["", "Enter", "Enter Enter …"])
@pytest.mark.parametrize(("answer", "logged"), [("71", ["334", "125"]), ("72", ["331"])])
def test_a_fix_that_overflows_into_a_whole_round_asks_whether_backspace_was_brushed(then, answer, logged):
    table = Table("sicbo").press(f"334 Back … 125 {then}")
    assert (table.is_red, len(table.logged())) == (True, 1)
    assert (rolls(table.press(f"+ {answer}")), table.is_red) == (logged, False)


def test_a_roll_typed_after_a_brushed_f2_says_what_it_replaced_and_can_be_made_the_next():
    table = Table("sicbo").press("234 Enter F2 246 Enter …")
    assert ("It had been: 2-3-4" in table.alert.text, table.is_red) == (True, False)
    assert rolls(table.press("+ 71")) == ["234", "246"]


def test_dropped_extras_stay_red_until_the_next_round_begins():
    table = Table("sicbo").press("2246 Enter Enter … Back + Esc")
    assert (table.is_red, "The extra 6 was dropped" in table.alert.text) == (True, True)
    assert not table.press("1").is_red


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("sicbo", "165 … Back 4"),
        ("sicbo", "165 … Back 164 …"),
        ("sicbo", "165 … Back 1 9 64 …"),
        ("sicbo", "165 … Back 1644 Back …"),
        ("roulette", "3 Enter … Back 33 Enter …"),
    ],
)
def test_a_backspace_that_came_too_late_is_still_asked_about_when_the_dealer_looks_up(game, keys):
    table = Table(game).press(keys)
    assert ("too late for round 1" in table.alert.text, table.is_red) == (True, False)
    table.press("+ 71").choose("Void the round").choose("Void the round")
    assert (table.summaries()[0], table.alert) == ("void", None)


@pytest.mark.parametrize(
    ("game", "keys"), [("sicbo", "165 … Back 2222"), ("roulette", "3 Enter … Back 4 Enter 5 Enter")]
)
def test_the_question_about_a_late_backspace_hides_no_red(game, keys):
    assert Table(game).press(keys).is_red


def test_the_question_about_a_late_backspace_ends_with_the_next_rounds_payout():
    assert Table("sicbo").press("165 … Back 222 … 3").alert is None


@pytest.mark.parametrize("keys", ["3352 F6", "3352 +", "3352 Enter +"])
def test_a_doubled_key_is_offered_for_removal(keys):
    table = Table("sicbo").press(keys)
    assert rolls(table.choose("Take out one 3")) == ["352"]


def test_picking_a_piece_begins_a_fix_and_a_piece_that_no_longer_fits_is_surplus():
    table = Table("baccarat").press("2322K")
    table.dealing.send(Pick(0))
    assert (type(table.now.phase), table.now.payout) == (Fixing, None)
    assert (type(table.press("6").now.phase), table.summaries()) == (
        Surplus,
        ["Player wins 9 : 4 · Banker pair"],
    )


def test_t_is_always_a_ten_and_the_tie_and_its_marks_are_no_cards():
    assert Table("baccarat").press("T … 5 K 9").summaries() == ["Banker wins 9 : 5"]
    assert Table("baccarat").press("I Y U").summaries() == ["Tie · Player pair · Banker pair"]
    assert Table("baccarat").press("B 2").is_red


def test_a_third_turn_running_is_queried_without_taking_a_key():
    table = Table("darts").press("G 7 Enter MMM S MMM S")
    assert (table.alert.headline, table.opened) == ("Stop: 7 must sit out a turn", None)
    table.press("20 Enter 20 Enter 20 Enter")
    assert (totals(table), table.logged()[2].result.warnings) == ([0, 0, 60], ("third-turn",))
    table.press("S + 71 8 Enter MMM")
    assert (table.logged()[3].play.guest, table.logged()[3].result.warnings) == ("8", ())


def test_a_badge_straight_after_a_turn_with_no_name_can_be_given_to_that_turn():
    table = Table("darts").press("MMB G 5 Enter + 72 MMM")
    assert [each.play.guest for each in table.logged()] == ["5", None]


@pytest.mark.parametrize("under_way", ["Space", "20 Enter", "2"])
def test_a_scan_during_a_turn_joins_the_queue_and_takes_nobodys_score(under_way):
    table = Table("darts")
    table.dealing.send(Scan("7"))
    table.press(under_way)
    for badge in ("8", "9", "8", "007"):
        table.dealing.send(Scan(badge))
    assert table.now.state.queue == ("8", "9")
    table.press(f"{'Enter' * (under_way == '2')} {'B' * (2 + (under_way == 'Space'))} … MMM … MMM … MMM")
    assert [each.play.guest for each in table.logged()] == ["7", "8", "9", None]


@pytest.mark.parametrize("wait", ["", "…"])
def test_a_scan_after_a_turn_leaves_its_payout_on_show(wait):
    table = Table("darts").press(f"G 7 Enter BBB {wait}")
    table.dealing.send(Scan("8"))
    assert table.now.payout.outcome["total"] == 150
    assert [each.play.guest for each in table.press("… MMM").logged()] == ["7", "8"]


def test_a_guest_who_must_sit_out_does_not_wait_in_the_queue_for_the_next_ones_turn():
    table = Table("darts").press("G 7 Enter MMM S MMM")
    table.dealing.send(Scan("7"))
    assert "must sit out" in table.alert.headline
    table.dealing.send(Scan("8"))
    assert table.press("… BBB").logged()[-1].play.guest == "8"


def test_a_guest_who_is_given_the_last_turn_leaves_the_queue():
    table = Table("darts").press("G 7 Enter MMM")
    table.dealing.send(Scan("8"))
    table.press("… F6").choose("The guest is wrong").press("8 Enter")
    assert ([each.play.guest for each in table.logged()], table.now.state.queue) == (["8"], ())


def test_a_guest_who_scans_just_after_a_nameless_turn_can_be_given_it():
    table = Table("darts").press("BBB")
    table.dealing.send(Scan("8"))
    assert [each.play.guest for each in table.press("+ 71 … MMM").logged()] == ["8", None]


@pytest.mark.parametrize("keys", ["225", "225 …", "2251", "225 … 1", "F4 V 01 50 Enter 225 …"])
def test_the_lines_that_every_game_has_keep_their_numbers(keys):
    lines = Table("sicbo").press(f"{keys} F6").opened.lines
    numbers = {line.label: line.keys[0] for line in lines}
    shared = ("Show an earlier round", "Type in paper rounds", "No roll: cocked dice")
    assert [numbers[label] for label in shared] == ["74", "75", "76"]


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("sicbo", "225 … F6 76"),
        ("roulette", "27 Enter … F6 76"),
        ("baccarat", "8K52 … F6 76 1"),
        ("blackjack", "K8 … F6 76 4"),
        ("darts", "BBB … F6 77 1"),
    ],
)
def test_a_mishap_chosen_after_the_round_has_closed_asks_which_round(game, keys):
    table = Table(game).press(keys)
    assert (table.opened.title, len(table.books.saves)) == ("Which round is it for?", 1)


def test_an_earlier_round_that_is_shown_again_is_the_one_that_is_put_right():
    table = Table("sicbo").press("124 Enter 665 Enter F6 74 2 F6 71 125")
    assert rolls(table) == ["125", "665"]


@pytest.mark.parametrize(("answer", "headline"), [("H", "Stake back"), ("72", "If it wins, pay 150")])
def test_a_hand_that_is_checked_between_rounds_is_never_judged_unasked(answer, headline):
    table = Table("blackjack").press(f"1K … H {answer} 1K Enter 100 Enter")
    assert table.alert.headline == headline


def test_keys_that_go_on_past_a_result_are_not_offered_as_a_round():
    assert Table("sicbo").press("661 * 225134 F9").summaries() == ["6-6-1 = 13 · Big"]


def test_f2_sounds_since_a_round_typed_after_it_replaces_the_last():
    assert Table("sicbo").press("235 Enter F2").effects[-2:] == [Sound.WRONG, Say("Fix last round")]


def test_several_rounds_typed_after_a_brushed_backspace_can_all_be_kept():
    assert rolls(Table("sicbo").press("336 Back 426 165 + 71")) == ["336", "426", "165"]


def test_a_bet_after_a_result_says_that_it_is_for_the_next_round():
    table = Table("sicbo").press("F4 V 01 50 Enter 124 V 02 100 Enter")
    assert "for the next round" in table.alert.text
    table.press("Back F6").choose("It is about").choose("A bet was missed").press("02 100 Enter")
    assert [[bet.spot for bet in each.play.bets] for each in table.logged()] == [["small", "big"]]


@pytest.mark.parametrize(("game", "most"), [("sicbo", 7), ("baccarat", 12), ("darts", 8), ("holdem", 15)])
def test_the_more_menu_has_nothing_greyed_or_with_a_numpad_key(game, most):
    table = Table(game).press("+")
    labels = {line.label for line in table.opened.lines}
    controls = Controls(table.now).every()
    assert len(labels) <= most
    assert not labels & {each.label for each in controls if set(each.keys) & set("/*-+") or not each.enabled}
