"""A feeding found in one pass, which is the best whenever it feeds all that could be fed."""

from collections.abc import Sequence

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
    menus = [web.menus[at] for at in order]
    for place, eater in enumerate(order):
        need, food = web.members[eater].need, menus[place] & larder
        count = food.bit_count()
        if count < need and (not food or web.portions(food) < need):
            continue
        if count > 1:
            food = _least_missed(web, food, need, menus[place + 1 :])
        served.append((eater, food))
        larder = web.after(larder, eater, food)
    return served


def _least_missed(web: Web, offered: int, need: int, rivals: list[int]) -> int:
    """Take cards by how few want them, then by how near they are to the need, then in order."""
    once = twice = thrice = 0
    for menu in rivals:
        once, twice, thrice = once | menu, twice | once & menu, thrice | twice & menu
    if need == 1:
        fewest = offered & ~once or offered & ~twice or offered & ~thrice
        if fewest := fewest & ~web.large if fewest & fewest - 1 else fewest:
            return fewest & -fewest
    for wanted in (once, twice, thrice):
        if (offered & ~wanted).bit_count() >= need:
            offered &= ~wanted
            break
    rivals = [it for it in rivals if it & offered]
    offers = []
    for at in bits(offered):
        wanted, size = 0, web.members[at % web.size].portions
        for menu in rivals:
            wanted += menu >> at & 1
        offers.append((wanted, abs(size - need), at, size))
    food = 0
    for _, _, at, size in sorted(offers):
        food, need = food | 1 << at, need - size
        if need <= 0:
            break
    return food


def feed_around(web: Web, hungry: int, larder: int, planned: Sequence[Meal]) -> Served:
    """Keep some legal meals, and feed whom else it can on cards that those do not touch."""
    kept = [(web.index[meal.eater], web.mask(meal.food)) for meal in planned]
    for eater, _ in kept:
        hungry, larder = hungry & ~(1 << eater), larder | 1 << eater
    for _, food in kept:
        larder &= ~food
    served = kept + feed_greedily(web, hungry, larder)
    return sorted(served, key=lambda meal: web.members[meal[0]].tier)
