import pytest

from dealerdesk.core.text import first_few


@pytest.mark.parametrize(("texts", "shown"), [("", ""), ("ab", "ab"), ("abc", "ab…")])
def test_a_list_gets_an_ellipsis_only_when_something_is_left_out(texts, shown):
    assert first_few(list(texts), 2) == list(shown)
