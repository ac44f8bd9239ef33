"""The search behind `hard`, for any game.

The best few lines of the seat's own turn run a race. In each heat the hidden cards are guessed
afresh, and every line is played on in that same guess. A line drops out when it is clearly behind.

A heat follows the real rules through the rivals' replies and the seat's next turn. Where luck
drowns so short a look, a game offers a rough model instead, which is played far more often.
It may enter first answers of its own, and finish those turns itself.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any

from app.bots.judge import Judge
from app.bots.lookahead import LONGEST_TURN, Line, Lookahead, Step, Work, is_detail
from app.rules.core.forecast import Forecaster

RUNNERS = 5
SURVEY_SHARE = 0.25
"""The share of the work that may go into finding the lines."""
NEXT_TURN_WORK = 15
DETAIL_SHARE = 0.5
"""The share of the work that a small choice gets, since a turn may have many."""
CLEARLY = 1.5
"""How many standard errors behind the leader a line must be to drop out."""


def search(judge: Judge, state: Any, seat: int, rng: Random, budget: float) -> Line:
    forecaster = judge.forecaster
    work, budget = Work(), budget * forecaster.search_share / forecaster.turn_length(state, seat)
    lookahead = Lookahead(judge, state, seat, rng, work)
    lines = lookahead.lines(SURVEY_SHARE * budget)
    decision = lines[0].steps[0].decision
    if is_detail(judge, decision):
        if decision.kind not in forecaster.raced_details:
            return lines[0]
        budget *= DETAIL_SHARE
    floor = lines[0].value - forecaster.doubt
    entered = [line for line in lines[:RUNNERS] if line.value > floor]
    settled = [line.steps[0].picks for line in entered if len(line.steps) == 1]
    openings = judge.model.openings(state, seat, decision) if judge.model else []
    entered += [lookahead.opening(decision, it) for it in openings if [it] not in settled]
    runners = [(line, list[float]()) for line in entered]
    while work.done < budget and not all(
        _is_same(it.steps[0], runners[0][0].steps[0]) for it, _ in runners
    ):
        leads = heat(judge, state, seat, [line for line, _ in runners], rng, work)
        for (line, results), result in zip(runners, leads, strict=True):
            results.append(forecaster.faith * result + (1 - forecaster.faith) * line.value)
        runners.sort(key=lambda it: -(forecaster.trust * it[0].value + sum(it[1])))
        runners[1:] = [it for it in runners[1:] if not _is_out(forecaster, it[1], runners[0][1])]
    # An opening holds only one step, and a hint wants the look-ahead's plan for the rest.
    first = runners[0][0].steps[0]
    return next((it for it in lines if _is_same(it.steps[0], first)), runners[0][0])


def _is_same(one: Step, other: Step) -> bool:
    return one.decision.kind == other.decision.kind and one.picks == other.picks


def _is_out(forecaster: Forecaster[Any], results: list[float], leaders: list[float]) -> bool:
    if len(results) < max(forecaster.fewest_heats, forecaster.trust):
        return False
    gaps = [ahead - behind for ahead, behind in zip(leaders, results, strict=True)]
    mean, error = mean_and_error(gaps)
    return mean + forecaster.slack >= CLEARLY * error


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """Return a sample's mean and its standard error. `statistics` is exact, but far slower."""
    mean = sum(values) / len(values)
    variance = sum([(it - mean) ** 2 for it in values]) / (len(values) - 1)
    return mean, sqrt(variance / len(values))


def heat(
    judge: Judge, known: Any, seat: int, lines: Sequence[Line], rng: Random, work: Work
) -> list[float]:
    """Play every line on in one guess, and return the lead that each comes to."""
    game, model = judge.game, judge.model
    if not model:
        guess, seed = game.resample(known, seat, rng), rng.random()
        return [play_on(judge, game.copy(guess), seat, it, Random(seed), work) for it in lines]
    work.done += model.work(known, seat) * len(lines)
    if not model.needs_guess:
        return model.leads([line.end for line in lines], seat, known, rng)
    guess = game.resample(known, seat, rng)
    return model.leads(
        [_after(judge, game.copy(guess), seat, it) for it in lines], seat, known, rng
    )


def _after(judge: Judge, state: Any, seat: int, line: Line) -> Any:
    for step in line.steps:
        judge.game.apply(state, seat, step.decision, step.picks)
    return state


def play_on(judge: Judge, state: Any, seat: int, line: Line, rng: Random, work: Work) -> float:
    """Play a line and what follows it, and return the seat's lead at the end of its next turn."""
    game, seats, turn = judge.game, judge.game.seats(state), judge.game.progress(state).turn
    mover, known = seat, _after(judge, state, seat, line)
    for _ in range(LONGEST_TURN * seats):
        if game.progress(state).finished:
            break
        among = game.decisions(state, mover)
        if not among or not among[0].required:
            mover = (mover + 1) % seats
            continue
        budget = NEXT_TURN_WORK * judge.forecaster.move_cost if mover == seat else 0
        best = Lookahead(judge, state, mover, rng, work, hasty=True).lines(budget)[0]
        if mover == seat and game.progress(state).turn != turn:
            return best.value
        state = best.end
    work.done += judge.forecaster.move_cost * len(line.steps)
    return judge.lead(state, seat, seats, known)
