"""Presets, translations, icons and the style sheet."""

from pathlib import Path

FOLDER = Path(__file__).parent


def bundled_fonts() -> list[Path]:
    """Fonts that a packaged copy carries for machines that have no Chinese or Korean one."""
    return sorted(FOLDER.glob("fonts/*.otf"))
