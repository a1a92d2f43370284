"""The drawing rules in the dealer's words."""

from dealerdesk.core.cards import rank_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.core.text import joined
from dealerdesk.games.baccarat.rules import (
    POINTS,
    Hands,
    Side,
    Verdict,
    Winner,
    is_natural,
    total,
    verdict_of,
)
from dealerdesk.games.interface.guide import Instruction


def spot_name(spot: str) -> str:
    return {
        "player": pgettext("baccarat", "Player"),
        "banker": pgettext("baccarat", "Banker"),
        "tie": pgettext("baccarat", "Tie"),
        "player-pair": _("Player pair"),
        "banker-pair": _("Banker pair"),
    }[spot]


def winner_text(verdict: Verdict) -> str:
    if verdict.winner == Winner.TIE:
        return spot_name("tie")
    return _("Player wins") if verdict.winner == Winner.PLAYER else _("Banker wins")


def pair_names(verdict: Verdict) -> list[str]:
    pairs = {"player-pair": verdict.player_pair, "banker-pair": verdict.banker_pair}
    return [spot_name(spot) for spot, dealt in pairs.items() if dealt]


def score_text(hands: Hands) -> str:
    """Names the winner and both totals, the winner's first."""
    low, high = sorted(map(total, hands))
    return f"{winner_text(verdict_of(hands))} {high} : {low}"


def _banker_reason(hands: Hands, *, draws: bool) -> str:
    if len(hands.player) == 2:
        text = (
            _("Player stands on {player}. Banker has {banker} and draws on 0 to 5.")
            if draws
            else _("Both stand: Player on {player}, Banker on {banker}.")
        )
        return text.format(player=total(hands.player), banker=total(hands.banker[:2]))
    text = (
        _("Banker has {banker} and draws against a third card worth {third}.")
        if draws
        else _("Banker has {banker} and stands against a third card worth {third}.")
    )
    return text.format(banker=total(hands.banker[:2]), third=POINTS[hands.player[2]])


def closing_reason(hands: Hands) -> str:
    if hands.has_natural:
        best = max(total(hand) for hand in hands if is_natural(total(hand)))
        return _("Natural {total}: no more cards.").format(total=best)
    if len(hands.banker) == 3:
        return _("Banker drew {card}: no more cards.").format(card=rank_text(hands.banker[2]))
    return _banker_reason(hands, draws=False)


def _opening_instruction(hands: Hands, *, dealing_order: bool) -> Instruction:
    player = hands.side_to_enter(dealing_order=dealing_order) == Side.PLAYER
    if player:
        headline = _("Player's second card") if hands.player else _("Player's first card")
    else:
        headline = _("Banker's second card") if hands.banker else _("Banker's first card")
    if dealing_order:
        return Instruction(headline, _("Enter the cards as they are dealt: Player, Banker, Player, Banker."))
    return Instruction(headline, _("Enter the cards as they are turned: Player's two, then Banker's two."))


def instruction(hands: Hands, *, dealing_order: bool = True) -> Instruction:
    side = hands.next_side
    if side is None:
        return Instruction(score_text(hands), joined(closing_reason(hands), *pair_names(verdict_of(hands))))
    if not hands.is_opened:
        return _opening_instruction(hands, dealing_order=dealing_order)
    if side == Side.PLAYER:
        reason = _("Player has {total} and draws on 0 to 5.").format(total=total(hands.player))
        return Instruction(_("Player draws"), reason)
    return Instruction(_("Banker draws"), _banker_reason(hands, draws=True))


def phrase(hands: Hands) -> str:
    """Returns what the caller says after a card: who draws next, or who has won."""
    if hands.next_side:
        return instruction(hands).headline if hands.is_opened else ""
    low, high = sorted(map(total, hands))
    text = _("{winner}, {high} to {low}")
    return text.format(winner=winner_text(verdict_of(hands)), high=high, low=low)


def sheet_note(hands: Hands) -> str:
    """Explains a result that the printed rule sheet would not have guests expect."""
    if hands.is_opened and {total(hands.player[:2]), total(hands.banker[:2])} == {6, 7}:
        return _("The rule sheet calls 6 against 7 a tie. It means that both stand: 7 beats 6.")
    return ""
