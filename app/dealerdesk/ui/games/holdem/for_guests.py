"""Hold'em on the guests' screen: the winning hand, and between hands the ranking."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dealerdesk.core.cards import parse_cards
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem.commentary import CATEGORIES, hand_name, seat_name, winners_text
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.ranking import QUADS, best_five
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.ui import theme
from dealerdesk.ui.games.holdem.showdown_states import was_shown
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, inset, rows
from dealerdesk.ui.painted.scene import Scene, card_picture, in_both_languages
from dealerdesk.ui.painted.widget import Painted
from dealerdesk.ui.stage.poster import draw_pictures

EXAMPLES = (
    "9h8h7h6h5h",
    "QsQhQcQd4s",
    "KsKhKd8c8s",
    "AcJc8c6c2c",
    "Td9s8h7c6d",
    "7s7h7cKd2s",
    "JsJd4h4cAs",
    "AhAcTd6s3h",
    "AdQs9h5c3d",
)
"""Best first."""
BEST_SUIT_FIRST = (3, 2, 1, 0)


def winners_scene(hand: Hand, showdown: Showdown, name_of: Callable[[str | None], str]) -> Scene:
    """Cards are shown only if they were turned up against another hand."""
    award = showdown.awards[0]
    total = sum(each.pot.amount for each in showdown.awards)
    pot = _("Pot {amount}").format(amount=amount_text(total)) if total else ""
    if not award.shares:
        return Scene(pot)
    guests = {seat.seat: seat.guest for seat in hand.seats}
    names = [name_of(guests.get(seat) or hand.seating.guest(seat)) for seat in award.shares]
    headline = winners_text(award.shares)
    if any(names):
        named = ", ".join(name or seat_name(seat) for seat, name in zip(award.shares, names, strict=True))
        headline = (_("{names} split the pot") if names[1:] else _("{names} wins")).format(names=named)
    seat = next(iter(award.shares))
    if not was_shown(showdown, seat):
        return Scene(headline, pot)
    board, holes = hand.cards()
    best = showdown.strengths[seat]
    five = tuple(map(card_picture, best_five([*board, *holes[seat]])))
    return Scene(headline, joined(hand_name(best), pot), five, celebrate=best[0] >= QUADS)


class HandRanking(Painted[tuple[bool, str]]):
    """Whether suits break ties, and the second language."""

    def describe(self, model: tuple[bool, str]) -> str:
        return _("Hands, best first")

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[bool, str]) -> None:
        suits_break_ties, second = model
        pieces.felt(canvas, area)
        body, suits = rows(inset(area, 14, 8), area.height() - 60, 44)
        cells = [cell for line in rows(body, 1, 1, 1, gap=2) for cell in columns(line, 1, 1, 1, gap=14)]
        for place, (cell, category, example) in enumerate(
            zip(cells, reversed(CATEGORIES), EXAMPLES, strict=True), 1
        ):
            title, cards = rows(cell, 1, 2.2)
            names = in_both_languages(second, partial(_named, category))
            canvas.text(
                title, joined(f"{place}  {names.headline}", names.second_headline), 24, theme.GOLD, bold=True
            )
            draw_pictures(
                canvas, inset(cards, 16, 2), [card_picture(card) for card in parse_cards(example)], gap=4
            )
        if not suits_break_ties:
            canvas.text(suits, _("Suits never break ties. Equal hands split the pot."), 24)
            return
        words, signs = columns(suits, 1, 1, gap=16)
        canvas.text(words, _("Suits break ties"), 26, align=Align.RIGHT)
        for index, suit in enumerate(BEST_SUIT_FIRST):
            centre = QPointF(signs.left() + 22 + index * 74, signs.center().y())
            canvas.disc(centre, 19, "#ffffff")
            pieces.suit_sign(canvas, centre, 26, suit)
            if suit:
                canvas.text(centred(centre + QPointF(37, 0), 30), ">", 26, bold=True)


def _named(category: str) -> Scene:
    return Scene(_(category))
