"""The replay's pages and routes, on a site in this process, whose rules a test can take away."""

import json
import re
from contextlib import closing
from random import Random

import httpx
import pytest
from msgspec.structs import replace

from app.games import GAMES
from app.rules.core import Game
from app.settings import Settings
from app.store.database import Database
from app.store.migrate import migrate
from app.store.records import Origin
from app.web.api import reviews
from app.web.application import create_app
from app.web.chart import ScoreChart, duration
from app.web.playback import PARTS
from tests.support.client import ok, refusal
from tests.support.games import GAME_IDS, random_move
from tests.support.replay import store_finished, think_here, whole_game
from tests.support.service import Party

pytestmark = pytest.mark.anyio

RULES = [
    name
    for name, it in vars(Game).items()
    if callable(it) and not name.startswith(("_", "upgrade_"))
]


class Site:
    def __init__(self, app):
        self.parts, self.service = app.state.site, app.state.site.service
        self._http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://here")

    async def ask(self, token, path, method="GET", body=None, **query):
        self._http.cookies.clear()
        headers = {"Accept-Encoding": "identity"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        return await self._http.request(
            method, path, params=query or None, headers=headers, content=body
        )

    async def text(self, token, path, **query):
        return (await self.ask(token, path, **query)).raise_for_status().text

    async def finished(self, game, seats=2, edit=lambda step: step, choose=None, **changes):
        """Return a table's id, its players' tokens, and what each of its steps made."""
        edition, how = self.service.shelf.current[game], [choose] if choose else []
        made = whole_game(edition, seats, Random(3), *how)
        steps = [edit(it.step) for it in made]
        table, guests = await store_finished(self.service, game, steps, **changes)
        return table.id, [token for _, token in guests], made


@pytest.fixture(scope="module")
async def here(new_database):
    url = new_database("sqlite", None)
    with closing(Database(url)) as database:
        migrate(database)
        site = Site(create_app(Settings(database_url=url, rate_limits=True), database, GAMES))
        think_here(site.service)
        async with site.service.running():
            yield site


def cards_in(it):
    return set(re.findall(r"card:[\w#-]+", it if isinstance(it, str) else json.dumps(it)))


@pytest.mark.parametrize("game_id", GAME_IDS)
async def test_every_game_replays_with_its_rules_made_unusable(here, game_id, monkeypatch):
    table, (token, _), made = await here.finished(game_id)
    rules, last = type(here.service.shelf.current[game_id].game), len(made) - 1
    assert {"deal", "apply", "decisions", "public_view", "score", "resample"} <= set(RULES)
    for name in RULES:
        monkeypatch.setattr(rules, name, None)

    for step, it in enumerate(made):
        found = await here.ask(token, f"/api/v1/tables/{table}/view", step=step, seat=step % 2)
        assert ok(found) == {"step": step, "view": json.loads(json.dumps(it.views.of(step % 2)))}
    story = ok(await here.ask(token, f"/api/v1/tables/{table}/story"))
    assert story["scores"] == [it.views.public["scores"] for it in made]
    assert story["lines"] == [it["lines"] for it in made[-1].views.public["result"]["seats"]]
    page = await here.text(token, f"/t/{table}/replay", step=last, seat="none", lang="zh-TW")
    assert page.count('class="chart-line') == 4
    assert "<Player" not in page

    # A page that takes only the regions that changed ends up like one that takes them all.
    async def frame(**query):
        address = f"/t/{table}/replay/frame"
        return ok(await here.ask(token, address, seat=1, hands="all", **query))["regions"]

    shown, regions = 0, await frame(step=0)
    for step in (last // 2, last // 2 + 1, last // 2 + 2, last, last // 3):
        changed = await frame(step=step, shown=shown)
        assert step != shown + 1 or len(changed) < len(regions)
        shown, regions = step, regions | changed
        assert regions == await frame(step=step)
        hands = [it["hand"] for it in made[step].views.private]
        assert cards_in(regions["replay-hands"]) == cards_in(hands)
        assert max(map(int, re.findall(r'data-step="(\d+)"', regions["log-lines"]))) <= step

    named = await frame(step=shown, regions="standing-1 prompt no-such-region")
    assert named == {key: regions[key] for key in ("standing-1", *PARTS)}


async def test_a_seats_side_shows_its_hand_and_not_the_others(here):
    table, (token, _), made = await here.finished("noah")
    hands = [cards_in(it["hand"]) for it in made[0].views.private]
    for query, seen in (
        ({}, [True, False]),
        ({"seat": 1}, [False, True]),
        ({"seat": "none"}, [False, False]),
        ({"seat": "none", "hands": "all"}, [True, True]),
    ):
        shown = cards_in(await here.text(token, f"/t/{table}/replay", **query))
        assert [hand & shown for hand in hands] == [
            hand if is_seen else set() for hand, is_seen in zip(hands, seen, strict=True)
        ]


async def test_a_running_game_rewinds_to_only_what_the_viewer_knew(here):
    party = await Party.gather(here.service, "noah", 2)
    user, token = await here.service.guests.create("Watcher")
    live = await party.live()
    await here.service.links.watch(
        (await here.service.links.share(live, party.users[0])).watch_code, user
    )
    await party.play(moves=8)
    secrets = cards_in([it["hand"] for it in (await party.views()).private])
    secrets -= cards_in([json.loads(it.public_patch) for it in live.recent])
    assert secrets
    for part in ("", "/frame", "/log", "/story", "/share"):
        address = f"/t/{party.id}/replay{part}"
        assert not cards_in(await here.text(token, address, step=8)) & secrets
        for query in ({"seat": 0}, {"hands": "all"}, {"better": 0}):
            assert (await here.ask(token, address, **query)).status_code == 409
    first, last = [await here.text(token, f"/t/{party.id}/replay", step=it) for it in (0, 8)]
    ahead = set(re.search(r'data-pictures="(.*?)"', first)[1].split())
    assert ahead >= set(re.findall(r"/decks/\w+/([\w-]+)\.svg", last)) != set()
    known = cards_in([json.loads(it.public_patch) for it in live.recent])
    assert ahead <= {re.sub(r"^card:|-\d+$", "", it) for it in known}
    review = await here.ask(token, f"/api/v1/tables/{party.id}/review", "POST")
    assert refusal(review) == (409, "not_finished")


async def test_a_moment_that_is_not_there_is_refused_with_its_cause(here):
    table, (token,), made = await here.finished("verdant", 1)
    for query, status, cause in (
        ({"step": len(made)}, 422, str(len(made) - 1)),
        ({"step": -1}, 422, "step"),
        ({"step": 2**70}, 422, "step"),
        ({"shown": -1}, 422, "step"),
        ({"seat": 1}, 422, "seat"),
        ({"seat": "<b>"}, 422, "seat"),
        ({"better": 0}, 404, "no better move"),
    ):
        response = await here.ask(token, f"/t/{table}/replay/frame", **query)
        assert response.status_code == status
        assert cause in re.search(r'role="alert">(.*?)<', response.text)[1].lower()


async def test_a_stranger_learns_nothing_of_a_private_game(here):
    table, _, _ = await here.finished("verdant", 1)
    _, stranger = await here.service.guests.create("Stranger")
    routes = [("GET", f"/t/{{}}/replay{it}") for it in ("", "/frame", "/log", "/story", "/share")]
    routes += [("GET", f"/api/v1/tables/{{}}/{it}") for it in ("story", "review")]
    for method, route in [*routes, ("POST", "/t/{}/review"), ("POST", "/api/v1/tables/{}/review")]:
        real, missing = [await here.ask(stranger, route.format(it), method) for it in (table, "0")]
        assert (real.status_code, real.text) == (404, missing.text)


@pytest.mark.parametrize("game_id", ["verdant", "noah"])
async def test_nothing_in_an_imported_log_becomes_markup_or_a_crash(here, game_id):
    hostile = "\\\"'><img src=x onerror=x>"
    _, _, made = await here.finished(game_id)
    text = "".join(it.step.events + it.step.public_patch for it in made)
    seed = made[-1].views.public["deal"]["commitment"]
    card = sorted(cards_in(made[-1].views.public["players"]))[0]
    outcomes = set()
    for old, new in (
        (seed, hostile),
        (card, card + hostile),
        ('"kind":"', f'"kind":"{hostile}'),
        ('"round":1', f'"round":"{hostile}"'),
        ('"seat":1', f'"seat":"{hostile}"'),
        ('"scores":[', f'"scores":["{hostile}",'),
    ):
        assert old in text

        def edit(step, old=old, new=new):
            events, patch = step.events.replace(old, new), step.public_patch.replace(old, new)
            return replace(step, events=events, public_patch=patch)

        steps = [edit(it.step) for it in made]
        table, guests = await store_finished(
            here.service, game_id, steps, origin=Origin("imported")
        )
        for step in (0, len(made) - 1):
            page = await here.ask(guests[0][1], f"/t/{table.id}/replay", step=step, hands="all")
            assert "<img src=x" not in page.text
            outcomes.add((page.status_code, "&lt;img src=x" in page.text))
    assert {(200, True), (422, False)} <= outcomes <= {(200, True), (200, False), (422, False)}


async def test_a_review_is_asked_for_within_a_limit_and_is_the_same_for_an_import(
    here, monkeypatch
):
    table, (token,), made = await here.finished("verdant", 1, choose=random_move)
    address = f"/api/v1/tables/{table}/review"
    assert ok(await here.ask(token, address))["status"] == "none"
    with monkeypatch.context() as patch:
        patch.setattr(reviews, "REVIEWS", reviews.REVIEWS._replace(most=0))
        assert refusal(await here.ask(token, address, "POST")) == (429, "rate_limited")
    asked = await here.ask(token, address, "POST")
    assert (asked.status_code, asked.json()["status"]) == (202, "queued")
    assert "<progress" in await here.text(token, f"/t/{table}/replay/story")

    await here.parts.reviews.work()
    review = reviews.GameReview.model_validate(ok(await here.ask(token, address)))
    assert (review.status, review.done, len(review.marks)) == ("done", review.total, 3)
    for mark in review.marks:
        answer = json.loads(made[mark.step].step.answer)
        assert (mark.played.kind, mark.played.picks) == (answer["kind"], answer["picks"])
        page = await here.text(token, mark.url)
        assert f"About +{round(mark.estimated_gain)} points" in page
        assert "estimate" in page

    file = (await here.ask(token, f"/api/v1/tables/{table}/record")).content
    imported = ok(await here.ask(token, "/api/v1/records", "POST", file))["id"]
    ok(await here.ask(token, f"/api/v1/tables/{imported}/review", "POST"))
    await here.parts.reviews.work()
    again = await here.text(token, f"/api/v1/tables/{imported}/review")
    assert again.replace(imported, table) == await here.text(token, address)


def test_a_chart_fits_its_grid_around_scores_below_zero_and_keeps_only_corners():
    chart = ScoreChart([(0, 0), (0, -3), (0, 12), (30, 12), (30, 12)])
    assert list(chart.grid) == [-10, 0, 10, 20, 30]
    assert chart.line(0) == "0.0,75.0 50.0,75.0 75.0,0.0 100.0,0.0"
    assert ScoreChart([(0,)]).line(0) == "0.0,100.0"


async def test_a_length_of_time_is_worded_in_its_two_largest_units(here):
    words = here.parts.wardrobe.words["en"]
    worded = [duration(it, words) for it in (420, 59_600, 3_725_000, 180_000_000)]
    assert worded == ["0.4 s", "1 min 0 s", "1 h 2 min", "2 d 2 h"]
