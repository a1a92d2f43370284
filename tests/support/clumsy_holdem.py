"""Hold'em for the clumsy dealer, in both modes."""

from support.clumsy_games import RealTable

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "shcd"]


class Holdem(RealTable):
    """A piece is its own keys."""

    tab = "holdem"
    rounds_are_far_apart = True
    numbers_need_a_pause = True

    def clearing_keys(self, user):
        shown = user.page.view.shown
        return "Esc " * bool(user.page.overlay.question) + "Back" * bool(
            shown.entry.rank and not shown.closed
        )

    def cards_of(self, hand):
        cards = hand.board + "".join(seat.cards for seat in hand.seats)
        return [cards[at : at + 2] for at in range(0, len(cards), 2)]


class QuickHoldem(Holdem):
    name = "holdem-quick"

    def play(self, random):
        if random.random() < 0.7:
            pot = 50 * random.randint(3, 60)
            pieces = [f"W {random.randint(1, 9)}", f"P {pot} Enter"]
            return pieces, (pieces, pot // 50 * 5)
        short = 50 * random.randint(2, 10)
        full = short + 50 * random.randint(1, 20)
        stakes = [short, full, full]
        pieces = [f"M {seat} {stake} Enter" for seat, stake in enumerate(stakes, 1)] + random.sample(DECK, 11)
        return pieces, (pieces, sum(stakes) // 10)

    def extra(self, random):
        return random.choice("23456789")

    def may_wait(self, pieces):
        """Once a hand has a winner, a long wait rightly closes it."""
        return not pieces[-1].startswith("W") if pieces else True

    def pieces_of(self, hand):
        stakes = [f"M {seat.seat} {seat.put_in} Enter" for seat in hand.seats if seat.put_in]
        pot = [f"P {hand.pot} Enter"] if hand.pot else []
        return stakes + self.cards_of(hand) + [f"W {seat}" for seat in hand.winners] + pot

    def as_logged(self, logged):
        if logged.play.has_stakes:
            assert sum(logged.result.nets) + logged.house == 0
        return self.pieces_of(logged.play), logged.house


class FullHoldem(Holdem):
    name = "holdem-full"
    SEATS = (2, 3, 5, 8)
    STACK = 50_000_000

    def set_up(self, user):
        self.order = list(self.SEATS)
        """From the button."""
        self.stacks = dict.fromkeys(self.SEATS, self.STACK)
        user.press(f"F4 2358 / {self.STACK} Enter")
        user.page.controller.save_draft()

    def bet(self, random, live, bets, waiting):
        """Plays one betting round, and returns its keys."""
        keys = []
        while waiting and len(live) > 1:
            seat = waiting.pop(0)
            level = max(bets.values())
            luck = random.random()
            if luck < 0.4 and bets[seat] < level:
                live.remove(seat)
                keys.append("/")
            elif luck > 0.85 and level < 1000:
                bets[seat] = 2 * level + 50 * random.randint(2, 6)
                waiting = live[live.index(seat) + 1 :] + live[: live.index(seat)]
                keys.append(f"{bets[seat]} Enter")
            else:
                bets[seat] = level
                keys.append("*")
        return keys

    def play(self, random):
        before = dict(self.stacks)
        self.order.append(self.order.pop(0))
        live = list(self.order)
        bets = dict.fromkeys(live, 0) | {live[0]: 50, live[1]: 100}
        pieces = ["D", *self.bet(random, live, bets, live[2:] + live[:2])]
        put_in = bets
        for _street in range(3):
            if len(live) > 1:
                bets = dict.fromkeys(self.SEATS, 0)
                pieces += ["Enter", *self.bet(random, live, bets, list(live))]
                put_in = {seat: put_in[seat] + bets[seat] for seat in self.SEATS}
        winner = random.choice(live)
        pieces += [f"W {winner}"] * (len(live) > 1)
        *_others, second, top = sorted(put_in.values())
        fee = (sum(put_in.values()) - (top - second)) // 50 * 5
        for seat in self.SEATS:
            self.stacks[seat] -= put_in[seat]
        self.stacks[winner] += sum(put_in.values()) - fee
        return pieces, (pieces, before, fee)

    def extra(self, random):
        return "/"

    def is_easily_forgotten(self, pieces, index):
        """Skipping the cards, and the deal itself if a raise comes next."""
        return pieces[index] == "Enter" or (index == 0 and pieces[1].endswith(" Enter"))

    def pieces_of(self, hand):
        if hand.log is None:
            return []
        keys = {"fold": "/", "call": "*", "deal": "Enter"}
        actions = [keys.get(action.verb, f"{action.amount} Enter") for action in hand.log.actions]
        return ["D", *self.cards_of(hand), *actions, *(f"W {seat}" for seat in hand.winners)]

    def as_logged(self, logged):
        assert sum(logged.result.nets) + logged.house == 0
        stacks = {player.seat: player.stack for player in logged.play.seating.players}
        return self.pieces_of(logged.play), stacks, logged.house
