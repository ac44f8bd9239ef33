"""The life of a socket: its hello, its requests, its queue, and the heartbeat."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any, NamedTuple

import msgspec

from app.hub import messages
from app.hub.messages import Close, Hello
from app.hub.outbox import Outbox
from app.hub.quotas import Pace, Quotas
from app.hub.renderer import Renderer, Viewer
from app.hub.room import Client, Room
from app.store.database import UnavailableError
from app.store.records import now
from app.tables.errors import RefusalError
from app.tables.live import LiveTable
from app.tables.service import Service
from app.tables.views import encode

logger = logging.getLogger(__name__)

HELLO_SECONDS = 10.0
HEARTBEAT_SECONDS = 15.0
ROOMS_AT_A_BEAT, BEAT_REST_SECONDS = 10, 0.01
"""Thousands of sockets at once would hold up every move for a tenth of a second or more."""


class Socket(NamedTuple):
    """The two ASGI callables of a WebSocket, and our transport's shortcut past the second."""

    receive: Callable[[], Awaitable[MutableMapping[str, Any]]]
    send: Callable[[MutableMapping[str, Any]], Awaitable[None]]
    send_now: Callable[[str | bytes], bool]

    async def accept(self) -> None:
        await self.receive()
        await self.send({"type": "websocket.accept"})

    async def frame(self) -> str | bytes | None:
        """Return the next frame, or None once the client has gone."""
        event = await self.receive()
        text: str | None = event.get("text")
        return event.get("bytes") if text is None else text


