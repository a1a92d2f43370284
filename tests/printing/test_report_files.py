import csv
import json
import re
import zipfile

import pytest
from openpyxl import load_workbook

from dealerdesk.core.i18n import in_language
from dealerdesk.event.books.details import Shape
from dealerdesk.event.books.roles import shape_night
from dealerdesk.event.books.tables import Table
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.questions.question import answer
from dealerdesk.printing.pdf import table, tag, write_pdf
from dealerdesk.printing.report_pdf import write_report_pdf, write_winners_pdf
from dealerdesk.reports.at_entry import first_question
from dealerdesk.reports.reconciliation import build_report
from support.command import run
from support.pdf import pdf_pages
from support.rounds import house_takes, move

AWKWARD = {"007": "=1+1", "8": "<b>x</b> & co", "9": "<r>x</r>", "10": "张甲 김가"}


@pytest.fixture
def night(books, folder):
    books.put(Table(name="=2+2"), books.table)
    move(books, "opener", 20_000)
    house_takes(books, -2500)
    for badge, name in AWKWARD.items():
        books.put(Guest(name=name, team="http://team"), badge)
        move(books, "cash-out", 600, guest=badge)
    move(books, "closer", 17_400)
    return folder


def test_json(night):
    report = json.loads(run("--data", night, "report", "--json").stdout)
    assert (report["rounds"], report["unreturned"]) == (1, 200)
    assert [(t["counted_win"], t["logged_win"], t["variance"]) for t in report["tables"]] == [
        (-2600, -2500, -100)
    ]
    assert json.loads(run("--data", night, "--lang", "ko", "report", "--json").stdout) == report


def test_the_workbook_has_real_numbers_frozen_headers_and_no_formula(night, tmp_path):
    path = tmp_path / "night.xlsx"
    run("--data", night, "report", "--xlsx", path)
    book = load_workbook(path)
    assert book.sheetnames[:6] == ["Summary", "Tables", "Guests", "Teams", "Rounds", "Chip movements"]
    heading, table = list(book["Tables"].values)
    assert {title: table[heading.index(title)] for title in ("Table", "Variance", "Opening float")} == {
        "Table": "=2+2",
        "Variance": -100,
        "Opening float": 20_000,
    }
    assert {row[1]: row[2].strip() for row in list(book["Guests"].values)[1:]} == AWKWARD
    with zipfile.ZipFile(path) as archive:
        sheets = [archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/sheet")]
    assert all(b'state="frozen"' in xml and b"<f>" not in xml and b"<hyperlink" not in xml for xml in sheets)


def test_the_csv_opens_in_any_excel_and_runs_nothing(night, tmp_path):
    path = tmp_path / "rounds.csv"
    run("--data", night, "--lang", "zh_CN", "report", "--csv", path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    (row,) = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert (row["赌桌"], row["游戏"], row["本桌输赢"]) == ("'=2+2", "博大小", "-2500")


@pytest.mark.parametrize(("language", "signature"), [("en", "Signature"), ("zh_CN", "签名"), ("ko", "서명")])
def test_the_pdf_keeps_names_as_text_and_has_signature_lines(qapp, night, books, language, signature):
    path = night / "night.pdf"
    with in_language(language):
        write_report_pdf(path, build_report(books), books)
    text = "".join("".join(pdf_pages(path)).split())
    assert [
        word for word in (*AWKWARD.values(), signature, "−100", "17,400") if word.replace(" ", "") not in text
    ] == []


@pytest.mark.parametrize("option", ["--xlsx", "--pdf", "--csv"])
def test_a_file_that_cannot_be_written_is_named(night, tmp_path, option):
    path = tmp_path / "missing" / "out"
    assert f"{path} could not be used" in run("--data", night, "report", option, path, status=1).stderr


def test_a_heading_is_never_left_at_the_foot_of_a_page_or_lost(qapp, tmp_path):
    for lines in range(42, 48):
        html = "<p>line</p>" * lines + tag("h2", "Winners") + table(("Name",), [("Fiona",)])
        html += tag("h2", "Teams") + table(("Team",), [("Red",)])
        write_pdf(tmp_path / "page.pdf", html, "Gala")
        pages = "|".join(pdf_pages(tmp_path / "page.pdf")).replace(" ", "")
        assert ("WinnersNameFiona" in pages, "TeamsTeamRed" in pages) == (True, True)


def test_the_papers_are_dated_and_name_nothing_that_the_night_lacks(qapp, books, folder, tmp_path):
    move(books, "opener", 2000)
    move(books, "cash-out", 600, guest="7")
    move(books, "closer", 1300)
    write_winners_pdf(tmp_path / "winners.pdf", build_report(books), books)
    (winners,) = pdf_pages(tmp_path / "winners.pdf")
    assert re.search(r"\d{4}-\d\d-\d\d", winners)
    assert "ticket" not in winners
    run("--data", folder, "report", "--pdf", tmp_path / "report.pdf")
    report = " ".join(pdf_pages(tmp_path / "report.pdf"))
    assert "a miscounted tray or cash-out" in report
    assert not re.search("Teams by|Fees|Goes to", report)


def test_a_small_partys_papers_show_a_tie_and_a_change_in_plain_words(qapp, books, tmp_path):
    shape_night(books, Shape(winners_only=True, one_laptop=True))
    for name, total in (("Ann", 3000), ("David", 2000), ("Farid Khan", 2000), ("David", 2650)):
        entry = move(books, "cash-out", {}, "", guest=f"~{name}", total=total)
    question = first_question(books, entry)
    answer(
        books,
        question,
        [each.text for each in question.options].index("This is another guest of the same name"),
    )
    report = build_report(books)
    write_report_pdf(tmp_path / "results.pdf", report, books)
    write_winners_pdf(tmp_path / "winners.pdf", report, books)
    results, winners = (" ".join(pdf_pages(tmp_path / f"{name}.pdf")) for name in ("results", "winners"))
    for text in (results, winners):
        assert "David & Farid Khan 3 2,000 · tied" in text
    assert ("Tonight's winners" in winners, "Guests" in winners) == (True, False)
    assert "David · Cash-out 2,650 was changed to David 2 · Another guest of the same name" in results
    assert ("Place Name Score Tickets" in results, "Made at" in results) == (True, False)


def test_the_statement_prints_each_answer_once(qapp, books, tmp_path):
    for badge in "12345":
        for amount in (500, 600):
            move(books, "cash-out", amount, guest=badge)
    while questions := build_report(books).questions:
        answer(books, questions[0], len(questions[0].options) - 1)
    write_report_pdf(tmp_path / "night.pdf", build_report(books), books)
    assert " ".join(pdf_pages(tmp_path / "night.pdf")).count("cashed out twice") == 5
