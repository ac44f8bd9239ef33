"""A limit on a request's head, which uvicorn's fast parser would buffer without end."""

import json

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 64 * 1024

_BODY = json.dumps(
    {
        "code": "too_large",
        "message": f"A request's address and headers may be at most {LARGEST_HEAD} bytes.",
    }
).encode()
_REFUSAL = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-type: application/json\r\n"
    b"connection: close\r\ncontent-length: %d\r\n\r\n%b" % (len(_BODY), _BODY)
)


class BoundedHttp(HttpToolsProtocol):
    _unparsed = 0
    """Bytes since the parser last gave a whole head or some body. That covers trailers too."""

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > LARGEST_HEAD and not self.transport.is_closing():
            self.transport.write(_REFUSAL)
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        super().on_headers_complete()

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # each refers to the other, which would leave work for the collector

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)
