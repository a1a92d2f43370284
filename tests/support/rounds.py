"""Short ways to put things in the books."""

from dealerdesk.cli.settle import parse_round, result_json
from dealerdesk.core.schema import encode
from dealerdesk.event.books.rule_books import rules_in_force, set_rules
from dealerdesk.event.chips.entering import enter_movement
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.rounds.round import new_round, next_number, record_rounds
from dealerdesk.games.presets import preset, preset_with_chips
from dealerdesk.games.registry import GAMES
from dealerdesk.games.rules_file import rules_from
from dealerdesk.games.table.open_round import OpenRound, Terms
from dealerdesk_db.record import new_id


def rules_of(rules):
    """A preset's name, or a dict of what differs from nanjing."""
    return (
        preset(rules)
        if isinstance(rules, str)
        else rules_from({"name": "test", "based_on": "nanjing"} | rules)
    )


def play_of(line):
    return parse_round(encode(line).decode())


def settled(line, rules="nanjing"):
    play = play_of(line)
    return result_json(play, rules_of(rules).settle(play))


def nets(line, rules="nanjing"):
    result = settled(line, rules)
    return [each["net"] for each in result.get("bets", result.get("seats"))]


def bet(spot, stake, guest=None):
    return {"spot": spot, "stake": stake, "guest": guest}


def log(books, line):
    rules = rules_in_force(books)
    return record_rounds(
        books, rules, {new_id(): new_round(books, next_number(books), play_of(line), rules)}
    )[0]


def house_takes(books, amount):
    """A roll of 9 on which the house wins the amount, or pays it if it is negative."""
    return log(
        books,
        {"game": "sicbo", "dice": [2, 2, 5], "bets": [bet("big" if amount > 0 else "small", abs(amount))]},
    )


def move(books, kind, counts, place=None, **more):
    """`counts` may be an amount, which is then counted in hundreds."""
    counts = {100: counts // 100} if isinstance(counts, int) else counts
    return enter_movement(
        books, books.table if place is None else place, Movement(type=kind, counts=counts, **more)
    )


def terms_of(game, house):
    return Terms(GAMES[game], house.of(GAMES[game]), house.chip_set, "test")


def reopen(play, rules):
    """The play as F2 would open it again."""
    return OpenRound.reopened(terms_of(play.game, rules), play)


def choose_preset(books, name):
    set_rules(books, preset_with_chips(name, rules_in_force(books).house))
