"""Reads what guests answered: whether they are coming, and whom they bring."""

import re
from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import excerpt, folded
from dealerdesk.event.guests.choices import MOST_OFFERED, Choices, Columns, Doubt, Filters, Resolution, quoted
from dealerdesk.event.guests.headers import RosterField, meanings, name_part
from dealerdesk.event.guests.lines import Line
from dealerdesk.event.guests.listing import Listing

MOST_IN_A_PARTY = 20
"""The most guests that one row may stand for."""
FEW_ANSWERS = 8
_YES = re.compile(
    r"(yes|oui|ja)([,.!:( -].*)?|si|y|true|1|x|o|[✓✔√○]|attending|going|accepted|approved|confirmed"
    r"|checked in|是的?|有|[会能]?(参加|參加|出席)|예|네|있음|참[석가여](합니다|함)?"
)
_NO = re.compile(
    r"(no|non|nein)( ?[,.!:(–-].*| (i|thanks|thank you)\b.*)?|n|false|0|[×✗✘❌👎]|否|不是?|没有|아니[요오].*"
)
_STAYING_AWAY = re.compile(
    r"\b(not|cannot|can.?t|won.?t|unable)( \w+){0,3} (attend|com[ei]|go\b|going|mak|join|there)"
    r"|\b(sorry|regret\w*|declined?s?|cancell?ed|refunded|voided|rejected|absent|waitlist(ed)?|no.show)\b"
    r"|(不|无法|無法)[能会]?(参加|參加|出席|去|来)|[去来]不了|[缺欠]席|请假|取消|退[款票]|拒绝"
    r"|불참|미참|어렵|어려|못 ?[가갑합해]|안 ?[가갑함합]|않|불가|취소|환불"
)
"""Answers that mean no under any heading."""
_UNDECIDED = re.compile(r"\b(no|nope|not|pass|invited|pending|awaiting)\b|未|미응답")
_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "tbc": 1, "tbd": 1, "待定": 1, "미정": 1, "just me": 0}


@lru_cache(maxsize=4096)
def answer_key(cell: str) -> str:
    """Fold an answer for comparing. It loses its commas, which part the answers in `--only`."""
    return folded(cell.replace(",", " "))


def says_yes(cell: str) -> bool:
    return bool(_YES.fullmatch(folded(cell)))


def says_no(cell: str) -> bool:
    return bool(_NO.fullmatch(folded(cell)) or _STAYING_AWAY.search(folded(cell)))


def answers_in(listing: Listing, column: int) -> dict[str, int]:
    """Count each answer in a column, the commonest first, as it was first written."""
    spellings: dict[str, str] = {}
    cells = (line.cell(column) for line in listing.lines if not line.hidden)
    return dict(Counter(spellings.setdefault(answer_key(cell), cell) for cell in cells).most_common())


def likely_answers(heading: str, answers: Collection[str]) -> frozenset[str]:
    """Return the answers of those who seem to be coming."""
    if "cancelled" in meanings(heading):
        return frozenset(answer_key(each) for each in answers if not each or _NO.fullmatch(folded(each)))
    keys = set(map(answer_key, answers))
    kept = {answer_key(each) for each in answers if not (says_no(each) or _UNDECIDED.search(folded(each)))}
    # An X is a tick, except beside an O. A blank means no, unless every other answer does.
    if keys & {"o", "○"}:
        kept.discard("x")
    return frozenset(kept - {""} or kept)


def reason_filtered(line: Line, only: Filters) -> str:
    """Return why the filters leave a line out, or nothing if they keep it."""
    for column, kept in only.items():
        if answer_key(line.cell(column)) not in kept:
            return _("Their answer: {value}").format(value=excerpt(line.cell(column)) or "–")
    return ""


def _says_who_comes(listing: Listing, column: int) -> bool | None:
    """Return whether the column would leave somebody out, or None if only the organiser can tell."""
    heading = listing.headed(column)
    words = meanings(heading)
    cells = {line.cell(column) for line in listing.lines if not line.hidden}
    is_about_it = bool(words & {"coming", "cancelled"})
    is_mixed_up = bool(words & {"other", "plus", "number"})
    if not any(cells):
        return False
    if is_about_it and not is_mixed_up:
        if likely_answers(heading, cells) != set(map(answer_key, cells)):
            return True
        # Answers that we do not know may still mean no.
        return False if len(cells) == 1 or all(map(says_yes, cells)) else None
    if _STAYING_AWAY.search("\n".join(cells).casefold()):
        return None if is_mixed_up or len(cells) > FEW_ANSWERS else True
    # "Vegetarian?" is plainly about something else, but "Shall we keep you a seat?" is not.
    is_understood = not any(word.startswith("?") for word in words)
    is_elsewhere = words & {"plus", "guest"} or ("other" in words and is_understood)
    if (is_elsewhere and not is_about_it) or len(cells) > FEW_ANSWERS:
        return False
    if any(cell.isdecimal() and cell not in "01" for cell in cells):
        return None if is_about_it and "0" in cells else False
    # A few answers that we do not know, to a question that we do not know, may be a yes and a no.
    is_choice = heading.endswith(("?", "？")) and 1 < len(cells - {""}) <= FEW_ANSWERS // 2
    has_verdict = any(says_yes(cell) or says_no(cell) or _UNDECIDED.search(folded(cell)) for cell in cells)
    leaves_out = likely_answers(heading, cells) != set(map(answer_key, cells))
    return None if is_choice or (has_verdict and leaves_out) else False


