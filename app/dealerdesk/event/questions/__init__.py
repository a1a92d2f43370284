"""What the books cannot settle by themselves, and the answers given."""
