from random import Random

import msgspec
import pytest

from app.bots.fitting import Contrast, Position, blended, fit
from app.bots.judge import Judge, Tuned, weights_file
from app.bots.tuning import tune
from tests.support.bots import positions
from tests.support.games import GAME_IDS, game_named
from tests.support.verdant import REAL


def histories(strayed_loses=0):
    """Gold is really worth 3 early and 2 late, and lead is worth nothing."""
    rng = Random(1)
    for number in range(3000):
        gold, lead, early = rng.gauss(0, 2), rng.gauss(0, 2), number % 2 == 0
        start = Position(gold + lead, {("gold", early): gold, ("lead", early): lead})
        worth = (3 if early else 2) * gold + rng.gauss(0, 1)
        if strayed_loses and number % 3 == 0:
            yield [start, Position(worth - strayed_loses * gold, {}, strayed=True)]
        else:
            yield [start, Position(worth, {})]


@pytest.mark.parametrize("strayed_loses", [0, 10])
def test_a_fit_finds_what_terms_are_really_worth_whatever_experiments_cost(strayed_loses):
    assert fit(histories(strayed_loses)) == {
        "gold": pytest.approx((3, 2), abs=0.15),
        "lead": pytest.approx((0, 0), abs=0.15),
    }


def test_one_game_barely_moves_a_weight():
    [(early, late)] = fit([[Position(1, {("gold", True): 1}), Position(5, {})]]).values()
    assert 1 < late < early < 1.2


def test_contrasts_pull_a_weight_to_what_the_model_finds_and_a_blend_goes_part_of_the_way():
    more, less = (Position(it, {("gold", True): it}) for it in (4, 0))
    plain, taught = fit(histories()), fit(histories(), [Contrast(more, less, 20)] * 3000)
    assert taught["gold"][0] == pytest.approx(5, abs=0.1)
    assert blended(plain, taught, 0.25)["gold"][0] == pytest.approx(3.5, abs=0.15)


def test_a_seed_repeats_the_tuning_with_any_number_of_jobs():
    first, again, other = (tune(REAL, 2, seed, jobs) for seed, jobs in ((1, 1), (1, 2), (2, 1)))
    assert first == again
    assert first.weights != other.weights
    assert msgspec.json.decode(first.as_text(), type=Tuned) == first


def test_a_weight_slides_from_its_early_value_to_its_late_one():
    state = next(state for state, _ in positions(REAL, 1, "seed") if state.round == 5)
    _, left, terms = REAL.forecaster().forecast(state, 0, state)
    plain, tuned = (Judge(REAL, it).lead(state, 0, 1, state) for it in ({}, {"turns": (3, 1)}))
    assert 0 < left < 1
    assert tuned - plain == pytest.approx(2 * left * terms["turns"])


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_what_a_forecaster_remembers_never_changes_a_forecast(game_id):
    game = game_named(game_id)
    seasoned = game.forecaster()
    for number, (state, seat) in enumerate(positions(game, 2, "seed")):
        forecast = seasoned.forecast(state, seat, state)
        if number % 10 == 0:
            assert forecast == game.forecaster().forecast(state, seat, state)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_forecast_for_a_rival_does_not_rest_on_a_guess_at_their_hand(game_id):
    game, rng = game_named(game_id), Random(1)
    forecaster = game.forecaster()
    for number, (state, seat) in enumerate(positions(game, 2, "seed")):
        if number % 10 == 0:
            one, other = (game.resample(state, seat, rng) for _ in range(2))
            assert forecaster.forecast(one, 1 - seat, None) == forecaster.forecast(
                other, 1 - seat, None
            )


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_term_of_a_game_has_its_weights_and_every_aim_has_a_term(game_id):
    game = game_named(game_id)
    weights = msgspec.json.decode(weights_file(game).read_bytes(), type=Tuned).weights
    forecaster = game.forecaster()
    for state, seat in positions(game, 2, "seed"):
        terms = forecaster.forecast(state, seat, state).terms
        assert {name for name, amount in terms.items() if amount} <= weights.keys()
    for starts in forecaster.aims.values():
        assert all(any(name.startswith(start) for name in weights) for start in starts)
