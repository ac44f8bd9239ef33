"""The card sets that are kept in memory."""

import msgspec
import pytest

from app.store import tables
from app.tables.errors import BrokenTableError
from app.tables.shelf import EDITIONS_KEPT, SHORT_HASH, card_set
from tests.support.games import game_named
from tests.support.service import serving


@pytest.mark.anyio
async def test_only_the_sets_used_last_stay_beside_the_current_ones(new_database):
    game = game_named("verdant")
    cards = msgspec.json.encode(game.cards, order="sorted")
    async with serving(new_database("sqlite", None), game) as service:
        shelf, editions = service.shelf, []
        for number in range(EDITIONS_KEPT + 1):
            renamed = card_set(game.id, 1, cards.replace(b'"en":"', b'"en":"%d' % number, 1))
            await service.database.write(tables.add_card_set, renamed)
            editions.append(await shelf.pinned(renamed.hash))
            assert await shelf.pinned(editions[0].hash) is editions[0]
        again = await shelf.pinned(editions[1].hash)
        assert again is not editions[1]
        assert again.game.cards == editions[1].game.cards
        assert (await shelf.pinned(shelf.newest(game.id).hash)).game is game


@pytest.mark.anyio
async def test_a_set_is_found_by_the_start_of_its_hash_whether_stored_or_in_memory(database_url):
    game = game_named("verdant")
    cards = msgspec.json.encode(game.cards, order="sorted")
    older = card_set(game.id, 1, cards.replace(b'"en":"', b'"en":"Old ', 1))
    async with serving(database_url, game) as service:
        shelf, start = service.shelf, older.hash[:SHORT_HASH]
        with pytest.raises(BrokenTableError):
            await shelf.named(start)
        await service.database.write(tables.add_card_set, older)
        stored = await shelf.named(start)
        assert stored.hash == older.hash
        assert await shelf.named(start) is await shelf.named(older.hash) is stored
        assert (await shelf.named(shelf.newest(game.id).hash[:SHORT_HASH])).game is game
