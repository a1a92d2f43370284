"""The column headings that rosters usually have, in all three languages."""

import re
from collections.abc import Sequence
from enum import StrEnum

from dealerdesk.core.text import plain
from dealerdesk.event.guests.lines import MAX_COLUMNS, Line


class RosterField(StrEnum):
    """What a column of a roster can hold, under the names that `--columns` takes."""

    BADGE = "badge"
    NAME = "name"
    FIRST_NAME = "first"
    LAST_NAME = "last"
    TEAM = "team"


# The more telling headings come first: a sheet may have both a "No." and a staff number.
_HEADINGS = {
    RosterField.BADGE: """
        badge badgeno badgenumber badgeid employeeid employeeno employeenumber empid
        empno staffid staffno staffnumber personnelno personnelnumber guestid userid
        uid 工号 工號 员工编号 員工編號 员工号 胸牌号 사번 사원번호 명찰번호 编号 編號 id no number 号码 번호
    """,
    RosterField.NAME: """
        name fullname guestname employeename staffname displayname names 姓名 名字 员工姓名
        이름 성명 성함 guest attendee employee 客人 고객 참석자
    """,
    RosterField.FIRST_NAME: "firstname givenname forename 名",
    RosterField.LAST_NAME: "lastname surname familyname 姓 성",
    RosterField.TEAM: """
        team teamname 队伍 队名 团队 小组 组别 팀 팀명 department departmentname dept group 部门 部門
        部门名称 所属部门 부서 부서명 소속
    """,
}
HEADINGS = {field: words.split() for field, words in _HEADINGS.items()}
_ANY_HEADING = {heading for headings in HEADINGS.values() for heading in headings}
_ALSO_DATA = {
    "no",
    "id",
    "number",
    "guest",
    "attendee",
    "employee",
    "group",
    "客人",
    "고객",
    "참석자",
    "名",
    "姓",
    "성",
}
"""Headings that could as well be a cell of a guest's row."""
_PERHAPS_RUNNING = {"no", "id", "number", "编号", "編號", "号码", "번호"}
_RUNNING = {"#", "sn", "s/n", "row", "序号", "序號", "순번", "연번"}
_NUMBER_HEADING = re.compile(r".+(id|no|number|编号|工号|번호)")
_NOT_A_BADGE = re.compile(
    r"phone|tel|mobile|cell|room|table|seat|order|passport|national|manager|paid|电话|手机|证|桌|座|전화|휴대|주민|좌석|테이블"
)
_TOTAL = re.compile(
    r"(grand|sub)?totals?(guests)?\d*|(合计|总计|小计|共计|合計|總計|합계|총계|소계|총원|共|총)\d*[人명]?"
)
SEARCHED_ROWS = 50


def heading_key(cell: str) -> str:
    """Without case, spaces, punctuation or a note in brackets: "Badge No. (required)" is badgeno."""
    return re.sub(r"\(.*\)|[\s._:*\-]", "", plain(cell[:80]).casefold())


def _known_keys(cell: str) -> list[str]:
    """A bilingual heading such as "姓名/Name" counts by either half."""
    parts = (cell, *re.split(r"[/\n]| (?=[A-Za-z])(?<=[^\x00-\x7f] )", cell[:80]))
    return [key for key in map(heading_key, parts) if key in _ANY_HEADING]


def columns_named(row: Sequence[str]) -> dict[RosterField, int]:
    """The column of each field that the row has a heading for."""
    found = {
        key: index
        for index, cell in reversed(list(enumerate(row[:MAX_COLUMNS])))
        for key in _known_keys(cell)
    }
    return {
        field: found[best]
        for field, headings in HEADINGS.items()
        if (best := next((each for each in headings if each in found), ""))
    }


def _sure_headings(line: Line) -> int:
    return sum(bool(set(_known_keys(cell)) - _ALSO_DATA) for cell in line.cells[:MAX_COLUMNS] if cell)


def is_surely_a_heading(line: Line) -> bool:
    return not any(map(str.isdigit, line.cells)) and _sure_headings(line) > 1


def find_heading(lines: Sequence[Line]) -> Line | None:
    """The first line that names a guest's column, unless it is a title above a fuller one."""
    best = None
    for line in lines[:SEARCHED_ROWS]:
        if columns_named(line.cells).keys() - {RosterField.TEAM}:
            is_wider = best and len(line.filled) > len(best.filled) and _sure_headings(line)
            if best is None or is_wider or _sure_headings(line) > max(_sure_headings(best), 1):
                best = line
    return best


def is_running_number(heading: str) -> bool:
    return heading_key(heading) in _RUNNING


def may_be_running_number(heading: str) -> bool:
    return not heading or not set(_known_keys(heading)) - _PERHAPS_RUNNING


def may_head_badges(heading: str) -> bool:
    """For a heading that is not on the list, such as "Payroll ID"."""
    key = heading_key(heading)
    return (
        bool(_NUMBER_HEADING.fullmatch(key))
        and not _NOT_A_BADGE.search(key)
        and not is_running_number(heading)
    )


def is_total(cell: str) -> bool:
    return len(cell) < 24 and bool(_TOTAL.fullmatch(heading_key(cell)))
