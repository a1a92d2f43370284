import re

import pytest
import zxingcpp
from pypdfium2 import PdfDocument
from PySide6.QtWidgets import QAbstractButton

from dealerdesk.core.i18n import language
from dealerdesk.event.books.books import Change
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.tables import Table
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.roster import roster
from dealerdesk.games.registry import GAMES
from support.guests import add_guest
from support.pdf import pdf_pages
from support.table import Table as TableUnderTest

CROWDED = {
    "name": "A very long name for the rules of this year's party, by Team A",
    "based_on": "korea-no-commission",
    "chips": [5, 10, 20, 25, 50, 100, 200, 500, 1000, 5000, 10_000, 100_000],
    "sicbo": {"total_pays": {str(total): total + 30 for total in range(4, 18)}},
    "baccarat": {"tie_maximum": 1000},
    "holdem": {"fee_percent": 5, "ante": 25, "suits_break_ties": True},
    "darts": {"bands": [{"at_least": 14 * band, "pays": band} for band in range(1, 13)]},
}


@pytest.fixture
def printed(tmp_path, monkeypatch):
    """Prints through the Print section, and gives the text of each page."""
    path = tmp_path / "printed.pdf"
    monkeypatch.setattr("dealerdesk.ui.pages.planning.printing.file_to_save", lambda *_: path)

    def print_pages(user, paper, game="", code="en"):
        page = user.go("setup", "print")
        user.tap(page.papers.by_key[paper])
        user.choose(page.game, game)
        user.tap(page.languages.by_key[code])
        user.tap(next(b for b in page.findChildren(QAbstractButton) if b.property("role") == "primary"))
        user.wait_for_work()
        return [text.replace("‒", "–") for text in pdf_pages(path)]

    return print_pages


@pytest.mark.parametrize(
    ("rules", "code", "baccarat"),
    [
        ("nanjing", "en", "Baccarat"),
        (CROWDED, "en", "Baccarat"),
        (CROWDED, "zh_CN", "百家乐"),
        (CROWDED, "ko", "바카라"),
    ],
    ids=["nanjing", "crowded-en", "crowded-zh_CN", "crowded-ko"],
)
def test_every_card_and_form_is_one_page_in_each_language(launch, printed, rules, code, baccarat):
    pages = printed(launch(rules=rules), "all", code=code)
    assert len(pages) == 3 * len(GAMES) + 2
    assert [number for number, text in enumerate(pages) if baccarat in text] == [
        2 + len(GAMES) * kind for kind in range(3)
    ]


def test_printing_in_another_language_leaves_the_window_alone(launch, printed):
    user = launch(language="ko")
    (card,) = printed(user, "dealers", "darts", "zh_CN")
    assert "开始计时" in card and not re.search("[가-힣]", card)
    assert language() == "ko"
    user.go("sicbo")
    assert user.banner.headline == "주사위 입력"


def test_the_dealers_card_has_keys_third_cards_and_rounded_payouts(launch, printed):
    (card,) = printed(launch(rules="korea"), "dealers", "baccarat")
    assert "Banker 0.95:1 45 95 190 475" in card
    assert "3 ● ● ● ● ● ● ● ● ● – ●" in card
    assert "6 – – – – – – – ● ● – –" in card
    assert "N New shoe" in card and "/J*Q-K" in card.replace(" ", "")


def test_an_open_round_neither_changes_the_card_nor_is_lost(user, printed):
    user.go("baccarat")
    user.press("B")
    assert "/J*Q-K" in printed(user, "dealers", "baccarat")[0].replace(" ", "")
    user.go("baccarat")
    assert user.banner.headline == "Banker wins"


def test_the_forms_have_the_events_chips_and_its_name_as_text(launch, printed):
    user = launch(rules={"chips": [10, 50, 2500]})
    user.desk.books.put(EventDetails(name="Team <i>A & B"), user.desk.books.event)
    slips, guests = printed(user, "counts")
    assert all("Team <i>A & B" in page and "2,500 50 10 Total" in page for page in (slips, guests))
    assert all(
        word in slips for word in ("Slip number", "Opening float", "Fill", "Return to bank", "Closing count")
    )
    assert all(word in guests for word in ("Badge", "Starting stake", "Top-up", "Cash-out"))


