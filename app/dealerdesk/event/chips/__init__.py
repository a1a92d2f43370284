"""Chips moving between the bank, the tables and the guests."""
