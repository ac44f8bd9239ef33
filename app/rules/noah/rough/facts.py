"""A position, as the facts that a network values."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from app.rules.core.network import Facts
from app.rules.noah.effects import Draw, Salvage, Scout, Sow, Spare, Thrive
from app.rules.noah.rough.fact_rows import SHORT, STANDINGS, Layout
from app.rules.noah.rough.planning import REMEMBERED, Habitat, Planner
from app.rules.noah.rough.position import Position
from app.rules.noah.web import bits

# Where each kind of note begins. A `Chance` is its own, and all are below `NOTES`.
ACTIONS, PLANTS, POWERS, SEATS = 7, 12, 22, 30
MOST_ACTIONS, MOST_PLANTS = 4, 8
_EFFECTS = {
    kind: POWERS + 1 + at
    for at, kind in enumerate((Draw, Sow, Spare, Salvage, Scout, Thrive, type(None)))
}
WORTH_PLANTING = 2
"""A plant eater that is at most so many portions short counts as within reach."""
FAR = SHORT - 1


class Fit(NamedTuple):
    """How a card would fare in a habitat."""

    short: int
    """The portions that it lacks, if it takes only what is spare."""
    crowded: int
    """Those that it would lack with no other eater."""
    moved: Habitat | None = None
    """With it fed, if it is short but others can make way."""
    pushed: Habitat | None = None
    """With it fed at the cost of a lesser animal, if they cannot."""


def of_the_table(seats: int, plants: int) -> Facts:
    """The basic plants that are left count by the one and a half for each seat."""
    return [SEATS + seats, PLANTS + min(MOST_PLANTS, -(-2 * plants // (3 * seats)))]


class Describer:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._web = web = planner.web
        self._layout = Layout(web.size)
        self._needs = [it.need for it in web.members]
        self._rank = [(it.tier, -it.points / (it.need or 1)) for it in web.members]
        self._known = lru_cache(REMEMBERED)(self._of_habitat)
        self._in_order = lru_cache(REMEMBERED)(self._sorted)

    def of(self, position: Position) -> Facts:
        habitat, hand, powers, actions, face_up, chance, _, _ = position
        facts, fits = self._known(habitat)
        facts = [*facts, ACTIONS + min(actions, MOST_ACTIONS), chance]
        if powers:
            facts += [_EFFECTS.get(type(it.effect), POWERS) for it in powers]
        plant = 0
        if actions and face_up is not None:
            facts.append(self._layout.face_up + face_up)
            plant = 1 << face_up
        return facts + self._of_hand(habitat, fits, hand, plant)

    def fit(self, habitat: Habitat, at: int) -> Fit:
        fits = self._known(habitat)[1]
        return fits.get(at) or fits.setdefault(at, self._fit(habitat, at))

    def shortages(self, habitat: Habitat, hand: int) -> Iterator[tuple[int, int, int]]:
        """Yield each card of a hand, with its `then` and its `ever`."""
        for fact in self._of_hand(habitat, self._known(habitat)[1], hand, 0):
            if fact >= self._layout.held:
                at, standing = divmod(fact - self._layout.held, STANDINGS)
                yield at, standing // SHORT % SHORT, standing % SHORT

    def _of_hand(self, habitat: Habitat, fits: dict[int, Fit], hand: int, plant: int) -> Facts:
        """Say of each card by how many portions it is short, in three ways.

        `now` is as things stand. `then` is once the cards before it are played, if they can be.
        `ever` is with all the food that is within reach, whoever else wants it.
        """
        planner, web, layout, facts = self._planner, self._web, self._layout, []
        left = reach = larder = habitat.larder
        for at in self._in_order(hand):
            menu, need = web.menus[at], self._needs[at]
            fit = fits.get(at) or fits.setdefault(at, self._fit(habitat, at))
            now, crowded, moved, pushed = fit
            if moved or not need:
                standing = ever = 0
                left = left & (moved.larder if moved else left) | 1 << at
            else:
                then = need - web.portions(menu & left) if menu & (left ^ larder) else now
                ever = need - web.portions(menu & reach) if menu & (reach ^ larder) else now
                if then <= 0:
                    left = web.after(left, at, planner.meal(at, left))
                elif menu & plant:
                    facts.append(layout.suited + at)
                if crowded < now and crowded < FAR:
                    facts.append(layout.crowded + SHORT * at + (FAR if pushed else crowded))
                standing = _standing(now, then, ever)
            if ever <= (WORTH_PLANTING if planner.basics_suit[at] else 0):
                reach |= 1 << at
            facts.append(layout.held + STANDINGS * at + standing)
        return facts

    def _of_habitat(self, habitat: Habitat) -> tuple[Facts, dict[int, Fit]]:
        """Return its facts, and a place to keep how cards fit it."""
        spare, eaten, larder = self._layout.spare, self._layout.eaten, habitat.larder
        return [at + (spare if larder >> at & 1 else eaten) for at in bits(habitat.alive)], {}

    def _fit(self, habitat: Habitat, at: int) -> Fit:
        web, need, menu = self._web, self._needs[at], self._web.menus[at]
        if not menu & habitat.alive:
            return Fit(need, need)
        if (short := self._planner.short(habitat, at)) <= 0:
            return Fit(short, 0)
        if (crowded := need - web.portions(menu & habitat.alive)) > 0:
            return Fit(short, crowded)
        if moved := self._planner.joined(habitat, at):
            return Fit(short, 0, moved)
        return Fit(short, 0, None, self._planner.pushed_in(habitat, at))

    def _sorted(self, hand: int) -> list[int]:
        return sorted(bits(hand), key=self._rank.__getitem__)


@lru_cache(REMEMBERED)
def _standing(*shorts: int) -> int:
    now, then, ever = (min(FAR, max(0, it)) for it in shorts)
    return (now * SHORT + then) * SHORT + ever
