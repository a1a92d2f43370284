"""Launching, the window, its navigation and the guests' screen."""
