"""What can go wrong in a coup, and the guide's ruling on each."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.shoe.play import Effect, Mishap

_PLAY_ON = N_("Play on.")
_LIVE = N_("The card is live. Deal on in order.")
_VOID = N_("The coup is void. Give all stakes back.")

MISHAPS = {
    "blackjack-shuffle": Mishap(N_("Shuffled the blackjack way"), _PLAY_ON, Effect.PLAY_ON),
    "over-burnt": Mishap(N_("Too many cards burnt"), _PLAY_ON, Effect.PLAY_ON),
    "slid-out": Mishap(N_("A card slid out of the shoe"), _LIVE, Effect.PLAY_ON),
    "face-up": Mishap(N_("A card came face up"), _LIVE, Effect.PLAY_ON),
    "together": Mishap(
        N_("Cards came out together, order known"), N_("Separate them and deal in order."), Effect.PLAY_ON
    ),
    "together-unknown": Mishap(N_("Cards came out together, order unknown"), _VOID, Effect.VOID),
    "order-unclear": Mishap(N_("The order of the dealt cards is unclear"), _VOID, Effect.VOID),
    "discarded": Mishap(N_("An unknown card went into the discard holder"), _VOID, Effect.VOID),
    "joker": Mishap(
        N_("A joker or misprint appeared"),
        N_("The coup is void. Give all stakes back, replace all the cards and start a new shoe."),
        Effect.NEW_SHOE,
    ),
    "extra-card": Mishap(
        N_("A third card was drawn in error"),
        N_(
            "If the other hand must draw, the card is its third. If not, burn it: the coup stands without it."
        ),
        Effect.DROP_CARD,
    ),
    "wrong-hand": Mishap(
        N_("A card went to the wrong hand"),
        N_("Move it to the hand that it was due to, and deal on. If the order is unclear, void the coup."),
        Effect.PLAY_ON,
    ),
    "late-bet": Mishap(
        N_("A bet was placed after the first card"),
        N_("It does not count. Hand the stake back, whether it would win or lose."),
        Effect.PLAY_ON,
    ),
}
