"""What the forecast makes of soil and cards together."""

import pytest

from app.bots.judge import judge_of
from tests.support.bots import positions
from tests.support.games import game_named

GAME = game_named("earth")


@pytest.fixture(scope="module")
def early():
    return next(state for state, _ in positions(GAME, 2, "seed") if state.turn == 2)


def gain(early, held, *, cards=0, soil=0):
    """Return what more unseen cards or soil add to the lead of a seat that holds so many cards."""
    known = GAME.copy(early)
    plantable = [it for it in sorted(known.deck) if it in GAME.cards.plantable]
    known.players[0].hand, known.players[0].soil = plantable[:held], 3
    after = GAME.copy(known)
    after.players[0].hand += plantable[held : held + cards]
    after.players[0].soil += soil
    before, later = (judge_of(GAME).lead(it, 0, 2, known) for it in (known, after))
    return later - before


def test_a_draw_is_worth_far_more_to_an_empty_hand_than_to_a_full_one(early):
    assert gain(early, 0, cards=4) > 2 * gain(early, 12, cards=4) > 0


def test_soil_is_worth_more_with_cards_to_spend_it_on(early):
    assert gain(early, 12, soil=5) > gain(early, 0, soil=5) > 0
