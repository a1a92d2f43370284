"""What can go wrong in a coup, and the guide's ruling on each."""

from typing import Literal, NamedTuple

from dealerdesk.core.i18n import N_


class Mishap(NamedTuple):
    what: str
    ruling: str
    effect: Literal["play-on", "void", "new-shoe"]


_PLAY_ON = N_("Play on.")
_LIVE = N_("The card is live. Deal on in order.")
_VOID = N_("The coup is void. Give all stakes back.")

MISHAPS = {
    "blackjack-shuffle": Mishap(N_("Shuffled the blackjack way"), _PLAY_ON, "play-on"),
    "over-burnt": Mishap(N_("Too many cards burnt"), _PLAY_ON, "play-on"),
    "slid-out": Mishap(N_("A card slid out of the shoe"), _LIVE, "play-on"),
    "face-up": Mishap(N_("A card came face up"), _LIVE, "play-on"),
    "together": Mishap(
        N_("Cards came out together, order known"), N_("Separate them and deal in order."), "play-on"
    ),
    "together-unknown": Mishap(N_("Cards came out together, order unknown"), _VOID, "void"),
    "order-unclear": Mishap(N_("The order of the dealt cards is unclear"), _VOID, "void"),
    "discarded": Mishap(N_("An unknown card went into the discard holder"), _VOID, "void"),
    "joker": Mishap(
        N_("A joker or misprint appeared"),
        N_("The coup is void. Give all stakes back, replace all the cards and start a new shoe."),
        "new-shoe",
    ),
}
