"""Dragon Tiger: one card a side, and the higher wins."""
