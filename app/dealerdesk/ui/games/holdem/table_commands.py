"""What the dealer does about the table in either mode: its players, its blinds and its mishaps."""

from collections import Counter
from functools import partial, reduce
from typing import Generic

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.holdem import keys
from dealerdesk.games.holdem.commentary import seat_name
from dealerdesk.games.holdem.guide import guide
from dealerdesk.games.holdem.handovers import handover_sentences, owed_for_fix
from dealerdesk.games.holdem.inputs import NoteSlip
from dealerdesk.games.holdem.mishaps import MISDEAL, RULINGS
from dealerdesk.games.holdem.narration import change_text
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.seating import MAX_LEVEL, ChangeBlinds, LeaveSeat, Seating, TakeSeat
from dealerdesk.games.holdem.seats import Seats
from dealerdesk.games.interface.phase import Phase
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.holdem.cards import ALL_SEATS, HandCards, HandEntryT
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet
from dealerdesk.ui.painted.banner import Message
from dealerdesk.ui.painted.overlay import Menu


class TableCommands(Generic[HandEntryT]):
    """During a hand, a change to the players or the blinds waits until it is over."""

    def __init__(self, cards: HandCards[HandEntryT], seats: Seats) -> None:
        self._cards = cards
        self._controller = cards.controller
        self._dealing = cards.dealing
        self._seats = seats

    def next_seating(self) -> Seating:
        """The table as the next hand to be dealt will find it."""
        if self._dealing.live.standing and not self._dealing.correcting:
            return self._seats.next_hand
        hand = self._cards.open_entry.hand
        return reduce(Seating.changed, hand.afterwards, hand.seating)

    def _is_playing(self, seat: int) -> bool:
        player = self.next_seating().player(seat)
        return player is not None and player.is_dealt_in

    def join_or_leave(self, seat: int) -> Command:
        if self._is_playing(seat):
            return Command(_("Leave after this hand"), (), self._controller.taking(LeaveSeat(seat)))
        return Command(_("Join after this hand"), (), self._controller.taking(TakeSeat(seat)))

    def _toggle_player(self, seat: int) -> None:
        self.join_or_leave(seat).run()
        self._ask_players()

    def _ask_players(self) -> None:
        items = [
            Command(
                joined(seat_name(seat), self._controller.guest_name(self.next_seating().guest(seat)))
                + " ✓" * self._is_playing(seat),
                (),
                partial(self._toggle_player, seat),
                look=Look.lit_if(self._is_playing(seat)),
            )
            for seat in ALL_SEATS
        ]
        self._controller.overlay.ask(
            Menu(_("Who is playing? Choose a seat to add it or take it off"), items, enter_closes=True)
        )

    def _note_mishap(self, code: str) -> None:
        ruling = RULINGS[code]
        if code == MISDEAL:
            self._confirm_misdeal()
            return
        self._dealing.take(NoteSlip(code))
        self._controller.alarm = Message(_("Play on"), _(ruling.answer))

    def _ask_mishap(self) -> None:
        self._dealing.begin_next()
        items = [
            Command(
                _(ruling.what),
                (),
                partial(self._note_mishap, code),
                look=Look.DANGER if code == MISDEAL else Look.PLAIN,
            )
            for code, ruling in RULINGS.items()
        ]
        self._controller.overlay.ask(Menu(_("What went wrong?"), items))

    def _confirm_misdeal(self) -> None:
        title = _("Misdeal: all chips go back, and the button stays.")
        void = partial(self._dealing.void, RULINGS[MISDEAL].what)
        self._controller.overlay.confirm(title, _("Void the round"), void)

    def misdeal(self) -> Command:
        dealt = self._cards.open_entry.has_begun
        return Command(_("Misdeal"), (), self._confirm_misdeal, dealt, Look.DANGER)

    def players(self) -> Command:
        return Command.of(keys.PLAYERS, self._ask_players)

    def _change_blinds(self, *, up: bool) -> None:
        self._dealing.take(ChangeBlinds(up))
        limits = guide(self.next_seating().at_level(self._controller.shown.rules)).limits
        self._dealing.notice = _("Now: {limits}. Backspace takes that back.").format(limits=limits)

    def menu(self, *, dealt: bool = True) -> list[Command]:
        level = self.next_seating().level
        return [
            self.players(),
            Command.of(keys.RAISE_BLINDS, partial(self._change_blinds, up=True), level < MAX_LEVEL),
            Command(_("Halve the blinds"), (), partial(self._change_blinds, up=False), level > 0),
            Command.of(keys.MISHAP, self._ask_mishap, dealt, Look.DANGER),
            self._cards.change_card_command(),
        ]

    def _owed(self) -> Counter[int]:
        shown = self._controller.shown
        original = self._dealing.live.original
        if shown.phase == Phase.REVIEW:
            return Counter()
        if original is None:
            return self._seats.owed(shown.play.seating)
        was = original.fact
        if shown.result is None or not isinstance(was.play, Hand):
            return Counter()
        return owed_for_fix(was.play, was.result, shown.result, shown.rules, shown.chips)

    def with_handovers(self, sheet: PaySheet) -> PaySheet:
        lines = [PayLine(sentence, tone=Emphasis.LIT) for sentence in handover_sentences(self._owed())]
        return sheet._replace(lines=(*lines, *sheet.lines))

    def warnings(self) -> list[str]:
        shown = self._controller.shown
        warnings = [] if shown.closed else [change_text(change) for change in shown.play.afterwards[-1:]]
        if handovers := " ".join(handover_sentences(self._owed())):
            text = _("If the pot went as first entered: {handovers}")
            if not self._dealing.correcting:
                text = _("After this hand, if the fixed one was pushed to the wrong seat: {handovers}")
            warnings.append(text.format(handovers=handovers))
        return warnings
