"""Reads and taps the Hold'em tab."""

import re

from dealerdesk.ui.theme import scale_of
from support import felt

DRY = "2c7d9hjs3s"


def seats(user, field):
    models = {number: box.model for number, box in user.page.table.seats.items()}
    return {number: getattr(model, field) for number, model in models.items() if getattr(model, field)}


def payments(user):
    return [(line.title, line.amount) for line in user.sheet.lines if line.amount is not None]


def tap_card(user, box, index):
    box.repaint()
    user.tap(box, (box.targets[index][0].center() * scale_of(box)).toPoint())


def positions(user):
    """The seats that the one line names: the button, the blinds and the first to act."""
    return [int(number) for number in re.findall(r"\d+", felt.shown(user.page, "posting"))]
