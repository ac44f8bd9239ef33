"""Which regions a step touches, by the paths in its patches."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial, reduce
from operator import or_

import msgspec

from app.store.records import Step
from app.tables.views import NOTHING
from app.web.look import Look
from app.web.scene import slots

PUBLIC = -1
"""The side that stands for every viewer. The others are the seats, and `None` for spectators."""

PATHS_KEPT = 4096
"""For each side's patches."""


class _Operation(msgspec.Struct, frozen=True, gc=False):
    op: str
    path: str


_operations = msgspec.json.Decoder(list[_Operation]).decode


class Touching:
    """For one game and number of seats. A set of regions is a mask, with a bit for each."""

    def __init__(self, look: type[Look], seats: int) -> None:
        self._reads: dict[tuple[int | None, str], set[str]] = {}
        """By each region's side and id."""
        for me in (None, *range(seats)):
            for slot in slots(look, seats, me).values():
                self._reads[me if slot.private else PUBLIC, slot.id] = set(slot.reads)
        paths = set[str]().union(*self._reads.values())
        self._forks = {it[: at + 1] for it in paths for at in range(len(it) - 1) if it[at] == "/"}
        """The paths of which some region reads only a part."""
        self._readers = lru_cache(PATHS_KEPT)(self._readers_of_path)
        self._by_side = lru_cache(PATHS_KEPT)(self._named)
        self._of_patches = [
            lru_cache(PATHS_KEPT)(partial(self._readers_of_change, side))
            for side in (PUBLIC, *range(seats))
        ]

    def of(self, step: Step) -> Mapping[int | None, Sequence[str]]:
        """Return the ids of the regions to render again, for each side that has any."""
        found, patches = 0, (step.public_patch, *step.private_patches)
        for readers, patch in zip(self._of_patches, patches, strict=True):
            if patch != NOTHING:
                found = reduce(or_, map(readers, _operations(patch)), found)
        return self._by_side(found)

    def _named(self, found: int) -> Mapping[int | None, Sequence[str]]:
        touched: dict[int | None, list[str]] = {}
        for at, (side, region) in enumerate(self._reads):
            if found >> at & 1:
                touched.setdefault(side, []).append(region)
        return touched

    def _readers_of_change(self, side: int, change: _Operation) -> int:
        parts = change.path.split("/")
        if change.op != "replace" and parts[-1].isdecimal():  # it shifts the rest of a list
            parts.pop()
        # Below some depth, such as that of a card's id, no region tells two paths apart.
        stem = ""
        for part in parts:
            stem += f"{part}/"
            if stem not in self._forks:
                break
        return self._readers(side, stem)

    def _readers_of_path(self, side: int, path: str) -> int:
        """Return the regions that read a path in one side's patch."""
        return sum(
            1 << at
            for at, ((whose, _), reads) in enumerate(self._reads.items())
            if side in (PUBLIC, whose)
            and any(path.startswith(it) or it.startswith(path) for it in reads)
        )


touching = cache(Touching)
