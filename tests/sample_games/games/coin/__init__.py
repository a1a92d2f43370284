"""A coin is tossed for a fixed stake, and heads wins."""
