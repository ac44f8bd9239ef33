"""Our changes to uvicorn's WebSocket protocol, which it has no settings for."""

import asyncio
import struct
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from app.hub import deflate, messages
from app.hub.messages import LARGEST_MESSAGE, Close
from app.hub.outbox import MOST_CHARACTERS

SEND_NOW = "send_now"
"""The key in a socket's ASGI state of a function that sends without awaiting, if it can."""

FAREWELL_SECONDS = 1.0

_READ_AHEAD = 4
_MOST_GATHERED = 32_768
_SMALLEST_PACKED = 1400
"""Most patches are smaller. They would cost nearly as much to pack as any, and save little."""
_OPEN = State.OPEN
_TEXT, _PACKED_TEXT, _PONG = 0x81, 0xC1, 0x8A
"""The first byte of a frame that is a whole message. Its length follows (RFC 6455, 5.2)."""
_SHORT_HEAD, _HEAD, _LONG_HEAD = (struct.Struct(it).pack for it in ("!BB", "!BBH", "!BBQ"))
_DEFLATE = deflate.Deflate()
_TOO_LARGE = messages.error("too_large", f"A message may be at most {LARGEST_MESSAGE} bytes.")


class _ExplainingProtocol(ServerProtocol):
    def fail(self, code: int, reason: str = "") -> None:
        """Refuse a large message by its header alone, and still send our own error first."""
        if code == Close.TOO_LARGE and self.state is State.OPEN:
            self.send_text(_TOO_LARGE.encode())
        super().fail(code, reason)


class _Inbox(deque[Any]):
    """As much of an `asyncio.Queue` as uvicorn uses, for one reader and at less cost a message."""

    _reader: asyncio.Future[None] | None = None

    def put_nowait(self, event: Any) -> None:
        self.append(event)
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    def filled(self, loop: asyncio.AbstractEventLoop) -> asyncio.Future[None]:
        self._reader = loop.create_future()
        return self._reader


