"""What the caller says at the Hold'em table. The room hears it, so it has no hole card and no guest."""

from dealerdesk.core.cards import RANKS
from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.holdem import inputs
from dealerdesk.games.holdem.commentary import leaders_text, pot_text, put_in_text, seat_name, winners_text
from dealerdesk.games.holdem.moment import HandMoment
from dealerdesk.games.holdem.narration import betting_instruction, move_text
from dealerdesk.games.interface.inputs import Input
from dealerdesk.games.shoe.controls import spoken_rank
from dealerdesk.games.table.moment import calling

_OF_SUIT = (N_("{rank} of diamonds"), N_("{rank} of clubs"), N_("{rank} of hearts"), N_("{rank} of spades"))
_NamesWinner = inputs.PickWinner | inputs.SplitWith | inputs.SetWinners


def _what_was_entered(now: HandMoment, entered: Input) -> str:
    match entered:
        case inputs.PickWinner(seat) | inputs.SplitWith(seat) | inputs.SetWinners(seats=(seat,)):
            return seat_name(seat)
        case inputs.PotAmount(amount) | inputs.SetAmount(amount=amount):
            return pot_text(amount)
        case inputs.PutIn(seat, amount):
            return f"{seat_name(seat)}, {put_in_text(amount)}"
        case inputs.Tip(int(amount)):
            return _("Tip {amount}").format(amount=amount_text(amount))
        case inputs.AddSidePot():
            return _("Side pot")
        case inputs.DealCard(card):
            board, holes = now.play.cards()
            suit, rank = divmod(card, len(RANKS))
            if card in board:
                return _(_OF_SUIT[suit]).format(rank=spoken_rank(RANKS[rank]))
            return next((seat_name(seat) for seat, hole in holes.items() if card in hole), "")
        case inputs.Act(action) if now.betting and action.seat and entered is now.last_input:
            return move_text(now.betting.moves[-1]).replace(" · ", ", ")
    return ""


def phrase(now: HandMoment, entered: Input) -> str:
    """Says what was entered, and then who has won or what comes next in the betting."""
    said = _what_was_entered(now, entered)
    if now.leaders and said:
        return f"{said}. {leaders_text(now.leaders)}"
    if now.showdown and said:
        won = [winners_text(award.shares, award.winnings) for award in now.showdown.awards if award.shares]
        # "Seat 3 wins" already begins with the seat that was entered.
        is_repeated = len(won) == 1 and isinstance(entered, _NamesWinner)
        return calling("" if is_repeated else said, ". ".join(won))
    betting = now.betting
    is_bet = isinstance(entered, inputs.Act | inputs.StartBetting)
    if betting and (is_bet or (said and betting.turn)) and (due := betting_instruction(betting)):
        return calling(said, due.headline)
    return said
