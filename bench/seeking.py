"""How long it takes to seek in the longest Earth game, at the server and in Chromium.

    python -m bench.seeking [--deals 4] [--seeks 30] [--seat 0] [--keep FOLDER]

It plays five-seat games at random and as suggested, stores the one with the most steps in a
throwaway SQLite file, and serves it on loopback. `--keep` holds on to the game for later runs.

A seek in Chromium runs from the slider's `input` event until the page's main thread has painted the
frame that shows the new step, with every picture that is on screen. The page opens at the deal, and
the first jump follows as soon as it has rehearsed. Seeks follow each other at once, as when the
slider is dragged, but for the last row's clicks, which are half a second apart. CPU time is shown
beside wall time, since only that means much on a busy machine.
"""

import argparse
import asyncio
import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import httpx
from msgspec.structs import replace

from app.games import GAMES
from app.rules.core.shuffle import seed_from
from app.store import log, tables
from app.store.database import Database
from app.store.migrate import migrate
from app.store.records import Entry, Seat, Step
from app.tables.match import Match
from app.tables.service import Service
from app.tables.shelf import Edition, checked_options
from bench.chromium import new_tab
from bench.load.hosts import Host, Store, serving

GAME, SEATS = "earth", 5
READY = """async () => {
  const isReady = () => document.querySelector("#replay-step:not([data-pictures])");
  do await new Promise((resolve) => setTimeout(resolve, 20)); while (!isReady());
}"""
SEEK = """async (step) => {
  const stage = document.getElementById("stage"), slider = document.getElementById("replay-step");
  const shown = new Promise((resolve) =>
    new MutationObserver((_, it) => (it.disconnect(), resolve()))
      .observe(stage, { attributeFilter: ["data-step"] }));
  const isOnScreen = (element) => {
    const { width, top, bottom, left, right } = element.getBoundingClientRect();
    return width && bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  };
  const began = performance.now();
  slider.value = step;
  slider.dispatchEvent(new Event("input"));
  await shown;
  for (;;) {
    const missing = await new Promise((resolve) => requestAnimationFrame(() => {
      const missing = Array.from(document.images).filter((it) => !it.complete && isOnScreen(it));
      setTimeout(resolve, 0, missing);
    }));
    if (!missing.length) return performance.now() - began;
    await Promise.all(missing.map((it) => it.decode()));
  }
}"""


class Stored(NamedTuple):
    id: str
    token: str
    last: int


def play(edition: Edition, seed: int) -> list[Step]:
    """Odd seeds play at random, which makes for longer games."""
    rng, (game, cards) = Random(seed), edition
    match, made = Match.dealt(game, cards, SEATS, checked_options(game, {}), seed_from(rng))
    steps = [made.step]
    while waiting := match.views.public["waiting"]:
        seat = rng.choice(waiting)
        offer = match.offers[seat][0]
        picks = offer.decision.random_answer(rng) if seed % 2 else offer.decision.suggested
        steps.append(match.answer(seat, offer.id, picks, "person", None).step)
    return steps


async def store_longest(url: str, deals: int) -> Stored:
    with closing(Database(url)) as database:
        migrate(database)
        service = Service(database, [it.load_game() for it in GAMES if it.rules.id == GAME], 0)
        edition = service.shelf.current[GAME]
        steps = max((play(edition, seed) for seed in range(deals)), key=len)
        async with service.running():
            guests = [await service.guests.create(f"Player {n}") for n in range(SEATS)]
            table = await service.lobby.create(guests[0][0], GAME, SEATS, {})
            for user, _ in guests[1:]:
                await service.lobby.join(table.id, user, table.code)
        seats = tuple(Seat(user) for user, _ in guests)
        table = replace(table, status="finished", card_set=edition.hash, seats=seats)
        await database.write(tables.amend, table.id, lambda _: table)
        for step in steps:
            await database.write(log.append, [Entry(table.id, step, changed=table)])
        return Stored(table.id, guests[0][1], len(steps) - 1)


