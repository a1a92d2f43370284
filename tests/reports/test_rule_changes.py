"""The statement says how long each table dealt by rules that had been changed."""

from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.statement import statement
from dealerdesk.reports.table_sheets import amendments
from support.rounds import choose_preset, house_takes


def test_only_changes_after_play_began_are_listed(books):
    choose_preset(books, "korea")
    house_takes(books, 100)
    assert build_report(books).rule_changes == []
    choose_preset(books, "korea-no-commission")
    (change,) = build_report(books).rule_changes
    assert {line.split(" · ")[0] for line in change.settings} == {"Baccarat"}
    assert change.tables == {}


def test_a_table_that_heard_late_or_never_is_named_with_its_last_old_round(room):
    late = room.laptop("t1")
    never = room.laptop("t2")
    for table in (late, never):
        house_takes(table, 50)
        room.carry(table)
    choose_preset(room.bank, "korea")
    house_takes(late, 50)
    room.carry(room.bank, to=late)

    house_takes(late, 50)
    for _round in range(3):
        house_takes(never, 50)
    room.carry(late)
    room.carry(never)
    report = build_report(room.bank)
    remarks = [line.title.split(", at ")[0] for line in statement(report)[-2:]]
    assert remarks == [
        "Table 1 dealt by the earlier rules up to round 2",
        "Table 2 has dealt only by the earlier rules, up to round 4",
    ]
    assert [each.place for each in amendments(report) if each.place] == ["t1", "t2"]
