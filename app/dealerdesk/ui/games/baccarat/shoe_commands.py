"""What the dealer does to the shoe: starting one, the cut card, practice coups and mishaps."""

from functools import partial

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.saving import NotSaved
from dealerdesk.games.baccarat.entry import CoupEntry, CoupInput, CutCard, NoteMishap
from dealerdesk.games.baccarat.keys import CUT_CARD, KEEP_SHOE, MISHAP, NEW_SHOE, PRACTICE_COUP, SKIP_BURN
from dealerdesk.games.baccarat.mishaps import EXTRA_CARD, MISHAPS, Effect
from dealerdesk.games.baccarat.play import Coup, Cut
from dealerdesk.games.baccarat.rules import BaccaratRules
from dealerdesk.games.baccarat.shoe import Shoe
from dealerdesk.games.baccarat.shoe_count import cards_to_burn
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.overlay import Menu


class ShoeCommands:
    """While `burning`, the rank keys enter the card that was turned for a new shoe."""

    def __init__(self, controller: Controller[BaccaratRules, Coup, CoupInput, CoupEntry], shoe: Shoe) -> None:
        self._controller = controller
        self._dealing = controller.dealing
        self._shoe = shoe
        self.burning = False

    @property
    def _coup_has_begun(self) -> bool:
        shown = self._controller.shown
        return not shown.closed and bool(shown.play.cards or shown.play.winner)

    def _announce(self, headline: str, reason: str) -> None:
        self._controller.alarm = Message(headline, reason, Tone.RESULT)

    def _begin_shoe(self) -> None:
        if not self._dealing.correcting:
            self._dealing.finish_saved()
        coup = self._dealing.round.entry.coup
        if coup.cards or coup.winner or self._dealing.correcting:
            raise InputError(_("Finish or clear this coup before starting a new shoe."))
        self.burning = True

    def _keep_shoe(self) -> None:
        self.burning = False

    def burn(self, turned: str | None) -> None:
        self._shoe.start(turned)
        self.burning = False
        self._dealing.begin_next()
        if turned:
            count = cards_to_burn(turned, self._controller.shown.rules)
            self._announce(
                _("Cards to burn: {count}").format(count=count),
                _("Burn them face down, then deal the first coup."),
            )

    def withdraw(self) -> None:
        self._shoe.withdraw()
        self._announce(_("New shoe taken back"), _("The old shoe is in play again."))

    def _toggle_practice(self) -> None:
        self._dealing.begin_next()
        live = self._dealing.live
        if live.inputs.bets:
            raise InputError(_("A practice round takes no bets."))
        if not live.practice:
            self._shoe.check_practice(self._controller.shown.rules)
        live.practice = not live.practice

    def _cut(self) -> None:
        self._dealing.take(CutCard(Cut.DURING if self._coup_has_begun else Cut.BEFORE))

    def _note_mishap(self, code: str) -> None:
        mishap = MISHAPS[code]
        if code == EXTRA_CARD:
            self._dealing.drop_surplus()
        self._dealing.take(NoteMishap(code))
        if mishap.effect == Effect.PLAY_ON:
            self._controller.alarm = Message(_("Play on"), f"{_(mishap.what)}: {_(mishap.ruling)}")
            return
        try:
            self._dealing.void(mishap.what)
        except NotSaved:
            self._dealing.round.undo()
            raise

    def _ask_mishap(self) -> None:
        items = [
            Command(
                _(mishap.what),
                (),
                partial(self._note_mishap, code),
                look=Look.PLAIN if mishap.effect == Effect.PLAY_ON else Look.DANGER,
            )
            for code, mishap in MISHAPS.items()
        ]
        self._controller.overlay.ask(Menu(_("What went wrong?"), items))

    def burn_tools(self) -> list[Command]:
        return [Command.of(SKIP_BURN, partial(self.burn, None)), Command.of(KEEP_SHOE, self._keep_shoe)]

    def tools(self) -> list[Command]:
        return [
            Command.of(CUT_CARD, self._cut),
            Command.of(NEW_SHOE, self._begin_shoe),
            Command.of(MISHAP, self._ask_mishap, look=Look.DANGER),
        ]

    def practice(self) -> Command:
        live = self._dealing.live
        allowed = self._controller.shown.rules.practice_coups > 0 and not self._dealing.correcting
        return Command.of(
            PRACTICE_COUP, self._toggle_practice, allowed, Look.lit_if(live.practice and not live.standing)
        )
