"""Figures worked out from the books, and their printed forms."""
