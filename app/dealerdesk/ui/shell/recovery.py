"""Offers the newest good snapshot in place of a damaged data file."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.times import time_text
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.backups import newest_good_snapshot, recover
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.labels import Role, label


class Recovery(FormDialog):
    """Asks whether to restore. Once accepted, `books` is the restored event and `aside` the damaged file."""

    books: Books
    aside: Path

    def __init__(self, parent: QWidget | None, data_file: Path, in_use: Books | None = None) -> None:
        snapshot = newest_good_snapshot(data_file)
        if snapshot:
            text = _(
                "The newest good snapshot is from {time}. Any later records that can still be "
                "read are kept too."
            )
            text = text.format(time=time_text(int(snapshot.stat().st_mtime * 1000)))
        else:
            text = _("There is no good snapshot. Any records that can still be read are kept.")

        def restore() -> None:
            if in_use:
                in_use.close()
            self.books, self.aside = recover(data_file, snapshot)

        title = _("The data file is damaged") if data_file.exists() else _("The data file has gone")
        kept = label(_("The damaged file is set aside, never overwritten."), Role.HINT)
        super().__init__(
            parent,
            title,
            label(text),
            *([kept] if data_file.exists() else []),
            answers={_("Restore"): restore},
        )
