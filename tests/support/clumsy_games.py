"""What really happens at each table, worked out from the rules, and how the clumsy dealer types it."""

from dealerdesk.games.interface.keys import RANK_KEYS


class RealTable:
    """The defaults suit a game of one key a piece."""

    SET_UP = ""
    OPENERS = ()
    """Keys of its own that open something, and lie near those of a result."""
    RETYPES = True

    @property
    def tab(self):
        return self.name

    def doubled(self, random, keys):
        return [keys, keys]

    def spells_a_line(self, pieces):
        """Whether these keys would choose from a menu that was opened by accident."""
        return False

    def is_easily_forgotten(self, keys):
        return keys.endswith(" Enter")

    def ends_only_with_enter(self, pieces):
        return False

    def takes_early_enter(self, keys):
        return True

    def pieces_of(self, open_round):
        return [self.keys_of(entered) for entered in open_round.inputs if not entered.GIVEN]


class SicBo(RealTable):
    name = "sicbo"
    OPENERS = ("*",)

    def play(self, random):
        dice = [random.randint(1, 6) for _die in range(3)]
        return list(map(str, dice)), dice

    def extra(self, random):
        return str(random.randint(1, 6))

    def could_be_a_round(self, pieces):
        return len(pieces) == 3

    def keys_of(self, die):
        return str(die.face)

    def as_logged(self, logged):
        return list(logged.play.dice)


class Baccarat(RealTable):
    name = "baccarat"
    OPENERS = ("=",)
    KEYS = "1234567890/*-"
    RANKS = "A23456789TJQK"
    BANKER_DRAWS_AGAINST = ("0123456789",) * 3 + ("012345679", "234567", "4567", "67", "")

    def points(self, keys):
        return sum(min(self.KEYS.index(key) + 1, 10) for key in keys) % 10

    def hands(self, keys):
        """Deals a coup from the start of at least six cards."""
        player, banker, rest = keys[:2], keys[2:4], keys[4:]
        if max(self.points(player), self.points(banker)) < 8:
            banker_draws = self.points(banker) <= 5
            if self.points(player) <= 5:
                player.append(rest.pop(0))
                banker_draws = str(self.points(player[2:])) in self.BANKER_DRAWS_AGAINST[self.points(banker)]
            if banker_draws:
                banker.append(rest.pop(0))
        return player, banker

    def play(self, random):
        player, banker = self.hands(random.choices(self.KEYS, k=6))
        ranks = tuple(tuple(self.RANKS[self.KEYS.index(key)] for key in hand) for hand in (player, banker))
        return player[:2] + banker[:2] + player[2:] + banker[2:], ranks

    def extra(self, random):
        return random.choice(self.KEYS)

    def could_be_a_round(self, pieces):
        return sum(map(len, self.hands([*pieces, *"0000"]))) == len(pieces)

    def spells_a_line(self, pieces):
        return pieces[0] in "071"

    def keys_of(self, entered):
        return RANK_KEYS[entered.rank][0] if hasattr(entered, "rank") else "?"

    def as_logged(self, logged):
        return tuple(logged.play.hands())


def dart_score(dart):
    return 0 if dart == "miss" else {"D": 2, "T": 3}.get(dart[0], 1) * int(dart.lstrip("DT"))


class Darts(RealTable):
    name = "darts"
    SCORES = (0, 0, 25, 50, *range(1, 21), *range(2, 41, 2), *range(3, 61, 3))

    def play(self, random):
        scores = random.choices(self.SCORES, k=3)
        return [f"{score} Enter" for score in scores], (scores, sum(scores))

    def extra(self, random):
        return f"{random.choice(self.SCORES)} Enter"

    def doubled(self, random, keys):
        return [keys[0] + keys]

    def could_be_a_round(self, pieces):
        return len(pieces) == 3 and all(int(piece.split()[0]) in self.SCORES for piece in pieces)

    def keys_of(self, entered):
        is_score = hasattr(entered, "throw") and entered.throw not in ("late", "out", "foul")
        return f"{dart_score(entered.throw)} Enter" if is_score else "?"

    def as_logged(self, logged):
        return list(map(dart_score, logged.play.throws)), logged.result.outcome["total"]
