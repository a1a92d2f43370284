"""A new organiser's way through the night."""

from PySide6.QtWidgets import QApplication

from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.tables import Table, all_tables, at_bank
from dealerdesk.event.chips.stock import Stocktaking, save_stock, stocks
from dealerdesk.games.registry import GAMES
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.ui.painted.pad import Key
from support.guests import add_guest
from support.rounds import house_takes


def ticked(user):
    page = user.go("setup", "checklist")
    return [chore for chore, mark in page.marks.items() if mark.text() == "✓"]


def test_the_lit_buttons_alone_lead_from_first_launch_to_the_door(launch, pick, sticks, tmp_path):
    user = launch()
    user.click_and_wait("Organising? Start here")
    assert user.page.texts["event"].text().startswith("Give the night a name")
    user.press("Enter Gala Tab Tab 2000")
    user.click("Next: Chips and rules  →", "Say which chips you have")
    user.press("Enter Enter 900 Enter 4000 Enter 4000 Enter 500 Enter 900 Enter")
    user.click("Next: Tables  →", *["Add a table", "Save"] * 3, "Next: Guests  →")
    QApplication.clipboard().setText(
        "Staff no\tName\n" + "".join(f"E{10000 + n}\tGuest {n}\n" for n in range(150))
    )
    user.click_and_wait("Paste from a spreadsheet")
    user.click_and_wait("Import")
    user.click_and_wait("Next: Chip planner  →")
    user.click("Give every table its float", "Save", "Next: Print  →")
    pick(tmp_path / "badges")
    user.click_and_wait("Save as PDF…")
    (stick := tmp_path / "stick").mkdir()
    sticks.append(stick)
    pick(stick)
    user.click_and_wait("Next: Laptops  →", "Use a stick or folder")
    user.sync()
    assert ticked(user) == ["event", "stock", "tables", "guests", "print"]
    for number, game in enumerate(list(GAMES)[:3], 1):
        dealer = launch(tmp_path / game)
        dealer.sync()
        dealer.tap(
            next(
                key
                for key in dealer.window.menu.findChildren(Key)
                if key.accessibleName() == f"Table {number} · {GAMES[game].title}"
            )
        )
        dealer.wait_for_work()
        dealer.sync()
        shown = [key for key, button in dealer.window.bar.buttons.items() if button.isVisible()]
        assert (dealer.window.tabs.current.key, shown) == (
            game,
            [*list(GAMES)[:3], "history", "chips", "setup"],
        )
        dealer.quit()
    user.sync()
    user.click("The door")
    user.press("150 Enter")
    assert ticked(user) == ["event", "stock", "tables", "guests", "print", "laptops", "door"]
    assert user.page.texts["door"].text() == "1 of 150 have come"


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
