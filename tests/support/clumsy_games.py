"""What really happens at each table, worked out from the rules, and how the clumsy dealer types it."""


class RealTable:
    """The defaults suit a game of one key a piece."""

    rounds_are_far_apart = False
    numbers_need_a_pause = False

    @property
    def tab(self):
        return self.name

    def set_up(self, user):
        pass

    def keys(self, piece):
        return str(piece)

    def may_wait(self, pieces):
        """Whether a pause here leaves the round open."""
        return True

    def is_easily_forgotten(self, pieces, index):
        return False

    def clearing_keys(self, user):
        return ""

    def on_screen(self, user):
        """The pieces of the round that is being entered. One that has closed is over."""
        shown = user.page.view.shown
        return [] if shown.closed else self.pieces_of(shown.play)


class SicBo(RealTable):
    name = "sicbo"

    def play(self, random):
        dice = [random.randint(1, 6) for _die in range(3)]
        return dice, dice

    def extra(self, random):
        return random.randint(1, 6)

    def pieces_of(self, roll):
        return list(roll.dice)

    def as_logged(self, logged):
        return list(logged.play.dice)


class Baccarat(RealTable):
    name = "baccarat"
    RANKS = "A23456789TJQK"
    BANKER_DRAWS_AGAINST = ("0123456789",) * 3 + ("012345679", "234567", "4567", "67", "")

    def points(self, ranks):
        return sum(min(self.RANKS.index(rank) + 1, 10) for rank in ranks) % 10

    def play(self, random):
        player = random.choices(self.RANKS, k=2)
        banker = random.choices(self.RANKS, k=2)
        if max(self.points(player), self.points(banker)) < 8:
            banker_draws = self.points(banker) <= 5
            if self.points(player) <= 5:
                player.append(random.choice(self.RANKS))
                banker_draws = str(self.points(player[2:])) in self.BANKER_DRAWS_AGAINST[self.points(banker)]
            if banker_draws:
                banker.append(random.choice(self.RANKS))
        return player[:2] + banker[:2] + player[2:] + banker[2:], (tuple(player), tuple(banker))

    def keys(self, rank):
        return {"T": "0"}.get(rank, rank)

    def extra(self, random):
        return random.choice(self.RANKS)

    def pieces_of(self, coup):
        player, banker = coup.hands()
        return [*player[:2], *banker[:2], *player[2:], *banker[2:]]

    def as_logged(self, logged):
        return tuple(logged.play.hands())


class Darts(RealTable):
    name = "darts"
    SCORES = (0, 0, 25, 50, *range(1, 21), *range(2, 41, 2), *range(3, 61, 3))

    def play(self, random):
        scores = random.choices(self.SCORES, k=3)
        return scores, (scores, sum(scores))

    def keys(self, score):
        return f"{score} Enter"

    def extra(self, random):
        return random.choice(self.SCORES)

    def clearing_keys(self, user):
        return "Back " * len(user.page.controller.typed)

    def pieces_of(self, turn):
        rings = {"D": 2, "T": 3}
        return [
            0 if dart == "miss" else rings.get(dart[0], 1) * int(dart.lstrip("DT")) for dart in turn.throws
        ]

    def as_logged(self, logged):
        return self.pieces_of(logged.play), logged.result.outcome["total"]
