"""What the tabs of all games share."""
