"""Questions about a guest: two starting stakes, two cash-outs, two records, or no check-in."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined, loose_badge
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.chips.arriving import NEVER_CLAIMED, taken_unseen
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import TYPES, ChipEntry, MovementType, changing, voiding
from dealerdesk.event.chips.sides import agree
from dealerdesk.event.guests.directory import Directory, GuestName
from dealerdesk.event.guests.editing import badge_for_name, joining_guests, naming_guests
from dealerdesk.event.guests.roster import NAME_MARK, Guest, is_walk_in
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.question import Option, Question, QuestionKind, question_key, subjects
from dealerdesk.event.questions.trays import SETTLED
from dealerdesk.event.questions.wording import Wording

MOST_NAMESAKES = 3
ENTERED_TWICE = N_("Entered twice")
ANOTHER_GUEST = N_("Another guest of the same name")


def _namesakes(directory: Directory, badge: str) -> tuple[list[str], str]:
    """Return the guests who have this one's name with a number, and the name that the next would get."""
    names = (f"{directory.guests[badge].name} {number}" for number in count(2))
    badges = []
    while other := directory.find(name := next(names)):
        badges.append(other)
    return badges, name


def _for_a_new_namesake(books: Books, entry: ChipEntry) -> list[Change]:
    """Return the changes that move an entry to a new guest, whose name is the same with a number."""
    badge = badge_for_name(books, _namesakes(Directory.of(books), entry.fact.guest)[1])
    return naming_guests(books, [badge]) + changing([entry], ANOTHER_GUEST, guest=badge)


def _for_each_namesake(entry: ChipEntry, night: Evidence) -> Iterator[Option]:
    """Offer a cash-out to each guest of the same name, since typing that name finds only the first."""
    directory = Directory.of(night.books)
    badges = _namesakes(directory, entry.fact.guest)[0] if entry.fact.guest in directory.guests else []
    for badge in badges:
        theirs = Ledger.of(night.books).of_guest(badge, MovementType.CASH_OUT)
        text = _("It is for {guest}, who has {amount}")
        yield Option(
            text.format(guest=night.words.guest(badge), amount=_amounts(theirs) or 0),
            partial(changing, [entry], ANOTHER_GUEST, guest=badge),
        )


def _total(entries: Iterable[ChipEntry]) -> str:
    return amount_text(sum(entry.fact.amount for entry in entries))


def _amounts(entries: Iterable[ChipEntry]) -> str:
    return " + ".join(amount_text(entry.fact.amount) for entry in entries)


def _leaving(answer: str, entries: Iterable[ChipEntry]) -> str:
    """Word an answer with the total that it leaves the guest, so that none lowers a score unseen."""
    return joined(answer, _("{amount} in all").format(amount=_total(entries)))


def _cashing_out_again(
    earlier: Sequence[ChipEntry], mine: ChipEntry, night: Evidence
) -> tuple[str, list[Option]]:
    text = _("{guest} has already cashed out {amount}. Does {mine} replace that, or add to it?")
    replace = _("Replace {amount}").format(amount=_amounts(earlier))
    options = [
        Option(_leaving(replace, [mine]), partial(voiding, earlier, N_("Replaced by a new count"))),
        Option(_leaving(_("Add to it"), [*earlier, mine])),
        Option(_("The earlier one is under the wrong guest: I will correct it"), leaves_open=True),
    ]
    if mine.fact.guest.startswith(NAME_MARK):
        namesake = partial(_for_a_new_namesake, night.books, mine)
        options.insert(2, Option(_("This is another guest of the same name"), namesake))
        options[:0] = _for_each_namesake(mine, night)
    if any(entry.fact.amount == mine.fact.amount for entry in earlier):
        repeated = _leaving(_("Already entered: change nothing"), earlier)
        options.insert(0, Option(repeated, partial(voiding, [mine], ENTERED_TWICE)))
    guest = night.words.guest(mine.fact.guest)
    return text.format(guest=guest, amount=_amounts(earlier), mine=amount_text(mine.fact.amount)), options


def _described(entry: ChipEntry, words: Wording) -> str:
    return joined(amount_text(entry.fact.amount), words.place(entry), clock_text(entry.since))


def _which_to_void(twins: Sequence[ChipEntry], words: Wording) -> tuple[str, list[Option]]:
    """Ask about three or more, of which two may well count. Voiding one leaves the question of the rest."""
    text = _("{guest} has several entries under {kind}: {amounts}. Do they all count?")
    options = [
        Option(
            _leaving(f"{_('Void')}: {_described(twin, words)}", (each for each in twins if each is not twin)),
            partial(voiding, [twin], ENTERED_TWICE),
        )
        for twin in twins
    ]
    options.append(Option(_leaving(_("They all count"), twins)))
    fact = twins[0].fact
    return text.format(
        guest=words.guest(fact.guest), kind=_(TYPES[fact.type]), amounts=_amounts(twins)
    ), options


def _which_counts(twins: Sequence[ChipEntry], words: Wording) -> tuple[str, list[Option]]:
    text = _("{guest} had two starting stakes. Which counts?")
    if twins[0].fact.type == MovementType.CASH_OUT:
        text = _("{guest} cashed out twice. Which counts? If one is another guest's, correct it.")
    options = [
        Option(
            _described(twin, words),
            partial(voiding, [other for other in twins if other is not twin], ENTERED_TWICE),
        )
        for twin in twins
    ]
    return text.format(guest=words.guest(twins[0].fact.guest)), [*options, Option(_("Both count"))]


