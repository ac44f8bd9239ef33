"""Who may eat what in one ecosystem: the rules of feeding, with no choices made.

Sets of cards are bit masks, because the search looks at thousands of them. In a web of `n`
members, bit `i` of a *larder* is member `i` while it is alive and uneaten, and bit `n + i` is what
is left of it for a scavenger once it is eaten.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import attrgetter

from msgspec import Struct

from app.rules.noah.effects import KINDS, Kind, OwnTier, Partner, Scavenges, Sips, Special

TIERS = range(5)

_portions_of = attrgetter("portions")


class Member(Struct, frozen=True, cache_hash=True):
    """A living card as it stands this turn."""

    card: str
    species: str
    tier: int
    kinds: tuple[Kind, ...]
    portions: int
    points: int
    need: int = 0
    """The portions that it must eat: none for a plant or a spared animal."""
    diet: tuple[Kind, ...] = ()
    special: Special | None = None
    edible: bool = True
    extra: int = 0
    """The points that a power or the environment adds."""


class Meal(Struct, frozen=True, cache_hash=True, gc=False):
    eater: str
    food: tuple[str, ...]


class Bond(Struct, frozen=True, gc=False):
    """A member that scores more if it survives along with any of its partners."""

    holder: int
    partners: int
    points: int


@lru_cache(maxsize=4096)
def bits(mask: int) -> Sequence[int]:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(found)


class Web:
    """It never changes once it is made, so those who ask about one ecosystem share it."""

    def __init__(self, members: Sequence[Member]) -> None:
        self.members = members
        self.size = len(members)
        self.whole = (1 << self.size) - 1
        self._cards = [member.card for member in members] * 2
        """The card of each bit of a larder."""
        self.index = dict(zip(self._cards, range(self.size), strict=False))
        self.tiers = [0] * len(TIERS)
        self.eaters = self.sippers = self.scavengers = 0
        self._edible = self.whole
        self._kinds = dict.fromkeys(KINDS, 0)
        self.sizes = bytes(map(_portions_of, members)) * 2
        """The portions of each bit of a larder."""
        self.large = 0
        """The bits that give more than one."""
        self._large: list[tuple[int, int]] = []
        """Each number of portions beyond the first, and the cards that give so many."""
        partnered = self._sort()
        self.safe = self.whole & ~self.eaters
        """The members that survive without eating, which is also the larder before any meal."""
        self.menus = self._menus()
        """For each member, all that it could feed on."""
        self.bonds = [self._bond(at, rule) for at, rule in partnered] if partnered else []

    def _sort(self) -> list[tuple[int, Partner]]:
        """Put each member in its sets, and return those that have a partner."""
        tiers, kinds, bit, partnered = self.tiers, self._kinds, 1, []
        sizes: dict[int, int] = {}
        for member in self.members:
            tiers[member.tier] |= bit
            if member.portions > 1:
                sizes[member.portions] = sizes.get(member.portions, 0) | bit
            for kind in member.kinds:
                kinds[kind] |= bit
            if not member.edible:
                self._edible ^= bit
            if member.need:
                self.eaters |= bit
            if member.special:
                if type(member.special) is Partner:
                    partnered.append((bit.bit_length() - 1, member.special))
                elif member.need and type(member.special) is Sips:
                    self.sippers |= bit
                elif member.need and type(member.special) is Scavenges:
                    self.scavengers |= bit
            bit <<= 1
        for size, cards in sizes.items():
            self._large.append((size - 1, cards | cards << self.size))
            self.large |= cards | cards << self.size
        return partnered

    def _menus(self) -> list[int]:
        kinds, below, menus = self._kinds, [0, *accumulate(self.tiers)], [0] * self.size
        for at in bits(self.eaters):
            member, menu = self.members[at], 0
            for kind in member.diet:
                menu |= kinds[kind]
            menu &= below[member.tier]
            if type(member.special) is OwnTier:
                menu |= kinds[member.special.kind] & self.tiers[member.tier] & ~(1 << at)
            menu &= self._edible
            menus[at] = menu | menu << self.size if type(member.special) is Scavenges else menu
        return menus

    def _bond(self, at: int, rule: Partner) -> Bond:
        if rule.kind:
            partners = self._kinds[rule.kind]
        else:
            partners = self.mask(it.card for it in self.members if it.species == rule.species)
        return Bond(1 << at, partners & ~(1 << at), rule.points)

    def mask(self, cards: Iterable[str]) -> int:
        found = 0
        for card in cards:
            found |= 1 << self.index[card]
        return found

    @cached_property
    def bit(self) -> dict[str, int]:
        return {card: 1 << at for card, at in self.index.items()}

    def cards(self, mask: int) -> list[str]:
        return list(map(self._cards.__getitem__, bits(mask)))

    def meals(self, served: Iterable[tuple[int, int]]) -> tuple[Meal, ...]:
        """Name each eater and its food."""
        return tuple([Meal(self._cards[at], tuple(self.cards(food))) for at, food in served])

    def portions(self, food: int) -> int:
        total = food.bit_count()
        for more, cards in self._large if food & self.large else ():
            if food & cards:
                total += more * (food & cards).bit_count()
        return total

    def can_feed(self, eater: int, larder: int) -> bool:
        food, need = self.menus[eater] & larder, self.members[eater].need
        return food.bit_count() >= need or (food > 0 and self.portions(food) >= need)

    def suffices(self, food: int, eater: int) -> bool:
        need = self.members[eater].need
        return food.bit_count() >= need or (food > 0 and self.portions(food) >= need)

    def after(self, larder: int, eater: int, food: int) -> int:
        """Return the larder once the eater is fed, and so can itself be eaten."""
        if not self.sippers >> eater & 1:
            larder = larder & ~food | (food & self.whole) << self.size
        return larder | 1 << eater

    def served(self, cards: Iterable[str], larder: int) -> int:
        """Return the cards as they are in the larder: whole, or as leftovers."""
        food = self.mask(cards)
        return (food | food << self.size) & larder

    def larder_after(self, meals: Iterable[Meal]) -> int:
        larder = self.safe
        for meal in meals:
            larder = self.after(larder, self.index[meal.eater], self.served(meal.food, larder))
        return larder

    def survivors(self, meals: Iterable[Meal]) -> int:
        alive = self.safe
        for meal in meals:
            alive |= 1 << self.index[meal.eater]
        return alive

    def bonus(self, alive: int) -> int:
        """Return what the survivors score beyond their printed points."""
        total = 0
        for bond in self.bonds:
            if alive & bond.holder and alive & bond.partners:
                total += bond.points
        for at in bits(alive):
            total += self.members[at].extra
        return total

    def points(self, alive: int) -> int:
        return self.bonus(alive) + sum([self.members[at].points for at in bits(alive)])
