"""Reads a column's heading by its words, in all three languages."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from dealerdesk.core.text import plain
from dealerdesk.event.guests.lines import MAX_COLUMNS, Line

SEARCHED_ROWS = 50


class RosterField(StrEnum):
    """What a column of a roster can hold, under the names that `--columns` takes."""

    BADGE = "badge"
    NAME = "name"
    FIRST_NAME = "first"
    MIDDLE_NAME = "middle"
    LAST_NAME = "last"
    TEAM = "team"
    PLUS_ONE = "plus-one"
    QUANTITY = "quantity"


# Each meaning, or pair of meanings, with the words that have it. "Other" marks a heading as being about
# something else. A word that is missing here costs a question, never a wrong guest.
_VOCABULARY = {
    "": """
        a an the your you my our what whats s is are which in of for to do does will be please enter tell us
        and or full display required optional q question work 您 你 的 请 請
        填写 填寫 输入 选择 所在 所属 所屬 是 什么 哪个 真实 必填 选填 一级 二级 三级 级 귀하 본인 의 을 를
        은 는 입력 선택 작성 기재 적어 해 주세요 주십시오 필수
    """,
    "name": "name names 姓名 名字 名称 名稱 名 이름 성명 성함 명",
    "first": "first given",
    "first name": "forename vorname",
    "middle": "middle",
    "last": "last family",
    "last name": "surname nachname 姓氏",
    "staff": "staff employee emp personnel payroll worker 员工 員工 职工 人员 사원 직원 임직원",
    "attendee": "attendee attendees participant holder 参会人 参与者 报名人 참석자 참가자",
    "ticket": "ticket",
    "company": "company organization organisation org employer 公司 单位 회사",
    "guest": "guest 客人 嘉宾 来宾 고객 손님 게스트",
    "badge": "badge 胸牌 工牌 명찰",
    "number": "id uid no nr num number # 编号 編號 号码 号 號 번호",
    "staff number": "工号 工號 사번",
    "team": "team 队伍 隊伍 队 团队 小组 组别 팀",
    "department": "department dept division group 部门 部門 부서 소속",
    "coming": """
        rsvp attend attending attendance coming come join joining going status response reply confirmed
        approval participate participation 参加 參加 出席 参会 报名 状态 狀態 참석 참가 참여 상태
    """,
    "cancelled": "cancelled canceled void voided declined refunded absent regrets 取消 请假 缺席 취소 불참",
    "plus": """
        plus guests partner partners spouse companion companions bring bringing accompanying 家属 家屬 眷属
        随行 同行 携带 携伴 攜伴 配偶 동반 동행 배우자 가족
    """,
    "quantity": """
        quantity qty count many tickets seats places people persons pax headcount size
        数量 數量 张数 張數 票数 票數 人数 人數 수량 매수 인원
    """,
    "other": """
        time timestamp date created submitted registered started modified updated 时间 時間 日期 타임스탬프
        시간 일시 날짜
        email mail phone tel telephone mobile cell address room table seat order buyer purchaser billing
        booking payment paid price passport national manager supervisor emergency user username
        respondent submission entry record api row sn file phonetic prefix suffix title position role
        dietary diet vegetarian vegan meal meat food allergy allergies gender sex marital parking bus
        shuttle hotel consent agree terms marketing newsletter checked notes comments type 序号 序號 手机
        手機 电话 電話 邮箱 微信 昵称 证 桌 座 订单 购票 主管 经理 职位 岗位 性别 备注 素食 忌口 班车
        住宿 紧急 순번 연번 전화 휴대 연락처 이메일 주민 좌석 테이블 주문 구매 직급 직책 성별 비고 채식
        주차 셔틀 동의
    """,
}
_MEANINGS = {word: meaning.split() for meaning, words in _VOCABULARY.items() for word in words.split()}
_ALONE = {"名": "first name", "姓": "last name", "성": "last name", "#": "row", "s/n": "row"}
_EAST_ASIAN = "[\u3400-\u9fff\uac00-\ud7a3]"
_WORD = re.compile(
    "|".join(sorted((word for word in _MEANINGS if not word.isascii()), key=len, reverse=True))
    + rf"|#|{_EAST_ASIAN}|(?:(?!{_EAST_ASIAN})[^\W\d_])+"
)
_BRACKETS = re.compile(r"[(\[].*?[)\]]")
_TOTAL = re.compile(
    r"(grand|sub)?totals?(guests)?\d*|\d+(guests|people|人|명)"
    r"|(合计|总计|小计|共计|合計|總計|합계|총계|소계|총원|共|총)\d*[人명]?"
)
NAME_WORDS = frozenset({"name", "first", "middle", "last"})
PEOPLE = frozenset({"staff", "attendee", "guest"})
OWN_NAME = NAME_WORDS | PEOPLE | {"badge", "ticket"}
"""The meanings that a heading of the guests' own names may have."""
TEAMS = frozenset({"team", "department"})


