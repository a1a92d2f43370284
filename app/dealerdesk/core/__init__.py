"""Chips, cards, bets and translation: what every game is made of."""
