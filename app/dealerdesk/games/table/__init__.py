"""The life of a round, as one function of a state and an event. It has no Qt, SQL or clock."""
