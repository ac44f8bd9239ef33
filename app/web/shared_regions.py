"""The regions that every game has: the prompt, who is awaited, the scores and the result."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from app.rules.core import Json
from app.tables.hints import allows_hints
from app.web.look import Facts, Region
from app.web.templating import escaped, safe, to_json

if TYPE_CHECKING:
    from app.web.scene import Scene


class Worded(NamedTuple):
    """One decision, as the prompt shows it."""

    decision: Json
    id: Markup
    question: Markup
    data: Markup
    options: Markup
    offer: Facts | None
    """If it is optional: its name, its kind, and whether one press settles it."""
    buttons: list[Facts]
    """Each one's words, its option, and whether that is suggested."""


def _worded(scene: "Scene", it: Json) -> Worded:
    kind, args, options = it["kind"], it["args"], [option["id"] for option in it["options"]]
    offer = None
    if not it["required"]:
        offer = scene.sentence(f"offer.{kind}", args), kind, options == ["as_suggested"]
    buttons: list[Facts] = [
        (scene.option(option), safe(escaped(option)), option in it["suggested"])
        for option in options
        if ":" not in option
    ]
    question, listed = scene.sentence(f"prompt.{kind}", args), scene.listed(options)
    return Worded(it, safe(escaped(it["id"])), question, to_json(it), listed, offer, buttons)


def _asked(scene: "Scene", decisions: Sequence[Json]) -> list[Worded]:
    """Word a seat's decisions. Most have stood since the last step, and are worded already."""
    before, asked, standing = scene.lasting.get(("asked", scene.me), ()), [], []
    for decision in decisions:
        glances = scene.glances
        for it in before:
            if it.decision == decision:
                break
        else:
            it = _worded(scene, decision)
        asked.append(it)
        if scene.glances == glances:
            standing.append(it)
    scene.lasting["asked", scene.me] = standing
    return asked


def prompt(scene: "Scene", _: int | None) -> Facts:
    table, me, public = scene.table, scene.me, scene.view["public"]
    attendance, waiting, private = table.attendance, public["waiting"], scene.view["private"]
    in_play = me is not None and not attendance.paused and not attendance.absence(me)
    mine = in_play and me in waiting
    is_abandoned = public["status"] == "abandoned"
    if mine:
        idle = None
    elif waiting and not attendance.paused:
        idle = scene.sentence("table.waiting_for", {"seats": waiting})
    else:
        why = "paused" if attendance.paused else "abandoned" if is_abandoned else "game_over"
        idle = scene.deck.words(f"table.{why}")
    unusual = attendance.absent or attendance.votes or (private and table.seats[me or 0].link_hash)
    return (
        scene.render("table/attendance.html") if unusual else None,
        (public["round"], idle, me is None),
        _asked(scene, private["decisions"]) if in_play else (),
        me if table.clock and waiting else None,
        attendance.paused,
        (table.id, me is not None, bool(table.rematch_id)) if is_abandoned else None,
        table.id if mine and allows_hints(table) else None,
        private["can_undo"] if in_play and waiting else None,
    )


def awaited(scene: "Scene", _: int | None) -> Facts:
    return (" ".join(map(str, scene.view["public"]["waiting"])),)


def standing(scene: "Scene", seat: int) -> Facts:
    public, names = scene.view["public"], scene.deck.look.game.score_lines
    lines = public["players"][seat]["lines"]
    return seat, scene.name(seat), public["scores"][seat], [(it, lines[it]) for it in names]


SHARED_REGIONS = (
    Region(
        "prompt",
        ["/private/decisions", "/private/can_undo"]
        + [f"/public/{it}" for it in ("waiting", "status", "round")],
        prompt,
    ),
    Region("ending", ["/public/result", "/private/seat"]),
    Region("awaited", ["/public/waiting"], awaited),
    Region("standing", ["/public/players/{seat}/lines", "/public/scores/{seat}"], standing),
)
