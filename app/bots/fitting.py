"""Fitting a forecast's weights to games that were played, by least-squares TD(λ).

A position's value should equal that of the same seat's position a turn later, and in the end its
real lead. That gives one linear equation for each weight, which is solved outright.

That finds what goes with winning, which is not always what a choice gains. So where a game has a
rough model, two ends of the same turn should also differ by what that model finds.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.bots.judge import Weights

TRACE = 0.6
"""λ. At 0 a position learns only from the next; at 1 only from the result, and so from its luck."""
CAUTION = 40
"""How many positions' worth of belief there is that a term is right as the game wrote it."""
STEADINESS = 100
"""The same, for the belief that it deserves as much trust early in a game as late."""
CONTRAST = 10
"""For how many positions a contrast counts. Its two sides met the same luck, many times over."""

Key = tuple[str, bool]
"""A term, and whether this is its weight at the start of the game."""


class Position(NamedTuple):
    """Where one of a seat's turns ended."""

    lead: float
    """With every weight at 1."""
    parts: dict[Key, float]
    """What each weight multiplies."""
    strayed: bool = False
    """Whether the seat came here by trying something that it did not think best."""


class Contrast(NamedTuple):
    """Two ways to end one turn, and by how much the game's rough model prefers the first."""

    one: Position
    other: Position
    gap: float
    weight: float = 1
    """From 0 to 1: how far that model is believed."""


def fit(histories: Iterable[Sequence[Position]], contrasts: Iterable[Contrast] = ()) -> Weights:
    """Each history is one seat's positions in one game, down to the finished one."""
    traces, changes, surprises = [], [], []
    spread: dict[Key, float] = defaultdict(float)
    for history in histories:
        trace: dict[Key, float] = {}
        for now, then in pairwise(history):
            if then.strayed:
                # What follows an experiment says nothing of the positions before it.
                trace = {}
                continue
            trace = _sum(now.parts, trace, TRACE)
            traces.append(trace)
            changes.append(_sum(now.parts, then.parts, -1))
            surprises.append(then.lead - now.lead)
            for key, amount in now.parts.items():
                spread[key] += amount * amount

    positions = len(traces)
    for one, other, gap, weight in contrasts:
        changes.append(_sum(one.parts, other.parts, -1))
        traces.append(_sum({}, changes[-1], weight * CONTRAST))
        surprises.append(gap - (one.lead - other.lead))

    names = sorted({name for (name, _), total in spread.items() if total})
    keys = [(name, early) for name in names for early in (True, False)]
    left = _matrix(traces, keys).T
    equations = left @ _matrix(changes, keys)
    for index in range(len(keys)):
        partner = index ^ 1
        usual = (spread[keys[index]] + spread[keys[partner]]) / 2 / positions + 0.05
        equations[index, index] += (CAUTION + STEADINESS) * usual
        equations[index, partner] -= STEADINESS * usual
    found = [round(1 + it, 3) for it in np.linalg.solve(equations, left @ surprises).tolist()]
    return dict(zip(names, zip(found[::2], found[1::2], strict=True), strict=True))


def _sum(one: dict[Key, float], other: dict[Key, float], times: float) -> dict[Key, float]:
    total = one.copy()
    for key, amount in other.items():
        total[key] = total.get(key, 0) + times * amount
    return total


def _matrix(rows: list[dict[Key, float]], keys: list[Key]) -> NDArray[np.float64]:
    amounts = (row.get(key, 0) for row in rows for key in keys)
    return np.fromiter(amounts, np.float64).reshape(len(rows), len(keys))


def blended(one: Weights, other: Weights, share: float) -> Weights:
    """Return the weights that are this share of the way from one fit to another."""

    def between(name: str, when: int) -> float:
        return round((1 - share) * one[name][when] + share * other[name][when], 3)

    return {name: (between(name, 0), between(name, 1)) for name in one}
