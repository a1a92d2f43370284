"""What a game provides, and the parts that games build it from. Nothing here knows the registry."""
