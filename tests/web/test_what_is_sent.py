"""The regions sent after each step keep a page equal to one rendered with nothing remembered."""

import json
import re
from itertools import islice
from random import Random

import pytest

from app.hub.renderer import Viewer
from app.store.records import Seat, Table, User
from app.tables.live import LiveTable
from app.web.games.earth import surveyor
from app.web.renderer import TableRenderer
from app.web.scene import Scene
from app.web.touching import PUBLIC, touching
from app.web.wardrobe import Deck
from app.web.words import ENGLISH, Words
from tests.support.games import deal, play_out, random_move, suggested_move
from tests.support.looks import GAME_IDS, WARDROBE, shelf


def forgetful(deck):
    """Return a deck like this one that remembers only the faces, which depend on no table."""
    words = Words(ENGLISH, {})
    words.messages, words._fixed = deck.words.messages, deck.words._fixed
    fresh = Deck(WARDROBE, type(deck.look)(deck.look.game), deck.address.split("/")[-1], words)
    fresh.face = deck.face
    return fresh


def dealt(game_id, rng, seats=2):
    edition = shelf().current[game_id]
    viewers = [Viewer(User(str(n), f"Player {n}"), ENGLISH, "") for n in range(seats)]
    chairs = tuple(Seat(it.user) for it in viewers)
    options = {key: values[0] for key, values in edition.game.options.items()}
    live = LiveTable(Table("t", game_id, "playing", "public", options, "0", "CODE", 0, chairs))
    match, made = deal(edition.game, seats, rng, **options)
    live.edition, live.views = edition, made.views
    return live, match, viewers


def regions_of(scene):
    return {slot.id: scene.inside(slot) for slot in scene.slots.values()}


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_page_equals_a_fresh_rendering_after_every_step(game_id):
    rng, renderer = Random(0), TableRenderer(WARDROBE, shelf())
    live, match, viewers = dealt(game_id, rng)
    deck = renderer.deck(live, viewers[0])

    def afresh():
        scene = Scene(forgetful(deck), live.table, live.views, 0)
        return regions_of(scene), scene

    page, _ = afresh()
    while match.views.public["waiting"]:
        seat, offer, picks = rng.choice([random_move, suggested_move])(match, rng)
        made = match.answer(seat, offer.id, picks, "person", None)
        live.views = made.views
        sent = json.loads(renderer.after_step(live, made.step, viewers)[0])
        page.update(sent["regions"])
        regions, scene = afresh()
        assert (sent["type"], sent["step"]) == ("html", made.step.step)
        assert page == regions
        assert sent["log"] == scene.log([made.step])


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_viewers_who_are_sent_a_whole_table_at_once_each_get_only_their_own(game_id):
    rng, renderer = Random(0), TableRenderer(WARDROBE, shelf())
    live, match, viewers = dealt(game_id, rng)
    viewers.append(Viewer(None, ENGLISH, ""))
    for made in islice(play_out(match, rng), 0, 40, 13):
        live.views = made.views
        stages = [renderer.stage(live, it) for it in viewers]
        assert stages == [TableRenderer(WARDROBE, shelf()).stage(live, it) for it in viewers]
        assert len(set(stages)) == len(viewers)


@pytest.mark.parametrize("others_stay", [True, False])
def test_a_page_that_was_away_is_not_taken_to_hold_what_was_last_sent(others_stay):
    rng, renderer = Random(0), TableRenderer(WARDROBE, shelf())
    live, match, viewers = dealt("earth", rng)
    for number, made in enumerate(islice(play_out(match, rng), 150)):
        if number % 2 == 0:
            page = regions_of(renderer.scene(live, viewers[0]))
        live.views = made.views
        if number % 2 == 0:
            page.update(json.loads(renderer.after_step(live, made.step, viewers)[0])["regions"])
            assert page == regions_of(renderer.scene(live, viewers[0]))
        elif others_stay:
            renderer.after_step(live, made.step, viewers[1:])


@pytest.mark.parametrize("game_id", ["earth", "noah"])
def test_many_regions_that_a_step_touches_are_not_sent_because_they_are_the_same(game_id):
    rng, renderer = Random(0), TableRenderer(WARDROBE, shelf())
    live, match, viewers = dealt(game_id, rng)
    touched = sent = 0
    for made in islice(play_out(match, rng), 100):
        live.views = made.views
        by_side = touching(WARDROBE.looks[game_id], len(viewers)).of(made.step)
        touched += len(by_side.get(PUBLIC, ())) + len(by_side.get(0, ()))
        sent += len(json.loads(renderer.after_step(live, made.step, viewers)[0])["regions"])
    assert 0 < sent < 0.95 * touched


def test_an_island_is_surveyed_no_oftener_when_other_tables_crowd_it_out(monkeypatch):
    def surveyed(kept):
        made, rng, renderer = [], Random(0), TableRenderer(WARDROBE, shelf())
        with monkeypatch.context() as patch:
            island = surveyor.Island
            patch.setattr(surveyor, "Island", lambda *it: made.append(it[-1]) or island(*it))
            patch.setattr(surveyor, "ISLANDS_KEPT", kept)
            live, match, viewers = dealt("earth", rng, 4)
            look = renderer.deck(live, viewers[0]).look
            patch.setattr(look, "surveyor", surveyor.Surveyor(look.cards))
            for it in islice(play_out(match, rng), 150):
                live.views = it.views
                renderer.after_step(live, it.step, viewers)
        return len(made)

    assert 8 < surveyed(kept=1) < 1.2 * surveyed(kept=1000)


def in_sight(stage, enlarged):
    """Return the ids of the regions that a page can show."""
    found = set(re.findall(r'<div id="([^"]+)" class="region ', stage))
    return found if enlarged else found - set(when_large(stage))


def when_large(stage):
    depth = 0
    for tag in re.findall(r"</?div\b[^>]*>", stage):
        if depth or "data-when-large" in tag:
            depth += -1 if tag == "</div>" else 1
            yield from re.findall(r'id="([^"]+)" class="region ', tag)


@pytest.mark.parametrize("seats", [2, 4])
def test_a_page_is_sent_all_that_it_can_show_and_catches_up_when_a_board_is_enlarged(seats):
    rng, renderer = Random(0), TableRenderer(WARDROBE, shelf())
    live, match, players = dealt("earth", rng, seats)
    viewers = [*players[:2], Viewer(players[0].user, ENGLISH, ""), Viewer(None, ENGLISH, "")]
    pages = [regions_of(renderer.scene(live, it)) for it in viewers]
    stages = [str(renderer.stage(live, it)) for it in viewers]
    for viewer in viewers:
        viewer.enlarged = False
    for number, made in enumerate(islice(play_out(match, rng), 160)):
        if number % 15 == 14:
            at = number // 30 % len(viewers)
            viewers[at].enlarged = not viewers[at].enlarged
            if viewers[at].enlarged:
                pages[at].update(json.loads(renderer.enlargement(live, viewers[at]))["regions"])
        live.views = made.views
        frames = renderer.after_step(live, made.step, viewers)
        for viewer, page, stage, frame in zip(viewers, pages, stages, frames, strict=True):
            sent, shown = json.loads(frame)["regions"], in_sight(stage, viewer.enlarged)
            page.update(sent)
            fresh = regions_of(renderer.scene(live, viewer))
            assert {it: page[it] for it in shown} == {it: fresh[it] for it in shown}
            assert not [it for it in sent if re.search(r"-\d$", it) and it not in shown]
