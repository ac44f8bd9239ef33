"""Who may be voted out, and when a vote carries. It reads a table's recent steps for the times."""

from collections.abc import Iterator
from itertools import pairwise

from app.store.records import Step, Table, now
from app.tables.attendance import Announcement, announcement_in
from app.tables.live import LiveTable

USUAL_GAP = 3
"""A table's pace is its third longest recent wait, so that one dinner break does not set it."""


def voters(table: Table, against: int | None) -> set[int]:
    """Return the seats that have a say: every person who is not away, but the one voted on."""
    return {
        number
        for number, seat in enumerate(table.seats)
        if seat.user and number != against and table.attendance.absence(number) is None
    }


def cast_on(table: Table, against: int | None) -> set[int]:
    return {vote.seat for vote in table.attendance.votes if vote.against == against}


def is_absent(live: LiveTable, seat: int, patience: float) -> bool:
    """Say whether a person may be voted out. Under a clock, they have a right to their time."""
    table = live.table
    if table.seats[seat].user is None or table.attendance.has_left(seat) or table.attendance.paused:
        return False
    if table.clock:
        return table.attendance.absence(seat) == "away"
    since = _owing_since(live, seat)
    if since is None or now() - since < patience:
        return False  # as nearly always, and so without unpacking the older steps
    return now() - since >= _at_its_pace(live, patience)


def carries(live: LiveTable, against: int | None, cast: set[int], patience: float) -> bool:
    """Abandoning takes everybody. So does voting out, or else a wait in which nobody objects.

    Without that wait two people who had gone would block each other's removal for ever, and one
    player could remove their only opponent without warning.
    """
    table = live.table
    unanimous = voters(table, against) <= cast
    if against is None or table.clock:
        return unanimous
    user = table.seats[against].user
    if unanimous and len(cast) > 1 and not (user and user.id in live.present):
        return True
    opened = _opened_at(live, against)
    return not table.attendance.paused and now() - opened >= _at_its_pace(live, patience)


def paused_at(live: LiveTable) -> int:
    return next((step.at for step, it in _announcements(live) if it.kind == "paused"), 0)


def _at_its_pace(live: LiveTable, patience: float) -> float:
    """A group that moves once a day is not kept waiting by three minutes."""
    moves = [step.at for step in live.recent if step.seat is not None]
    gaps = sorted((later - earlier for earlier, later in pairwise(moves)), reverse=True)
    return max(patience, 2 * gaps[USUAL_GAP - 1] if len(gaps) >= USUAL_GAP else 0)


def _opened_at(live: LiveTable, against: int) -> int:
    """Return since when the votes against a seat have stood while it could answer them."""
    standing = cast_on(live.table, against)
    opened = now()
    for step, it in _announcements(live):
        if not standing:
            return opened
        if it.kind == "resumed":
            return step.at
        if it.kind == "voted_against" and it.against_seat == against and it.seat in standing:
            standing.remove(it.seat)
            opened = step.at
    return live.recent[0].at if standing else opened


def _owing_since(live: LiveTable, seat: int) -> int | None:
    """Return since when the table has waited for a seat without a sign of life from it."""
    since = None
    for step in reversed(live.recent):
        if not step.waiting >> seat & 1:
            break
        since = step.at
        if step.seat == seat or _restarts_wait(announcement_in(step), seat):
            break
    return since


def _restarts_wait(it: Announcement | None, seat: int) -> bool:
    if it is None:
        return False
    return it.kind == "resumed" or (it.seat == seat and it.kind in ("declined", "seat_taken"))


def _announcements(live: LiveTable) -> Iterator[tuple[Step, Announcement]]:
    """The newest first."""
    for step in reversed(live.recent):
        if it := announcement_in(step):
            yield step, it
