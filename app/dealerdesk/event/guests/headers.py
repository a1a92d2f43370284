"""The column headings that rosters usually have, in all three languages."""

import re
from collections.abc import Sequence
from enum import StrEnum

from dealerdesk.core.text import plain


class RosterField(StrEnum):
    """What a column of a roster can hold."""

    BADGE = "badge"
    NAME = "name"
    TEAM = "team"


# The more telling headings come first: a sheet may have both a running "No." and a staff number.
HEADINGS = {
    RosterField.BADGE: [
        "badge",
        "badgeno",
        "badgenumber",
        "badgeid",
        "employeeid",
        "employeeno",
        "staffid",
        "staffno",
        "guestid",
        "工号",
        "员工编号",
        "员工号",
        "胸牌号",
        "사번",
        "사원번호",
        "명찰번호",
        "编号",
        "id",
        "no",
        "number",
        "#",
        "号码",
        "序号",
        "번호",
        "순번",
        "연번",
    ],
    RosterField.NAME: [
        "name",
        "fullname",
        "guestname",
        "employeename",
        "guest",
        "names",
        "姓名",
        "名字",
        "员工姓名",
        "客人",
        "이름",
        "성명",
        "고객",
        "성함",
    ],
    RosterField.TEAM: [
        "team",
        "teamname",
        "队伍",
        "队名",
        "团队",
        "小组",
        "组别",
        "팀",
        "팀명",
        "department",
        "dept",
        "group",
        "部门",
        "부서",
        "부서명",
        "소속",
    ],
}
_ANY_HEADING = {heading for headings in HEADINGS.values() for heading in headings}
_TOTALS = {"total", "合计", "总计", "합계", "총계"}
SEARCHED_ROWS = 50


def _key(cell: str) -> str:
    """Without case, spaces, punctuation or a note in brackets: "Badge No. (required)" is badgeno."""
    return re.sub(r"\(.*\)|[\s._:*\-]", "", plain(cell[:80]).casefold())


def columns_named(row: Sequence[str]) -> dict[RosterField, int]:
    """The column of each field that the row has a heading for."""
    found: dict[str, int] = {}
    for index, cell in reversed(list(enumerate(row))):
        # A bilingual heading such as "姓名/Name" counts by either half.
        for part in (cell, *re.split(r"[/\n]| (?=[A-Za-z])(?<=[^\x00-\x7f] )", cell[:80])):
            if _key(part) in _ANY_HEADING:
                found[_key(part)] = index
    return {
        field: found[best]
        for field, headings in HEADINGS.items()
        if (best := next((h for h in headings if h in found), ""))
    }


def find_header(rows: Sequence[Sequence[str]]) -> tuple[int, dict[RosterField, int]]:
    """The first of the rows that name the most fields, and their columns. (-1, {}) if none does."""
    named = [(index, columns_named(row)) for index, row in enumerate(rows[:SEARCHED_ROWS])]
    usable = [
        (index, columns)
        for index, columns in named
        if RosterField.NAME in columns or RosterField.BADGE in columns
    ]
    return max(usable, key=lambda header: len(header[1]), default=(-1, {}))


def is_total_row(row: Sequence[str]) -> bool:
    first = next((cell for cell in row if cell), "")
    return len(first) < 8 and _key(first) in _TOTALS
