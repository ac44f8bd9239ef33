"""The games on offer, and every set of cards that a table has pinned."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from app.rules.core import Game, Options
from app.store import tables
from app.store.database import Database
from app.store.records import CardSet
from app.tables.errors import BrokenTableError, RefusalError

EDITIONS_KEPT = 16
"""Beside the current ones. Anyone can import cards, so they cannot all stay in memory."""
SHORT_HASH = 16
"""The hex digits that name a set in the address of each picture: too many to forge."""


class Edition(NamedTuple):
    """A game with one set of cards, which is known by its hash."""

    game: Game[Any, Any]
    hash: str


class Shelf:
    def __init__(self, database: Database, games: Iterable[Game[Any, Any]]) -> None:
        self._database = database
        self._card_sets = {game.id: (game, card_set_of(game)) for game in games}
        self.current = {key: Edition(game, it.hash) for key, (game, it) in self._card_sets.items()}
        self._editions = {edition.hash: edition for edition in self.current.values()}
        self._others: dict[str, Edition] = {}
        """Older and imported sets, the one that was used last at the end."""

    async def store_cards(self) -> None:
        for _, cards in self._card_sets.values():
            await self._database.write(tables.add_card_set, cards)

    def newest(self, game_id: str) -> Edition:
        if game_id not in self.current:
            raise RefusalError("invalid", "unknown_game", games=", ".join(self.current))
        return self.current[game_id]

    async def pinned(self, cards_hash: str) -> Edition:
        edition = self._editions.get(cards_hash) or self._others.pop(cards_hash, None)
        if edition is None:
            stored = await self._database.read(tables.card_set, cards_hash)
            if stored is None or stored.game not in self.current:
                raise BrokenTableError("its game or its cards are not on this server")
            edition = Edition(with_cards(self.current[stored.game].game, stored), cards_hash)
        if cards_hash not in self._editions:
            self._others[cards_hash] = edition
            if len(self._others) > EDITIONS_KEPT:
                del self._others[next(iter(self._others))]
        return edition

    async def named(self, start: str) -> Edition:
        """Return the set whose hash starts so."""
        held = (it for it in (*self._editions, *self._others) if it.startswith(start))
        found = next(held, None) or await self._database.read(tables.card_set_hash, start)
        if found is None:
            raise BrokenTableError("its cards are not on this server")
        return await self.pinned(found)


def with_cards(game: Game[Any, Any], stored: CardSet) -> Game[Any, Any]:
    """Return the same rules, bound to other cards."""
    plain = msgspec.json.decode(stored.cards)
    for older in range(stored.version, game.version):
        plain = game.upgrade_cards(plain, older)
    return type(game)(msgspec.convert(plain, game.cards_type))


def checked_options(game: Game[Any, Any], chosen: Mapping[str, object]) -> dict[str, Any]:
    """Return a value for every option of the game, or refuse the ones chosen."""
    for key, value in chosen.items():
        if key not in game.options:
            known = ", ".join(game.options)
            raise RefusalError("invalid", "unknown_option", option=key, options=known)
        # By type too, since `True == 1`.
        if not any(type(value) is type(it) and value == it for it in game.options[key]):
            values = ", ".join(map(spelling, game.options[key]))
            raise RefusalError("invalid", "option_value", option=key, values=values)
    return {key: chosen.get(key, values[0]) for key, values in game.options.items()}


def typed_options(game: Game[Any, Any], written: Mapping[str, str]) -> Options:
    """Read options from a form or a command line, where every value is text."""
    chosen = {
        key: next((it for it in game.options.get(key, ()) if spelling(it) == text.lower()), text)
        for key, text in written.items()
    }
    return checked_options(game, chosen)


def check_seats(game: Game[Any, Any], seats: int) -> None:
    if not game.min_seats <= seats <= game.max_seats:
        raise RefusalError("invalid", "seat_count", min=game.min_seats, max=game.max_seats)


def spelling(value: str | int | bool) -> str:
    return str(value).lower()


def card_set(game_id: str, version: int, cards: bytes) -> CardSet:
    """`cards` is JSON with sorted keys and no spaces."""
    digest = hashlib.sha256(f"{game_id}/{version}/".encode() + cards).hexdigest()
    return CardSet(digest, game_id, version, cards.decode())


def card_set_of(game: Game[Any, Any]) -> CardSet:
    return card_set(game.id, game.version, msgspec.json.encode(game.cards, order="sorted"))
