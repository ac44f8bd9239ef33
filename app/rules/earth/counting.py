"""What the words of vocabulary.py come to on one player's island.

`at` is the cell that rows and neighbours are measured from. While the box floats, whatever names
a part of it takes the best position.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import combinations
from math import inf
from typing import Any

from app.rules.core.grid import Cell
from app.rules.earth import shapes
from app.rules.earth.card_set import Cards
from app.rules.earth.layout import Layout
from app.rules.earth.state import Player
from app.rules.earth.terms import TYPES
from app.rules.earth.vocabulary import (
    FROM_BOX,
    LINES,
    STATE_PIECE,
    STOCKS,
    Condition,
    Count,
    Filter,
    Selection,
    Where,
)

FRAME = shapes.FRAME


def passing(cards: Cards, player: Player, wanted: Filter, pool: Iterable[str]) -> list[str]:
    """Return those of some cards that pass a filter."""
    found = filter(cards.printed_matches(wanted).__contains__, pool)
    return _with_pieces(cards, player, wanted, found) if wanted.asks_for_pieces else list(found)


def selections(cards: Cards, player: Player, wanted: Selection, at: Cell | None) -> list[list[str]]:
    """Return the cards that are selected, for each position of the box that matters."""
    return _selections(player.layout(cards), player, wanted, wanted.where, at)


def measure(cards: Cards, player: Player, count: Count, at: Cell | None = None) -> int:
    return count.scaled(max(tallies(cards, player, count, at)))


def holds(cards: Cards, player: Player, goal: Condition, at: Cell | None = None) -> bool:
    if goal.is_holding:
        return goal.allows(player.held(goal.count))
    found = tallies(cards, player, goal, at)
    return any(map(goal.allows, found)) if goal.needs_box else goal.allows(found[0])


def tallies(cards: Cards, player: Player, count: Count, at: Cell | None) -> Sequence[int]:
    """Return what is counted: one number or, if it needs the box, one for each position."""
    if count.is_holding:
        return (player.held(count.count),)
    layout, watches = player.layout(cards), count.watches
    if count.where == "new":
        return _fresh_tallies(layout, player, count, at)
    pieces = (*player.sprouts.values(),) if "sprouts" in watches else ()
    if "growth" in watches:
        pieces += (*player.growth.values(),)
    last = layout.tallies.get((count, at))
    if last is None or last[1] != pieces:
        last = layout.tallies[count, at] = _fresh_tallies(layout, player, count, at), pieces
    return last[0]


def heeds(cards: Cards, count: Count, card: str) -> bool:
    """Whether it might change a count to put a card in a free cell, and pay nothing for it."""
    if count.count in STOCKS:
        return False
    return count.needs_box or any(card in cards.printed_matches(it) for it in count.set or (count,))


def may_hold(cards: Cards, player: Player, goal: Condition) -> bool:
    """Whether a goal holds or, with some pieces and stock, might come to with no more planting."""
    if goal.is_holding:
        return True
    if ceiling(cards, goal, player.layout(cards).laid) < goal.at_least:
        return False
    return not goal.is_fixed or holds(cards, player, goal)


def ceiling(cards: Cards, count: Count, laid: list[str]) -> float:
    """Return a number that a count cannot pass, wherever these cards lay and whatever they held."""
    if count.set:
        return min([len(cards.printed_matches(it).intersection(laid)) for it in count.set])
    found = cards.printed_matches(count).intersection(laid)
    match count.count:
        case "cards" | "path" | "types":
            return len(found)
        case "sprouts" | "growth":
            return sum(filter(None, map(cards.capacity[count.count].get, found)))
        case "rows" | "columns" | "diagonals":
            return len(found) // count.holding
    return inf


def _with_pieces(cards: Cards, player: Player, wanted: Filter, found: Iterable[str]) -> list[str]:
    if wanted.state:
        piece = STATE_PIECE[wanted.state]
        held, capacity = player.pieces(piece), cards.capacity[piece]
        found = [it for it in found if held.get(it) == capacity[it]]
    if wanted.having == "sprouts" or wanted.having == "growth":
        held, least = player.pieces(wanted.having), wanted.min or 0
        most = inf if wanted.max is None else wanted.max
        found = [it for it in found if least <= held.get(it, 0) <= most]
    return list(found)


def _selections(
    layout: Layout, player: Player, wanted: Filter, where: Where, at: Cell | None
) -> list[list[str]]:
    if where == "island" or where == "new":
        return [
            passing(layout.cards, player, wanted, layout.laid if where == "island" else player.new)
        ]
    cell_of = layout.cell_of
    if where in FROM_BOX:
        found = passing(layout.cards, player, wanted, cell_of)
        parts = [box.parts[where] for box in shapes.boxes(layout, at)]
        return [[card for card in found if cell_of[card] in part] for part in parts]
    assert at is not None
    cells = layout.cells
    near = map(cells.__getitem__, filter(shapes.around(where, at).__contains__, cells))
    return [passing(layout.cards, player, wanted, near)]


def _fresh_tallies(layout: Layout, player: Player, count: Count, at: Cell | None) -> list[int]:
    if count.count in LINES:
        return _complete_lines(layout, player, count, at)
    if count.set:
        return _complete_sets(layout, player, count, at)
    if count.where == "island":
        found = passing(layout.cards, player, count, layout.laid)
        return [len(found) if count.count == "cards" else tally(layout, player, count, found)]
    selected = _selections(layout, player, count, count.where, at)
    if count.count == "cards":
        return list(map(len, selected))
    return list(map(partial(tally, layout, player, count), selected))


def _complete_sets(layout: Layout, player: Player, count: Count, at: Cell | None) -> list[int]:
    members = [_selections(layout, player, it, count.where, at) for it in count.set]
    return [whole_sets(list(map(set, candidates))) for candidates in zip(*members, strict=True)]


def tally(layout: Layout, player: Player, count: Count, found: list[str]) -> int:
    """Count the pieces, types, habitats or path of the cards that a count has selected."""
    cards = layout.cards
    match count.count:
        case "sprouts" | "growth":
            return sum(filter(None, map(player.pieces(count.count).get, found)))
        case "types":
            types = [cards.flora[card].type for card in found if card in cards.flora]
            return min(len(TYPES), len(set(types) - {"wild"}) + types.count("wild"))
        case "habitats":
            return len({habitat for card in found for habitat in cards.laid[card].habitats})
        case _:
            planted = [layout.cell_of[card] for card in found if card in layout.cell_of]
            return shapes.longest_path(frozenset(planted))


def _complete_lines(layout: Layout, player: Player, count: Count, at: Cell | None) -> list[int]:
    cell_of = layout.cell_of
    members = [
        {cell_of[card] for card in passing(layout.cards, player, it, cell_of)}
        for it in count.set or (count,)
    ]
    choices: list[Sequence[frozenset[Cell]]]
    if count.needs_box:
        choices = [box.diagonals for box in shapes.boxes(layout, at)]
    else:
        choices = [shapes.lines(count.count)]
    fewest, every = len(count.set) or count.holding, set[Cell]().union(*members)
    if len(every) < fewest:
        return [0] * len(choices)
    found = [[line for line in lines if len(line & every) >= fewest] for lines in choices]
    if count.set:
        found = [[it for it in lines if whole_sets([m & it for m in members])] for lines in found]
    return list(map(len, found))


def whole_sets(candidates: list[set[Any]]) -> int:
    """Return how many sets can be made, given the cards that could be each member."""
    # By Hall's theorem, n sets can be made if every k members have n × k cards between them.
    most = min(map(len, candidates))
    if most and len(set().union(*candidates)) < sum(map(len, candidates)):
        for size in range(2, len(candidates) + 1):
            for group in combinations(candidates, size):
                most = min(most, len(set().union(*group)) // size)
    return most