def test_the_form_for_paper_rounds_names_a_key_whose_menu_has_its_command(user, printed):
    (form,) = printed(user, "rounds", "sicbo")
    key, command = re.search(r"press (\S+) .*“(.*)”", form).groups()
    assert command in [line.label for line in TableUnderTest("sicbo").press(key).opened.lines]


def test_a_file_that_cannot_be_written_is_reported(user, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "dealerdesk.ui.pages.planning.printing.file_to_save", lambda *_: tmp_path / "gone" / "cards.pdf"
    )
    user.go("setup", "print")
    user.click("Count forms", "Save as PDF…")
    assert "could not be used" in user.notice
    assert not user.find(QAbstractButton, "Open it to print").isEnabled()


@pytest.mark.parametrize(("size", "points"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_an_independent_reader_scans_every_printed_badge(user, pick, tmp_path, size, points):
    books = user.desk.books
    names = ["Zoe", "Émile", "<b>Ann", "张甲", "김가", "A very long name " * 3 + "indeed", "Bob", "cy", "Di"]
    for number, name in enumerate(names, 1):
        add_guest(books, f"E1040{number}" if number % 2 else f"{number * 1111}", name, "Team")
    page = user.go("setup", "print")
    user.choose(page.size_choice, size)
    pick(tmp_path / "badges")
    user.click_and_wait("Save as PDF…")
    with PdfDocument(tmp_path / "badges.pdf") as document:
        assert [tuple(map(round, sheet.get_size())) for sheet in document] == [points] * 2
        pictures = [sheet.render(scale=200 / 72, grayscale=True) for sheet in document]
        codes = [
            code.text
            for each in pictures
            for code in zxingcpp.read_barcodes(
                memoryview(each.buffer).cast("B").cast("B", (each.height, each.stride))
            )
        ]
    assert all(code.startswith("%") for code in codes)
    assert sorted(Directory.of(books).find(code[1:]) for code in codes) == sorted(roster(books))
    user.click("Door list")
    pick(tmp_path / "badges.pdf")
    user.click_and_wait("Save as PDF…")
    (text,) = pdf_pages(tmp_path / "badges.pdf")
    places = [text.index(name) for name in ("Bob", "cy", "Di", "Émile", "Zoe")]
    assert (places == sorted(places), "<b>Ann" in text) == (True, True)


def test_only_the_events_games_are_printed_and_have_tabs(user, printed):
    user.desk.books.write(
        [Change(Table(name="A", game="darts"), "a"), Change(Table(name="B", game="other"), "b")]
    )
    assert len(printed(user, "all")) == 3 + 2
    assert [key for key in GAMES if user.window.bar.buttons[key].isVisible()] == ["darts"]


def test_vouchers_and_spare_badges_need_no_roster_and_spares_keep_clear_of_one(user, printed):
    assert [text.count("Total") for text in printed(user, "vouchers")] == [8, 8, 8]
    assert re.findall(r"\d+", printed(user, "spare_badges")[0]) == list("12345678")
    add_guest(user.desk.books, "001", "Ann")
    assert re.findall(r"\d+", printed(user, "spare_badges")[0])[:2] == ["8001", "8002"]


def test_the_preview_follows_the_choice_and_counts_the_pages(user):
    add_guest(user.desk.books, "001", "Ann Lee")
    page = user.go("setup", "print")
    for paper, shown, summary in [
        ("door_list", "Ann Lee", "Guests: 1"),
        ("badges", "name='Ann Lee'", "Guests: 1"),
        ("counts", "Slip number", "A4 pages: 2"),
    ]:
        user.tap(page.papers.by_key[paper])
        user.qtbot.waitUntil(lambda shown=shown: shown in str(page.preview.model))
        page.preview.grab()
        assert summary in user.labels
