"""The blackjack tab."""

from dealerdesk.core.i18n import _
from dealerdesk.games.blackjack import commentary
from dealerdesk.games.blackjack.controls import BlackjackMoment
from dealerdesk.games.blackjack.hand_panel import hand_being_typed
from dealerdesk.games.blackjack.keys import ALL_BUST
from dealerdesk.games.blackjack.lesson import lesson
from dealerdesk.games.blackjack.rules import total
from dealerdesk.games.interface.table_log import streak
from dealerdesk.games.shoe.controls import ten_warnings
from dealerdesk.games.table.state import Entering
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.blackjack import sheets
from dealerdesk.ui.games.blackjack.table import BlackjackTable
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.shoe_view import ShoeView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.scene import Scene, rank_picture


class BlackjackView(ShoeView[BlackjackMoment]):
    """Says whether the dealer draws, and what his hand means for the guests' hands."""

    TABLE = BlackjackTable
    ODDS_ON_THE_TABLE = True
    PAD_ROWS = 2
    PAD_HEIGHT = 126
    lesson = staticmethod(lesson)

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
        deal = self.now.play
        shuffle = self.shuffle_warning() or (_("Last round: finish it, then shuffle.") if deal.cut else "")
        return [*super().warnings(), *ten_warnings(deal.ranks), shuffle]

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
        return sheet._replace(limits=self.guide().limits)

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


SCREENS = GameScreens(lambda desk: GameTab(desk, BlackjackMoment, BlackjackView))
