"""One turn at the dartboard."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.bets import Bet, Pays, settle_bets
from dealerdesk.core.chips import ChipSet, amount_text, odds_text
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Name, Value, convert, to_plain
from dealerdesk.core.settlement import Settlement
from dealerdesk.core.text import excerpt, joined
from dealerdesk.games.darts.rules import (
    DARTS,
    FORFEITS,
    FOULS,
    THIRD_TURN,
    DartsRules,
    band_for,
    band_text,
    check_total,
    parse_throw,
    score,
    throw_text,
)
from dealerdesk.games.interface.guide import Instruction
from dealerdesk.games.interface.play import Play

REASONS = FOULS | FORFEITS


class TurnOutcome(Value, frozen=True, kw_only=True):
    total: int


class Turn(Play[DartsRules], frozen=True, kw_only=True, tag="darts"):
    """One guest's three darts, or their total."""

    throws: Annotated[tuple[Name | int, ...], Meta(max_length=50)] = ()
    total: int | None = None
    guest: Name | None = None
    forfeit: bool = False
    reasons: Annotated[tuple[Name, ...], Meta(max_length=DARTS + 1)] = ()
    """Why each foul was called, in order, and why the turn was forfeited."""
    override: bool = False
    """The dealer let the guest throw more turns running than the rules allow."""

    def __post_init__(self) -> None:
        for code in self.reasons:
            if code not in REASONS:
                raise ValueError(_("There is no reason named {name}.").format(name=excerpt(code)))

    def darts(self) -> list[str]:
        if len(self.throws) > DARTS:
            raise InputError(_("A turn has only three darts."))
        return [parse_throw(throw) for throw in self.throws]

    def points(self, rules: DartsRules) -> int:
        """Returns the score so far."""
        if self.total is not None:
            if self.throws:
                raise InputError(_("Give the darts or the total, not both."))
            check_total(self.total, rules)
        thrown = sum(score(throw, rules) for throw in self.darts())
        return 0 if self.forfeit else self.total or thrown

    @property
    def finished(self) -> bool:
        return self.forfeit or self.total is not None or len(self.throws) == DARTS

    def pays(self, rules: DartsRules) -> Pays:
        totals, odds = band_for(self.points(rules), rules)
        return {} if odds is None or self.forfeit else {band_text(totals): odds}

    def settle(self, rules: DartsRules, chips: ChipSet) -> Settlement:
        points = self.points(rules)
        if not self.finished:
            raise Incomplete(_("A turn needs three darts, or their total."))
        chips.check(rules.stake)
        bet = Bet(spot=band_text(band_for(points, rules)[0]), stake=rules.stake, guest=self.guest)
        warnings = (THIRD_TURN,) if self.override else ()
        return settle_bets([bet], self.pays(rules), chips, to_plain(TurnOutcome(total=points)), warnings)

    def score(self, result: Settlement) -> int:
        return convert(result.outcome, TurnOutcome).total

    def scored_by(self, badge: str) -> Self:
        return replace(self, guest=badge)

    def instruction(self, rules: DartsRules, chips: ChipSet) -> Instruction:
        points = self.points(rules)
        stake = amount_text(rules.stake)
        if not self.finished:
            ask = (_("First dart"), _("Second dart"), _("Third dart"))[len(self.throws)]
            if self.throws:
                return Instruction(ask, _("{total} so far.").format(total=points))
            return Instruction(
                ask,
                _("Take the stake of {stake}. Tap the board, or type each score and Enter.").format(
                    stake=stake
                ),
            )
        for band, odds in self.pays(rules).items():
            return Instruction(
                _("{total} · Pay {amount}").format(
                    total=points, amount=amount_text(chips.winnings(rules.stake, odds))
                ),
                _("{band} pays {odds}. The stake of {stake} goes back too.").format(
                    band=band, odds=odds_text(odds), stake=stake
                ),
            )
        headline = _("Forfeit") if self.forfeit else _("{total} · No win").format(total=points)
        return Instruction(headline, _("Keep the stake of {stake}.").format(stake=stake))

    def _thrown(self) -> str:
        return " + ".join(map(throw_text, self.darts()))

    def summary(self, result: Settlement) -> str:
        guest = self.guest and _("Guest {badge}").format(badge=self.guest)
        if self.forfeit:
            return joined(_("Forfeit"), guest)
        total = self.score(result)
        return joined(f"{self._thrown()} = {total}" if self.throws else str(total), guest)

    def guests(self) -> list[str | None]:
        return [self.guest]

    def stakes(self, rules: DartsRules) -> list[int]:
        return [rules.stake]

    def details(self, rules: DartsRules, chips: ChipSet) -> list[str]:
        lines = [_("Darts: {darts}").format(darts=self._thrown())] if self.throws else []
        if self.guest:
            lines.append(_("Guest {badge}").format(badge=self.guest))
        lines += [
            f"{_('Foul') if code in FOULS else _('Forfeit')}: {_(REASONS[code])}" for code in self.reasons
        ]
        return [*lines, _("Stake {amount}").format(amount=amount_text(rules.stake))]
