"""Trying a card in every free cell of an island, without planting it.

It finds what `aids.sites` does, with a fraction of the work. A count sees only which cells pass
its filters, so one more card is one more cell in some of those sets. A goal tells only a few kinds
of card apart, so it is scored once for each kind.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from operator import add, and_, itemgetter, mul
from typing import NamedTuple

from app.rules.core import grid
from app.rules.core.grid import Cell
from app.rules.earth import aids, counting, shapes
from app.rules.earth.card_set import Cards
from app.rules.earth.state import Player
from app.rules.earth.terms import PIECES
from app.rules.earth.vocabulary import FROM_BOX, LINES, Condition, Count, Filter

Prices = dict[Cell, int]
Cells = frozenset[Cell]

_SPENT = ("soil", "hand")
"""What a planting takes from the stock."""
_BESIDE = (grid.cell(0, 20), grid.cell(0, 22))
"""The cells that stand for the island and climate cards, far from any other."""


class Case(NamedTuple):
    """A card in one cell, or else the island as it is; with the box in one place, if it matters."""

    cell: Cell | None
    price: int
    box: shapes.Box | None


class Aim:
    """A fauna, a goal, or all the goals that share one position of the box."""

    def __init__(self, cards: Cards, *goals: str) -> None:
        self.cards, self.goals = cards, goals
        self.is_fauna = goals[0] in cards.fauna
        self.counts: Sequence[Count] = (
            aids.conditions(cards, goals[0])
            if self.is_fauna
            else [count for it in goals for count in cards.goal_counts[it]]
        )
        self.shifting = [it for it in self.counts if it.watches]
        self.by_price = any(it.count == "soil" for it in self.counts)
        self._any_card = any(it.needs_box or it.count in _SPENT for it in self.counts)
        self.can_sway = self._any_card or any(
            _passes_bare(wanted)
            for it in self.counts
            if not (it.is_holding or it.count in PIECES)
            for wanted in it.set or (it,)
        )
        """Whether any planting in a free cell could change it."""
        self.likeness = cache(self._likeness)

    def _likeness(self, card: str) -> Hashable:
        """Return all that it sees of a card, which is `None` if the card leaves it as it is."""
        seen: list[Hashable] = []
        for count in self.counts:
            for wanted in () if count.is_holding else count.set or (count,):
                passes = _passes_bare(wanted) and card in self.cards.printed_matches(wanted)
                seen.append(card if passes and count.count in ("types", "habitats") else passes)
        return tuple(seen) if self._any_card or any(seen) else None


class Trials:
    """On one island, with its pieces and stock as they are now."""

    def __init__(self, cards: Cards, player: Player) -> None:
        self._cards, self._player = cards, player
        self._layout = layout = player.layout(cards)
        beside = zip(_BESIDE, layout.laid[len(layout.cells) :], strict=False)
        self._card_at = {**layout.cells, **dict(beside)}
        self._cell_of = dict(zip(self._card_at.values(), self._card_at, strict=True))
        self._found: dict[Filter, Cells] = {}

    def essence(self, aim: Aim) -> Hashable:
        """Return all of the pieces and stock that bears on an aim's trials."""
        return tuple([self._essence(it) for it in aim.shifting])

    def _essence(self, count: Count) -> Hashable:
        if not count.is_holding:
            counted = count.count == "sprouts" or count.count == "growth"
            pieces = self._player.pieces(count.count).items() if counted else ()  # type: ignore[arg-type]
            return *map(self._passing, count.set or (count,)), *pieces
        held = self._player.held(count.count)
        if not isinstance(count, Condition):
            return held
        if count.count not in _SPENT:
            return count.allows(held)
        return None if held < count.at_least else held

    def gains(self, aim: Aim, card: str, prices: Prices) -> list[int]:
        """Return what a card adds to some goals in each cell. It may be one of them."""
        floats = aim.goals[0] in self._cards.floating_goals
        in_play = [it for it in aim.goals if it != card]
        before = max(self._points(in_play, None, self._as_it_is(floats))) if in_play else 0
        cases = self._cases(prices, floats)
        after = self._points(aim.goals, card, cases)
        return [it - before for it in (_best_by_cell(cases, after) if floats else after)]

    def meets(self, aim: Aim, card: str, prices: Prices) -> list[int]:
        """Return whether a fauna is met with a card in each cell."""
        met = [1] * len(prices)
        for goal in aids.conditions(self._cards, aim.goals[0]):
            cases = self._cases(prices, goal.needs_box)
            holds: list[int] = list(map(goal.allows, self._tallies(goal, None, card, cases)))
            met = list(map(and_, met, _best_by_cell(cases, holds) if goal.needs_box else holds))
        return met

    def _as_it_is(self, floats: bool) -> list[Case]:
        return [Case(None, 0, box) for box in (shapes.boxes(self._layout) if floats else [None])]

    def _cases(self, prices: Prices, floats: bool) -> list[Case]:
        if not floats:
            return [Case(at, price, None) for at, price in prices.items()]
        return [
            Case(at, price, box)
            for at, price in prices.items()
            for box in shapes.boxes(self._layout, at)
        ]

    def _points(self, goals: Iterable[str], card: str | None, cases: list[Case]) -> list[int]:
        total = [0] * len(cases)
        for goal in goals:
            origin = self._layout.cell_of.get(goal)
            if ecosystem := self._cards.ecosystems.get(goal):
                terms = [(ecosystem.score, ecosystem.per, None)]
            else:
                terms = [(it.score, it.per, it.when) for it in self._cards.scorings[goal]]  # type: ignore[misc]
            for score, per, when in terms:
                worth = [score] * len(cases)
                if per:
                    tallies = self._tallies(per, origin, card, cases)
                    scored = {it: score * per.scaled(it) for it in set(tallies)}
                    worth = list(map(scored.__getitem__, tallies))
                if when:
                    holds = map(when.allows, self._tallies(when, origin, card, cases))
                    worth = list(map(mul, worth, holds))
                total = list(map(add, total, worth))
        return total

    def _tallies(
        self, count: Count, origin: Cell | None, card: str | None, cases: list[Case]
    ) -> list[int]:
        """With no `origin`, rows and neighbours are those of the card on trial."""
        if count.is_holding:
            held = self._player.held(count.count)
            if count.count == "soil":
                return [max(0, held - it.price) for it in cases]
            return [max(0, held - 1) if card and count.count == "hand" else held] * len(cases)
        if count.count in ("cards", "sets") and count.where == "island" and len(cases) > 1:
            return self._tallies(count, origin, card, cases[:1]) * len(cases)
        members = [self._selected(it, count, origin, card, cases) for it in count.set or (count,)]
        if count.count == "cards":
            return list(map(len, members[0]))
        if count.count == "sets":
            return [counting.whole_sets([*it]) for it in zip(*members, strict=True)]
        if count.count == "path":
            return [shapes.longest_path(it.difference(_BESIDE)) for it in members[0]]
        if count.count in LINES:
            return self._lines(count, members, cases)
        found = ([self._card_at.get(at, card or "") for at in it] for it in members[0])
        return [counting.tally(self._layout, self._player, count, it) for it in found]

    def _passing(self, wanted: Filter) -> Cells:
        if (cells := self._found.get(wanted)) is None:
            found = counting.passing(self._cards, self._player, wanted, self._layout.laid)
            cells = self._found[wanted] = frozenset(map(self._cell_of.__getitem__, found))
        return cells

    def _selected(
        self, wanted: Filter, count: Count, origin: Cell | None, card: str | None, cases: list[Case]
    ) -> list[Cells]:
        cells, where = self._passing(wanted), count.where
        if card in self._cards.printed_matches(wanted) and _passes_bare(wanted):
            found = [cells | {at} for at in map(_cell_of_case, cases)]
        else:
            found = [cells] * len(cases)
        if where == "island":
            return found
        if where in FROM_BOX:
            areas = [it.box.parts[where] for it in cases if it.box]
        elif origin is None:
            areas = [shapes.around(where, at) for at in map(_cell_of_case, cases)]
        else:
            areas = [shapes.around(where, origin)] * len(cases)
        return list(map(and_, found, areas))

    def _lines(self, count: Count, members: list[list[Cells]], cases: list[Case]) -> list[int]:
        fewest = len(count.set) or count.holding
        lines: Sequence[Cells] = ()
        if not count.needs_box:
            # One card completes only a line that lacks one at most.
            laid = frozenset.union(*map(self._passing, count.set or (count,)))
            lines = [it for it in shapes.lines(count.count) if len(it & laid) >= fewest - 1]
            if not lines:
                return [0] * len(cases)
        found = []
        for (_, _, box), *sets in zip(cases, *members, strict=True):
            complete = 0
            for line in box.diagonals if box and count.needs_box else lines:
                if count.set:
                    complete += counting.whole_sets([line & it for it in sets]) > 0
                else:
                    complete += len(line & sets[0]) >= fewest
            found.append(complete)
        return found


_cell_of_case = itemgetter(0)


def _passes_bare(wanted: Filter) -> bool:
    """Whether a card with no pieces on it could pass."""
    return not (wanted.state or (wanted.asks_for_pieces and wanted.min))


def _best_by_cell(cases: list[Case], values: list[int]) -> list[int]:
    best: dict[Cell | None, int] = {}
    for (at, _, _), value in zip(cases, values, strict=True):
        if value > best.setdefault(at, value):
            best[at] = value
    return list(best.values())
