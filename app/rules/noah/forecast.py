"""What an ecosystem may yet score: its income, the hand's best plays, and the food to spare."""

from collections import defaultdict
from functools import lru_cache
from types import MappingProxyType

from app.rules.core import Decision
from app.rules.core.forecast import Forecast, Forecaster
from app.rules.noah.actions import CYCLE, PLANT, REGENERATE, SEARCH
from app.rules.noah.cards import Cards
from app.rules.noah.choices import END_ACTIONS
from app.rules.noah.effects import Draw, Salvage, Scout, Sow, Spare, Thrive
from app.rules.noah.feeding import AS_SUGGESTED
from app.rules.noah.rough.facts import Describer
from app.rules.noah.rough.makeup import Makeup
from app.rules.noah.rough.pace import feedings_left
from app.rules.noah.rough.planning import REMEMBERED, Habitat, Planner
from app.rules.noah.rough.playouts import Playouts
from app.rules.noah.rough.projects import FACE_UP, Projects, Ranking
from app.rules.noah.state import Player, State
from app.rules.noah.turn import ACTION_POINTS, DRAWN_AFTER_SCORING
from app.rules.noah.web import bits

Terms = dict[str, float]

USUAL_ROUNDS = 8
RIPE = 0.7
"""How much spare food counts in the choice of a project, in the middle of a game."""
ACTION = 0.8
"""The income that an action brings when the hand has nothing better for it."""


