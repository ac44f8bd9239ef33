"""Tuning a server's memory. A move touches little of it, but all over the heap."""

import ctypes
import gc
import platform
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path

HUGE_PAGE = 2 * 1024 * 1024
GATHER_SECONDS = 10.0
PAUSE_SECONDS = 0.015
"""How long a look at the new objects should take. It holds up every move in flight."""
SOONEST, LATEST = 0.1, 4.0
FULL_SECONDS = 600.0
FULL_SHARE = 0.0005
"""A look at everything comes no oftener than that, and takes no more than this of the time."""
SECONDS_A_BLOCK = 4e-7
"""What that look costs at worst, for each block of the heap."""

_MODE = Path("/sys/kernel/mm/transparent_hugepage/enabled")
_MADV_COLLAPSE = 25
_M_ARENA_MAX = -8


def settle() -> None:
    """Call this once the app is made."""
    if platform.libc_ver()[0] == "glibc":
        # Or each thread gets a heap of its own, and what a reader has freed is of no use to others.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    # What exists now lives for good, and the garbage of a move or a request holds no cycles.
    gc.freeze()
    # Python's own schedule is left for bursts. Each collection takes in the middle generation,
    # which so stays empty, and nothing is looked at twice before the rare look at everything.
    gc.set_threshold(50_000, -1, 2**31 - 1)
    threading.Thread(target=_keep_collecting, name="collector", daemon=True).start()
    if _huge_pages_on_request():
        threading.Thread(target=_keep_gathering, name="memory", daemon=True).start()


def next_wait(wait: float, pause: float) -> float:
    """Return how long to wait for the next collection, from the last wait and what it led to."""
    fitting = wait * PAUSE_SECONDS / max(pause, PAUSE_SECONDS / 2)
    return min(max(fitting, SOONEST), LATEST)


def is_full_due(since: float, blocks: int) -> bool:
    """Whether a heap may be looked at whole. A large one waits, for hours or until it shrinks."""
    return since * FULL_SHARE >= blocks * SECONDS_A_BLOCK


def _keep_collecting() -> None:
    """Collect by the clock.

    Python goes by how much the heap has grown. A full server's hardly grows, yet its objects are
    replaced all the time, so each of its rare collections would find a great many new ones.
    """
    wait = LATEST
    asked_at = full_at = time.monotonic()
    while True:
        time.sleep(wait)
        wait, now = next_wait(wait, _collect(1)), time.monotonic()
        if now - asked_at >= FULL_SECONDS:  # even counting the blocks takes milliseconds
            asked_at = now
            if is_full_due(now - full_at, sys.getallocatedblocks()):
                _collect(2)
                full_at = now


def _collect(generation: int) -> float:
    began = time.thread_time()
    gc.collect(generation)
    return time.thread_time() - began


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
