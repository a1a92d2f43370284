"""The dartboard's geometry, in millimetres from the centre."""

from math import atan2, degrees, hypot

SECTORS = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
SECTOR_DEGREES = 360 / len(SECTORS)
BULL_RADIUS = 6.35
OUTER_BULL_RADIUS = 15.9
TREBLE_RING = (99.0, 107.0)
DOUBLE_RING = (162.0, 170.0)


def throw_at(x: float, y: float) -> str:
    """Returns the throw that lands x to the right of the centre and y above it."""
    radius = hypot(x, y)
    if radius <= BULL_RADIUS:
        return "50"
    if radius <= OUTER_BULL_RADIUS:
        return "25"
    if radius > DOUBLE_RING[1]:
        return "miss"
    sector = SECTORS[round(degrees(atan2(x, y)) / SECTOR_DEGREES) % len(SECTORS)]
    if radius >= DOUBLE_RING[0]:
        return f"D{sector}"
    return f"T{sector}" if TREBLE_RING[0] <= radius <= TREBLE_RING[1] else str(sector)
