"""Earth's regions, and the words and pictures for its cards."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import cycle
from types import MappingProxyType

from app.rules.core import Json
from app.rules.earth import Earth, aids, gaia, terms
from app.rules.earth.card_set import Cards, Laid
from app.rules.earth.cards import Ecosystem, EventCard, Fauna, Flora
from app.web.art.animals import draw_animal
from app.web.art.flora import draw_flora
from app.web.art.scenes import draw_scene
from app.web.games.earth import facts, glyphs, island_plan, prospects, tiny_pieces
from app.web.games.earth.sentences import Sentences
from app.web.games.earth.shapes import SHAPES
from app.web.games.earth.surveyor import Surveyor
from app.web.look import Look, Region, Words

AnyCard = Laid | EventCard | Ecosystem | Fauna

_PLAYER = "/public/players/{seat}"
_ME = "/public/players/{me}"
_FACES = ("island", "climate", "ecosystem")
_STOCK = ("soil", "hand", "compost", "sprouts", "growth", "events", "first_island")
_PIECES = ("cells", "sprouts", "growth", "new")
_IN_FULL, _TINY = ("island", "pieces", "faces"), ("miniatures", "tiny_pieces", "tiny_faces")
_FLORA_TYPES = (*terms.TYPES, "wild")


def _public(*fields: str) -> list[str]:
    return [f"{_PLAYER}/{field}" for field in fields]


def _own(*fields: str) -> list[str]:
    """Return the paths to a player's own fields, which are private while others see them frozen."""
    return [f"{area}/{field}" for area in (_ME, "/private/area") for field in fields]


_AREA = [_ME, "/private/area"]
_PASS = [*_AREA, "/private/decisions", "/private/to_fire", "/public/action"]


class EarthLook(Look):
    """Printed cards and what lies on them are separate regions, so a sprout resends no card."""

    rules = Earth
    guided_rounds = 2
    guided_options = MappingProxyType({"mode": "beginner"})
    shapes = SHAPES
    regions = (
        Region("actions", ["/public/action", "/public/active", "/public/stage"], facts.actions),
        Region("prizes", ["/public/fauna"]),
        Region("market", ["/public/market"]),
        Region("piles", ["/public/deck", "/public/discards"], facts.piles),
        Region("gaia_board", ["/public/gaia"]),
        Region("yields", _public(*_FACES, *_STOCK, "cells", "forgone"), facts.yields),
        Region("progress", [_PLAYER], facts.progress),
        Region("island", _public("cells"), facts.island),
        Region("miniatures", _public("cells"), facts.miniatures),
        Region("pieces", _public(*_PIECES), facts.pieces),
        Region("tiny_pieces", _public(*_PIECES), facts.tiny_pieces),
        Region("stock", _public(*_STOCK), facts.stock),
        Region("faces", _public(*_FACES)),
        Region("tiny_faces", _public(*_FACES)),
        Region("own_island", _own("cells"), facts.own_island),
        Region("own_pieces", _PASS, facts.own_pieces),
        Region("own_marks", _PASS, facts.own_marks),
        Region("own_stock", _own(*_STOCK), facts.own_stock),
        Region("own_faces", _own(*_FACES)),
        Region("dealt", ["/private/dealt", *(f"/private/area/{kind}" for kind in _FACES)]),
        Region("drawn", ["/private/drawn"]),
        Region("hand", ["/private/hand"], facts.hand),
        Region("notes", [*_AREA, "/private/hand", "/private/decisions"], facts.notes),
    )
    crowd = 4
    """With so many players, rivals' cards are too small for any detail on any screen."""
    aids = aids
    glyphs = glyphs
    plan = island_plan
    prospects = prospects
    terms = terms
    tiny = tiny_pieces
    gaia_turns = gaia.TURNS
    sentences = Sentences

    @classmethod
    def out_of_sight(cls, seats: int, me: int | None, *, enlarged: bool) -> frozenset[str]:
        large = me or 0
        small = _TINY if seats < cls.crowd else () if enlarged else _IN_FULL
        of_the_large = _TINY if me is None else (*_TINY, *_IN_FULL, "stock")
        return frozenset(
            f"{name}-{seat}"
            for seat in range(seats)
            for name in (of_the_large if seat == large else small)
        )

    @cached_property
    def cards(self) -> Cards:
        cards: Cards = self.game.cards
        return cards

    @cached_property
    def _every_card(self) -> dict[str, AnyCard]:
        cards = self.cards
        return {**cards.laid, **cards.events, **cards.ecosystems, **cards.fauna}

    @cached_property
    def surveyor(self) -> Surveyor:
        return Surveyor(self.cards)

    def card(self, card_id: str) -> AnyCard | None:
        return self._every_card.get(card_id)

    def kind(self, card_id: str) -> str:
        """Return a flora's type, or else what kind of card it is."""
        card = self._every_card[card_id]
        if isinstance(card, Flora):
            return card.type
        return "event" if isinstance(card, EventCard) else type(card).__name__.lower()

    def picture(self, card_id: str) -> str | None:
        card = self.card(card_id)
        if isinstance(card, Flora):
            return draw_flora(card.art)
        if isinstance(card, Fauna):
            return draw_animal(card.art)
        return None if card is None else draw_scene(card.art)

    def gallery(self) -> Mapping[str, Sequence[str]]:
        cards = self.cards
        flora = sorted(cards.flora, key=lambda it: _FLORA_TYPES.index(cards.flora[it].type))
        return {
            "earth.gallery.flora": flora,
            "earth.gallery.terrain": list(cards.terrain),
            "earth.gallery.events": list(cards.events),
            "earth.gallery.islands": list(cards.islands),
            "earth.gallery.climates": list(cards.climates),
            "earth.gallery.ecosystems": list(cards.ecosystems),
            "earth.gallery.fauna": list(cards.fauna),
        }

    def label(self, thing: str, words: Words, view: Json) -> str:
        """Name a cell by where the viewer sees it on their own island."""
        if not view["private"]:
            return ""
        cells = aids.own_area(view["public"], view["private"])["cells"]
        if thing in cells:
            return words("earth.place.instead", card=words.of(self._every_card[cells[thing]].name))
        for number, row in enumerate(island_plan.rows(cells), 1):
            if thing in row:
                return words.often("earth.place.cell", row=number, column=row.index(thing) + 1)
        return ""

    def next_claim(self, public: Json, claims: Sequence[int | None]) -> int | None:
        """Return the points of a fauna's best free place, unless everyone has claimed it."""
        if len(claims) == len(public["players"]) + bool(public["gaia"]):
            return None
        beginner = public["mode"] == "beginner"
        return terms.BEGINNER_CLAIM if beginner else terms.FAUNA_PLACES[len(claims)]

    def gaia_stacks(self, growth: int) -> list[tuple[int, int]]:
        """Return the pieces and the height of each of her stacks, up to the unfinished one."""
        stacks = []
        for height in cycle(self.cards.tuning.gaia.stacks):
            stacks.append((min(growth, height), height))
            if (growth := growth - height) < 0:
                break
        return stacks
