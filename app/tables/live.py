"""A table held in memory. All that it shows to readers is already on disk."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Protocol

from app.store.heads import Head
from app.store.records import Remark, Step, Table, now
from app.tables.errors import RefusalError
from app.tables.match import Match
from app.tables.recent import RECENT_STEPS as RECENT_STEPS
from app.tables.recent import Recent
from app.tables.shelf import Edition
from app.tables.views import Views


class Watcher(Protocol):
    def stepped(self, step: Step) -> None:
        """One more step is on disk."""

    def changed(self) -> None:
        """Anything may have changed: the seats, the status, or any number of steps."""

    def crowd_changed(self) -> None:
        """Somebody has come or gone."""

    def said(self, remark: Remark, deaf: frozenset[str]) -> None:
        """One more remark is on disk. The `deaf` have muted its author."""


class LiveTable:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.views: Views | None = None
        self.edition: Edition | None = None
        self.recent = Recent()
        self.moved_at: dict[int | None, int] = {}
        """When each seat's person last made a step of their own."""
        self.watchers: list[Watcher] = []
        self.used_at = time.monotonic()
        self.set_aside = False
        self.present: frozenset[str] = frozenset()
        """The ids of the players and the host who have this table open, in any process."""
        self.host_seen_at = now()
        """When the host last came or went, or else when the table was loaded."""
        self.watching = 0
        self.watched_since = 0
        """What was said before this is read by those who want it, and not sent."""
        self.last_remark = 0
        self.moved_here = False
        """Whether this process made the last change, and so should play for the bots."""

        self.lock = asyncio.Lock()
        """Held for any change, and for any use of the fields below."""
        self.match: Match | None = None
        """While a step is being committed, this is one step ahead of `views`."""
        self.move_ids = defaultdict[int | None, dict[str, int]](dict)
        """For each seat, the step that each of its ids became."""
        self.stale = table.status != "lobby"
        """Whether memory may differ from the database, and must be read again."""
        self.snapshot_step = 0

    def playing(self) -> Match:
        if self.match is None:
            raise RefusalError("not_started" if self.table.status == "lobby" else "not_playing")
        return self.match

    def started(self) -> Views:
        if self.views is None:
            raise RefusalError("not_started")
        return self.views

    def steps_after(self, step: int) -> Sequence[Step] | None:
        """Return the steps after one, or None if they are not all at hand."""
        missed = self.started().step - step
        if step < 0 or not 0 <= missed <= len(self.recent):
            return None
        return self.recent.newest(missed)

    def step_sent_as(self, seat: int, move_id: str) -> int | None:
        return self.move_ids[seat].get(move_id)

    def is_behind(self, head: Head) -> bool:
        return head.revision > self.table.revision or head.step > (
            self.views.step if self.views else -1
        )

    def remember(self, step: Step) -> None:
        self.recent.append(step)
        if step.actor == "person":
            self.moved_at[step.seat] = step.at
        if step.move_id is not None:
            self.move_ids[step.seat][step.move_id] = step.step

    def announce(self) -> None:
        for watcher in self.watchers:
            watcher.changed()
