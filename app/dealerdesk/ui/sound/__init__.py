"""What the table is heard to do: two short sounds, and the caller."""
