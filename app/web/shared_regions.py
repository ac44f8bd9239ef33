"""The regions that every game has: the prompt, who is awaited, and each player's score."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from app.rules.core import Json
from app.tables.hints import allows_hints
from app.web.look import Facts, Region
from app.web.templating import escaped, safe

if TYPE_CHECKING:
    from app.web.scene import Scene


@dataclass(slots=True)
class Asking:
    """A seat's decisions. They are worded only once it is known that they are new."""

    decisions: Sequence[Json]
    scene: "Scene" = field(compare=False)

    def worded(self) -> tuple[list[Facts], list[Facts], list[Facts]]:
        """Return the questions, the optional decisions and the buttons: each an id and its words.

        A question has its data and its list of options too. An optional decision has its kind, and
        whether one press settles it. A button has its option, and whether that is suggested.
        """
        scene = self.scene
        questions: list[Facts] = []
        offers: list[Facts] = []
        buttons: list[Facts] = []
        for it in self.decisions:
            key, kind = safe(escaped(it["id"])), it["kind"]
            options = [option["id"] for option in it["options"]]
            question = scene.sentence(f"prompt.{kind}", it["args"])
            questions.append((key, question, it, scene.listed(options)))
            if not it["required"]:
                name = scene.sentence(f"offer.{kind}", it["args"])
                offers.append((key, name, kind, options == ["as_suggested"]))
            for option in options:
                if ":" not in option:
                    name = scene.option(option)
                    buttons.append((key, name, safe(escaped(option)), option in it["suggested"]))
        return questions, offers, buttons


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
        Asking(private["decisions"], scene) if in_play and private["decisions"] else None,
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
    Region("awaited", ["/public/waiting"], awaited),
    Region("standing", ["/public/players/{seat}/lines", "/public/scores/{seat}"], standing),
)
