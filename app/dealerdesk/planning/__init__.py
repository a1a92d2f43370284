"""What is prepared before the night: odds, floats, drills and rules being edited. Nothing here loads Qt."""