def guest_questions(night: Evidence) -> Iterator[Question]:
    """Ask about each guest who has two cash-outs or two starting stakes."""
    words = night.words
    grouped = defaultdict(list)
    for entry in night.entries:
        fact = entry.fact
        is_once = fact.type in (MovementType.CASH_OUT, MovementType.STAKE)
        if is_once and fact.guest and not (fact.void or fact.adds):
            grouped[fact.type, fact.guest].append(entry)
    for (kind, _badge), twins in grouped.items():
        if len(twins) < 2:
            continue
        if kind == MovementType.CASH_OUT and twins[-1].subject == words.mine:
            text, options = _cashing_out_again(twins[:-1], twins[-1], night)
        elif len(twins) > 2:
            text, options = _which_to_void(twins, words)
        else:
            text, options = _which_counts(twins, words)
        yield Question(
            QuestionKind(f"{kind}-twice"),
            question_key(*subjects(twins)),
            text,
            options,
            subjects(twins),
            set_aside=subjects(twins[1:]),
        )


def _claiming(bag: ChipEntry, entries: Sequence[ChipEntry]) -> list[Change]:
    """Give a bag back to its guest. It takes the place of a stake that was taken by somebody unknown."""
    nameless = [each for each in taken_unseen(entries) if agree(each, bag)]
    return changing([bag], SETTLED, void=False) + voiding(nameless[:1], SETTLED)


def returned_bag_questions(
    entries: Sequence[ChipEntry], came: Container[str], words: Wording
) -> Iterator[Question]:
    """Ask about a bag that the bank took back as unclaimed before it heard that its guest had come."""
    staked = {
        each.fact.guest for each in entries if each.fact.type == MovementType.STAKE and not each.fact.void
    }
    for entry in entries:
        fact = entry.fact
        if fact.void and fact.reason == NEVER_CLAIMED and fact.guest in came and fact.guest not in staked:
            restore = partial(_claiming, entry, entries)
            yield Question(
                QuestionKind.BAG_RETURNED,
                question_key(QuestionKind.BAG_RETURNED, entry.subject),
                _(
                    "{guest} came, but their starting stake was put down as never claimed. Did they have it?"
                ).format(guest=words.guest(fact.guest)),
                [Option(_("Yes: it counts"), restore), Option(_("No"))],
                (entry.subject,),
            )


def _cash_outs_without_check_in(night: Evidence) -> Iterator[tuple[Question, bool]]:
    """Yield a question for each cash-out whose guest the door never saw, and whether a bag was theirs."""
    if night.arrived is None:
        return
    stakes = [
        each.fact for each in night.entries if each.fact.type == MovementType.STAKE and not each.fact.void
    ]
    came = night.arrived | {stake.guest for stake in stakes if not stake.bag}
    bagged = {stake.guest for stake in stakes if stake.bag}
    text = _("{guest} was never checked in. Is this cash-out of {amount} really theirs? If not, correct it.")
    for entry in night.counted:
        fact = entry.fact
        if fact.type == MovementType.CASH_OUT and fact.guest not in came:
            question = Question(
                QuestionKind.NOT_CHECKED_IN,
                question_key(QuestionKind.NOT_CHECKED_IN, fact.guest),
                text.format(guest=night.words.guest(fact.guest), amount=amount_text(fact.amount)),
                [Option(_("Yes: they came"))],
                (entry.subject,),
            )
            yield question, fact.guest in bagged


def not_checked_in_questions(night: Evidence) -> Iterator[Question]:
    """Ask about a cash-out by a guest with no check-in and no stake: it may be under a wrong number."""
    return (question for question, had_bag in _cash_outs_without_check_in(night) if not had_bag)


def bag_without_check_in_questions(night: Evidence) -> Iterator[Question]:
    """Ask the same where a bag was waiting. Many guests may skip the door, so these wait for the list."""
    return (question for question, had_bag in _cash_outs_without_check_in(night) if had_bag)


def _told_apart(guests: Mapping[str, Guest], badge: str, words: Wording) -> str:
    guest = guests[badge]
    origin = _("a walk-in") if is_walk_in(badge, guest) else _("on the guest list")
    return f"{words.guest(badge)} ({joined(guest.team, origin)})"


def same_guest_questions(guests: Mapping[str, Guest], words: Wording) -> Iterator[Question]:
    """Ask about a walk-in with another guest's name or number, since two laptops may add one person."""
    walk_ins = [badge for badge, guest in guests.items() if is_walk_in(badge, guest)]
    alike = defaultdict(list)
    for badge, guest in guests.items() if walk_ins else ():
        alike[GuestName.of(guest.name).letters].append(badge)
        alike[loose_badge(guest.number or badge)].append(badge)
    pairs = {
        tuple(sorted((badge, other)))
        for badge in walk_ins
        for sign in (GuestName.of(guests[badge].name).letters, loose_badge(guests[badge].number))
        for other in alike[sign][:MOST_NAMESAKES]
        if sign and other != badge
    }
    for first, second in sorted(pairs):
        text = _("{first} and {second} are two records. Are they one person?")
        one, other = (_told_apart(guests, badge, words) for badge in (first, second))
        yield Question(
            QuestionKind.SAME_GUEST,
            question_key(QuestionKind.SAME_GUEST, first, second),
            text.format(first=one, second=other),
            [
                Option(_("One person: join the records"), partial(joining_guests, guests, first, second)),
                Option(_("Two people")),
            ],
        )
