"""Each module times some features and has a `run()` that gives their rows."""
