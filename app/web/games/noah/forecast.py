"""What a feeding would bring if the turn ended now, and what one more card would change."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from app.rules.core import Json
from app.rules.noah.cards import Cards, Environment, Power
from app.rules.noah.ecosystem import web_of
from app.rules.noah.effects import Plenty, Thrive
from app.rules.noah.feeding import best_meals
from app.rules.noah.search import best_feeding
from app.rules.noah.search.greedy import feed_greedily
from app.rules.noah.search.problem import OutOfWorkError
from app.rules.noah.web import Meal, Web
from app.web.games.noah.newcomers import Hosts
from app.web.games.noah.world import World

REMEMBERED = 2048
OUTLOOKS_KEPT = 32
"""Few, since a live page keeps its own."""
HAND_BUDGET = 48_000
"""The search's work for all the cards of one hand together, since a page waits for them."""
USUAL_HAND = 8


class Situation(NamedTuple):
    living: tuple[str, ...]
    in_force: tuple[str, ...] = ()
    spared: tuple[str, ...] = ()

    @classmethod
    def of(cls, player: Json) -> "Situation":
        turn = player["turn"] or {"in_force": (), "spared": ()}
        return cls(tuple(player["ecosystem"]), tuple(turn["in_force"]), tuple(turn["spared"]))


class Forecast(NamedTuple):
    meals: tuple[Meal, ...]
    starving: list[str]
    points: int

    @classmethod
    def of(cls, web: Web, meals: tuple[Meal, ...]) -> "Forecast":
        alive = web.survivors(meals)
        return cls(meals, web.cards(web.whole & ~alive), web.points(alive))


class Prospect(NamedTuple):
    """What playing a card would do to the next feeding."""

    gain: int
    food: tuple[str, ...] = ()
    starves: bool = False
    short: int = 0
    """The portions that it would lack even with no rival."""
    rescued: tuple[str, ...] = ()
    displaced: tuple[str, ...] = ()


class Outlook(NamedTuple):
    """One ecosystem, and what is known of the cards that might join it."""

    hosts: Hosts
    quick: dict[str, Prospect | None]
    """`None` where it takes the search."""
    searched: dict[tuple[str, int], Prospect]
    """By card and budget."""


LastOutlook = dict[Situation, Outlook]


