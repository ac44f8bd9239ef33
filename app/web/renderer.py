"""Tables as JSON and as HTML, for pages and for the hub."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import filterfalse
from weakref import WeakKeyDictionary

from markupsafe import Markup
from msgspec import Raw, Struct, json

from app.bots.levels import LEVELS
from app.hub.renderer import Viewer
from app.rules.core import Json
from app.store.records import Step, Table
from app.tables.errors import ClosedError, RefusalError
from app.tables.live import LiveTable
from app.tables.match import Preview
from app.tables.shelf import Shelf
from app.tables.views import Views, confidants, encode
from app.web.addresses import is_loopback
from app.web.causes import worded
from app.web.descriptions import describe
from app.web.look import Facts, Look
from app.web.scene import Scene
from app.web.touching import PUBLIC, touched_by
from app.web.wardrobe import Deck, Wardrobe
from app.web.words import ENGLISH


class _Html(Struct, tag="html", gc=False):
    step: int
    regions: Mapping[str, str | Raw]
    log: str


_json = json.Encoder().encode

_Side = tuple[int | None, bool | None]
"""A seat or none, and whether a board is enlarged."""
_BySide = defaultdict[int | None, dict[str, Facts]]


class _Sent:
    """The facts that a table's browsers last had, by language, side and region.

    They hold only while the same sides are sent every step, and nobody is sent the whole table.
    """

    def __init__(self, audience: set[tuple[str, _Side]]) -> None:
        self.audience = audience
        self.step: int | None = None
        self.facts: dict[str, _BySide] = defaultdict(lambda: defaultdict(dict))


class TableRenderer:
    def __init__(self, wardrobe: Wardrobe, shelf: Shelf) -> None:
        self._wardrobe = wardrobe
        self._shelf = shelf
        self._sent = WeakKeyDictionary[LiveTable, _Sent]()
        self._latest: Scene | None = None
        """Everybody at a table is sent the whole of it at once, and most of that is the same."""
        self.refusals = Counter[str]()
        """By code. Every refusal is worded here, whether for a page, the API or a socket."""

    def describe(self, table: Table, viewer: Viewer) -> Json:
        return describe(table, viewer, self._wardrobe.words[ENGLISH])

    def explain(self, refusal: RefusalError, viewer: Viewer, live: LiveTable | None) -> str:
        self.refusals[refusal.code] += 1
        if isinstance(refusal, ClosedError) and live and live.views:
            return self.scene(live, viewer).sentence(refusal.key, refusal.details).striptags()
        words, details = self._wardrobe.words[viewer.language], dict(refusal.details)
        if "cause" in details:
            details["cause"] = worded(details["cause"], words, self._wardrobe.words[ENGLISH])
        return words.plain(refusal.key, **details)

    def deck(self, live: LiveTable, viewer: Viewer) -> Deck:
        edition = live.edition or self._shelf.current.get(live.table.game)
        if edition is None:
            raise RefusalError("unavailable", "set_aside")
        return self._wardrobe.deck(edition, viewer.language)

    def scene(self, live: LiveTable, viewer: Viewer, views: Views | None = None) -> Scene:
        moment = self.deck(live, viewer), live.table, views or live.started()
        if not (self._latest and self._latest.is_of(*moment)):
            self._latest = Scene(*moment, None)
        return self._latest.seen_by(live.table.seat_of(viewer.user))

    def stage(self, live: LiveTable, viewer: Viewer) -> Markup:
        """Render all of a table's page that can change: its lobby, or its game."""
        if live.views:
            scene = self.scene(live, viewer)
            return scene.render("table/stage.html", steps=live.recent, replay=None)
        return self.deck(live, viewer).render(
            "lobby.html",
            table=live.table,
            about=self.describe(live.table, viewer),
            user=viewer.user,
            levels=list(LEVELS),
            loopback=is_loopback(viewer.site),
        )

    def whole(self, live: LiveTable, viewer: Viewer) -> str:
        self._sent.pop(live, None)  # the table itself may have changed, which no step tells
        step = live.views.step if live.views else None
        regions = {"stage": str(self.stage(live, viewer))}
        return encode({"type": "html", "step": step, "regions": regions})

    def after_step(self, live: LiveTable, step: Step, viewers: Sequence[Viewer]) -> list[bytes]:
        """Render only what the step changed, and what is public only once a language."""
        table, views = live.table, live.started()
        sides = [(it.language, (table.seat_of(it.user), it.enlarged)) for it in viewers]
        audience, frames = set(sides), {}
        sent = self._sent.get(live)
        if sent is None or sent.step != step.step - 1 or sent.audience != audience:
            sent = self._sent[live] = _Sent(audience)
        for language, viewer in {it.language: it for it in viewers}.items():
            onlooker = Scene(self.deck(live, viewer), table, views, None)
            speakers = [side for spoken, side in audience if spoken == language]
            frames[language] = _frames(onlooker, step, speakers, sent.facts[language])
        sent.step = step.step
        return [frames[language][side] for language, side in sides]

    def enlargement(self, live: LiveTable, viewer: Viewer) -> str:
        scene = self.scene(live, viewer)
        look, seats = type(scene.deck.look), len(live.table.seats)
        small, large = (_out_of_sight(look, seats, (scene.me, it)) for it in (False, True))
        regions = {it: scene.inside(scene.slots[it]) for it in sorted(small - large)}
        return encode({"type": "html", "step": scene.step, "regions": regions})

    def preview(self, live: LiveTable, viewer: Viewer, preview: Preview) -> str:
        return str(self.scene(live, viewer).render("table/preview.html", preview=preview))


@cache
def _out_of_sight(look: type[Look], seats: int, side: _Side) -> frozenset[str]:
    seat, enlarged = side
    return frozenset() if enlarged is None else look.out_of_sight(seats, seat, enlarged=enlarged)


def _frames(onlooker: Scene, step: Step, sides: list[_Side], sent: _BySide) -> dict[_Side, bytes]:
    """Return each side's message. Sides that need only the same public regions share one."""
    look, seats = type(onlooker.deck.look), len(onlooker.table.seats)
    touched, unseen = touched_by(step, look), [_out_of_sight(look, seats, it) for it in sides]
    changed = filterfalse(frozenset.intersection(*unseen).__contains__, touched.get(PUBLIC, ()))
    shared = {it: Raw(_json(html)) for it, html in onlooker.news(changed, sent[PUBLIC]).items()}
    log, told = onlooker.lines(step), confidants(step)
    frames, plain, own = {}, b"", dict[int | None, tuple[dict[str, str], str]]()
    for side, hidden in zip(sides, unseen, strict=True):
        seat, public = side[0], shared
        if seat not in own and (seat in touched or seat in told):
            scene = onlooker.seen_by(seat)
            regions = scene.news(touched.get(seat, ()), sent[seat])
            own[seat] = regions, scene.lines(step) if seat in told else log
        if not hidden.isdisjoint(shared):
            public = {it: html for it, html in shared.items() if it not in hidden}
        regions, lines = own.get(seat) or ({}, log)
        if regions or seat in told or public is not shared:
            frames[side] = _json(_Html(step.step, {**public, **regions}, lines))
        else:
            frames[side] = plain = plain or _json(_Html(step.step, shared, log))
    return frames
