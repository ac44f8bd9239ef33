"""Packed or not, a table's recent steps read the same."""

import tracemalloc
from random import Random

import pytest

from app.store.records import Step
from app.tables import cache, votes
from app.tables import recent as recent_steps
from app.tables.recent import RECENT_STEPS, Recent
from tests.support.service import Party, serving


def step_numbered(number):
    patch = f'[{{"op":"replace","path":"/public/name","value":"蕨 {number}"}}]' * 20
    return Step(number, "move", number, 1, "person", f"m{number}", None, "[]", 1, patch, ("[]",), 2)


@pytest.mark.parametrize("chance", [0, 0.004, 0.03, 1])
def test_the_steps_read_the_same_whenever_they_are_packed(chance):
    rng, recent, steps = Random(0), Recent(), []
    for number in range(700):
        steps = [*steps, step_numbered(number)][-RECENT_STEPS:]
        recent.append(steps[-1])
        if rng.random() < chance:
            recent.pack()
        assert (len(recent), list(recent)) == (len(steps), steps)
        at = rng.randrange(-len(steps), len(steps))
        assert (recent[at], recent[at:]) == (steps[at], steps[at:])
        assert recent.newest(abs(at)) == steps[len(steps) - abs(at) :]
    assert list(reversed(recent)) == steps[::-1]
    recent.clear()
    assert list(recent) == []


def test_packed_steps_take_a_fraction_of_the_memory_however_long_the_game():
    def held(*, packing):
        tracemalloc.start()
        recent = Recent()
        for number in range(3000):
            recent.append(step_numbered(number))
            if packing:
                recent.pack()
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return size

    assert held(packing=True) < held(packing=False) / 4


@pytest.mark.anyio
@pytest.mark.parametrize(("roomy", "is_packed"), [(1, False), (0, True)])
async def test_only_a_crowded_server_packs_and_clients_still_resume(
    database_url, monkeypatch, roomy, is_packed
):
    monkeypatch.setattr(cache, "ROOMY", roomy)
    async with serving(database_url) as service:
        party = await Party.gather(service, "verdant")
        await party.play(50)
        live = await party.live()
        await service.tables.tidy()
        assert live.steps_after(3) == await service.history.steps_after(live, 3, 100)
        assert live.recent.pack() is not is_packed


@pytest.mark.anyio
async def test_asking_who_is_absent_unpacks_nothing_while_people_are_playing(
    new_database, monkeypatch
):
    async with serving(new_database("sqlite", None)) as service:
        party = await Party.gather(service, "verdant")
        await party.play(45)
        live, unpack, unpacked = await party.live(), recent_steps._unpack, []
        assert live.recent.pack()
        monkeypatch.setattr(recent_steps, "_unpack", lambda it: unpacked.append(it) or unpack(it))
        seats = range(len(live.table.seats))
        assert not any(votes.is_absent(live, seat, 180_000) for seat in seats)
        assert unpacked == []
        assert len(list(live.recent)) == 46 and unpacked
