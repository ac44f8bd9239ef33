"""What one process holds: many tables at a human pace, a crowd at one, and game after game."""

import asyncio
import gc
import time
from random import Random

from bench.load.hosts import Host, cpu_seconds, terrarium
from bench.load.speed import stagger
from bench.load.tables import SEATS, Club, Table, Tally, a_few_at_a_time, club_at, percentile


async def _at_a_pace(
    host: Host, club: Club, tables: list[Table], gap: float, seconds: float
) -> None:
    """Each table keeps to its own timetable, so a slow server is not given a lighter load."""
    gc.disable()  # or the clients' pauses would count as the server's
    rng, began = Random(0), time.monotonic()
    club.tally, cpu, database = Tally(), host.cpu_seconds(), cpu_seconds(host.pids[1:])

    async def keep_time(table: Table) -> None:
        due = began + rng.random() * gap
        while due < began + seconds:
            await asyncio.sleep(due - time.monotonic())
            await table.move()
            due += gap

    await asyncio.gather(*map(keep_time, tables))
    gc.enable()
    took, delays = time.monotonic() - began, club.tally.broadcasts
    cpu, database = host.cpu_seconds() - cpu, cpu_seconds(host.pids[1:]) - database
    print(
        f"{len(delays) / took:.0f} moves a second for {took:.0f} s; move to broadcast p50 "
        f"{percentile(delays, 0.5):.0f} ms, p99 {percentile(delays, 0.99):.0f} ms, "
        f"longest {max(delays):.0f} ms; {club.tally.games} games ended; "
        f"{club.tally.wire / took / 1e6:.1f} MB a second sent, {cpu / took:.2f} cores, "
        f"{host.megabytes():.0f} MB; "
        f"{1000 * cpu / len(delays):.2f} CPU ms a move"
        + (f", of which PostgreSQL {1000 * database / len(delays):.2f}" if database else "")
    )


async def many_tables(
    game: str, database: str, count: int, seconds: float, browsers: bool, workers: int, gap: float
) -> None:
    with terrarium(database, workers) as host:
        async with club_at(host.port, game, count) as (club, tables):
            # A club's tables are at every stage of their games.
            await tables[0].play_a_game()
            await stagger(tables, tables[0].step)
            print(
                f"{game} on {database}: {count} tables, {count * SEATS} sockets, "
                f"{gap:g} s between moves, {workers} worker(s)\nPrograms:"
            )
            await _at_a_pace(host, club, tables, gap, seconds)
            if browsers:
                club.browsers = True
                await a_few_at_a_time(Table.connect, tables)
                print("Browsers, just after all of them have connected:")
                await _at_a_pace(host, club, tables, gap, 3 * gap)
                print("Browsers, from then on:")
                await _at_a_pace(host, club, tables, gap, 2 * seconds)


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
