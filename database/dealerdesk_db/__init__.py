"""The append-only journal and its storage. It knows no game."""
