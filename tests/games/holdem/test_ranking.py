import random
from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest
from pokerkit import StandardHighHand

from dealerdesk.core.cards import cards_code, parse_cards
from dealerdesk.games.holdem.commentary import what_decided
from dealerdesk.games.holdem.ranking import best_five, strength


def value(cards, suits):
    return strength(parse_cards(cards), suits)


def five_card_hands(dice):
    """Yields a hand for each way to choose five ranks, and for each flush, with the number of its kind."""
    for ranks in combinations_with_replacement(range(13), 5):
        copies = Counter(ranks)
        ways = prod(comb(4, count) for count in copies.values())
        if len(copies) == 5:
            suit, other = dice.sample(range(4), 2)
            yield [13 * suit + rank for rank in ranks], 4
            suits = dice.sample([suit, other, *dice.choices(range(4), k=3)], 5)
            yield [13 * suit + rank for suit, rank in zip(suits, ranks, strict=True)], ways - 4
        elif ways:
            yield [13 * suit + rank for rank in copies for suit in dice.sample(range(4), copies[rank])], ways


@pytest.mark.parametrize("seed", range(3))
def test_all_five_card_hands_match_the_published_counts(seed):
    values = Counter()
    for hand, ways in five_card_hands(random.Random(seed)):
        values[strength(hand)] += ways
    categories = [sum(count for hand, count in values.items() if hand[0] == kind) for kind in range(9)]
    assert categories == [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]
    assert len(values) == 7_462


def decks():
    """The short decks make flushes, full houses and ties common."""
    low = [card for card in range(52) if card % 13 in (0, 1, 2, 3, 4, 12)]
    return [list(range(52)), list(range(26)), low]


@pytest.mark.parametrize("deck", decks(), ids=["whole", "two suits", "six ranks"])
def test_standard_ranking_orders_random_showdowns_as_pokerkit_does(deck):
    dice = random.Random(1)
    for _ in range(120):
        cards = dice.sample(deck, 13)
        board, holes = cards[:5], [cards[at : at + 2] for at in range(5, 13, 2)]
        ours = [strength(board + hole) for hole in holes]
        theirs = [StandardHighHand.from_game(cards_code(hole), cards_code(board)) for hole in holes]
        for a, b in combinations(range(4), 2):
            assert (ours[a] > ours[b], ours[a] == ours[b]) == (theirs[a] > theirs[b], theirs[a] == theirs[b])


@pytest.mark.parametrize("suits", [False, True])
@pytest.mark.parametrize("deck", decks(), ids=["whole", "two suits", "six ranks"])
def test_seven_cards_are_worth_their_best_five(deck, suits):
    dice = random.Random(2)
    for _ in range(1000):
        cards = dice.sample(deck, 7)
        five = best_five(cards)
        assert len(set(five) & set(cards)) == 5
        best = max(strength(some, suits) for some in combinations(cards, 5))
        assert strength(cards, suits) == strength(five, suits) == best


# The better hand under the sheet, the worse, how standard ranking sees them, and what the dealer is told.
TIE_BREAKS = [
    ("Td9d8d7d6d", "9s8s7s6s5s", "same", "Straight flush: top card 10 beats 9."),
    ("9s8s7s6s5s", "9h8h7h6h5h", "split", "Straight flush (9) on both sides: suit ♠ beats ♥."),
    ("6d5c4c3c2c", "As5s4h3h2h", "same", "Straight: top card 6 beats 5."),
    ("9c8d7d6d5d", "9d8s7s6s5s", "split", "Straight (9) on both sides: suit ♣ beats ♦."),
    ("5hAd4c3c2c", "5cAs4h3h2h", "split", "Straight (5) on both sides: suit ♥ beats ♣."),
    ("9s9h9c9d2d", "8s8h8c8dAs", "same", "Four of a kind: 9 beats 8."),
    ("9s9h9c9dKd", "9s9h9c9dQs", "same", "Four of a kind (9) on both sides: kicker K beats Q."),
    ("9h9c9d3d2d", "8s8h8cAsKs", "same", "Three of a kind: 9 beats 8."),
    ("9h9c9dKd3d", "9s9h9cKs2s", "same", "Three of a kind (9) on both sides: kicker 3 beats 2."),
    ("9h9c9d2d2c", "8s8h8cAsAh", "same", "Full house: 9 beats 8."),
    ("9h9c9d3d3c", "9s9h9c2s2h", "same", "Full house: the same first rank, then 3 beats 2."),
    ("7h5h4h3h2h", "AcKcQcJc9c", "reversed", "Flush on both sides: suit ♥ beats ♣."),
    ("AhKh9h5h3h", "AhKh9h5h2h", "same", "Flush on both sides: 3 beats 2."),
    ("KdKc2d2c3d", "QsQhJsJhAs", "same", "Two pair: K beats Q."),
    ("KdKc5d5c3d", "KsKh4s4hAs", "same", "Two pair: the same first rank, then 5 beats 4."),
    ("KsKd5d5c3d", "KhKc5s5hAs", "reversed", "Two pair (K, 5) on both sides: suit ♠ beats ♥."),
    ("KsKd5d5c4d", "KsKh5s5h3s", "same", "Two pair (K, 5) on both sides: kicker 4 beats 3."),
    ("KdKc4d3d2d", "QsQhAsJsTs", "same", "Pair: K beats Q."),
    ("KsKd4d3d2d", "KhKcAsQsJs", "reversed", "Pair (K) on both sides: suit ♠ beats ♥."),
    ("KsKd9d5d3d", "KsKh9s5s2s", "same", "Pair (K) on both sides: kicker 3 beats 2."),
    ("Ad7c5c4c2c", "KsQhJhTh8h", "same", "High card: top card A beats K."),
    ("Ac7d5d4d2d", "AdKsQsJs9s", "reversed", "High card (A) on both sides: suit ♣ beats ♦."),
    ("AcJd9d5d3d", "AcJs9s5s2s", "same", "High card (A) on both sides: kicker 3 beats 2."),
]


@pytest.mark.parametrize(("better", "worse", "standard", "reason"), TIE_BREAKS)
def test_each_step_of_the_tie_break_table(better, worse, standard, reason):
    assert value(better, True) > value(worse, True)
    assert what_decided(value(better, True), value(worse, True)) == reason
    high, low = value(better, False), value(worse, False)
    assert ("same" if high > low else "split" if high == low else "reversed") == standard


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("9s9h9c9dKs", "9s9h9c9dKd"),
        ("9s9h9cKsQs", "9h9c9dKdQd"),
        ("9s9h9c2s2h", "9h9c9d2c2d"),
        ("9s8h7h6h5h", "9s8d7d6d5d"),
        ("KsKh5s5hAs", "KsKd5c5dAd"),
    ],
)
def test_suits_count_only_where_the_table_says(one, other):
    assert value(one, True) == value(other, True)
