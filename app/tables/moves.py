"""The one door through which people and bots play: one move at a time for each table."""

import logging
from collections.abc import Callable
from random import Random
from typing import Annotated, Any

from msgspec import Meta

from app.store.records import Actor, User
from app.tables.aftermath import server_plays
from app.tables.cache import Change, TableCache
from app.tables.errors import RefusalError
from app.tables.live import LiveTable
from app.tables.match import Made, Match, Preview
from app.tables.seating import own_seat

logger = logging.getLogger(__name__)

LONGEST_ID = 64
LONGEST_PICK = 128
MOST_PICKS = 200
NO_CONTROLS = r"^[^\x00-\x1f]*$"
ATTEMPTS = 10

Id = Annotated[str, Meta(min_length=1, max_length=LONGEST_ID, pattern=NO_CONTROLS)]
Picks = Annotated[list[Annotated[str, Meta(max_length=LONGEST_PICK)]], Meta(max_length=MOST_PICKS)]


class Moves:
    def __init__(self, cache: TableCache) -> None:
        self._cache = cache

    async def move(
        self,
        live: LiveTable,
        user: User | None,
        move_id: str,
        decision: str,
        picks: list[str],
        *,
        undoable: bool = False,
    ) -> int:
        """Return the move's step once it is on disk. With `undoable`, refuse a final answer."""
        seat = own_seat(live.table, user)

        def answer(match: Match) -> Made:
            _check_may_move(live, user, seat)
            if undoable and match.preview(seat, decision, picks).final:
                raise RefusalError("needs_confirmation")
            return match.answer(seat, decision, picks, "person", move_id)

        return await self.take_step(live, answer, sent_as=(seat, move_id))

    async def undo(self, live: LiveTable, user: User | None, move_id: str) -> int:
        seat = own_seat(live.table, user)

        def take_back(match: Match) -> Made:
            _check_may_move(live, user, seat)
            if match.attendance.absence(seat):
                raise RefusalError("cannot_undo")
            return match.undo(seat, move_id)

        return await self.take_step(live, take_back, sent_as=(seat, move_id))

    async def server_move(
        self, live: LiveTable, seat: int, actor: Actor, decision: str, picks: list[str]
    ) -> int:
        """The server's move has no id, so it cannot collide with a client's."""

        def answer(match: Match) -> Made:
            if server_plays(live.table, match, seat) != actor:
                raise RefusalError("stale_decision")  # its person came back while it thought
            return match.answer(seat, decision, picks, actor, None)

        return await self.take_step(live, answer)

    async def preview(
        self, live: LiveTable, user: User | None, decision: str, picks: list[str]
    ) -> Preview:
        seat = own_seat(live.table, user)
        async with live.lock:
            await self._cache.freshen(live)
            try:
                return live.playing().preview(seat, decision, picks)
            except RefusalError:
                if not await self._cache.catch_up(live):
                    raise
            return live.playing().preview(seat, decision, picks)

    async def guess(self, live: LiveTable, seat: int, rng: Random) -> tuple[Any, dict[str, str]]:
        """Return a state as the seat might imagine it, and its decisions' ids by kind."""
        async with live.lock:
            await self._cache.freshen(live)
            match = live.playing()
            ids = {offer.decision.kind: offer.id for offer in match.offers[seat]}
            return match.game.resample(match.state, seat, rng), ids

    async def take_step(
        self,
        live: LiveTable,
        make: Callable[[Match], Made],
        *,
        sent_as: tuple[int, str] | None = None,
        change: Change | None = None,
    ) -> int:
        """Make and commit a step, unless one was `sent_as` that seat and move id before."""
        async with live.lock:
            for _ in range(ATTEMPTS):
                if live.stale:
                    await self._cache.freshen(live)
                if sent_as and (first_time := live.step_sent_as(*sent_as)) is not None:
                    return first_time
                try:
                    made = make(live.playing())
                except RefusalError:
                    if not await self._cache.catch_up(live):
                        raise
                except Exception as error:
                    live.stale = True
                    logger.exception("The rules failed at table %s", live.table.id)
                    raise RefusalError("internal") from error
                else:
                    if await self._cache.commit(live, made, change):
                        return made.step.step
        raise RefusalError("unavailable")


def _check_may_move(live: LiveTable, user: User | None, seat: int) -> None:
    if live.table.seat_of(user) != seat:
        raise RefusalError("forbidden", "not_seated")
    if live.table.attendance.has_left(seat):
        raise RefusalError("forbidden", "left_the_game")
    if live.table.attendance.paused:
        raise RefusalError("paused")
