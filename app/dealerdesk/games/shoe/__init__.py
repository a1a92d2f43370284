"""What the games that are dealt from a shoe share."""
