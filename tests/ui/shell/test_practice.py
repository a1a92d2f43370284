"""A laptop that is left in practice must not lose the night."""

import pytest

from dealerdesk.event.laptops.verifying import verify_books


@pytest.fixture
def practising(user):
    user.go("setup", "practice")
    user.click("Start practice  *")
    user.go("sicbo")
    return user


def test_both_screens_say_so_and_nothing_says_saved(practising):
    practising.press("F11 124")
    display = practising.window.stage
    display.refresh()
    assert practising.page.save_key.accessibleName() == "Practice: not logged"
    assert practising.window.frame.isVisible()
    assert display.view.widget.banner.model.headline.startswith("PRACTICE")


def test_its_badge_ends_a_short_run_with_no_question(practising):
    practising.press("124")
    practising.tap(practising.window.bar.practice_badge)
    practising.settle()
    practising.press("665")
    assert [logged.play.dice for logged in practising.logged()] == [(6, 6, 5)]


@pytest.mark.parametrize(("answer", "kept"), [("2", 12), ("3", 0)])
@pytest.mark.parametrize("ending", ["badge", "crash"])
def test_a_long_run_is_asked_about_and_never_resumed(practising, launch, ending, answer, kept):
    user = practising
    user.press("124 Enter " * 12)
    if ending == "crash":
        user.crash()
        user = launch()
        assert not user.desk.event.practising
    else:
        user.tap(user.window.bar.practice_badge)
    assert "12 rounds" in user.window.menu.question.title
    user.press(answer)
    assert (user.desk.event.practising, len(user.logged())) == (False, kept)
    assert verify_books(user.desk.books) == []


def test_the_window_does_not_close_over_a_long_run_and_enter_loses_nothing(practising):
    practising.press("124 Enter " * 12)
    assert not practising.window.close()
    practising.press("Enter Enter")
    assert (practising.desk.event.practising, len(practising.page.controller.books.newest)) == (True, 12)
