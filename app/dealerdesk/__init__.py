"""A dealer's assistant and chip ledger for casino nights."""

__version__ = "0.2.0"
