"""What every request passes: the CSRF check and the size limit, then the security headers."""

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.settings import Settings
from app.tables.errors import RefusalError
from app.web.addresses import is_own_origin
from app.web.failures import refuse
from app.web.visit import TOKEN_COOKIE, end_visit

LARGEST_BODY = 16 * 1024
UPLOADS = frozenset({"/api/v1/records", "/records"})
"""These routes read their own bodies, under a larger limit of their own."""
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._base_path = settings.base_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass the site's sub-path on, or strip it.
        if self._base_path and f"{scope.get('path')}/".startswith(f"{self._base_path}/"):
            scope["path"] = scope["path"].removeprefix(self._base_path) or "/"
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
            await send(message)

        if scope["method"] == "HEAD":
            scope = {**scope, "method": "GET"}  # the server leaves the body out
        elif scope["method"] != "GET":
            request = Request(scope, receive)
            try:
                self._check_origin(request)
                if scope["path"] not in UPLOADS:
                    receive = await _buffered(request)
            except RefusalError as refusal:
                await refuse(request, refusal)(scope, receive, send_with_headers)
                return
        await self._app(scope, receive, send_with_headers)
        end_visit(scope)

    def _check_origin(self, request: Request) -> None:
        """Only our own pages may act with the cookie, or sign a browser in."""
        if request.headers.get("authorization", "").lower().startswith("bearer "):
            return  # no other site can make a browser send this header
        from_a_browser = "origin" in request.headers or TOKEN_COOKIE in request.cookies
        if from_a_browser and not is_own_origin(request, self._settings):
            raise RefusalError("forbidden", "foreign_origin")


async def _buffered(request: Request) -> Receive:
    """Read the body, refusing it as soon as it is known to be too large."""
    too_large = RefusalError("too_large", max=LARGEST_BODY)
    if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
        raise too_large
    body = b""
    while (message := await request.receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > LARGEST_BODY:
            raise too_large
        if not message.get("more_body"):
            message = {"type": "http.request", "body": body}
            break
    unread = [message]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive
