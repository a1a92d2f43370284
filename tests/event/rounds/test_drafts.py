"""The table's state on disk."""

import shutil

import pytest

from dealerdesk.event.rounds.round import void_round
from support.rounds import house_takes

IMPOSSIBLE = (
    '{"state":{"phase":{"type":"Entering","round":{"rules":"0","inputs":[{"type":"Die","face":7}]}}},'
    '"last_number":0,"revision":""}'
)


@pytest.mark.parametrize(
    "text",
    [IMPOSSIBLE, IMPOSSIBLE.replace("Die", "Coin"), '{"sta', "\0\0\0"],
    ids=["impossible", "unknown input", "cut off", "zeros"],
)
def test_a_round_that_cannot_be_restored_is_reported_once_and_kept(books, launch, text):
    books.path.with_suffix(".sicbo-table.draft").write_text(text)
    user = launch()
    assert (user.banner.headline, user.banner.tone) == ("Round not restored", "error")
    assert books.path.with_suffix(".sicbo-table.unreadable").read_text() == text
    assert "could not be restored" in (user.folder / "dealerdesk.log").read_text()
    user.press("123 Enter")
    assert [logged.play.dice for logged in user.logged()] == [(1, 2, 3)]
    user.quit()
    assert launch().banner.headline == "6 · Small"


@pytest.mark.parametrize(
    ("before", "last_keys", "rolls"),
    [("12", "3", ["123"]), ("124 Back", "5", ["125"]), ("123 456", "Enter", ["123", "456"])],
    ids=["new round", "fix", "extra round"],
)
def test_the_books_outrank_a_draft_that_is_a_key_behind(user, launch, before, last_keys, rolls):
    user.press(before)
    user.page.controller.save_draft()
    user.crash_with_the_draft_behind(last_keys)
    again = launch()
    again.press("Enter 665")
    assert ["".join(map(str, each.play.dice)) for each in again.logged()] == [*rolls, "665"]


def test_two_copies_of_a_folder_with_one_draft_make_two_rounds(user, launch, tmp_path):
    user.press("12")
    user.quit()
    copy = launch(shutil.copytree(user.folder, tmp_path / "copy"))
    copy.press("3")
    original = launch()
    original.press("4")
    assert copy.now.subject != original.now.subject


def test_a_fix_is_dropped_in_red_if_the_round_is_changed_elsewhere(user):
    version = house_takes(user.desk.books, 50)
    user.press("F2 1")
    void_round(user.desk.books, version, "misdeal")
    user.settle()
    assert (user.banner.tone, user.now.is_void) == ("error", True)
