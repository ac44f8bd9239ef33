"""A replay at one moment, from one side of the table."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode

from jinja2 import TemplateError
from markupsafe import Markup

from app.bots.review import Play
from app.rules.core import CARD
from app.store.records import Origin, Step
from app.tables.errors import RefusalError
from app.tables.history import check_over, check_step, is_over, seat_to_show
from app.tables.live import LiveTable
from app.tables.marking import Mark
from app.tables.reel import Reel
from app.tables.reviews import Review
from app.tables.story import story_of
from app.tables.views import fold, patch_for
from app.web.chart import ScoreChart, duration, share
from app.web.scene import Scene
from app.web.visit import Visit

SPECTATOR = "none"
LOG_PAGE = 12
"""The log shows one to two pages of steps, so that its start stays put while one steps along."""
PARTS = {
    **{f"replay-{name}": f"replay/{name}.html" for name in ("now", "sides", "advice", "hands")},
    "replay-again": "records/try_again.html",
    "log-lines": "table/log_lines.html",
}
"""The elements beside the game's regions that follow the step, and the template that fills each."""

_CARD_IDS = re.compile(f'"({CARD}[a-z0-9-]+)"')
_PICTURES = re.compile(r'/([a-z0-9-]+)\.svg"')


class Angle(NamedTuple):
    """What a replay's address says."""

    step: int = 0
    seat: int | str | None = None
    """A seat, `SPECTATOR`, or `None` for the viewer's own."""
    hands: bool = False
    better: int | None = None
    """How many answers of a review's better move to play from `step`."""

    def query(self, **changes: Any) -> str:
        it = self._replace(**changes)
        parts = {**it._asdict(), "hands": "all" if it.hands else None}
        return urlencode({name: value for name, value in parts.items() if value is not None})


class Worded(NamedTuple):
    """An answer in words."""

    asked: Markup
    picked: Markup


class Playback:
    """It refuses any angle that would show the viewer more than they may know."""

    def __init__(self, visit: Visit, live: LiveTable, reel: Reel, angle: Angle) -> None:
        check_step(live, angle.step)
        if angle.hands:
            check_over(live)
        asked = angle.seat if isinstance(angle.seat, int) else None
        self.seat = (
            None if angle.seat == SPECTATOR else seat_to_show(live, visit.viewer.user, asked)
        )
        self.angle = angle
        self.reel = reel
        self.last = live.started().step
        self.over = is_over(live)
        self.mark: Mark | None = None
        self.address = visit.site.wardrobe.url(f"/t/{live.table.id}/replay")
        self.deck = visit.site.renderer.deck(live, visit.viewer)
        self._visit = visit
        self._live = live

    @classmethod
    async def of(cls, visit: Visit, live: LiveTable, angle: Angle) -> Self:
        with readable(live):
            playback = cls(visit, live, await visit.service.history.reel(live), angle)
        if angle.better is not None:
            playback._follow(await visit.site.reviews.of(live), angle.better)
        return playback

    def stage(self) -> Markup:
        story = story_of(self.reel)
        chart = ScoreChart(story.scores)
        if self.angle.step < self.last:
            # A full table uses templates that an early one does not. No seek should wait for them.
            ending = self._scene_at(self.last, self.seat)
            for slot in ending.slots.values():
                ending.inside(slot)
        return self._render("table/stage.html", self._scene(), story=story, chart=chart)

    def frame(self, shown: int | None, wanted: Collection[str] | None = None) -> dict[str, str]:
        """Render what differs from the step that is `shown`, by the id of the element to fill.

        Of the game's regions it renders only those that are `wanted`, if any are named.
        """
        scene = self._scene()
        slots = list(scene.slots.values())
        if shown is not None:
            check_step(self._live, shown)
            slots = scene.changed_since(self._scene_at(shown, self.seat))
        ids = set(scene.slots if wanted is None else wanted) - {"prompt", "ending"}
        regions = {slot.id: scene.inside(slot) for slot in slots if slot.id in ids}
        return regions | {key: str(self._render(it, scene)) for key, it in PARTS.items()}

    def pictures(self) -> list[str]:
        """Return the names of the pictures that this side of the table comes to see, in order."""
        if self._live.table.origin == Origin("imported"):
            return []  # its cards may not even have faces
        patches = "".join([patch_for(step, self.seat) for step in self.reel.steps])
        cards = filter(self.deck.look.card, dict.fromkeys(_CARD_IDS.findall(patches)))
        faces = "".join(map(self.deck.face, cards))  # so no seek has to render one
        return list(dict.fromkeys(_PICTURES.findall(faces)))

    def part(self, name: str, **context: Any) -> Markup:
        return self._render(f"replay/{name}.html", self._scene(), **context)

    def log(self) -> Markup:
        return self._scene().log(self.reel.steps[: self.angle.step + 1])

    def story(self, review: Review | None) -> Markup:
        story, scene = story_of(self.reel), self._scene_at(self.last, None)
        tools = {"chart": ScoreChart(story.scores), "share": share, "duration": duration}
        return self._render("replay/story.html", scene, story=story, review=review, **tools)

    def played(self, mark: Mark) -> Worded:
        return _worded(self._scene_at(mark.step - 1, mark.seat), mark.played)

    def better(self, mark: Mark) -> list[Worded]:
        return [
            _worded(self._scene_at(mark.step - 1, mark.seat, mark.detour[:number]), play)
            for number, play in enumerate(mark.better)
        ]

    def _follow(self, review: Review, answers: int) -> None:
        for mark in review.marks:
            if (mark.step - 1, mark.seat) == (self.angle.step, self.seat):
                self.mark = mark
        if self.mark is None or answers >= len(self.mark.better):
            raise RefusalError("not_found", "no_better_move")

    def _scene(self) -> Scene:
        detour = self.mark.detour[: self.angle.better] if self.mark else None
        return self._scene_at(self.angle.step, self.seat, detour)

    def _scene_at(self, step: int, seat: int | None, detour: list[Step] | None = None) -> Scene:
        views = self.reel.views_at(step)
        return Scene(self.deck, self._live.table, fold(detour, views) if detour else views, seat)

    def _render(self, template: str, scene: Scene, **context: Any) -> Markup:
        step, visit = self.angle.step, self._visit
        steps = self.reel.steps[max(0, step // LOG_PAGE - 1) * LOG_PAGE : step + 1]
        context |= {"visit": visit, "user": visit.viewer.user}
        return scene.render(template, replay=self, step=step, steps=steps, **context)


def _worded(scene: Scene, play: Play) -> Worded:
    asked = next(it for it in scene.view["private"]["decisions"] if it["kind"] == play.kind)
    words, picks = scene.deck.words, []
    for pick in dict.fromkeys(play.picks):
        name, times = scene.option(pick), play.picks.count(pick)
        picks.append(name if times == 1 else words("review.times", pick=name, count=times))
    picked = words.listing(picks) if picks else words("review.nothing")
    if not asked["required"]:
        offer = scene.sentence(f"offer.{play.kind}", asked["args"])
        shortcut = play.picks == ["as_suggested"]
        picked = offer if shortcut else words("review.offer", offer=offer, picks=picked)
    return Worded(scene.sentence(f"prompt.{play.kind}", asked["args"]), picked)


@contextmanager
def readable(live: LiveTable) -> Iterator[None]:
    """An imported game may hold what no rules would make. That is the file's fault, not ours."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TemplateError, TypeError, ValueError):
        if live.table.origin and live.table.origin.kind == "imported":
            raise RefusalError("invalid", "cannot_be_shown") from None
        raise
