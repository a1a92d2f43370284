"""Presets, translations, icons and the style sheet."""

from pathlib import Path

FOLDER = Path(__file__).parent
