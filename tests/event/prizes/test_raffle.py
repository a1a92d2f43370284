from collections import Counter
from random import Random

import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.event.books.books import Change
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.prizes.prize_list import Contest, Prize, PrizeRules, Ranking
from dealerdesk.event.prizes.raffle import all_draws, draw_prize, pick_winners, redraw, save_prize, void_draw
from dealerdesk.event.questions.question import answer
from dealerdesk.reports.prize_giving import raffle_tickets
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.winners_sheet import winners_sheet
from support.guests import add_guest
from support.rounds import log, move


def raffle_prize(books, name="Hamper", quantity=1):
    save_prize(books, name, Prize(contest=Contest.RAFFLE, name=name, quantity=quantity))
    return name


def test_every_ticket_is_equally_likely():
    drum, chance, draws = {"a": 1, "b": 4, "c": 15}, Random(7), 40_000
    picked = [pick_winners(drum, 1, chance.randrange)[0] for _draw in range(draws)]
    tickets = Counter(ticket for _winner, ticket, _total in picked)
    expected = draws / 20
    # With 19 degrees of freedom, chi-square passes 43.8 once in a thousand times.
    assert sum((tickets[ticket] - expected) ** 2 / expected for ticket in range(1, 21)) < 43.8
    assert {(winner, ticket) for winner, ticket, _total in picked} == set(
        zip("a" + "b" * 4 + "c" * 15, range(1, 21), strict=True)
    )


def test_the_second_of_two_winners_is_drawn_fairly_from_those_left():
    chance = Random(8)
    seconds = Counter(
        pick_winners({"a": 1, "b": 1, "c": 2}, 2, chance.randrange)[1][0] for _draw in range(30_000)
    )
    # c is second only after a or b, a half of the time, and then holds two tickets in three.
    assert seconds["c"] / 30_000 == pytest.approx(1 / 3, abs=0.01)


def test_no_more_are_drawn_than_there_are(books):
    prize, tickets = raffle_prize(books, quantity=3), dict.fromkeys("abcdefg", 1)
    assert [len(draw_prize(books, prize, tickets, 2)) for _draw in range(2)] == [2, 1]
    with pytest.raises(InputError, match="have been drawn"):
        draw_prize(books, prize, tickets)
    with pytest.raises(InputError, match="Already drawn: 3"):
        raffle_prize(books, quantity=2)


def test_any_winner_can_be_absent_or_void_and_the_log_keeps_it(books):
    tickets = {"a": 1, "b": 1, "c": 1, "none": 0}
    for name in ("Hamper", "Mug"):
        draw_prize(books, raffle_prize(books, name), tickets)
    hamper, mug = all_draws(books)
    (again,) = redraw(books, hamper, tickets)
    assert (again.prize, {hamper.fact.winner, mug.fact.winner, again.winner}) == ("Hamper", set("abc"))
    void_draw(books, mug, "drawn too early")
    assert draw_prize(books, "Mug", tickets)[0].winner == mug.fact.winner
    assert [(each.fact.absent, each.fact.void) for each in all_draws(books)] == [
        (True, ""),
        (False, "drawn too early"),
        (False, ""),
        (False, ""),
    ]


@pytest.mark.parametrize(("quantity", "second_winner", "asked"), [(1, "2", 1), (2, "2", 0), (2, "1", 1)])
def test_two_laptops_that_draw_too_much_raise_a_question(room, quantity, second_winner, asked):
    prize = raffle_prize(room.bank, quantity=quantity)
    table = room.laptop("t1")
    room.carry(room.bank, to=table)
    draw_prize(room.bank, prize, {"1": 1})
    draw_prize(table, prize, {second_winner: 1})
    questions = room.carry(table).questions
    assert [each.kind for each in questions] == ["drawn-twice"] * asked
    for question in questions:
        answer(room.bank, question, 1)
    assert sum(draw.stands for draw in build_report(room.bank).draws) == 2 - asked


@pytest.mark.parametrize(
    ("rules", "tickets"),
    [
        ({}, {"1": 6, "2": 2, "3": 0}),
        ({"ticket_for_coming": True}, {"1": 7, "2": 3, "3": 1}),
        ({"raffle_skips_winners": True}, {"2": 2, "3": 0}),
    ],
)
def test_who_holds_tickets(books, rules, tickets):
    books.put(PrizeRules(**rules), books.event)
    save_prize(books, "cup", Prize(contest=Contest.PLACE, name="Cup"))
    for badge in "1234":
        add_guest(books, badge, "Guest")
    books.write(Change(Arrival(), badge) for badge in "123")
    for badge, amount in (("1", 3000), ("2", 1000)):
        move(books, "cash-out", amount, guest=badge)
    assert raffle_tickets(build_report(books)) == tickets


def test_a_tie_takes_up_the_prizes_of_its_places_and_a_score_needs_a_name(books):
    for place, name in enumerate(("Gold", "Silver", "Bronze", "Pen"), 1):
        save_prize(books, name, Prize(contest=Contest.PLACE, name=name, place=place))
    save_prize(books, "board", Prize(contest=Contest.SCORE, game="darts", name="Board"))
    with pytest.raises(InputError, match="already has a prize: Pen"):
        save_prize(books, "x", Prize(contest=Contest.PLACE, name="Mug", place=4, quantity=2))
    for badge, amount in zip("abcde", (900, 700, 700, 500, 100), strict=True):
        add_guest(books, badge, badge.upper())
        move(books, "cash-out", amount, guest=badge)
    for guest, total in ((None, 180), ("e", 100), ("a", 60)):
        log(books, {"game": "darts", "total": total, "guest": guest})
    report = build_report(books)
    assert [row[1:4] for row in winners_sheet(report).rows] == [
        (1, "Gold", "A"),
        (2, "Silver / Bronze", "B"),
        (2, "Silver / Bronze", "C"),
        (4, "Pen", "D"),
        (1, "Board", "E"),
    ]
    assert [each.is_contested for each in report.podiums[Ranking(Contest.PLACE)]] == [False, True, False]


def test_a_score_logged_by_number_before_the_table_heard_of_the_walk_in_is_theirs(books):
    save_prize(books, "dart", Prize(contest=Contest.SCORE, game="darts", name="Cup"))
    log(books, {"game": "darts", "total": 100, "guest": "9000"})
    add_guest(books, "9000-AB12", "Ivy Moon", number="9000")
    (first,) = build_report(books).podiums[Ranking(Contest.SCORE, "darts")]
    assert first.entrants[0].name == "Ivy Moon"


@pytest.mark.parametrize(("option", "stands"), [(0, True), (1, False)])
def test_tickets_that_come_in_after_a_draw_are_asked_about(books, option, stands):
    def asked():
        return [each for each in build_report(books).questions if each.kind == "late-tickets"]

    for guest, amount in (("1", 1000), ("2", 1500)):
        move(books, "cash-out", amount, "", guest=guest)
    draw_prize(books, raffle_prize(books, quantity=2), raffle_tickets(build_report(books)), 2)
    assert asked() == []
    move(books, "cash-out", 2000, "", guest="3")
    (question,) = asked()
    assert question.text == "Tickets came in after the raffle had begun: 4. Draws made without them: 2."
    answer(books, question, option)
    assert (asked(), [each.fact.stands for each in all_draws(books)]) == ([], [stands, stands])
