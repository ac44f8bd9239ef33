"""Making room for one more card in an ecosystem.

The search would start afresh for each card in a hand. This starts from the meals as they are, and
moves only those that are in the way. It leaves the rare hard case to the search.
Sets of cards are masks in the world.
"""

from collections.abc import Iterable
from heapq import heappop, heappush
from typing import NamedTuple

from app.rules.noah.search.problem import OutOfWorkError
from app.rules.noah.web import Meal, bits
from app.web.games.noah.crowding import Crowding
from app.web.games.noah.reseating import Reseating
from app.web.games.noah.world import POINT, World

MOST_TRIES = 120
"""Of survivors and of meals, for one card."""


class Arrival(NamedTuple):
    gain: int
    food: int
    rescued: int
    displaced: int


class Hosts:
    """One ecosystem, and the best meals for it."""

    def __init__(
        self, world: World, living: Iterable[str], spared: Iterable[str], meals: Iterable[Meal]
    ) -> None:
        self._world, self.web = world, world.web
        self._alive = self.web.mask(living)
        self._edible = self._alive & ~self.web.mask(spared)
        self._meals = {self.web.index[it.eater]: self.web.mask(it.food) for it in meals}
        fed = self._eaten = 0
        for at, food in self._meals.items():
            fed, self._eaten = fed | 1 << at, self._eaten | food
        self._eaters = self._edible & self.web.eaters
        self.starving = self._eaters & ~fed
        self._bonds = [it for it in self.web.bonds if it.holder & self._alive]
        self._crowding: Crowding | None = None
        self._tries = 0

    def shortfall(self, at: int, without: int = 0) -> int:
        """Return the portions that a card would lack even with no rival."""
        menu = self.web.menus[at] & self._edible & ~without
        return self._world.needs[at] - self.web.portions(menu)

    def only_meal(self, at: int) -> int:
        """Return an animal's food if it has no choice, and nobody else has eaten any of that."""
        menu = self.web.menus[at] & self._edible
        is_all_needed = not menu & menu - 1 or self.web.portions(menu) == self._world.needs[at]
        return menu if is_all_needed and not menu & self._eaten else 0

    def may_fit(self, at: int) -> bool:
        """Whether everyone might be fed along with a card."""
        spare = self.web.menus[at] & self._edible & ~self._eaten
        return self.web.portions(spare) >= self._world.needs[at] or not self._too_many(at, 0)

    def points_for(self, at: int) -> int:
        """Return what a card adds if everyone is fed."""
        return self._gain(at, 0) // POINT

    def welcome(self, at: int) -> Arrival | None:
        """Return what the best feeding with a card changes, or `None` if that card starves in it.

        Raises `OutOfWorkError` if it takes the search to tell.
        """
        world, newcomer = self._world, 1 << at
        everyone, self._tries = self._eaters | newcomer & self.web.eaters, MOST_TRIES
        choices, seen = [(-self._gain(at, 0), 0)], {0}
        while choices:
            self._spend()
            loss, dropped = heappop(choices)
            fed, larder = everyone ^ dropped, (self._edible | newcomer) ^ dropped
            if not (rivals := self._too_many(at, dropped)):
                kept = {
                    it: food for it, food in self._meals.items() if not (food | 1 << it) & dropped
                }
                reseating = Reseating(world, larder, self._spend)
                meals = reseating.seat(fed - sum([1 << it for it in kept]), kept, fed)
                if meals is not None:
                    if world.is_tangled(meals, fed):
                        raise OutOfWorkError
                    rescued, displaced = self.starving & ~dropped, dropped & ~self.starving
                    points = (displaced.bit_count() - rescued.bit_count() - loss) // POINT
                    return Arrival(points, meals.get(at, 0), rescued, displaced)
                rivals = reseating.moved
            for rival in bits(rivals & ~newcomer):
                more = dropped | 1 << rival
                if world.worth[rival] >= -loss or more in seen:
                    continue
                if (gain := self._gain(at, more)) > 0:
                    seen.add(more)
                    heappush(choices, (-gain, more))
        return None

    def _gain(self, at: int, dropped: int) -> int:
        """Return what it is worth to have one card more, and some fewer."""
        worth, before = self._world.worth, self._alive ^ self.starving
        gain, after = worth[at], (self._alive | 1 << at) ^ dropped
        for it in bits(changed) if (changed := dropped ^ self.starving) else ():
            gain += -worth[it] if dropped >> it & 1 else worth[it]
        for bond in self._bonds + self._world.bonds[at]:
            was = bool(before & bond.holder and before & bond.partners)
            gain += (
                POINT * bond.points * (bool(after & bond.holder and after & bond.partners) - was)
            )
        return gain

    def _too_many(self, at: int, dropped: int) -> int:
        self._crowding = self._crowding or Crowding(self._world, self._edible, self.starving)
        return self._crowding.rivals(at, dropped)

    def _spend(self) -> None:
        self._tries -= 1
        if self._tries < 0:
            raise OutOfWorkError
