"""What an island may yet score: its engine, its goals, its empty spaces, and the hand and soil."""

from collections import defaultdict
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from msgspec.structs import asdict

from app.rules.core import Decision
from app.rules.core.forecast import Forecast, Forecaster
from app.rules.earth import evaluation, fauna, gaia, scoring
from app.rules.earth.appraisal import COST_WORTH, FIRINGS, GAIN_WORTH
from app.rules.earth.card_set import Cards
from app.rules.earth.rough import Playouts
from app.rules.earth.state import Player, State
from app.rules.earth.supplies import Supplies, Terms
from app.rules.earth.tasks import BeginPass, Follow, Plant
from app.rules.earth.terms import (
    AS_SUGGESTED,
    COLOUR_OF,
    FIRST_ISLAND,
    FULL_ISLAND,
    PLANT_NO_MORE,
    SKIP,
)
from app.rules.earth.worth import BOT_TURNS_PER_CARD, Outlook, times_to_come

USUAL_PACE_WEIGHT = 5
"""For how many cards the usual pace counts, against that of the game so far."""
SLOWEST_PACE = 1.5
LONGEST = 24
"""The turns in a usual game."""
RIPENING = 5
CARDS_TRIED = 7
REMEMBERED = 4096


class Standing(NamedTuple):
    """All that depends only on what lies in a player's area."""

    points: int
    flows: Terms
    """What the abilities bring in an average turn, by the good."""
    firings: Terms
    """What one firing of each colour brings."""
    goals: Terms
    nearness: dict[str, float]
    """How near each fauna is, from 0 to 1."""


