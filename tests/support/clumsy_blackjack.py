"""What really happens at a blackjack table, and how the clumsy dealer types it."""

from support.clumsy_games import Baccarat, RealTable

KEYS, RANKS = Baccarat.KEYS, Baccarat.RANKS
ALL_BUST = "B"


def stands(keys):
    hard = sum(min(KEYS.index(key) + 1, 10) for key in keys)
    return hard >= 17 or ("1" in keys and 7 <= hard <= 11)


def is_over(keys):
    return ALL_BUST in keys or stands(keys)


class Blackjack(RealTable):
    name = "blackjack"
    OPENERS = ("=", "H")

    def play(self, random):
        keys = []
        # One round in ten, every guest busts, and he presses B at any point before his hand is finished.
        all_bust_after = random.randint(0, 2) if random.random() < 0.1 else None
        while not is_over(keys):
            keys.append(ALL_BUST if len(keys) == all_bust_after else random.choice(KEYS))
        return keys, ([RANKS[KEYS.index(key)] for key in keys if key != ALL_BUST], ALL_BUST in keys)

    def extra(self, random):
        return random.choice(KEYS)

    def could_be_a_round(self, pieces):
        """Rounds are so short that a slip can spell two whole ones, and he looks back only at the last."""
        hand, whole = [], 0
        for key in pieces:
            hand.append(key)
            if is_over(hand):
                hand, whole = [], whole + 1
        return not hand or whole > 1

    def spells_a_line(self, pieces):
        return pieces[0] in "071"

    def keys_of(self, entered):
        return KEYS[RANKS.index(entered.rank)] if hasattr(entered, "rank") else "?"

    def as_logged(self, logged):
        return logged.play.ranks, logged.play.all_bust
