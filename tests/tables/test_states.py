"""Stored states are read with their strings shared."""

from itertools import islice
from random import Random

import msgspec
import pytest

from app.tables.states import read_state
from tests.support.games import deal, game_named, play_out, set_ups
from tests.support.looks import GAME_IDS


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_state_reads_back_the_same_and_two_tables_share_their_cards_ids(game_id):
    game, rng = game_named(game_id), Random(0)
    for seats, options in set_ups(game):
        match, _ = deal(game, seats, rng, **options)
        for _ in islice(play_out(match, rng), 0, None, 9):
            text = msgspec.json.encode(match.state)
            state = read_state(game, text)
            assert state == msgspec.json.decode(text, type=game.state_type)
            assert msgspec.json.encode(state) == text
    one, other = (game.census(read_state(game, text)) for _ in range(2))
    shared = [a is b for a, b in zip(one, other, strict=True) if a.startswith("card:")]
    assert shared and all(shared)
