"""Rules of thumb for the suggested answers, from what the seat can see and with no search."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import filterfalse

from msgspec.structs import replace

from app.rules.noah.actions import CYCLE, PLANT, REGENERATE, SEARCH
from app.rules.noah.cards import Cards
from app.rules.noah.effects import Draw, Salvage, Scout, Sow, Spare, Thrive
from app.rules.noah.state import Player, State
from app.rules.noah.web import Meal, Web

POWER_WORTH = 1.5
FOOD_WORTH = 0.6
"""What a new card is worth beyond its points, for what may come to eat it."""
SPARE_PLANTS = 2
"""With this many uneaten, another plant is worth no more than its points."""
PER_PORTION_SHORT = 0.4
"""The share of its worth that an animal keeps for each portion that it lacks."""


def outlook_later(cards: Cards, state: State) -> Callable[[], "Outlook"]:
    """Return a way to get the active player's outlook as it is now, even after they have moved."""
    turn, discards, plants = replace(state.turn), state.discards.copy(), state.plants[-1:]
    now = replace(state, turn=turn, discards=discards, plants=plants)
    return partial(Outlook, cards, now, state.players[turn.seat].copy())


@lru_cache(maxsize=256)
def _after_meals(web: Web, meals: tuple[Meal, ...]) -> tuple[int, int]:
    """Return who lives and what is uneaten if every plant is there. Each action of a turn asks."""
    alive = larder = web.safe
    for meal in meals:
        eater, food = web.index[meal.eater], web.served(meal.food, larder)
        if web.suffices(food, eater):
            alive, larder = alive | 1 << eater, web.after(larder, eater, food)
    return alive, larder


class Outlook:
    """A player's ecosystem as it last fed, and what the uneaten food could still support.

    Meals stay as they were, so it misses what only rearranging them would allow.
    """

    def __init__(self, cards: Cards, state: State, player: Player) -> None:
        self.cards, self.state, self.player = cards, state, player
        self.web = web = cards.web
        fed, larder = _after_meals(web, player.fed.meals)
        living = web.mask(player.ecosystem)
        missing = web.safe & ~living
        self.alive, self.larder = fed & ~missing, larder & ~missing
        unfed = living & ~fed
        waiting = [card for card in player.ecosystem if unfed & web.bit[card]] if unfed else []
        waiting.sort(key=lambda card: cards.members[card].tier)
        self.hungry = [card for card in waiting if not self.add(card)]

    def _food_for(self, at: int, beside: int = 0) -> int:
        # A sipper gets to a flower before whatever eats it.
        larder = self.alive if self.web.sippers >> at & 1 else self.larder
        return self.web.menus[at] & (larder | beside)

    def fits(self, card: str, beside: int = 0) -> bool:
        web = self.web
        at = web.index[card]
        return not web.members[at].need or web.suffices(self._food_for(at, beside), at)

    def add(self, card: str) -> bool:
        """Count a card as living in the ecosystem, if it can be fed."""
        web, food = self.web, 0
        at = web.index[card]
        offered = self._food_for(at)
        if not web.suffices(offered, at):
            return False
        for bite in self._oldest_first(offered):
            food |= bite
            if web.suffices(food, at):
                break
        self.alive, self.larder = self.alive | 1 << at, web.after(self.larder, at, food)
        return True

    def _oldest_first(self, food: int) -> Iterator[int]:
        """Yield each card's bit: those that are whole, and then the leftovers."""
        web, player = self.web, self.player
        for shift in (0, web.size) if food else ():
            for card in (*player.ecosystem, *player.hand):
                if bite := web.bit.get(card, 0) << shift & food:
                    yield bite

    def worth(self, card: str) -> float:
        if card in self.cards.powers:
            return POWER_WORTH
        web, at = self.web, self.web.index[card]
        member = web.members[at]
        worth = member.points + FOOD_WORTH
        for _ in range(member.need and member.need - web.portions(self._food_for(at))):
            worth *= PER_PORTION_SHORT
        return worth

    def ranked(self, cards: Iterable[str]) -> list[str]:
        return sorted(cards, key=self.worth, reverse=True)

    def poorest(self) -> str:
        """Return the card in the hand that would be missed least."""
        return self.ranked(self.player.hand)[-1]

    def neediest(self, animals: Sequence[str]) -> str:
        return max(animals, key=lambda card: (card in self.hungry, self.cards.members[card].points))

    def next_action(self, offered: Sequence[str]) -> str | None:
        state, members = self.state, self.cards.members
        playable = list(filter(members.__contains__, self.player.hand))
        unfed = list(filterfalse(self.fits, (*self.hungry, *playable)))
        worth = {}
        for card in playable:
            worth[card] = 0 if card in unfed else self._worth_of_playing(card, unfed)
        for card in filter(self.cards.powers.__contains__, offered):
            worth[card] = self._worth_of_power(card)
        if PLANT in offered:
            worth[PLANT] = self._worth_of_playing(state.plants[-1], unfed)
        if REGENERATE in offered and state.discards[-1] in members:
            worth[REGENERATE] = self.worth(state.discards[-1]) / 2
        for action in (SEARCH, CYCLE):
            if action in offered:
                worth[action] = FOOD_WORTH
        best = max(worth, key=worth.__getitem__, default=None)
        return best if best and worth[best] > 0 else None

    def _worth_of_playing(self, card: str, unfed: Sequence[str]) -> float:
        """Return its own worth, and that of the best animal for which it would be the last food."""
        members, web = self.cards.members, self.web
        bit, fed = web.bit[card], []
        for other in unfed:
            if web.menus[web.index[other]] & bit and self.fits(other, bit):
                fed.append(members[other].points * (1 if other in self.hungry else 0.5))
        glut = not members[card].tier and (self.larder & web.tiers[0]).bit_count() >= SPARE_PLANTS
        return members[card].points + (0 if glut else FOOD_WORTH) + (max(fed) if fed else 0)

    def _worth_of_power(self, card: str) -> float:
        power, members = self.cards.powers[card], self.cards.members
        match power.effect:
            case Draw() | Scout() | Salvage() | Sow():
                gain = POWER_WORTH
            case Thrive(kind, points):
                gain = points * sum(kind in members[it].kinds for it in self.player.ecosystem) / 4
            case Spare() if doomed := set(self.hungry).difference(self.state.turn.spared):
                gain = max(members[it].points for it in doomed) / 2
            case None:
                gain = 0
            case _:
                return 0
        return gain + 3 * power.actions
