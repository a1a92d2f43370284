"""The Hold'em tab: the seats and the board, the cards to tap, and the pots."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import RANKS
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.betting import Betting
from dealerdesk.games.holdem.card_entry import BOARD, NOWHERE
from dealerdesk.games.holdem.commentary import pot_name, tip_text, winners_text, winnings_text
from dealerdesk.games.holdem.controls import HoldemMoment
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.handovers import handover_sentences
from dealerdesk.games.holdem.inputs import DealCard
from dealerdesk.games.holdem.lesson import lesson
from dealerdesk.games.holdem.narration import (
    change_text,
    deal_instruction,
    irregularity_text,
    positions_text,
    pots_text,
    seating_instruction,
    turn_instruction,
)
from dealerdesk.games.holdem.pots import layers
from dealerdesk.games.holdem.rows import cut_from_stakes, seat_of
from dealerdesk.games.holdem.rules import BOARD_CARDS, BOARD_SIZES
from dealerdesk.games.holdem.seating import Seating
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.games.table.lesson import Lesson
from dealerdesk.games.table.state import Closed, Saved, TableMenu
from dealerdesk.ui import theme
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.holdem import sheets
from dealerdesk.ui.games.holdem.for_guests import HandRanking, winners_scene
from dealerdesk.ui.games.holdem.picker import CardPicker
from dealerdesk.ui.games.holdem.seat_states import card_states, with_betting, with_seating
from dealerdesk.ui.games.holdem.table import BoardState, HoldemTable
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet, guide_sheet
from dealerdesk.ui.games.view import STRIP_HEIGHT, GameView, TableParts, stack_parts
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.canvas import Canvas
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.painted.widget import LiveView, Painted, place

PICKER_HEIGHT = 150
POSTING_HEIGHT = 26


class PostingLine(Painted[str]):
    """The one line that says who posts and who acts first."""

    CAN_WAIT = True

    def describe(self, model: str) -> str:
        return model

    def draw(self, canvas: Canvas, area: QRectF, model: str) -> None:
        canvas.text(area, model, 18, theme.GOLD, bold=True)


def _showdown_message(showdown: Showdown) -> Message:
    main, *sides = showdown.awards
    if not main.shares:
        headline = _("Pot {amount}").format(amount=amount_text(main.pot.amount))
        return Message(headline, _("The fee and the shares are on the right."), Tone.RESULT)
    others = [
        _("{pot}: {winners}.").format(pot=pot_name(index), winners=winners_text(award.shares))
        for index, award in enumerate(sides, 1)
    ]
    reason = showdown.reason(main) if len(showdown.strengths) > 1 else ""
    return Message(winners_text(main.shares), " ".join([reason, *others]).strip(), Tone.RESULT)


class HoldemView(GameView[HoldemMoment]):
    """One view for every hand, whether or not its betting is entered."""

    ODDS_ON_THE_TABLE = True
    PAD_ROWS = 2

    def __init__(self, tab: QWidget, controller: Controller[HoldemMoment]) -> None:
        super().__init__(tab, controller)
        self.picker = CardPicker(tab, lambda card: controller.tap(DealCard(card)))
        self.posting = PostingLine(tab)

    def _betting(self) -> Betting | None:
        """Returns the betting of the hand on show. A misdealt hand leaves the table at once."""
        now = self.now
        if now.play.log is None or (now.is_void and not now.reviewed):
            return None
        return now.play.log.played(now.rules, now.chips) if now.is_over else now.entry.betting

    def _rank_typed(self) -> str:
        opened = self.now.state.opened
        first = opened.lines[0].event if isinstance(opened, TableMenu) and opened.inline else None
        return RANKS[first.card % len(RANKS)] if isinstance(first, DealCard) else ""

    def shape(self) -> bool:
        """Whether the 52 cards take the place of the big keys."""
        opened = self.now.state.opened
        is_asking = isinstance(opened, TableMenu) and opened.inline
        return bool(self._rank_typed()) or (self.now.is_showing_cards and not is_asking)

    def _posting_text(self) -> str:
        now = self.now
        is_next = isinstance(now.phase, Saved | Closed)
        seating = (now.next_seating if is_next else now.play.seating).with_button_placed()
        if not is_next and now.play.log:
            seating = now.play.seating
        if seating.positions() is None or not (seating.button_set or now.follows_betting):
            return _("To be told who posts: the players (E), then the button (B).")
        text = _("Next hand: {positions}") if is_next and now.last else "{positions}"
        return text.format(positions=positions_text(seating))

    def prepare(self) -> None:
        self.posting.present(self._posting_text())
        if self.shape():
            self.picker.offer(self.now.entry.used_cards(), self._rank_typed())

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        self.picker.setVisible(self.shape())
        parts.pad.setVisible(not self.shape())
        heights = (POSTING_HEIGHT, PICKER_HEIGHT)
        stack_parts(
            area.adjusted(0, 0, 0, -STRIP_HEIGHT - 4), parts.table, self.posting, self.picker, heights, gap=3
        )
        parts.pad.setGeometry(self.picker.geometry())
        place(parts.strip, QRectF(area.x(), area.bottom() - STRIP_HEIGHT, area.width(), STRIP_HEIGHT))

    def lesson(self) -> Lesson:
        return lesson(self.now.chips.unit)

    # The table.

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = HoldemTable(
            parent, lambda place, card: self.controller.tap_round(self.now.tapped(place, card))
        )
        return LiveView(table, partial(self._present, table, for_guests=for_guests))

    @property
    def _is_announced(self) -> bool:
        """Whether the guests are told the winner. Until the dealer pays, another hand may be turned up."""
        now = self.now
        hand = now.play
        return now.is_over or hand.has_stakes or bool(hand.named or hand.pot) or hand.tip is not None

    def _seating(self) -> Seating:
        """A hand that is over stays on show while the next is played, so it has the next one's button."""
        now = self.now
        return now.next_seating if isinstance(now.phase, Closed) and not now.reviewed else now.play.seating

    def _middle(self, board: BoardState, betting: Betting | None, *, has_slots: bool) -> BoardState:
        now = self.now
        if betting:
            pots = " + ".join(amount_text(pot.amount) for pot in betting.pots())
            caption = board.caption or _("Pot {amount}").format(amount=pots)
            return board._replace(caption=caption, dealt=BOARD_SIZES[betting.street])
        if has_slots:
            return board
        awards = now.showdown.awards if now.showdown else []
        won = [winnings_text(each.shares, each.pot.amount - each.fee) for each in awards if each.shares]
        lines = filter(None, [*won, tip_text(now.play.tip)] if won else [])
        return board._replace(caption="\n".join(list(lines)[:3]), has_slots=False)

    def _present(self, table: HoldemTable, *, for_guests: bool) -> None:
        now = self.now
        hand = now.entry.hand if now.is_void and not now.reviewed else now.play
        if now.is_over and self._rank_typed() and not for_guests:
            hand = now.entry.hand
        showdown = now.showdown if hand is now.play else None
        betting = self._betting() if hand is now.play else None
        announced = self._is_announced or not for_guests
        board, seats = card_states(hand, showdown, for_guests=for_guests, announced=announced)
        is_open = not for_guests and self.shape() and now.state.picked is None
        cursor = (now.entry.cursor or BOARD) if is_open else NOWHERE
        refused = now.state.alert is not None and now.state.alert.wrong
        has_slots = bool(is_open or betting or hand.board or any(seat.cards for seat in hand.seats))
        picked = None if for_guests else self.picked(BOARD, BOARD_CARDS)
        board = board._replace(current=cursor == BOARD, refused=refused, picked=picked)
        table.board.present(self._middle(board, betting, has_slots=has_slots))
        seating = self._seating()
        stacks = betting.behind if betting else {}
        stacks = showdown.added_to(stacks) if showdown else stacks
        if showdown and not now.reviewed and now.last == now.logged:
            # These include what a fix to an earlier hand has moved.
            players = now.next_seating.players
            stacks = stacks | {each.seat: each.stack for each in players if each.seat in stacks}
        for number, state in seats.items():
            picked = None if for_guests else self.picked(number, 2)
            state = state._replace(
                current=cursor == number, refused=refused, picked=picked, has_slots=has_slots
            )
            if betting and number in stacks:
                state = with_betting(state, number, betting, stacks)
            else:
                state = with_seating(state, seating.player(number), seating)
            has_button = (seating.button_set or now.follows_betting) and seating.button == number
            guest = self.name_for(seat_of(hand, number).guest or seating.guest(number), for_guests=for_guests)
            table.seats[number].setVisible(not for_guests or bool(state.in_hand or state.status or guest))
            table.seats[number].present(state._replace(guest=guest, button=has_button and not state.vacant))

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
        pots = cut_from_stakes(hand, now.rules, now.chips)
        if hand.has_stakes and len(hand.seats) < 2:
            return Message(_("Pots"), _("Enter what each other seat put in (M). F marks one that folded."))
        if (hand.has_stakes and not pots) or not waiting:
            return Message(_("Pots"), str(now.problem or ""))
        reason = _("Tap the winner's seat, or press W. If it is in doubt, compare the hands.")
        if len(pots) > 1 and not hand.named:
            reason = pots_text(pots, {seat.seat: seat.put_in or 0 for seat in hand.seats})
        if len(now.rows) == 1:
            return Message(_("Who won?"), reason)
        return Message(_("{pot}: who won it?").format(pot=pot_name(waiting[-1])), reason)

    def instruction(self) -> Message:
        now = self.now
        betting = self._betting()
        if now.showdown:
            return _showdown_message(now.showdown)
        if now.is_void:
            return Message(_("Void"), _("All chips go back, and the button stays."), Tone.RESULT)
        if now.is_between_deals:
            return Message.of(seating_instruction(now.next_seating))
        if betting and betting.turn:
            return Message.of(turn_instruction(betting, betting.turn))
        if betting and betting.deal_is_due:
            return Message.of(deal_instruction(betting, len(now.play.board) // 2))
        if not now.is_showing_cards or (now.play.named and not now.entry.disputed and now.rows[1:]):
            return self._pots_message()
        reason = _("Tap each card, or press its rank and then its suit. Or just name the winner (W).")
        if now.entry.cursor != BOARD and not now.entry.piece(now.entry.cursor or BOARD, 0):
            reason = _("If this seat is not in the showdown, tap another or press Space.")
        return Message(self._cards_wanted(), reason)

    def _handovers(self) -> list[str]:
        return handover_sentences(sheets.owed(self.now))

    def warnings(self) -> list[str]:
        now = self.now
        hand = now.play
        betting = None if now.is_over else now.entry.betting
        warnings = [] if now.is_over else [change_text(change) for change in hand.afterwards[-1:]]
        warnings += map(irregularity_text, betting.moves[-1:] if betting else ())
        if betting and not betting.turn and not now.result and any(layers(betting.pots(), betting.bets)):
            warnings.append(pots_text(betting.pots(), betting.bets))
        if not betting and (
            idle := [seat.seat for seat in hand.seats if seat.put_in == 0 and not seat.folded]
        ):
            warnings.append(_("Seat {number} put in nothing, so it cannot win.").format(number=idle[0]))
        awards = now.showdown.awards if now.showdown else []
        if not hand.button and any(len(set(award.shares.values())) > 1 for award in awards):
            warnings.append(_("An odd chip goes left of the button: set the button (B)."))
        if handovers := " ".join(self._handovers()):
            text = _("If the pot went as first entered: {handovers}")
            if now.fix is None:
                text = _("After this hand, if the fixed one was pushed to the wrong seat: {handovers}")
            warnings.append(text.format(handovers=handovers))
        return warnings

    # The pay panel.

    def odds_sheet(self) -> PaySheet:
        return guide_sheet(guide(self._seating().at_level(self.now.rules)))

    def sheet(self) -> PaySheet:
        now = self.now
        betting = self._betting()
        if now.is_void:
            sheet = sheets.refund_sheet(now.play)
        elif now.payout and now.showdown:
            sheet = sheets.paid_sheet(now, now.showdown)
        elif betting:
            sheet = sheets.betting_sheet(now, betting)
        else:
            sheet = sheets.open_sheet(now)
            if not (now.entry.has_begun or now.result):
                ranking = self.odds_sheet()
                pots = () if now.is_between_deals else sheet.lines
                sheet = ranking._replace(
                    title=sheet.title if pots else ranking.title, lines=(*pots, *ranking.lines)
                )
        handovers = [PayLine(sentence, tone=Emphasis.LIT) for sentence in self._handovers()]
        footer = "" if now.reviewed else sheet.footer
        return sheet._replace(
            lines=(*handovers, *sheet.lines), footer=footer, limits=self.odds_sheet().limits
        )

    # The guests' screen.

    def result_scene(self) -> Scene | None:
        showdown = self.now.showdown
        name_of = partial(self.name_for, for_guests=True)
        return winners_scene(self.now.play, showdown, name_of) if showdown else None

    def guest_message(self) -> Message:
        betting = self._betting()
        if betting and betting.turn:
            return Message.of(turn_instruction(betting, betting.turn))
        if self.now.showdown and not self._is_announced:
            return Message(_("Showdown"))
        scene = self.result_scene()
        return Message(scene.headline, tone=Tone.RESULT) if scene else Message(_(self.now.GAME.title))

    def make_interlude(self, parent: QWidget) -> LiveView:
        ranking = HandRanking(parent)
        memory = self.controller.desk.memory
        return LiveView(
            ranking, lambda: ranking.present((self.now.rules.suits_break_ties, memory.look.second_language))
        )
