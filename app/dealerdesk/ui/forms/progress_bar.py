"""The bar that shows how far a job has got."""

from PySide6.QtWidgets import QProgressBar

_STEPS = 1000


class ProgressBar(QProgressBar):
    """A thin bar with no text."""

    def __init__(self) -> None:
        super().__init__(maximum=_STEPS, textVisible=False)

    def show_share(self, share: float) -> None:
        self.setValue(round(share * _STEPS))
