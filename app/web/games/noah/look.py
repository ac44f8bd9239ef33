"""Noah Planet's regions, and the words and pictures for its cards and food webs."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from markupsafe import Markup

from app.rules.core import CARD, Json
from app.rules.noah import Noah
from app.rules.noah.cards import Animal, Cards, Environment, Plant, Power
from app.rules.noah.effects import KINDS
from app.rules.noah.turn import LAST_ROUND
from app.rules.noah.web import TIERS, Meal
from app.web.art.animals import draw_animal
from app.web.art.flora import draw_flora
from app.web.art.scenes import draw_scene
from app.web.games.noah import facts, wording
from app.web.games.noah.food_web import Board, lay_out
from app.web.games.noah.forecast import (
    REMEMBERED,
    Forecast,
    Forecaster,
    LastOutlook,
    Prospect,
    Situation,
)
from app.web.games.noah.shapes import SHAPES
from app.web.games.noah.wording import AnyCard
from app.web.look import Look, Region, Words

_PILES = [f"/public/{it}" for it in ("deck", "discards", "plant", "plants")]
_FEEDING = [f"turn/{it}" for it in ("in_force", "spared", "by_hand", "feeding")]
_MY_ECOSYSTEM = [
    f"/public/players/{{me}}/{it}" for it in ("ecosystem", "turn/in_force", "turn/spared")
]


def _player(*fields: str) -> list[str]:
    return [f"/public/players/{{seat}}/{it}" for it in fields]


class Habitat(NamedTuple):
    """An ecosystem as the table shows it: as it last fed, or in its turn as it would feed now."""

    board: Board
    meals: Sequence[Meal]
    points: int
    starving: Sequence[str] = ()
    serving: Meal | None = None


class NoahLook(Look):
    rules = Noah
    guided_rounds = 4
    labels_follow_view = False
    shapes = SHAPES
    regions = (
        Region("actions", _PILES, facts.actions),
        Region("environment", ["/public/environment"]),
        Region("track", ["/public/scores"], facts.track),
        Region("tally", _player("hand", "ecosystem", "turn", "gained"), facts.tally),
        Region("web", _player("ecosystem", "newest", "meals", "extinct", *_FEEDING), facts.web),
        Region("hand", ["/private/hand", *_MY_ECOSYSTEM], facts.hand),
        Region("offer", ["/private/drawn", "/private/decisions"], facts.offer),
    )
    kinds = KINDS
    last_round = LAST_ROUND
    keyword = staticmethod(wording.keyword)

    @cached_property
    def _cards(self) -> Cards:
        cards: Cards = self.game.cards
        return cards

    @cached_property
    def _forecaster(self) -> Forecaster:
        return Forecaster(self._cards)

    @cached_property
    def _laid_out(self) -> Callable[..., Board]:
        """A turn mostly ends on the board that was foreseen, and the next begins with it."""
        return lru_cache(REMEMBERED)(partial(lay_out, self._cards.members))

    @cached_property
    def _tiers(self) -> dict[str, int]:
        return {it.id: it.tier for it in self._cards.animal_list}

    @cached_property
    def _records(self) -> dict[str, AnyCard]:
        """Every record, by the id of each copy and by its own."""
        cards = self._cards
        copies: dict[str, AnyCard] = {**cards.basics, **cards.deck, **cards.environments}
        return copies | {CARD + record.id: record for record in copies.values()}

    def card(self, card_id: str) -> AnyCard | None:
        return self._records.get(card_id)

    def picture(self, card_id: str) -> str | None:
        match self.card(card_id):
            case Plant() as plant:
                return draw_flora(plant.art)
            case Animal() as animal:
                return draw_animal(animal.art)
            case Power() | Environment() as scene:
                return draw_scene(scene.art)
        return None

    def gallery(self) -> Mapping[str, Sequence[str]]:
        cards = self._cards
        sections: dict[str, Sequence[AnyCard]] = {
            "basics": cards.basic_list,
            "tier0": cards.plant_list,
            **{f"tier{n}": [it for it in cards.animal_list if it.tier == n] for n in TIERS[1:]},
            "powers": cards.power_list,
            "environments": cards.environment_list,
        }
        return {
            f"noah.gallery.{heading}": [CARD + record.id for record in records]
            for heading, records in sections.items()
        }

    def label(self, thing: str, words: Words, view: Json) -> str:
        key = f"noah.{thing.replace(':', '.')}.name"
        return words(key) if key in words else ""

    def sentences(self, card: AnyCard, words: Words) -> list[Markup]:
        return wording.sentences(card, self._records, words)

    def habitat(self, player: Json) -> Habitat:
        if not (turn := player["turn"]):
            meals, tiers = _meals(player["meals"]), self._tiers
            extinct = tuple([(CARD + species, tiers[species]) for species in player["extinct"]])
            board = self._laid_out(tuple(player["ecosystem"]), meals, (), extinct, ())
            return Habitat(board, meals, player["gained"])
        situation, planned, serving = Situation.of(player), [], None
        if feeding := turn["feeding"]:
            meals = _meals(feeding["meals"] + feeding["plan"])
            _, starving, points = Forecast.of(self._forecaster.web(situation), meals)
            if feeding["meals"] or feeding["serving"] or turn["by_hand"]:
                planned = [eater for eater, *_ in feeding["plan"]]
            serving = _meals([feeding["serving"]])[0] if feeding["serving"] else None
        else:
            meals, starving, points = self._forecaster.forecast(situation)
        board = self._laid_out(situation.living, meals, tuple(starving), (), tuple(planned))
        return Habitat(board, meals, points, starving, serving)

    def income(self, player: Json) -> int:
        """Return the habitat's points, without laying it out where that can be helped."""
        if not player["turn"]:
            return int(player["gained"])
        if player["turn"]["feeding"]:
            return self.habitat(player).points
        return self._forecaster.forecast(Situation.of(player)).points

    def prospects(
        self, player: Json, cards: Sequence[str], last: LastOutlook | None = None
    ) -> list[Prospect]:
        return self._forecaster.prospects(Situation.of(player), cards, last)

    def example(self, species: Sequence[str]) -> Habitat | None:
        """Feed some species for the rules page, if this set of cards has them all."""
        living = [f"{CARD}{name}-1" for name in species]
        if any(card not in self._cards.living for card in living):
            return None
        turn: Json = {"in_force": [], "spared": [], "feeding": None}
        return self.habitat({"ecosystem": living, "turn": turn})


def _meals(written: Sequence[Sequence[str]]) -> tuple[Meal, ...]:
    return tuple([Meal(it[0], tuple(it[1:])) for it in written])
