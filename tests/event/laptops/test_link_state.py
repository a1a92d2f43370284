"""The state of the sticks and folders, with no window and no disk."""

from collections import Counter
from pathlib import Path

import pytest

from dealerdesk.event.laptops.event_folder import Exchanged
from dealerdesk.event.laptops.found_event import FoundEvent
from dealerdesk.event.laptops.link_state import LinkState, Visit
from dealerdesk.event.laptops.missing import GivenUp, Missing

STICK = Path("stick")
SHARED = Path("shared")
OTHERS = Visit(others={"1-older": STICK / "older", "2-newer": STICK / "newer"})


def holding(records, root=STICK):
    return Visit([root / "event"], {}, Exchanged(0, Counter(), records))


def with_stick(records):
    return LinkState().looked([STICK], []).visited(STICK, holding(records))


def test_nothing_is_said_until_the_event_has_a_place():
    state = LinkState().looked([STICK], [])
    assert state.status(5).state == state.visited(STICK, OTHERS).status(5).state == ""


@pytest.mark.parametrize(("records", "words", "done"), [(5, "Stick up to date", True), (6, "Writing", False)])
def test_a_stick_is_up_to_date_only_with_every_record(records, words, done):
    state = with_stick(5)
    assert state.status(records) == (words, "", (str(STICK / "event"),), done)
    assert state.is_behind(records) != done


def test_a_stick_that_came_out_in_time_is_asked_for_only_after_the_next_record():
    before = with_stick(5)
    state = before.looked([], [])
    assert not state.lost_a_stick_early(before, 5)
    assert [state.status(records).state for records in (5, 6)] == ["", "Not on the stick yet"]


def test_a_stick_that_came_out_too_soon_is_reported_once():
    before = with_stick(5)
    state = before.looked([], [])
    assert state.lost_a_stick_early(before, 6)
    assert not state.looked([], []).lost_a_stick_early(state, 6)


@pytest.mark.parametrize(("root", "words"), [(STICK, "Stick not written"), (SHARED, "Folder not written")])
def test_one_place_that_fails_shows_although_the_other_is_up_to_date(root, words):
    state = with_stick(5).looked([STICK], [SHARED]).visited(SHARED, holding(5, SHARED))
    state = state.visited(root, holding(5, root)._replace(problem="It is full."))
    status = state.status(5)
    assert (status.state, status.problem, status.up_to_date) == (words, "It is full.", False)
    assert not state.is_behind(5)


@pytest.mark.parametrize(
    ("is_at_work", "words"), [(False, "Waiting for the folder"), (True, "Folder up to date")]
)
def test_a_shared_folder_is_out_of_reach_after_five_silent_looks(is_at_work, words):
    state = LinkState().looked([], [SHARED])
    assert state.status(5).state == "Waiting for the folder"
    state = state.visited(SHARED, holding(5, SHARED))
    for _look in range(5):
        state = state.looked([], [SHARED])
    assert state.status(5).state == "Folder up to date"
    state = state.heard_from(SHARED) if is_at_work else state
    assert state.looked([], [SHARED]).status(5).state == words


def test_a_slow_stick_is_waited_for():
    state = with_stick(5)
    for _look in range(20):
        state = state.looked([STICK], [])
    assert state.status(6).state == "Writing"


def test_missing_records_do_not_hide_that_this_laptop_is_writing():
    state = with_stick(5)._replace(missing=[Missing(name, "Lost.", GivenUp()) for name in ("Darts", "Wheel")])
    assert state.status(5)[:2] == ("Records missing: Darts…", "Lost. Lost.")
    assert state.status(6).state == "Records missing: Darts… · Writing"


@pytest.mark.parametrize(
    ("declined", "offered"), [([], "2-newer"), (["2-newer"], "1-older"), (["1-older", "2-newer"], "")]
)
def test_the_newest_event_that_was_not_declined_is_offered(declined, offered):
    assert LinkState().looked([STICK], []).event_to_offer(STICK, OTHERS, declined, is_stale=False) == offered


@pytest.mark.parametrize(("is_stale", "offered"), [(False, ""), (True, "2-newer")])
def test_a_laptop_that_sees_its_own_event_is_asked_only_if_that_is_old(is_stale, offered):
    assert with_stick(5).event_to_offer(STICK, OTHERS, [], is_stale=is_stale) == offered


@pytest.mark.parametrize(("title", "offered"), [("Gala", ""), ("", "2-newer")], ids=["whole", "unreadable"])
def test_an_event_is_offered_once_each_time_that_its_stick_goes_in(title, offered):
    state = LinkState().looked([STICK], []).visited(STICK, OTHERS, FoundEvent("2-newer", STICK, title))
    assert state.event_to_offer(STICK, OTHERS, [], is_stale=False) == offered
    again = state.looked([], []).looked([STICK], [])
    assert again.event_to_offer(STICK, OTHERS, [], is_stale=False) == "2-newer"