def _meaning(word: str) -> list[str]:
    """Look a word up, whole or as two run together. An unknown one is kept, behind a question mark."""
    if word in _MEANINGS:
        return _MEANINGS[word]
    for cut in range(3, len(word) - 1):
        if word[:cut] in _MEANINGS and word[cut:] in _MEANINGS:
            return _MEANINGS[word[:cut]] + _MEANINGS[word[cut:]]
    return [f"?{word}", "name"] if word.endswith("name") else [f"?{word}"]


@lru_cache(maxsize=4096)
def meanings(heading: str) -> frozenset[str]:
    """Return what its words mean: "2. What is your staff no.?" gives staff and number."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(heading[:200])).casefold()
    text = re.sub(rf"(?<={_EAST_ASIAN})\s+(?={_EAST_ASIAN})", "", text)
    text = re.sub(r"(\+ ?1|plus[ _-]?ones?|(additional|extra) guest)\b", " plus ", text)
    text = re.sub(r"not (attending|coming)|不参加", " declined ", text)
    text = _ALONE.get(_BRACKETS.sub("", text).strip("*:.、 0123456789"), text)
    noted = [each for word in _WORD.findall(text) for each in _meaning(word) if not each.startswith("?")]
    # Of a note in brackets, only the words that we know count.
    return frozenset(noted).union(*map(_meaning, _WORD.findall(_BRACKETS.sub(" ", text))))


def name_part(words: frozenset[str]) -> RosterField | None:
    """Return the part of a name that the words ask for, whoever's name it may be."""
    parts = [part for part in ("first", "middle", "last") if part in words]
    if len(parts) == 1 and ("name" in words or len(words) == 1):
        return RosterField(parts[0])
    is_name = "name" in words or (words and words <= PEOPLE | {"first", "last"})
    return RosterField.NAME if is_name and not words & {"company", *TEAMS} else None


def field_of(heading: str) -> RosterField | None:
    """Return the field that the heading names with no word left over."""
    words = meanings(heading)
    if words & TEAMS and words <= TEAMS | {"name", "staff", "company"}:
        return RosterField.TEAM
    if words & {"badge", "number"} and words <= {"badge", "number", "staff", "guest"}:
        return RosterField.BADGE
    return name_part(words) if words <= OWN_NAME else None


def sure_headings(line: Line) -> int:
    """Count the headings that could not as well be a guest's cells, as "No", "Staff" or "Team 2" could."""
    return sum(
        bool(field_of(cell))
        and not meanings(cell) <= PEOPLE
        and meanings(cell) not in ({"number"}, {"guest", "number"})
        and not re.search(r"(\d| [A-Z])$", cell)
        for cell in line.cells[:MAX_COLUMNS]
        if cell
    )


def find_heading(lines: Sequence[Line]) -> Line | None:
    """Return the first line that names a guest's column, unless it is a title above a fuller one."""
    best = None
    for line in lines[:SEARCHED_ROWS]:
        if set(map(field_of, line.cells[:MAX_COLUMNS])) - {None, RosterField.TEAM} and sure_headings(line):
            is_wider = best and len(line.filled) > len(best.filled) and len(best.filled) < 3
            if best is None or is_wider or sure_headings(line) > sure_headings(best):
                best = line
    return best


def is_total(cell: str) -> bool:
    return len(cell) < 24 and bool(_TOTAL.fullmatch(re.sub(r"\(.*\)|[\W_]", "", plain(cell).casefold())))
