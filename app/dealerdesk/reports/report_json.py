"""The report as JSON. It depends on the records alone: not on the laptop, its language or its clock."""

from typing import Any

from dealerdesk.core.schema import to_plain
from dealerdesk.event.chips.movements import TO_GUEST
from dealerdesk.reports.reconciliation import Report, TableReport


def _table(table: TableReport) -> dict[str, Any]:
    return {
        "name": table.name,
        "closed": table.closer is not None,
        "counted_win": table.counted_win,
        "variance": table.variance,
        **table.tally,
        "opener": table.total("opener"),
        "fills": table.total("fill"),
        "credits": table.total("credit"),
        "stakes_handed_out": table.total(*TO_GUEST),
        "closer": table.total("closer") if table.closer else None,
        "wrong_payments": [
            {"round": row.number} | to_plain(payment) for row, payment in table.wrong_payments
        ],
    }


def report_json(report: Report) -> dict[str, Any]:
    return {
        "event": {"name": report.details.name, "date": report.details.date},
        "provisional": bool(report.provisional),
        "rounds": report.rounds,
        "unreturned": report.unreturned,
        "unreturned_chips": report.unreturned_counts,
        "tables": [_table(table) for table in report.tables],
        "not_cashed_out": report.not_cashed_out,
        "guests": [guest._asdict() for guest in report.standings.guests],
        "teams": [team._asdict() | {"score": float(team.score)} for team in report.standings.teams],
        "draws": report.draws,
        "conflicts": sorted(conflict.kind for conflict in report.conflicts),
    }
