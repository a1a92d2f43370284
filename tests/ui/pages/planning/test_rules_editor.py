from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QColorDialog, QLineEdit, QScrollArea

from dealerdesk.core.schema import decoder, encode, to_plain
from dealerdesk.event.books.details import EventDetails, hash_pin
from dealerdesk.event.books.tables import Table, save_table
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.presets import preset
from dealerdesk.games.registry import GAMES
from dealerdesk.planning.odds_table import odds_cells
from dealerdesk.planning.rules_draft import RulesDraft
from support import felt
from support.rounds import choose_preset

NANJING = preset("nanjing")


@pytest.fixture
def editor(user):
    return user.go("setup", "rules")


def odds_shown(editor):
    return {line.name: line for line in editor.aside.odds.model}


def show(user, part):
    user.tap(next(button for button in user.page.parts.buttons if button.text() == part))


def enabled(user, name):
    return user.find(QAbstractButton, name).isEnabled()


@settings(max_examples=50)
@given(
    st.sampled_from(
        [("chips", 0), ("sicbo", "total_pays", "9"), ("darts", "bands", 1, "at_least")]
        + [
            (game, key)
            for game in GAMES
            for key, value in to_plain(NANJING.of(GAMES[game])).items()
            if type(value) in (int, float)
        ]
    ),
    st.text("0123456789./:,- e５", max_size=20) | st.integers(0, 3000).map(str) | st.text(max_size=5),
)
def test_anything_typed_gives_storable_rules_or_a_problem_at_that_field(path, text):
    draft = RulesDraft(NANJING)
    draft.put(path, text)
    rules, problems = draft.read()
    assert path in problems if rules is None else decoder(HouseRules).decode(encode(rules)) == rules


def test_one_odd_changes_the_edge_the_tab_the_payout_and_the_card(user, editor):
    user.go("sicbo")
    user.press("2 2 2 Enter")
    user.go("setup", "rules")
    user.fill("Any triple pays", "30")
    assert odds_cells(odds_shown(editor)["Any triple"])[1:] == ("30:1", "2.78%", "13.89%")
    assert user.desk.rules == NANJING
    user.click("Apply")
    assert "Nanjing rules (edited)" in user.window.bar.model.text

    user.go("setup", "print")
    user.click("Guests' rule card")
    user.qtbot.waitUntil(lambda: "30:1" in str(user.page.preview.model))
    assert "24:1" not in user.page.preview.model
    tab = user.go("sicbo")
    user.press("F4")
    user.tap(felt.spot_buttons(tab.table)["any-triple"])
    assert felt.spots(tab.table)["any-triple"].odds == "30:1"
    user.press("3 3 3 Enter")
    before, after = user.logged()
    assert after.house == -30 * 50
    assert before.rules != after.rules


def test_the_odds_follow_each_key_and_mark_generous_bets(user, editor):
    show(user, "Baccarat")
    assert [name for name, line in odds_shown(editor).items() if line.favours_guest] == ["Banker"]
    user.fill("Banker pays", "０.９５")
    user.fill("Decks in the shoe", "8")
    assert odds_cells(odds_shown(editor)["Banker"])[3] == "1.06%"
    user.fill("Banker pays", "1")
    user.click("Banker pays less on 6")
    assert odds_cells(odds_shown(editor)["Banker"])[3] == "1.46%"


@pytest.mark.parametrize(
    ("part", "field", "text", "message"),
    [
        ("Baccarat", "Decks in the shoe", "0", "is not a whole number from 1 to 100."),
        ("Sic Bo", "Totals pay 9", "six", "such as 5, 0.95 or 3/2"),
        ("Sic Bo", "Maximum bet", "25", "Minimum bet is above Maximum bet"),
        ("Hold'em", "Fee, in percent", "150", "Fee, in percent is above 100"),
        ("Darts", "From total 2", "30", "30 is listed twice."),
        ("Chip set", "Chip 1", "25", "25 is listed twice."),
    ],
)
def test_a_mistake_is_caught_in_place(user, editor, part, field, text, message):
    show(user, part)
    user.fill(field, text)
    assert message in user.labels
    assert not enabled(user, "Apply") and not enabled(user, "Save to a file…")
    user.click("Changes")
    show(user, part)
    assert user.find(QLineEdit, field).text() == text
    assert user.find(QLineEdit, field).property("invalid")
    user.click("Discard changes")
    assert message not in user.labels and "These rules are in force." in user.labels


def test_a_preset_keeps_its_name_only_while_unchanged(user, editor):
    user.choose(editor.start, "korea")
    user.fill("A combo pays", "6")
    assert editor.name.text() == "Korean rules (edited)"
    user.fill("A combo pays", "5")
    user.click("Apply")
    assert user.desk.rules == preset("korea")
    user.fill(editor.name, "nanjing")
    user.click("Apply")
    assert user.desk.rules.name == "Nanjing rules (edited)"


