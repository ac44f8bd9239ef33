"""What start-up, lists and loading a table cost, before and after a site grows tenfold."""

import asyncio
import tempfile
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import dataclass
from statistics import median

import httpx
from sqlalchemy import select, true

from app.store.database import Database
from app.store.models.tables import steps, tables
from bench import stored_games
from bench.load.hosts import Host, Store, cpu_seconds, new_store, serving
from bench.load.tables import PATIENCE, Table, club_at, spread

LOGGED_ONE_IN = 10
TABLES, MOVES, REQUESTS = 100, 80, 200
WARM_UP = 3
LISTS = {
    "my tables": "/me/tables",
    "public tables": "/tables",
    "my history": "/me/history",
}

Request = tuple[str, str]
"""A path, and the token to ask with."""


async def compare(game: str, database: str, count: int, rounds: int) -> None:
    with new_store(database) as small, new_store(database) as large:
        sites = [await _site(game, small, count), await _site(game, large, 10 * count)]
        measured = [await _round(sites) for _ in range(rounds)]
        sizes = [Host(0, [], site.store.url).stored_bytes() / 1e6 for site in sites]

    print(f"{game} on {database}: CPU ms by stored games, the median of {rounds} rounds")
    print(f"{'':24}{count:10}{10 * count:10}   larger / smaller")
    for name in measured[0]:
        pairs = [costs[name] for costs in measured]
        few, many = map(median, zip(*pairs, strict=True))
        print(f"{name:24}{few:10.1f}{many:10.1f}   {spread([b / a for a, b in pairs])}")
    print(f"{'(database, MB)':24}{sizes[0]:10.0f}{sizes[1]:10.0f}")


@dataclass
class Site:
    store: Store
    requests: dict[str, list[Request]]


async def _site(game: str, store: Store, games: int) -> Site:
    _stock(store, games)
    with serving(store) as host:
        async with club_at(host.port, game, 1 + TABLES) as (_, (model, *running)):
            await asyncio.gather(model.play_a_game(), *map(_play_some, running))
    _copy_log(store, model.id, games // LOGGED_ONE_IN)
    lists = {name: [(path, stored_games.TOKEN)] * REQUESTS for name, path in LISTS.items()}
    views = [(f"/tables/{it.id}/view", it.tokens[0]) for it in running]
    return Site(store, lists | {"loading a table": views})


async def _round(sites: list[Site]) -> dict[str, list[float]]:
    """Start a server for each site, and ask them in turns, so that drift falls on both alike."""
    with ExitStack() as stack:
        hosts, costs = [], defaultdict(list)
        for site in sites:
            before = cpu_seconds(site.store.pids)
            hosts.append(stack.enter_context(serving(site.store)))
            costs["start-up"].append(1000 * (hosts[-1].cpu_seconds() - before))
        async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE) as http:
            for name in sites[0].requests:
                asked = [site.requests[name] for site in sites]
                await _in_turns(http, hosts, [it[:WARM_UP] for it in asked])
                costs[name] = await _in_turns(http, hosts, [it[WARM_UP:] for it in asked])
        return costs


async def _play_some(table: Table) -> None:
    for _ in range(MOVES):
        await table.move()


async def _in_turns(
    http: httpx.AsyncClient, hosts: list[Host], asked: list[list[Request]]
) -> list[float]:
    """Return each server's CPU milliseconds for one of its requests."""
    before = [host.cpu_seconds() for host in hosts]
    for requests in zip(*asked, strict=True):
        for host, (path, token) in zip(hosts, requests, strict=True):
            headers = {"Authorization": f"Bearer {token}"}
            (await http.get(f"{host.url}/api/v1{path}", headers=headers)).raise_for_status()
    spent = [host.cpu_seconds() - it for host, it in zip(hosts, before, strict=True)]
    return [1000 * seconds / len(asked[0]) for seconds in spent]


def _stock(store: Store, games: int) -> None:
    if not store.pids:
        stored_games.build(store.url, games)
        return
    with tempfile.TemporaryDirectory() as folder:
        stored_games.build(f"sqlite:///{folder}/stock.db", games)
        stored_games.copy(f"sqlite:///{folder}/stock.db", store.url)


def _copy_log(store: Store, model_id: str, copies: int) -> None:
    """Give some of the made-up games the steps of a real one, so that the log grows too."""
    made_up = (tables.c.card_set == stored_games.CARDS.hash, tables.c.status == "finished")
    chosen = select(tables.c.id).where(*made_up).limit(copies).subquery()
    rows = (
        select(chosen.c.id, *list(steps.c)[1:])
        .join_from(chosen, steps, true())
        .where(steps.c.table_id == model_id)
    )
    with closing(Database(store.url)) as database:
        database.transact(lambda it: it.execute(steps.insert().from_select(list(steps.c), rows)))
