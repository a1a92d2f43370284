"""The keys and menus for entering the cards of a showdown."""

from dealerdesk.core.cards import CARDS, cards_text, rank_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import inputs, keys
from dealerdesk.games.holdem.card_entry import BOARD
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.moment import HandMoment
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.table.controls import pick_piece
from dealerdesk.games.table.events import Begin, Clear, Reopen, in_turn, intent
from dealerdesk.games.table.menus import numbered_menu
from dealerdesk.games.table.questions import which_round
from dealerdesk.games.table.state import Alert, Closed, MenuLine, TableMenu


@intent
def ask_suit(now: HandMoment, rank: str) -> TableMenu:
    """Asks for a card's suit. A refused card takes its rank with it, since 1 to 4 are ranks as well."""
    lines = [
        MenuLine(cards_text([CARDS[rank + suit]]), inputs.DealCard(CARDS[rank + suit]), each)
        for suit, each in keys.SUIT_KEYS.items()
    ]
    hint = "     ".join(map(" ".join, keys.SUIT_LEGEND))
    return TableMenu(_("{rank} of which suit?").format(rank=rank_text(rank)), tuple(lines), hint, inline=True)


def opening_cards() -> TableEvent:
    return in_turn(inputs.CompareHands(), Alert(_("Enter the board, and the cards of two seats or more.")))


@intent
def compare_hands(now: HandMoment) -> TableEvent:
    """Opens the cards. After a result that was not ended, it asks whether they settle a dispute about it."""
    next_hand = in_turn(Begin(), inputs.CompareHands())
    if not (now.result and now.logged):
        return next_hand
    if not isinstance(now.phase, Closed):
        return which_round(now, keys.COMPARE.label, opening_cards())
    dispute = in_turn(Clear(), Reopen(now.subject), opening_cards())
    text = _("These cards begin a new hand. If they settle round {number}, press +.")
    answer = MenuLine(_("It is about {round}").format(round=now.logged.title()), dispute)
    return in_turn(next_hand, Alert(text.format(number=now.logged.number), answers=(answer,)))


@intent
def step_cursor(now: HandMoment, by: int) -> TableEvent | None:
    places = now.entry.places()
    cursor = now.entry.cursor or BOARD
    at = places.index(cursor) + by if cursor in places else 0
    return inputs.GoToPlace(places[at % len(places)]) if places else None


@intent
def ask_which_card(now: HandMoment) -> TableMenu:
    board, holes = now.play.cards()
    lines = [
        MenuLine(joined(place and seat_name(place), cards_text([card])), pick_piece(place, index))
        for place, cards in {BOARD: board, **holes}.items()
        for index, card in enumerate(cards)
    ]
    return numbered_menu(_("Which card?"), lines)
