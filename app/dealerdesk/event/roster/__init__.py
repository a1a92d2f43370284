"""Importing guests from a spreadsheet, a text file or the clipboard."""
