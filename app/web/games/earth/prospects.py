"""What each card in a hand holds in store for a player: its places, its price and its points."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from operator import add, neg
from typing import Any, NamedTuple

from app.rules.core import Json, grid
from app.rules.earth import aids, counting, planting, scoring
from app.rules.earth.card_set import Cards
from app.rules.earth.state import Player
from app.rules.earth.terms import MULTI_COLOURS, PIECES
from app.web.fragments import key_of
from app.web.games.earth import island_plan
from app.web.games.earth.trials import Aim, Prices, Trials
from app.web.games.earth.yields import GOODS

Hindrance = tuple[str, tuple[tuple[str, int], ...]]
"""The key and the arguments of the reason why a card could not be planted or played now."""


class Note(NamedTuple):
    """What is written under a card in the hand."""

    card: str
    hindrance: Hindrance | None
    sites: int = 0
    price: int = 0
    """This, the points and the fauna met are those of its best place."""
    points: int = 0
    fauna: tuple[str, ...] = ()
    map: island_plan.Map | None = None


class Survey(NamedTuple):
    """How one card would do in each of its places."""

    prices: Prices
    points: list[int]
    fauna: list[tuple[str, ...]]
    dearest: int
    notes: dict[int, Note]
    """By the player's soil, up to the price of the dearest place."""

    def best(self, soil: int) -> list[bool]:
        """Return whether each place is as good as any."""
        prices = self.prices.values()
        if len({*prices}) == len({*self.points}) == 1 and not any(self.fauna):
            return [True] * len(prices)
        by = map(soil.__ge__, prices), map(len, self.fauna), self.points, map(neg, prices)
        merits = list(zip(*by, strict=True))
        return list(map(max(merits).__eq__, merits)) if merits else []

    def sites(self, soil: int) -> list[aids.Site]:
        places = zip(self.prices.items(), self.points, self.fauna, strict=True)
        return [
            aids.Site(grid.name(at), price, price <= soil, points, [*fauna])
            for (at, price), points, fauna in places
        ]


class _Noted(NamedTuple):
    """The last hand's notes, which hold until one of the `minded` parts of the area changes."""

    hand: list[str]
    minded: Sequence[str]
    held: bytes
    notes: list[Note]


