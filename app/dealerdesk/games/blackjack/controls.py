"""What the keys of the blackjack table do."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.blackjack import keys
from dealerdesk.games.blackjack.commentary import hand_text, instruction
from dealerdesk.games.blackjack.entry import AllBust, DealerCard, PutHand
from dealerdesk.games.blackjack.hand_panel import ONLY_CHECKED, hand_panel
from dealerdesk.games.blackjack.moment import DealMoment
from dealerdesk.games.interface.inputs import Input, TableEvent
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.shoe.controls import StartShoe, ask_mishap, rank_keys, spoken_rank
from dealerdesk.games.shoe.keys import MISHAP, NEW_SHOE
from dealerdesk.games.table.events import Begin, Reopen, in_turn, intent
from dealerdesk.games.table.menus import MOST_LINES, NOTHING, guarded_menu, numbered_menu
from dealerdesk.games.table.moment import Control, Layout, calling
from dealerdesk.games.table.state import Alert, Closed, MenuLine, Reminder, TableMenu


class BlackjackMoment(DealMoment):
    def rack(self) -> list[Control]:
        guest = super().rack()[0]
        return [guest, Control.of(keys.ADD_HAND, _add_next_hand(), self.tracking)]

    def layout(self) -> Layout:
        all_bust = Control.of(keys.ALL_BUST, AllBust())
        check = Control.of(keys.CHECK_HAND, _check_hand())
        shoe = self.shoe_tools(_new_shoe())
        return self.with_bets(
            Layout(
                pad=[*rank_keys(DealerCard), all_bust],
                tools=[check, *shoe],
                menu=[check, all_bust, *shoe, self.withdrawal()],
                hidden=[Control.of(MISHAP, ask_mishap())],
            )
        )

    def phrase(self, entered: Input) -> str:
        dealer = self.play.ranks
        if not isinstance(entered, DealerCard):
            return entered.text()
        # The second card is the hole card, which the room is not told.
        card = "" if len(dealer) == 2 else spoken_rank(entered.rank)
        return calling(card, instruction(dealer, self.rules).headline if dealer[1:] else "")

    def rulings(self) -> list[MenuLine]:
        hands = self.play.hands
        missed = [MenuLine(_("A hand was missed"), _add_hand())] if self.logged and hands is not None else []
        return [*missed, *([MenuLine(_("Change or remove a hand"), _ask_which_hand())] if hands else [])]


@intent
def _check_hand(now: BlackjackMoment) -> TableEvent:
    """Opens the panel that checks a hand. Once a round has closed, it asks which round the hand is in."""
    panel = hand_panel(ONLY_CHECKED)
    if not (isinstance(now.phase, Closed) and now.logged and now.played_cards):
        return panel
    lines = [
        MenuLine(now.logged.title(), panel, keys.CHECK_HAND.keys),
        MenuLine(_("The next round: I have not played yet"), in_turn(Begin(), panel)),
    ]
    return guarded_menu(_("Which round is it for?"), lines, keys.CHECK_HAND.label)


@intent
def _add_hand(now: BlackjackMoment) -> TableEvent:
    return hand_panel(len(now.play.entered_hands))


@intent
def _add_next_hand(now: BlackjackMoment) -> TableEvent:
    """Begins a hand of the open round or the next. After a round that had none, it says which."""
    adding = in_turn(Begin(), _add_hand())
    if not (now.result and now.logged and now.play.hands == ()):
        return adding
    text = _("This hand is for the next round. If round {number} missed it, press F6.")
    return in_turn(adding, Reminder(text.format(number=now.logged.number), now.last_subject))


@intent
def _ask_which_hand(now: BlackjackMoment) -> TableMenu:
    lines = [
        MenuLine(
            joined(now.facts.guest_name(hand.guest), hand_text(hand), amount_text(hand.stake)),
            edit_hand(index),
        )
        for index, hand in enumerate(now.play.entered_hands)
    ]
    return numbered_menu(_("Which hand?"), lines[-MOST_LINES:])


@intent
def edit_hand(now: BlackjackMoment, index: int) -> TableMenu:
    """Offers to change one hand of the round on show."""
    opening = Reopen(now.logged.subject) if now.logged else NOTHING
    lines = [
        MenuLine(_("Type it again"), in_turn(opening, hand_panel(index))),
        MenuLine(_("Remove the hand"), in_turn(opening, PutHand(index, None)), look=Look.DANGER),
    ]
    return guarded_menu(
        hand_text(now.play.entered_hands[index]), lines, now.logged.title() if now.logged else ""
    )


@intent
def _new_shoe(now: BlackjackMoment) -> TableEvent:
    now.check_new_shoe()
    return in_turn(Begin(), StartShoe(None), Alert(_("Burn one card face down, then deal."), NEW_SHOE.label))
