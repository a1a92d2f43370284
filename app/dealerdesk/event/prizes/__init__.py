"""How prizes are decided and drawn."""
