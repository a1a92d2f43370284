"""Facts in words: any one in a line, and what has arrived from other laptops."""

from dealerdesk.core.chips import amount_text, signed_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Fact
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import EventDetails, Shape, event_title
from dealerdesk.event.books.rule_books import RulesChoice, rules_version
from dealerdesk.event.books.tables import Table
from dealerdesk.event.chips.movements import TYPES, WITH_SLIP, Movement, MovementType, counts_text
from dealerdesk.event.chips.stock import STOCKTAKINGS, Stock
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.guests.roster import Guest, guest_label
from dealerdesk.event.laptops.check_in import CheckIn
from dealerdesk.event.prizes.prize_list import Prize, PrizeRules, places_text, prize_rules_text
from dealerdesk.event.prizes.raffle import Draw
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.text import notes, reason_text, summary
from dealerdesk.games.presets import rules_title
from dealerdesk_db.merging import KindCounts

_CHANGES: dict[type[Fact], str] = {
    EventDetails: N_("The event's details"),
    Table: N_("The tables"),
    RulesChoice: N_("The rules"),
    PrizeRules: N_("The prize rules"),
    CheckIn: N_("Word from the tables' laptops"),
    Arrival: N_("Check-ins at the door"),
    Prize: N_("Prizes"),
    Draw: N_("Raffle draws"),
}


def side_text(movement: Movement) -> str:
    return _("entered at the table") if movement.by_table else _("entered at the bank")


def movement_text(movement: Movement, place: str, guest: str) -> str:
    what = f"{_(TYPES[movement.type])} {amount_text(movement.amount)}"
    side = movement.type in WITH_SLIP and side_text(movement)
    return joined(place, what, guest, side, movement.void and _("Void"))


def fact_text(books: Books, fact: Fact, place: str, subject: str) -> str:
    match fact:
        case Round():
            house = fact.house is not None and _("House {amount}").format(amount=signed_text(fact.house))
            return joined(
                place,
                f"#{fact.number}",
                summary(fact),
                house,
                *notes(fact),
                fact.result and reason_text(fact.reason),
            )
        case Movement():
            return movement_text(fact, place, guest_label(books, fact.guest) if fact.guest else "")
        case Guest():
            return joined(fact.name, fact.team, fact.removed and _("Removed"))
        case Table():
            return joined(fact.name, *fact.dealers, fact.removed and _("Removed"))
        case EventDetails():
            stake = f"{_(TYPES[MovementType.STAKE])} {amount_text(fact.starting_stake)}"
            return joined(event_title(fact), fact.date, stake, fact.pin and _("Organiser's PIN"))
        case RulesChoice():
            return joined(_("Rules"), rules_title(rules_version(books, fact.version).house))
        case Stock():
            return joined(_(STOCKTAKINGS.get(subject, subject)), counts_text(fact.counts))
        case Prize():
            return joined(
                fact.ranking.title,
                places_text(fact),
                f"{fact.name} ×{fact.quantity}",
                fact.removed and _("Removed"),
            )
        case Shape():
            return joined(
                _("Just the winners") if fact.winners_only else _("Account for every chip"),
                _("One laptop") if fact.one_laptop else _("Several laptops"),
            )
        case PrizeRules():
            return prize_rules_text(fact)
    return fact.KIND


def _counted(count: int, one: str, many: str) -> str:
    text = one if count == 1 else many
    return text.format(count=amount_text(count)) if count else ""


def guest_news(added: KindCounts) -> str:
    return joined(
        _counted(added[Guest.KIND, False], _("1 new guest"), _("{count} new guests")),
        _counted(added[Guest.KIND, True], _("1 guest changed"), _("{count} guests changed")),
    )


def news_text(added: KindCounts) -> str:
    corrections = added[Round.KIND, True] + added[Movement.KIND, True]
    text = joined(
        _counted(added[Round.KIND, False], _("1 round"), _("{count} rounds")),
        _counted(added[Movement.KIND, False], _("1 chip entry"), _("{count} chip entries")),
        _counted(corrections, _("1 change to an entry"), _("{count} changes to entries")),
        guest_news(added),
        *(_(name) for kind, name in _CHANGES.items() if added[kind.KIND, False] or added[kind.KIND, True]),
    )
    return text or _("Nothing new.")
