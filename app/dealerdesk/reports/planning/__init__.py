"""Before the night: odds, floats, printed cards and drills. Nothing here loads Qt."""
