from math import ceil
from random import Random

import pytest
import treys
from PySide6.QtCore import Qt

from dealerdesk.core.cards import CODES
from dealerdesk.games.presets import preset
from dealerdesk.planning.quiz import DRILLS, Quiz
from support.rounds import rules_of


def questions(drill, rules="korea", count=200):
    chance = Random(3)
    house = rules_of(rules)
    return [Quiz(drill, house, chance).question for _ in range(count)]


def right(question):
    return question.answers[question.right]


def amount(question):
    return int(right(question).replace("Nothing", "0").replace(",", ""))


def points(ranks):
    return sum("A23456789".find(rank) + 1 for rank in ranks) % 10


@pytest.mark.parametrize("drill", DRILLS)
@pytest.mark.parametrize(
    "rules", ["nanjing", "korea-no-commission", {"chips": [20, 100]}, {"chips": [5000]}], ids=str
)
def test_every_question_has_distinct_answers_and_a_reason(drill, rules):
    for question in questions(drill, rules, 40):
        assert 2 <= len(set(question.answers)) == len(question.answers) <= 4
        assert question.why


def test_who_draws():
    draws_against = {3: "A2345679TJQK", 4: "234567", 5: "4567", 6: "67", 7: ""}
    asked = questions("baccarat-draws")
    for question in asked:
        player, banker = (group.ranks for group in question.scene[0])
        if len(player) == 3:
            draws = points(banker) < 3 or player[2] in draws_against[points(banker)]
            expected = "Banker draws" if draws else "No more cards"
        elif max(points(player), points(banker)) >= 8 or min(points(player), points(banker)) >= 6:
            expected = "No more cards"
        else:
            expected = "Player draws" if points(player) <= 5 else "Banker draws"
        assert right(question) == expected
    assert len(set(map(right, asked))) == 3


def test_who_wins_and_what_is_paid_at_baccarat():
    for question in questions("baccarat-wins"):
        player, banker = (points(group.ranks) for group in question.scene[0])
        assert right(question) == ("Tie" if player == banker else "Player" if player > banker else "Banker")
    on_banker = [q for q in questions("baccarat-pays") if q.scene[1][0].caption == "Banker"]
    assert len(on_banker) > 30
    for question in on_banker:
        player, banker = (points(group.ranks) for group in question.scene[0])
        assert amount(question) == (question.scene[1][0].amount * 95 // 500 * 5 if banker > player else 0)


@pytest.mark.parametrize("rules", ["nanjing", "korea"])
def test_who_wins_at_sic_bo_follows_the_rules_on_triples(rules):
    for question in questions("sicbo-wins", rules):
        dice = question.scene[0][0].faces
        neither = sum(dice) in (3, 18) or (rules == "korea" and len(set(dice)) == 1)
        assert right(question) == ("Neither" if neither else "Small" if sum(dice) <= 10 else "Big")


def test_who_wins_at_holdem_agrees_with_another_evaluator():
    evaluator = treys.Evaluator()
    for question in questions("holdem-wins"):
        board, *holes = (
            [treys.Card.new(CODES[card]) for card in g.cards] for line in question.scene for g in line
        )
        first, second = (evaluator.evaluate(board, hole) for hole in holes)
        assert question.right == (2 if first == second else first > second)


def test_what_is_paid_at_darts_and_holdem():
    for question in questions("darts-pays"):
        total = sum(
            {"D": 2, "T": 3}.get(dart[0], 1) * int(dart.lstrip("DT")) for dart in question.scene[0][0].scores
        )
        assert amount(question) == 50 * (0, 5, 20, 40, 80, 100, 100)[total // 30]
    for question in questions("holdem-pays", "nanjing"):
        caption, pot = question.scene[0][0]
        assert amount(question) == 5 * ceil(pot * 9 / 10 / 5 / (caption.count(",") + 1))


def test_a_drill_explains_a_wrong_answer_and_keeps_score_from_the_numpad(user):
    view = user.go("setup", "practice").view
    assert not user.window.focusWidget().inputMethodQuery(Qt.InputMethodQuery.ImEnabled)
    question = view.quiz.question
    user.press(f"Enter {(question.right + 1) % 3 + 1} {question.right + 1}", numpad=True)
    assert view.banner.model[:2] == (f"Wrong. Answer: {right(question)}", question.why)
    for _ in range(9):
        user.press("Enter", numpad=True)
        user.press(str(view.quiz.question.right + 1), numpad=True)
    assert view.accessibleName() == "Score: 9 of 10"
    user.press("Enter", numpad=True)
    assert view.accessibleName() == "Score: 0 of 0"
    user.press("/", numpad=True)
    assert view.banner.model.headline == "What winnings do you pay?"
    assert user.logged() == []


def test_a_drill_is_chosen_and_answered_by_touch(user):
    view = user.go("setup", "practice").view
    user.tap(user.page.games.by_key["baccarat"])
    user.click("Who wins?")
    user.click(right(view.quiz.question))
    assert view.banner.model.headline == "Right"
    assert [group.caption for group in view.quiz.question.scene[0]] == ["Player", "Banker"]


def test_practice_is_marked_and_never_reaches_the_books(launch):
    user = launch(rules="korea")
    user.press("1 2 3 Enter 4 5")
    user.go("setup", "practice")
    user.click("Start practice  *")
    on_disk = user.desk.event.real_books.path.read_bytes()
    assert user.window.bar.practice_badge.isVisible()
    assert user.desk.rules == preset("korea")
    user.go("setup", "rules")
    user.fill("A combo pays", "6")
    user.click("Apply")
    user.go("sicbo")
    user.press("6 6 6 Enter 1")
    assert user.window.bar.practice_badge.isVisible()
    user.go("setup", "practice")
    user.press("*", numpad=True)
    assert not user.window.bar.practice_badge.isVisible()
    assert user.desk.event.real_books.path.read_bytes() == on_disk
    user.go("sicbo")
    user.press("6 Enter")
    assert [logged.play.dice for logged in user.logged()] == [(1, 2, 3), (4, 5, 6)]
    user.go("setup", "rules")
    assert "These rules are in force." in user.labels


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("sicbo", "Any triple loses both"),
        ("holdem", "Suits never break ties"),
        ("baccarat", "only Tie bets"),
        ("darts", "within 15 seconds"),
    ],
)
def test_f1_shows_the_tabs_keys_and_the_rules_in_force(launch, game, rule):
    user = launch(rules="korea")
    user.go(game)
    user.press("F1")
    rules, keys = user.page.overlay.text.body
    assert ("Enter", "Next round") in keys
    assert rule in " ".join(rules)
    user.press("Esc")
    assert not user.page.overlay.isVisible()
