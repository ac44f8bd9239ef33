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

from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

_WHOLE_WINDOW = 15
"""32 KB, so that a region is compressed against its own last rendering."""
_isal = import_module("isal.isal_zlib") if find_spec("isal") else None


class Deflate(ServerPerMessageDeflateFactory):
    def __init__(self) -> None:
        super().__init__(client_max_window_bits=9, compress_settings={"level": 3, "memLevel": 5})

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        agreed, it = super().process_request_params(params, accepted_extensions)
        if _isal and it.local_max_window_bits == _WHOLE_WINDOW and not it.local_no_context_takeover:
            it.encoder = _isal.compressobj(level=0, wbits=-_WHOLE_WINDOW, memLevel=1)
        return agreed, it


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
