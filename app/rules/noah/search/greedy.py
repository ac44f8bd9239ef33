"""A feeding found in one pass, which is the best whenever it feeds all that could be fed."""

from collections.abc import Sequence
from functools import cache

from app.rules.noah.web import Meal, Web, bits

Served = list[tuple[int, int]]
"""Each eater and its food, in the order of eating."""
Takers = list[int]
"""A count for every card at once: one mask for each binary digit, the highest first."""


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
    places = []
    for at in bits(hungry):
        member, menu = web.members[at], web.menus[at]
        tier, hunts = member.tier, not web.sippers >> at & 1
        waits = menu & web.tiers[tier] > 0 or web.scavengers >> at & 1
        places.append((tier, hunts, waits, menu.bit_count(), menu, -member.need, at))
    places.sort()
    return [place[-1] for place in places]


def feed_greedily(web: Web, hungry: int, larder: int) -> Served:
    """Let each animal in turn take the food that the fewest of those after it could eat."""
    served = []
    order = eating_order(web, hungry)
    for eater, takers in zip(order, _takers_after(web, order), strict=True):
        need, food = web.members[eater].need, web.menus[eater] & larder
        if not web.suffices(food, eater):
            continue
        if food & food - 1:
            food = _least_missed(web, food, need, takers)
        served.append((eater, food))
        larder = web.after(larder, eater, food)
    return served


def _takers_after(web: Web, order: list[int]) -> list[Takers]:
    """For each animal, count those after it that could eat each card."""
    digits: Takers = []
    found = [digits] if order else []
    for eater in order[:0:-1]:
        carry, digits = web.menus[eater], digits.copy()
        place = len(digits)
        while carry and place:
            place -= 1
            digit = digits[place]
            digits[place], carry = digit ^ carry, digit & carry
        if carry:
            digits.insert(0, carry)
        found.append(digits)
    return found[::-1]


def _least_missed(web: Web, offered: int, need: int, takers: Takers) -> int:
    """Take cards by how few want them, then by how near each is to the need, then in order."""
    food, short = 0, need
    while short > 0:
        best = offered ^ food
        for digit in takers:
            best = best & ~digit or best
        if best & web.large:
            at = min(bits(best), key=web.sizes.translate(_distances(need)).__getitem__)
            food, short = food | 1 << at, short - web.sizes[at]
        else:
            food, short = food | best & -best, short - 1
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
