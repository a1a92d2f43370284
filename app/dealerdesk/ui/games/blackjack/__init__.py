"""The blackjack tab."""
