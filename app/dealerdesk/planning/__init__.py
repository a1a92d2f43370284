"""Before the night: odds, floats, drills and the rules editor's model. Nothing here loads Qt."""
