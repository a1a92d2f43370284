"""The books themselves: versioned facts, the event, its tables and its rules."""
