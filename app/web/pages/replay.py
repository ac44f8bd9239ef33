"""A table's past, step by step, with its story and its review."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Response
from starlette.responses import HTMLResponse

from app.tables.live import LiveTable
from app.tables.reviews import Review
from app.web.api.answers import answer
from app.web.api.reviews import ask_for_review
from app.web.playback import SPECTATOR, Angle, Playback, readable
from app.web.visit import Anyone, Visit

router = APIRouter(prefix="/t/{table_id}")


async def _angle(
    step: int = 0,
    seat: int | Literal["none"] | None = None,
    hands: Literal["all"] | None = None,
    better: Annotated[int | None, Query(ge=0)] = None,
) -> Angle:
    return Angle(step, seat, hands is not None, better)


Asked = Annotated[Angle, Depends(_angle)]


@router.get("/replay")
async def replay(visit: Anyone, table_id: str, angle: Asked) -> Response:
    live = await visit.open(table_id)
    playback, review = await Playback.of(visit, live, angle), await _review(visit, live)
    with readable(live):
        stage, story = playback.stage(), playback.story(review)
    return visit.page(
        "replay/page.html",
        playback.deck,
        table=live.table,
        step=angle.step,
        stage=stage,
        story=story,
    )


@router.get("/replay/frame")
async def frame(
    visit: Anyone, table_id: str, angle: Asked, shown: int | None = None, regions: str | None = None
) -> Response:
    live = await visit.open(table_id)
    playback = await Playback.of(visit, live, angle)
    wanted = None if regions is None else set(regions.split())
    with readable(live):
        return answer({"step": angle.step, "regions": playback.frame(shown, wanted)})


@router.get("/replay/log")
async def log_so_far(visit: Anyone, table_id: str, angle: Asked) -> Response:
    live = await visit.open(table_id)
    playback = await Playback.of(visit, live, angle)
    with readable(live):
        return HTMLResponse(playback.log())


@router.get("/replay/story")
async def story_so_far(visit: Anyone, table_id: str, angle: Asked) -> Response:
    live = await visit.open(table_id)
    playback, review = await Playback.of(visit, live, angle), await _review(visit, live)
    with readable(live):
        return HTMLResponse(playback.story(review))


@router.get("/replay/share")
async def sharing(visit: Anyone, table_id: str, angle: Asked) -> Response:
    """The link to a moment names its seat, so that it shows others what it shows the sender."""
    live = await visit.open(table_id)
    playback, table, user = await Playback.of(visit, live, angle), live.table, visit.viewer.user
    seat = SPECTATOR if playback.seat is None else playback.seat
    watch_url = visit.site.renderer.describe(table, visit.viewer).get("watch_url")
    page = f"{visit.viewer.site}/t/{table.id}/replay"
    query = angle.query(seat=seat if playback.over else None)
    return HTMLResponse(
        playback.part(
            "share",
            link=f"{watch_url if watch_url and table.visibility == 'private' else page}?{query}",
            shared=bool(watch_url),
            may_share=table.has_member(user) if playback.over else table.hosted_by(user),
        )
    )


@router.post("/review")
async def ask(visit: Anyone, table_id: str) -> Response:
    """Whoever may see a game may have it reviewed, with no need to give a name."""
    await ask_for_review(visit, await visit.open(table_id))
    return visit.redirect(f"/t/{table_id}/replay#review")


async def _review(visit: Visit, live: LiveTable) -> Review | None:
    return await visit.site.reviews.of(live) if live.table.status == "finished" else None
