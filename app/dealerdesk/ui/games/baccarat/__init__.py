"""Baccarat on screen."""
