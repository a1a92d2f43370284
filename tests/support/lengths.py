import os


def length(quick, full):
    """`python build/tasks.py faults` runs these tests at full length."""
    return full if os.environ.get("DEALERDESK_LONG_RUNS") else quick
