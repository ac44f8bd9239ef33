"""Which regions a step touches, by the paths in its patches."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from operator import itemgetter

import msgspec

from app.store.records import Step
from app.tables.views import NOTHING
from app.web.look import Look
from app.web.scene import slots

PUBLIC = -1
"""The side that stands for every viewer. The others are the seats, and `None` for spectators."""

Readers = frozenset[tuple[int | None, str]]
"""Regions, each as its side and its id."""


class _Operation(msgspec.Struct, gc=False):
    op: str
    path: str


_operations = msgspec.json.Decoder(list[_Operation]).decode


def touched_by(step: Step, look: type[Look]) -> Mapping[int | None, Sequence[str]]:
    """Return the ids of the regions to render again, for each side that has any."""
    seats = len(step.private_patches)
    found = set()
    for side, patch in ((PUBLIC, step.public_patch), *enumerate(step.private_patches)):
        if patch != NOTHING:
            for it in _operations(patch):
                found.add(_readers_of_change(look, seats, side, it.op, it.path))
    return _by_side(frozenset(found))


@lru_cache(4096)
def _by_side(found: frozenset[Readers]) -> Mapping[int | None, Sequence[str]]:
    touched: dict[int | None, list[str]] = {}
    for whose, region in sorted(frozenset().union(*found), key=itemgetter(1)):
        touched.setdefault(whose, []).append(region)
    return touched


@lru_cache(16_384)
def _readers_of_change(look: type[Look], seats: int, side: int, op: str, path: str) -> Readers:
    parts = path.split("/")
    if op != "replace" and parts[-1].isdecimal():  # it shifts the rest of a list
        parts.pop()
    # Below some depth, such as that of a card's id, no region tells two paths apart.
    forks, stem = _forks(look, seats), ""
    for part in parts:
        stem += f"{part}/"
        if stem not in forks:
            break
    return _readers(look, seats, side, stem)


@cache
def _forks(look: type[Look], seats: int) -> set[str]:
    """Return the paths of which some region reads only a part."""
    regions = [it for me in range(seats) for it in slots(look, seats, me).values()]
    reads = {read for it in regions for read in it.reads}
    return {read[: at + 1] for read in reads for at, it in enumerate(read[:-1]) if it == "/"}


_one_of_each: dict[Readers, Readers] = {}
"""So that equal sets are the same object, and are compared at once."""


@lru_cache(16_384)
def _readers(look: type[Look], seats: int, side: int, path: str) -> Readers:
    """Return the regions that read a path in one side's patch."""
    found = frozenset(
        (me if slot.private else PUBLIC, slot.id)
        for me in ((None, *range(seats)) if side == PUBLIC else (side,))
        for slot in slots(look, seats, me).values()
        if any(path.startswith(read) or read.startswith(path) for read in slot.reads)
    )
    return _one_of_each.setdefault(found, found)
