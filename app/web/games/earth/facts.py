"""What each of Earth's busy regions shows. A private one shows a spectator nothing."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from app.rules.core import Json, grid
from app.rules.earth import aids
from app.rules.earth.terms import ACTIONS
from app.web.games.earth import island_plan
from app.web.games.earth.surveyor import Estate
from app.web.look import Facts
from app.web.scene import Scene

if TYPE_CHECKING:
    from app.web.games.earth.look import EarthLook

_UNMARKED: Facts = (None, None, None)


def actions(scene: Scene, _: None) -> Facts:
    picked, active = scene.view["public"]["action"], scene.view["public"]["active"]
    picker = scene.deck.words("earth.gaia.name") if active is None else scene.who(active)
    return ([(at, it, picker if it == picked else None) for at, it in enumerate(ACTIONS, 1)],)


def piles(scene: Scene, _: None) -> Facts:
    return scene.view["public"]["deck"], scene.view["public"]["discards"]


def stock(scene: Scene, seat: int) -> Facts:
    return _stock(scene.view["public"]["players"][seat], seat)


def own_stock(scene: Scene, _: None) -> Facts:
    return () if scene.me is None else _stock(_own_area(scene), scene.me)


def _stock(area: Json, seat: int) -> Facts:
    goods = (
        (seat, "soil", area["soil"]),
        (seat, "hand", area["hand"]),
        (seat, "compost", area["compost"]),
        (seat, "sprouts", sum(area["sprouts"].values())),
        (seat, "growth", sum(area["growth"].values())),
    )
    return goods, area["first_island"], tuple(area["events"])


def yields(scene: Scene, seat: int) -> Facts:
    estate, name = _estate(scene, scene.view["public"]["players"][seat]), scene.names[seat]
    forgone, fired = estate.area["forgone"], zip(ACTIONS, estate.yields(), strict=True)
    return ([(name, action, action in forgone, it) for action, it in fired],)


def progress(scene: Scene, seat: int) -> Facts:
    """How a seat stands on each fauna, on each shared ecosystem, and on its own."""
    public, name = scene.view["public"], scene.names[seat]
    estate, scores = _estate(scene, public["players"][seat]), []
    if public["ecosystems"]:
        points, goals = estate.points(), (*public["ecosystems"], estate.area["ecosystem"])
        scores = [
            (seat, name, at, it, points.get(it, 0), at == len(goals))
            for at, it in enumerate(goals, 1)
        ]
    return [(name, at, it) for at, it in enumerate(estate.races(), 1)], scores


def pieces(scene: Scene, seat: int) -> Facts:
    estate = _estate(scene, scene.view["public"]["players"][seat])
    return estate.box_rows, estate.stands(own=False)


def island(scene: Scene, seat: int) -> Facts:
    return _land(scene.view["public"]["players"][seat], island_plan.box_rows)


def own_island(scene: Scene, _: None) -> Facts:
    return () if scene.me is None else _land(_own_area(scene), island_plan.rows)


def miniatures(scene: Scene, seat: int) -> Facts:
    return island(scene, seat) if _is_crowded(scene) else ()


def _land(area: Json, plan: Callable[[Iterable[str]], island_plan.Rows]) -> Facts:
    rows = plan(area["cells"])
    return rows, island_plan.laid(rows, area)


def tiny_pieces(scene: Scene, seat: int) -> Facts:
    return pieces(scene, seat)[1:] if _is_crowded(scene) else ()


def _is_crowded(scene: Scene) -> bool:
    return len(scene.view["public"]["players"]) >= _look(scene).crowd


def hand(scene: Scene, _: None) -> Facts:
    return () if scene.me is None else (list(zip(scene.view["private"]["hand"])),)


def notes(scene: Scene, _: None) -> Facts:
    if scene.me is None:
        return ()
    private = scene.view["private"]
    placing = island_plan.asked(private, "place")
    held = placing and placing["card"]
    found = _estate(scene, _own_area(scene)).notes(private["hand"]) if private["hand"] else ()
    return ([(it, it.card == held) for it in found],)


def own_pieces(scene: Scene, _: None) -> Facts:
    """Each cell of my island: its card and pieces, then its terms, its score and its turn."""
    if scene.me is None:
        return ()
    estate, line = _estate(scene, _own_area(scene)), _line_up(scene)
    placing = island_plan.asked(scene.view["private"], "place")
    sites = _sites(scene, estate, placing["card"]) if placing else {}
    scorings, area = _look(scene).cards.scorings, estate.area
    scores = {} if scorings.keys().isdisjoint(area["cells"].values()) else estate.points()
    stands = estate.stands(own=True)
    marks = [_UNMARKED] * len(stands)
    for at, (cell, card, _new, _sown, _grown) in (
        enumerate(stands) if sites or scores or line else ()
    ):
        if cell in sites or card in scores or card in line:
            marks[at] = sites.get(cell), scores.get(card or ""), line.get(card or "")
    return estate.rows, stands, marks, placing and placing["card"]


def own_marks(scene: Scene, _: None) -> Facts:
    """The turns of my island and climate cards in an ability pass."""
    if scene.me is None or not scene.view["private"]["to_fire"]:
        return ()
    line, player = _line_up(scene), scene.view["public"]["players"][scene.me]
    faces = player["island"], player["climate"], player["ecosystem"]
    return ([(line.get(it),) for it in faces if it],)


def _sites(scene: Scene, estate: Estate, card: str) -> dict[str, Facts]:
    """Return each place's name, price, points and fauna, and whether it stands out as best."""
    survey = estate.survey(card)
    best = survey.best(estate.area["soil"])
    best = [False] * len(best) if all(best) else best
    cells = list(map(grid.name, survey.prices))
    terms = survey.prices.values(), survey.points, map(len, survey.fauna), best
    return dict(zip(cells, zip(map(scene.label, cells), *terms, strict=True), strict=True))


def _line_up(scene: Scene) -> dict[str, island_plan.InLine]:
    private, action = scene.view["private"], scene.view["public"]["action"]
    if not (private["to_fire"] and action):
        return {}
    line: dict[str, island_plan.InLine] | None = scene.memo.get(("line", scene.me))
    if line is None:
        player = _estate(scene, _own_area(scene)).player
        line = island_plan.line_up(_look(scene).cards, player, action, private)
        scene.memo["line", scene.me] = line
    return line


def _own_area(scene: Scene) -> Json:
    return aids.own_area(scene.view["public"], scene.view["private"])


def _estate(scene: Scene, area: Json) -> Estate:
    estate: Estate | None = scene.memo.get(id(area))
    if estate is None:
        # No two players have one island card. In a sealed phase, its owner sees another area.
        private = scene.view["private"]
        whose = "island", area["island"], bool(private) and area is private["area"]
        estate = _look(scene).surveyor.of(scene.view["public"], area, scene.lasting.get(whose))
        scene.memo[id(area)], scene.lasting[whose] = estate, estate.island
    return estate


def _look(scene: Scene) -> "EarthLook":
    return scene.deck.look  # type: ignore[return-value]
