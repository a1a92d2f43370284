"""What shared code relies on, for every registered game. A feature that a game lacks must be hidden."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from dealerdesk.core.schema import convert, to_plain
from dealerdesk.event.demo.night import export_each, simulate_night
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.keys import with_shared_keys
from dealerdesk.games.presets import preset
from dealerdesk.games.registry import GAMES
from dealerdesk.games.rules_file import read_rules_file, save_rules_file
from dealerdesk.games.table.controls import Controls
from dealerdesk.games.table.moment import PAUSE_SECONDS
from dealerdesk.games.table.state import Closed, Saved
from dealerdesk.reports.reconciliation import build_report
from support.command import run
from support.pdf import pdf_pages
from support.rounds import play_of, reopen

GUESTS = ["1", "2", "3"]


@pytest.fixture(params=GAMES, scope="module")
def game(request):
    return GAMES[request.param]


@pytest.fixture
def dealer(user, game):
    user.go(game.key)
    return user


def sample_halves(game):
    keys = ["Space" if key == " " else key for key in game.sample.keys]
    return " ".join(keys[: len(keys) // 2]), " ".join(keys[len(keys) // 2 :])


def sample_keys(game):
    return " ".join(sample_halves(game))


def play_sample(dealer, game):
    dealer.press(sample_keys(game) + " Enter")
    return dealer.logged()[-1]


def test_its_tab_logs_the_sample_round(dealer, game, cut_texts):
    logged = play_sample(dealer, game)
    assert logged.play.game == game.key
    assert {key: logged.result.outcome[key] for key in game.sample.outcome} == game.sample.outcome
    assert (dealer.sounds, bool(dealer.phrases)) == (["saved"], True)
    dealer.press("F1")
    dealer.window.grab()
    assert dealer.page.overlay.text.body.lines[1:] == game.guide(game.default_rules).rules
    assert cut_texts() == []


def test_undo_goes_back_to_the_start_one_input_at_a_time(dealer, game):
    dealer.press(sample_keys(game))
    inputs = list(dealer.now.round.inputs)
    while inputs and not inputs[-1].GIVEN:
        dealer.press("Back")
        assert f"Taken back: {inputs.pop().text()}" in dealer.banner.warning
        assert (list(dealer.now.round.inputs), dealer.now.payout) == (inputs, None)


def test_an_open_round_comes_back_after_a_restart(dealer, game, launch):
    begun, rest = sample_halves(game)
    dealer.press(begun)
    before = dealer.now.state
    dealer.quit()
    again = launch()
    assert again.now.state.phase == before.phase
    again.press(rest)
    (logged,) = again.logged()
    assert {key: logged.result.outcome[key] for key in game.sample.outcome} == game.sample.outcome


def test_a_result_is_on_disk_before_its_payout_shows_and_closes_by_itself(dealer, game):
    for key in sample_keys(game).split():
        assert dealer.logged() == []
        dealer.press(key)
    (logged,) = dealer.logged()
    assert dealer.now.result == logged.result
    banner = dealer.banner
    dealer.wait(PAUSE_SECONDS - 1)
    assert (type(dealer.now.phase), dealer.page.countdown.model[0]) == (
        Saved,
        int(dealer.now.CLOSES_BY_ITSELF),
    )
    dealer.wait(1)
    if dealer.now.CLOSES_BY_ITSELF:
        assert dealer.banner[:2] == banner[:2]
    else:
        dealer.press("Enter")
    assert (type(dealer.now.phase), dealer.now.result) == (Closed, logged.result)
    dealer.press("Back " + sample_keys(game))
    assert [each.result for each in dealer.logged()] == [logged.result] * 2


def test_an_earlier_round_is_shown_again_on_both_screens(dealer, game):
    play_sample(dealer, game)
    headline = dealer.banner.headline
    dealer.press("F11")
    dealer.go("history")
    dealer.click("Show it on the table")
    display = dealer.window.stage
    display.refresh()
    for banner in (dealer.banner, display.view.widget.banner.model):
        assert (banner.headline.split(" · ")[0], banner.tone) == (headline.split(" · ")[0], "review")
    assert "Do not pay it twice" in dealer.banner.warning
    dealer.press(sample_keys(game))
    assert [each.result.outcome for each in dealer.logged()] == [dealer.logged()[0].result.outcome] * 2


def test_its_guided_rounds_can_be_played_on_the_keys_shown(dealer, game, cut_texts):
    lesson = dealer.page.view.lesson()
    dealer.press("F1 Space")
    dealer.settle()
    assert dealer.desk.event.practising == bool(lesson)
    assert len(lesson) in (0, 5)
    for step in (step for steps in lesson for step in steps):
        assert dealer.page.coach.model.text == step.text
        dealer.window.grab()
        dealer.press(step.keys or "…")
    dealer.press("Esc")
    dealer.settle()
    assert (dealer.desk.event.practising, dealer.logged(), cut_texts()) == (False, [], [])


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_a_reopened_round_settles_as_it_did(game, random):
    house = preset("korea")
    play = game.random_play(random, GUESTS)
    again = reopen(play, house).outcome()
    assert (again.outcome, again.nets) == (house.settle(play).outcome, house.settle(play).nets)
    assert len(play.guests()) == len(again.nets)
    assert play_of(play) == play


def test_history_lists_it_and_reopens_it_on_its_tab(dealer, game):
    logged = play_sample(dealer, game)
    history = dealer.go("history")
    dealer.choose(history.game, game.key)
    assert [version.fact for version in history.grid.rows] == [logged]
    assert logged.play.summary(logged.result) in history.detail.toPlainText()
    dealer.click("Typed wrongly")
    dealer.fill("Reason", "misread")
    dealer.press("Enter")
    assert dealer.window.tabs.current.key == game.key
    assert "Fixing round 1" in dealer.banner.warning


def test_the_guests_see_its_result(dealer, game):
    dealer.press("F11")
    play_sample(dealer, game)
    display = dealer.window.stage
    display.refresh()
    display.grab()
    assert display.view.widget.poster.scene.headline.split(" · ")[0] == dealer.banner.headline.split(" · ")[0]


def test_the_editor_has_every_setting_and_applies_a_change(user, game):
    described = game.planning().settings
    assert sorted(setting.key for setting in described) == sorted(game.default_rules.__struct_fields__)
    setting = next(each for each in described if type(getattr(game.default_rules, each.key)) is int)
    doubled = 2 * getattr(game.default_rules, setting.key)
    editor = user.go("setup", "rules")
    user.tap(editor.parts.by_key[game.key])
    assert editor.aside.odds.isVisible() == (game.planning().odds is not None)
    user.fill(setting.title, str(doubled))
    user.click("Apply")
    assert user.desk.rules.of(game) == replace(game.default_rules, **{setting.key: doubled})


def test_a_rules_file_and_stored_rules_may_leave_it_out(game, tmp_path):
    save_rules_file(preset("korea"), tmp_path / "rules.toml")
    assert read_rules_file(tmp_path / "rules.toml") == preset("korea")
    stored = to_plain(preset("nanjing"))
    del stored[game.key]
    assert convert(stored, HouseRules) == preset("nanjing")


def test_its_odds_are_its_own(game):
    odds = game.planning().odds
    printed = json.loads(run("odds", "--json").stdout)
    assert (game.key in printed) == (odds is not None)
    if odds and game.play_type.SPOTS:
        assert tuple(printed[game.key]) == game.play_type.SPOTS
        random = Random(1)
        rounds = [game.random_play(random, GUESTS).pays(game.default_rules) for _round in range(4000)]
        for spot, bet in odds.by_bet(game.default_rules).items():
            won = sum(bool(pays.get(spot)) for pays in rounds) / len(rounds)
            assert won == pytest.approx(float(bet.chance), abs=0.025)


def test_the_planner_gives_a_float_to_every_game_that_has_a_tray(user):
    planner = user.go("setup", "planner")
    assert list(planner.tables) == [key for key, game in GAMES.items() if game.planning().tray]
    for table in planner.tables.values():
        assert int(table.opening_float.text().replace(",", "")) > 0


def test_each_of_its_drills_can_be_answered(user, game):
    practice = user.go("setup", "practice")
    drills = game.planning().drills
    assert (game.key in practice.games.by_key) == bool(drills)
    for drill in drills:
        user.tap(practice.games.by_key[game.key])
        user.click(drill.title)
        user.window.grab()
        assert practice.view.quiz.game is game
        user.press(str(practice.view.quiz.question.right + 1))
        assert practice.view.banner.model.headline == "Right"


def test_it_prints_its_own_papers_and_no_other_games(user, game, pick, tmp_path):
    papers = game.planning().papers
    page = user.go("setup", "print")
    user.choose(page.game, game.key)
    pick(tmp_path / "papers.pdf")
    user.click("All cards and forms", "Save as PDF…")
    *own, _slips, _counts = pdf_pages(tmp_path / "papers.pdf")
    assert len(own) == (3 if papers else 1)
    assert all(game.title in each for each in own)
    for column in papers.round_columns() if papers else ():
        assert column.title.split()[0] in own[-1]


def is_result_key(control):
    return bool(control.face) or control.look == "large"


def test_its_card_lists_exactly_the_keys_of_its_tab(dealer, game):
    papers = game.planning().papers
    commands = Controls(dealer.now).every()
    on_the_tab = {
        (each.label, each.keys) for each in commands if each.label and each.keys and not is_result_key(each)
    }
    printed = {(key.label, key.keys) for key in with_shared_keys(papers.keys if papers else ())}
    # Some keys work only at times, or under some rules.
    assert printed <= on_the_tab
    assert not papers or {label for label, _keys in on_the_tab - printed} <= {"Cancel the fix", "No flop"}


def test_the_demo_plays_every_game_and_the_laptops_merge_into_balanced_books(tmp_path):
    bank, *tables = simulate_night(
        tmp_path / "night", tables=len(GAMES), guests=6, rounds=6 * len(GAMES), flawless=True
    )
    with open_books(bank) as books:
        assert [outcome.problem for outcome in merge_files(books, export_each(tables))] == [""] * len(GAMES)
        report = build_report(books)
        assert verify_books(books) == []
    played = {table.rows[0].game: (table.tally.rounds, table.variance) for table in report.tables}
    assert (played, report.unreturned) == (dict.fromkeys(GAMES, (6, 0)), 0)


def test_the_self_test_covers_every_game(tmp_path):
    assert "passed" in run("--data", tmp_path / "data", "self-test").stdout
    assert not (tmp_path / "data").exists()
