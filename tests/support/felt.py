"""Reads what is drawn on a tab, or on a game's table."""

from PySide6.QtWidgets import QWidget

from dealerdesk.ui.painted.canvas import Sketch


def parts(table, drawing):
    """The parts on show that the function draw_DRAWING draws, from the top left."""
    sketched = [each for each in table.findChildren(QWidget) if isinstance(getattr(each, "model", 0), Sketch)]
    found = [each for each in sketched if each.model.draw.__name__ == f"draw_{drawing}"]
    return sorted((each for each in found if each.isVisibleTo(table)), key=lambda each: (each.y(), each.x()))


def part(table, drawing):
    (only,) = parts(table, drawing)
    return only


def details(table, drawing):
    """The further arguments of a drawing that is on show once."""
    return part(table, drawing).model.details


def shown(table, drawing):
    """The first of them, such as the dice."""
    return details(table, drawing)[0]


def hands(table):
    return [each.model.details[0] for each in parts(table, "hand")]


def spot_buttons(table):
    return {each.model.details[0].spot: each for each in parts(table, "spot")}


def spots(table):
    return {spot: button.model.details[0] for spot, button in spot_buttons(table).items()}


def lit_spots(table):
    return {spot for spot, state in spots(table).items() if state.lit}
