"""The file that carries records between laptops: gzipped lines of JSON.

A header, then a record to a line, then a trailer that vouches for the header and the end of every stream.
"""

import gzip
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from dealerdesk_db.errors import BadFile, FileFault, NewerFormat
from dealerdesk_db.record import Chains, Record
from dealerdesk_db.schema import FORMAT, FORMATS

MAX_BYTES = 1024**3
"""The most that an export may be, both as a file and once unpacked."""
MAX_LINE = 8 * 1024**2
_CHUNK = 1024**2
_Progress = Callable[[float], None]


class _Version(msgspec.Struct):
    dealerdesk: str


class Header(msgspec.Struct, kw_only=True):
    """An export's first line: whose books these are."""

    dealerdesk: str = FORMAT
    event: str
    event_name: str = ""
    set_up: bool = False
    """Whether an organiser has set the event up."""
    adopted: tuple[str, ...] = ()
    table: str = ""
    table_name: str = ""
    laptop: str = ""


HeaderT = TypeVar("HeaderT", bound=Header)

_encoder = msgspec.json.Encoder()
_decoder = msgspec.json.Decoder(Record)


def _trailer(header_line: bytes, count: int, ends: dict[str, str]) -> bytes:
    digest = sha256(header_line + _encoder.encode(sorted(ends.items()))).hexdigest()
    return _encoder.encode({"records": count, "sha256": digest}) + b"\n"


def write_export(raw: BinaryIO, header: Header, pages: Iterable[list[Record]]) -> int:
    """Write an export, and return how many records it has."""
    first = _encoder.encode(header) + b"\n"
    count = 0
    ends = {}
    with gzip.GzipFile("", "wb", 1, raw, mtime=0) as file:
        file.write(first)
        for page in pages:
            file.write(_encoder.encode_lines(page))
            count += len(page)
            ends.update({item.stream: item.hash for item in page})
        file.write(_trailer(first, count, ends))
    return count


@contextmanager
def _opened(path: Path) -> Iterator[tuple[gzip.GzipFile, Callable[[], float]]]:
    size = path.stat().st_size
    if size > MAX_BYTES:
        raise BadFile(FileFault.TOO_LARGE)
    with path.open("rb") as raw:
        if raw.read(2) != b"\x1f\x8b":
            raise BadFile(FileFault.FOREIGN if size > 1 else FileFault.CUT_OFF)
        raw.seek(0)
        try:
            yield gzip.GzipFile(fileobj=raw), lambda: raw.tell() / size
        except EOFError as error:
            raise BadFile(FileFault.CUT_OFF) from error
        except (gzip.BadGzipFile, zlib.error, msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise BadFile(FileFault.DAMAGED) from error


def read_header(path: Path) -> Header:
    return read_header_as(Header, path)


def read_header_as(kind: type[HeaderT], path: Path) -> HeaderT:
    with _opened(path) as (file, _share):
        line = file.readline(_CHUNK)
        if not line.startswith(b'{"dealerdesk":'):
            raise BadFile(FileFault.FOREIGN)
        version = msgspec.json.decode(line, type=_Version).dealerdesk
        if version not in FORMATS:
            raise NewerFormat(version[:20])
        return msgspec.json.decode(line, type=kind)


def read_records(path: Path, progress: _Progress = lambda _share: None) -> Iterator[list[Record]]:
    """Yield pages of records. A file that is not whole raises only at its end, so keep nothing till then."""
    with _opened(path) as (file, share):
        first = file.readline(_CHUNK)
        count = 0
        ends = {}
        trailer = b""
        while chunk := file.read(_CHUNK):
            chunk += file.readline(MAX_LINE)
            if file.tell() > MAX_BYTES:
                raise BadFile(FileFault.TOO_LARGE)
            if trailer:
                raise BadFile(FileFault.DAMAGED)
            last_line = chunk.rfind(b"\n", 0, -1) + 1
            if chunk.startswith(b"{", last_line):
                trailer = chunk[last_line:]
                chunk = chunk[:last_line]
            page = _decoder.decode_lines(chunk)
            if not page and not trailer:
                raise BadFile(FileFault.DAMAGED)
            count += len(page)
            ends.update({item.stream: item.hash for item in page})
            progress(share())
            yield page
        if trailer != _trailer(first, count, ends):
            raise BadFile(FileFault.EDITED if trailer else FileFault.CUT_OFF)


def checked_records(path: Path, progress: _Progress = lambda _share: None) -> Iterator[Record]:
    """Yield the records of an export that stands alone, checking each against its stream's chain."""
    chains = Chains()
    for page in read_records(path, progress):
        chains.follow(page)
        yield from page
