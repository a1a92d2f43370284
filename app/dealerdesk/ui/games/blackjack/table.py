"""The blackjack table: the dealer's hand, and below it the felt's print or a guest's hand."""

from PySide6.QtCore import QRectF

from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.blackjack import commentary
from dealerdesk.games.blackjack.controls import BlackjackMoment
from dealerdesk.games.blackjack.hand_panel import hand_being_typed
from dealerdesk.games.blackjack.rules import GuestHand, dealer_draws, is_blackjack, total
from dealerdesk.ui import theme
from dealerdesk.ui.games.felt import HandState, put_hand
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted.banner import put_status
from dealerdesk.ui.painted.canvas import Canvas, centred, inset, rows


def _dealer_state(now: BlackjackMoment, *, for_guests: bool) -> HandState:
    ranks = tuple(now.play.ranks)
    is_waiting = dealer_draws(ranks, now.rules) and not (now.result or now.is_over or now.state.opened)
    note = _("Round {number}").format(number=now.logged.number) if now.logged else ""
    hand = HandState(_("Dealer"), note, ranks, "", is_waiting and not for_guests, now.payout is not None)
    kind = commentary.blackjack_name() if is_blackjack(ranks) else commentary.total_kind(total(ranks))
    return hand._replace(total=str(total(ranks).points), kind=kind) if ranks else hand


def _guest_state(guest: GuestHand) -> HandState:
    marks = joined(*commentary.mark_names(guest))
    takes_next = guest.may_hit or guest.is_short
    hand = HandState(_("The guest's hand"), marks, tuple(guest.ranks), "", takes_next, True)
    kind = commentary.blackjack_name() if guest.is_blackjack else commentary.total_kind(guest.total)
    return hand._replace(total=str(guest.total.points), kind=kind) if guest.ranks else hand


def _draw_print(canvas: Canvas, area: QRectF, pays: str, rule: str, insurance: str) -> None:
    """Draws the print on the felt: what blackjack pays, the dealer's rule, and the insurance line."""
    printed = centred(area.center(), area.width() * 0.86, area.height() * 0.84)
    top, middle, bottom = rows(printed, 5, 3, 4, gap=6)
    canvas.text(top, pays, top.height() * 0.72, theme.GOLD, bold=True)
    canvas.text(middle, rule, middle.height() * 0.6, theme.TEXT)
    canvas.box(bottom, None, theme.FELT_LINE, radius=bottom.height() / 2, width=2)
    canvas.text(bottom, insurance, bottom.height() * 0.55, theme.TEXT, bold=True)


class BlackjackTable(GameTable[BlackjackMoment]):
    def lay_out(self, area: QRectF, now: BlackjackMoment) -> None:
        upper, lower, foot = rows(inset(area, 12), 180, 160, 20, gap=6)
        put_hand(self, upper, _dealer_state(now, for_guests=self.for_guests), 0)
        if not self.for_guests and (typed := hand_being_typed(now)):
            put_hand(self, lower, _guest_state(typed[0]), None)
        else:
            pays = _("Blackjack pays {odds}").format(odds=odds_text(now.rules.blackjack_pays))
            rule = commentary.drawing_rule(now.rules)
            insurance = _("Insurance pays {odds}").format(odds=odds_text(now.rules.insurance_pays))
            self.put(lower, f"{pays} {rule} {insurance}", _draw_print, pays, rule, insurance)
        shoe = now.between_rounds
        dealt = _("Rounds from this shoe: {count}").format(count=len(shoe.rounds))
        put_status(self, foot, "", dealt if shoe.subject else "")
