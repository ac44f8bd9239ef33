"""Moves for a second of CPU: programs, browsers and boardgame.io, in alternating rounds."""

import asyncio
import contextlib
import time
from statistics import median

from bench.load import rival
from bench.load.hosts import Host, terrarium
from bench.load.rival import Play
from bench.load.tables import SEATS, Club, Table, Tally, club_at, percentile, spread


def flat_out(club: Club, tables: list[Table]) -> Play:
    async def play(seconds: float) -> Tally:
        club.tally, end = Tally(), time.monotonic() + seconds

        async def keep_moving(table: Table) -> None:
            while time.monotonic() < end:
                await table.move()

        await asyncio.gather(*map(keep_moving, tables))
        return club.tally

    return play


async def stagger(tables: list[Table], most: int) -> None:
    """Spread the tables over the stages of a game, which also warms the server up."""

    async def advance(number: int, table: Table) -> None:
        for _ in range(most * number // len(tables)):
            await table.move()

    await asyncio.gather(*(advance(*it) for it in enumerate(tables)))


async def compare(game: str, database: str, tables: int, rounds: int, seconds: float) -> None:
    folder = rival.installed()
    async with contextlib.AsyncExitStack() as stack:
        ours = stack.enter_context(terrarium(database))
        sides: dict[str, tuple[Host, Play]] = {}
        for name in ("programs", "browsers"):
            club, seated = await stack.enter_async_context(
                club_at(ours.port, game, tables, browsers=name == "browsers")
            )
            # Over a whole game, or each round would see other stages of it than the last.
            await seated[0].play_a_game()
            await stagger(seated, seated[0].step)
            sides[name] = ours, flat_out(club, seated)
        sides["boardgame.io"] = await stack.enter_async_context(rival.boardgame_io(folder, tables))
        await sides["boardgame.io"][1](1)

        rows: dict[str, list[tuple[float, float, float]]] = {name: [] for name in sides}
        for _ in range(rounds):
            for name, (host, play) in sides.items():
                before, tally = host.cpu_seconds(), await play(seconds)
                moves = len(tally.acks)
                rate = moves / (host.cpu_seconds() - before)
                rows[name].append((rate, percentile(tally.acks, 0.99), tally.wire / moves / SEATS))

    print(f"{game} on {database}: {tables} tables, the median of {rounds} rounds of {seconds:g} s")
    print(f"{'':14}moves a CPU second   p99 ms   bytes a step a seat")
    for name, figures in rows.items():
        rate, p99, wire = map(median, zip(*figures, strict=True))
        print(f"{name:14}{rate:18.0f}{p99:9.0f}" + (f"{wire:22.0f}" if wire else ""))
    for one, other in (("programs", "boardgame.io"), ("browsers", "programs")):
        ratios = [a[0] / b[0] for a, b in zip(rows[one], rows[other], strict=True)]
        print(f"{one} / {other}: {spread(ratios)}")
