from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from dealerdesk.event.books.books import Change
from dealerdesk.event.books.tables import Table, save_table, table_changes
from dealerdesk.event.chips.arriving import check_guest_in
from dealerdesk.event.chips.entering import issue_stakes, new_entry
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.guests.roster import Guest, roster
from dealerdesk.event.prizes.ceremony import Reveal, reveals
from dealerdesk.event.prizes.prize_list import Contest, Prize, Ranking
from dealerdesk.event.prizes.raffle import all_draws, save_prize, void_draw
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.table_sheets import amendments
from dealerdesk.reports.winners_sheet import winners_sheet
from support.counted_night import BANK
from support.guests import add_guest
from support.lengths import length
from support.pdf import pdf_pages
from support.rounds import log, move


@pytest.fixture
def books(user):
    books = user.desk.books
    changes = []
    for number in range(1, 13):
        badge = f"E10{number:03}"
        guest = Guest(name=f"Name {number}", team=f"Team {number % 2}", number=str(number))
        cash_out = Movement(type="cash-out", counts={100: 5 * number}, guest=badge)
        changes += [Change(guest, badge), new_entry(books, books.table, cash_out)._replace(subject=badge)]
    books.write([*table_changes(books), *changes])
    save_prize(books, "tv", Prize(contest=Contest.RAFFLE, name="Television"))
    save_prize(books, "mug", Prize(contest=Contest.RAFFLE, name="Mug", quantity=3))
    user.press("F11")
    return books


def step(user, keys="Enter"):
    user.wait(5)
    user.press(keys)
    user.wait_for_work()


def on_stage(user):
    display = user.window.stage
    display.refresh()
    display.grab()
    return display.view.widget.scene


def choose_prize(user, name):
    user.tap_row(user.page.prizes, name)


def standing(books):
    return [(each.fact.prize, each.fact.winner) for each in all_draws(books) if each.fact.stands]


def test_a_doubled_or_held_key_draws_once(user, books):
    page = user.go("results", "raffle")
    choose_prize(user, "Mug")
    step(user, "Enter Enter Enter")
    assert (standing(books), on_stage(user).names) == ([], (("Mug", ""),))
    step(user, "Enter Enter")
    user.tap(page.next)
    for _second in range(10):
        user.wait(1)
        QApplication.sendEvent(
            page, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True)
        )
        user.wait_for_work()
    ((_prize, winner),) = standing(books)
    scene = on_stage(user)
    assert (scene.names[0][0], bool(scene.suspense)) == (roster(books)[winner].name, True)


@pytest.mark.parametrize("seed", range(length(1, 10)))
def test_random_keys_and_taps_never_draw_more_than_the_prizes(user, books, seed):
    page = user.go("results", "raffle")
    chance = Random(seed)
    for _input in range(120):
        if chance.random() < 0.25 and user.top is user.window:
            choose_prize(user, chance.choice(("Mug", "Television")))
        elif chance.random() < 0.2:
            buttons = (
                [page.next, *page.draws._buttons]
                if user.top is user.window
                else user.top.findChildren(QAbstractButton)
            )
            user.tap(chance.choice([each for each in buttons if each.isVisible()]))
        else:
            user.press(chance.choice(("Enter", "Enter", "Enter", "Space", "Down", "-", "1", "Esc")))
        if user.page is not page:
            user.go("results", "raffle")
        user.wait(chance.choice((0, 0, 5)))
        user.wait_for_work()
        prizes = [prize for prize, _winner in standing(books)]
        assert (prizes.count("Television") <= 1, prizes.count("Mug") <= 3) == (True, True)
    assert all_draws(books)


def test_enter_alone_draws_one_prize_after_another(user, books):
    user.go("results", "raffle")
    choose_prize(user, "Television")
    for _step in range(4):
        step(user)
    assert [prize for prize, _winner in standing(books)] == ["Television", "Mug"]


def test_several_at_once_and_the_chosen_winner_is_the_one_drawn_again(user, books):
    page = user.go("results", "raffle")
    choose_prize(user, "Mug")
    user.choose(page.at_once, 3)
    step(user)
    step(user)
    choose_prize(user, "Television")
    step(user)
    step(user)
    before = standing(books)
    user.tap_row(page.draws, "Mug")
    absent = page.draws.chosen.fact.winner
    user.click("Absent: draw again")
    user.press("Enter")
    assert standing(books) == before
    user.click_and_wait("Absent: draw again", "Absent: draw again")
    assert (set(before) - set(standing(books)), standing(books)[-1][0], len(standing(books))) == (
        {("Mug", absent)},
        "Mug",
        4,
    )


def revealed(user):
    return [(each.place, each.names) for each in on_stage(user).steps if each.names]


