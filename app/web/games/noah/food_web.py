"""Laying an ecosystem out by tiers, each eater above its food, with an arrow for every bite."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from app.rules.noah.effects import Sips
from app.rules.noah.web import TIERS, Meal, Member

FEWEST_COLUMNS = 5
ROOMY_COLUMNS = 8
MOST_COLUMNS = 12
FEWEST_TIERS = 3
CARD_TOP, CARD_FOOT = 0.35, 0.9
"""How far down its line an arrow leaves a card, and reaches one."""

Fate = Literal["fresh", "eaten", "starving", "extinct"]
Manner = Literal["eats", "sips", "scavenges"]
Bite = tuple[str, str, Manner]
"""The food, its eater, and how it feeds."""
Wish = tuple[float, int, bool, str]
"""Where a card would stand, its number in the row, whether that wish is its own, and the card.
One with no wish stays beside the card before it."""


class Place(Struct, gc=False):
    card: str
    gap: int
    """The half columns left empty before it."""
    fate: Fate


class Line(NamedTuple):
    tier: int
    places: list[Place]


class Arrow(Struct, gc=False):
    """Coordinates are percentages of the board."""

    food: str
    eater: str
    manner: Manner
    planned: bool
    path: str
    x: float
    y: float


class Board(NamedTuple):
    columns: int
    lines: list[Line]
    """From the top."""
    arrows: list[Arrow]

    @property
    def shafts(self) -> list[tuple[Manner, bool, str]]:
        return [(it.manner, it.planned, it.path) for it in self.arrows]

    @property
    def heads(self) -> list[tuple[Manner, bool, float, float]]:
        """All the arrows to one eater share the head of the first."""
        firsts = {it.eater: it for it in reversed(self.arrows)}
        return [(it.manner, it.planned, it.x, it.y) for it in reversed(firsts.values())]

    def rows(
        self, newest: Container[str], served: Container[str], spared: Container[str]
    ) -> list[tuple[int, list[tuple[str, int, Fate, bool, bool, bool]]]]:
        """Return each line's tier and places, with whether each card is among those given."""
        return [
            (
                tier,
                [
                    (at := it.card, it.gap, it.fate, at in newest, at in served, at in spared)
                    for it in places
                ],
            )
            for tier, places in self.lines
        ]


def lay_out(
    members: Mapping[str, Member],
    living: Sequence[str],
    meals: Sequence[Meal],
    starving: Sequence[str] = (),
    extinct: Sequence[tuple[str, int]] = (),
    planned: Collection[str] = (),
) -> Board:
    """`extinct` is animals lost, with their tiers. The meals of the `planned` are not yet eaten."""
    tiers = {card: members[card].tier for card in living}
    tiers.update(extinct)
    bites: list[Bite] = []
    eaters: dict[str, str] = {}
    below: dict[str, Sequence[str]] = {}
    """What each eater should stand above. A sipper in a larger meal stays with that meal."""
    for meal in meals:
        eater = meal.eater
        if type(members[eater].special) is Sips:
            bites += [(food, eater, "sips") for food in meal.food]
            is_shared = any(eater in it.food and len(it.food) > 1 for it in meals)
            below[eater] = () if is_shared else meal.food
            continue
        below[eater] = meal.food
        for food in meal.food:
            bites.append((food, eater, "scavenges" if food in eaters else "eats"))
            eaters.setdefault(food, eater)
    fates: dict[str, Fate] = {food: "eaten" for food in eaters if eaters[food] not in planned}
    for card in starving:
        fates[card] = "starving"
    for card, _ in extinct:
        fates[card] = "extinct"

    order: list[str] = []
    for top in tiers:
        if top not in eaters:
            _chain(top, below, eaters, order)
    rows = _rows(order, tiers, bites)
    columns = max(FEWEST_COLUMNS, *[len(row) for _, row in rows])
    lefts: dict[str, int] = {}
    heights: dict[str, int] = {}
    lines = []
    for height, (tier, row) in enumerate(rows):
        places, edge = [], 0
        for card, left in _arranged(row, below, lefts, 2 * columns):
            places.append(Place(card, left - edge, fates.get(card, "fresh")))
            lefts[card], heights[card], edge = left, height, left + 2
        lines.append(Line(tier, places))
    size = columns, len(rows)
    arrows = [
        Arrow(
            food,
            eater,
            manner,
            eater in planned,
            *_curve(lefts[food], heights[food], lefts[eater], heights[eater], *size),
        )
        for food, eater, manner in bites
    ]
    return Board(columns, lines[::-1], arrows)


