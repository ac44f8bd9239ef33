"""How far each player has followed a game, so that they can be told what they missed."""

from app.store import tables
from app.store.database import Database
from app.store.records import User
from app.tables.live import LiveTable
from app.tables.seating import own_seat


class CatchingUp:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def mark_seen(self, live: LiveTable, user: User, step: int) -> None:
        seat, seen = own_seat(live.table, user), min(step, live.started().step)
        await self._database.write(tables.mark_seen, live.table.id, seat, seen)

    async def last_seen(self, live: LiveTable, seat: int) -> int:
        """A page that dies without a word has at least seen its person's own last move."""
        moved = max(live.move_ids[seat].values(), default=0)
        seen = await self._database.read(tables.seen_step, live.table.id, seat)
        if not moved and not seen and live.views and live.views.public["round"] <= 1:
            # A bot can move before a new table's page has loaded. Nobody was away for that.
            return live.views.step
        return max(moved, seen or 0)
