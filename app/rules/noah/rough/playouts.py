"""A rough guess at how a game ends, quick enough to make hundreds of times a turn.

Ecosystems hardly touch one another. So the seat plays this turn and the next alone, a network says
what its later feedings should bring, and each rival's income just rises steadily.
"""

from collections.abc import Sequence
from copy import copy
from itertools import product
from math import tanh
from random import Random
from statistics import fmean
from typing import Self

from app.rules.core import Decision
from app.rules.core.network import Learner, Lesson, Matrix, Network
from app.rules.noah.actions import ACTIONS
from app.rules.noah.cards import Cards
from app.rules.noah.effects import Draw, Scout, Sow
from app.rules.noah.rough import fact_rows, pace, practice
from app.rules.noah.rough.appraisal import LONGEST, OUTPUTS, STAGES, Appraiser
from app.rules.noah.rough.facts import Describer
from app.rules.noah.rough.luck import DEEP_ENOUGH, Luck
from app.rules.noah.rough.planning import Planner
from app.rules.noah.rough.position import Position, holding
from app.rules.noah.rough.solitaire import Piles, Solitaire
from app.rules.noah.state import Player, State
from app.rules.noah.turn import ACTION_POINTS, DRAWN_AFTER_SCORING

PACES = tuple(product((0.7, 1.0, 1.3), (0.5, 1.0, 1.5)))
"""How the seat's later plays may turn out against its hopes, and a rival's against the usual."""
ENDGAME = 3.5
"""With fewer feedings to go, it matters in which round the goal is reached."""
WIN = 8
"""What being first is then worth beyond the lead, in points."""
CLOSE = 4
"""A lead under this many points is not yet a win."""
ROUND_SAVED = 8
"""What reaching the goal a round sooner is then worth, in a solo game."""
NEXT_TURN = 0.6
"""How far a next turn that is played out is believed. It corrects the network, but adds luck."""
USUAL_HAND = 6
"""Every card in a hand is tried at every action, so a larger one takes longer."""

Course = list[tuple[float, float]]
"""For this round and each after it: the score that is sure by then, and what plays should add."""


