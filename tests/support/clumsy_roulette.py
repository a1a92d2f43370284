"""What really happens at the wheel, and how the clumsy dealer types it."""

from support.clumsy_games import RealTable

NUMBERS = [str(number) for number in range(37)]


class Roulette(RealTable):
    name = "roulette"
    OPENERS = ("*", "-", "N")

    def play(self, random):
        number = random.choice(NUMBERS)
        return [f"{number} Enter"], number

    def extra(self, random):
        return random.choice([random.choice(NUMBERS[:10]), f"{random.choice(NUMBERS)} Enter"])

    def doubled(self, random, keys):
        return [keys[0] + keys]

    def could_be_a_round(self, pieces):
        return "".join(pieces).partition(" ")[0] in NUMBERS

    def keys_of(self, entered):
        return f"{entered.number} Enter"

    def as_logged(self, logged):
        return logged.result.outcome["number"]
