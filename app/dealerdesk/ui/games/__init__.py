"""The tab that every game shares, and a folder for what each game shows on it."""