def test_the_podium_is_revealed_from_third_by_name_and_team_and_outlives_a_crash(launch, user, books):
    user.go("results", "podium")
    step(user)
    assert revealed(user) == []
    step(user, "Enter Enter")
    assert revealed(user) == [(3, (("Name 10", "Team 0"),))]
    user.crash()
    user = launch()
    user.press("F11")
    user.go("results", "podium")
    for _step in range(3):
        step(user)
    assert [names[0][0] for _place, names in revealed(user)] == ["Name 12", "Name 11", "Name 10"]
    assert "E10" not in user.window.stage.view.widget.accessibleName()
    move(user.desk.books, "cash-out", 9000, guest="13")
    assert [each.kind for each in build_report(user.desk.books).questions] == ["podium-changed"]


def test_the_prizes_wait_for_a_laptop_and_a_question_unless_she_goes_ahead_on_the_record(launch, room):
    save_table(room.bank, "t2", Table(name="Roulette", no_laptop=True))
    move(room.bank, "cash-out", 500, BANK, guest="1")
    user = launch(room.bank.path.parent)
    page = user.go("results", "podium")
    step(user)
    assert (
        user.notice
        == "The prizes wait for: Table 1 has not been closed and collected, and may hold cash-outs."
    )
    user.click("Go ahead anyway")
    user.press("battery Enter")
    user.wait_for_work()
    assert (page.gate.isVisible(), "battery" in amendments(page.report)[0].text) == (False, True)
    move(user.desk.books, "cash-out", 700, BANK, guest="1")
    user.wait_for_work()
    step(user)
    assert ("cashed out twice" in user.notice, reveals(user.desk.books)) == (True, [])


def test_the_prize_list_and_the_winners_sheet(user, books, pick, tmp_path):
    user.go("results", "prizes")
    for name in ("Cup", "<b>Medal"):
        user.press(f"{name} Enter")
    user.go("results", "podium")
    pick(tmp_path / "winners")
    user.click_and_wait("Save the winners' sheet")
    (text,) = pdf_pages(tmp_path / "winners.pdf")
    assert "1 Name 12 Team 0 Cup" in text and "2 Name 11 Team 1 <b>Medal" in text


def test_a_podium_that_stays_as_given_is_shown_and_printed_as_given(user, books, pick, tmp_path):
    user.go("results", "podium")
    for _step in range(4):
        step(user)
    add_guest(books, "E10099", "Latecomer", "Team 0")
    move(books, "cash-out", 6500, guest="E10099")
    user.wait_for_work()
    assert build_report(books).questions[0].text.count("was announced as") == 3
    assert "Place 1 was announced as" in user.labels
    pick(tmp_path / "early")
    user.click_and_wait("Save the winners' sheet")
    assert pdf_pages(tmp_path / "early.pdf")[0].count("Place 1 was announced as") == 1
    user.go("results", "questions")
    user.click_and_wait("The prizes stay as they were given")
    user.go("results", "podium")
    step(user)
    given = ["Name 12", "Name 11", "Name 10"]
    assert [names[0][0] for _place, names in revealed(user)] == given
    assert [row[3] for row in winners_sheet(build_report(books)).rows[:3]] == given


def test_the_next_podium_follows_at_the_same_key(user, books):
    save_prize(books, "hamper", Prize(contest=Contest.TEAM, name="Hamper"))
    user.go("results", "podium")
    for _step in range(5):
        step(user)
    assert (on_stage(user).headline, revealed(user)) == ("Winning teams", [])
    assert ("Teams", 1, "Hamper", "Team 0", "", "Not announced yet") in winners_sheet(
        build_report(books)
    ).rows


def test_a_winner_whom_a_crash_hid_is_shown_before_the_next_draw(launch, user, books):
    user.go("results", "raffle")
    step(user)
    step(user)
    [(_prize, winner)] = standing(books)
    user.crash()
    user = launch()
    user.press("F11")
    user.go("results", "raffle")
    step(user)
    assert on_stage(user).names[0][0] == f"Name {int(winner[-2:])}"
    assert len(standing(user.desk.books)) == 1


def test_a_winner_marked_absent_by_mistake_gets_the_prize_back_once_it_is_free(user, books):
    page = user.go("results", "raffle")
    step(user)
    step(user)
    first = standing(books)
    user.click_and_wait("Absent: draw again", "Absent: draw again")
    second = standing(books)
    page.draws.selectRow(1)
    user.click_and_wait("Here after all")
    assert standing(books) == second != first
    void_draw(books, all_draws(books)[-1], "She was here")
    user.wait_for_work()
    page.draws.selectRow(1)
    user.click_and_wait("Here after all")
    assert standing(books) == first


