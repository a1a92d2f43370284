import pytest

from dealerdesk.event.rounds.round import Round, void_round
from support import felt

PLAYER, BANKER, TIE = "4523", "2345", "3562"


@pytest.fixture
def table(launch):
    def at(rules=None):
        user = launch(rules=rules)
        user.go("baccarat")
        return user

    return at


def road(user):
    return "".join(verdict.winner[0] for verdict in felt.shown(user.page.table, "roads"))


def cards_left(user):
    return felt.details(user.page.table, "status")[1]


def test_after_each_card_it_says_who_is_next_and_why(table):
    user, said = table(), []
    for key in "123362":
        said.append(user.banner.headline)
        user.press(key)
    assert said == [
        "Player's first card",
        "Player's second card",
        "Banker's first card",
        "Banker's second card",
        "Player draws",
        "Banker draws",
    ]
    assert user.banner.headline == "Player wins 9 : 8"
    user.press("Back")
    assert "Banker has 6 and draws against a third card worth 6." in user.banner.reason


def test_a_table_that_deals_face_up_can_choose_dealing_order(table, launch):
    user = table()
    user.click("More", "Enter cards in dealing order", "Enter cards in dealing order")
    user.quit()
    again = launch()
    again.press("4 K 5 7")
    assert again.banner.headline == "Player wins 9 : 7"


def test_taps_with_no_name_are_bets_of_their_own(table):
    user = table("korea")
    user.press("F4")
    user.click("Chip of 50", "Banker", "Banker", "Banker")
    user.press(BANKER)
    assert user.logged()[0].house == -135


def test_ten_and_king_are_no_pair_but_two_kings_are(table):
    user = table()
    user.click("10", "K", "3", "4", "6")
    assert (user.sheet.lines[0].title, user.sheet.ladder) == ("Banker", None)
    user.press("Enter KK346")
    assert dict(user.sheet.ladder.columns) == {"Player pair": 11}


def test_a_tie_pays_8_and_returns_both_sides(table):
    user = table()
    user.press(TIE)
    assert dict(user.sheet.ladder.columns) == {"Tie": 8}
    assert [(line.title, line.note) for line in user.sheet.lines] == [("Player · Banker", "Stake back")]


def test_the_roads_follow_voids_and_corrections_and_survive_a_restart(table, launch):
    user = table()
    user.press(f"N 5 {PLAYER} Enter {BANKER} Enter {TIE} Enter 2322K Enter")
    assert (
        felt.details(user.page.table, "status")[0]
        == "Player 2 · Banker 1 · Tie 1 · Player pair 0 · Banker pair 1"
    )
    user.press(f"F2 {BANKER} Enter")
    assert road(user) == "pbtb"
    books = user.desk.books
    void_round(books, books.get(Round, user.page.controller.books.newest[0].subject), "misdeal")
    user.quit()
    again = launch()
    assert (road(again), cards_left(again)) == ("btb", f"Cards left: {156 - 6 - 16}")


def test_the_big_road_is_painted_with_its_dragon_tails(table):
    user = table()
    user.press("B Enter " * 9 + "P Enter " + "B Enter " * 5)
    roads = felt.part(user.page.table, "roads")
    before = roads.grab().toImage()
    user.press("B Enter")
    after = roads.grab().toImage()
    left, height = (roads.width() - 4) / 3.3 + 4, (roads.height() - 4) * 2 / 3
    spots = [
        (x, y)
        for x in range(int(left), roads.width())
        for y in range(int(height))
        if before.pixel(x, y) != after.pixel(x, y)
    ]
    column, row = (
        (sum(axis) / len(spots) - start) // (height / 6) + 1
        for axis, start in zip(zip(*spots, strict=True), (left, 0), strict=True)
    )
    assert (column, row) == (4, 5)


def test_a_shoe_started_by_mistake_is_taken_back(table, launch):
    user = table()
    user.press(f"N 5 {PLAYER} Enter N 4")
    assert road(user) == ""
    user.click("More", "Take the new shoe back")
    assert (road(user), cards_left(user)) == ("p", "Cards left: 146")
    user.quit()
    again = launch()
    again.press("N 4 9 Back Back")
    assert (road(again), cards_left(again)) == ("", "Cards left: 151")


def test_a_fix_that_changes_nothing_leaves_one_mark_on_the_roads(user):
    user.go("baccarat")
    user.press("P Enter F2 Enter")
    assert len(felt.shown(user.page.table, "roads")) == 1


@pytest.mark.parametrize(("keys", "columns"), [(BANKER, 1), ("2245", 2)])
def test_a_ladder_with_a_commission_is_painted_whole(table, cut_texts, keys, columns):
    user = table("korea")
    user.press(keys)
    user.window.grab()
    assert (len(user.sheet.ladder.columns), cut_texts()) == (columns, [])


def test_the_guests_are_called_to_bet_beside_roads_that_have_every_kind_of_mark(table):
    user = table()
    user.press("F11 " + "B Enter P Enter " * 3 + "B Enter F5")
    display = user.window.stage
    display.refresh()
    view = display.view.widget
    assert view.banner.model.headline == "Place your bets"
    # The cockroach road, at the lower right, begins with the fifth column of the big road.
    image = felt.part(view.table, "roads").grab().toImage()
    corner = image.rect().adjusted(image.width() * 3 // 4, image.height() * 2 // 3, 0, 0)
    pixels = (
        image.pixelColor(x, y)
        for x in range(corner.left(), corner.right())
        for y in range(corner.top(), corner.bottom())
    )
    assert any(pixel.red() > 2 * pixel.green() for pixel in pixels)
