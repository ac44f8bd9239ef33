"""Laying an island out as rows of cells, and marking its way through an ability pass."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.rules.core import Json, grid
from app.rules.earth import aids, effects
from app.rules.earth.card_set import Cards
from app.rules.earth.counting import FRAME
from app.rules.earth.state import Player
from app.rules.earth.terms import SIDE, Action

Rows = tuple[tuple[str, ...], ...]
Stand = tuple[str, str | None, bool, int | None, int | None]
"""A cell, its card, whether that is new, and its sprouts and growth if any fit."""
Amounts = tuple[tuple[str, int], ...]


class InLine(NamedTuple):
    """A card that has yet to fire."""

    place: int
    terms: tuple[Amounts, Amounts] | None
    """What it would cost and give, if the player is being asked about it."""
    advised: bool


class Map(NamedTuple):
    """An island in small: its size, and the SVG path of each kind of square."""

    width: int
    height: int
    taken: str
    best: str
    open: str


def rows(cells: Iterable[str]) -> Rows:
    """Return the island's cells with a margin of one, as far as its box could still reach."""
    return _rows(frozenset(cells))


def box_rows(cells: Iterable[str]) -> Rows:
    """Return one position of the island's box, which is all that an onlooker needs."""
    return _box_rows(frozenset(cells))


def laid(plan: Rows, area: Json) -> list[tuple[str | None, str | None]]:
    """Return each cell's card, or else its name."""
    cells = area["cells"]
    return [_taken(cells[at]) if at in cells else _free(at) for row in plan for at in row]


def stands(plan: Rows, area: Json) -> list[Stand]:
    cells, new, sown, grown = area["cells"].get, area["new"], area["sprouts"], area["growth"]
    return [
        (at, it, it in new, sown.get(it), grown.get(it)) if (it := cells(at)) else _bare(at)
        for row in plan
        for at in row
    ]


# Thousands of tables hold these, and so share them.
@lru_cache(maxsize=1024)
def _taken(card: str) -> tuple[None, str]:
    return None, card


@lru_cache(maxsize=256)
def _free(at: str) -> tuple[str, None]:
    return at, None


@lru_cache(maxsize=256)
def _bare(at: str) -> Stand:
    return at, None, False, None, None


class Maps:
    """Tiny maps of one island. An open cell is a hollow square."""

    def __init__(self, cells: Collection[str]) -> None:
        plan = rows(cells)
        self._size = 5 * len(plan[0]) - 1, 5 * len(plan) - 1
        self._squares = _squares(plan)
        self._taken = "".join([self._squares[it] for it in sorted(map(grid.named, cells))])
        self._known: dict[tuple[int, ...], Map] = {}

    def of(self, sites: Collection[grid.Cell], best: Sequence[bool]) -> Map:
        key = *sites, *best
        if key not in self._known:
            paths = {True: "", False: ""}
            for at, is_best in zip(sites, best, strict=True):
                paths[is_best] += self._squares[at] + ("" if is_best else "m1 1h2v2h-2z")
            taken = self._taken
            for at in sites:  # a card may go in place of another
                taken = taken.replace(self._squares[at], "")
            self._known[key] = Map(*self._size, taken, paths[True], paths[False])
        return self._known[key]


@lru_cache(maxsize=256)
def _squares(plan: Rows) -> dict[grid.Cell, str]:
    return {
        grid.named(cell): f"M{5 * column} {5 * number}h4v4h-4z"
        for number, row in enumerate(plan)
        for column, cell in enumerate(row)
    }


def asked(private: Json, kind: str) -> Json | None:
    """Return the arguments of the viewer's decision of one kind, if there is one."""
    return next((it["args"] for it in private["decisions"] if it["kind"] == kind), None)


def line_up(cards: Cards, player: Player, action: Action, private: Json) -> dict[str, InLine]:
    """Return the cards that are left in the viewer's pass and could fire as things stand."""
    found: dict[str, InLine] = {}
    if now := asked(private, "fire"):
        firing = aids.firing(cards, player, action, (now["card"], now["ability"]))
        terms = tuple(firing.pay.items()), tuple(firing.gain.items())
        found[now["card"]] = InLine(1, terms, now["advised"])
    for card, index in private["to_fire"]:
        if card not in found and effects.can_fire(cards, player, action, (card, index)):
            found[card] = InLine(len(found) + 1, None, False)
    return found


@lru_cache(maxsize=1024)
def _rows(cells: frozenset[str]) -> Rows:
    taken = [grid.named(cell) for cell in cells] or [grid.ORIGIN]
    used, reach = grid.bounds(taken), FRAME.reach(taken)
    shown = grid.Box(
        max(used.left - 1, reach.left),
        max(used.top - 1, reach.top),
        min(used.right + 1, reach.right),
        min(used.bottom + 1, reach.bottom),
    )
    return _named(shown)


@lru_cache(maxsize=1024)
def _box_rows(cells: frozenset[str]) -> Rows:
    used = grid.bounds([grid.named(cell) for cell in cells] or [grid.ORIGIN])
    left, top = (used.left + used.right - 2) // 2, (used.top + used.bottom - 2) // 2
    return _named(grid.Box(left, top, left + SIDE - 1, top + SIDE - 1))


def _named(box: grid.Box) -> Rows:
    return tuple(tuple(map(grid.name, row)) for row in box.rows())
