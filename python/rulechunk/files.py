"""Reading a user's text file, and replacing a file without ever damaging it."""

import codecs
import logging
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path

from rulechunk.errors import InputError, RulechunkError

logger = logging.getLogger(__name__)

StrPath = str | os.PathLike[str]

STANDARD_INPUT = "-"
MAX_BYTES = 1 << 30
"""The most that is held in memory as one text, one sentence or one line."""


class NotTextError(InputError):
    """The file is binary."""


def display_name(path: StrPath) -> str:
    """What messages call a file."""
    return "<stdin>" if path == STANDARD_INPUT else os.fspath(path)


def read_text(path: StrPath, encoding: str | None = None) -> str:
    """The text of a file, line endings included, without a byte-order mark."""
    return "".join(read_blocks(path, encoding, MAX_BYTES))


def read_blocks(path: StrPath, encoding: str | None, size: int) -> Iterator[str]:
    """The text of a file, or of standard input for `-`, in pieces of about `size` bytes.

    ASCII reads alike in UTF-8 and Windows-1252, so the encoding stays open until a piece holds
    something else. That also spares most runs the import of the library that names it.
    """
    name = display_name(path)
    decoder = _decoder(encoding) if encoding else None
    line, first = 1, True
    for data in _byte_blocks(path, size):
        if decoder is None and not data.isascii():
            encoding = _encoding_of(data, name)
            decoder = _decoder(encoding)
        try:
            text = decoder.decode(data, not data) if decoder else data.decode("ascii")
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += error.object.count(b"\n", 0, error.start)
            raise InputError(
                name, line, f"not valid {encoding}; name the file's encoding with --encoding"
            ) from None
        if "\0" in text:
            raise NotTextError(
                name,
                line + text.count("\n", 0, text.index("\0")),
                "holds a NUL byte, so it is not text; if it is UTF-16, give --encoding utf-16-le",
            )
        if text:
            yield text.removeprefix("\ufeff") if first else text
            line, first = line + text.count("\n"), False


def _byte_blocks(path: StrPath, size: int) -> Iterator[bytes]:
    """Pieces that end where a line does, then one empty piece."""
    name = display_name(path)
    too_large = InputError(name, None, f"over the limit of {MAX_BYTES >> 20} MB; split the file")
    try:
        with (
            nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else Path(path).open("rb")
        ) as stream:
            if (
                size >= MAX_BYTES
                and path != STANDARD_INPUT
                and Path(path).stat().st_size > MAX_BYTES
            ):
                raise too_large
            data = bytearray()
            # Small reads, because asking for `size` bytes reserves them all.
            while piece := (stream.read if len(data) < size else stream.readline)(1 << 16):
                data += piece
                if len(data) > MAX_BYTES:
                    raise too_large
                if len(data) >= size and piece.endswith(b"\n"):
                    yield bytes(data)
                    data.clear()
            if data:
                block, data = bytes(data), bytearray()
                yield block
    except OSError as error:
        raise InputError(name, None, _reason(error)) from None
    yield b""


def _encoding_of(data: bytes, name: str) -> str:
    from bs4.dammit import EncodingDetector, UnicodeDammit

    declared = EncodingDetector.find_declared_encoding(data) or "utf-8"
    candidates = ["utf-8", declared, "windows-1252"]
    # A piece of UTF-16 may end inside a character, so its mark is asked for apart.
    encoding = (
        EncodingDetector.strip_byte_order_mark(data)[1]
        or UnicodeDammit(data, user_encodings=candidates).original_encoding
        or "utf-8"
    )
    if not encoding.startswith(("utf", declared)):
        logger.warning("%s: not UTF-8, so read as %s; --encoding overrides this", name, encoding)
    return encoding


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "".encode(encoding)
        return codecs.getincrementaldecoder(encoding)()
    except (LookupError, ValueError):
        raise RulechunkError(
            f"unknown encoding {encoding!r}; try utf-8, utf-16, windows-1252 or latin-1"
        ) from None


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def write_atomically(path: StrPath, text: str) -> None:
    """Write UTF-8 text so that the file holds either what it did before or all of `text`.

    A file keeps its permissions, a symbolic link is followed, and a device or pipe is written
    in place.
    """
    data = text.encode("utf-8")
    try:
        try:
            old = Path(path).stat()
        except FileNotFoundError:
            old = None
        if old and (descriptor := _standard_stream(old)):
            sys.stdout.flush()
            _write(descriptor, data)
        elif old and not stat.S_ISREG(old.st_mode):
            Path(path).write_bytes(data)
        elif old and not os.access(path, os.W_OK):
            raise InputError(path, None, "cannot write: the file is read-only")
        else:
            _replace(Path(path).resolve(), data, old)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(path, None, f"cannot write: {_reason(error)}") from None


def _standard_stream(file: os.stat_result) -> int | None:
    """The descriptor of standard output or error, if that is this file, as /dev/stdout is."""
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(file, os.fstat(descriptor)):
                return descriptor
    return None


def _write(descriptor: int, data: bytes) -> None:
    with open(descriptor, "wb", closefd=False) as stream:
        stream.write(data)


def _replace(target: Path, data: bytes, old: os.stat_result | None) -> None:
    temporary = target.with_name(f".rulechunk-{os.urandom(6).hex()}.tmp")
    nameless = _open_nameless(target.parent)
    try:
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
        descriptor = os.open(temporary, flags, 0o666) if nameless is None else nameless
        try:
            if old:
                with suppress(OSError):
                    os.fchown(descriptor, old.st_uid, old.st_gid)
                os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
            _write(descriptor, data)
            os.fsync(descriptor)
            if nameless is not None:
                # Only with a directory descriptor does Python call linkat(2), which can follow
                # the link in /proc. The path is absolute, so the descriptor is not used.
                os.link(f"/proc/self/fd/{descriptor}", temporary, src_dir_fd=descriptor)
            temporary.replace(target)
        finally:
            os.close(descriptor)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def _open_nameless(folder: Path) -> int | None:
    """A file that vanishes if the process is killed, where the system offers such files."""
    if hasattr(os, "O_TMPFILE") and Path("/proc/self/fd").is_dir():
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None
