"""Filling a table in memory from the database: whole, or by the steps that it lacks."""

import msgspec
from msgspec.structs import replace

from app.store import tables
from app.store.database import Database
from app.store.records import Origin, Step
from app.tables.errors import BrokenTableError
from app.tables.history import History
from app.tables.live import LiveTable
from app.tables.match import Made, Match
from app.tables.restore import restore
from app.tables.shelf import Shelf
from app.tables.trail import Answer
from app.tables.views import fold


async def load(live: LiveTable, database: Database, shelf: Shelf, history: History) -> Made | None:
    """Return the `upgrade` step to append, if older rules wrote the table."""
    table, snapshot, steps = await database.read(tables.with_game, live.table.id)
    if table.card_set is None:
        live.table, live.edition = table, None
        return None
    edition, upgrade = await shelf.pinned(table.card_set), None
    # A finished game is mostly opened for its replay, which would read and fold its log again.
    ours = table.status == "finished" and table.origin != Origin("imported")
    views = history.keep(table.id, steps) if ours else fold(steps)
    if views.public["status"] == "playing":
        if snapshot is None:
            raise BrokenTableError("it has no snapshot")
        live.match, upgrade = restore(edition.game, snapshot, steps)
        live.snapshot_step = snapshot.step
    live.table = replace(table, status=views.public["status"])
    live.edition, live.views = edition, views
    live.recent.clear()
    for step in steps:
        live.remember(step)
    return upgrade


def redone(match: Match | None, step: Step) -> Made | None:
    """Play another process's move here. On `None` the match is spoilt, and must be loaded whole."""
    if not (match and step.kind == "move" and step.version == match.game.version):
        return None
    assert step.seat is not None and step.actor and step.answer
    try:
        answer = msgspec.json.decode(step.answer, type=Answer)
        made = match.answer(step.seat, answer.decision, answer.picks, step.actor, step.move_id)
    except Exception:
        return None  # loading will say what is wrong, if anything is
    return replace(made, step=step) if replace(made.step, at=step.at) == step else None
