"""Rounds: dealing, recording, correcting and reading them back."""
