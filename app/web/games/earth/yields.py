"""What each action would fire on one island."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from app.rules.earth import aids, effects
from app.rules.earth.abilities import Ability, Effect, Gain, goods
from app.rules.earth.card_set import Cards
from app.rules.earth.state import Player
from app.rules.earth.tasks import Slot
from app.rules.earth.terms import PIECES, Action, Goods

GOODS = ("soil", "hand", "compost", "events", "sprouts", "growth")
_ALWAYS_FIT = frozenset(("soil", "cards", "compost"))


class Yield(NamedTuple):
    abilities: int
    harvest: tuple[tuple[str, int], ...]
    """The gains that cost nothing."""
    trades: int


class Engine:
    """One action's abilities, sorted by how much of each must be worked out again as goods move."""

    def __init__(self, cards: Cards, player: Player, action: Action) -> None:
        self._cards, self._action = cards, action
        self._sure: Goods = {}
        self._fixed: list[Effect] = []
        self._varying: list[Slot] = []
        fired = effects.ability_pass(cards, player, action)
        slots = fired.planted + fired.beside
        watched: set[str] = set()
        for slot in slots:
            watched.update(_watched_by(cards.slots[slot]))
            if slot not in cards.printed_effects and not cards.slots[slot].is_fixed:
                self._varying.append(slot)
                continue
            it = effects.own_effect(cards, player, slot)
            if it.gain and it.allowed and not it.pay and _ALWAYS_FIT.issuperset(it.gain):
                _add(self._sure, it.gain)
            else:
                self._fixed.append(it)
        self._watched = tuple(watched)  # a fraction of a set's memory
        self._certain = len(slots) - len(self._fixed) - len(self._varying)
        self._last: Yield | None = None

    def now(self, player: Player, moved: Iterable[str]) -> Yield:
        """`moved` is the goods that differ from when it was last asked."""
        if self._last is None or any(map(self._watched.__contains__, moved)):
            self._last = self._afresh(player)
        return self._last

    def _afresh(self, player: Player) -> Yield:
        cards, harvest, ready, trades = self._cards, self._sure.copy(), self._certain, 0
        # Most green abilities wait on what is yet to be planted, so each of them counts as ready.
        is_green = self._action == "plant"
        for effect in self._fixed:
            is_open = not effects.obstacle(cards, player, effect)
            ready += is_open or is_green
            if effect.pay:
                trades += is_open or is_green
            elif is_open:
                _add(harvest, effects.fitting(cards, player, effect))
        for slot in self._varying:
            firing = aids.firing(cards, player, self._action, slot)
            ready += is_green or not firing.obstacle
            if firing.pay:
                trades += is_green or not firing.obstacle
            elif not firing.obstacle:
                _add(harvest, firing.gain)
        return Yield(ready, _in_order(harvest), trades)


@lru_cache(maxsize=1024)
def _watched_by(ability: Ability) -> Collection[str]:
    """Return the goods that bear on whether an ability can fire, and on what it would give."""
    if ability.copy:
        return GOODS
    watched = goods(ability.pay).keys() | (goods(ability.gain).keys() - _ALWAYS_FIT)
    for count in filter(None, (ability.per, ability.when)):
        watched |= count.watches
    if ability.each and ability.each.asks_for_pieces:
        watched.update(PIECES)
    return watched | {"hand"} if "hand_compost" in watched else watched


def _add(total: Goods, more: Goods) -> None:
    for good, amount in more.items():
        total[good] = total.get(good, 0) + amount


def _in_order(harvest: Goods) -> tuple[tuple[str, int], ...]:
    if len(harvest) < 2:
        return tuple(harvest.items())
    return tuple([(good, harvest[good]) for good in Gain.__struct_fields__ if good in harvest])
