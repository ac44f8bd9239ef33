"""The WebSocket route: it checks where a socket comes from, and hands it to the hub."""

from collections.abc import Awaitable

from starlette.requests import HTTPConnection
from starlette.routing import Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from app.hub.hub import Socket
from app.hub.transport import SEND_NOW
from app.tables.errors import RefusalError
from app.web.addresses import is_own_origin
from app.web.api.shapes import PREFIX
from app.web.visit import TOKEN_COOKIE, Visit


class _Endpoint:
    """A bare ASGI app, because every frame would pay for each wrapper around `send`."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        socket = Socket(receive, send, scope["state"][SEND_NOW])
        visit = Visit(connection)
        hub, cookie = visit.site.hub, None
        await socket.accept()
        if "origin" in connection.headers:
            if not is_own_origin(connection, visit.site.settings):
                refusal = RefusalError("forbidden", "foreign_origin")
                await hub.turn_away(socket, visit.viewer, refusal)
                return
            cookie = connection.cookies.get(TOKEN_COOKIE)
        await hub.serve(
            socket, scope["path_params"]["table_id"], visit.viewer, cookie, visit.address
        )


route = WebSocketRoute(f"{PREFIX}/tables/{{table_id}}/ws", _Endpoint())


def shortcut(app: ASGIApp) -> ASGIApp:
    """Take a socket straight to its route, or it would hold a frame of every layer between."""

    def routed(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        match, found = route.matches(scope)
        if match is not Match.FULL:
            return app(scope, receive, send)
        scope.update(found)
        return route.app(scope, receive, send)

    return routed
