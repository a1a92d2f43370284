"""Notices a bet that is typed while no seat is to act, when its digits would be taken for seats or cards."""

from functools import partial

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.full_entry import FullHandEntry
from dealerdesk.games.holdem.hand_log import Action, Verb
from dealerdesk.games.holdem.inputs import Act, HandInput
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import Seating
from dealerdesk.games.interface.phase import Phase
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.painted.overlay import Prompt

LONGEST_BET = 6
LONGEST_GAP = 3
"""Seconds between two digits of one number."""


class StrayBet:
    """Follows each run of digits, and judges it once it has ended."""

    def __init__(self, controller: Controller[HoldemRules, Hand, HandInput, FullHandEntry]) -> None:
        self._controller = controller
        self._dealing = controller.dealing
        self._keys = ""
        self._last_at = 0.0
        self._began: tuple[int, FullHandEntry] | None = None
        """How many inputs the round had before the run, and its entry. None if the run cannot be a bet."""

    def see(self, key: str, next_seating: Seating) -> Callback | None:
        now = self._controller.desk.clock()
        goes_on = key.isdigit() and now - self._last_at <= LONGEST_GAP
        self._last_at = now
        if self._keys and not goes_on:
            keys = self._keys
            self._keys = ""
            if meant := self._judge(keys, entered=key == "Enter"):
                # This digit may begin a second bet, whose rest must not be taken for seats either.
                self._keys = key if key.isdigit() else ""
                return meant
        if key.isdigit() or key == "-":
            if not self._keys:
                self._began = self._start(next_seating)
            self._keys += key
        return None

    def _start(self, next_seating: Seating) -> tuple[int, FullHandEntry] | None:
        dealing = self._dealing
        entry = dealing.round.entry
        betting = entry.betting
        if self._controller.overlay.question or entry.rank or entry.picked:
            return None
        if not entry.has_begun or (self._controller.shown.phase == Phase.SAVED and not dealing.correcting):
            inputs = 0 if entry.has_begun else len(dealing.round.inputs)
            return (inputs, FullHandEntry().seated(next_seating)) if next_seating.positions() else None
        if betting and betting.deal_is_due and not betting.is_closed:
            return len(dealing.round.inputs), entry
        return None

    def _ends_a_prompt(self, least: int, *, any_amount: bool) -> bool:
        """Whether the last digits make sense as the answer to what the first ones opened."""
        overlay = self._controller.overlay
        typed = overlay.typed
        if not isinstance(overlay.question, Prompt) or typed.startswith("00"):
            return False
        if overlay.asks_for_guest or typed in ("", "0"):
            return True
        return not typed.startswith("0") and (any_amount or int(typed) >= least)

    def _judge(self, keys: str, *, entered: bool) -> Callback | None:
        digits = keys.removeprefix("-")
        if self._began is None or not 0 < len(digits) <= LONGEST_BET:
            return None
        inputs, entry = self._began
        shown = self._controller.shown
        seating = entry.hand.seating
        least = seating.at_level(shown.rules).big_blind
        amount = int(digits)
        setting_up = entry.betting is None and seating.last_big_blind is None
        if amount < least or amount % shown.chips.unit or self._ends_a_prompt(least, any_amount=setting_up):
            return None
        if entry.betting:
            return partial(self._bet_after_the_deal, inputs, amount) if entered and keys == digits else None
        dealt_since = self._dealing.round.entry.has_begun and not self._dealing.live.standing
        if dealt_since or (setting_up and not entered):
            return None
        return partial(self._refuse, inputs, amount)

    def _take_back(self, inputs: int) -> None:
        self._controller.overlay.dismiss()
        while len(self._dealing.round.inputs) > inputs and not self._dealing.live.standing:
            self._dealing.undo()

    def _refuse(self, inputs: int, amount: int) -> None:
        self._take_back(inputs)
        text = _("{amount} looks like a bet, but no hand is dealt. Nothing has changed: press * to deal.")
        raise InputError(text.format(amount=amount_text(amount)))

    def _bet_after_the_deal(self, inputs: int, amount: int) -> None:
        self._take_back(inputs)
        self._dealing.take(Act(Action(Verb.DEAL)))
        betting = self._dealing.round.entry.betting
        if betting and betting.turn:
            self._dealing.take(Act(Action(Verb.RAISE, betting.turn, amount)))
