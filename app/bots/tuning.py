"""Finding a game's weights by self-play: play a generation, fit the weights, and play again."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from app.bots.fitting import Contrast, Key, Position, blended, fit
from app.bots.judge import AnyGame, Judge, Tuned, Weights, judge_of
from app.bots.lookahead import Line, Lookahead, Work
from app.bots.search import heat
from app.bots.workers import Workers
from app.rules.core.forecast import Forecaster
from app.rules.core.shuffle import seed_from

GENERATIONS = (0.1, 0.25, 0.5, 1.0)
"""After these shares of the games, the weights are fitted again to all but the oldest."""
SEATS = (2, 2, 2, 3, 2, 2, 2, 4)
WORK = 50
STRAYING = 0.12
"""How often a turn begins with one of the next best answers, to learn what that leads to."""
LINES_CONTRASTED = 5


class Played(NamedTuple):
    histories: list[list[Position]]
    """The positions in which each seat ended its turns."""
    contrasts: list[Contrast]


def tune(
    game: AnyGame,
    games: int,
    seed: int,
    jobs: int | None = 1,
    on_game: Callable[[], object] = lambda: None,
) -> Tuned:
    """Start from the terms as the game wrote them, so that the same arguments repeat the result."""
    weights: Weights = {}
    played: list[Played] = []
    with Workers(game, jobs) as workers:
        for share in GENERATIONS:
            numbers = range(len(played), max(1, round(share * games)))
            for one in workers.map(partial(self_play, weights=weights, seed=seed), numbers):
                played.append(one)
                on_game()
            weights = _fitted(played[len(played) // 5 :], judge_of(game).forecaster)
    return Tuned(games, seed, weights)


def _fitted(played: list[Played], forecaster: Forecaster[Any]) -> Weights:
    histories = [it for one in played for it in one.histories]
    if not (contrasts := [it for one in played for it in one.contrasts]):
        return fit(histories)
    return blended(fit(histories), fit(histories, contrasts), forecaster.learns_from_model)


def self_play(game: AnyGame, number: int, weights: Weights, seed: int) -> Played:
    rng = Random(f"tune/{seed}/{number}")
    judge = judge_of(game).under(weights)
    seats = min(max(SEATS[number % len(SEATS)], game.min_seats), game.max_seats)
    options = {name: values[0] for name, values in game.options.items()}
    state, _ = game.deal(seats, options, seed_from(rng))
    histories: list[list[Position]] = [[] for _ in range(seats)]
    contrasts: list[Contrast] = []
    while not game.progress(state).finished:
        for seat in range(seats):
            if _owes(game, state, seat):
                histories[seat].append(_take_turn(judge, state, seat, rng, contrasts))
    for seat, history in enumerate(histories):
        history.append(_position(judge, state, seat, state, strayed=False))
    return Played(histories, contrasts)


def _take_turn(
    judge: Judge, state: Any, seat: int, rng: Random, contrasts: list[Contrast]
) -> Position:
    game, turn = judge.game, judge.game.progress(state).turn
    straying, strayed = rng.random() < STRAYING, False
    while True:
        known = game.resample(state, seat, rng)
        lines = Lookahead(judge, known, seat, rng, Work()).lines(WORK)
        line = lines[0]
        if judge.forecaster.learns_from_model and len(lines) > 1:
            contrasts += _contrasted(judge, known, seat, lines[:LINES_CONTRASTED], rng)
        if straying and not strayed and len(lines) > 1:
            line, strayed = rng.choice(lines[1:5]), True
        for step in line.steps:
            game.apply(state, seat, step.decision, step.picks)
        if game.progress(state).turn != turn or not _owes(game, state, seat):
            return _position(judge, state, seat, known, strayed)


def _contrasted(
    judge: Judge, known: Any, seat: int, lines: list[Line], rng: Random
) -> list[Contrast]:
    heats = [
        heat(judge, known, seat, lines, rng, Work()) for _ in range(judge.forecaster.lesson_heats)
    ]
    leads = [fmean(it) for it in zip(*heats, strict=True)]
    ends = [_position(judge, line.end, seat, known, strayed=False) for line in lines]
    weight = judge.forecaster.faith**2
    return [
        Contrast(ends[at], ends[at - 1], leads[at] - leads[at - 1], weight)
        for at in range(len(lines))
    ]


def _owes(game: AnyGame, state: Any, seat: int) -> bool:
    return any(decision.required for decision in game.decisions(state, seat))


def _position(judge: Judge, state: Any, seat: int, known: Any, strayed: bool) -> Position:
    lead, parts = 0.0, defaultdict[Key, float](float)
    for share, (points, left, terms) in judge.forecasts(
        state, seat, judge.game.seats(state), known
    ):
        lead += share * (points + sum(terms.values()))
        for name, amount in terms.items():
            parts[name, True] += share * amount * left
            parts[name, False] += share * amount * (1 - left)
    return Position(lead, dict(parts), strayed)