def _chain(
    card: str, below: Mapping[str, Sequence[str]], eaters: dict[str, str], order: list[str]
) -> None:
    """Add a card to the order, after all that went into it."""
    for food in below.get(card, ()):
        if eaters.get(food) == card:
            _chain(food, below, eaters, order)
    order.append(card)


def _rows(
    order: list[str], tiers: dict[str, int], bites: list[Bite]
) -> list[tuple[int, list[str]]]:
    """Return each tier's cards from the ground up, in several rows if one is too short."""
    rows: list[tuple[int, list[str]]] = []
    shown: dict[int, list[str]] = {tier: [] for tier in set(tiers.values())}
    for tier in TIERS:
        if len(shown) < FEWEST_TIERS:
            shown.setdefault(tier, [])
    for card in order:
        shown[tiers[card]].append(card)
    for tier, cards in sorted(shown.items()):
        if not tier and len(cards) > ROOMY_COLUMNS + 1:
            # Plants that nothing eats can stand in front, where no arrow passes behind them.
            fed_on = {bite[0] for bite in bites}
            spare = [card for card in cards if card not in fed_on]
            if front := spare[: min(len(cards) - ROOMY_COLUMNS, ROOMY_COLUMNS)]:
                rows.append((tier, front))
            cards = [card for card in cards if card not in front]
        count = -(-len(cards) // MOST_COLUMNS) or 1
        for start in range(count):
            rows.append((tier, cards[start::count]))
    return rows


def _arranged(
    row: list[str], below: Mapping[str, Sequence[str]], lefts: dict[str, int], width: int
) -> Iterable[tuple[str, int]]:
    """Place a row's cards, each as near as it can be to its wish: the middle of its food."""
    if below.keys().isdisjoint(row):
        return zip(row, range((width - 2 * len(row)) // 2, width, 2), strict=False)
    wishes: list[Wish] = []
    rank = -1.0
    for card in row:
        total = count = 0
        for food in below.get(card, ()):
            if food in lefts:
                total, count = total + lefts[food], count + 1
        if count:
            rank = total / count
        wishes.append((rank, len(wishes), count > 0, card))
    wishes.sort()
    return zip([it[-1] for it in wishes], _packed(wishes, width), strict=True)


def _packed(wishes: list[Wish], width: int) -> list[int]:
    """Place cards two half columns wide. Those that would overlap share a run, centred on them."""
    runs: list[tuple[int, float, int]] = []
    """Each one's first card, and the sum and the number of the shifts that are wished in it."""
    for first, (wish, _, is_own, _) in enumerate(wishes):
        start, total, count = (first, wish - 2 * first, 1) if is_own else (first, 0.0, 0)
        while runs and not (count and runs[-1][2] and runs[-1][1] * count <= total * runs[-1][2]):
            start, earlier, more = runs.pop()
            total, count = total + earlier, count + more
        runs.append((start, total, count))
    slack, end = width - 2 * len(wishes), len(wishes)
    lefts = [0] * end
    for start, total, count in reversed(runs):
        shift = min(max(round(total / count), 0), slack) if count else slack // 2
        lefts[start:end], end = range(2 * start + shift, 2 * end + shift, 2), start
    return lefts


@lru_cache(maxsize=8192)
def _curve(
    from_left: int, from_height: int, left: int, height: int, columns: int, lines: int
) -> tuple[str, float, float]:
    from_x, x = 50 * (from_left + 1) / columns, 50 * (left + 1) / columns
    from_line, line = lines - 1 - from_height, lines - 1 - height
    step = 100 / lines
    y = (line + CARD_FOOT) * step
    behind = (from_line + CARD_FOOT - 0.05) * step
    if from_line > line:
        from_y = (from_line + CARD_TOP) * step
        leaves, arrives = from_y - (from_y - y) * 0.6, y + (from_y - y) * 0.6
    else:
        # Food of the eater's own tier is reached by a loop underneath.
        from_y = behind
        leaves = arrives = y + 0.35 * step
    # It starts behind the food, wherever the top of that card turns out to be.
    path = (
        f"M{from_x:.1f} {behind:.1f}V{from_y:.1f}C{from_x:.1f} {leaves:.1f} {x:.1f} {arrives:.1f}"
    )
    return f"{path} {x:.1f} {y:.1f}", round(x, 1), round(y, 1)
