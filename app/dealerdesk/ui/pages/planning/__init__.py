"""The Setup sections for before the night: rules, planner, printing and practice."""
