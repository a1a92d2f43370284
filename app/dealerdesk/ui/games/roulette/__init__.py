"""The roulette tab."""
