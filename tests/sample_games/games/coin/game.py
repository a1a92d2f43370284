"""The game, as shared code sees it."""

from fractions import Fraction
from typing import ClassVar

from dealerdesk.core.bets import Bet, settle_bets
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete
from dealerdesk.core.schema import Name, PositiveAmount, Value
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.interface.game import Game, SampleRound
from dealerdesk.games.interface.guide import Guide, GuideRow
from dealerdesk.games.interface.inputs import Entry, Follows, Input
from dealerdesk.games.interface.planning import Planning
from dealerdesk.games.interface.play import Play
from dealerdesk.games.interface.settings import Setting


class CoinRules(Value, frozen=True, kw_only=True):
    """What a toss costs."""

    stake: PositiveAmount


class Toss(Play[CoinRules], frozen=True, kw_only=True, tag="coin"):
    """How the coin fell."""

    heads: bool | None = None
    guest: Name | None = None

    def settle(self, rules: CoinRules, chips: ChipSet) -> Settlement:
        if self.heads is None:
            raise Incomplete("Toss the coin.")
        bet = Bet(spot="heads", stake=rules.stake, guest=self.guest)
        return settle_bets([bet], {"heads": Fraction(1)} if self.heads else {}, chips, {"heads": self.heads})

    def guests(self) -> list[str | None]:
        return [self.guest]

    def summary(self, result: Settlement) -> str:
        return "Heads" if self.heads else "Tails"

    def details(self, rules: CoinRules, chips: ChipSet) -> list[str]:
        return []


class Fall(Input, frozen=True):
    """The side that shows."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    heads: bool

    def text(self) -> str:
        return "Heads" if self.heads else "Tails"


class TossEntry(Entry[CoinRules], frozen=True, kw_only=True):
    """The toss so far."""

    heads: bool | None = None

    def take(self, entered, rules, chips):
        return TossEntry(heads=entered.heads)

    def play(self, bets):
        return Toss(heads=self.heads)


GAME = Game[CoinRules, Toss, Fall](
    key="coin",
    title="Coin",
    default_rules=CoinRules(stake=50),
    play_type=Toss,
    blank=TossEntry(),
    inputs_for=lambda toss: [] if toss.heads is None else [Fall(toss.heads)],
    guide=lambda rules: Guide("Sides", [GuideRow("Heads", "wins")], f"Stake {rules.stake}", ["Heads wins."]),
    sample=SampleRound("1", {"heads": True}),
    random_play=lambda random, guests: Toss(heads=random.random() < 0.5, guest=guests[0]),
    planning=lambda: Planning(settings=[Setting("stake", "Stake for a toss", "Every toss costs this.")]),
)
