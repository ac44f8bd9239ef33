"""Many small numbers side by side in one integer, so that one addition adds them all.

The top bit of each lane is its *guard*. A number is kept with the guard added, so it is negative
exactly when that bit is clear, and one `&` asks whether any is.
"""

from collections.abc import Sequence

BITS = 16
GUARD = 1 << BITS - 1
FULL = (1 << BITS) - 1
DIGITS = bytes.maketrans(b"01", b"\0\1")


def by_bit(masks: Sequence[int], size: int) -> list[int]:
    """For each bit below `size`, return a lane a mask: 1 if the mask has that bit, or else 0."""
    table = "".join([f"{mask:0{size}b}" for mask in masks]).encode().translate(DIGITS)
    lanes, found = bytearray(2 * len(masks)), []
    for at in reversed(range(size)):
        lanes[::2] = table[at::size]
        found.append(int.from_bytes(lanes, "little"))
    return found


def read(guarded: int, lane: int) -> int:
    return (guarded >> BITS * lane & FULL) - GUARD


def lowest(guarded: int, guards: int) -> int:
    """Return the first of the lanes with the lowest number, found a bit at a time from the top."""
    clear, running = guarded ^ (guards << 1) - (guards >> BITS - 1), guards
    for place in range(BITS):
        running = running & clear << place or running
    return (running & -running).bit_length() // BITS - 1


def above_zero(lanes: int, guards: int) -> int:
    """Raise the negative lanes to 0. Neither the argument nor the result has its guards added."""
    guarded = lanes + guards
    kept = guarded & guards
    return guarded & kept - (kept >> BITS - 1)
