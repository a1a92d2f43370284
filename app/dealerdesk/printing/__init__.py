"""What goes on paper or into a file: PDF, workbook, CSV, cards and forms."""