class EarthForecaster(Forecaster[State]):
    move_cost = 1.5
    doubt = 7.5
    trust = 9
    fewest_heats = 24
    faith = 0.5
    learns_from_model = 0.65
    lesson_heats = 2
    search_share = 1.0
    guesses = 1
    slack = 0.2
    details = ("place", "fire", "compost_hand", "pay_cards")
    raced_details = ("fire", "compost_hand", "pay_cards")
    aims = MappingProxyType(
        {
            "engine": (
                "soil_flow",
                "cards_flow",
                "sprouts_flow",
                "growth_flow",
                "compost_flow",
                "costs",
                "discounts",
            ),
            "soil": ("soil_from",),
            "cards": ("cards_from", "best_card", "other_cards", "fresh_"),
            "spaces": ("sprout_spaces", "growth_spaces", "canopies"),
            "fauna": ("fauna_",),
            "island": ("planted", "first_island"),
        }
    )

    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._standings: dict[object, Standing] = {}
        self._yield = cache(self._yield_of)
        self.model = Playouts(cards)

    def forecast(self, state: State, seat: int, known: State | None) -> Forecast:
        player = state.players[seat]
        outlook = Outlook(self._cards, state, player)
        if state.stage == "set_up" and state.sealed:
            return Forecast(evaluation.evaluate(self._cards, state, player) if known else 0, 1, {})
        standing, turns = self._recalled(state, player), _turns_left(state)
        ripeness = min(1, turns / RIPENING)
        terms: Terms = defaultdict(float)
        for name, flow in standing.flows.items():
            # Soil and cards that come in the last turns buy nothing.
            late = 2 if name in ("soil_flow", "cards_flow") else 0
            terms[name] = flow * max(turns - late, turns / 3)
        unbuilt = min(FULL_ISLAND - len(player.cells), turns / BOT_TURNS_PER_CARD + 1) / FULL_ISLAND
        for name, hope in standing.goals.items():
            terms[name] = hope * unbuilt * ripeness
        terms["best_colour"] = 0.05 * max(standing.firings.values(), default=0) * turns

        self._spaces(terms, player, standing, turns)
        supplies = Supplies(outlook, known.players[seat] if known else None, turns)
        terms.update(supplies.terms(standing.flows))
        self._races(terms, state, player, standing, ripeness)
        self._owed(terms, state, player, standing)
        return Forecast(standing.points, min(1, turns / LONGEST), terms)

    def shortlist(
        self, state: State, seat: int, decision: Decision, known: State
    ) -> list[str] | None:
        if decision.kind in ("take_less", "finish"):
            return []
        if decision.kind == "fire":
            return [AS_SUGGESTED, SKIP]
        if decision.kind == "plant":
            outlook = Outlook(self._cards, state, state.players[seat])
            others = [it for it in decision.options if it != PLANT_NO_MORE]
            others.sort(key=outlook.card, reverse=True)
            return [*dict.fromkeys([*decision.suggested, *others[:CARDS_TRIED], PLANT_NO_MORE])]
        return None

    def _recalled(self, state: State, player: Player) -> Standing:
        key = (
            *player.cells.items(),
            *player.faces.values(),
            *player.sprouts.items(),
            None,
            *player.growth.items(),
            *player.fauna.items(),
            *player.events,
            *state.claims,
            state.ecosystems,
            player.new,
            (player.soil, len(player.hand), len(player.compost), player.first_island),
        )
        if (standing := self._standings.get(key)) is None:
            if len(self._standings) >= REMEMBERED:
                self._standings.clear()
            standing = self._standings[key] = self._standing(state, player)
        return standing

    def _standing(self, state: State, player: Player) -> Standing:
        cards, appraisal = self._cards, self._cards.appraisal
        lines = scoring.score(cards, player, state.ecosystems)
        flows: Terms = defaultdict(float)
        firings: Terms = defaultdict(float)
        goals: Terms = defaultdict(float)
        for card in player.laid():
            for index, ability in enumerate(cards.abilities[card]):
                if ability.colour == "black":
                    continue
                if ability.score:
                    goals["terrain_to_come"] += appraisal.promise(ability).once
                    continue
                if ability.colour == "brown":
                    name = "discounts" if ability.discount else "actions_forgone"
                    flows[name] += appraisal.promise(ability).per_turn
                    continue
                gains, cost, chance = self._yield(card, index)
                times = times_to_come(cards, player, card, ability)
                if (net := times * sum(gains.values()) - cost) <= 0:
                    continue
                rate = FIRINGS[ability.colour] * chance
                firings[ability.colour] += net * chance
                flows[ability.colour + "_flow"] += 0.2 * net * rate
                flows["costs"] -= 0.8 * cost * rate
                for name, worth in gains.items():
                    flows[name] += 0.8 * times * worth * rate
        goals["ecosystems_under_way"] = 0.1 * lines["ecosystems"]
        goals["terrain_under_way"] = 0.1 * lines["terrain"]
        nearness = {
            card: evaluation.nearness(cards, player, card)
            for card in state.claims
            if card not in player.fauna
        }
        return Standing(sum(lines.values()), flows, firings, goals, nearness)

    def _yield_of(self, card: str, index: int) -> tuple[Terms, float, float]:
        """Return the worth of an ability's gains and of its cost, and how often it can fire."""
        ability = self._cards.abilities[card][index]
        gains = {f"{it}_flow": GAIN_WORTH[it] * n for it, n in asdict(ability.gain).items() if n}
        cost = sum(COST_WORTH[good] * amount for good, amount in asdict(ability.pay).items())
        return {"copy_flow": 1.6} if ability.copy else gains, cost, 0.5 if ability.when else 1

    def _spaces(self, terms: Terms, player: Player, standing: Standing, turns: float) -> None:
        """Empty spaces count for as much as there are pieces coming to fill them."""
        flora = self._cards.flora
        sprouts = sum([flora[card].sprouts - held for card, held in player.sprouts.items()])
        coming = turns * (0.9 + standing.flows.get("sprouts_flow", 0))
        terms["sprout_spaces"] = 0.35 * min(sprouts, coming)
        terms["sprout_spaces_at_hand"] = 0.3 * min(sprouts, 8, 3 * turns)

        stacks = [
            (flora[card].height - held, flora[card].canopy - flora[card].height)
            for card, held in player.growth.items()
            if held < flora[card].height
        ]
        coming = turns * (0.55 + standing.flows.get("growth_flow", 0))
        terms["growth_spaces"] = 0.6 * min(sum([lack for lack, _ in stacks]), coming)
        terms["growth_spaces_at_hand"] = 0.4 * min(sum([lack for lack, _ in stacks]), 4, 2 * turns)
        for lack, bonus in sorted(stacks, key=lambda it: -it[1] / it[0]):
            hope = min(1, max(0, coming / lack)) ** 2
            coming -= lack
            terms["canopies"] += 0.7 * hope * bonus
            terms["growth_lacking"] -= 0.4 * hope * lack * (bonus > 0)

    def _races(
        self, terms: Terms, state: State, player: Player, standing: Standing, ripeness: float
    ) -> None:
        for card, near in standing.nearness.items():
            prize = fauna.next_place(state, card)
            if card in player.noted:
                terms["fauna_noted"] += prize
            else:
                terms["fauna_begun"] += 0.2 * ripeness * prize * near
                terms["fauna_near"] += 0.5 * ripeness * prize * near**3
        size = len(player.cells)
        terms["planted"] = 1.5 * size * ripeness
        if not any(it.first_island for it in state.players):
            lead = size - max([len(it.cells) for it in state.players if it is not player] or [12])
            chance = 1 if size == FULL_ISLAND else min(1, max(0, 0.5 + 0.2 * lead))
            terms["first_island"] = FIRST_ISLAND * chance * size / FULL_ISLAND
            terms["behind"] = -0.5 * max(0, -lead)

    def _owed(self, terms: Terms, state: State, player: Player, standing: Standing) -> None:
        """What a player has still to get from this turn, such as a rival who has yet to follow."""
        if not state.action:
            terms["to_pick"] = 4.5 * (state.active == player.seat)
            return
        for task in player.tasks:
            if isinstance(task, Follow):
                terms["to_follow"] = 4.0
                terms[f"to_follow_{state.action}"] = 2.0
            elif isinstance(task, Plant):
                terms["to_plant"] = 12.0 * task.left * min(1, player.soil / 4)
            elif isinstance(task, BeginPass):
                fired = standing.firings.get(COLOUR_OF[state.action], 0)
                fired += standing.firings.get("multi", 0) * (state.action != "plant")
                terms["to_fire"] = fired
        if player.tasks and "to_fire" not in terms:
            terms["to_finish"] = 0.5 * standing.firings.get(COLOUR_OF[state.action], 0)


def _turns_left(state: State) -> float:
    if state.stage == "last_chance":
        return 0
    seats, largest = len(state.players), max([len(it.cells) for it in state.players])
    this_turn = state.action is None
    if largest == FULL_ISLAND:
        later = 0 if state.active is None else (state.first - state.active - 1) % seats
        return later + this_turn
    # A rival who rushes leaves less time for an engine to pay.
    pace = (state.turn + USUAL_PACE_WEIGHT * BOT_TURNS_PER_CARD) / (largest + USUAL_PACE_WEIGHT)
    left = (FULL_ISLAND - largest) * min(pace, SLOWEST_PACE) + (seats - 1) / 2 + 0.5
    if state.gaia:
        return min(left, 2 * (gaia.TURNS - len(state.gaia.played)))
    return left
