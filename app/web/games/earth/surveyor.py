"""All that the table works out about one player's area, kept for as long as it holds.

Most of it follows from which cards lie where, and that changes only at a planting.
"""

from functools import cache, partial
from itertools import compress
from operator import ne
from typing import NamedTuple

from msgspec.structs import replace

from app.rules.core import Json
from app.rules.earth import aids, scoring
from app.rules.earth.card_set import Cards
from app.rules.earth.terms import ACTIONS
from app.web.fragments import key_of
from app.web.games.earth import island_plan
from app.web.games.earth.prospects import Note, Prospects, Survey
from app.web.games.earth.trials import Aim
from app.web.games.earth.yields import GOODS, Engine, Yield

ISLANDS_KEPT = 256
"""For whole pages and replays. A table in play holds its own, however many tables there are."""


class Race(NamedTuple):
    fauna: str
    prize: int | str
    """Its points, once a claim has been given its place."""
    parts: tuple[aids.Progress, ...]
    """There are none once it is claimed."""


class Island:
    """What lasts from one planting to the next. Each part is made on demand."""

    def __init__(self, cards: Cards, area: Json, key: bytes) -> None:
        self.key = key
        self.player = aids.player_of(cards, area)
        self.rows = island_plan.rows(area["cells"])
        self.box_rows = island_plan.box_rows(area["cells"])
        self.pieces = b""
        self.stands: dict[bool, list[island_plan.Stand]] = {}
        """With the last pieces that were seen, for the owner and for others."""
        self.prospects: Prospects | None = None
        self.engines: list[Engine] = []
        self.goods: list[bytes] = []
        """As the engines last saw them."""
        self.races: dict[str, Race] = {}
        """Those that no goods can change."""
        self.points: dict[str, int] | None = None
        self.shifting_goals: list[str] = []


class Surveyor:
    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self.aim = cache(partial(Aim, cards))
        self._islands: dict[bytes, Island] = {}

    def of(self, public: Json, area: Json, last: Island | None = None) -> "Estate":
        """`last` is the island of this area at an earlier step, which may still hold."""
        laid = area["cells"], area["island"], area["climate"], area["ecosystem"], area["forgone"]
        key = key_of((laid, public["ecosystems"], *area["sprouts"], *area["growth"]))
        island = last if last and last.key == key else self._islands.get(key)
        if island is None:
            if len(self._islands) >= ISLANDS_KEPT:
                del self._islands[next(iter(self._islands))]
            island = self._islands[key] = Island(self.cards, area, key)
        return Estate(self, island, public, area)


class Estate:
    """One player's area at one step."""

    def __init__(self, surveyor: Surveyor, island: Island, public: Json, area: Json) -> None:
        self.area, self.rows, self.box_rows = area, island.rows, island.box_rows
        self.player = aids.restocked(surveyor.cards, island.player, area)
        self._cards, self._aim = surveyor.cards, surveyor.aim
        self.island, self._public = island, public
        self._points: dict[str, int] | None = None

    def stands(self, *, own: bool) -> list[island_plan.Stand]:
        island, area = self.island, self.area
        if (pieces := key_of((area["new"], area["sprouts"], area["growth"]))) != island.pieces:
            island.pieces, island.stands = pieces, {}
        if own not in island.stands:
            island.stands[own] = island_plan.stands(self.rows if own else self.box_rows, area)
        return island.stands[own]

    def notes(self, hand: list[str]) -> list[Note]:
        return self._prospects().notes(self._public, self.area, self.player, hand)

    def survey(self, card: str) -> Survey:
        return self._prospects().surveys(self._public, self.area, self.player, [card])[0][1]

    def _prospects(self) -> Prospects:
        island = self.island
        if island.prospects is None:
            island.prospects = Prospects(
                self._cards, self._aim, self._public, self.area, self.player
            )
        return island.prospects

    def yields(self) -> list[Yield]:
        """Return what each action would fire in a turn with nothing planted yet."""
        island, player = self.island, self.player
        if player.new:
            player = replace(player, new=())
            player._layout = self.player.layout(self._cards)
        island.engines = island.engines or [Engine(self._cards, player, it) for it in ACTIONS]
        before, island.goods = island.goods, [key_of(self.area[it]) for it in GOODS]
        moved = list(compress(GOODS, map(ne, before, island.goods)))
        return [it.now(player, moved) for it in island.engines]

    def races(self) -> list[Race]:
        return [self._race(it["card"]) for it in self._public["fauna"]]

    def _race(self, fauna: str) -> Race:
        if fauna in self.area["fauna"] or fauna in self.area["noted"]:
            return Race(fauna, self.area["fauna"].get(fauna, ""), ())
        if (race := self.island.races.get(fauna)) is None:
            race = Race(fauna, "", tuple(aids.fauna_progress(self._cards, self.player, fauna)))
            if not self._aim(fauna).shifting:
                self.island.races[fauna] = race
        return race

    def points(self) -> dict[str, int]:
        """Return what each ecosystem and each end-scoring card scores now."""
        cards, island = self._cards, self.island
        if island.points is None:
            self._points = island.points = aids.goal_points(cards, self._public, self.player)
            goals = scoring.goals_of(cards, self.player, self._public["ecosystems"])
            island.shifting_goals = [
                it for it in goals if cards.goal_watches[it] or it in cards.floating_goals
            ]
            if not any(map(cards.goal_watches.get, island.shifting_goals)):
                island.shifting_goals = []
        if not island.shifting_goals:
            return island.points
        if self._points is None:
            shifted = scoring.goal_points(cards, self.player, island.shifting_goals)
            self._points = island.points | shifted
        return self._points
