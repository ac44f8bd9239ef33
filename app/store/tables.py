"""Queries about one table: its seats, its watchers and its pinned cards."""

from collections.abc import Callable, Iterable

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, bindparam, or_, select

from app.store import log
from app.store.batches import Batch
from app.store.models.tables import card_sets, seats, tables, watchers
from app.store.prepared import Prepared
from app.store.records import CardSet, Entry, Snapshot, Step, Table
from app.store.rows import WITH_SEATS, columns, seat_columns, table_in

_BY_ID = Prepared(WITH_SEATS.where(tables.c.id == bindparam("id")))
_LOCK = Prepared(select(tables.c.id).where(tables.c.id == bindparam("id")).with_for_update())
_ADD, _ADD_SEATS = Prepared(tables.insert()), Batch(seats)
_UPDATE = Prepared(tables.update().where(tables.c.id == bindparam("key")))
_A_SEAT = seats.update().where(
    seats.c.table_id == bindparam("key"), seats.c.seat == bindparam("number")
)
_RESEAT = Prepared(_A_SEAT)


class GoneError(Exception):
    """The table has been pruned since it was last read."""


class OvertakenError(Exception):
    """Another writer appended that step first, so nothing was changed."""


def add(connection: Connection, *new: Table) -> None:
    for table in new:
        _ADD.run(connection, columns(table))
        _add_seats(connection, table, range(len(table.seats)))


def get(connection: Connection, table_id: str) -> Table | None:
    rows = _BY_ID.run(connection, {"id": table_id})
    table = table_in(rows) if rows else None
    if table and table.watch_code:
        watching = select(watchers.c.user_id).where(watchers.c.table_id == table_id)
        return replace(table, watchers=frozenset(connection.scalars(watching)))
    return table


def with_game(connection: Connection, table_id: str) -> tuple[Table, Snapshot | None, list[Step]]:
    """Read in an order that is safe if a step lands meanwhile.

    The log then reaches the snapshot. The table may be ahead of the log, never behind it, so a step
    that is made from the two is either right or refused by the log. Only moves can be replayed, so
    if a deal or any other step has landed, with its own snapshot, all is read again.
    """
    snapshot = log.snapshot(connection, table_id)
    while True:
        steps, table = since(connection, table_id, -1)
        tail = steps[snapshot.step + 1 :] if snapshot else []
        if (snapshot or not table.card_set) and all(step.kind == "move" for step in tail):
            return table, snapshot, steps
        earlier, snapshot = snapshot, log.snapshot(connection, table_id)
        if snapshot == earlier:  # what is stored is broken, and loading it will say how
            return table, snapshot, steps


def since(connection: Connection, table_id: str, step: int) -> tuple[list[Step], Table]:
    """Return the steps after one, then the table: in that order for the reason in `with_game`."""
    steps, table = log.read(connection, table_id, step + 1), get(connection, table_id)
    if table is None:
        raise GoneError(table_id)
    return steps, table


def id_by_code(connection: Connection, code: str) -> str | None:
    return _id_where(connection, tables.c.code == code)


def id_by_watch_code(connection: Connection, code: str) -> str | None:
    return _id_where(connection, tables.c.watch_code == code)


def id_by_seat_link(connection: Connection, link_hash: str) -> str | None:
    offered = select(seats.c.table_id).where(seats.c.link_hash == link_hash)
    return _id_where(connection, tables.c.id.in_(offered))


def lock(connection: Connection, table_id: str) -> None:
    if connection.dialect.name != "sqlite":  # where the whole transaction is the lock
        _LOCK.run(connection, {"id": table_id})


def amend(
    connection: Connection,
    table_id: str,
    change: Callable[[Table], Table],
    entry: Entry | None = None,
) -> Table:
    """Change a table with its row locked, and append a step. If either fails, neither is kept."""
    # The step first, as the journal does it, so that the two cannot deadlock.
    overtaken = entry is not None and not log.append(connection, [entry])
    lock(connection, table_id)
    before = get(connection, table_id)
    if before is None:
        raise GoneError(table_id)
    after = change(before)
    if overtaken:
        raise OvertakenError(table_id)
    if after == before:
        return before
    after = replace(after, revision=before.revision + 1)
    old = columns(before)
    changed = {name: value for name, value in columns(after).items() if value != old[name]}
    _UPDATE.run(connection, {"key": table_id, **changed})
    _reseat(connection, before, after)
    _rewatch(connection, before, after)
    return after


def add_rematch(connection: Connection, table_id: str, rematch: Table) -> Table:
    """Add the rematch unless the table has one already, and return the table."""

    def link(table: Table) -> Table:
        earlier = get(connection, table.rematch_id) if table.rematch_id else None
        if earlier and (earlier.status == "lobby" or earlier.card_set):
            return table
        add(connection, rematch)
        return replace(table, rematch_id=rematch.id)

    return amend(connection, table_id, link)


def seen_step(connection: Connection, table_id: str, seat: int) -> int | None:
    query = select(seats.c.seen_step).where(seats.c.table_id == table_id, seats.c.seat == seat)
    found: int | None = connection.scalar(query)
    return found


def mark_seen(connection: Connection, table_id: str, seat: int, step: int) -> None:
    behind = _A_SEAT.where(or_(seats.c.seen_step.is_(None), seats.c.seen_step < step))
    connection.execute(behind, {"key": table_id, "number": seat, "seen_step": step})


def add_card_set(connection: Connection, card_set: CardSet) -> None:
    insert = log.INSERT[connection.dialect.name](card_sets).on_conflict_do_nothing()
    connection.execute(insert, msgspec.structs.asdict(card_set))


def card_set(connection: Connection, cards_hash: str) -> CardSet | None:
    row = connection.execute(select(card_sets).where(card_sets.c.hash == cards_hash)).first()
    return CardSet(*row) if row else None


def card_set_hash(connection: Connection, start: str) -> str | None:
    query = select(card_sets.c.hash).where(card_sets.c.hash.startswith(start))
    found: str | None = connection.scalar(query.limit(1))
    return found


def _id_where(connection: Connection, which: ColumnElement[bool]) -> str | None:
    found: str | None = connection.scalar(select(tables.c.id).where(which))
    return found


def _add_seats(connection: Connection, table: Table, numbers: Iterable[int]) -> None:
    rows = [{"seat": number, **seat_columns(table.seats[number])} for number in numbers]
    _ADD_SEATS.put_named(connection, [{"table_id": table.id, "filed": False, **it} for it in rows])


def _reseat(connection: Connection, before: Table, after: Table) -> None:
    for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=False)):
        if old != new:
            forgotten = {} if old.user == new.user else {"seen_step": None}
            values = {"key": after.id, "number": number, **seat_columns(new), **forgotten}
            _RESEAT.run(connection, values)
    _add_seats(connection, after, range(len(before.seats), len(after.seats)))
    if len(after.seats) < len(before.seats):
        spare = (seats.c.table_id == after.id, seats.c.seat >= len(after.seats))
        connection.execute(seats.delete().where(*spare))


def _rewatch(connection: Connection, before: Table, after: Table) -> None:
    if gone := before.watchers - after.watchers:
        those = (watchers.c.table_id == after.id, watchers.c.user_id.in_(gone))
        connection.execute(watchers.delete().where(*those))
    if new := after.watchers - before.watchers:
        connection.execute(watchers.insert(), [{"table_id": after.id, "user_id": it} for it in new])
