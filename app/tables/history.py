"""The past of a table, from its stored patches alone. No rules run here."""

import time
from collections import OrderedDict
from collections.abc import Sequence

from app.store import log
from app.store.database import Database
from app.store.records import Step, User
from app.tables.errors import RefusalError
from app.tables.live import LiveTable
from app.tables.reel import Reel
from app.tables.views import Views

REEL_BYTES = 32 * 2**20
"""How much of the logs that were last looked at stays in memory."""
PONDER_SECONDS = 120
"""A finished table is soon dropped from memory, but not from under somebody who studies it."""


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._reels: OrderedDict[str, Reel] = OrderedDict()

    async def reel(self, live: LiveTable) -> Reel:
        """Return the table's log as far as the step that readers see."""
        table_id = live.table.id
        live.used_at = time.monotonic() + PONDER_SECONDS
        reel = self._reels.get(table_id) or Reel()
        # A running game may move on while we read.
        while (missing := live.started().step + 1 - len(reel.steps)) > 0:
            steps = await self._database.read(log.read, table_id, len(reel.steps), missing)
            if not steps:
                raise RefusalError("not_found")
            self._extend(table_id, reel, steps)
        self._reels.move_to_end(table_id)
        return reel

    def keep(self, table_id: str, steps: Sequence[Step]) -> Views:
        """Keep a whole log that has just been read, and return the views after its last step."""
        reel = self._reels.get(table_id) or Reel()
        self._extend(table_id, reel, steps)
        return reel.views_at(steps[-1].step)

    def _extend(self, table_id: str, reel: Reel, steps: Sequence[Step]) -> None:
        self._reels.pop(table_id, None)  # one that fails half-way must not be kept
        reel.extend(steps)
        self._make_room(reel.size)
        self._reels[table_id] = reel

    def _make_room(self, size: int) -> None:
        room = REEL_BYTES - size - sum(it.size for it in self._reels.values())
        while room < 0 and self._reels:
            room += self._reels.popitem(last=False)[1].size

    async def views_at(self, live: LiveTable, step: int | None) -> Views:
        newest = live.started()
        if step is None or step == newest.step:
            return newest
        check_step(live, step)
        return (await self.reel(live)).views_at(step)

    async def steps_to(self, live: LiveTable, step: int) -> list[Step]:
        check_step(live, step)
        return await self._database.read(log.read, live.table.id, 0, step + 1)

    async def steps_after(self, live: LiveTable, after: int, limit: int) -> list[Step]:
        count = min(limit, live.started().step - after)
        if count <= 0:
            return []
        return await self._database.read(log.read, live.table.id, after + 1, count)


def check_step(live: LiveTable, step: int) -> None:
    if not 0 <= step <= live.started().step:
        raise RefusalError("invalid", "no_such_step", last=live.started().step)


def is_over(live: LiveTable) -> bool:
    return live.table.status not in ("lobby", "playing")


def check_over(live: LiveTable) -> None:
    """Refuse to show others' secrets while they still matter."""
    if not is_over(live):
        raise RefusalError("not_finished")


def seat_to_show(live: LiveTable, user: User | None, asked: int | None) -> int | None:
    """Return whose view the caller gets: their own, or anyone's once the game is over."""
    own = live.table.seat_of(user)
    if asked is None or asked == own:
        return own
    check_over(live)
    if not 0 <= asked < len(live.table.seats):
        raise RefusalError("invalid", "no_such_seat", last=len(live.table.seats) - 1)
    return asked
