"""The best feeding of an ecosystem: the highest score, and then the most survivors.

One `greedy` pass settles an ecosystem in which it feeds everyone, or where a `glance` shows that
nothing is better. Otherwise the search chooses the `survivors` first, dropping each choice that
breaks the `limits` on food or whose `bounds`, set by `prices`, cannot beat the best found. Only for
a choice that passes does it look for `meals`.

Work is counted in steps, never in time, so that a replay finds the same feeding.
"""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from app.rules.noah.search.dropping import by_dropping
from app.rules.noah.search.glance import plainly_best
from app.rules.noah.search.greedy import feed_around, feed_greedily, within_reach
from app.rules.noah.search.problem import OutOfWorkError, Problem
from app.rules.noah.search.survivors import Search
from app.rules.noah.web import Meal, Web

EXACT_UP_TO = 40
BUDGET = 300_000
"""The work allowed in an ecosystem of up to that many cards. A unit takes a few microseconds."""
BUDGET_BEYOND = 50_000


class Found(Struct, frozen=True):
    meals: tuple[Meal, ...]
    """In an order in which they can be eaten."""
    exact: bool
    """Whether it is proven best. If not, the budget ran out."""
    work: int


def best_feeding(
    web: Web,
    eaten: Sequence[Meal] = (),
    tier: int = 1,
    *,
    budget: int | None = None,
    hint: Sequence[Meal] = (),
    any_best: bool = False,
) -> Found:
    """Find the best meals to follow those already eaten, for the animals from `tier` up.

    `hint` is legal meals for some of them. What is found is at least as good, on any budget.
    With `any_best` it is often quicker, but may break a tie in another way.
    """
    larder, alive = web.larder_after(eaten), web.survivors(eaten)
    hungry = within_reach(web, sum(web.tiers[tier:]) & ~alive, larder)
    if not hungry:
        return Found((), exact=True, work=0)
    best = feed_greedily(web, hungry, larder)
    if hint and len(best) < hungry.bit_count():
        hinted = feed_around(web, hungry, larder, hint)
        best = max(hinted, best, key=lambda it: web.points(alive | sum(1 << at for at, _ in it)))
    exact, work = len(best) == hungry.bit_count(), 0
    if not exact:
        if budget is None:
            budget = BUDGET if web.size <= EXACT_UP_TO else BUDGET_BEYOND
        problem, search = Problem(web, hungry, larder, alive, budget), None
        with suppress(OutOfWorkError):
            if any_best and (dropped := by_dropping(problem, best)) is not None:
                best = dropped
            elif not plainly_best(problem, sum([1 << at for at, _ in best])):
                search = Search(problem, best)
                search.run()
            exact = True
        best, work = search.best if search else best, problem.work
    return Found(web.meals(best), exact, work)
