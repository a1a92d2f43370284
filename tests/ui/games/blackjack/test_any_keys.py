"""The hand panel and the tracked hands, under keys in any order."""

from random import Random

from dealerdesk.games.table.draft import decode_draft
from support.lengths import length

WORDS = [
    *"1568KHVDPISBCNX=+",
    *("Enter", "Enter", "Back", "Esc", "Esc Esc", "Esc Esc", "F2", "F6", "F9", "71", "72", "73", "74", "100"),
    *("K8", "1K", "V K9 Enter Enter", "V 1KI Enter Enter Enter", "V 88P", "H 65KDI Enter", "G 7 Enter"),
]


def test_the_tab_always_draws_and_its_draft_always_reads_back(launch):
    user = launch(rules={"blackjack": {"surrender": True}})
    user.go("blackjack")
    user.window.setUpdatesEnabled(False)
    controller = user.page.controller
    user.press("F4")
    random = Random(5)
    for _word in range(length(400, 5000)):
        word = random.choice(WORDS)
        # The More menu leads away from the table.
        user.press("Esc" if getattr(user.opened, "title", "") == "More" else word)
        now = user.now
        assert decode_draft(controller.dealing.draft(), controller.books.terms).state == now.state
        assert now.payout is None or now.payout == now.logged.play.settle(now.rules, now.chips)
    assert any(logged.result and logged.result.nets for logged in user.logged())
