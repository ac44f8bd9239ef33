"""A table's latest steps. Unpacked, they are most of its memory, and few are read again."""

import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

from msgspec import msgpack

from app.store.records import Step

RECENT_STEPS = 128
"""How far back a client can resume by patches."""
IN_A_BALE = 16
FEWEST_LOOSE = 2
"""What follows a move looks at its step and the one before."""

_unpack = msgpack.Decoder(list[Step]).decode


class Recent(Sequence[Step]):
    """It reads the same, the oldest first, however much of it is packed."""

    def __init__(self) -> None:
        self._bales: list[bytes] = []
        self._loose: deque[Step] = deque(maxlen=RECENT_STEPS)

    def append(self, step: Step) -> None:
        self._loose.append(step)

    def clear(self) -> None:
        self._bales.clear()
        self._loose.clear()

    def pack(self) -> bool:
        """Compress the older steps, and say whether there were enough to be worth it."""
        loose, bales = self._loose, self._bales
        if len(loose) < IN_A_BALE + FEWEST_LOOSE:
            return False
        while len(loose) + IN_A_BALE * (len(bales) - 1) >= RECENT_STEPS:
            del bales[0]
        while len(loose) >= IN_A_BALE + FEWEST_LOOSE:
            oldest = [loose.popleft() for _ in range(IN_A_BALE)]
            bales.append(zlib.compress(msgpack.encode(oldest), 1))
        return True

    def newest(self, count: int) -> list[Step]:
        return list(islice(reversed(self), count))[::-1]

    def __len__(self) -> int:
        return min(len(self._loose) + IN_A_BALE * len(self._bales), RECENT_STEPS)

    def __reversed__(self) -> Iterator[Step]:
        return islice(self._backwards(), RECENT_STEPS)

    def _backwards(self) -> Iterator[Step]:
        yield from reversed(self._loose)
        for bale in reversed(self._bales):
            yield from reversed(_unpack(zlib.decompress(bale)))

    def __iter__(self) -> Iterator[Step]:
        return iter(self.newest(RECENT_STEPS))

    @overload
    def __getitem__(self, at: int) -> Step: ...

    @overload
    def __getitem__(self, at: slice) -> list[Step]: ...

    def __getitem__(self, at: int | slice) -> Step | list[Step]:
        if isinstance(at, int) and -len(self._loose) <= at < 0:
            return self._loose[at]
        return list(self)[at]
