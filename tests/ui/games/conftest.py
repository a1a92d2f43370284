import pytest

from dealerdesk.event.books.rule_books import set_rules
from support.rounds import rules_of


@pytest.fixture
def view_of(books):
    """Returns a game's `ViewedTable`, under the given rules."""
    from support.user import prepared_application
    from support.view import ViewedTable

    def open_table(game, view, rules=None):
        prepared_application()
        if rules:
            set_rules(books, rules_of(rules))
        return ViewedTable(books, game, view)

    return open_table