def report(
    name: str, seek: Callable[[int, int], float], stops: list[int], *clocks: Callable[[], float]
) -> None:
    """Go through the stops. Each clock gives CPU seconds, of which the mean is shown."""
    before = [clock() for clock in clocks]
    times = sorted(seek(start, end) for start, end in pairwise(stops) if start != end)
    used = [1000 * (it() - began) / len(times) for it, began in zip(clocks, before, strict=True)]
    figures = [statistics.median(times), times[int(0.95 * len(times))], times[-1], *used]
    print(f"{name:28}" + "".join(f"{it:12.0f}" for it in figures), flush=True)


def measure(host: Host, table: Stored, seeks: int, seat: int) -> None:
    site, server_cpu = host.url, host.cpu_seconds
    rng, replay = Random(0), f"{site}/t/{table.id}/replay"
    jumps, more_jumps = (rng.sample(range(table.last + 1), seeks + 1) for _ in range(2))
    walk = list(range(table.last - seeks, table.last + 1))
    http = httpx.Client(headers={"Authorization": f"Bearer {table.token}"}, trust_env=False)

    def timed(url: str, **query: Any) -> float:
        began = time.perf_counter()
        http.get(url, params=query, timeout=120).raise_for_status()
        return 1000 * (time.perf_counter() - began)

    view = f"{site}/api/v1/tables/{table.id}/view"
    timed(f"{site}/api/v1/games")
    report("view, first from disk", lambda _, to: timed(view, step=to), jumps[:2], server_cpu)
    timed(replay, step=table.last)  # templates are compiled once, when they are first used
    report("view", lambda _, to: timed(view, step=to), jumps, server_cpu)
    report("whole page", lambda _, to: timed(replay, step=to), jumps, server_cpu)
    for name, stops in (("jump", jumps), ("next step", walk)):
        frame = lambda at, to: timed(f"{replay}/frame", shown=at, step=to)  # noqa: E731
        report(f"frame, {name}", frame, stops, server_cpu)

    with new_tab(1440, 900) as tab:
        tab.send("Network.setCookie", name="terrarium", value=table.token, url=site)

        def opening(_: int, step: int) -> float:
            began = time.perf_counter()
            tab.send("Page.navigate", url=f"{replay}?step={step}&seat={seat}")
            tab.run(READY)
            return 1000 * (time.perf_counter() - began)

        def seek(_: int, to: int) -> float:
            return float(tab.run(SEEK, to))

        def click(at: int, to: int) -> float:
            time.sleep(0.5)
            return seek(at, to)

        report("Chromium, opening", opening, [table.last, 0], server_cpu)
        at = 0
        for name, how, stops in (
            ("first jumps", seek, jumps),
            ("later jumps", seek, more_jumps),
            ("end to end", seek, [0, table.last] * (seeks // 2)),
            ("next step", seek, walk[::-1]),
            ("clicks", click, jumps),
        ):
            report(f"Chromium, {name}", how, [at, *stops], server_cpu, tab.cpu_seconds)
            at = stops[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4)
    parser.add_argument("--seeks", type=int, default=30)
    parser.add_argument("--seat", type=int, default=0, help="whose side Chromium shows")
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as throwaway:
        folder = (args.keep or Path(throwaway)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        url, note = f"sqlite:///{folder}/seeking.db", folder / "seeking.json"
        if not note.exists():
            note.write_text(json.dumps(asyncio.run(store_longest(url, args.deals))))
        table = Stored(*json.loads(note.read_text()))
        print(f"{table.last} steps; load average {os.getloadavg()[0]:.1f}; milliseconds")
        heads = ("median", "95%", "worst", "server CPU", "page CPU")
        print(" " * 28 + "".join(f"{it:>12}" for it in heads))
        with serving(Store(url, [])) as host:
            measure(host, table, args.seeks, args.seat)


if __name__ == "__main__":
    main()
