"""The two answers that shape a night."""

from typing import ClassVar

from dealerdesk.core.schema import Fact
from dealerdesk.event.books.books import Books


class Shape(Fact, frozen=True, kw_only=True):
    """The two answers. An event that has none accounts for every chip, on any number of laptops."""

    KIND: ClassVar[str] = "shape"
    winners_only: bool = False
    """There are no floats, closing counts or statement."""
    one_laptop: bool = False
    """The bank's laptop deals too, and no other is waited for."""


def night_shape(books: Books) -> Shape:
    shape = books.get(Shape, books.event)
    return shape.fact if shape else Shape()
