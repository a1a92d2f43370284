"""The game, as shared code sees it."""

from fractions import Fraction

from dealerdesk.core.bets import Bet, settle_bets
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete
from dealerdesk.core.schema import Name, PositiveAmount, Value
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.interface.game import Game, SampleRound
from dealerdesk.games.interface.guide import Guide, GuideRow
from dealerdesk.games.interface.play import Play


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


GAME = Game[CoinRules, Toss](
    key="coin",
    title="Coin",
    default_rules=CoinRules(stake=50),
    play_type=Toss,
    guide=lambda rules: Guide("Sides", [GuideRow("Heads", "wins")], f"Stake {rules.stake}", ["Heads wins."]),
    sample=SampleRound("1", {"heads": True}),
    random_play=lambda random, guests: Toss(heads=random.random() < 0.5, guest=guests[0]),
)
