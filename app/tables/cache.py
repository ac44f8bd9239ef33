"""Which tables are in memory: loading them on demand, committing their steps, dropping the idle."""

import asyncio
import contextlib
import logging
import re
import time
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from app.store import heads, log, tables
from app.store.database import Database, UnavailableError
from app.store.journal import Journal
from app.store.records import Entry, Step, Table, User, now
from app.tables.aftermath import table_after
from app.tables.crowd import Crowd
from app.tables.errors import BrokenTableError, RefusalError
from app.tables.history import History
from app.tables.live import LiveTable
from app.tables.loading import load, redone
from app.tables.match import Made
from app.tables.peers import Peers
from app.tables.pulse import Pulse
from app.tables.shelf import Shelf

logger = logging.getLogger(__name__)

T = TypeVar("T")
Change = Callable[[Table], Table]

TABLE_ID = re.compile(r"[a-z0-9]{1,32}")
SWEEP_SECONDS = 5.0
IDLE_SECONDS = {"lobby": 300.0, "playing": 300.0, "finished": 20.0, "abandoned": 20.0}
ROOMY = 250
"""With up to this many tables, packing their steps would save too little to be worth its CPU."""


class TableCache:
    def __init__(self, database: Database, shelf: Shelf) -> None:
        self.database = database
        self.shelf = shelf
        self.on_change: Callable[[LiveTable], None] = lambda live: None
        """Called whenever who owes a decision may have changed."""
        self.on_step: list[Callable[[LiveTable, Step], None]] = []
        """Called for each step that this process put on disk, and so once across all processes."""
        self.pulse = Pulse(database)
        self.crowd = Crowd()
        self.peers = Peers(database, self.crowd)
        self.crowd.on_change.append(lambda table_id, _: self._show_crowd(table_id))
        self.journal = Journal(database)
        self.history = History(database)
        self._live: dict[str, LiveTable] = {}

    def __len__(self) -> int:
        return len(self._live)

    def peek(self, table_id: str) -> LiveTable | None:
        return self._live.get(table_id)

    def held(self) -> list[LiveTable]:
        return list(self._live.values())

    def hold(self, table: Table) -> LiveTable:
        live = self._live.get(table.id)
        if live is None:
            live = self._live[table.id] = LiveTable(table)
            self._show_crowd(table.id)
        live.used_at = time.monotonic()
        return live

    async def find(self, table_id: str) -> LiveTable:
        """Return a table whoever is asking, without loading its game."""
        if live := self._live.get(table_id):
            return self.hold(live.table)
        return self.hold(await self._read_table(table_id))

    async def current(self, table_id: str) -> LiveTable:
        """Return a table whoever is asking, with its game loaded and nothing missed."""
        live = await self.find(table_id)
        if live.stale or await self._is_behind(live):
            await self.follow(live)
        return live

    async def follow(self, live: LiveTable) -> None:
        """Bring a table up to date that is known to be behind."""
        async with live.lock:
            await self.catch_up(live)

    async def admit(self, table_id: str, user: User | None) -> LiveTable:
        """Return a table that the user may see. To others it is as if it did not exist."""
        live = self._live.get(table_id)
        if live and live.table.open_to(user) and not await self._is_behind(live):
            return self.hold(live.table)
        table = await self._read_table(table_id)
        if not table.open_to(user):
            raise RefusalError("not_found")
        if live is None and table_id not in self._live:
            return self.hold(table)
        live = self.hold(table)
        await self.follow(live)
        return live

    async def open(self, table_id: str, user: User | None) -> LiveTable:
        """Return a table that the user may see, with its game loaded."""
        live = await self.admit(table_id, user)
        if live.stale:
            async with live.lock:
                await self.freshen(live)
        return live

    async def freshen(self, live: LiveTable) -> None:
        """Make memory agree with the database, if it may not. The caller holds the lock."""
        while live.stale:
            if live.set_aside:
                raise RefusalError("unavailable", "set_aside")
            await self._reload(live)

    async def catch_up(self, live: LiveTable) -> bool:
        """Take in what other processes did, and say if they did any. The caller holds the lock."""
        if live.stale:
            await self.freshen(live)
            return True
        if self.database.is_sqlite:
            return False
        try:
            newest = live.views.step if live.views else -1
            steps, table = await self.database.read(tables.since, live.table.id, newest)
        except tables.GoneError:
            raise RefusalError("not_found") from None
        if not steps and table == live.table:
            return False
        live.moved_here &= not steps
        self._show(live, replace(table, status=live.table.status) if steps else table)
        for step in steps:
            if (made := redone(live.match, step)) is None:
                live.stale = True
                break
            self._publish(live, replace(live.table, status=made.views.public["status"]), made)
        await self.freshen(live)
        return True

    async def commit(self, live: LiveTable, made: Made, change: Change | None = None) -> bool:
        """Put a step on disk, and only then tell of it. The caller holds the lock.

        A `change` of the table goes in the same transaction, and may refuse both. Unless this
        returns True, the table is left stale.
        """
        live.stale = True
        match, step, site_time = live.playing(), made.step, self.pulse.now()
        if change is None:
            table = table_after(live.table, match, step, site_time)
            changed = None if table is live.table else table
            if not await self.journal.append(Entry(table.id, step, made.snapshot, changed)):
                return False
        else:
            try:
                table = await self.database.write(
                    tables.amend,
                    live.table.id,
                    lambda stored: table_after(change(stored), match, step, site_time),
                    Entry(live.table.id, step, made.snapshot),
                )
            except tables.OvertakenError:
                return False
        live.moved_here = True
        self.peers.tell_of_table(table.id)
        self._publish(live, table, made)
        for listener in self.on_step:
            listener(live, step)
        return True

    async def amend(self, live: LiveTable, change: Change) -> Table:
        """Change a table without a step. `change` gets what is stored, with its row locked."""
        async with live.lock:
            return await self.amend_held(live, tables.amend, change)

    async def amend_held(
        self, live: LiveTable, write: Callable[[Any, str, T], Table], argument: T
    ) -> Table:
        """Write a change, and show the table that comes of it. The caller holds the lock."""
        try:
            table = await self.database.write(write, live.table.id, argument)
        except RefusalError:
            raise
        except tables.GoneError:
            self._live.pop(live.table.id, None)
            raise RefusalError("not_found") from None
        except BaseException:
            live.stale = True  # it may have been written all the same
            raise
        if table != live.table:
            live.moved_here = True
            self.peers.tell_of_table(table.id)
        self._show(live, table)
        return table

    def _show(self, live: LiveTable, table: Table) -> None:
        if table != live.table:
            live.stale |= table.card_set is not None and table.status != live.table.status
            live.table = table
            live.announce()
            self.on_change(live)

    def _publish(self, live: LiveTable, table: Table, made: Made) -> None:
        """Show readers a step that is on disk."""
        before = live.table
        live.table, live.views, live.stale = table, made.views, False
        live.used_at = time.monotonic()
        live.remember(made.step)
        if made.snapshot:
            live.snapshot_step = made.snapshot.step
        if table.status != "playing":
            live.match = None
        if made.step.kind != "deal" and table.seats == before.seats:
            for watcher in live.watchers:
                watcher.stepped(made.step)
        if table is not before and (
            made.step.kind != "move"
            or (table.status, table.attendance) != (before.status, before.attendance)
        ):
            live.announce()
        self.on_change(live)

    def _show_crowd(self, table_id: str) -> None:
        if live := self._live.get(table_id):
            gathering = self.crowd.at(table_id)
            if live.table.host_id in live.present ^ gathering.members:
                live.host_seen_at = now()
            live.present, live.watching = gathering.members, gathering.watching
            for watcher in live.watchers:
                watcher.crowd_changed()

    async def _is_behind(self, live: LiveTable) -> bool:
        """Asked on every request, so that what one process has answered, the next one shows."""
        if self.database.is_sqlite:
            return False
        head = (await self.database.read(heads.of, [live.table.id])).get(live.table.id)
        return head is None or live.is_behind(head)

    async def read_again(self, user_id: str) -> None:
        """Show a change of somebody's name or kind at every table that they sit at."""
        user = User(user_id, "")
        for live in [it for it in self._live.values() if it.table.seat_of(user) is not None]:
            async with live.lock:
                self._show(live, await self._read_table(live.table.id))

    async def tidy(self) -> None:
        await self.sweep(time.monotonic())
        for live in self.held() if len(self) > ROOMY else ():
            if live.recent.pack():
                await asyncio.sleep(0)

    async def sweep(self, now: float) -> None:
        """Drop idle tables, and settle watched ones whose last commit had no clear outcome."""
        for table_id, live in list(self._live.items()):
            if live.lock.locked():
                continue
            if not live.watchers and now - live.used_at > IDLE_SECONDS[live.table.status]:
                self._live.pop(table_id, None)
            elif live.watchers and live.stale:
                with contextlib.suppress(UnavailableError, RefusalError):
                    async with live.lock:
                        await self.freshen(live)

    async def close(self) -> None:
        """Snapshot the games that are in mid-turn, so that an upgrade has no tail to replay."""
        await self.journal.drain()
        snapshots = {
            live.table.id: live.match.snapshot()
            for live in self._live.values()
            if live.match and not live.stale and live.match.views.step > live.snapshot_step
        }
        try:
            await self.database.write(log.put_snapshots, snapshots)
        except UnavailableError as error:
            logger.warning("No last snapshots were taken, but every move is in the log. %s", error)

    async def _read_table(self, table_id: str) -> Table:
        if TABLE_ID.fullmatch(table_id) and (it := await self.database.read(tables.get, table_id)):
            return it
        raise RefusalError("not_found")

    async def _reload(self, live: LiveTable) -> None:
        live.stale, live.match = True, None
        try:
            upgrade = await load(live, self.database, self.shelf, self.history)
        except UnavailableError:
            raise
        except tables.GoneError:
            raise RefusalError("not_found") from None
        except Exception as error:
            expected = isinstance(error, BrokenTableError)
            logger.error("Table %s is set aside: %s", live.table.id, error, exc_info=not expected)
            live.set_aside = True
            live.announce()
            raise RefusalError("unavailable", "set_aside") from error
        live.stale = upgrade is not None
        if upgrade:
            await self.commit(live, upgrade)
        live.announce()
        self.on_change(live)
