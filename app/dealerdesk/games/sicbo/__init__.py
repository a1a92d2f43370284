"""Sic Bo."""
