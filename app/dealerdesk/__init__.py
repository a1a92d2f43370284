"""A dealer's assistant and chip ledger for casino nights."""

__version__ = "0.3.0"
