"""Several laptops of one event, and the stick that goes between them."""

import errno
import gzip
import os
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.tables import Table
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import export_books, merge_files
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.report_json import report_json


class Room:
    def __init__(self, folder):
        self.folder, self._numbers, self._opened = folder, count(), []
        self.bank = self.laptop()
        save_details(self.bank, name="Gala")
        for number in (1, 2):
            self.bank.put(Table(name=f"Table {number}"), f"t{number}")
        self.event_file = self.export(self.bank)

    def laptop(self, table=None, folder=None):
        books = open_books(folder or self.folder / f"laptop-{next(self._numbers)}")
        self._opened.append(books)
        if table:
            merge_files(books, [self.event_file])
            books.sit_at(table)
        return books

    def export(self, books):
        path = self.folder / f"{next(self._numbers)}.dealerdesk"
        export_books(books, path)
        return path

    def carry(self, *laptops, to=None):
        outcomes = merge_files(to or self.bank, [self.export(books) for books in laptops])
        assert [outcome.problem for outcome in outcomes] == [""] * len(laptops)
        return build_report(to or self.bank)

    def close(self):
        for books in self._opened:
            books.close()


def figures(books):
    return report_json(build_report(books))


@contextmanager
def locking(paths):
    """These files and folders are listed but cannot be opened, as when OneDrive is not running."""

    def refusing(opener):
        def open_unless_locked(path, *arguments, **named):
            if not isinstance(path, int) and Path(path) in paths:
                raise PermissionError(errno.EACCES, "The cloud file provider is not running", str(path))
            return opener(path, *arguments, **named)

        return open_unless_locked

    with patch.object(Path, "open", refusing(Path.open)), patch("os.scandir", refusing(os.scandir)):
        yield


def files_holding(text, folder):
    """Those with the text in them, as they are or unpacked."""

    def holds(data):
        return text.encode() in (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data)

    return [path for path in folder.rglob("*") if path.is_file() and holds(path.read_bytes())]
