"""The baccarat tab."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import rank_text
from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.shoes import MOST_COUPS, Shoe, current_shoe, start_shoe, withdraw_shoe
from dealerdesk.games.baccarat.commentary import spot_name
from dealerdesk.games.baccarat.mishaps import MISHAPS
from dealerdesk.games.baccarat.play import GAME, Coup
from dealerdesk.games.baccarat.rules import SIDES, Side, largest_bettors, printed_odds
from dealerdesk.games.baccarat.shoe import ShoeCount, cards_to_burn
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.baccarat.table import BaccaratTable, HandState
from dealerdesk.ui.games.betting_tab import BettingTab
from dealerdesk.ui.games.pay_sheet import Sheet
from dealerdesk.ui.keys import RANK_KEYS, Command, command_for
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.overlay import Menu

CAUTIONS = ("both-sides", "tie-only", "differential")


class Tab(BettingTab):
    GAME = GAME

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._burning = False
        self._set_shoe(Shoe())

    @property
    def coup(self) -> Coup:
        assert isinstance(self.shown.play, Coup)
        return self.shown.play

    # The shoe.

    def _set_shoe(self, shoe: Shoe) -> None:
        self.shoe, self._verdicts = shoe, shoe.verdicts()
        self._shoe_just_started = False
        self._counted = shoe.card_count(self.rules)

    def catch_up(self) -> None:
        self._set_shoe(current_shoe(self.desk.books))

    def commit(self, void: str) -> Version[Round] | None:
        dealing = self.dealing
        if self.shoe.finished and not dealing.draft.correcting and (void or dealing.open_view().result):
            self._set_shoe(start_shoe(self.desk.books, None))
        saved = dealing.save(void=void, series=self.shoe.id)
        if saved and saved.record.revision:
            self._set_shoe(self.shoe.with_round(saved))
        elif saved:
            # A new coup only adds to what is known, so the shoe is not gone through again.
            self.shoe, latest = self.shoe.with_round(saved), Shoe(rounds=(saved,))
            self._verdicts = [*self._verdicts, *latest.verdicts()][-MOST_COUPS:]
            self._counted = self._counted.after(latest.coups())
        return saved

    def _count(self) -> ShoeCount | None:
        """The shoe with the open coup's cards gone too. None until the dealer starts a shoe."""
        if self.shown.saved:
            return self._counted if self.shoe.id else None
        if self.dealing.draft.correcting:
            return (
                self.shoe.card_count(self.rules, self.dealing.draft.subject).after([self.coup])
                if self.shoe.id
                else None
            )
        if self.shoe.finished:
            return ShoeCount.fresh(None, self.rules).after([self.coup])
        return self._counted.after([self.coup]) if self.shoe.id else None

    def _begin_shoe(self) -> None:
        if not self.shown.saved and (self.coup.cards or self.coup.winner or self.dealing.draft.correcting):
            raise InputError(_("Save or clear this coup before starting a new shoe."))
        self._burning = True

    def _burn(self, turned: str | None) -> None:
        self._set_shoe(start_shoe(self.desk.books, turned))
        self._burning, self._shoe_just_started = False, True
        self.dealing.dismiss_saved()
        if turned:
            burn = _("Cards to burn: {count}").format(count=cards_to_burn(turned, self.rules))
            self.announce(Message(burn, _("Burn them face down, then deal the first coup."), "result"))

    def _withdraw_shoe(self) -> None:
        self._set_shoe(withdraw_shoe(self.desk.books, self.shoe))
        self.announce(Message(_("New shoe taken back"), _("The old shoe is in play again."), "result"))

    def undo_command(self) -> Command:
        undo = super().undo_command()
        if self._shoe_just_started and self.dealing.round.is_empty:
            return undo._replace(run=self._withdraw_shoe, enabled=True)
        return undo

    def _toggle_practice(self) -> None:
        draft = self.dealing.draft
        if not draft.practice:
            self.shoe.check_practice(self.rules)
        draft.practice = not draft.practice
        self.dealing.dismiss_saved()

    def _cut(self) -> None:
        started = not self.shown.saved and (self.coup.cards or self.coup.winner)
        self.dealing.take("cut during" if started else "cut before")

    def _mishap(self, code: str) -> None:
        mishap = MISHAPS[code]
        self.dealing.take(f"mishap {code}")
        if mishap.effect == "play-on":
            self.announce(Message(_("Play on"), f"{_(mishap.what)}: {_(mishap.ruling)}", "result"))
        elif not self.save(mishap.what):
            self.dealing.undo()

    def _ask_mishap(self) -> None:
        items = [
            Command(
                _(mishap.what),
                (),
                partial(self._mishap, code),
                look="plain" if mishap.effect == "play-on" else "danger",
            )
            for code, mishap in MISHAPS.items()
        ]
        self.ask(Menu(_("What went wrong?"), items))

    # Commands.

    def _rank_keys(self, action: Callable[[str], Callable[[], None]]) -> list[Command]:
        return [
            Command(rank_text(rank), keys, action(rank), look="large") for rank, keys in RANK_KEYS.items()
        ]

    def pad_commands(self) -> list[Command]:
        coup = self.coup
        if self._burning:
            return self._rank_keys(lambda rank: partial(self._burn, rank))
        if coup.winner is None or self.shown.saved:
            return self._rank_keys(lambda rank: self.taking(rank, starts_result=True))
        marks = (
            (spot_name("player-pair"), "1", "player_pair"),
            (spot_name("banker-pair"), "2", "banker_pair"),
            (_("Won on 6"), "6", "banker_six"),
        )
        keys = [
            Command(label, (key,), self.taking(f"mark {mark}"), look="on" if getattr(coup, mark) else "plain")
            for label, key, mark in marks
        ]
        return [*keys, Command(_("No, nothing more"), ("0",), self.taking("no-more"))]

    def tool_commands(self) -> list[Command]:
        if self._burning:
            return [
                Command(_("Skip the burn"), ("Enter",), partial(self._burn, None)),
                Command(_("Keep the old shoe"), ("Esc", "Back"), lambda: setattr(self, "_burning", False)),
            ]
        return [
            *super().tool_commands(),
            Command(
                _("Winner only"), ("W",), lambda: self.ask(Menu(_("Winner only"), self._winner_commands()))
            ),
            Command(_("Cut card"), ("C",), self._cut),
            Command(_("New shoe"), ("N",), self._begin_shoe),
            Command(_("Something went wrong"), ("X",), self._ask_mishap, look="danger"),
        ]

    def _winner_commands(self) -> list[Command]:
        winners = (
            (_("Player wins"), "P", "player"),
            (_("Banker wins"), "B", "banker"),
            (spot_name("tie"), "T", "tie"),
        )
        return [
            Command(label, (key,), self.taking(f"winner {winner}", starts_result=True))
            for label, key, winner in winners
        ]

    def menu_commands(self) -> list[Command]:
        draft = self.dealing.draft
        practice = Command(
            _("Practice coup"),
            ("E",),
            self._toggle_practice,
            not draft.correcting,
            "on" if draft.practice else "plain",
        )
        return [practice, *super().menu_commands()]

    def hidden_commands(self) -> list[Command]:
        return [*self._winner_commands(), *super().hidden_commands()]

    def command_on(self, key: str) -> Command | None:
        if self._burning:
            return command_for(key, self.pad_commands() + self.tool_commands())
        return super().command_on(key)

    # The screen.

    def prepare(self) -> None:
        # Backing out of the first coup must not go on to undo the shoe.
        self._shoe_just_started &= self.dealing.round.is_empty

    @property
    def _dealing_past_the_shoe(self) -> bool:
        """The shoe is over and the dealer has gone on, so saving this coup starts another."""
        return self.shoe.finished and not (self.dealing.round.is_empty or self.dealing.draft.correcting)

    @property
    def _is_practice(self) -> bool:
        return self.shown.saved.fact.practice if self.shown.saved else self.dealing.draft.practice

    def sheet(self) -> Sheet:
        return self.odds_sheet() if self._is_practice else super().sheet()

    def make_table(self, parent: QWidget, *, for_guests: bool) -> BaccaratTable:
        return BaccaratTable(parent, self.tap_spot)

    def _turner(self, side: Side) -> str:
        guests, stake = largest_bettors(self.coup.placed_bets(), side)
        if not guests:
            return ""
        unnamed = _("whoever bet {amount}").format(amount=amount_text(stake))
        return _("Turns the cards: {guests}").format(
            guests=", ".join(dict.fromkeys(g or unnamed for g in guests[:3]))
        )

    def _shoe_text(self) -> tuple[str, str]:
        wins = Counter(verdict.winner for verdict in self._verdicts)
        tally = [f"{spot_name(winner)} {wins[winner]}" for winner in ("player", "banker", "tie")]
        tally.append(f"{spot_name('player-pair')} {sum(verdict.player_pair for verdict in self._verdicts)}")
        tally.append(f"{spot_name('banker-pair')} {sum(verdict.banker_pair for verdict in self._verdicts)}")
        count = self._count()
        if count is None:
            return " · ".join(tally), ""
        left = _("Cards left: {count}") if count.exact else _("Cards left: about {count}")
        return " · ".join(tally), left.format(count=count.left)

    def present_table(self, table: BaccaratTable, *, for_guests: bool) -> None:
        coup, result = self.coup, self.shown.result
        hands = coup.hands()
        dealing_to = None if coup.winner or self.shown.saved or self._burning else hands.next_side
        for side, ranks in zip(SIDES, hands, strict=True):
            won = result is not None and result.outcome["winner"] == side
            table.hands[side].present(HandState(side, ranks, dealing_to == side, won, self._turner(side)))
        table.spots.present(self.shown, partial(printed_odds, rules=self.rules))
        table.shoe.present(self._shoe_text())
        table.roads.present([] if self._dealing_past_the_shoe else self._verdicts)

    def instruction(self) -> Message:
        coup, shown = self.coup, self.shown
        if self._burning:
            return Message(_("New shoe"), _("Turn one card and enter it, or press Enter to skip the burn."))
        if shown.saved and shown.result is None:
            return Message(_("Void"), _(MISHAPS[coup.mishaps[-1]].ruling) if coup.mishaps else "", "result")
        side = (
            shown.result.outcome["winner"]
            if shown.result
            else None
            if coup.winner
            else coup.hands().next_side
        )
        tones: dict[str | None, Tone] = {"player": "player", "banker": "banker", "tie": "result"}
        return Message(*coup.instruction(self.rules), tones.get(side, "ask"))

    def guest_message(self) -> Message:
        message = super().guest_message()
        return message._replace(warning=_("Last coup of this shoe.")) if self.coup.cut else message

    def warnings(self) -> list[str]:
        if self._burning:
            return []
        coup, saved, warnings = self.coup, self.shown.saved, super().warnings()
        if any(code in CAUTIONS for code in coup.bet_warnings(self.rules)):
            dealt = coup.cards or coup.winner
            warnings.append(
                _("The coup stands: caution the guest.") if dealt else _("Put this right before dealing.")
            )
        if self.shoe.finished and (saved or self.dealing.round.is_empty):
            warnings.append(_("The shoe is over: shuffle, then press N for a new shoe."))
        elif coup.cut:
            during = coup.cut == "during"
            warnings.append(
                _("Last coup: finish it, then shuffle.")
                if during
                else _("Last coup: play this one, then shuffle.")
            )
        if self._dealing_past_the_shoe:
            warnings.append(_("This coup starts a new shoe, with no burn."))
        if self._is_practice:
            warnings.append(_("Practice coup: no chips move."))
        if count := self._count():
            text = _("{rank} has come {seen} times, but the shoe holds {copies}.")
            overdrawn = [rank for rank in dict.fromkeys(coup.ranks()) if count.overdrawn(rank)]
            warnings += [
                text.format(rank=rank_text(r), seen=count.seen[r], copies=count.copies) for r in overdrawn[:1]
            ]
        return warnings
