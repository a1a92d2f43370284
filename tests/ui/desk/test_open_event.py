"""Pages follow the books without being told."""

from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.games.presets import preset
from dealerdesk.ui.desk.job import Job
from support import felt
from support.guests import add_guest
from support.rounds import house_takes


def test_a_write_from_anywhere_reaches_the_page_and_the_bar(user):
    page = user.go("setup", "guests")
    add_guest(user.desk.books, "007", "Guest A")
    set_rules(user.desk.books, preset("korea"))
    assert list(page.grid.rows) == ["007"]
    assert "Korean rules" in user.window.bar.model.text


def test_a_merge_on_another_thread_reaches_the_open_tab(user, room):
    table = room.laptop("t1")
    house_takes(table, 50)
    books = user.desk.books
    merge_files(books, [room.event_file])
    books.sit_at("t1")
    Job(user.window, lambda _progress: merge_files(books, [room.export(table)]), print, print)
    user.wait_for_work()
    assert [each.fact.play.dice for each in felt.shown(user.page, "recent")] == [(2, 2, 5)]
