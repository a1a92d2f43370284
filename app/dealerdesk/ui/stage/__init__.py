"""What the guests' screen is made of. It is drawn 1,000 units wide, to be read from across a room."""
