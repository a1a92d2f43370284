"""Hold'em on the guests' screen: the winning hand, and between hands the ranking."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from dealerdesk.core.cards import parse_cards
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import commentary
from dealerdesk.games.holdem.commentary import hand_name, pot_name, seat_name, winners_text
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.ranking import QUADS
from dealerdesk.games.holdem.rows import seat_of
from dealerdesk.games.holdem.showdown import Award, Showdown
from dealerdesk.ui import theme
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, grid, inset, rows
from dealerdesk.ui.painted.scene import Scene, card_picture, in_both_languages
from dealerdesk.ui.painted.widget import Painted
from dealerdesk.ui.stage.poster import draw_pictures

BEST_SUIT_FIRST = (3, 2, 1, 0)


def _winners_line(hand: Hand, award: Award, name_of: Callable[[str | None], str]) -> str:
    names = [name_of(seat_of(hand, seat).guest or hand.seating.guest(seat)) for seat in award.shares]
    if not any(names):
        return winners_text(award.shares, award.winnings)
    named = ", ".join(name or seat_name(seat) for seat, name in zip(award.shares, names, strict=True))
    text = _("{names} split the pot") if names[1:] else _("{names} wins")
    return joined(text.format(names=named), award.winnings and amount_text(award.winnings))


def winners_scene(hand: Hand, showdown: Showdown, name_of: Callable[[str | None], str]) -> Scene:
    """Gives each pot's winner and what he takes. Cards show only if they were turned up against others."""
    main, *sides = showdown.awards
    if not main.shares:
        return Scene(commentary.pot_text(main.pot.amount))
    headline = _winners_line(hand, main, name_of)
    others = [f"{pot_name(at)}: {_winners_line(hand, award, name_of)}" for at, award in enumerate(sides, 1)]
    others.append(commentary.tip_text(hand.tip))
    seat = next(iter(main.shares))
    if not showdown.was_shown(seat):
        return Scene(headline, joined(*others))
    best = showdown.strengths[seat]
    five = tuple(map(card_picture, hand.best_five(seat)))
    return Scene(headline, joined(hand_name(best), *others), five, celebrate=best[0] >= QUADS)


class HandRanking(Painted[tuple[bool, str]]):
    """Shows the hands in order. Its model is whether suits break ties, and the second language."""

    def describe(self, model: tuple[bool, str]) -> str:
        return _("Hands, best first")

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[bool, str]) -> None:
        suits_break_ties, second = model
        pieces.felt(canvas, area, 14)
        body, suits = rows(inset(area, 14, 8), area.height() - 60, 44)
        cells = [cell for line in grid(body, 1, 3, gap=2) for cell in grid(line, 3, gap=14)]
        for place, (category, example) in enumerate(reversed(commentary.CATEGORIES), 1):
            title, cards = rows(cells[place - 1], 1, 2.2)
            names = in_both_languages(second, partial(_named, category))
            name = joined(f"{place}  {names.headline}", names.second_headline)
            canvas.text(title, name, 24, theme.GOLD, bold=True)
            draw_pictures(canvas, inset(cards, 16, 2), list(map(card_picture, parse_cards(example))), gap=4)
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
