"""Tables that play as suggested over the public protocol: a socket a seat, one move at a time."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from statistics import median
from typing import Any

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect

from app.tables import patches

SEATS = 4
PATIENCE = 120


@dataclass
class Tally:
    acks: list[float] = field(default_factory=list)
    """Milliseconds from each move to its ack."""
    broadcasts: list[float] = field(default_factory=list)
    """The same, to when the last viewer had it."""
    wire: int = 0
    games: int = 0


class _Metered(ClientConnection):
    club: "Club"

    def data_received(self, data: bytes) -> None:
        self.club.tally.wire += len(data)
        super().data_received(data)


class Viewer:
    def __init__(self, link: ClientConnection, *, seated: bool, browser: bool) -> None:
        self.link = link
        self.step = -1
        self.view: Any = None
        self._seated = seated
        self._last = "html" if browser else "patch"

    async def reach(self, step: int, move_sent: float | None = None) -> float | None:
        """Read until a step has come. The mover reads on to its ack, and returns its delay."""
        while self.step < step or move_sent:
            frame = await self.link.recv(decode=False)
            if frame.startswith(b'{"type":"html"') and self._last == "html":
                self.step = int(frame[22 : frame.index(b",", 22)])  # a browser parses it, not we
                continue
            message = msgspec.json.decode(frame)
            if message["type"] == "ack" and move_sent:
                return 1000 * (time.perf_counter() - move_sent)
            if message["type"] == "error":
                raise RuntimeError(f"The server sent {message}")
            if message["type"] == "snapshot":
                self.view = message["view"]
            elif message["type"] == "patch" and self._seated:
                self.view = patches.apply(self.view, message["patch"])
            if message["type"] in ("snapshot", "patch") and self._last == "patch":
                self.step = message["step"]
        return None


class Club:
    """Everybody who plays on one server. Its `tally` is swapped for each measurement."""

    def __init__(self, port: int, http: httpx.AsyncClient, *, browsers: bool) -> None:
        self.tally = Tally()
        self.browsers = browsers
        self._host = f"127.0.0.1:{port}"
        self._http = http
        self._metered = type("Metered", (_Metered,), {"club": self})

    async def post(self, path: str, token: str = "", **body: object) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = await self._http.post(
            f"http://{self._host}/api/v1{path}", json=body, headers=headers
        )
        return response.raise_for_status().json()

    async def viewer(self, table_id: str, token: str | None) -> Viewer:
        link = await connect(
            f"ws://{self._host}/api/v1/tables/{table_id}/ws",
            additional_headers={"Origin": f"http://{self._host}"} if self.browsers else {},
            compression="deflate" if self.browsers else None,
            create_connection=self._metered,
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE,
            max_size=None,
        )
        hello = {"type": "hello", "token": token, "html": self.browsers, "enlarged": False}
        await link.send(msgspec.json.encode(hello), text=True)
        viewer = Viewer(link, seated=token is not None, browser=self.browsers)
        await viewer.reach(0)
        return viewer


class Table:
    """The same few guests, playing one game after another."""

    def __init__(self, club: Club, game: str, spectators: int = 0, seats: int = SEATS) -> None:
        self.id = ""
        self.step = 0
        self._club = club
        self._game = game
        self._spectators = spectators
        self._seats = seats
        self.tokens: list[str] = []
        self._viewers: list[Viewer] = []
        self._ids = itertools.count()

    @property
    def over(self) -> bool:
        return not (self._viewers and self._viewers[0].view["public"]["waiting"])

    async def deal(self) -> None:
        club = self._club
        await self.close()
        while len(self.tokens) < self._seats:
            self.tokens.append(
                (await club.post("/guests", name=f"Seat {len(self.tokens)}"))["token"]
            )
        host, *others = self.tokens
        visibility = "public" if self._spectators else "private"
        table = await club.post(
            "/tables", host, game=self._game, seats=self._seats, visibility=visibility
        )
        self.id = table["id"]
        for token in others:
            await club.post(f"/tables/{table['id']}/join", token, code=table["code"])
        await club.post(f"/tables/{table['id']}/start", host)
        self.step = 0
        await self.connect()

    async def connect(self) -> None:
        """Open everybody's socket anew, as the club now has them."""
        await self.close()
        coming: list[str | None] = [*self.tokens, *[None] * self._spectators]
        self._viewers = [await self._club.viewer(self.id, it) for it in coming]

    async def move(self) -> None:
        """Make one move, after a new deal if the last game is over."""
        if self.over:
            await self.deal()
        mover = self._viewers[self._viewers[0].view["public"]["waiting"][0]]
        decision = mover.view["private"]["decisions"][0]
        await self._send(mover, type="move", decision=decision["id"], picks=decision["suggested"])

    async def dither(self, steps: int) -> None:
        """Lengthen the log and not the game, by taking back every move that can be."""
        while self.step < steps:
            await self.move()
            for viewer in self._viewers[: self._seats]:
                if viewer.view["private"]["can_undo"]:
                    await self._send(viewer, type="undo")

    async def _send(self, mover: Viewer, **message: object) -> None:
        message["id"] = str(next(self._ids))
        self.step, sent = self.step + 1, time.perf_counter()
        await mover.link.send(msgspec.json.encode(message), text=True)
        delay = await mover.reach(self.step, sent)
        for viewer in self._viewers:
            await viewer.reach(self.step)
        tally = self._club.tally
        tally.acks.append(delay or 0)
        tally.broadcasts.append(1000 * (time.perf_counter() - sent))
        tally.games += self.over

    async def play_a_game(self) -> None:
        """Play to the end, after a new deal if the last game is over."""
        await self.move()
        while not self.over:
            await self.move()

    async def close(self) -> None:
        await asyncio.gather(*(viewer.link.close() for viewer in self._viewers))
        self._viewers = []


@contextlib.asynccontextmanager
async def club_at(
    port: int,
    game: str,
    count: int,
    *,
    browsers: bool = False,
    spectators: int = 0,
    seats: int = SEATS,
) -> AsyncIterator[tuple[Club, list[Table]]]:
    """Deal `count` tables."""
    # On a starved machine, the server may close a kept connection just as it is used again.
    limits = httpx.Limits(max_keepalive_connections=0, max_connections=None)
    async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE, limits=limits) as http:
        club = Club(port, http, browsers=browsers)
        tables = [Table(club, game, spectators, seats) for _ in range(count)]
        try:
            await a_few_at_a_time(Table.deal, tables)
            yield club, tables
        finally:
            await asyncio.gather(*(table.close() for table in tables))


async def a_few_at_a_time(work: Callable[[Table], Awaitable[None]], tables: list[Table]) -> None:
    for first in range(0, len(tables), 20):
        await asyncio.gather(*map(work, tables[first : first + 20]))


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def spread(ratios: list[float]) -> str:
    """Write the rounds' median, and their range."""
    return f"{median(ratios):.2f} ({min(ratios):.2f}-{max(ratios):.2f})"
