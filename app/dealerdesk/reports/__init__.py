"""Figures worked out from the books."""
