"""The blackjack tab."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.blackjack import commentary
from dealerdesk.games.blackjack.controls import BlackjackMoment
from dealerdesk.games.blackjack.hand_panel import hand_being_typed
from dealerdesk.games.blackjack.keys import ALL_BUST
from dealerdesk.games.blackjack.lesson import lesson
from dealerdesk.games.blackjack.rules import GuestHand, dealer_draws, is_blackjack, total
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.shoe.controls import ten_warnings
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.games.table.state import Entering
from dealerdesk.ui.games.blackjack import sheets
from dealerdesk.ui.games.blackjack.table import BlackjackTable, TotalBoxState
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.shoe_view import ShoeView
from dealerdesk.ui.games.view import PAD_HEIGHT, TableParts
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, rank_picture
from dealerdesk.ui.painted.widget import LiveView, place

SECOND_ROW_HEIGHT = 52


def _dealer_state(now: BlackjackMoment, *, for_guests: bool) -> TotalBoxState:
    ranks = now.play.ranks
    kind = commentary.blackjack_name() if is_blackjack(ranks) else commentary.total_kind(total(ranks))
    is_waiting = dealer_draws(ranks, now.rules) and not (now.result or now.is_over or now.state.opened)
    note = _("Round {number}").format(number=now.logged.number) if now.logged else ""
    return TotalBoxState(
        _("Dealer"), note, tuple(ranks), kind, is_waiting and not for_guests, now.payout is not None
    )


def _guest_state(hand: GuestHand) -> TotalBoxState:
    kind = commentary.blackjack_name() if hand.is_blackjack else commentary.total_kind(hand.total)
    marks = joined(*commentary.mark_names(hand))
    return TotalBoxState(
        _("The guest's hand"), marks, tuple(hand.ranks), kind, hand.may_hit or hand.is_short, True
    )


class BlackjackView(ShoeView[BlackjackMoment]):
    """The dealer's hand, what it means for the guests' hands, and one of those when he types it."""

    ODDS_ON_THE_TABLE = True
    PAD_ROWS = 2

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = BlackjackTable(parent, partial(self.tap_piece, 0))
        table.dealer.has_cursor = not for_guests
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    def _present(self, table: BlackjackTable, *, for_guests: bool) -> None:
        now = self.seen(by_guests=for_guests)
        rules = now.rules
        table.dealer.present(_dealer_state(now, for_guests=for_guests))
        table.dealer.show_picked(self.picked(0, len(now.play.dealer)))
        typed = None if for_guests else hand_being_typed(now)
        if typed:
            table.guest.present(_guest_state(typed[0]))
        table.guest.setVisible(typed is not None)
        table.print.setVisible(typed is None)
        pays = _("Blackjack pays {odds}").format(odds=odds_text(rules.blackjack_pays))
        insurance = _("Insurance pays {odds}").format(odds=odds_text(rules.insurance_pays))
        table.print.present((pays, commentary.drawing_rule(rules), insurance))
        shoe = now.between_rounds
        dealt = _("Rounds from this shoe: {count}").format(count=len(shoe.rounds))
        table.shoe.present(("", dealt if shoe.subject else ""))

    def instruction(self) -> Message:
        now = self.now
        if now.is_void:
            return Message(_("Void"), now.play.last_ruling(), Tone.RESULT)
        if now.result and not now.played_cards:
            return Message(
                ALL_BUST.label, _("Take the stakes of the hands that bust. Do not draw."), Tone.RESULT
            )
        step = commentary.instruction(now.play.ranks, now.rules)
        return Message.of(step, Tone.RESULT if now.result else Tone.ASK)

    def warnings(self) -> list[str]:
        now = self.now
        deal = now.play
        warnings = [now.GAME.warning_text(code) for code in deal.bet_warnings(now.rules)]
        if now.result and deal.hands == () and not now.reviewed:
            warnings.append(
                _("Track all bets is on, so the log says that nobody bet. If someone did, press F6.")
            )
        shuffle = self.shuffle_warning() or (_("Last round: finish it, then shuffle.") if deal.cut else "")
        return [*warnings, *ten_warnings(deal.ranks), shuffle]

    def sheet(self) -> PaySheet:
        now = self.now
        if typed := hand_being_typed(now):
            return sheets.check_sheet(now, typed[0], has_stake=typed[1])
        if now.payout is None and not now.play.hands:
            return self.idle_sheet()
        if now.payout is None:
            sheet = sheets.hands_sheet(now)
        elif now.play.hands and not now.stake_asked:
            sheet = sheets.settled_sheet(now, now.payout)
        else:
            sheet = sheets.result_sheet(now)
        return sheet._replace(limits=self._current_guide().limits)

    def guest_message(self) -> Message:
        now = self.now
        is_drawing = len(now.play.dealer) > 1 and isinstance(now.phase, Entering) and not now.reviewed
        return Message(self.instruction().headline) if is_drawing else super().guest_message()

    def result_scene(self) -> Scene:
        ranks = self.now.play.ranks
        winners = commentary.settling(ranks).pay if self.now.played_cards else ""
        detail = winners and _("Winning hands: {hands}").format(hands=winners)
        is_rare = total(ranks).is_bust and len(ranks) > 4
        return Scene(self.instruction().headline, detail, tuple(map(rank_picture, ranks)), celebrate=is_rare)

    def guest_note(self) -> str:
        rounds = reversed(self.now.between_rounds.rounds)
        busts = (total(each.play.ranks).is_bust for each in rounds if each.stands)
        return streak(_("Dealer bust") if is_bust else "" for is_bust in busts)

    def lesson(self) -> Lesson:
        return lesson()

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        super().arrange(area.adjusted(0, 0, 0, -SECOND_ROW_HEIGHT), parts)
        place(parts.pad, area.adjusted(0, area.height() - PAD_HEIGHT - SECOND_ROW_HEIGHT, 0, 0))
