"""A simulated night, played through the real recording code."""
