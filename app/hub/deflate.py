"""Compression for browsers' sockets.

ISA-L packs regions about as tightly as zlib does at level 3, in a third of the time and with less
memory. It is installed only where it has a wheel, and elsewhere zlib does the work.
"""

import zlib
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any
from weakref import WeakSet

from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

_WHOLE_WINDOW = 15
"""32 KB, so that a region is compressed against its own last rendering."""
_ZLIB_LEVEL, _ZLIB_MEMORY = 3, 5
_isal = import_module("isal.isal_zlib") if find_spec("isal") else None

OWN_COMPRESSORS = 500
"""Each takes some 80 KB, which is more than all else that a socket needs."""
HISTORY, LONG_HISTORY = 8_192, 16_384
"""The bytes that any further socket keeps instead. Its messages come out larger."""
FAIR_SIZE, MOST_EXCESS = 1_800, 30_000
"""It gets the long history once its packed messages have run so far over that size."""


class Deflate(ServerPerMessageDeflateFactory):
    def __init__(self) -> None:
        # What a browser sends is short and seldom, so nothing is kept for unpacking it.
        super().__init__(
            client_no_context_takeover=True,
            client_max_window_bits=9,
            compress_settings={"level": _ZLIB_LEVEL, "memLevel": _ZLIB_MEMORY},
        )
        self._owners = WeakSet[PerMessageDeflate]()

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        agreed, it = super().process_request_params(params, accepted_extensions)
        if it.local_max_window_bits == _WHOLE_WINDOW and not it.local_no_context_takeover:
            if len(self._owners) < OWN_COMPRESSORS:
                self._owners.add(it)
                it.encoder = _compressor()
            else:
                it.encoder = _Lean()  # type: ignore[assignment]
        return agreed, it


class _Lean:
    """A compressor that is made anew for each message, from the end of what was sent before."""

    def __init__(self) -> None:
        self._history = memoryview(bytearray(HISTORY))
        """It is filled from the end, and in place: a new one each time would fragment the heap."""
        self._unused = HISTORY
        self._excess = 0
        self._under_way: Any = None

    def compress(self, text: bytes) -> bytes:
        history = self._history
        known, new = history[self._unused :], text[-len(history) :]
        self._under_way = _compressor(zdict=known) if known else _compressor()
        packed: bytes = self._under_way.compress(text)
        kept = len(history) - len(new)
        history[:kept], history[kept:] = history[len(new) :], new
        self._unused = max(self._unused - len(new), 0)
        self._excess += len(packed)
        return packed

    def flush(self, mode: int) -> bytes:
        rest: bytes = self._under_way.flush(mode)
        self._under_way = None
        self._excess = max(self._excess + len(rest) - FAIR_SIZE, 0)
        if self._excess > MOST_EXCESS and (more := LONG_HISTORY - len(self._history)):
            self._history = memoryview(bytearray(more) + self._history)
            self._unused += more
        return rest


def _compressor(**history: memoryview) -> Any:
    library, level, memory = (_isal, 0, 1) if _isal else (zlib, _ZLIB_LEVEL, _ZLIB_MEMORY)
    return library.compressobj(level, zlib.DEFLATED, -_WHOLE_WINDOW, memory, **history)


def packer(extensions: Sequence[Extension]) -> Callable[[bytes], bytes] | None:
    """Return what compresses a socket's next message, if it agreed to that (RFC 7692, 7.2.1)."""
    it = extensions[0] if extensions else None
    if not isinstance(it, PerMessageDeflate):
        return None
    if it.local_no_context_takeover:
        return lambda text: bytes(it.encode(Frame(Opcode.TEXT, text)).data)
    return partial(_packed, it.encoder)


def _packed(encoder: Any, text: bytes) -> bytes:
    packed: bytes = encoder.compress(text) + encoder.flush(zlib.Z_SYNC_FLUSH)
    return packed[:-4]
