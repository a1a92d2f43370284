"""Hold'em for the clumsy dealer, with and without the betting."""

from dealerdesk.core.cards import CODES
from dealerdesk.games.holdem import inputs
from support.clumsy_games import RealTable

DECK = [(rank + suit).upper() for rank in "23456789TJQKA" for suit in "shcd"]


class Holdem(RealTable):
    tab = "holdem"
    RETYPES = False

    def doubled(self, random, keys):
        """A doubled digit of an amount is another amount, so only the first key is doubled."""
        return [keys[0], keys] if keys[0] in "WPM" or keys in DECK else None

    def could_be_a_round(self, pieces):
        return False

    def ends_only_with_enter(self, pieces):
        """A showdown stays open for late cards and put-ins, so leaving out its Enter is a slip."""
        return pieces[0] in DECK

    def keys_of(self, entered):
        match entered:
            case inputs.PickWinner(seat) | inputs.SetWinners(_, (seat,)):
                return f"W {seat}"
            case inputs.PotAmount(amount) | inputs.SetAmount(_, amount):
                return f"P {amount} Enter"
            case inputs.AddSidePot():
                return "V"
            case inputs.PutIn(seat, amount):
                return f"M {seat} {amount} Enter"
            case inputs.DealCard(card):
                return CODES[card].upper()
            case inputs.StartBetting():
                return "D"
            case inputs.Act(action):
                return {"fold": "/", "call": "*", "deal": "Enter"}.get(action.verb, f"{action.amount} Enter")
        return "?"


class QuickHoldem(Holdem):
    name = "holdem-quick"

    def play(self, random):
        """The truth is each pot's winner and amount. The fee is a tenth, rounded down to 5."""
        luck = random.random()
        main, side = 50 * random.randint(3, 60), 50 * random.randint(3, 60)
        short, big, other = random.sample(range(2, 10), 3)
        if luck < 0.6:
            return [f"W {big}", f"P {main} Enter"], [([big], main)]
        if luck < 0.75:
            return [f"W {short}", f"P {main} Enter", "V", f"W {big}", f"P {side} Enter"], [
                ([short], main),
                ([big], side),
            ]
        if luck < 0.9:
            stakes = {short: main, big: main + side, other: main + side}
            pieces = [f"M {seat} {stakes[seat]} Enter" for seat in (big, short, other)]
            return [*pieces, f"W {big}", f"W {short}"], [([short], 3 * main), ([big], 2 * side)]
        # Four aces, against a hand that can make no straight flush.
        cards = ["AS", "AH", "2C", "7D", "9H", "AC", "AD", "KS", "QH"]
        return [*cards, f"P {main} Enter"], [([1], main)]

    def extra(self, random):
        return random.choice("23456789")

    def as_logged(self, logged):
        pots = logged.result.outcome["pots"]
        assert logged.result.house == sum(pot["amount"] // 50 * 5 for pot in pots)
        assert not logged.result.nets or sum(logged.result.nets) + logged.result.house == 0
        return [(pot["winners"], pot["amount"]) for pot in pots]


class FullHoldem(Holdem):
    name = "holdem-full"
    SEATS = (2, 3, 5, 8)
    STACK = 50_000_000
    SET_UP = f"F4 2358 / {STACK} Enter D / / / Enter"

    def __init__(self):
        self.order = [3, 5, 8, 2]
        """From the small blind of the hand that SET_UP plays, which the big blind wins."""
        self.stacks = dict.fromkeys(self.SEATS, self.STACK) | {3: self.STACK - 50, 5: self.STACK + 40}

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
        return pieces, (put_in, winner, before, fee)

    def extra(self, random):
        return "*"

    def is_easily_forgotten(self, keys):
        """The deal, and skipping the cards."""
        return keys in ("D", "Enter")

    def takes_early_enter(self, keys):
        return keys.endswith(" Enter")

    def as_logged(self, logged):
        hand = logged.play
        assert sum(logged.result.nets) + logged.result.house == 0
        stacks = {player.seat: player.stack for player in hand.seating.players}
        (winner,) = logged.result.outcome["winners"]
        return {seat.seat: seat.put_in for seat in hand.seats}, winner, stacks, logged.result.house