class _Round:
    """The sockets that have gathered frames in this turn of an event loop."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._sockets: list[Transport] = []

    def add(self, socket: "Transport") -> None:
        if not self._sockets:
            self._loop.call_soon(self._flush)
        self._sockets.append(socket)

    def _flush(self) -> None:
        sockets, self._sockets = self._sockets, []
        for socket in sockets:
            socket.flush()


_round_of = lru_cache(maxsize=1)(_Round)


class Transport(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.parser.close()
        self.conn = _ExplainingProtocol(max_size=LARGEST_MESSAGE, logger=self.logger)
        self._inbox = _Inbox()
        self.queue = self._inbox  # type: ignore[assignment]
        self._pack: Callable[[bytes], bytes] | None = None
        self._congested = False
        self._round = _round_of(self.loop)
        self._gathered = 0
        """Bytes that wait in `conn` for the end of this turn of the event loop."""
        self._in_step = True
        """Whether every read since the handshake has been one whole frame."""

    def data_received(self, data: bytes) -> None:
        """A program's move is nearly always one small frame in one read, which needs no parser."""
        if self._in_step and self.handshake_initiated:
            start = _start_of_payload(data) if self.conn.state is _OPEN else None
            if start and data[0] == _TEXT:
                self._take_text(apply_mask(data[start:], data[start - 4 : start]))
                return
            self._in_step = start is not None and data[0] == _PONG
        elif self._in_step:  # the handshake's head, and nothing after it
            self._in_step = data.find(b"\r\n\r\n") == len(data) - 4
        super().data_received(data)

    def _take_text(self, text: bytes) -> None:
        if text.isascii() and not (self._inbox or self.close_sent):
            self._inbox.put_nowait({"type": "websocket.receive", "text": text.decode()})
        else:
            self.frames, self.curr_msg_data_type = [text], "text"
            self.send_receive_event_to_app()

    async def receive(self) -> Any:
        if not self._inbox:
            await self._inbox.filled(self.loop)
        if self.read_paused and len(self._inbox) == 1:
            self.read_paused = False
            self.transport.resume_reading()
        return self._inbox.popleft()

    def handle_connect(self, event: Request) -> None:
        """Compress for browsers only: their HTML shrinks a lot, and bare patches too little."""
        if "Origin" in event.headers:
            self.conn.available_extensions = [_DEFLATE]
        super().handle_connect(event)
        if not self.close_sent:
            self._pack = deflate.packer(self.conn.extensions)
            self.scope["state"][SEND_NOW] = self._send_now

    async def run_asgi(self) -> None:
        try:
            await super().run_asgi()
        finally:  # each refers to the other, which would leave work for the garbage collector
            self.scope["state"].pop(SEND_NOW, None)

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would be a quarter of a socket's memory."""
        super().start_keepalive()
        self.request.headers.clear()  # the parser keeps the request
        del self.request, self.response

    def connection_lost(self, exc: Exception | None) -> None:
        """The parser and its protocol refer to each other, and would keep the compressor alive."""
        super().connection_lost(exc)
        self.conn.parser.close()
        self.conn.parser_exc = None

    def handle_ping(self) -> None:
        """Pongs pass no queue of ours, so a client that pings and never reads is cut off."""
        super().handle_ping()
        if self.transport.get_write_buffer_size() > MOST_CHARACTERS:
            self.transport.abort()

    def keepalive_timeout(self) -> None:
        """Closing alone would wait for ever on a client that does not read."""
        super().keepalive_timeout()
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def shutdown(self) -> None:
        """A client that does not read gets only a moment to take its close frame."""
        super().shutdown()
        if self.transport.get_write_buffer_size():
            self.loop.call_later(FAREWELL_SECONDS, self._cut_off)

    def _cut_off(self) -> None:
        if self in self.connections:
            self.transport.abort()

    def _send_now(self, text: str | bytes) -> bool:
        """Frames gather until the loop turns, so that a patch and its ack share one system call.

        They wait where the protocol keeps its own output, so nothing can overtake them.
        """
        conn = self.conn
        if conn.state is not _OPEN or self._congested or self.disconnected:
            return False
        first, payload = _TEXT, text if isinstance(text, bytes) else text.encode()
        if self._pack and len(payload) >= _SMALLEST_PACKED:
            first, payload = _PACKED_TEXT, self._pack(payload)
        size = len(payload)
        if size < 126:
            conn.writes += _SHORT_HEAD(first, size), payload
        elif size <= 0xFFFF:
            conn.writes += _HEAD(first, 126, size), payload
        else:
            conn.writes += _LONG_HEAD(first, 127, size), payload
        if not self._gathered:
            self._round.add(self)
        self._gathered += size + 2
        if self._gathered > _MOST_GATHERED:
            self.flush()
        return True

    def flush(self) -> None:
        self._gathered, output = 0, self.conn.writes
        if output and not self.transport.is_closing():
            self.conn.writes = []
            self.transport.write(b"".join(output))

    def pause_writing(self) -> None:
        self._congested = True
        super().pause_writing()

    def resume_writing(self) -> None:
        self._congested = False
        super().resume_writing()

    def send_receive_event_to_app(self) -> None:
        """Stop reading only once messages pile up; uvicorn stops and starts for every one."""
        if self.read_paused or len(self._inbox) >= _READ_AHEAD:
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False


def _start_of_payload(data: bytes) -> int | None:
    """Return where the payload starts, if these are just the bytes of one small masked frame."""
    if len(data) < 6:
        return None
    if data[1] == 0xFE:
        size, start = data[2] << 8 | data[3], 8
    elif 0x80 <= data[1] < 0xFE:
        size, start = data[1] - 0x80, 6
    else:
        return None
    return start if len(data) == start + size and size <= LARGEST_MESSAGE else None
