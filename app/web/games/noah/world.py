"""A web of every card at once, in which menus need no working out for each ecosystem.

Eating in turns comes down to which animals *clash*: which of them cannot share a card.
"""

from collections.abc import Mapping

from app.rules.noah.web import Web, bits

POINT = 256
"""A point outweighs 255 survivors."""


class World:
    def __init__(self, web: Web) -> None:
        self.web = web
        self.needs = [it.need for it in web.members]
        self.sizes = [it.portions for it in web.members]
        self.predators = [0] * web.size
        for at in bits(web.eaters):
            for prey in bits(web.menus[at] & web.whole):
                self.predators[prey] |= 1 << at
        self.worth = [1 + POINT * (it.points + it.extra) for it in web.members]
        """What each card's survival adds, without its bonds."""
        self.bonds = [[it for it in web.bonds if it.holder == 1 << at] for at in range(web.size)]
        self.hunters = web.eaters & ~web.sippers & ~web.scavengers
        """Those who use up whole cards, and take no leftovers."""
        self.nibblers = sum([1 << at for at in bits(self.hunters) if self.needs[at] == 1])
        """Those of them who need just one, so that feeding them is a matching."""
        self.clashes = {at: self._clashes(at) for at in bits(web.eaters)}
        sizes = sorted({it.portions for it in web.members if it.portions > 1}, reverse=True)
        self._by_size = [
            (size, web.mask(it.card for it in web.members if it.portions == size)) for size in sizes
        ]
        waiting = [at for at in bits(web.eaters) if web.menus[at] & self._tier(at)]
        self.waiters = web.scavengers | sum([1 << at for at in waiting])
        """Those who may gain by eating after others of their own tier."""

    def largest(self, food: int) -> int:
        """Return the most portions that any of some cards gives."""
        for portions, cards in self._by_size:
            if food & cards:
                return portions
        return 1

    def _tier(self, at: int) -> int:
        return self.web.tiers[self.web.members[at].tier]

    def _clashes(self, at: int) -> int:
        """A sipper must come before whoever eats its food, and a scavenger after."""
        web, tier = self.web, self.web.members[at].tier
        below, above = sum(web.tiers[:tier]), sum(web.tiers[tier + 1 :])
        if web.sippers >> at & 1:
            return web.eaters & ~web.sippers & below
        if web.scavengers >> at & 1:
            return web.eaters & ~web.scavengers & above
        return self.hunters | web.sippers & above | web.scavengers & below

    def is_tangled(self, meals: Mapping[int, int], fed: int) -> bool:
        """Whether meals with no clash may yet fail: three eat a card, or two wait in a ring."""
        web, waiters = self.web, fed & self.waiters
        if not waiters & waiters - 1:
            return False
        if any(meals[at] & waiters & self._tier(at) for at in bits(waiters)):
            return True
        once = twice = 0
        for at, food in meals.items():
            if not web.sippers >> at & 1:
                if food & twice:
                    return True
                once, twice = once | food, twice | once & food
        return False
