"""What an ecosystem and a hand are made of, as terms of the forecast for each round to come."""

from collections import defaultdict

from app.rules.noah.rough.fact_rows import FOODS
from app.rules.noah.rough.facts import Describer
from app.rules.noah.rough.planning import Habitat, Planner

TOP = 3
"""Higher tiers count as this one."""


class Makeup:
    def __init__(self, planner: Planner, describer: Describer) -> None:
        self._describer, self._demand = describer, planner.demand
        self._web = web = planner.web
        self._foods = [
            (
                f"food_{kind}{tier}",
                f"spare_{kind}{tier}",
                web.mask(it.card for it in web.members if it.tier == tier and kind in it.kinds),
            )
            for tier, kind in FOODS
        ]

    def terms(self, habitat: Habitat, hand: int, unplanned: int) -> dict[str, float]:
        """`unplanned` is the part of the hand that its best projects leave."""
        web, terms = self._web, defaultdict[str, float](float)
        for food, spare, cards in self._foods:
            if alive := cards & habitat.alive:
                terms[food] = 0.05 * web.portions(alive)
                terms[spare] = 0.05 * web.portions(alive & habitat.larder)
        for at, soon, ever in self._describer.shortages(habitat, hand):
            member = web.members[at]
            held = f"held_tier{min(member.tier, TOP)}"
            terms[f"{held}_short{soon}"] += 0.1
            terms[f"{held}_short{soon}_points"] += 0.02 * member.points
            terms[f"{held}_food_short{ever}"] += 0.05 * member.portions * self._demand[at]
            if not unplanned >> at & 1:
                terms[f"{held}_planned"] += 0.02 * member.points
            if (web.sippers | web.scavengers) >> at & 1:
                terms[f"{held}_frugal"] += 0.1
        return terms
