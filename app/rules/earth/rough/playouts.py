"""Sketched players taking turns until the game ends."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from app.rules.core.forecast import Model
from app.rules.earth import gaia, scoring
from app.rules.earth.card_set import Cards
from app.rules.earth.rough import habits
from app.rules.earth.rough.seeds import Seed, seed_of
from app.rules.earth.rough.sketch import PILE, Sketch
from app.rules.earth.rough.starts import Start, start_of
from app.rules.earth.state import State
from app.rules.earth.terms import (
    ACTIONS,
    ACTIVE_PLANTINGS,
    BEGINNER_CLAIM,
    FAUNA_PLACES,
    FIRST_ISLAND,
    FOLLOW_PLANTINGS,
    FULL_ISLAND,
)
from app.rules.earth.worth import BOT_TURNS_PER_CARD

LONGEST = 40
CARDS_A_TURN = 5
"""Each turn draws from its own part of a pile, so that one more card now shifts no later luck."""


class Playouts(Model[State]):
    cost = 4
    needs_guess = False

    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._seeds = {card: seed_of(cards, card) for card in cards.deck}
        self._deck = list(self._seeds.values())
        self._starts: dict[int, tuple[State, list[Start]]] = {}
        """By identity, for the race in hand. Holding each state keeps its id from being reused."""

    def work(self, known: State, seat: int) -> float:
        return self.cost * max(2, len(known.players)) / 2

    def leads(self, states: Sequence[State], seat: int, known: State, rng: Random) -> list[float]:
        piles = [rng.choices(self._deck, k=PILE) for _ in known.players]
        self._starts = {
            id(it): self._starts.get(id(it)) or (it, self._sketched(it, seat, known))
            for it in states
        }
        leads = []
        for state in states:
            totals = self._totals(state, self._starts[id(state)][1], piles)
            own = totals.pop(seat)
            leads.append(own - fmean(totals or [0]))
        return leads

    def _sketched(self, state: State, seat: int, known: State) -> list[Start]:
        own = {seat: known.players[seat]}
        cards, seeds = self._cards, self._seeds
        return [start_of(cards, seeds, state, it, own.get(it.seat)) for it in state.players]

    def _totals(self, state: State, starts: list[Start], piles: list[list[Seed]]) -> list[float]:
        if state.stage in ("last_chance", "over"):
            lines = (scoring.score(self._cards, it, state.ecosystems) for it in state.players)
            return [sum(it.values()) for it in lines]
        players = [start.sketch.dealt(pile) for start, pile in zip(starts, piles, strict=True)]
        for start, player in zip(starts, players, strict=True):
            player.top = PILE - 8
            if start.kept_one:
                player.keep_one_of_four()
            player.draw(start.unseen)
        _play(state, starts, players)
        return [player.total() for player in players]


def _play(state: State, starts: list[Start], players: list[Sketch]) -> None:
    """Gaia is one more seat, who picks each action in turn and gains nothing."""
    seats = len(players) + bool(state.gaia)
    active = len(players) if state.active is None else state.active
    turns = 2 * (gaia.TURNS - len(state.gaia.played)) + active if state.gaia else LONGEST
    places = (
        [BEGINNER_CLAIM] * len(FAUNA_PLACES) if state.rules.mode == "beginner" else FAUNA_PLACES
    )
    free = {card: [*reversed(places[len(taken) :])] for card, taken in state.claims.items()}
    finished = any(it.first_island for it in state.players)
    largest = max([it.size for it in players])
    for turn in range(turns):
        order = players[active:] + players[:active]
        left = min(BOT_TURNS_PER_CARD * (FULL_ISLAND - largest), turns - turn - 1)
        for player in players:
            player.turns_left, player.top = left and left + 1, CARDS_A_TURN * turn
        if state.action and not turn:
            _finish_turn(ACTIONS.index(state.action), active, starts, players)
        else:
            _take_turn(order, turn, led=active < len(players))
        for player in order:
            if player.races:
                player.claim(free)
            if player.size == FULL_ISLAND and not finished:
                player.points, finished = player.points + FIRST_ISLAND, True
            largest = max(largest, player.size)
        active = (active + 1) % seats
        if finished and active == state.first:
            return


def _finish_turn(action: int, active: int, starts: list[Start], players: list[Sketch]) -> None:
    for seat, (start, player) in enumerate(zip(starts, players, strict=True)):
        if start.plantings is not None:
            habits.take_part(player, action, seat == active, start.plantings)
        if start.to_fire:
            habits.fire(player, action)


def _take_turn(order: list[Sketch], turn: int, led: bool) -> None:
    action = habits.pick_action(order[0], order[1:]) if led else turn // 2 % len(ACTIONS)
    for player in order:
        leading = led and player is order[0]
        habits.take_part(player, action, leading, ACTIVE_PLANTINGS if leading else FOLLOW_PLANTINGS)
        habits.fire(player, action)
