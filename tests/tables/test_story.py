from random import Random

import pytest
from msgspec.structs import replace

from app.tables import history
from app.tables.attendance import Announcement
from app.tables.reel import KEYFRAME_EVERY, Reel
from app.tables.shelf import Edition
from app.tables.story import TimeUsed, story_of
from tests.support.games import deal, game_named
from tests.support.replay import whole_game
from tests.support.service import Party, serving


def reel_of(steps):
    reel = Reel()
    reel.extend(steps)
    return reel


def test_a_reel_that_grew_in_overlapping_parts_gives_the_views_of_every_step():
    made = whole_game(Edition(game_named("verdant"), "cards"), 2, Random(1))
    steps = [it.step for it in made]
    reel = reel_of(steps[: KEYFRAME_EVERY + 5])
    reel.views_at(KEYFRAME_EVERY).public.clear()
    reel.extend(steps[KEYFRAME_EVERY:])
    assert [reel.views_at(it.step) for it in steps] == [it.views for it in made]

    story = story_of(reel)
    assert story.scores == [tuple(it.views.public["scores"]) for it in made]
    assert [it.round for it in story.rounds] == [*range(1, 14)]
    assert story.rounds[-1].scores == story.scores[-1]
    assert [made[step].views.public["turn"] for step in story.turns] == [*range(len(story.turns))]


def test_time_used_is_how_long_the_table_waited_for_a_seat_less_pauses():
    match, made = deal(game_named("acorns"), 2, Random(1))
    steps = [replace(made.step, at=0)]

    def after(seconds, made):
        steps.append(replace(made.step, at=steps[-1].at + 1000 * seconds))

    def move(seat):
        offer = match.offers[seat][0]
        return match.answer(seat, offer.id, offer.decision.suggested, "person", None)

    after(5, move(0))
    after(2, match.announce(Announcement("paused", 0)))
    after(3600, match.announce(Announcement("resumed", 0)))
    after(4, move(1))
    (winner,) = match.views.public["waiting"]
    after(0, move(winner))
    after(-50, move(winner))  # a clock was set back
    after(8, move(0))
    story = story_of(reel_of(steps))
    assert story.time_used == [TimeUsed(13_000, 2, 8_000, 6), TimeUsed(19_000, 2, 11_000, 0)]
    assert story.milliseconds == 19_000


@pytest.mark.anyio
async def test_history_follows_a_running_game_and_keeps_only_so_much(new_database, monkeypatch):
    async with serving(new_database("sqlite", None)) as service:
        party, other = await Party.gather(service), await Party.gather(service)
        first = await service.history.reel(await party.live())
        await party.play(moves=4)
        fourth = await party.views()
        await party.play(moves=1)
        assert await service.history.views_at(await party.live(), 4) == fourth
        assert await service.history.reel(await party.live()) is first

        await party.play(moves=1)
        read = service.database.read

        async def read_while_somebody_moves(*query):
            found = await read(*query)
            monkeypatch.undo()
            await party.play(moves=1)
            return found

        monkeypatch.setattr(service.database, "read", read_while_somebody_moves)
        assert len((await service.history.reel(await party.live())).steps) == 8

        monkeypatch.setattr(history, "REEL_BYTES", first.size)
        await service.history.reel(await other.live())
        again = await service.history.reel(await party.live())
        assert again is not first
        assert again.steps == first.steps


@pytest.mark.anyio
async def test_loading_a_finished_game_reads_its_log_once_for_the_replay_too(
    new_database, monkeypatch
):
    url = new_database("sqlite", None)
    async with serving(url) as service:
        party = await Party.gather(service)
        await party.play()
        ending = await party.views()
    async with serving(url) as service:
        live = await service.tables.current(party.id)
        assert (live.table.status, live.views) == ("finished", ending)
        monkeypatch.delattr(history.log, "read")
        assert (await service.history.views_at(live, 1)).step == 1
