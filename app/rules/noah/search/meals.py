"""Finding meals for a chosen set of survivors, or showing that there are none.

The animals with the least choice choose first, whatever their tier, except where sipping,
scavenging or eating one's own tier makes the order matter.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.rules.noah.search.greedy import Served, feed_greedily
from app.rules.noah.search.limits import Limits
from app.rules.noah.search.problem import Problem
from app.rules.noah.web import bits


class Grade(NamedTuple):
    """What sets one card apart from another on a menu. The first in order is tried first."""

    still_short: int
    whole: bool
    rival_count: int
    size: int
    """The most of its portions that any rival can use."""
    rivals: int

    def missed_less_than(self, other: "Grade") -> bool:
        return not self.rivals & ~other.rivals and self.size <= other.size


class Dish(NamedTuple):
    """Cards on one eater's menu that are alike to it and to those after it."""

    cards: int
    portions: int
    rather: int
    """Cards that fill it as well and that those after it would miss no more. They go first."""


class Kitchen:
    def __init__(self, problem: Problem, limits: Limits) -> None:
        self._problem, self._limits, self._web = problem, limits, problem.web
        web = problem.web
        self._cards = problem.cards
        self._rivals = {
            at: sum([1 << other for other, theirs in self._cards.items() if cards & theirs])
            for at, cards in self._cards.items()
        }
        self._awaited = sum(
            1 << at
            for at in problem.order
            if problem.wanted_by[at] & web.tiers[web.members[at].tier]
        )
        """Prey to their own tier. Any other survivor is food whenever its meal is chosen."""
        self._waits_for = {at: self._ahead_of(at) for at in problem.order}
        self._linked = {at: self._rivals[at] | self._waits_for[at] for at in problem.order}
        for at in bits(self._awaited):
            self._linked[at] |= problem.wanted_by[at]
        self._order = sorted(
            problem.order, key=lambda at: (self._cards[at].bit_count(), -web.members[at].need)
        )
        self._bigger_than = [
            sum([1 << at for at in problem.order if web.members[at].need > size])
            for size in range(max(it.portions for it in web.members))
        ]
        self._turns: dict[int, tuple[list[int], int]] = {}
        self._dishes: dict[tuple[int, int], list[Dish]] = {}
        self._known: dict[tuple[int, int], Served | None] = {}

    def _ahead_of(self, at: int) -> int:
        """Return those that it must follow, or within its tier may gain by following."""
        web, tier = self._web, self._web.members[at].tier
        below, peers = sum(web.tiers[:tier]), web.tiers[tier]
        if web.sippers >> at & 1:
            ahead = below
        elif web.scavengers >> at & 1:
            ahead = below | peers & ~web.scavengers
        else:
            ahead = below & web.scavengers | (below | peers) & web.sippers
        return ahead & self._rivals[at] | self._cards[at] & self._awaited

    def serve(self, fed: int) -> tuple[Served, int]:
        """Return everyone's meals and 0, or else the animals whose fates make that impossible."""
        served = []
        for table in self._tables(fed):
            meals = self._serve(table, fed)
            if meals is None:
                return [], table | self._turn(table)[1] & self._problem.hungry & ~fed
            served += meals
        return sorted(served, key=lambda meal: self._web.members[meal[0]].tier), 0

    def _serve(self, table: int, alive: int) -> Served | None:
        limits, larder = self._limits, self._problem.larder | alive & ~(table & self._awaited)
        self._problem.spend(2 + table.bit_count())
        wanted = self._turn(table)[1]
        spare = limits.guards + limits.larder
        if (table, larder & wanted) not in self._known:
            spare += sum([limits.gives[at] for at in bits(alive & wanted)])
            spare -= sum([limits.takes[at] for at in bits(table)])
            if spare & limits.guards != limits.guards:
                return None
        return self._feed(table, larder, spare)

    def _tables(self, fed: int) -> Iterator[int]:
        """Split the animals into groups that neither compete with nor wait for each other."""
        for at in reversed(self._problem.order):
            table, joining = 0, fed & 1 << at
            while joining:
                table |= joining
                for other in bits(joining):
                    joining |= self._linked[other]
                joining &= fed & ~table
            if table:
                fed ^= table
                yield table

    def _turn(self, hungry: int) -> tuple[list[int], int]:
        """Return who eats next (several where each might gain by waiting), and all they want."""
        if hungry not in self._turns:
            self._problem.spend(5)
            free = (
                at for at in self._order if hungry >> at & 1 and not self._waits_for[at] & hungry
            )
            next_up = list(islice(free, 1)) or list(
                bits(next(tier & hungry for tier in self._web.tiers if tier & hungry))
            )
            rest = hungry ^ 1 << next_up[0]
            wanted = self._problem.menus[next_up[0]] | (self._turn(rest)[1] if rest else 0)
            self._turns[hungry] = next_up, wanted
        return self._turns[hungry]

    def _feed(self, hungry: int, larder: int, spare: int) -> Served | None:
        if not hungry:
            return []
        next_up, wanted = self._turn(hungry)
        key = hungry, larder & wanted
        if key not in self._known:
            self._known[key] = self._first_way(next_up, hungry, larder, spare)
        return self._known[key]

    def _first_way(self, next_up: list[int], hungry: int, larder: int, spare: int) -> Served | None:
        for eater in next_up:
            later = hungry ^ 1 << eater
            for food, left in self._meals(eater, later, larder, spare + self._limits.takes[eater]):
                after = self._web.after(larder, eater, food)
                if not (larder | self._awaited) >> eater & 1:
                    after ^= 1 << eater  # A higher tier has already chosen to eat it.
                rest = self._feed(later, after, left)
                if rest is not None:
                    return [(eater, food), *rest]
        return None

    def _meals(self, eater: int, later: int, larder: int, spare: int) -> Iterator[tuple[int, int]]:
        """Yield each meal worth trying, with what it leaves spare in the limits."""
        web, limits = self._web, self._limits
        if web.sippers >> eater & 1:
            self._problem.spend(10)
            yield from ((food, spare) for _, food in feed_greedily(web, 1 << eater, larder))
            return
        dishes = self._menu(eater, later & self._rivals[eater])
        need = web.members[eater].need
        for rest, left in self._bites(dishes, limits.binds[eater], need, larder, spare):
            yield larder ^ rest, left

    def _bites(
        self, dishes: list[Dish], binds: int, short: int, rest: int, spare: int
    ) -> Iterator[tuple[int, int]]:
        """Yield what each way to eat so many more portions leaves of the larder and the limits."""
        limits, size = self._limits, self._web.size
        for place, (cards, portions, rather) in enumerate(dishes):
            if cards & rest and not rather & rest:
                self._problem.spend(4)
                at = (cards & rest).bit_length() - 1
                left = spare - (limits.bite[at % size] & binds)
                if left & limits.guards != limits.guards:
                    continue
                if portions >= short:
                    yield rest ^ 1 << at, left
                else:
                    later = dishes[place:]
                    yield from self._bites(later, binds, short - portions, rest ^ 1 << at, left)

    def _menu(self, eater: int, later: int) -> list[Dish]:
        """List an eater's food, the most filling first, and then the least missed."""
        if (eater, later) not in self._dishes:
            self._problem.spend(5 + self._problem.menus[eater].bit_count())
            alike = self._alike(eater, later)
            need, ranked = self._web.members[eater].need, sorted(alike)
            dishes = self._dishes[eater, later] = []
            for place, grade in enumerate(ranked):
                # A scavenger may want this very card to be eaten, so no other will do instead.
                others = [] if grade.rivals & self._web.scavengers else ranked[:place]
                rather = sum([alike[it] for it in others if it.missed_less_than(grade)])
                dishes.append(Dish(alike[grade], need - grade.still_short, rather))
        return self._dishes[eater, later]

    def _alike(self, eater: int, later: int) -> dict[Grade, int]:
        web, need = self._web, self._web.members[eater].need
        alike: dict[Grade, int] = {}
        for at in bits(self._problem.menus[eater]):
            portions = size = web.members[at % web.size].portions
            rivals = self._problem.wanted_by[at] & later
            while size and not rivals & self._bigger_than[size - 1]:
                size -= 1
            grade = Grade(max(need - portions, 0), at < web.size, rivals.bit_count(), size, rivals)
            alike[grade] = alike.get(grade, 0) | 1 << at
        return alike
