"""Feeding some hungry animals by changing only the meals that are in their way."""

from collections.abc import Callable, Iterator
from math import inf

from app.rules.noah.web import bits
from app.web.games.noah.world import World

Meals = dict[int, int]
"""Each fed animal's food."""
Dish = tuple[int, list[int]]
"""The portions that each of some like cards gives, and those cards."""


class Reseating:
    def __init__(self, world: World, larder: int, spend: Callable[[], None]) -> None:
        self._world, self._menus, self._larder, self._spend = world, world.web.menus, larder, spend
        self.moved = 0
        """The animals that it tried to move. After a failure, they cannot all be fed."""

    def seat(self, hungry: int, meals: Meals, unsettled: int) -> Meals | None:
        """Feed the hungry, taking food from any who are unsettled, who must then find other."""
        self._spend()
        nibblers = self._world.nibblers
        while hungry and not hungry & ~nibblers:
            at = hungry.bit_length() - 1
            if not (wanted := self._shift(at, meals)):
                hungry ^= 1 << at
                continue
            in_the_way = self._holders(wanted, meals) & unsettled
            if not in_the_way:
                return None
            other = in_the_way.bit_length() - 1
            hungry |= 1 << other
            del meals[other]
        if not hungry:
            return meals
        at = min(bits(hungry & ~nibblers), key=self._choice)
        return self._settle(at, hungry ^ 1 << at, meals, unsettled ^ 1 << at)

    def _choice(self, at: int) -> int:
        return (self._menus[at] & self._larder).bit_count() - self._world.needs[at]

    def _holders(self, wanted: int, meals: Meals) -> int:
        """Return those who keep some of this food from nibblers, and are none themselves."""
        clashes = self._world.clashes
        found = [1 << at for at, food in meals.items() if food & wanted and clashes[at]]
        return sum(found) & ~self._world.nibblers

    def _settle(self, at: int, hungry: int, meals: Meals, unsettled: int) -> Meals | None:
        """Try each of one animal's meals, and seat the rest around it."""
        clashes, offered, rivals = self._world.clashes[at], self._menus[at] & self._larder, []
        taken = shared = 0
        for other, food in meals.items():
            if not unsettled >> other & 1:
                shared |= food
                offered &= ~food if clashes >> other & 1 else offered
            elif food & offered and clashes >> other & 1:
                taken |= food
                rivals.append((other, food))
        moved = self.moved | 1 << at
        missed: list[int] = []
        dishes = self._dishes(at, offered, taken, shared, unsettled)
        for food in _servings(dishes, self._world.needs[at]):
            if any(it & food == it for it in missed):
                continue
            then, left, self.moved = {**meals, at: food}, hungry, 0
            for rival, theirs in rivals:
                if theirs & food:
                    del then[rival]
                    left |= 1 << rival
            if found := self.seat(left, then, unsettled):
                return found
            # Any other meal with these cards in it would leave the same animals short.
            wanted = 0
            for other in bits(self.moved):
                wanted |= self._menus[other]
            missed.append(food & wanted)
            moved |= self.moved
        self.moved = moved
        return None

    def _shift(self, at: int, meals: Meals) -> int:
        """Feed a nibbler by moving others along. If no card is free, return all that they want."""
        world, menus = self._world, self._menus
        holders, others, taken = {}, [], 0
        for other, food in meals.items():
            if world.nibblers >> other & 1:
                holders[food] = other
            elif world.hunters >> other & 1:
                taken |= food
            else:
                others.append((other, food))
        held, wanted, reached = sum(holders), 1 << world.web.size, 0
        queue = [at]
        yields_to: dict[int, int] = {}
        for eater in queue:
            self.moved, wanted = self.moved | 1 << eater, wanted | menus[eater]
            menu = menus[eater] & self._larder & ~taken & ~reached
            for other, food in others:
                menu &= ~food if world.clashes[eater] >> other & 1 else menu
            if free := menu & ~held:
                food = free & -free
                while eater != at:
                    meals[eater], food, eater = food, meals[eater], yields_to[eater]
                meals[at] = food
                return 0
            reached |= menu
            for card in bits(menu):
                queue.append(holders[1 << card])
                yields_to[queue[-1]] = eater
        return wanted

    def _dishes(self, at: int, offered: int, taken: int, shared: int, others: int) -> list[Dish]:
        """Group the cards that are alike to everyone, those that are least missed first."""
        world, need, offers = self._world, self._world.needs[at], []
        for it in bits(offered):
            wanted, size = world.predators[it] & others, world.sizes[it]
            rank = taken >> it & 1, wanted.bit_count(), abs(size - need)
            offers.append((rank, size, wanted, 1 << it))
        dishes: dict[tuple[int, int, int], Dish] = {}
        for _, size, wanted, card in sorted(offers):
            dishes.setdefault((size, wanted, card & shared), (size, []))[1].append(card)
        return list(dishes.values())


def _servings(dishes: list[Dish], need: int, food: int = 0, least: float = inf) -> Iterator[int]:
    """Yield each way to meet a need with no card to spare. `least` is the smallest card so far."""
    for place, (size, cards) in enumerate(dishes, 1):
        served, short, partial = food, need, []
        for card in cards:
            served, short = served | card, short - size
            if short <= 0:
                if -short < least:
                    yield served
                break
            partial.append((served, short))
        for served, short in reversed(partial):
            yield from _servings(dishes[place:], short, served, min(least, size))
