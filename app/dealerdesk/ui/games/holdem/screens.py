"""The Hold'em tab, with its seats, cards and pots, and History's export of its hands."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.tables import table_names
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.holdem import commentary
from dealerdesk.games.holdem.card_entry import BOARD, NOWHERE
from dealerdesk.games.holdem.commentary import leaders_text, pot_name, pot_text, why_won, winners_text
from dealerdesk.games.holdem.controls import HoldemMoment
from dealerdesk.games.holdem.game import GAME, limits_text
from dealerdesk.games.holdem.lesson import lesson
from dealerdesk.games.holdem.rows import cut_from_put_ins
from dealerdesk.games.holdem.showdown import Showdown, layers
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.games.table.state import Closed, Saved
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GameExport, GameScreens
from dealerdesk.ui.games.holdem import sheets
from dealerdesk.ui.games.holdem.for_guests import HandRanking, winners_scene
from dealerdesk.ui.games.holdem.picker import CardPicker
from dealerdesk.ui.games.holdem.table import HoldemTable
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.games.view import GameView, Shelf
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.canvas import Canvas
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.painted.widget import LiveView

POSTING_HEIGHT = 22


def draw_posting(canvas: Canvas, area: QRectF, text: str) -> None:
    canvas.text(area, text, 18, theme.GOLD, bold=True)


def _showdown_message(showdown: Showdown) -> Message:
    main, *sides = showdown.awards
    if not main.shares:
        return Message(pot_text(main.pot.amount), _("The fee and the shares are on the right."), Tone.RESULT)
    others = [
        _("{pot}: {winners}.").format(pot=pot_name(index), winners=winners_text(award.shares))
        for index, award in enumerate(sides, 1)
    ]
    reason = why_won(showdown, main) if len(showdown.strengths) > 1 else ""
    return Message(winners_text(main.shares), " ".join([reason, *others]).strip(), Tone.RESULT)


class HoldemView(GameView[HoldemMoment]):
    """Draws every hand, whether or not its betting is entered."""

    TABLE = HoldemTable
    ODDS_ON_THE_TABLE = True
    PAD_ROWS = 2
    PAD_HEIGHT = 150

    def _posting_text(self) -> str:
        now = self.now
        is_next = isinstance(now.phase, Saved | Closed)
        seating = now.next_seating.with_button_placed() if is_next else now.play.seating
        positions = seating.positions()
        if positions is None or not (seating.button_set or now.follows_betting):
            return _("To see whose blinds are next, press E to seat the players and B to place the button.")
        text = _("Next hand: {positions}") if is_next and now.last else "{positions}"
        return text.format(positions=commentary.positions_text(positions))

    def _put_posting(self, rect: QRectF) -> None:
        """Says who posts and who acts first."""
        text = self._posting_text()
        self.tab.put(rect, text, draw_posting, text)

    def _put_picker(self, rect: QRectF) -> None:
        self.tab.part(CardPicker, rect).offer(self.now.entry.used_cards(), self.now.rank_typed)

    def below_table(self, strip: Shelf, pad: Shelf) -> list[Shelf]:
        picker = self.PAD_HEIGHT, self._put_picker
        return [(POSTING_HEIGHT, self._put_posting), picker if self.now.shows_picker else pad, strip]

    def lesson(self) -> Lesson:
        return lesson(self.now.chips.unit)

    # The banner.

    def _cards_wanted(self) -> str:
        cursor = self.now.entry.cursor or BOARD
        if cursor == NOWHERE:
            return _("Showdown")
        return _("Enter the board") if cursor == BOARD else _("Cards of seat {number}").format(number=cursor)

    def _pots_message(self) -> Message:
        now = self.now
        hand = now.play
        waiting = [index for index, row in enumerate(now.rows) if not row.winners]
        pots = cut_from_put_ins(hand, now.rules, now.chips)
        if hand.has_put_ins and len(hand.seats) < 2:
            return Message(_("Pots"), _("Enter what each other seat put in (M). F marks one that folded."))
        if (hand.has_put_ins and not pots) or not waiting:
            return Message(_("Pots"), str(now.problem or ""))
        reason = _("Tap the winner's seat, or press W. If it is in doubt, compare the hands.")
        if len(pots) > 1 and not hand.named:
            reason = commentary.pots_text(pots, hand.put_ins)
        if len(now.rows) == 1:
            return Message(_("Who won?"), reason)
        return Message(_("{pot}: who won it?").format(pot=pot_name(waiting[-1])), reason)

    def instruction(self) -> Message:
        now = self.now
        if now.showdown and now.leaders:
            return Message(leaders_text(now.leaders), why_won(now.showdown, now.showdown.awards[0]))
        if now.showdown:
            return _showdown_message(now.showdown)
        if now.is_void:
            return Message(_("Void"), _("All chips go back, and the button stays."), Tone.RESULT)
        if now.is_between_deals:
            return Message.of(commentary.seating_instruction(now.next_seating))
        if now.betting and (due := commentary.betting_instruction(now.betting, len(now.play.board) // 2)):
            return Message.of(due)
        if not now.is_showing_cards or (now.play.named and not now.entry.disputed and now.rows[1:]):
            return self._pots_message()
        reason = _("Tap each card, or press its rank and then its suit. Or just name the winner (W).")
        if now.entry.cursor != BOARD and not now.entry.piece(now.entry.cursor or BOARD, 0):
            reason = _("If this seat is not in the showdown, tap another or press Space.")
        return Message(self._cards_wanted(), reason)

    def warnings(self) -> list[str]:
        now = self.now
        hand = now.play
        betting = None if now.is_over else now.entry.betting
        warnings = [] if now.is_over else [commentary.change_text(change) for change in hand.afterwards[-1:]]
        warnings += map(commentary.irregularity_text, betting.moves[-1:] if betting else ())
        if betting and not betting.turn and not now.result and any(layers(betting.pots(), betting.bets)):
            warnings.append(commentary.pots_text(betting.pots(), betting.bets))
        idle = [seat.seat for seat in hand.seats if seat.put_in == 0 and not seat.folded]
        if idle and not hand.log:
            warnings.append(_("Seat {number} put in nothing, so it cannot win.").format(number=idle[0]))
        awards = now.showdown.awards if now.showdown else []
        odd = ((pot.amount - fee) % (now.chips.unit * len(shares)) for pot, fee, shares in awards if shares)
        if not hand.button and any(odd):
            warnings.append(_("An odd chip goes left of the button: set the button (B)."))
        if handovers := " ".join(now.handovers):
            text = _("If the pot went as first entered: {handovers}")
            if now.fix is None:
                text = _("After this hand, if the fixed one was pushed to the wrong seat: {handovers}")
            warnings.append(text.format(handovers=handovers))
        return warnings

    # The pay panel.

    def sheet(self) -> PaySheet:
        now = self.now
        if now.is_void:
            sheet = sheets.refund_sheet(now.play) if any(now.play.put_ins.values()) else self.odds_sheet()
        elif now.leaders:
            sheet = sheets.leaders_sheet(now)
        elif now.payout and now.showdown:
            sheet = sheets.paid_sheet(now, now.showdown)
        elif now.betting:
            sheet = sheets.betting_sheet(now, now.betting)
        elif now.entry.has_begun or now.result:
            sheet = sheets.open_sheet(now)
        else:
            sheet = self.odds_sheet()
        handovers = [PayLine(sentence, tone=Emphasis.LIT) for sentence in now.handovers]
        footer = "" if now.reviewed else sheet.footer
        limits = limits_text(now.seating.at_level(now.rules))
        return PaySheet(sheet.title, (*handovers, *sheet.lines), footer, limits)

    # The guests' screen.

    def result_scene(self) -> Scene | None:
        showdown = self.now.showdown
        return winners_scene(self.now.play, showdown, self.public_name) if showdown else None

    def guest_message(self) -> Message:
        betting = self.now.betting
        if betting and betting.turn and (due := commentary.betting_instruction(betting)):
            return Message.of(due)
        if self.now.leaders:
            return Message(_("Showdown"))
        scene = self.result_scene()
        return Message(scene.headline, tone=Tone.RESULT) if scene else Message(_(self.now.GAME.title))

    def make_interlude(self, parent: QWidget) -> LiveView:
        ranking = HandRanking(parent)
        memory = self.controller.desk.memory
        return LiveView(
            ranking, lambda: ranking.present((self.now.rules.suits_break_ties, memory.look.second_language))
        )


def _export(parent: QWidget, desk: Desk) -> None:
    from dealerdesk.games.holdem.phh_export import export_hands
    from dealerdesk.ui.forms.files import file_to_save

    if path := file_to_save(parent, _("Export full hands (PHH)"), "hands.phhs"):
        count = export_hands(BooksLog(desk.books, GAME).at_every_table(), table_names(desk.books), path)
        desk.status.notify(_("Hands written to {file}: {count}.").format(file=path.name, count=count))


SCREENS = GameScreens(
    lambda desk: GameTab(desk, HoldemMoment, HoldemView),
    export=GameExport(N_("Export full hands (PHH)"), _export),
)
