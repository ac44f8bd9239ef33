"""The pieces on an island of miniatures, as SVG paths.

A crowded table has hundreds, each a few pixels wide. As elements they would be a tenth of a
browser's work on a jump in a replay. Lengths are hundredths of a card's side.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from app.rules.earth.card_set import Cards
from app.rules.earth.terms import SIDE
from app.web.games.earth.island_plan import Stand

KINDS = ("new", "sprouts", "shoots", "trunks", "canopies")
"""From the bottom up. A shoot is the pale top of a sprout."""
_BARE = ("",) * len(KINDS)
_GAP = 8
_PITCH = 100 + _GAP
_GROUND = 80
_LOG = 7
VIEW_BOX = f"0 0 {SIDE * _PITCH - _GAP} {SIDE * _PITCH - _GAP}"


def paths(cards: Cards, stands: Iterable[Stand]) -> dict[str, str]:
    spaces, heights = cards.capacity["sprouts"], cards.capacity["growth"]
    drawn = [
        _stand(place, is_new, sown or 0, spaces.get(card, 0), grown or 0, heights.get(card, 0))
        for place, (_, card, is_new, sown, grown) in enumerate(stands)
        if card and (is_new or sown or grown)
    ]
    return dict(zip(KINDS, map("".join, zip(*drawn, _BARE, strict=True)), strict=True))


@lru_cache(maxsize=8192)
def _stand(
    place: int, is_new: bool, sown: int, spaces: int, grown: int, height: int
) -> tuple[str, ...]:
    """Return one card's part of each kind's path."""
    row, column = divmod(place, SIDE)
    found = dict.fromkeys(KINDS, "")
    left, top = column * _PITCH, row * _PITCH
    for kind, path in _shapes(left, top, is_new, min(sown, spaces), grown, height):
        found[kind] += path
    return tuple(found.values())


def _shapes(
    left: int, top: int, is_new: bool, sown: int, grown: int, height: int
) -> Iterator[tuple[str, str]]:
    ground = top + _GROUND
    if is_new:
        yield "new", f"M{left} {top}h100v100h-100z"
    for x in range(left + 3, left + 3 + 12 * sown, 12):
        yield "sprouts", f"M{x} {ground}v-14h10v14z"
        yield "shoots", f"M{x} {ground - 12}h10"
    trunk = _LOG * max(0, min(grown, height - 1))
    if trunk:
        yield "trunks", f"M{left + 82} {ground}v-{trunk}h13v{trunk}z"
    if grown >= height > 0:
        yield "canopies", f"M{left + 77} {ground - trunk - 5}a12 16 0 0 1 24 0q0 5-12 5t-12-5"
