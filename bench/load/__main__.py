"""Load a Terrarium of its own on loopback, over the public protocol.

speed       moves for a second of CPU, for programs and browsers, beside boardgame.io
tables      many four-seat tables at a human pace
spectators  a crowd at one table
soak        memory, CPU and bytes stored, over game after game
stages      what a move costs early and late in a game
growth      start-up, lists and loading a table, with ten times as many stored games
"""

import argparse
import resource

import uvloop

from bench.load import capacity, growth, speed, stages
from bench.load.hosts import DATABASES
from bench.load.tables import SEATS

COUNTS = {
    "speed": 50,
    "tables": 2000,
    "spectators": 500,
    "soak": 2000,
    "stages": 50,
    "growth": 2000,
}
SECONDS = {"speed": 4.0, "tables": 60.0, "spectators": 30.0}


async def measure(args: argparse.Namespace) -> None:
    given = (args.game, args.database, args.count or COUNTS[args.what])
    seconds = args.seconds or SECONDS.get(args.what, 0)
    match args.what:
        case "speed":
            await speed.compare(*given, args.rounds, seconds)
        case "tables":
            await capacity.many_tables(*given, seconds, args.browsers, args.workers, args.gap)
        case "spectators":
            await capacity.spectators(*given, seconds, args.browsers)
        case "soak":
            await capacity.soak(*given, args.browsers, args.seats)
        case "stages":
            await stages.compare(*given, args.rounds, args.browsers, args.quiet)
        case "growth":
            await growth.compare(*given, args.rounds)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=COUNTS)
    parser.add_argument("--game", default="verdant")
    parser.add_argument("--database", choices=DATABASES, default="sqlite")
    parser.add_argument("--count", type=int, help=f"tables, spectators or games: {COUNTS}")
    parser.add_argument("--seconds", type=float, help=f"of a round or a run: {SECONDS}")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--browsers", action="store_true", help="take rendered regions too")
    parser.add_argument("--workers", type=int, default=1, help="for `tables`, on PostgreSQL")
    parser.add_argument("--gap", type=float, default=5, help="for `tables`: seconds between moves")
    parser.add_argument("--quiet", action="store_true", help="for `stages`: one move at a time")
    parser.add_argument("--seats", type=int, default=SEATS, help="for `soak`")
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))
    uvloop.run(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
