from dealerdesk.event.demo.small_night import simulate_small_night
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.reports.reconciliation import build_report


def test_the_small_demonstration_is_ready_for_its_podium(tmp_path):
    with open_books(simulate_small_night(tmp_path, 30, 1)) as books:
        report = build_report(books)
    assert (report.verdict, report.questions, report.tables) == ("winners-only", [], [])
    assert len(report.standings.guests) == 30
