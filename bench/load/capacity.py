"""What one process holds: many tables at a human pace, a crowd at one, and game after game."""

import asyncio
import gc
import time
from random import Random

from app.tables import clerk
from bench.load.hosts import Host, cpu_seconds, terrarium
from bench.load.tables import SEATS, Club, Table, Tally, club_at, percentile


async def _at_a_pace(
    host: Host, club: Club, tables: list[Table], gap: float, seconds: float
) -> None:
    """Each table keeps to its own timetable, so a slow server is not given a lighter load."""
    # A full collection of the clients' heap takes half a second, which would count as the server's.
    gc.freeze()
    rng, began = Random(0), time.monotonic()
    club.tally, cpu, database = Tally(), host.cpu_seconds(), cpu_seconds(host.pids[1:])

    async def keep_time(table: Table) -> None:
        due = began + rng.random() * gap
        while due < began + seconds:
            await asyncio.sleep(due - time.monotonic())
            await table.move()
            due += gap

    await asyncio.gather(*map(keep_time, tables))
    took, delays = time.monotonic() - began, club.tally.broadcasts
    cpu, database = host.cpu_seconds() - cpu, cpu_seconds(host.pids[1:]) - database
    print(
        f"{len(delays) / took:.0f} moves a second for {took:.0f} s; move to broadcast p50 "
        f"{percentile(delays, 0.5):.0f} ms, p99 {percentile(delays, 0.99):.0f} ms; "
        f"{cpu / took:.2f} cores, {host.megabytes():.0f} MB; "
        f"{1000 * cpu / len(delays):.2f} CPU ms a move"
        + (f", of which PostgreSQL {1000 * database / len(delays):.2f}" if database else "")
    )


async def many_tables(
    game: str, database: str, count: int, seconds: float, browsers: bool, workers: int, gap: float
) -> None:
    with terrarium(database, workers) as host:
        async with club_at(host.port, game, count, browsers=browsers) as (club, tables):
            print(
                f"{game} on {database}: {count} tables, {count * SEATS} sockets, "
                f"{gap:g} s between moves, {workers} worker(s)"
            )
            await _at_a_pace(host, club, tables, gap, seconds)


async def spectators(game: str, database: str, count: int, seconds: float, browsers: bool) -> None:
    with terrarium(database) as host:
        async with club_at(host.port, game, 1, browsers=browsers, spectators=count) as (
            club,
            tables,
        ):
            print(f"{game} on {database}: one table, {count} spectators, two moves a second")
            await _at_a_pace(host, club, tables, 0.5, seconds)


async def soak(
    game: str, database: str, games: int, browsers: bool, seats: int = SEATS, at_once: int = 25
) -> None:
    with terrarium(database) as host:
        async with club_at(host.port, game, at_once, browsers=browsers, seats=seats) as (
            club,
            tables,
        ):
            stored, cpu, shown = host.stored_bytes(), host.cpu_seconds(), 0
            print(f"{game} on {database}, {seats} seats")
            print(" games   MB   CPU ms a game   KB stored a game")

            while shown < games:
                club.tally = Tally()
                while club.tally.games < games / 10:
                    await asyncio.gather(*map(Table.play_a_game, tables))
                played, shown = club.tally.games, shown + club.tally.games
                each = 1000 * (host.cpu_seconds() - cpu) / played
                size = (host.stored_bytes() - stored) / shown / 1000
                print(f"{shown:6}{host.megabytes():5.0f}{each:16.0f}{size:19.0f}", flush=True)
                cpu = host.cpu_seconds()


async def stages(game: str, database: str, count: int, browsers: bool, stretch: int = 5) -> None:
    """Cost each third of a game on `count` tables of its own.

    A fourth group plays the first third after a log as long as two whole games, which tells the
    cost of a long history from that of a full board. The groups take turns, a few moves at a time,
    so that the machine's drift falls on all alike.
    """
    with terrarium(database) as host:
        async with club_at(host.port, game, 4 * count, browsers=browsers) as (club, tables):
            groups = [tables[number::4] for number in range(4)]
            # A first game warms the server up, and shows how long games are.
            await asyncio.gather(*map(Table.play_a_game, groups[0]))
            third = int(percentile([table.step for table in groups[0]], 0.25)) // 3
            await asyncio.gather(*map(Table.deal, groups[0]))
            for number, group in enumerate(groups[:3]):
                await _advance(group, number * third)
            await asyncio.gather(*(table.dither(6 * third) for table in groups[3]))
            await asyncio.sleep(clerk.ROUND_SECONDS)  # or filing those games would be counted

            seconds, moves = [0.0] * 4, [0] * 4
            for done in range(0, third, stretch):
                for number, group in enumerate(groups):
                    club.tally, cpu = Tally(), host.cpu_seconds()
                    await _advance(group, min(stretch, third - done))
                    seconds[number] += host.cpu_seconds() - cpu
                    moves[number] += len(club.tally.acks)
    print(f"{game} on {database}: {count} tables for each third\n moves       CPU ms a move")
    each = [1000 * cpu / made for cpu, made in zip(seconds, moves, strict=True)]
    for number in range(3):
        print(f"{number * third + 1:4}-{(number + 1) * third:<4}{each[number]:16.2f}")
    print(f"{1:4}-{third:<4}{each[3]:16.2f}  after {6 * third} steps of moves taken back")


async def _advance(tables: list[Table], moves: int) -> None:
    async def play(table: Table) -> None:
        for _ in range(moves):
            if not table.over:
                await table.move()

    await asyncio.gather(*map(play, tables))
