"""Texas Hold'em on screen."""
