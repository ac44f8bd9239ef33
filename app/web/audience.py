"""The browsers at one table that read one language, and what each is sent after a step."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from typing import Any

from msgspec import Raw, Struct, json

from app.store.records import Step, Table
from app.tables.views import Views, confidants
from app.web.look import Facts, Look
from app.web.scene import Scene
from app.web.touching import PUBLIC, touching
from app.web.wardrobe import Deck, seat_name

Side = tuple[int | None, bool | None]
"""A seat or none, and whether a board is enlarged."""


class _Html(Struct, tag="html", gc=False):
    step: int
    regions: Mapping[str, str | Raw]
    log: str


_json = json.Encoder().encode


@cache
def out_of_sight(look: type[Look], seats: int, side: Side) -> frozenset[str]:
    seat, enlarged = side
    return frozenset() if enlarged is None else look.out_of_sight(seats, seat, enlarged=enlarged)


class Audience:
    """It knows what each side last had, so it must see every step, with the same people seated."""

    def __init__(self, deck: Deck, table: Table, sides: Iterable[Side]) -> None:
        look, seats = type(deck.look), len(table.seats)
        self._deck = deck
        self._names = [seat_name(table, it, deck.words) for it in range(seats)]
        self._touched_by = touching(look, seats).of
        self._hidden = {it: out_of_sight(look, seats, it) for it in sides}
        self._unseen = frozenset.intersection(*self._hidden.values())
        self._sent = defaultdict[int | None, dict[str, Facts]](dict)
        self._lasting: dict[Hashable, Any] = {}

    def frames(self, table: Table, views: Views, step: Step) -> dict[Side, bytes]:
        """Return each side's message. Sides that need only the same public regions share one."""
        onlooker = Scene(self._deck, table, views, None, self._names)
        onlooker.lasting = self._lasting
        touched, told, log = self._touched_by(step), confidants(step), onlooker.lines(step)
        shared = {}
        if changed := touched.get(PUBLIC):
            seen = [it for it in changed if it not in self._unseen]
            for region, html in onlooker.news(seen, self._sent[PUBLIC]).items():
                shared[region] = Raw(_json(html))
        frames, plain, own = {}, b"", dict[int | None, tuple[dict[str, str], str]]()
        for side, hidden in self._hidden.items():
            seat, public = side[0], shared
            if seat not in own and (seat in touched or seat in told):
                scene = onlooker.seen_by(seat)
                regions = scene.news(touched.get(seat, ()), self._sent[seat])
                own[seat] = regions, scene.lines(step) if seat in told else log
            if not hidden.isdisjoint(shared):
                public = {it: html for it, html in shared.items() if it not in hidden}
            regions, lines = own.get(seat) or ({}, log)
            if regions or seat in told or public is not shared:
                frames[side] = _json(_Html(step.step, {**public, **regions}, lines))
            else:
                frames[side] = plain = plain or _json(_Html(step.step, shared, log))
        return frames
