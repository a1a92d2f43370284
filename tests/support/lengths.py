import os

LONG_RUNS = bool(os.environ.get("DEALERDESK_LONG_RUNS"))


def length(quick, full):
    """`python build/tasks.py faults` runs these tests at full length."""
    return full if LONG_RUNS else quick
