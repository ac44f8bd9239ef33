"""Everyone who is connected to one table, and what each of them is sent."""

import asyncio
import logging
from collections.abc import Iterator

from app.hub import messages
from app.hub.outbox import Outbox
from app.hub.renderer import Renderer, Viewer
from app.rules.core import Json
from app.store.records import Remark, Step
from app.tables.cache import TableCache
from app.tables.crowd import Gathering
from app.tables.errors import RefusalError
from app.tables.live import LiveTable
from app.tables.views import encode

logger = logging.getLogger(__name__)

PRESENCE_SECONDS = 0.25
"""Comings and goings gather for this long, or a crowd would cost the square of its size."""


class Client:
    """One socket. A seat may have any number."""

    def __init__(
        self, viewer: Viewer, hello: messages.Hello, outbox: Outbox, token: str | None = None
    ) -> None:
        self.viewer = viewer
        self.token = token
        self.html = hello.html
        self.outbox = outbox
        self.seat: int | None = None
        self.step = hello.after
        """The last step that the client will hold, once it has read its queue."""
        self.table: Json | None = None
        self.presence: str | None = None


class Room:
    def __init__(self, live: LiveTable, renderer: Renderer, cache: TableCache) -> None:
        self.live = live
        self.clients: list[Client] = []
        self._renderer = renderer
        self._cache = cache
        self._roll_call: asyncio.TimerHandle | None = None

    def enter(self, client: Client) -> None:
        self.clients.append(client)
        self._count_heads()
        self.update(client)

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.clients = [it for it in self.clients if it is not client]
            self._count_heads()

    def dismiss(self, client: Client, refusal: RefusalError) -> None:
        """Close the socket of somebody who may no longer be here."""
        frame = messages.error(refusal.code, self._renderer.explain(refusal, client.viewer, None))
        client.outbox.close(frame, messages.close_code(refusal))
        self.leave(client)

    def crowd_changed(self) -> None:
        if self._roll_call is None and self.clients:
            loop = asyncio.get_running_loop()
            self._roll_call = loop.call_later(PRESENCE_SECONDS, self._tell_presence)

    def said(self, remark: Remark, deaf: frozenset[str]) -> None:
        frame = encode({"type": "chat", **messages.remark(self.live.table, remark)})
        for client in self.clients:
            user = client.viewer.user
            if user and self.live.table.has_member(user) and user.id not in deaf:
                client.outbox.update(frame)

    def stepped(self, step: Step) -> None:
        frames, browsers = messages.patch_by_seat(step), []
        for client in self.clients:
            if client.step != step.step - 1:
                self.update(client)
                continue
            client.outbox.update(frames.get(client.seat) or frames[None])
            client.step = step.step
            if client.html and not client.outbox.lagging:
                browsers.append(client)
        if browsers:
            self._render(step, browsers)
        if self.live.table.timing:
            frame = self._clock()
            for client in self.clients:
                client.outbox.update(frame)

    def changed(self) -> None:
        for client in self.clients:
            self.update(client)
        self._count_heads()

    def update(self, client: Client) -> None:
        if not self.live.table.open_to(client.viewer.user):
            self.dismiss(client, RefusalError("not_found", "no_longer_here"))
            return
        for frame in self.missed(client):
            client.outbox.update(frame)

    def enlarge(self, client: Client, enlarged: bool) -> None:
        """Send what a page has gone without, once it has a board enlarged."""
        client.viewer.enlarged = enlarged
        if not (enlarged and client.html and self.live.views):
            return
        if self.live.set_aside or client.step != self.live.views.step:
            self.update(client)
        else:
            client.outbox.update(self._renderer.enlargement(self.live, client.viewer))

    def afresh(self, client: Client) -> list[str]:
        """Return all that a client needs when it is unknown what it holds."""
        client.step = client.table = client.presence = None
        self._count_heads()
        return list(self.missed(client))

    def missed(self, client: Client) -> Iterator[str]:
        """Yield what brings a client from what it holds up to date."""
        live = self.live
        if live.set_aside:
            refusal = RefusalError("unavailable", "set_aside")
            yield messages.error(refusal.code, self._renderer.explain(refusal, client.viewer, None))
            return
        seat = live.table.seat_of(client.viewer.user)
        if seat != client.seat and client.table is not None:
            client.step = None  # what it holds is another viewer's view
        client.seat = seat

        table = self._renderer.describe(live.table, client.viewer)
        news = table != client.table
        # The last step brought a page its result, so it needs no more for the game's end alone.
        outdated = news and not _only_finished(client.table, table)
        if news:
            client.table = table
            yield encode({"type": "table", "table": table})
        if live.views is None:
            client.step = None
        elif client.step != live.views.step:
            steps = None if client.step is None else live.steps_after(client.step)
            client.step, news, outdated = live.views.step, True, True
            if steps is None:
                yield messages.snapshot(live.views, seat)
            else:
                yield from (messages.patch(step, seat) for step in steps)
        if outdated and client.html:
            try:
                yield self._renderer.whole(live, client.viewer)
            except Exception:
                logger.exception("Table %s could not be rendered", live.table.id)
        if news and live.table.timing:
            yield self._clock()

    def _clock(self) -> str:
        return encode(
            {"type": "clock", "seats": messages.clocks(self.live.table, self._cache.pulse.now())}
        )

    def _count_heads(self) -> None:
        table, users = self.live.table, [client.viewer.user for client in self.clients]
        members = [user.id for user in users if user and table.has_member(user)]
        self._cache.crowd.put(table.id, Gathering(frozenset(members), len(users) - len(members)))
        self.crowd_changed()

    def _tell_presence(self) -> None:
        self._roll_call = None
        frame = encode({"type": "presence", **messages.presence(self.live)})
        for client in self.clients:
            if client.presence != frame:
                client.presence = frame
                client.outbox.update(frame)

    def _render(self, step: Step, browsers: list[Client]) -> None:
        # The step is on disk already, so a fault in a template must not fail the move.
        try:
            frames = self._renderer.after_step(self.live, step, [it.viewer for it in browsers])
        except Exception:
            logger.exception("Step %d of table %s was not rendered", step.step, self.live.table.id)
            return
        for client, frame in zip(browsers, frames, strict=True):
            client.outbox.update(frame)


def _only_finished(before: Json | None, after: Json) -> bool:
    return after["status"] == "finished" and before == {**after, "status": "playing"}