class Forecaster:
    """Every viewer's table asks the same questions after every step, so answers are kept."""

    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._forecasts = lru_cache(REMEMBERED)(self._forecast)
        self._outlooks = lru_cache(OUTLOOKS_KEPT)(self._outlook)
        self._first_passes = lru_cache(REMEMBERED // 8)(self._first_pass)
        self._worlds = lru_cache(64)(self._world)
        lasting: dict[str, Power | Environment] = {**cards.powers, **cards.environments}
        self._idle = {it for it in lasting if not isinstance(lasting[it].effect, (Plenty, Thrive))}
        """The powers and environments that have no bearing on a feeding."""

    def web(self, situation: Situation) -> Web:
        return web_of(self._cards, *situation)

    def forecast(self, situation: Situation) -> Forecast:
        return self._forecasts(self._essence(situation))

    def _essence(self, it: Situation) -> Situation:
        if self._idle.isdisjoint(it.in_force):
            return it
        in_force = tuple([card for card in it.in_force if card not in self._idle])
        return Situation(it.living, in_force, it.spared)

    def _forecast(self, situation: Situation) -> Forecast:
        if first_pass := self._first_passes(situation):
            web, served = first_pass
            return Forecast(web.meals(served.items()), [], web.points(web.whole))
        web = self.web(situation)
        return Forecast.of(web, best_meals(web))

    def prospects(
        self, now: Situation, cards: Sequence[str], last: LastOutlook | None = None
    ) -> list[Prospect]:
        """Foresee some cards that are shown together, each with its share of the work.

        `last` is kept by one player's page, so that many other tables cannot crowd its answers out.
        """
        now, last = self._essence(now), {} if last is None else last
        if (outlook := last.get(now)) is None:
            last.clear()
            outlook = last[now] = self._outlooks(now)
        hosts, quick, searched = outlook
        # Shares go by halves, so that a card drawn seldom makes the other answers stale.
        budget = HAND_BUDGET // max(1 << (len(cards) - 1).bit_length(), USUAL_HAND)
        for card in cards:
            if card not in quick:
                foresee = self._arrival if card in self._cards.members else self._power
                quick[card] = foresee(now, hosts, card)
            if quick[card] is None and (card, budget) not in searched:
                searched[card, budget] = self._searched(now, card, budget)
        return [quick[it] or searched[it, budget] for it in cards]

    def _world(self, in_force: tuple[str, ...]) -> World:
        return World(web_of(self._cards, self._cards.members, in_force))

    def _outlook(self, now: Situation) -> Outlook:
        meals = self._forecasts(now).meals
        return Outlook(Hosts(self._worlds(now.in_force), now.living, now.spared, meals), {}, {})

    def _power(self, now: Situation, hosts: Hosts, card: str) -> Prospect | None:
        if card in self._idle:
            return Prospect(0)
        if hosts.starving:
            return None
        effect, members = self._cards.powers[card].effect, self._cards.members
        if not isinstance(effect, Thrive):
            return Prospect(0)
        return Prospect(
            effect.points * sum([effect.kind in members[it].kinds for it in now.living])
        )

    def _arrival(self, now: Situation, hosts: Hosts, card: str) -> Prospect | None:
        web = hosts.web
        at = web.index[card]
        if (short := hosts.shortfall(at)) > 0:
            return _starving(hosts.shortfall(at, hosts.starving) if hosts.starving else short)
        if not hosts.starving and (fitted := self._fitted(now, hosts, card)):
            return fitted
        try:
            arrival = hosts.welcome(at)
        except OutOfWorkError:
            return None
        if arrival is None:
            return _starving(max(hosts.shortfall(at, hosts.starving), 0))
        gain, food, rescued, displaced = arrival
        return Prospect(
            gain,
            _among(now, web, food),
            rescued=_among(now, web, rescued),
            displaced=_among(now, web, displaced),
        )

    def _fitted(self, now: Situation, hosts: Hosts, card: str) -> Prospect | None:
        """Name the food that the table will then show, if all are fed with no search."""
        at = hosts.web.index[card]
        if (food := hosts.only_meal(at)) or not hosts.web.members[at].need:
            return Prospect(hosts.points_for(at), _among(now, hosts.web, food))
        if hosts.may_fit(at):
            then = Situation((*now.living, card), now.in_force, now.spared)
            if first_pass := self._first_passes(then):
                web, served = first_pass
                return Prospect(hosts.points_for(at), tuple(web.cards(served[web.index[card]])))
        return None

    def _first_pass(self, situation: Situation) -> tuple[Web, dict[int, int]] | None:
        """Return each animal's food in the search's first pass, if all are fed: it then stops."""
        web = self.web(situation)
        served = dict(feed_greedily(web, web.eaters, web.safe))
        return (web, served) if len(served) == web.eaters.bit_count() else None

    def _searched(self, now: Situation, card: str, budget: int) -> Prospect:
        if card in self._cards.powers:
            then = now._replace(in_force=(*now.in_force, card))
        else:
            then = now._replace(living=(*now.living, card))
        before, web = self.forecast(now), self.web(then)
        at, meals = web.index.get(card), before.meals
        if at is not None and web.members[at].need:
            may_change = web.can_feed(at, web.menus[at])
        else:
            may_change = bool(before.starving)
        if may_change:
            meals = best_feeding(web, budget=budget, hint=meals, any_best=True).meals
        after = Forecast.of(web, meals)
        if at is not None and card in after.starving:
            alive = web.survivors(meals)
            short = web.members[at].need - web.portions(web.menus[at] & alive)
            return Prospect(0, starves=True, short=max(short, 0))
        return Prospect(
            after.points - before.points,
            food=next((meal.food for meal in after.meals if meal.eater == card), ()),
            rescued=tuple(it for it in before.starving if it not in after.starving),
            displaced=tuple(it for it in after.starving if it not in before.starving),
        )


@cache
def _starving(short: int) -> Prospect:
    return Prospect(0, starves=True, short=short)


def _among(now: Situation, world: Web, cards: int) -> tuple[str, ...]:
    """Return some cards in the order in which they came into the ecosystem."""
    return tuple(sorted(world.cards(cards), key=now.living.index)) if cards else ()
