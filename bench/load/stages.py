"""What a move costs in each third of a game, and after a long log."""

import asyncio
from statistics import median

from app.tables import clerk
from bench.load.hosts import Host, terrarium
from bench.load.tables import Club, Table, Tally, club_at, percentile, spread

NAMES = ("first third", "second third", "last third", "first, after a long log")
STRETCH = 5
"""How many moves each table of a group makes before the next group's turn."""


async def compare(
    game: str, database: str, count: int, rounds: int, browsers: bool, quiet: bool
) -> None:
    """Cost each third of a game on `count` tables of its own, with new games in every round.

    A fourth group plays the first third after a log as long as two whole games, which tells the
    cost of a long history from that of a full board. On a `quiet` server, moves come one at
    a time, and so each has a commit of its own.
    """
    with terrarium(database) as host:
        async with club_at(host.port, game, 4 * count, browsers=browsers) as (club, tables):
            *thirds, dithering = [tables[number::4] for number in range(4)]
            # A first game warms the server up, and shows how long games are.
            await asyncio.gather(*map(Table.play_a_game, thirds[2]))
            third = int(percentile([table.step for table in thirds[2]], 0.25)) // 3
            await _advance(thirds[0], third)
            await _advance(thirds[1], 2 * third)

            costs = []
            for _ in range(rounds):
                thirds = [thirds[2], *thirds[:2]]
                await asyncio.gather(*map(Table.deal, thirds[0] + dithering))
                await asyncio.gather(*(table.dither(6 * third) for table in dithering))
                await asyncio.sleep(clerk.ROUND_SECONDS)  # or filing old games would be counted
                costs.append(await _in_turns(host, club, [*thirds, dithering], third, quiet))

    print(f"{game} on {database}: {count} tables for each third of {third} moves, {rounds} rounds")
    print(f"{'':24}CPU ms a move   against the first third")
    for number, name in enumerate(NAMES):
        ratios = spread([it[number] / it[0] for it in costs]) if number else ""
        print(f"{name:24}{median(it[number] for it in costs):13.3f}   {ratios}")


async def _in_turns(
    host: Host, club: Club, groups: list[list[Table]], moves: int, quiet: bool
) -> list[float]:
    """Return each group's CPU ms a move. They take turns, so that drift falls on all alike."""
    seconds, made = [0.0] * len(groups), [0] * len(groups)
    for done in range(0, moves, STRETCH):
        for number, group in enumerate(groups):
            club.tally, cpu = Tally(), host.cpu_seconds()
            for together in [[it] for it in group] if quiet else [group]:
                await _advance(together, min(STRETCH, moves - done))
            seconds[number] += host.cpu_seconds() - cpu
            made[number] += len(club.tally.acks)
    return [1000 * cpu / count for cpu, count in zip(seconds, made, strict=True)]


async def _advance(tables: list[Table], moves: int) -> None:
    async def play(table: Table) -> None:
        for _ in range(moves):
            if not table.over:
                await table.move()

    await asyncio.gather(*map(play, tables))