class NoahForecaster(Forecaster[State]):
    move_cost = 1.0
    doubt = 6.0
    fewest_heats = 6
    faith = 0.85
    search_share = 0.9
    guesses = 1
    slack = 0.1
    blind = True
    learns_from_model = 1
    lesson_heats = 3
    aims = MappingProxyType(
        {
            "income": ("income",),
            "food": ("spare_", "food_", "deck_"),
            "plays": ("next_plays", "good_plays", "later_plays", "held_"),
            "cards": ("extra_cards",),
        }
    )

    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._planner = planner = Planner(cards)
        describer = Describer(planner)
        self._projects, self._makeup = Projects(planner), Makeup(planner, describer)
        self.model = Playouts(cards, planner, describer)
        self._web = web = planner.web
        self._deck = web.mask(card for card in cards.deck if card in cards.members)
        self._grazers = sum(1 << at for at, suit in enumerate(planner.basics_suit) if suit > 0.5)
        self._openings = lru_cache(REMEMBERED)(self._openings_of)
        self._promise = lru_cache(REMEMBERED)(self._promise_of)

    def forecast(self, state: State, seat: int, known: State | None) -> Forecast:
        player = state.players[seat]
        habitats = [self._planner.habitat_of(it) for it in state.players]
        incomes = [self._planner.income(it.alive) for it in habitats]
        if not (feedings := feedings_left(self._cards, state, seat, incomes)):
            return Forecast(player.score, 0, {})
        hand = _seen(player, known)
        soon, later = self._promise(habitats[seat], self._living(hand))

        rounds = max(0, feedings - 1) + 0.3
        terms: Terms = defaultdict(float, {name: it * rounds for name, it in later.items()})
        terms["income"] = incomes[seat] * feedings
        terms["feedings"] = 6.0 * feedings
        terms["next_plays"] = 0.2 * soon * feedings
        unseen = len(player.hand) - len(hand)
        if known:
            # Those beyond the two that every turn ends with are what drawing has bought.
            terms["usual_draw"] = 1.0 * rounds
            extra = (unseen - DRAWN_AFTER_SCORING) * rounds
            terms["extra_cards"] = 0.3 * extra
            terms["extra_cards_in_a_full_hand"] = -0.02 * extra * len(hand)
            terms["extra_cards_in_numbers"] = -0.02 * extra * (unseen - DRAWN_AFTER_SCORING)
            terms["full_hand"] = -0.01 * len(hand) ** 2 * rounds
            terms["first_cards"] = 0.1 * min(len(hand), ACTION_POINTS) * rounds
            terms["extra_cards_that_fit"] = 0.4 * extra * later["deck_that_fits_later"]
        else:
            terms["rival_cards"] = 0.4 * unseen * rounds
        for card in hand:
            if card in self._cards.powers:
                self._power(terms, card, habitats[seat], hand, rounds)
        if state.turn.seat == seat and (top := self._living(state.discards[-1:])):
            at = top.bit_length() - 1
            if self._planner.joined(habitats[seat], at):
                terms["top_discard"] = 0.25 * max(0, self._web.members[at].points - 2) * feedings
        return Forecast(player.score, min(1, feedings / USUAL_ROUNDS), terms)

    def turn_length(self, state: State, seat: int) -> float:
        held = [card for card in state.players[seat].hand if card in self._cards.powers]
        return 1 + 0.25 * len([*held, *state.turn.powers])

    def _power(
        self, terms: Terms, card: str, habitat: Habitat, hand: list[str], rounds: float
    ) -> None:
        power = self._cards.powers[card]
        terms["extra_actions"] += 0.7 * max(0, power.actions - 1) * rounds
        if not power.effect:
            terms["action_powers"] += 0.2 * rounds
        elif isinstance(power.effect, Draw):
            terms["drawing_powers"] += 0.4 * rounds
        elif isinstance(power.effect, Scout | Salvage):
            terms["finding_powers"] += 0.5 * rounds
        elif isinstance(power.effect, Sow):
            terms["sowing_powers"] += 0.4 * rounds
        elif isinstance(power.effect, Spare):
            points = [self._web.members[at].points for at in bits(self._living(hand))]
            terms["sparing_powers"] += 1 + 0.3 * max(points, default=0)
            terms["sparing_later"] += 0.4 * rounds
        elif isinstance(power.effect, Thrive):
            alive = [self._web.members[at] for at in bits(habitat.alive)]
            kin = sum([power.effect.kind in it.kinds for it in alive])
            terms["thriving_now"] += 0.9 * power.effect.points * kin
            terms["thriving_later"] += 0.5 * rounds

    def _promise_of(self, habitat: Habitat, hand: int) -> tuple[float, Terms]:
        """Return the income that a hand can add next turn, and each later round's hopes."""
        web, then, rest = self._web, habitat, hand
        soon = later = good = actions = 0.0
        while actions < 2 * ACTION_POINTS and (found := self._projects.ranked(then, rest, RIPE)):
            worth, _, project = found[0]
            if worth < ACTION:
                break
            this_turn = min(1, max(0, ACTION_POINTS + 0.3 - actions) / project.actions) ** 2
            soon += this_turn * project.points
            later += (1 - this_turn) * project.points
            good += project.points - ACTION * project.actions
            then, rest, actions = project.habitat, project.hand, actions + project.actions
        spare, fitting = self._openings(habitat.alive, habitat.larder)
        spare_later, fitting_later = self._openings(then.alive, then.larder)
        terms = spare | {
            "later_plays": 0.15 * later,
            "good_plays": 0.3 * good,
            "busy_actions": 0.1 * min(actions, 2 * ACTION_POINTS),
            "deck_that_fits_later": 1.2 * spare_later["deck_that_fits"],
            "deck_nearly_fits_later": spare_later["deck_nearly_fits"],
            "living_cards": 0.05 * hand.bit_count(),
        }
        easy = fitting | fitting_later | self._deck & (web.safe | self._grazers)
        hopes = sorted([self._hope(then, at, easy) for at in bits(rest)], reverse=True)
        terms["best_hungry_card"] = 0.35 * sum(hopes[:1])
        terms["hungry_cards"] = 0.15 * sum(hopes[1:4])
        return soon, terms | self._makeup.terms(habitat, hand, rest)

    def _hope(self, habitat: Habitat, at: int, easy: int) -> float:
        """Weigh an animal by the chance of drawing, soon, the food that it lacks."""
        web = self._web
        supply = web.portions(web.menus[at] & easy & ~habitat.alive) / len(self._cards.deck)
        chance = min(0.75, 0.15 + 2 * supply + self._planner.basics_suit[at])
        return web.members[at].points * chance ** max(0, self._planner.short(habitat, at))

    def _openings_of(self, alive: int, larder: int) -> tuple[Terms, int]:
        """Return what the spare food may bring, and the animals of the deck that it would feed."""
        web, deck = self._web, len(self._cards.deck)
        terms = {
            f"spare_tier{tier}": (0.4 if tier else 0.3) * web.portions(larder & web.tiers[tier])
            for tier in range(4)
        }
        fitting, fed, nearly = 0, 0, 0
        for at in bits(self._deck & web.eaters & ~alive):
            if food := web.menus[at] & larder:
                member = web.members[at]
                if (short := member.need - web.portions(food)) <= 0:
                    fitting, fed = fitting | 1 << at, fed + member.points
                elif short == 1:
                    nearly += member.points
        terms["deck_that_fits"] = 1.5 * fed / deck
        terms["deck_nearly_fits"] = 0.8 * nearly / deck
        return terms, fitting

    def shortlist(
        self, state: State, seat: int, decision: Decision, known: State
    ) -> list[str] | None:
        player = state.players[seat]
        if AS_SUGGESTED in decision.options:
            return [AS_SUGGESTED]
        if decision.kind == "act":
            return self._actions(state, _seen(player, known), decision)
        if decision.kind not in ("keep", "cycle", "discard"):
            return None if decision.required else []
        habitat = self._planner.habitat_of(player)
        hand = self._living([*player.hand, *decision.options])
        found = self._projects.ranked(habitat, hand, RIPE)
        ranked = sorted(decision.options, key=lambda card: self._use(habitat, found, card))
        return ranked[::-1] if decision.kind == "keep" else ranked[:3]

    def _use(self, habitat: Habitat, found: Ranking, card: str) -> float:
        """Say roughly how much a card would be missed."""
        if (at := self._web.index.get(card)) is None:
            return 1.5
        planned = next((worth for worth, _, project in found if at in project.plays), 0)
        return max(planned, 0.5 * self._hope(habitat, at, self._deck & self._grazers))

    def _actions(self, state: State, seen: list[str], decision: Decision) -> list[str]:
        """Begin with the best project for the actions left, and leave out cards that would starve.

        Cards that are only guessed at stay in the hand, so that a draw has its average worth.
        """
        player = state.active
        web, offered = self._web, decision.options
        habitat, face_up = self._planner.habitat_of(player), self._living(state.plants[-1:])
        powers = [card for card in seen if card in self._cards.powers and card in offered]
        wanted = [card for card in powers if self._cards.powers[card].actions > 1]
        late = player.score + 3 * self._planner.income(habitat.alive) > self._cards.tuning.goal
        found = self._projects.ranked(habitat, self._living(seen) | face_up, 0 if late else RIPE)
        left = state.turn.actions + 0.3
        worth, plays = max(
            [(it * (1 if by.actions <= left else 0.7), by.plays) for it, _, by in found],
            default=(0, ()),
        )
        if worth >= ACTION / 2:
            planting = plays[0] == FACE_UP or face_up >> plays[0] & 1
            wanted.append(PLANT if planting else web.members[plays[0]].card)
        wanted += [CYCLE] if len(player.hand) > 1 + ACTION_POINTS else [CYCLE, SEARCH]
        wanted += [PLANT, REGENERATE, *powers]
        spares = any(isinstance(self._cards.powers[card].effect, Spare) for card in powers)
        everyone = web.mask(player.ecosystem)
        for at in bits(self._living(seen)):
            member = web.members[at]
            # A large animal may be worth the food of smaller ones, or a power that spares it.
            pushes_in = member.tier > 1 and (spares or web.can_feed(at, everyone))
            if pushes_in or self._planner.joined(habitat, at):
                wanted.append(member.card)
        return [it for it in dict.fromkeys(wanted) if it in offered] or [END_ACTIONS]

    def _living(self, cards: list[str]) -> int:
        return self._web.mask([card for card in cards if card in self._web.index])


def _seen(player: Player, known: State | None) -> list[str]:
    """Return the cards of a hand that whoever looks ahead has really seen."""
    seen = player.known
    if known:
        seen = [*seen, *known.players[player.seat].hand, *known.turn.drawn]
    return [card for card in player.hand if card in seen]
