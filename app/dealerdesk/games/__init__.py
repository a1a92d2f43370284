"""The rules of each game. Nothing here knows Qt, SQL or the clock."""
