"""Each module times some features and has `run() -> list[Row]`."""
