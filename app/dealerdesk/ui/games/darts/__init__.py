"""Darts on screen."""