def test_from_the_last_cash_out_questions_are_answered_on_the_way_to_the_podium(user, books):
    move(books, "cash-out", 7000, guest="E10001")
    move(books, "cash-out", 6500, guest="E10002")
    user.go("cash-out")
    user.click_and_wait("Show the winners  →")
    assert not user.page.next.isVisible()
    user.click_and_wait("Both count")
    user.wait(1)
    user.click("Show the entries", "Void the entry")
    user.press("twice Enter")
    user.wait_for_work()
    assert user.page.next.isVisible()
    for _step in range(4):
        step(user)
    assert [each.winners for each in reveals(books) if each.place == 1] == [("E10002",)]


def test_the_one_entry_of_a_question_is_corrected_without_leaving_the_podium(user, books):
    move(books, "cash-out", {5000: 500}, guest="E10013")
    page = user.go("results", "podium")
    user.click("Change the entry")
    user.fill("Chip of 5000", "1")
    user.click_and_wait("Save")
    assert (user.page, page.gate.isVisible(), page.report.standings.guests[0].badge) == (
        page,
        False,
        "E10012",
    )


def test_the_winners_sheet_lists_what_is_still_to_draw(user, books):
    user.go("results", "raffle")
    choose_prize(user, "Mug")
    step(user)
    step(user)
    notes = {
        row[2]: row[-1] for row in winners_sheet(build_report(books)).rows if row[-1].startswith("Still")
    }
    assert notes == {"Television": "Still to draw: 1", "Mug": "Still to draw: 2"}


def test_after_the_last_place_the_key_leads_to_the_raffle_and_draws_nothing(user, books):
    user.go("results", "podium")
    for _step in range(4):
        step(user)
    step(user, "Enter Enter")
    assert (user.window.tabs.page.current.key, all_draws(books)) == ("raffle", [])


def test_a_score_with_no_name_holds_the_prizes_up_only_if_it_would_win_one(user, books):
    save_prize(books, "dart", Prize(contest=Contest.SCORE, game="darts", name="Cup"))
    log(books, {"game": "darts", "total": 47, "guest": "E10007"})
    log(books, {"game": "darts", "total": 46})
    assert build_report(books).questions == []
    log(books, {"game": "darts", "total": 85})
    page = user.go("results", "podium")
    assert "round 3: the score of 85 has no name" in user.labels
    user.click("Name the guest")
    user.press("5 Enter")
    user.wait_for_work()
    user.choose(page.ranking, Ranking(Contest.SCORE, "darts"))
    assert [(each.name, each.score) for each in page.stacks.rows] == [("5 Name 5", "85")]


def test_the_key_works_although_another_sections_report_arrived_later(user, books):
    user.go("results", "podium")
    user.desk.memory.report = (books.edition, build_report(books))
    step(user)
    step(user)
    assert [each.place for each in reveals(books)] == [3]


def test_with_one_screen_the_standings_are_hidden_until_asked_for_or_announced(user, books):
    save_prize(books, "hamper", Prize(contest=Contest.TEAM, name="Hamper"))
    page = user.go("results", "standings")
    assert (page.guests.isVisible(), page.teams.isVisible()) == (False, False)
    user.click("Show the standings")
    assert (page.guests.isVisible(), page.teams.isVisible()) == (True, True)
    user.go("results", "prizes")
    assert not user.go("results", "standings").guests.isVisible()
    for contest, winner, is_shown in (("place", "E10012", False), ("team", "Team 0", True)):
        books.put(reveal := Reveal(contest=contest, place=1, winners=(winner,)), reveal.subject)
        user.wait_for_work()
        assert page.guests.isVisible() == is_shown


def test_with_a_screen_for_the_guests_the_standings_show_at_once(user, books, monkeypatch):
    monkeypatch.setattr(type(user.window.stage), "has_own_screen", True)
    assert user.go("results", "standings").guests.isVisible()
    assert "hidden" not in user.labels


def test_the_podium_counts_unseen_stakes_and_checks_the_totals_that_win(user):
    books = user.desk.books
    for badge in "1234":
        add_guest(books, badge, f"Name {badge}")
    issue_stakes(books, BANK, {100: 20})
    for badge in "12":
        check_guest_in(books, badge, {})
    move(books, "top-up", 2000, BANK, guest="1")
    move(books, "cash-out", 3000, BANK, guest="1")
    move(books, "cash-out", 2500, BANK, guest="2")
    page = user.go("results", "podium")
    assert "Never checked in, but may hold a starting stake: 2." in page.notes.text()
    assert "3,000 · 2,500" in page.notes.text()
    assert "without the 2 not cashed out" in page.next.text()
