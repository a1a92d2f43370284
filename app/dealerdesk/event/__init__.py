"""What happens on the night, kept as records in the journal."""
