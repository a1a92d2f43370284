"""The roster, and importing it from a spreadsheet, a text file or the clipboard."""
