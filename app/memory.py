"""Tuning a server's memory. A move touches little of it, but all over the heap."""

import ctypes
import gc
import threading
import time
from collections.abc import Iterator
from pathlib import Path

HUGE_PAGE = 2 * 1024 * 1024
GATHER_SECONDS = 10.0

_MODE = Path("/sys/kernel/mm/transparent_hugepage/enabled")
_MADV_COLLAPSE = 25


def settle() -> None:
    """Call this once the app is made."""
    # What exists now lives for good, and the garbage of a move or a request holds no cycles.
    gc.freeze()
    # A pause holds up every move in flight, so they are few. Each takes in the middle generation,
    # which so stays empty, and nothing is looked at twice before the rare look at everything.
    gc.set_threshold(50_000, -1, 220)
    if _huge_pages_on_request():
        threading.Thread(target=_keep_gathering, name="memory", daemon=True).start()


def heap_in(maps: str) -> Iterator[tuple[int, int]]:
    """Yield the start and size of each large stretch of a process's heap, from its `maps`."""
    for line in maps.splitlines():
        addresses, access, _offset, _device, _inode, *name = line.split()
        start, end = (int(it, 16) for it in addresses.split("-"))
        if access == "rw-p" and name in ([], ["[heap]"]) and end - start >= HUGE_PAGE:
            yield start, end - start


def _huge_pages_on_request() -> bool:
    """Linux may also give them to every program or to none, and then there is nothing to do."""
    try:
        return "[madvise]" in _MODE.read_text()
    except OSError:
        return False


def _keep_gathering() -> None:
    """Have Linux 6.1 or later move the heap into huge pages, which Python never asks for.

    Addresses are then translated with far fewer misses. A refusal changes nothing.
    """
    madvise = ctypes.CDLL(None).madvise
    madvise.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int
    while True:
        time.sleep(GATHER_SECONDS)
        for start, size in heap_in(Path("/proc/self/maps").read_text(errors="replace")):
            madvise(start, size, _MADV_COLLAPSE)
