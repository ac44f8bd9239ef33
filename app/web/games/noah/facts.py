"""What each of Noah Planet's busy regions shows. A private one shows a spectator nothing."""

from collections.abc import Sequence
from itertools import repeat
from typing import TYPE_CHECKING

from app.web.look import Facts
from app.web.scene import Scene

if TYPE_CHECKING:
    from app.web.games.noah.look import NoahLook


def actions(scene: Scene, _: None) -> Facts:
    """Each action's name, the size of its pile, and its top card or the icon on its back."""
    public = scene.view["public"]
    discards = public["discards"]
    piles = [
        ("plant", public["plants"], public["plant"], None),
        ("regenerate", len(discards), discards[-1] if discards else None, None),
        ("search", public["deck"], None, "search"),
        ("cycle", None, None, "refresh-cw"),
    ]
    return (piles,)


def track(scene: Scene, _: None) -> Facts:
    scores = scene.view["public"]["scores"]
    return ([(seat, len(scores), score) for seat, score in enumerate(scores)],)


def tally(scene: Scene, seat: int) -> Facts:
    player = scene.view["public"]["players"][seat]
    turn = player["turn"]
    doing = turn and (turn["actions"], tuple(turn["in_force"]), turn["by_hand"])
    return seat, doing, player["hand"], _look(scene).income(player)


def web(scene: Scene, seat: int) -> Facts:
    player = scene.view["public"]["players"][seat]
    board, _, _, _, serving = _look(scene).habitat(player)
    served = (serving.eater, *serving.food) if serving else ()
    spared = player["turn"]["spared"] if player["turn"] else []
    return board, player["newest"], served, spared, True


def hand(scene: Scene, _: None) -> Facts:
    return () if scene.me is None else (_held(scene, scene.view["private"]["hand"], flies=True),)


def offer(scene: Scene, _: None) -> Facts:
    for it in () if scene.me is None else scene.view["private"]["decisions"]:
        if it["kind"] in ("keep", "salvage"):
            cards = [option["id"] for option in it["options"]]
            return it["kind"], _held(scene, cards, flies=it["kind"] == "keep")
    return ()


def _held(scene: Scene, cards: Sequence[str], *, flies: bool) -> list[Facts]:
    last = scene.lasting.setdefault(("outlook", scene.me), {})
    prospects = _look(scene).prospects(scene.view["public"]["players"][scene.me], cards, last)
    return list(zip(cards, prospects, repeat(flies)))


def _look(scene: Scene) -> "NoahLook":
    return scene.deck.look  # type: ignore[return-value]
