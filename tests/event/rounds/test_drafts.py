"""An open round on disk."""

import pytest

from dealerdesk.event.rounds.dealing import Dealing, Restored
from dealerdesk.games.sicbo.entry import Die
from dealerdesk.games.sicbo.game import MODE
from support.rounds import house_takes

# As the first release wrote them.
RELEASED_OPEN_ROUND = '[{"subject":"6a1f00aa","tokens":["chip big 50 ","5","6"],"rules":"0"}]'
RELEASED_EMPTY_ROUND = '[{"subject":"6a1f00aa","rules":"0"}]'


def with_draft(books, text):
    books.path.with_suffix(".sicbo.draft").write_text(text)


@pytest.mark.parametrize(
    "text",
    [RELEASED_OPEN_ROUND, '[{"subject":"a","tokens":[{"type":"Die","face":7}]}]', '[{"subj', "\0\0\0"],
    ids=["released", "impossible", "cut off", "zeros"],
)
def test_a_round_that_cannot_be_restored_is_reported_once_and_kept(books, launch, text):
    with_draft(books, text)
    user = launch()
    assert (user.banner.headline, user.banner.tone) == ("Round not restored", "error")
    assert books.path.with_suffix(".sicbo.unreadable").read_text() == text
    assert "could not be restored" in (user.folder / "dealerdesk.log").read_text()
    user.press("123 Enter")
    assert [logged.play.dice for logged in user.logged()] == [(1, 2, 3)]
    user.quit()
    assert launch().banner.headline == "Enter the dice"


def test_nothing_is_reported_where_nothing_was_lost(books):
    with_draft(books, RELEASED_EMPTY_ROUND)
    assert Dealing(books, MODE).restored == Restored.NOTHING
    with_draft(books, RELEASED_OPEN_ROUND.replace("6a1f00aa", house_takes(books, 50).subject))
    assert Dealing(books, MODE).restored == Restored.NOTHING


def test_a_restored_round_that_was_then_saved_does_not_come_back(books):
    first = Dealing(books, MODE)
    first.take(Die(1))
    first.save_draft()
    restored = Dealing(books, MODE)
    restored.take(Die(2))
    restored.take(Die(3))
    assert Dealing(books, MODE).restored == Restored.NOTHING