def test_changes_are_listed_before_and_after_they_are_applied(user, editor):
    user.fill(editor.name, "<b>Ours</b>")
    user.fill("Totals pay 4", "60")
    user.click("Changes")
    assert "Not applied yet\nSic Bo · Totals pay 4: 50 → 60" in user.labels
    user.click("Apply")
    assert "<b>Ours</b> · Made at: Bank\nSic Bo · Totals pay 4: 50 → 60" in user.labels
    assert "Not applied yet" not in user.labels


def test_applying_needs_the_pin(user, editor):
    user.desk.books.put(EventDetails(pin=hash_pin("2468")), user.desk.books.event)
    user.fill("A combo pays", "6")
    user.click("Apply")
    user.press("1111 Enter")
    assert user.desk.rules == NANJING
    user.fill(user.top.findChild(QLineEdit), "2468")
    user.press("Enter")
    assert user.desk.rules.sicbo.combo_pays == 6


def test_bands_are_added_removed_and_put_in_order(user, editor):
    show(user, "Darts")
    user.click("Remove", "Add a band")
    user.fill("From total 5", "10")
    user.fill("Odds 5", "1/2")
    user.click("Apply")
    bands = [(band.at_least, band.pays) for band in user.desk.rules.darts.bands]
    assert bands == [(10, Fraction(1, 2)), (30, 5), (60, 20), (90, 40), (120, 80)]


def test_chips_are_edited_with_a_warning_for_amounts_they_cannot_make(user, editor):
    user.click("Chip set")
    for number, value in ((1, "20"), (2, "40"), (3, "200")):
        user.fill(f"Chip {number}", value)
    assert "Darts · Stake for a turn: 50 cannot be paid in chips whose unit is 20." in user.labels
    assert "Small blind: 50 cannot" in user.labels and "Big blind" not in user.labels
    user.click("Colour…")
    dialog = editor.findChild(QColorDialog)
    dialog.setCurrentColor(QColor("#123456"))
    dialog.accept()
    user.click("Apply", "Use these rules anyway")
    assert user.desk.rules.chips == (20, 40, 100, 200, 500, 1000, 5000)
    assert user.desk.rules.chip_set.colours[5000] == "#123456"


def test_rules_go_to_a_file_and_back_and_a_bad_file_loses_nothing(user, editor, tmp_path, monkeypatch):
    path = tmp_path / "ours.toml"
    monkeypatch.setattr("dealerdesk.ui.pages.planning.rules.file_to_save", lambda *_: path)
    monkeypatch.setattr("dealerdesk.ui.pages.planning.rules.file_to_open", lambda *_: path)
    user.fill("A double pays", "10")
    user.click("Save to a file…", "Discard changes", "Load a file…")
    path.write_text("sicbo.double_pay = 3")
    user.click("Load a file…")
    assert "sicbo.double_pay" in user.notice
    user.click("Apply")
    assert user.desk.rules.sicbo.double_pays == 10


def test_a_change_made_elsewhere_is_followed_unless_something_is_typed(user, editor):
    choose_preset(user.desk.books, "korea")
    assert editor.name.text() == "Korean rules"
    user.fill("A double pays", "10")
    choose_preset(user.desk.books, "nanjing")
    assert user.find(QLineEdit, "A double pays").text() == "10"


def test_typing_survives_a_change_of_language(user, editor):
    user.fill("A double pays", "10")
    user.window.set_language("ko")
    user.settle()
    assert user.find(QLineEdit, "더블 배당").text() == "10"


@pytest.mark.parametrize("language", ["en", "zh_CN", "ko"])
def test_every_page_fits_a_small_screen(cut_texts, launch, language):
    user = launch(language=language, rules="korea-no-commission")
    user.window.resize(1093, 560)
    for section, choices in (("rules", "parts"), ("print", "papers"), ("practice", "games"), ("planner", "")):
        page = user.go("setup", section)
        for button in getattr(page, choices).buttons if choices else [None]:
            if button and button.isVisible():
                user.tap(button)
            user.window.grab()
            assert page.minimumSizeHint().width() <= page.width()
            assert not any(
                bar.isVisible()
                for bar in map(QScrollArea.horizontalScrollBar, page.findChildren(QScrollArea))
            )
    assert not cut_texts()


def test_a_game_that_the_event_lacks_is_shown_only_while_it_has_a_mistake(user, editor):
    user.fill("Any triple pays", "x")
    save_table(user.desk.books, user.desk.books.table, Table(name="Darts 1", game="darts"))
    user.window.set_language("en")
    editor = user.go("setup", "rules")

    def shown():
        return [button.text() for button in editor.parts.buttons if button.isVisible()]

    assert shown() == ["Sic Bo", "Darts", "Chip set", "Changes"]
    user.click("Discard changes")
    assert shown() == ["Darts", "Chip set", "Changes"]
