"""The report as JSON. It depends on the records alone: not on the laptop, its language or its clock."""

from dealerdesk.core.schema import to_plain
from dealerdesk.event.chips.movements import TO_GUEST, MovementType
from dealerdesk.reports.report import Outcome, Report
from dealerdesk.reports.tables import TableReport


def _table(table: TableReport) -> dict[str, object]:
    return {
        "name": table.name,
        "closed": table.closer is not None,
        "dealers": table.dealers,
        "counted_win": table.counted_win,
        "variance": table.variance,
        **table.tally._asdict(),
        "opener": table.total(MovementType.OPENER),
        "fills": table.total(MovementType.FILL),
        "credits": table.total(MovementType.CREDIT),
        "stakes_handed_out": table.total(*TO_GUEST),
        "closer": table.total(MovementType.CLOSER) if table.closer else None,
        "wrong_payments": [
            {"round": row.number, **to_plain(payment)} for row, payment in table.wrong_payments
        ],
    }


def report_json(report: Report) -> dict[str, object]:
    return {
        "event": {"name": report.details.name, "date": report.details.date},
        "provisional": bool(report.provisional),
        "rounds": report.rounds,
        "unreturned": report.unreturned,
        "unreturned_chips": report.unreturned_counts if report.balance.has_colours else None,
        "tables": [_table(table) for table in report.tables],
        "not_cashed_out": report.attendance.not_cashed_out,
        "guests": [guest._asdict() for guest in report.standings.guests],
        "teams": [team._asdict() | {"score": float(team.score)} for team in report.standings.teams],
        "draws": report.draws,
        "conflicts": sorted(question.kind for question in report.questions),
        # This verdict is about the chips alone. Each table has its own variance.
        "verdict": Outcome.BALANCED if report.verdict == Outcome.VARIANCE else report.verdict,
        "unclaimed": report.balance.unclaimed.unreturned,
        "miscount_chips": report.balance.miscount
        if report.balance.is_counted and report.balance.has_colours
        else None,
        "missing_chips": report.balance.missing,
        "shortage": None if report.shape.winners_only else report.shortage,
        "note": report.note,
    }
