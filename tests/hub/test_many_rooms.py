"""What the hub does for all its tables at once, and what a waiting socket holds on to."""

import asyncio
import gc
import json
from contextlib import asynccontextmanager

import pytest

from app.hub import hub
from app.hub.renderer import Viewer
from app.tables.views import Views
from app.web.renderer import TableRenderer
from app.web.words import ENGLISH
from tests.support.looks import WARDROBE
from tests.support.service import Party, serving

pytestmark = pytest.mark.anyio


class Wire:
    """A socket with no network."""

    def __init__(self):
        self._coming, self._sent = asyncio.Queue(), asyncio.Queue()
        self.socket = hub.Socket(self._coming.get, None, self._send_now)
        self.types = []

    def _send_now(self, frame):
        self.types.append(json.loads(frame)["type"])
        self._sent.put_nowait(self.types[-1])
        return True

    async def ask(self, answer, **message):
        self._coming.put_nowait({"text": json.dumps(message)})
        async with asyncio.timeout(30):
            while await self._sent.get() != answer:
                pass


@asynccontextmanager
async def rooms(url, count):
    """Yield a hub, and for each of its tables the party and its first player's socket."""
    async with serving(url) as service, asyncio.TaskGroup() as group:
        ours, found, tasks = hub.Hub(service, TableRenderer(WARDROBE, service.shelf)), [], []
        for _ in range(count):
            party, wire = await Party.gather(service, "verdant"), Wire()
            viewer = Viewer(party.users[0], ENGLISH, "")
            tasks.append(group.create_task(ours.serve(wire.socket, party.id, viewer, None)))
            await wire.ask("snapshot", type="hello")
            found.append((party, wire))
        yield ours, found
        for task in tasks:
            task.cancel()


async def test_every_room_gets_its_heartbeat_and_other_work_goes_on_between(tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "ROOMS_AT_A_BEAT", 2)
    async with rooms(f"sqlite:///{tmp_path}/games.db", 5) as (ours, found):
        beating = asyncio.create_task(ours.beat())
        await asyncio.sleep(0)
        assert [wire.types.count("heartbeat") for _, wire in found] == [1, 1, 0, 0, 0]
        await beating
        assert [wire.types.count("heartbeat") for _, wire in found] == [1] * 5


async def test_a_socket_does_not_keep_the_views_of_when_it_last_spoke(tmp_path):
    async with rooms(f"sqlite:///{tmp_path}/games.db", 1) as (_, [(party, wire)]):
        then = await party.views()
        await wire.ask("heartbeat", type="ping")
        await party.play(3)
        deal, then = then.public["deal"], None
        held = [it for it in gc.get_objects() if type(it) is Views]
        assert [it.step for it in held if it.public.get("deal") == deal] == [3]
