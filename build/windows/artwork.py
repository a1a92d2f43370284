"""Draws the Windows icon and the wizard's side panel from the program's own icon."""

from PIL import Image, ImageQt  # type: ignore[import-not-found, unused-ignore]
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from dealerdesk.ui.theme import FELT_EDGE
from dealerdesk_resources import FOLDER
from windows.paths import WORK

# Small and large icons at 100%, 125%, 150% and 200%, and Explorer's largest.
ICON_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
# Twice the wizard's 164 by 314, so that it is never stretched.
PANEL_SIZE = (328, 628)


def draw_artwork() -> None:
    reader = QImageReader(str(FOLDER / "icons" / "dealerdesk.svg"))
    reader.setScaledSize(QSize(256, 256))
    chip = ImageQt.fromqimage(reader.read())
    chip.save(WORK / "dealerdesk.ico", sizes=[(size, size) for size in ICON_SIZES])
    panel = Image.new("RGB", PANEL_SIZE, FELT_EDGE)
    panel.paste(chip, ((panel.width - chip.width) // 2, panel.height // 6), chip)
    panel.save(WORK / "wizard.bmp")
