"""A feeding found in one pass, which is the best whenever it feeds all that could be fed."""

from collections.abc import Sequence
from functools import cache, lru_cache

from app.rules.noah.search.lanes import DIGITS
from app.rules.noah.web import Meal, Web, bits

Served = list[tuple[int, int]]
"""Each eater and its food, in the order of eating."""


def within_reach(web: Web, hungry: int, larder: int) -> int:
    """Return the animals that could be fed if none had a rival."""
    reached, before = 0, -1
    while reached != before:
        before = reached
        for at in bits(hungry & ~reached):
            if web.can_feed(at, larder | reached):
                reached |= 1 << at
    return reached


def eating_order(web: Web, hungry: int) -> list[int]:
    """Order by tier. In each, sippers come first, and then those with the least choice."""

    def place(at: int) -> tuple[int, ...]:
        member, menu = web.members[at], web.menus[at]
        waits = bool(menu & web.tiers[member.tier] or web.scavengers >> at & 1)
        return member.tier, not web.sippers >> at & 1, waits, menu.bit_count(), menu, -member.need

    return sorted(bits(hungry), key=place) if hungry & hungry - 1 else list(bits(hungry))


def feed_greedily(web: Web, hungry: int, larder: int) -> Served:
    """Let each animal in turn take the food that the fewest of those after it could eat."""
    served = []
    order = eating_order(web, hungry)
    menus = [_spread(web.menus[at]) for at in order]
    demand = sum(menus)
    for eater, menu in zip(order, menus, strict=True):
        demand -= menu
        need, food = web.members[eater].need, web.menus[eater] & larder
        if not web.suffices(food, eater):
            continue
        if food.bit_count() > 1:
            food = _least_missed(web, food, need, demand.to_bytes(2 * web.size + 1, "little"))
        served.append((eater, food))
        larder = web.after(larder, eater, food)
    return served


@lru_cache(maxsize=4096)
def _spread(menu: int) -> int:
    """Give each bit a byte, so that a sum of menus counts the takers of every card at once."""
    return int.from_bytes(f"{menu:b}".encode().translate(DIGITS))


def _least_missed(web: Web, offered: int, need: int, takers: bytes) -> int:
    """Take cards by how few want them, then by how near each is to the need, then in order."""
    offers, sizes, food = bits(offered), web.sizes, 0
    if offered & web.large:
        offers = sorted(offers, key=sizes.translate(_distances(need)).__getitem__)
    for at in sorted(offers, key=takers.__getitem__):
        food, need = food | 1 << at, need - sizes[at]
        if need <= 0:
            break
    return food


@cache
def _distances(need: int) -> bytes:
    return bytes([abs(size - need) for size in range(256)])


def feed_around(web: Web, hungry: int, larder: int, planned: Sequence[Meal]) -> Served:
    """Keep some legal meals, and feed whom else it can on cards that those do not touch."""
    kept = [(web.index[meal.eater], web.mask(meal.food)) for meal in planned]
    for eater, _ in kept:
        hungry, larder = hungry & ~(1 << eater), larder | 1 << eater
    for _, food in kept:
        larder &= ~food
    served = kept + feed_greedily(web, hungry, larder)
    return sorted(served, key=lambda meal: web.members[meal[0]].tier)