def _named(listing: Listing, column: int) -> str:
    """Return how an option names the column: by its heading, or by its number if that will not do."""
    heading = listing.headed(column)
    is_fit = heading and heading.isprintable() and "=" not in heading and listing.heading.count(heading) == 1
    return heading if is_fit else str(column + 1)


def _filtering(listing: Listing, column: int, choices: Choices) -> Resolution:
    answers = answers_in(listing, column)
    kept = likely_answers(listing.headed(column), answers)
    listed = excerpt(", ".join(each or "–" for each in answers if answer_key(each) in kept))
    return Resolution(
        _("Only those with {answers} under “{column}”").format(
            column=listing.title(column), answers=listed or "–"
        ),
        "--only " + quoted(f"{_named(listing, column)}={','.join(sorted(kept))}"),
        choices._replace(only={**choices.only, column: kept}),
    )


def _ignoring(listing: Listing, columns: list[int], choices: Choices) -> Resolution:
    option = " ".join(f"--ignore {quoted(_named(listing, column))}" for column in columns)
    return Resolution(
        _("Everybody, whatever it says"), option, choices._replace(ignored=choices.ignored | {*columns})
    )


def find_filters(listing: Listing, columns: Columns, choices: Choices) -> tuple[Filters, list[Doubt]]:
    """Return the filters for the preview, and a question if an unsettled column may say who is coming."""
    settled = {*choices.only, *choices.ignored, *(column for each in columns.values() for column in each)}
    verdicts = {each: _says_who_comes(listing, each) for each in range(listing.width) if each not in settled}
    for column in filter(verdicts.get, verdicts):
        likely = _filtering(listing, column, choices)
        question = _("“{column}” says that not everybody is coming. Who is to be imported?")
        answers = [likely, _ignoring(listing, [column], choices)]
        return likely.choices.only, [Doubt(question.format(column=listing.title(column)), answers)]
    possible = [column for column, verdict in verdicts.items() if verdict is None]
    if possible and not choices.only:
        answers = [_filtering(listing, column, choices) for column in possible[:MOST_OFFERED]]
        question = _("A column may say who is coming. Who is to be imported?")
        return {}, [Doubt(question, [_ignoring(listing, possible, choices), *answers])]
    return choices.only, []


def plus_one_count(cell: str) -> int | None:
    """Return how many people an answer brings, or None if it names them."""
    text = folded(cell)
    if number := re.fullmatch(
        r"(?:yes\W*)?\+?(\d{1,18}) ?(?:人|位|名|명|guests?|persons?|people|adults?)?", text
    ):
        return int(number[1])
    if not text or says_no(cell) or re.match(r"不[带帶携攜]|없습", text):
        return 0
    return 1 if says_yes(cell) or re.fullmatch(r"[携攜]?[带帶]|있습니다", text) else _NUMBER_WORDS.get(text)


def quantity_in(cell: str) -> int | None:
    """Return how many guests a cell such as "2" or "2 tickets" stands for. A blank one stands for one."""
    number = re.fullmatch(r"[x×]? ?(\d{1,18})(?: ?[^\W\d]+)?", folded(cell) or "1")
    return int(number[1]) if number else None


def plus_ones_in(line: Line, host: str, listing: Listing, columns: Columns) -> tuple[str, ...]:
    """Return the names of those whom a guest brings. One with no name is called after the host: "Ann +1"."""
    cells: list[str] = []
    for column in columns.get(RosterField.PLUS_ONE, ()):
        if cells and name_part(meanings(listing.headed(column))) == RosterField.LAST_NAME:
            cells[-1] = f"{cells[-1]} {line.cell(column)}".strip()
        else:
            cells.append(line.cell(column))
    named: list[str] = []
    unnamed = 0
    for cell in cells:
        if (count := plus_one_count(cell)) is None:
            named += filter(None, map(str.strip, re.split(r"[;；、，]|,(?= \S+ \S)", cell)))
        else:
            unnamed += count
    quantity = line.text(columns.get(RosterField.QUANTITY, ()))
    party = quantity_in(quantity)
    if not party:
        raise InputError(_("{value} is not a number of guests.").format(value=excerpt(quantity)))
    party = max(party, 1 + len(named) + unnamed)
    if party > MOST_IN_A_PARTY:
        text = _("It has {count} guests. The limit is {most}.")
        raise InputError(text.format(count=party, most=MOST_IN_A_PARTY))
    return (*named, *(f"{host} +{number}" for number in range(1, party - len(named))))
