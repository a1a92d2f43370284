"""A tab or a section that is imported and built only when first shown."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from dealerdesk.ui.desk.desk import Desk

PageT_co = TypeVar("PageT_co", bound=QWidget, covariant=True)


class LazyPage(Generic[PageT_co]):
    """Builds its page the first time that it is asked for. `title` is untranslated."""

    def __init__(self, key: str, title: str, build: Callable[[Desk], PageT_co]) -> None:
        self.key = key
        self.title = title
        self._build = build
        self.built: PageT_co | None = None

    def widget(self, desk: Desk) -> PageT_co:
        if self.built is None:
            self.built = self._build(desk)
        return self.built
