"""The painted kit: widgets drawn in design units, which no input method attaches to."""
