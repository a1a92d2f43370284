"""What can go wrong in a round, and the ruling on each."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.shoe.play import Effect, Mishap

_VOID = N_("The round is void. Give all stakes back.")

MISHAPS = {
    "drew-on-17": Mishap(
        N_("The dealer drew on 17 or more"),
        N_("Burn that card. The hand stands without it."),
        Effect.DROP_CARD,
    ),
    "stood-on-16": Mishap(
        N_("The dealer stood on 16 or less"),
        N_("Undo any payments, draw on, and settle every hand against the new total."),
        Effect.PLAY_ON,
    ),
    "stood-and-cleared": Mishap(N_("The dealer stood too soon, and the cards are gone"), _VOID, Effect.VOID),
    "hole-exposed": Mishap(
        N_("The hole card was exposed"),
        N_("Leave it face up for all to see. The round stands."),
        Effect.PLAY_ON,
    ),
    "no-look": Mishap(
        N_("The dealer did not look, and has blackjack"),
        N_("Take only each first stake. Doubles and splits go back."),
        Effect.PLAY_ON,
    ),
    "unasked-card": Mishap(
        N_("A guest was dealt a card without asking"),
        N_("Burn that card. The hand stands without it."),
        Effect.PLAY_ON,
    ),
    "order-unclear": Mishap(N_("The order of the dealt cards is unclear"), _VOID, Effect.VOID),
    "joker": Mishap(
        N_("A joker or misprint appeared"),
        N_("The round is void. Give all stakes back, replace all the cards and start a new shoe."),
        Effect.NEW_SHOE,
    ),
}
