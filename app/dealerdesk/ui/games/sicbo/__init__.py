"""Sic Bo on screen."""
