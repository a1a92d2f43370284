"""Questions about what two laptops each did without seeing the other."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Fact
from dealerdesk.core.text import folded, joined
from dealerdesk.core.times import clock_text, time_text
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.details import EventDetails, Shape
from dealerdesk.event.books.rule_books import RulesChoice
from dealerdesk.event.books.tables import Table, place_names
from dealerdesk.event.books.versions import Version, by_subject, heads, read_fact
from dealerdesk.event.chips.movements import ChipEntry, Movement
from dealerdesk.event.chips.stock import Stock
from dealerdesk.event.guests.roster import Guest, free_numbers, guest_label, known_guests
from dealerdesk.event.laptops.fact_text import fact_text
from dealerdesk.event.laptops.role_questions import role_questions
from dealerdesk.event.laptops.table_setup import moving
from dealerdesk.event.laptops.withdrawing import effect_of, withdrawing
from dealerdesk.event.prizes.prize_list import Prize, PrizeRules, prize_list
from dealerdesk.event.prizes.raffle import MOST_AT_ONCE, Draw, all_draws, voiding_draws
from dealerdesk.event.questions.question import Answer, Option, Question, QuestionKind, question_key
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.scan import RoundRow, RoundScan
from dealerdesk.games.registry import game_title
from dealerdesk_db.record import Record, new_id


def _forks(books: Books, kind: type[Fact], subjects: Mapping[str, list[Record]]) -> Iterator[Question]:
    """Ask which version is right, where two laptops changed one thing without seeing each other."""
    for subject, versions in sorted(subjects.items()):
        rivals = list({(r.body, r.place): r for r in heads(versions)}.values()) if len(versions) > 1 else []
        if len(rivals) < 2:
            continue
        changes = [Change(read_fact(kind, r), subject, r.place, r.topic, r.score) for r in rivals]
        texts = [
            fact_text(books, change.fact, place_names(books).get(change.place, ""), subject)
            for change in changes
        ]
        options = [
            Option(
                _("Keep: {version}").format(version=f"{text} ({time_text(rival.at)})"),
                partial(list, [change]),
            )
            for rival, change, text in zip(rivals, changes, texts, strict=True)
        ]
        title = _("Two laptops changed the same entry. Which is right?")
        if kind is Round:
            title = _("Two laptops corrected the same round. Which is right?")
        elif kind is Guest:
            title = _("Badge {badge} was given or changed on two laptops. Which is right?").format(
                badge=subject
            )
            options.append(
                Option(
                    _("They are different people: give the later one a new badge"),
                    partial(_rebadge, books, changes),
                )
            )
        yield Question(
            QuestionKind(f"two-{kind.KIND}-versions"),
            question_key(*(r.ref for r in rivals)),
            title,
            options,
        )


def _rebadge(books: Books, rivals: list[Change]) -> list[Change]:
    badges = free_numbers(known_guests(books))
    return [rivals[0], *(rival._replace(subject=next(badges)) for rival in rivals[1:])]


def _all_forks(books: Books, scan: RoundScan) -> Iterator[Question]:
    yield from _forks(books, Round, scan.revised)
    for kind in (Guest, Movement, Table, EventDetails, RulesChoice, PrizeRules, Shape, Stock, Prize):
        subjects = by_subject(books.journal.of_kind(kind.KIND))
        if kind in (EventDetails, RulesChoice, PrizeRules, Shape):
            subjects = {books.event: subjects.get(books.event, [])}
        yield from _forks(books, kind, subjects)


def _answered_twice(books: Books) -> Iterator[Question]:
    """Ask where two laptops answered differently, since each may have voided what the other kept."""
    for key, versions in sorted(by_subject(books.journal.of_kind(Answer.KIND)).items()):
        given = [read_fact(Answer, record) for record in heads(versions)]
        if len(given) > 1 and len({effect_of(books, each) for each in heads(versions)} - {None}) > 1:
            yield Question(
                QuestionKind.TWO_ANSWERS,
                question_key(*(record.ref for record in heads(versions))),
                _("Two laptops gave different answers to this: {question}").format(
                    question=given[0].texts[0]
                ),
                [
                    Option(_("Take both back, and ask again"), partial(withdrawing, books, key)),
                    Option(_("I have put the entries right")),
                ],
            )


def _too_many(books: Books, draws: list[Version[Draw]], text: str) -> Question:
    options = [
        Option(
            _("Void: {draw}").format(
                draw=joined(draw.fact.prize, guest_label(books, draw.fact.winner), clock_text(draw.since))
            ),
            partial(voiding_draws, [draw], N_("Drawn twice")),
        )
        for draw in draws[-MOST_AT_ONCE:]
    ]
    key = question_key(*(draw.subject for draw in draws))
    return Question(QuestionKind.DRAWN_TWICE, key, text, [*options, Option(_("They all count"))])


def _drawn_twice(books: Books) -> Iterator[Question]:
    """Ask about a prize drawn more often than there is of it, and about a guest who was drawn twice."""
    prizes = prize_list(books)
    of_prize = defaultdict(list)
    of_winner = defaultdict(list)
    for draw in all_draws(books):
        if draw.fact.stands:
            # With no list of prizes, two laptops show by giving out the same number.
            of_prize[draw.fact.prize_id or f"{draw.fact.number} {folded(draw.fact.prize)}"].append(draw)
            of_winner[draw.fact.winner].append(draw)
    for key, draws in of_prize.items():
        if len(draws) > (prizes[key].quantity if key in prizes else 1):
            text = _("{prize} has been drawn more often than there is of it. Which draw does not count?")
            yield _too_many(books, draws, text.format(prize=draws[0].fact.prize or _("Prize")))
    for winner, draws in of_winner.items():
        if len(draws) > 1:
            text = _("{guest} has been drawn twice. Which draw does not count?")
            yield _too_many(books, draws, text.format(guest=guest_label(books, winner)))


def _own_table(books: Books, entries: Sequence[ChipEntry], place: str, rows: list[RoundRow]) -> list[Change]:
    table = new_id()
    stream = rows[0].stream
    entries = [entry for entry in entries if entry.place == place and entry.record.stream == stream]
    name = _("{table} (second laptop)").format(table=place_names(books).get(place, "")[:40])
    return [
        Change(Table(name=name), table),
        *moving(books, (row.subject for row in rows), entries, table),
    ]


def _shared_tables(books: Books, scan: RoundScan, entries: Sequence[ChipEntry]) -> Iterator[Question]:
    """Ask about a table at which two laptops gave out the same round numbers."""
    numbered: dict[tuple[str, int], str] = {}
    clashing = defaultdict[str, set[str]](set)
    for row in scan.rows:
        if (
            not (row.moved or row.void)
            and (other := numbered.setdefault((row.place, row.number), row.stream)) != row.stream
        ):
            clashing[row.place] |= {other, row.stream}
    for place, streams in sorted(clashing.items()):
        key = question_key(place, *streams)
        runs = defaultdict(list)
        disputed = (row for row in scan.rows if row.place == place and row.stream in streams)
        for row in sorted(disputed, key=lambda row: (row.since, row.number, row.subject)):
            runs[row.stream].append(row)
        text = _("Move to a table of their own: {game} from {time}, {count} rounds")
        options = [
            Option(
                text.format(game=game_title(rows[0].game), time=time_text(rows[0].since), count=len(rows)),
                partial(_own_table, books, entries, place, rows),
            )
            for rows in runs.values()
        ]
        title = _("Two laptops logged rounds at {table}. Were they all played there?").format(
            table=place_names(books).get(place, "")
        )
        yield Question(
            QuestionKind.TWO_LAPTOPS,
            key,
            title,
            [Option(_("All of them were played at this table")), *options],
        )


def laptop_questions(books: Books, scan: RoundScan, entries: Sequence[ChipEntry]) -> list[Question]:
    return [
        *role_questions(books, entries),
        *_answered_twice(books),
        *_all_forks(books, scan),
        *_shared_tables(books, scan, entries),
        *_drawn_twice(books),
    ]
