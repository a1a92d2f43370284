"""A new organiser's way through the night."""

from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.books.tables import Table, all_tables, at_bank
from dealerdesk.event.chips.stock import Stocktaking, save_stock, stocks
from dealerdesk.event.guests.editing import add_walk_in
from dealerdesk.games.registry import GAMES
from dealerdesk.reports.checklist import checklist
from dealerdesk.reports.chores import Chore
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.ui.painted.pad import Key
from support.guests import add_guest
from support.rounds import house_takes


def ticked(user):
    page = user.go("setup", "checklist")
    return [chore for chore, mark in page.marks.items() if mark.text() == "✓"]


def test_a_small_party_has_its_first_cash_out_in_six_actions_from_start_here(launch):
    user = launch()
    user.click("Organising? Start here")
    user.click("Skip the set-up, and enter the guests' totals now")
    user.press("Cara Enter 1500 Enter")
    assert [each.cash_out for each in build_report(user.desk.books).standings.guests] == [1500]


def test_a_large_night_is_set_up_in_fifty_actions(launch, pick, sticks, tmp_path):
    """An action is a click, a key such as Enter, the typing of one field, or the choice of a file."""
    user = launch()
    actions = []

    def do(*steps):
        for step in steps:
            keys = step.split() if step.startswith(" ") else []
            actions.extend(keys or [step])
            user.press(step) if keys else user.click(step)
            user.wait_for_work()

    def choose(path):
        pick(path)
        actions.append(path)

    do(
        "Organising? Start here",
        "Account for every chip",
        "Several laptops",
        " Gala Enter 2000",
        "Next: Guests  →",
    )
    (tmp_path / "guests.csv").write_text(
        "Staff no,Name\n" + "".join(f"E{10000 + n},Guest {n}\n" for n in range(20))
    )
    choose(tmp_path / "guests.csv")
    do("Import a file", "Import", "Next: Chips and rules  →", "Say which chips you have")
    do(" Enter Enter 900 Enter 4000 Enter 4000 Enter 500 Enter 900 Enter", "Next: Tables  →")
    do(*[f"{GAMES[game].title} +" for game in list(GAMES)[:4]] * 2, "Give every table its float")
    do("Next: Prize list  →", " Cup Enter Medal Enter", "Next: Print  →")
    choose(tmp_path / "badges")
    do("Save as PDF…", "Next: Laptops  →")
    (stick := tmp_path / "stick").mkdir()
    sticks.append(stick)
    choose(stick)
    do("Use a stick or folder")
    user.sync()
    assert len(actions) <= 50
    assert ticked(user) == ["event", "guests", "stock", "tables", "prizes", "print"]
    assert [bool(table.total("opener")) for table in build_report(user.desk.books).tables] == [True] * 8
    dealer = launch(tmp_path / "dealer")
    dealer.sync()
    dealer.tap(
        next(
            key
            for key in dealer.window.menu.findChildren(Key)
            if key.accessibleName().startswith("Baccarat 1")
        )
    )
    dealer.wait_for_work()
    dealer.sync()
    shown = [key for key, button in dealer.window.bar.buttons.items() if button.isVisible()]
    assert (dealer.window.tabs.current.key, shown[4:]) == (
        "baccarat",
        ["history", "chips", "setup", "cash-out"],
    )
    assert (is_confined(dealer.desk.books), is_confined(user.desk.books)) == (True, False)
    user.click("The door")
    user.press("20 Enter")
    assert user.go("setup", "checklist").texts["door"].text() == "1 of 20 have come"


def test_starting_from_the_last_event_copies_its_set_up_and_nothing_of_its_night(launch, room):
    room.bank.clock = 0
    save_details(room.bank, starting_stake=1500, date="2001-01-01")
    room.bank.put(Table(name="Table 1", game="darts", dealers=("Dealer A",)), "t1")
    save_stock(room.bank, Stocktaking.OWNED, {100: 500})
    add_guest(room.bank, "1", "Ann")
    room.bank.sit_at("t1")
    house_takes(room.bank, 100)
    user = launch(room.bank.path.parent)
    user.wait_for_work()
    user.go("setup")
    user.click("Start from the last event")
    user.press("Tab Space")
    user.click("Start from the last event")
    books = user.desk.books
    report = build_report(books)
    assert (books.event != room.bank.event, report.rounds, report.details.starting_stake) == (True, 0, 1500)
    assert [table.dealers for table in all_tables(books).values()] == [("Dealer A",), ()]
    assert (list(report.guests), stocks(books).owned, at_bank(books)) == (["1"], {100: 500}, True)


def test_rules_that_the_stock_cannot_pay_are_asked_about_and_shown_to_the_dealer(user):
    books = user.desk.books
    save_stock(books, Stocktaking.OWNED, {50: 500, 100: 500})
    assert "Hold'em calls for amounts such as" in user.go("setup", "checklist").texts["stock"].text()
    user.go("setup", "stock")
    user.click("Korean rules")
    assert "Baccarat calls for amounts such as 45" in user.labels
    user.press("Enter")
    assert user.desk.rules.name == "nanjing"
    user.click("Korean rules", "Use these rules anyway")
    user.go("baccarat")
    assert user.sheet.alert.startswith("No chip is small enough")
    user.go("setup", "stock")
    user.click("Round down to the chips in stock")
    assert "Baccarat: 45 → 0" in user.labels
    user.click("Round down to the chips in stock")
    user.go("baccarat")
    assert (user.desk.rules.chips, user.sheet.alert) == ((50, 100), "")


def test_a_count_typed_blindly_on_the_checklist_opens_nothing(user):
    page = user.go("setup", "checklist")
    user.press("5 Enter 1 Enter 2 Enter")
    assert (user.page, user.notice) == (page, "Nothing is being entered. Choose a line first.")


def test_rules_that_the_chips_would_round_steeply_are_asked_about(launch):
    user = launch(rules={"chips": [25, 100]})
    user.go("setup", "stock")
    user.click("Korean rules")
    assert "a bet of 50 wins 47.5, which these chips round down to 25" in user.labels


def test_guests_added_by_hand_tick_their_line_and_a_table_waits_for_its_float(room):
    books = room.bank
    add_walk_in(books, "Alice")
    checks = checklist(build_report(books))
    assert (checks[Chore.GUESTS].done, checks[Chore.TABLES].done) == (True, False)
    assert "No opening float yet" in checks[Chore.TABLES].text
