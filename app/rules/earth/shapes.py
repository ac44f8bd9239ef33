"""The shapes that cards name on an island: the parts of its box, lines, neighbours and paths."""

from functools import cache, lru_cache
from typing import NamedTuple

from app.rules.core import grid
from app.rules.core.grid import Cell
from app.rules.earth.layout import Layout
from app.rules.earth.terms import SIDE
from app.rules.earth.vocabulary import Where

FRAME = grid.Frame(SIDE, SIDE)


class Box(NamedTuple):
    """One position of the 4 × 4 box."""

    parts: dict[str, frozenset[Cell]]
    diagonals: tuple[frozenset[Cell], ...]


def boxes(layout: Layout, at: Cell | None = None) -> tuple[Box, ...]:
    """Return every position that the box could still take, with `at` inside it."""
    cells = layout.cells
    if at is None or at in cells:
        return _boxes((*cells,) or (grid.ORIGIN,))
    return _boxes((*cells, at))


@lru_cache(maxsize=4096)
def _boxes(cells: tuple[Cell, ...]) -> tuple[Box, ...]:
    return _boxes_around(grid.bounds(cells))


@cache
def _boxes_around(taken: grid.Box) -> tuple[Box, ...]:
    corners = grid.cell(taken.left, taken.top), grid.cell(taken.right, taken.bottom)
    return tuple(map(_box, FRAME.positions(corners)))


@cache
def _box(position: grid.Box) -> Box:
    rows = position.rows()
    falling = frozenset(row[index] for index, row in enumerate(rows))
    rising = frozenset(row[-1 - index] for index, row in enumerate(rows))
    middle = frozenset(at for row in rows[1:-1] for at in row[1:-1])
    parts = {
        "middle": middle,
        "corners": (falling | rising) - middle,
        "rim": frozenset(at for row in rows for at in row) - middle,
        "diagonals": falling | rising,
    }
    return Box(parts, (falling, rising))


@cache
def around(where: Where, at: Cell) -> frozenset[Cell]:
    """Return the cell itself, its row, its column or its neighbours."""
    if where == "self":
        return frozenset({at})
    if where == "neighbours":
        return frozenset(at + step for step in grid.AROUND)
    across = grid.RIGHT if where == "row" else grid.DOWN
    return frozenset(at + across * steps for steps in range(1 - SIDE, SIDE))


@cache
def lines(kind: str) -> list[frozenset[Cell]]:
    """Return every one of the `rows` or `columns` that an island could reach."""
    rows = FRAME.reach([grid.ORIGIN]).rows()
    return [frozenset(line) for line in (rows if kind == "rows" else zip(*rows, strict=True))]


@lru_cache(maxsize=4096)
def longest_path(cells: frozenset[Cell]) -> int:
    longest = 0
    for start in cells:
        if longest < len(cells):
            longest = max(longest, _onward(start, cells - {start}))
    return longest


def _onward(at: Cell, left: frozenset[Cell]) -> int:
    best = 0
    for side in grid.SIDES:
        if at + side in left and best < len(left):
            best = max(best, _onward(at + side, left - {at + side}))
    return best + 1
