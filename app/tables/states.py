"""Reading a stored state so that it takes no more memory than one that was dealt here."""

from functools import lru_cache
from typing import Any

import msgspec

from app.rules.core import Game

_shared = lru_cache(maxsize=8192)(str)


def read_state(game: Game[Any, Any], text: bytes | msgspec.Raw) -> Any:
    """Every table's own copies of the cards' ids would be two thirds of it."""
    return msgspec.convert(_sharing(msgspec.json.decode(text)), game.state_type, str_keys=True)


def _sharing(value: Any) -> Any:
    if type(value) is list:
        return [_shared(it) if type(it) is str else _sharing(it) for it in value]
    if type(value) is dict:
        return {_shared(key): _sharing(it) for key, it in value.items()}
    return _shared(value) if type(value) is str else value
