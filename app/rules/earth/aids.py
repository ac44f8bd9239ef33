"""What a table shows beside the view, worked out from the view and the cards alone.

Each function takes an *area*: one of the view's `players`, or a sealed player's `private.area`.
Whoever has several questions about one can turn it into a player first, with `player_of`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from app.rules.core import Json, Reason, grid
from app.rules.core.grid import Cell
from app.rules.earth import counting, effects, planting, reasons, scoring
from app.rules.earth.card_set import Cards
from app.rules.earth.fauna import is_met
from app.rules.earth.state import Player
from app.rules.earth.tasks import Slot
from app.rules.earth.terms import Action, FaceKind, Goods
from app.rules.earth.vocabulary import Condition

_FACE_KINDS: tuple[FaceKind, ...] = ("island", "climate", "ecosystem")


class Firing(NamedTuple):
    """What one ability would do, were it the only one to fire."""

    card: str
    ability: int
    pay: Goods
    gain: Goods
    """As much as would fit. For a copy, it is the most that it could take."""
    obstacle: str | None
    """The key of the reason why it could not fire."""


class Progress(NamedTuple):
    """How a count stands against its bounds."""

    now: int
    at_least: int
    at_most: int | None
    met: bool


class Site(NamedTuple):
    cell: str
    price: int
    affordable: bool
    points: int
    """The change in the score from planting there, before any ability fires."""
    fauna: list[str]
    """The fauna that it would newly meet."""


def own_area(public: Json, private: Json) -> Json:
    """Return the viewer's area as it really is, even while the others see it frozen."""
    area: Json = private["area"] or public["players"][private["seat"]]
    return area


def firings(cards: Cards, area: Json | Player, action: Action) -> list[Firing]:
    """List what an action would fire: the planted cards in order, then the island and climate."""
    player = player_of(cards, area)
    fired = effects.ability_pass(cards, player, action)
    return [firing(cards, player, action, slot) for slot in fired.planted + fired.beside]


def harvest(fired: Sequence[Firing]) -> Goods:
    """Add up the gains of those firings that cost nothing."""
    total: Goods = {}
    for it in fired:
        for good, amount in () if it.pay or it.obstacle else it.gain.items():
            total[good] = total.get(good, 0) + amount
    return total


def fauna_progress(cards: Cards, area: Json | Player, card: str) -> list[Progress]:
    """Return how a player stands on a fauna's goal and then, if it has one, its prerequisite."""
    player = player_of(cards, area)
    return [_progress(cards, player, goal) for goal in conditions(cards, card)]


def goal_points(cards: Cards, public: Json, area: Json | Player) -> dict[str, int]:
    """Return what each of a player's ecosystems and end-scoring cards scores now."""
    player = player_of(cards, area)
    return scoring.goal_points(cards, player, scoring.goals_of(cards, player, public["ecosystems"]))


def open_cells(area: Json) -> list[str]:
    """Return the free cells that could take a card."""
    return [grid.name(at) for at in planting.open_cells(_bare(area))]


def sites(cards: Cards, public: Json, area: Json, card: str) -> list[Site]:
    """List where a card in the hand could go, at what price, and what it would add there."""
    if card not in cards.plantable:
        return []
    player, shared, racing = player_of(cards, area), public["ecosystems"], unclaimed(public, area)
    before, found = sum(scoring.score(cards, player, shared).values()), []
    for at, price in planting.sites(cards, player, card).items():
        then = planted(cards, player, card, at, price)
        gain = sum(scoring.score(cards, then, shared).values()) - before
        met = [it for it in racing if is_met(cards, then, it)]
        found.append(Site(grid.name(at), price, price <= player.soil, gain, met))
    return found


def unclaimed(public: Json, area: Json) -> list[str]:
    """Return the fauna that a player is still racing for."""
    claimed = (*area["fauna"], *area["noted"])
    return [it["card"] for it in public["fauna"] if it["card"] not in claimed]


def planted(cards: Cards, player: Player, card: str, at: Cell, price: int) -> Player:
    """Return the player as they would be with a card planted and paid for."""
    then = player.copy()
    then.soil, then.hand = max(0, player.soil - price), player.hand[1:]
    planting.lay(cards, then, card, at)
    return then


def conditions(cards: Cards, card: str) -> list[Condition]:
    fauna = cards.fauna[card]
    return [it for it in (fauna.goal, fauna.requires) if it]


def why_unplayable(cards: Cards, area: Json, card: str) -> Reason | None:
    """Say why a card in the hand could not be planted, or played as an event, if it could not."""
    player = player_of(cards, area)
    player.hand[:1] = [card]
    if card in cards.events:
        return reasons.why_not_played(cards, player, card)
    return planting.why_not(cards, player, card)


def firing(cards: Cards, player: Player, action: Action, slot: Slot) -> Firing:
    found = [
        Firing(
            *slot, it.pay, effects.fitting(cards, player, it), effects.obstacle(cards, player, it)
        )
        for it in effects.ways(cards, player, action, slot).values()
    ]
    if len(found) == 1:
        return found[0]
    return max(
        found,
        key=lambda it: (not it.obstacle, sum(it.gain.values()) - sum(it.pay.values())),
        default=Firing(*slot, {}, {}, "nothing_to_gain"),
    )


def _progress(cards: Cards, player: Player, goal: Condition) -> Progress:
    found, met = counting.measure(cards, player, goal), counting.holds(cards, player, goal)
    return Progress(found, goal.at_least, goal.at_most, met)


def player_of(cards: Cards, area: Json | Player) -> Player:
    """Return the area as a player, who shares a layout with all others that have these cards."""
    return area if isinstance(area, Player) else restocked(cards, _bare(area), area)


def restocked(cards: Cards, laid_out: Player, area: Json) -> Player:
    """Return an area as a player, given one with the same cards, planted in the same order."""
    player = replace(
        laid_out,
        sprouts=area["sprouts"],
        growth=area["growth"],
        soil=area["soil"],
        hand=[effects.UNSEEN] * area["hand"],
        compost=[effects.UNSEEN] * area["compost"],
        events=area["events"],
        fauna=area["fauna"],
        forgone=tuple(area["forgone"]),
        first_island=area["first_island"],
        new=tuple(area["new"]),
    )
    player._layout = laid_out.layout(cards)
    return player


def _bare(area: Json) -> Player:
    # A layout remembers pieces by their order, so that is part of the key.
    faces = area["island"], area["climate"], area["ecosystem"]
    return _laid_out(faces, tuple(area["cells"].items()), (*area["sprouts"], *area["growth"]))


@lru_cache(maxsize=1024)
def _laid_out(
    faces: tuple[str | None, ...], cells: tuple[tuple[str, str], ...], _order: tuple[str, ...]
) -> Player:
    return Player(
        seat=0,
        faces={kind: it for kind, it in zip(_FACE_KINDS, faces, strict=True) if it},
        cells=dict(sorted((grid.named(cell), card) for cell, card in cells)),
    )
