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
from dealerdesk.ui.games.piece_row import HandBox, HandState
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted.banner import StatusLine
from dealerdesk.ui.painted.canvas import Canvas, centred, inset, rows
from dealerdesk.ui.painted.widget import Painted, place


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


class FeltPrint(Painted[tuple[str, str, str]]):
    """The print on the felt: what blackjack pays, the dealer's rule, and the insurance line."""

    def describe(self, model: tuple[str, str, str]) -> str:
        return " ".join(model)

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, str, str]) -> None:
        printed = centred(area.center(), area.width() * 0.86, area.height() * 0.84)
        pays, rule, insurance = rows(printed, 5, 3, 4, gap=6)
        canvas.text(pays, model[0], pays.height() * 0.72, theme.GOLD, bold=True)
        canvas.text(rule, model[1], rule.height() * 0.6, theme.TEXT)
        canvas.box(insurance, None, theme.FELT_LINE, radius=insurance.height() / 2, width=2)
        canvas.text(insurance, model[2], insurance.height() * 0.55, theme.TEXT, bold=True)


class BlackjackTable(GameTable[BlackjackMoment]):
    def make_parts(self) -> None:
        self.dealer = HandBox(self)
        self.guest = HandBox(self, None)
        self.print = FeltPrint(self)
        self.shoe = StatusLine(self, 15)

    def show_round(self, now: BlackjackMoment) -> None:
        self.dealer.present(_dealer_state(now, for_guests=self.for_guests))
        typed = None if self.for_guests else hand_being_typed(now)
        if typed:
            self.guest.present(_guest_state(typed[0]))
        self.guest.setVisible(typed is not None)
        self.print.setVisible(typed is None)
        pays = _("Blackjack pays {odds}").format(odds=odds_text(now.rules.blackjack_pays))
        insurance = _("Insurance pays {odds}").format(odds=odds_text(now.rules.insurance_pays))
        self.print.present((pays, commentary.drawing_rule(now.rules), insurance))
        shoe = now.between_rounds
        dealt = _("Rounds from this shoe: {count}").format(count=len(shoe.rounds))
        self.shoe.present(("", dealt if shoe.subject else ""))

    def arrange(self, area: QRectF) -> None:
        dealer, lower, shoe = rows(inset(area, 12), 180, 160, 20, gap=6)
        place(self.dealer, dealer)
        place(self.guest, lower)
        place(self.print, lower)
        place(self.shoe, shoe)