class Playouts(Learner[State]):
    cost = 10
    needs_guess = True
    _appraiser: Appraiser
    _luck: tuple[State, Luck] | None = None
    """That of the race in hand."""

    def __init__(self, cards: Cards, planner: Planner, describer: Describer) -> None:
        self._cards, self._planner, self._describer = cards, planner, describer

    def rows(self) -> Matrix:
        return fact_rows.rows(self._planner)

    def usual_outputs(self) -> list[float]:
        stages = (divmod(it, STAGES) for it in range(OUTPUTS))
        return [(later + 1) * (0.17 * later + 0.11 * actions) for later, actions in stages]

    def taught(self, network: Network) -> Self:
        twin = copy(self)
        twin._appraiser = Appraiser(self._planner, self._describer, network)
        return twin

    def practise(self, rng: Random) -> list[Lesson]:
        return practice.practise(self._cards, self._appraiser, rng)

    def openings(self, state: State, seat: int, decision: Decision) -> list[str]:
        if decision.kind in ("discard", "cycle", "keep"):
            return [*decision.options]
        if decision.kind not in ("act", "salvage") or decision.max > 1:
            return []
        habitat, found = self._planner.habitat_of(state.players[seat]), []
        for pick in decision.options:
            if (at := self._planner.web.index.get(pick)) is not None:
                fit = self._describer.fit(habitat, at)
                likely = fit.short <= (decision.kind == "salvage") or bool(fit.moved)
            elif power := self._cards.powers.get(pick):
                likely = not power.effect or isinstance(power.effect, Draw | Scout | Sow)
            else:
                likely = pick in ACTIONS
            found += [pick] * likely
        return found

    def work(self, known: State, seat: int) -> float:
        return self.cost * max(1, len(known.players[seat].hand) / USUAL_HAND)

    def leads(self, states: Sequence[State], seat: int, known: State, rng: Random) -> list[float]:
        incomes = [self._planner.income(self._planner.habitat_of(it).alive) for it in known.players]
        feedings = pace.feedings_left(self._cards, known, seat, incomes)
        feedings = min(max(1, feedings), LONGEST - 0.01)
        seats = len(known.players)
        place = (seat - known.first) % seats
        rivals = [
            pace.Rival(it.score, incomes[it.seat], (it.seat - known.first) % seats < place)
            for it in known.players
            if it.seat != seat
        ]
        games = [self._played(it, seat, known, feedings) for it in states]
        if not self._luck or self._luck[0] is not known:
            luck = Luck(self._cards, self._appraiser, known, seat, feedings)
            self._luck = known, luck
        charges = self._luck[1].charges(it.piles.deck for it in games)
        if rivals and known.turn.stage != "discard":
            follower = states[0].players[(seat + 1) % seats]
            gifts = self._gifts(follower, games, feedings - (follower.seat == known.first))
            charges = [it + gift / len(rivals) for it, gift in zip(charges, gifts, strict=True)]
        leads = []
        for game, charge in zip(games, charges, strict=True):
            lead = self._lead(self._course(game), rivals, feedings)
            if feedings > 1 and len(known.deck) >= DEEP_ENOUGH:
                now = game.score, 0
                game.play_next_turn()
                later = self._lead([now, *self._course(game)], rivals, feedings)
                lead += NEXT_TURN * (later - lead)
            leads.append(lead - charge)
        return leads

    def _played(self, state: State, seat: int, known: State, feedings: float) -> Solitaire:
        """Play to the end of the turn that `known` is in, or of the first after the set-up."""
        player, turn, web = state.players[seat], state.turn, self._planner.web
        plants = [web.index[it] for it in state.plants]
        piles = Piles(state.deck.copy(), state.discards.copy(), plants, len(state.players))
        start = Position(self._planner.habitat_of(player), 0, (), turn.actions, piles.face_up)
        game = Solitaire(self._cards, self._appraiser, piles, start, feedings)
        game.score = player.score
        if known.turn.stage == "discard":
            game.now = start._replace(actions=ACTION_POINTS)
            game.take(player.hand)
            for _ in range(turn.owed if turn.seat == seat else 0):
                game.discard_one()
            game.finish_turn()
        elif state.turns == known.turns and turn.stage != "over":
            # An animal that is still hungry counts as one in the hand, unless it is spared.
            game.take([*player.hand, *(it for it in player.ecosystem if it not in turn.spared)])
            game.score += web.points(web.mask(turn.spared) & ~start.habitat.alive)
            game.keep_one(turn.drawn)
            if turn.stage == "cycle":
                game.finish_cycle()
            game.finish_turn()
        else:
            game.now = start._replace(actions=0)
            game.take([*player.hand[:-DRAWN_AFTER_SCORING], *player.ecosystem])
            piles.deck.extend(player.hand[-DRAWN_AFTER_SCORING:])
        return game

    def _course(self, game: Solitaire) -> Course:
        income = self._planner.income(game.now.habitat.alive)
        hopes = self._appraiser.hopes(game.now, game.piles.facts)
        return [(game.score + at * income, hope) for at, hope in enumerate(hopes)]

    def _gifts(self, follower: Player, games: list[Solitaire], feedings: float) -> list[float]:
        """Say what the next player can make of the plant and the discard that each game leaves."""
        web, habitat = self._planner.web, self._planner.habitat_of(follower)
        start = holding(
            self._cards, web, Position(habitat, 0, (), ACTION_POINTS, None), follower.hand
        )
        positions = [start]
        for piles in (it.piles for it in games):
            offered = start._replace(face_up=piles.face_up)
            taken = holding(self._cards, web, offered, piles.discards[-1:])
            positions += offered, taken._replace(actions=ACTION_POINTS - 1)
        appraisals = self._appraiser.appraise(positions, max(1, feedings), games[0].piles.facts)
        usual, *values = [it.value for it in appraisals]
        return [
            min(1, feedings) * (max(it) - usual)
            for it in zip(values[::2], values[1::2], strict=True)
        ]

    def _lead(self, course: Course, rivals: list[pace.Rival], feedings: float) -> float:
        whole, part = int(feedings), feedings % 1
        score = (1 - part) * sum(course[whole - 1]) + part * sum(course[whole])
        if not rivals:
            rounds = [len(self._to_the_goal(course, own)) for own, _ in PACES]
            return score - ROUND_SAVED * fmean(rounds) * (feedings < ENDGAME)
        lead = score - fmean([it.after(feedings) for it in rivals])
        if feedings >= ENDGAME:
            return lead
        goal, wins = self._cards.tuning.goal, 0.0
        for own, theirs in PACES:
            courses = [self._to_the_goal(course, own), *(it.course(goal, theirs) for it in rivals)]
            end = min(map(len, courses)) - 1
            mine, *others = [it[end] for it in courses]
            wins += tanh((mine - max(others)) / CLOSE)
        return lead + WIN * wins / len(PACES)

    def _to_the_goal(self, course: Course, share: float) -> list[float]:
        scores = []
        for sure, hope in course:
            scores.append(sure + share * hope)
            if scores[-1] >= self._cards.tuning.goal:
                break
        return scores
