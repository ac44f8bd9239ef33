"""Seeing that some animals cannot all be fed, by counting their food. It misses some shortages."""

from app.rules.noah.web import bits
from app.web.games.noah.world import World

Diner = tuple[int, int, int, int]
"""An animal's menu, its need, the fewest cards that could meet that, and its own bit."""


class Crowding:
    """For one ecosystem, in which all but the `starving` are known to have enough."""

    def __init__(self, world: World, edible: int, starving: int) -> None:
        self._world, self._edible, self._starving = world, edible, starving
        self._hunters = {it: self._diner(it, edible) for it in bits(edible & world.hunters)}
        self._known: dict[tuple[int, int], int] = {}

    def rivals(self, at: int, dropped: int) -> int:
        """Return some animals that plainly cannot all be fed beside a newcomer, or else none."""
        if (found := self._known.get((at, dropped))) is None:
            found = self._known[at, dropped] = self._rivals(at, dropped)
        return found

    def _rivals(self, at: int, dropped: int) -> int:
        web, newcomer = self._world.web, 1 << at
        larder = (self._edible | newcomer) ^ dropped
        own = everything = web.menus[at] & larder
        if dropped and web.portions(own) < self._world.needs[at]:
            return newcomer
        # Only those who could eat the newcomer or the dropped have another menu now.
        changed, pantries = newcomer | dropped, {own}
        hunters = [self._diner(at, larder)] if self._world.hunters & newcomer else []
        for other, diner in self._hunters.items():
            if diner[3] & dropped:
                continue
            if web.menus[other] & changed:
                diner = self._diner(other, larder)
            hunters.append(diner)
            if (menu := diner[0]) & own:
                pantries.add(menu | own)
                everything |= menu
            elif dropped or self._starving:
                if web.menus[other] & dropped or diner[3] & self._starving:
                    pantries.add(menu)
                everything |= menu
        if found := self._short_of(hunters, pantries, everything):
            return found
        for other in bits(larder & web.scavengers):
            if found := self._rivals_of_scavenger(other, larder, hunters):
                return found
        return 0

    def _rivals_of_scavenger(self, at: int, larder: int, hunters: list[Diner]) -> int:
        """It shares with those before it, and is a rival only to the tiers above."""
        scavenger, clashes = self._diner(at, larder), self._world.clashes[at]
        own = everything = scavenger[0]
        diners, pantries = [scavenger], {own}
        for it in hunters:
            if it[3] & clashes:
                diners.append(it)
                if it[0] & own:
                    pantries.add(it[0] | own)
                    everything |= it[0]
        return self._short_of(diners, pantries, everything)

    def _short_of(self, diners: list[Diner], pantries: set[int], everything: int) -> int:
        """Return those who depend on the smallest pantry that cannot feed them, if there is one."""
        for pantry in (*sorted(pantries - {everything}, key=int.bit_count), everything):
            rivals = portions = fewest = 0
            for menu, need, cards, bit in diners:
                if menu | pantry == pantry:
                    rivals, portions, fewest = rivals | bit, portions + need, fewest + cards
            size = pantry.bit_count()
            if fewest > size or (portions > size and portions > self._world.web.portions(pantry)):
                return rivals
        return 0

    def _diner(self, at: int, larder: int) -> Diner:
        world = self._world
        menu, need = world.web.menus[at] & larder, world.needs[at]
        return menu, need, -(-need // world.largest(menu)) if need > 1 else 1, 1 << at
