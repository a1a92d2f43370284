import pytest
from PySide6.QtCore import QPointF

from dealerdesk.ui import theme
from dealerdesk.ui.games.roulette.numbers import Inside, Numbers, spot_places
from dealerdesk.ui.theme import scale_of
from support import felt


def at_the_wheel(user):
    user.go("roulette")
    return user


@pytest.fixture
def dealer(user):
    return at_the_wheel(user)


def tap_at(dealer, across, down):
    """In numbers from the top left corner of the zero."""
    numbers = dealer.page.table.numbers
    dealer.tap(numbers, (numbers.point_of(QPointF(across, down)) * scale_of(numbers)).toPoint())


def lines(dealer):
    return [(line.title, line.note) for line in dealer.sheet.lines]


def test_a_number_shows_its_colour_its_neighbours_and_its_winners(dealer, cut_texts):
    dealer.press("17 Enter", numpad=True)
    table = dealer.page.table
    assert dealer.banner[:2] == ("17 · Black", "Between 25 and 34 on the wheel.")
    assert felt.shown(table, "ball") == ("2", "25", "17", "34", "6")
    assert len(table.numbers.model.lit) == 1 + 4 + 1 + 4 + 2
    lit = felt.lit_spots(table)
    assert lit == {"black", "odd", "low", "dozen-2", "column-2"}
    assert lines(dealer)[:2] == [("1–18 · Black · Odd", "1:1"), ("Dozen 13–24 · Column 2", "2:1")]
    ladder = dealer.sheet.ladder
    assert ladder.stakes == (25, 50, 75, 100)
    assert ladder.columns == (("Line", 5), ("Corner", 8), ("Street", 11), ("Split", 17), ("Straight", 35))
    dealer.window.grab()
    assert cut_texts() == []


def test_a_tap_is_the_number_and_a_second_one_is_a_question(dealer):
    tap_at(dealer, 6.9, 1.1)
    assert dealer.banner.headline == "17 · Black"
    tap_at(dealer, 7.5, 1.5)
    assert (dealer.banner.headline, dealer.sheet.title) == ("Which is right?", "Do not pay yet")
    dealer.tap_line("20 · Black is right")
    assert [each.play.number for each in dealer.logged()] == ["20"]


def test_the_keypad_enters_a_number_and_a_tap_on_the_ball_fixes_it(dealer):
    dealer.click("3", "2", "OK")
    dealer.press("…")
    dealer.tap(felt.part(dealer.page.table, "ball"))
    dealer.click("2", "3", "OK")
    assert [each.play.number for each in dealer.logged()] == ["23"]


def test_a_count_above_the_maximum_warns_and_is_paid_as_placed(dealer):
    dealer.press("17 Enter * 5 0 0 0 0 Enter")
    assert dealer.banner.headline == "Pay 175 chips = 4,375"
    assert dealer.banner.warning == "Straight: that is above the maximum."


def test_a_guest_is_totalled_by_touch_alone(dealer):
    tap_at(dealer, 6.5, 1.5)
    dealer.press("…")
    dealer.click("Total wheel chips")
    tap_at(dealer, 6.5, 1.5)
    assert len(dealer.logged()) == 1
    dealer.click("1", "+10", "12", "0", "0", "0", "Show the total")
    assert dealer.banner.headline == "Pay 239 chips = 5,975"


def test_with_bets_tracked_a_tap_on_a_line_or_a_corner_is_that_spot(dealer):
    dealer.press("F4")
    taps = {
        "straight-17": (6.6, 1.4),
        "split-17-20": (7.05, 1.4),
        "split-16-17": (6.4, 1.95),
        "corner-13-14-16-17": (5.9, 2.1),
        "street-16-17-18": (6.5, 3.1),
        "line-16-17-18-19-20-21": (7, 2.9),
        "straight-0": (0.4, 0.2),
        "split-0-3": (1, 0.5),
        "corner-0-1-2-3": (1, 3),
        "straight-36": (12.9, 0.05),
    }
    for place in taps.values():
        tap_at(dealer, *place)
    dealer.click("Black")
    dealer.press("17 Enter")
    (logged,) = dealer.logged()
    assert [bet.spot for bet in logged.play.bets] == [*taps, "black"]
    assert logged.result.nets == (1750, 850, 850, 400, 550, 250, -50, -50, -50, -50, 50)


@pytest.mark.parametrize(("double_zero", "count"), [(False, 145), (True, 149)])
def test_every_inside_spot_has_a_place_of_its_own_to_tap(dealer, double_zero, count):
    tapped = []
    numbers = Numbers(dealer.page)
    numbers.target_tapped.connect(tapped.append)
    numbers.resize(dealer.page.table.numbers.size())
    numbers.present(Inside(double_zero, True, (), "", {}))
    places = spot_places(double_zero)
    for place in places.values():
        numbers.tapped(numbers.point_of(place))
    assert (tapped, len(tapped)) == (list(places), count)


@pytest.mark.parametrize("number", ["17", "32"])
def test_a_chip_leaves_its_number_in_view_whether_or_not_it_has_won(dealer, number):
    dealer.press("F4")
    tap_at(dealer, 6.5, 1.5)
    dealer.press(f"{number} Enter")
    numbers = dealer.page.table.numbers
    image = numbers.grab().toImage()
    corner, far = (numbers.point_of(QPointF(*place)).toPoint() for place in ((6.3, 1.2), (6.7, 1.42)))
    pixels = [
        image.pixelColor(x, y).name() for x in range(corner.x(), far.x()) for y in range(corner.y(), far.y())
    ]
    assert pixels.count(theme.INK if number == "17" else "#ffffff") > 20
    assert dealer.now.chips.colours[50] not in pixels


def test_the_guests_see_the_recent_and_hot_numbers_and_not_one_guests_total(dealer):
    dealer.press("F11 5 Enter Enter 9 Enter Enter 5 Enter * 1 0 0 0 0 Enter")
    display = dealer.window.stage
    display.refresh()
    view = display.view.widget
    recent, hot, cold = felt.details(view.table, "marquee")
    assert (recent, hot, [times for _number, times in cold]) == (["5", "9", "5"], (("5", 2),), [0] * 4)
    assert (view.banner.model.headline, felt.details(view, "status")[1]) == ("5 · Red", "Red 3 times running")


def test_a_half_typed_number_does_not_look_like_a_result(dealer):
    dealer.press("17 Enter … 2")
    table = dealer.page.table
    assert (dealer.sheet.title, lines(dealer)) == ("Do not pay yet", [("2 is not saved", "Enter")])
    assert (table.numbers.model.lit, felt.spots(table)["black"].lit) == ((), False)
    dealer.press("23 Enter")
    assert (dealer.sheet.title, table.numbers.model.lit) == ("Odds", ())
    dealer.press("Esc")
    assert felt.spots(table)["black"].lit


def test_the_guests_are_told_of_no_spin(dealer):
    dealer.press("F11 F4 V 4 Enter N 71")
    display = dealer.window.stage
    display.refresh()
    assert display.view.widget.banner.model.headline == "No spin"


@pytest.mark.parametrize("keys", ["… 47 Enter", "47 Enter", "+", "F6"])
def test_the_large_button_says_nothing_of_saving_under_a_refusal_or_a_menu(dealer, keys):
    dealer.press("17 Enter")
    assert dealer.page.save_key.model.look == "done"
    dealer.press(keys)
    assert dealer.page.save_key.model.look != "done"
