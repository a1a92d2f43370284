"""An event that never chose its rules keeps their digest when the program gains a game."""

from msgspec.structs import replace

from dealerdesk.event.books.books import Change
from dealerdesk.event.books.rule_books import RuleBook, RulesChoice, rules_in_force, set_rules
from dealerdesk.event.books.tables import OTHER_GAME, Table, all_tables, event_games, save_table
from dealerdesk.event.laptops.check_in import check_in
from dealerdesk.event.laptops.data_folder import open_books, start_event
from dealerdesk.games.presets import preset
from support.rounds import house_takes

EARLIER_DIGEST = "f" * 16


def test_the_digest_that_an_earlier_program_stored_stays_in_force(tmp_path):
    with open_books(tmp_path) as books:
        books.write([Change(RuleBook(rules=preset("nanjing")), EARLIER_DIGEST)])
        set_rules(books, preset("nanjing"))
        assert house_takes(books, 100).fact.rules == EARLIER_DIGEST
        assert not books.has(RulesChoice, books.event)


def test_rules_that_came_with_another_events_rounds_are_not_put_in_force(tmp_path):
    with open_books(tmp_path) as books:
        books.write([Change(RuleBook(rules=replace(preset("nanjing"), chips=(1, 2))), EARLIER_DIGEST)])
        assert rules_in_force(books).house == preset("nanjing")


def test_a_new_event_and_a_table_that_checks_in_store_the_rules(tmp_path):
    with start_event(tmp_path, preset("nanjing")) as books:
        assert books.has(RuleBook, rules_in_force(books).version)
    with open_books(tmp_path / "table") as books:
        books.put(Table(name="1"), books.table)
        check_in(books)
        assert books.has(RuleBook, rules_in_force(books).version)


def test_a_tray_only_table_stays_one_though_it_has_the_name_of_a_game(tmp_path):
    with open_books(tmp_path) as books:
        books.put(Table(name="Roulette 1", game=OTHER_GAME, no_laptop=True), "wheel")
        books.put(Table(name="Sic Bo 1", game="sicbo"), "dice")
    with open_books(tmp_path) as books:
        save_table(books, "wheel", replace(all_tables(books)["wheel"], name="Roulette 2"))
        assert (all_tables(books)["wheel"].game, event_games(books)) == (OTHER_GAME, ["sicbo"])


def test_a_table_that_is_renamed_after_another_game_deals_that_game(tmp_path):
    with open_books(tmp_path) as books:
        save_table(books, "one", Table(name="Sic Bo 1", game="sicbo"))
        save_table(books, "one", Table(name="By the window", game="sicbo"))
        assert event_games(books) == ["sicbo"]
        save_table(books, "one", Table(name="baccarat 2", game="sicbo"))
        assert event_games(books) == ["baccarat"]