class Hub:
    def __init__(self, service: Service, renderer: Renderer, *, limited: bool = False) -> None:
        self._service = service
        self._renderer = renderer
        self._quotas = Quotas(limited)
        self._rooms: dict[str, Room] = {}
        service.identify_again = self._identify_again

    async def serve(
        self, socket: Socket, table_id: str, viewer: Viewer, token: str | None, address: str = ""
    ) -> None:
        """Serve an accepted socket until it closes. A token in its hello overrides `token`."""
        try:
            with self._quotas.socket("address", address):
                if client := await self._greet(socket, viewer, token):
                    await self._admit(socket, table_id, client)
        except TimeoutError:
            await self.turn_away(
                socket, viewer, RefusalError("invalid", "no_hello"), Close.NO_HELLO
            )
        except UnavailableError:
            await self.turn_away(socket, viewer, RefusalError("unavailable"))
        except RefusalError as refusal:
            await self.turn_away(socket, viewer, refusal)

    async def turn_away(
        self, socket: Socket, viewer: Viewer, refusal: RefusalError, code: Close | None = None
    ) -> None:
        frame = messages.error(refusal.code, self._renderer.explain(refusal, viewer, None))
        code = code or messages.close_code(refusal)
        with contextlib.suppress(OSError):
            await socket.send({"type": "websocket.send", "text": frame})
            await socket.send({"type": "websocket.close", "code": code.value})

    async def beat(self) -> None:
        """Browsers cannot see protocol pings, so show them that a quiet socket is alive."""
        for number, room in enumerate(list(self._rooms.values()), 1):
            frame = _heartbeat(room.live)
            for client in room.clients:
                client.outbox.update(frame)
            if number % ROOMS_AT_A_BEAT == 0:
                await asyncio.sleep(BEAT_REST_SECONDS)

    async def _greet(self, socket: Socket, viewer: Viewer, token: str | None) -> Client | None:
        async with asyncio.timeout(HELLO_SECONDS):
            frame = await socket.frame()
        if frame is None:
            return None
        hello = messages.read(frame)
        if not isinstance(hello, Hello):
            raise RefusalError("invalid", "hello_first")
        if token := hello.token or token:
            viewer.user = await self._service.guests.identify(token)
        if hello.token and viewer.user is None:
            raise RefusalError("unauthenticated")
        viewer.enlarged = hello.enlarged
        return Client(viewer, hello, Outbox(socket.send_now), token)

    async def _admit(self, socket: Socket, table_id: str, client: Client) -> None:
        user = client.viewer.user
        live = await self._service.tables.open(table_id, user)
        # Spectators cannot use up the room that a table's own players need.
        crowd = None if live.table.has_member(user) else table_id
        with (
            self._quotas.socket("person", user.id if user else None),
            self._quotas.socket("table", crowd),
        ):
            # In a task of its own, or every wake-up would pass through each middleware's frame.
            await asyncio.create_task(self._attend(socket, live, client))

    async def _attend(self, socket: Socket, live: LiveTable, client: Client) -> None:
        room = self._rooms.get(live.table.id)
        if room is None:
            room = Room(live, self._renderer, self._service.tables)
            self._rooms[live.table.id] = room
            live.watchers.append(room)
            live.watched_since = now()
        sender = asyncio.create_task(_deliver(socket, room, client))
        pace = Pace() if self._quotas.enabled else None
        try:
            room.enter(client)
            while (frame := await socket.frame()) is not None and not client.outbox.farewell:
                before = _step_of(live)
                await client.outbox.reply(await self._answer(live, client, frame, pace))
                if _step_of(live) == before:
                    # Nothing above had to wait, so a flood of such requests would stall everyone.
                    await asyncio.sleep(0)
        finally:
            sender.cancel()
            room.leave(client)
            if not room.clients and self._rooms.get(live.table.id) is room:
                del self._rooms[live.table.id]
                live.watchers.remove(room)

    async def _identify_again(self, user_id: str | None) -> None:
        for room in list(self._rooms.values()):
            for client in room.clients:
                user = client.viewer.user
                if client.token and user and user_id in (None, user.id):
                    client.viewer.user = await self._service.guests.identify(client.token)
                    if client.viewer.user is None:
                        room.dismiss(client, RefusalError("unauthenticated"))

    async def _answer(
        self, live: LiveTable, client: Client, frame: str | bytes, pace: Pace | None
    ) -> str:
        try:
            if pace:
                pace.count()
            it = messages.read(frame)
            if type(it) is not messages.Move:
                return await self._carry_out(live, client, it)
            step = await self._service.moves.move(
                live, client.viewer.user, it.id, it.decision, it.picks, undoable=it.undoable
            )
            return messages.ack(it.id, step)
        except RefusalError as error:
            refusal = error
        except UnavailableError:
            refusal = RefusalError("unavailable")
        except Exception:
            logger.exception("A message at table %s could not be answered", live.table.id)
            refusal = RefusalError("internal")
        explanation = self._renderer.explain(refusal, client.viewer, live)
        return messages.error(refusal.code, explanation, messages.id_in(frame))

    async def _carry_out(self, live: LiveTable, client: Client, it: messages.Message) -> str:
        moves, user = self._service.moves, client.viewer.user
        match it:
            case messages.Undo():
                return messages.ack(it.id, await moves.undo(live, user, it.id))
            case messages.Preview():
                preview = await moves.preview(live, user, it.decision, it.picks)
                answer = {"type": "preview", "id": it.id, **msgspec.structs.asdict(preview)}
                if client.html:
                    answer["html"] = self._renderer.preview(live, client.viewer, preview)
                return encode(answer)
            case messages.Enlarge():
                self._rooms[live.table.id].enlarge(client, it.enlarged)
                return _heartbeat(live)
            case messages.Ping():
                return _heartbeat(live)
        raise RefusalError("invalid", "hello_twice")


def _heartbeat(live: LiveTable) -> str:
    return messages.heartbeat(_step_of(live))


def _step_of(live: LiveTable) -> int | None:
    return live.views.step if live.views else None


async def _deliver(socket: Socket, room: Room, client: Client) -> None:
    outbox = client.outbox
    try:
        while True:
            if outbox.farewell:
                await socket.send({"type": "websocket.send", "text": outbox.farewell[0]})
                await socket.send({"type": "websocket.close", "code": int(outbox.farewell[1])})
                break
            if outbox.lagging:
                outbox.lagging = False
                for frame in room.afresh(client):
                    await socket.send({"type": "websocket.send", "text": frame})
            elif (queued := outbox.take()) is not None:
                await socket.send({"type": "websocket.send", "text": queued})
            else:
                await outbox.filled()
    except (OSError, RuntimeError):
        pass
    # The socket has closed. Its reader will hear of that, unless it waits for room.
    while True:
        outbox.abandon()
        await outbox.filled()
