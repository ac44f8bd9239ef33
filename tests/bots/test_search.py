"""What each level sees that the one below does not, in games small enough to read."""

from random import Random

import pytest

from app.bots.judge import judge_of
from app.bots.levels import LEVELS, play_hard
from app.bots.lookahead import Lookahead, Work
from app.rules.core.forecast import Forecast, Forecaster, Model
from tests.support.bots import Maze, Node, ending, positions
from tests.support.verdant import REAL

COMBINATION = Node(ways={"plain": ending(3), "setup": Node(ways={"a": ending(0), "b": ending(8)})})
TRAP = Node(
    ways={
        "greedy": Node((2, 0), seat=1, turn=1, ways={"miss": ending(2), "punish": ending(2, 9)}),
        "safe": Node((1, 0), seat=1, turn=1, ways={"pass": ending(1)}),
    }
)


def way(level, maze, seed=1):
    game, rng = Maze(maze), Random(seed)
    return LEVELS[level](game, game.resample([maze, 0], 0, rng), 0, rng).picks[0]


def test_normal_sees_a_better_end_to_its_turn_than_the_suggested_one():
    assert (way("easy", COMBINATION), way("normal", COMBINATION)) == ("plain", "setup")


def test_hard_sees_the_rivals_best_reply():
    assert (way("normal", TRAP), way("hard", TRAP)) == ("greedy", "safe")


def test_hard_with_no_effort_to_spare_still_plays_as_normal_does():
    assert play_hard(Maze(TRAP), [TRAP, 0], 0, Random(1), effort=0.01).picks == ["greedy"]


class Noisy(Model):
    """It knows that a position's second score comes to the first seat, but only on average."""

    cost = 4

    def leads(self, states, seat, known, rng):
        return [sum(state[0].scores) + rng.gauss(0, 4) for state in states]


class Shortsighted(Forecaster):
    trust = 8

    def forecast(self, state, seat, known):
        return Forecast(0 if seat else state[0].scores[0], 0, {})


@pytest.mark.parametrize("needs_guess", [False, True])
@pytest.mark.parametrize(("faith", "chosen"), [(1, "slow"), (0.1, "quick")])
def test_hard_believes_a_games_model_as_far_as_the_game_says(needs_guess, faith, chosen):
    later = {"seat": 1, "turn": 1, "ways": {"pass": ending(0)}}
    maze = Node(ways={"quick": Node((2, 0), **later), "slow": Node((0, 7), **later)})
    game, forecaster = Maze(maze), Shortsighted()
    forecaster.model, forecaster.faith = Noisy(), faith
    forecaster.model.needs_guess = needs_guess
    game.forecaster = lambda: forecaster
    picks = [play_hard(game, [maze, 0], 0, Random(seed)).picks[0] for seed in range(20)]
    assert picks.count(chosen) >= 18


def test_normal_cares_for_its_lead_and_not_only_for_its_score():
    maze = Node(ways={"shared": ending(5, 5), "alone": ending(3, 0)})
    assert (way("easy", maze), way("normal", maze)) == ("shared", "alone")


def test_normal_is_not_tempted_by_one_lucky_guess():
    prizes = [Node(ways={"take": ending(points)}) for points in (10, 0, 0)]
    maze = Node(ways={"sure": ending(8), "draw": prizes})
    tempted = {
        level: sum(way(level, maze, seed) == "draw" for seed in range(60))
        for level in ("easy", "normal")
    }
    assert tempted["easy"] > 12
    assert tempted["normal"] < 3


def test_more_work_finds_a_turn_at_least_as_good_and_the_budget_is_kept():
    gains = []
    for state, seat in positions(REAL, 2, "seed"):
        if state.turn.stage == "take" and state.round in (4, 5, 6):
            values, spent = [], []
            for budget in (0, 300):
                work = Work()
                lines = Lookahead(judge_of(REAL), state, seat, Random(1), work, hasty=True)
                values.append(lines.lines(budget)[0].value)
                spent.append(work.done)
            assert spent[0] < spent[1] < 400
            gains.append(values[1] - values[0])
    assert min(gains) >= 0 < max(gains)


@pytest.mark.parametrize(("raced", "chosen"), [(False, "quick"), (True, "slow")])
def test_hard_races_a_detail_only_if_the_game_asks(raced, chosen):
    later = {"seat": 1, "turn": 1, "ways": {"pass": ending(0)}}
    maze = Node(ways={"quick": Node((2, 0), **later), "slow": Node((0, 30), **later)})
    game, forecaster = Maze(maze), Shortsighted()
    forecaster.model, forecaster.details = Noisy(), [game.decisions([maze, 0], 0)[0].kind]
    forecaster.model.needs_guess = False
    forecaster.raced_details = forecaster.details if raced else ()
    game.forecaster = lambda: forecaster
    assert play_hard(game, [maze, 0], 0, Random(1)).picks == [chosen]


def slow_choices(fewest_heats):
    """Count how often, in 60, `hard` finds a way that is better by less than one heat's luck."""
    later = {"seat": 1, "turn": 1, "ways": {"pass": ending(0)}}
    maze = Node(ways={"quick": Node((1, 0), **later), "slow": Node((0, 2.2), **later)})
    game, forecaster = Maze(maze), Shortsighted()
    forecaster.model, forecaster.trust, forecaster.fewest_heats = Noisy(), 2, fewest_heats
    forecaster.model.needs_guess = False
    game.forecaster = lambda: forecaster
    return sum(play_hard(game, [maze, 0], 0, Random(it)).picks == ["slow"] for it in range(60))


def test_a_line_that_runs_more_heats_before_it_may_drop_out_is_less_often_lost_to_luck():
    assert slow_choices(3) < 54 < slow_choices(60)


@pytest.mark.parametrize(("work", "heats"), [(4, 250), (20, 50)])
def test_a_model_that_is_slower_in_some_position_is_played_less_often_there(work, heats):
    later = {"seat": 1, "turn": 1, "ways": {"pass": ending(0)}}
    maze = Node(ways={"quick": Node((1, 0), **later), "slow": Node((0, 1), **later)})
    game, forecaster, played = Maze(maze), Shortsighted(), []
    forecaster.model, forecaster.fewest_heats = Noisy(), 1000
    forecaster.model.needs_guess, forecaster.model.work = False, lambda *_: work
    forecaster.model.leads = lambda states, *_: played.append(states) or [0, 0]
    game.forecaster = lambda: forecaster
    play_hard(game, [maze, 0], 0, Random(1))
    assert len(played) == pytest.approx(heats, abs=1)
