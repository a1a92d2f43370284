"""Painting: the canvas, and the cards, dice and chips drawn on it."""
