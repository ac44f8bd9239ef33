"""Tables as JSON and as HTML, for pages and for the hub."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from markupsafe import Markup

from app.bots.levels import LEVELS
from app.hub.renderer import Viewer
from app.rules.core import Json
from app.store.records import Step, Table
from app.tables.errors import ClosedError, RefusalError
from app.tables.live import LiveTable
from app.tables.match import Preview
from app.tables.shelf import Shelf
from app.tables.views import Views, encode
from app.web.addresses import is_loopback
from app.web.audience import Audience, Side, out_of_sight
from app.web.causes import worded
from app.web.descriptions import describe
from app.web.scene import Scene
from app.web.wardrobe import Deck, Wardrobe
from app.web.words import ENGLISH


@dataclass(slots=True)
class _Sent:
    """A table's audiences. They hold while the same viewers get every step, and none the whole."""

    company: object
    """What they were gathered for."""
    sides: list[tuple[str, Side]]
    """Each viewer's language and side."""
    audiences: dict[str, Audience]
    step: int | None = None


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
            return scene.render("table/stage.html", steps=list(live.recent), replay=None)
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
        company = live.edition, table.seats, [(it.language, it.user, it.enlarged) for it in viewers]
        sent = self._sent.get(live)
        if sent is None or sent.step != step.step - 1 or sent.company != company:
            sent = self._sent[live] = self._gathered(live, viewers, company)
        frames = {key: it.frames(table, views, step) for key, it in sent.audiences.items()}
        sent.step = step.step
        return [frames[language][side] for language, side in sent.sides]

    def _gathered(self, live: LiveTable, viewers: Sequence[Viewer], company: object) -> _Sent:
        sides = [(it.language, (live.table.seat_of(it.user), it.enlarged)) for it in viewers]
        audiences = {}
        for language, viewer in {it.language: it for it in viewers}.items():
            speakers = {side for spoken, side in sides if spoken == language}
            audiences[language] = Audience(self.deck(live, viewer), live.table, speakers)
        return _Sent(company, sides, audiences)

    def enlargement(self, live: LiveTable, viewer: Viewer) -> str:
        scene = self.scene(live, viewer)
        look, seats = type(scene.deck.look), len(live.table.seats)
        small, large = (out_of_sight(look, seats, (scene.me, it)) for it in (False, True))
        regions = {it: scene.inside(scene.slots[it]) for it in sorted(small - large)}
        return encode({"type": "html", "step": scene.step, "regions": regions})

    def preview(self, live: LiveTable, viewer: Viewer, preview: Preview) -> str:
        return str(self.scene(live, viewer).render("table/preview.html", preview=preview))
