"""The parts of the rules service, started and stopped together."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any, Self

from app.bots.pool import BotPool
from app.rules.core import Game
from app.store.database import Database
from app.tables.absences import Absences
from app.tables.bot_turns import RETRY_SECONDS, BotTurns
from app.tables.cache import SWEEP_SECONDS, TableCache
from app.tables.catching_up import CatchingUp
from app.tables.chat import Chat
from app.tables.chores import every, in_background
from app.tables.classrooms import Classrooms
from app.tables.clocks import TICK_SECONDS, Clocks
from app.tables.following import Following
from app.tables.guests import Guests
from app.tables.hosting import Hosting
from app.tables.links import Links
from app.tables.lobby import Lobby
from app.tables.moves import Moves
from app.tables.shelf import Shelf

HOUR = 3600.0


class Service:
    def __init__(
        self,
        database: Database,
        games: Iterable[Game[Any, Any]],
        bot_pace: float,
        patience: float = 180,
    ) -> None:
        self.database = database
        self.shelf = Shelf(database, games)
        self.tables = TableCache(database, self.shelf)
        self.pool = BotPool()
        self.guests = Guests(database)
        self.lobby = Lobby(self.tables)
        self.hosting = Hosting(self.tables)
        self.moves = Moves(self.tables)
        self.absences = Absences(self.tables, self.moves, patience)
        self.clocks = Clocks(self.tables, self.moves)
        self.links = Links(self.tables, self.moves)
        self.chat = Chat(self.tables)
        self.classrooms = Classrooms(self.tables, self.lobby, self.hosting, self.absences)
        self.catching_up = CatchingUp(database)
        self.history = self.tables.history
        self.identify_again: Callable[[str | None], Awaitable[None]] | None = None
        """The hub's check of one person's sockets, or of everyone's."""
        self._following = Following(self.tables, self.chat, self._show_user)
        self._bots = BotTurns(self.tables, self.moves, self.pool, bot_pace)

    async def user_changed(self, user_id: str) -> None:
        """Show a new name, kind or mute everywhere, and close sockets whose token is now dead."""
        self.tables.peers.tell_of_user(user_id)
        await self._show_user(user_id)

    async def _show_user(self, user_id: str | None) -> None:
        if user_id:
            await self.tables.read_again(user_id)
        if self.identify_again:
            await self.identify_again(user_id)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        await self.shelf.store_cards()
        await self.tables.pulse.start()
        try:
            async with in_background(
                every(SWEEP_SECONDS, self.tables.tidy),
                every(TICK_SECONDS, self.clocks.tick),
                every(SWEEP_SECONDS, self.absences.count_votes),
                every(HOUR, self.clocks.expire_lobbies),
                every(RETRY_SECONDS, self._bots.adopt_overdue),
                self.tables.peers.run(),
                self._following.run(),
            ):
                yield self
        finally:
            await self._bots.close()
            await self.tables.close()
