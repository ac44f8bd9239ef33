"""One seat's turns, played alone and roughly, for as many points as its feedings can bring.

Each action is the one whose position is appraised highest. There are no environments, and no choice
looks at a card before it is drawn.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.rules.core.network import Facts
from app.rules.noah.actions import CYCLED, SEARCHED
from app.rules.noah.cards import Cards
from app.rules.noah.effects import Draw, Salvage, Scout, Sow, Spare, Thrive
from app.rules.noah.rough.appraisal import Appraisal, Appraiser
from app.rules.noah.rough.facts import of_the_table
from app.rules.noah.rough.position import Chance, Position, holding
from app.rules.noah.turn import ACTION_POINTS, DRAWN_AFTER_SCORING
from app.rules.noah.web import bits

DRAWN = {Chance.CYCLE: CYCLED, Chance.SEARCH: SEARCHED, Chance.DRAW: 3}
DISCARDS_SEEN = 12
ENOUGH_TO_CYCLE = 4
"""With so many hungry cards in the hand, a search is never better than a cycle."""


class Piles(NamedTuple):
    deck: list[str]
    discards: list[str]
    plants: list[int]
    seats: int
    """How many share them."""

    @property
    def face_up(self) -> int | None:
        return self.plants[-1] if self.plants else None

    @property
    def facts(self) -> Facts:
        return of_the_table(self.seats, len(self.plants))

    def draw(self, count: int) -> list[str]:
        drawn = self.deck[-count:]
        del self.deck[-count:]
        return drawn


class Solitaire:
    def __init__(
        self, cards: Cards, appraiser: Appraiser, piles: Piles, now: Position, feedings: float
    ) -> None:
        self._cards, self._appraiser = cards, appraiser
        self._planner, self._web = appraiser.planner, appraiser.planner.web
        self.piles, self.now, self.feedings = piles, now, feedings
        self.score = 0

    def finish_turn(self) -> None:
        """Spend the actions that are left, and feed."""
        while self.now.actions > 0:
            self._pick_action()
            self._turn_up()
        self.score += self._planner.income(self.now.habitat.alive)

    def play_next_turn(self) -> None:
        """Each rival plants once and covers the discards, and the seat has another turn.

        Both piles are turned over first, so that games which drew unequally meet the same luck.
        """
        piles, rivals = self.piles, self.piles.seats - 1
        piles.deck.reverse()
        if rivals:
            piles.plants[:] = reversed(piles.plants[:-rivals])
            piles.discards.extend(piles.draw(1))
        self.feedings = max(1, self.feedings - 1)
        self.now = self.now._replace(actions=ACTION_POINTS, face_up=piles.face_up)
        self.take(piles.draw(DRAWN_AFTER_SCORING))
        self.finish_turn()

    def take(self, cards: Sequence[str]) -> None:
        self.now = self._holding(self.now, cards)

    def keep_one(self, cards: Sequence[str]) -> None:
        if options := [self._holding(self.now, [it])._replace(moved=it) for it in cards]:
            self.now = self._choose(options)
            self.piles.discards.extend(it for it in cards if it != self.now.moved)

    def discard_one(self) -> None:
        now = self.now
        if options := [now._replace(hand=now.hand ^ 1 << at) for at in bits(now.hand)]:
            self.now = self._choose(options)

    def finish_cycle(self) -> None:
        if options := [*self._cycles(bits(self.now.hand), self.now.actions)]:
            self.now = self._choose(options)
            self._turn_up()

    def _pick_action(self) -> None:
        self._play_free_powers()
        self.now = self._choose([*self._options()] or [self.now._replace(actions=0, moved="")])

    def _choose(self, options: Sequence[Position]) -> Position:
        values = [it.value for it in self._appraise(options)]
        return options[values.index(max(values))]

    def _appraise(self, positions: Sequence[Position]) -> list[Appraisal]:
        return self._appraiser.appraise(positions, self.feedings, self.piles.facts)

    def _turn_up(self) -> None:
        """Finish the action that was chosen."""
        now, piles = self.now, self.piles
        self.score += now.once
        if now.moved and now.chance:
            piles.discards.append(now.moved)
        elif now.moved:
            piles.discards.remove(now.moved)
        if now.chance is Chance.SEARCH:
            self.take(())
            self.keep_one(piles.draw(SEARCHED))
        elif now.chance in DRAWN:
            self.take(piles.draw(DRAWN[now.chance]))
        elif now.chance:
            piles.plants.pop()
            second = piles.plants.pop() if now.chance is Chance.SOW else None
            self.now = self._planted(now, second, piles.face_up)
        else:
            self.take(())

    def _planted(self, now: Position, second: int | None, face_up: int | None) -> Position:
        habitat = now.habitat if second is None else now.habitat.with_plant(second)
        return Position(habitat, now.hand, now.powers, now.actions, face_up)

    def _options(self) -> Iterator[Position]:
        habitat, hand, powers, actions, face_up = self.now[:5]
        discards, left, hungry = self.piles.discards, actions - 1, []
        for at in bits(hand):
            fit = self._appraiser.describer.fit(habitat, at)
            after = self._planner.joined(habitat, at) if fit.short <= 0 else fit.moved
            if not after:
                hungry.append(at)
            if after := after or fit.pushed:
                yield Position(after, hand ^ 1 << at, powers, left, face_up)
        if face_up is not None:
            yield Position(habitat.with_plant(face_up), hand, powers, left, None, Chance.PLANT)
        if left or self.feedings > 1:
            yield from self._cycles(hungry or bits(hand), left)
            if len(hungry) < ENOUGH_TO_CYCLE:
                yield Position(habitat, hand, powers, left, face_up, Chance.SEARCH)
            if discards:
                yield self._holding(self.now, discards[-1:])._replace(
                    actions=left, moved=discards[-1]
                )
        for at in range(len(powers)):
            yield from self._by_power(at, hungry)

    def _cycles(self, cards: Sequence[int], left: int) -> Iterator[Position]:
        habitat, hand, powers, _, face_up = self.now[:5]
        for at in cards:
            card = self._web.members[at].card
            yield Position(habitat, hand ^ 1 << at, powers, left, face_up, Chance.CYCLE, 0, card)

    def _by_power(self, index: int, hungry: list[int]) -> Iterator[Position]:
        habitat, hand, powers, actions, face_up = self.now[:5]
        web, rest = self._web, powers[:index] + powers[index + 1 :]
        match powers[index].effect:
            case Draw():
                yield Position(habitat, hand, rest, actions - 1, face_up, Chance.DRAW)
            case Sow() if face_up is not None and len(self.piles.plants) > 1:
                yield Position(
                    habitat.with_plant(face_up), hand, rest, actions - 1, None, Chance.SOW
                )
            case Spare() if hungry:
                points, at = max((web.members[at].points, at) for at in hungry)
                yield Position(habitat, hand ^ 1 << at, rest, actions - 1, face_up, once=points)
            case Salvage():
                for card in self.piles.discards[-DISCARDS_SEEN:]:
                    if card in web.index and self._planner.short(habitat, web.index[card]) < 2:
                        more = hand | 1 << web.index[card]
                        yield Position(habitat, more, rest, actions, face_up, moved=card)
            case Thrive():
                pass
            case _:
                yield Position(habitat, hand, rest, actions - 1, face_up, Chance.CYCLE)

    def _play_free_powers(self) -> None:
        """Those that give actions or cards are played at once, and a bonus in the last turn."""
        at = 0
        while at < len(powers := self.now.powers):
            effect, last = powers[at].effect, self.feedings < 1.5
            if effect and not isinstance(effect, (Scout, Thrive) if last else Scout):
                at += 1
                continue
            actions = self.now.actions + powers[at].actions - 1
            self.now = self.now._replace(powers=powers[:at] + powers[at + 1 :], actions=actions)
            if isinstance(effect, Scout):
                self.keep_one(self.piles.draw(effect.count))
            elif isinstance(effect, Thrive):
                alive = [self._web.members[it] for it in bits(self.now.habitat.alive)]
                self.score += effect.points * sum(effect.kind in it.kinds for it in alive)

    def _holding(self, before: Position, cards: Sequence[str]) -> Position:
        return holding(self._cards, self._web, before, cards)