class Prospects:
    """Of one island, from one planting to the next.

    Most steps only move goods that no aim in play looks at, which leaves the answers as they were.
    """

    def __init__(
        self, cards: Cards, aim: Callable[..., Aim], public: Json, area: Json, player: Player
    ) -> None:
        self._cards, self._aim = cards, aim
        self._goals = goals = scoring.goals_of(cards, player, public["ecosystems"])
        self._floating = [it for it in goals if it in cards.floating_goals]
        aims = [aim(it) for it in goals if it not in cards.floating_goals]
        aims += [aim(*self._floating)] if self._floating else []
        self._aims = self._scored = [it for it in aims if it.can_sway]
        self._racing: list[str] | None = None
        self._shifting: list[Aim] = []
        self._watched: set[str] = set()
        self._maps = island_plan.Maps(area["cells"])
        self._surveys: dict[Hashable, Survey] = {}
        self._essences: list[Hashable] = []
        """What the surveys took the goods to be. Those hardly ever come back once they move."""
        self._minded: dict[str, Sequence[str]] = {}
        self._tried: dict[Hashable, list[int]] = {}
        self._noted = _Noted([], (), b"", [])

    def _race_for(self, fauna: list[str], player: Player) -> None:
        """Aim at the fauna that are still to be claimed. What was tried for others is kept."""
        if fauna == self._racing:
            return
        cards, aims = self._cards, self._scored.copy()
        for card in fauna:
            goal = cards.fauna[card].goal
            if counting.ceiling(cards, goal, player.layout(cards).laid) + 1 >= goal.at_least:
                aims.append(self._aim(card))
        self._racing, self._aims, self._surveys = fauna, aims, {}
        self._shifting = [it for it in aims if it.shifting]
        counts = [count for it in self._shifting for count in it.shifting]
        self._watched = {"soil", "fauna", "noted"}.union(*[it.watches for it in counts])

    def notes(self, public: Json, area: Json, player: Player, hand: list[str]) -> list[Note]:
        last = self._noted
        if hand == last.hand and last.held == _held(public, area, last.minded):
            return last.notes
        soil, notes = player.soil, []
        for card, survey in self.surveys(public, area, player, hand):
            note = survey.notes.get(soil if soil < survey.dearest else survey.dearest)
            notes.append(note or self._note(area, card, survey))
        minded = (*self._watched.union(*map(self._minded.__getitem__, hand)),)
        self._noted = _Noted(hand.copy(), minded, _held(public, area, minded), notes)
        return notes

    def surveys(
        self, public: Json, area: Json, player: Player, hand: Iterable[str]
    ) -> list[tuple[str, Survey]]:
        self._race_for(aids.unclaimed(public, area), player)
        trials = Trials(self._cards, player) if self._shifting else None
        essences = {it: trials.essence(it) for it in self._shifting} if trials else {}
        if (now := [*essences.values()]) != self._essences:
            self._essences, self._surveys = now, {}
        found = []
        for card in hand:
            if (minded := self._minded.get(card)) is None:
                minded = self._minded[card] = self._goods_minded(card)
            key: Hashable = (card, key_of([area[good] for good in minded])) if minded else card
            survey = self._surveys.get(key)
            if survey is None:
                trials = trials or Trials(self._cards, player)
                survey = self._survey(trials, essences, public, area, player, card)
                self._surveys[key] = survey
            found.append((card, survey))
        return found

    def _goods_minded(self, card: str) -> Sequence[str]:
        """Return the goods that a card's own prospect may depend on, beside those of the aims."""
        cards = self._cards
        if card in cards.events:
            return GOODS if cards.abilities[card][0].when or (card, 0) not in cards.free else ()
        minded = set(cards.goal_watches.get(card, ()))
        if terrain := cards.terrain.get(card):
            minded.update(terrain.requires.watches if terrain.requires else ())
            if terrain.replaces:  # the old card takes its pieces and its scoring with it
                minded.update(PIECES, *map(cards.goal_watches.__getitem__, self._goals))
        return (*minded,)

    def _survey(
        self,
        trials: Trials,
        essences: dict[Aim, Hashable],
        public: Json,
        area: Json,
        player: Player,
        card: str,
    ) -> Survey:
        cards = self._cards
        prices = planting.sites(cards, player, card) if card in cards.plantable else {}
        prices = _prices((*prices,), (*prices.values(),))
        points, fauna = _everywhere(cards.points[card], len(prices)), _everywhere((), len(prices))
        if not prices:
            return Survey(prices, points, fauna, 0, {})
        if card in cards.terrain and cards.terrain[card].replaces:
            sites = aids.sites(cards, public, area, card)
            points, fauna = [it.points for it in sites], [tuple(it.fauna) for it in sites]
            return Survey(prices, points, fauna, max(prices.values()), {})
        aims: Sequence[Aim] = self._aims
        if card in cards.scorings:
            shared = self._floating if card in cards.floating_goals else ()
            points = list(map(add, points, trials.gains(self._aim(*shared, card), card, prices)))
            aims = [it for it in aims if it.goals[0] not in shared]
        for aim in aims:
            likeness = aim.likeness(card)
            if likeness is None and not aim.is_fauna:
                continue
            key = aim, essences.get(aim), likeness, *(prices.items() if aim.by_price else prices)
            if (tried := self._tried.get(key)) is None:
                work = trials.meets if aim.is_fauna else trials.gains
                tried = self._tried[key] = work(aim, card, prices)
            if not aim.is_fauna:
                points = list(map(add, points, tried))
            elif any(tried):
                fauna = [it + aim.goals * met for it, met in zip(fauna, tried, strict=True)]
        return Survey(prices, points, fauna, max(prices.values()), {})

    def _note(self, area: Json, card: str, survey: Survey) -> Note:
        soil, prices = area["soil"], list(survey.prices.values())
        if prices:
            best, least = survey.best(soil), min(prices)
            at, plan = best.index(True), self._maps.of(survey.prices, best)
            short = ("too_little_soil", (("cost", least), ("soil", soil))) if least > soil else None
            best_place = prices[at], survey.points[at], survey.fauna[at]
            note = Note(card, short, len(prices), *best_place, plan)
        else:
            why = aids.why_unplayable(self._cards, area, card)
            note = Note(card, (why.key, tuple(why.args.items())) if why else None)
        survey.notes[min(soil, survey.dearest)] = note
        return note


# Thousands of tables hold a survey for each card in a hand, and most have parts alike.
@lru_cache(maxsize=4096)
def _prices(cells: tuple[grid.Cell, ...], prices: tuple[int, ...]) -> Prices:
    return dict(zip(cells, prices, strict=True))


@cache
def _everywhere(value: Hashable, places: int) -> list[Any]:
    return [value] * places


def _held(public: Json, area: Json, parts: Iterable[str]) -> bytes:
    return key_of((public["fauna"], *map(area.__getitem__, parts)))


def colours(cards: Cards, card: str) -> list[str]:
    """Return the colours of a card's abilities, with those that multicolour counts as."""
    own = [ability.colour for ability in cards.abilities[card]]
    return list(dict.fromkeys([*own, *(MULTI_COLOURS if "multi" in own else ())]))
