"""What has arrived from other laptops, in words."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Fact
from dealerdesk.core.text import joined
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.rule_books import RulesChoice
from dealerdesk.event.books.tables import Table
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.laptops.check_in import CheckIn
from dealerdesk.event.prizes.prize_list import Prize, PrizeRules
from dealerdesk.event.prizes.raffle import Draw
from dealerdesk.event.rounds.round import Round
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
