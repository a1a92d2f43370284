"""The hand panel and the tracked hands, under keys in any order."""

from random import Random

from dealerdesk.games.table.draft import decode_draft
from dealerdesk.ui.games.blackjack.screens import BlackjackView
from support import felt
from support.lengths import length

WORDS = [
    *"1568KHVDPISBCNX=+",
    *("Enter", "Enter", "Back", "Esc", "Esc Esc", "Esc Esc", "F2", "F6", "F9", "71", "72", "73", "74", "100"),
    *("K8", "1K", "V K9 Enter Enter", "V 1KI Enter Enter Enter", "V 88P", "H 65KDI Enter", "G 7 Enter"),
]


def test_the_view_always_has_something_to_show_and_the_draft_always_reads_back(view_of):
    dealer = view_of("blackjack", BlackjackView, {"blackjack": {"surrender": True}})
    dealer.press("F4")
    random = Random(5)
    for _word in range(length(400, 5000)):
        word = random.choice(WORDS)
        # The More menu leads away from the table.
        dealer.press("Esc" if getattr(dealer.opened, "title", "") == "More" else word)
        now = dealer.now
        assert dealer.banner.headline and dealer.sheet.title and felt.hands(dealer.table)[0]
        assert decode_draft(dealer.dealing.draft(), dealer.books.terms).state == now.state
        assert now.payout is None or now.payout == now.logged.play.settle(now.rules, now.chips)
    assert any(logged.result and logged.result.nets for logged in dealer.logged())
