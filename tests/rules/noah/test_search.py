from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.noah import search
from app.rules.noah.ecosystem import web_of
from app.rules.noah.effects import Inedible, OwnTier, Partner, Scavenges, Sips
from app.rules.noah.search import BUDGET_BEYOND, best_feeding, survivors
from app.rules.noah.search.greedy import eating_order, feed_greedily
from app.rules.noah.web import Meal, Member, Web, bits
from bench.feeding import dealt_ecosystem, grown_ecosystem
from tests.support.games import FULL, game_named
from tests.support.noah_feeding import every_outcome, standing, survivors_of

CARDS = game_named("noah").cards
# Few kinds, so that animals compete.
FLORA, FAUNA = ("grass", "fruit"), ("insect", "bird")


def made_up_member(number, rng):
    card, tier = f"card:{number}", rng.choice([0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 4])
    kinds = tuple(rng.sample(FAUNA if tier else FLORA, rng.choice([1, 1, 2])))
    partner = Partner(rng.randint(1, 5), rng.choice(FAUNA))
    habits = [Sips(), Scavenges(), Scavenges(), *map(OwnTier, FAUNA)] if tier else []
    special = rng.choice([None, None, None, Inedible(), partner, *habits])
    diet = rng.sample(FLORA if tier == 1 else FLORA + FAUNA, 2 if tier > 1 else rng.randint(1, 2))
    diet += [special.kind] if isinstance(special, OwnTier) else []
    spared = tier and rng.random() < 0.05
    return Member(
        card,
        card,
        tier,
        kinds,
        portions=rng.choice([1, 1, 2, 3]),
        points=rng.randint(0, 2 + 2 * tier),
        need=0 if spared or not tier else rng.choice([1, 1, 1, 2, 2, 3, 4]),
        diet=tuple(diet) if tier else (),
        special=special,
        edible=not spared and not isinstance(special, Inedible),
    )


def assert_is_best(members):
    found = best_feeding(Web(members))
    best = max(standing(members, alive) for alive in every_outcome(members))
    assert found.exact
    assert standing(members, survivors_of(members, found.meals)) == best


@pytest.mark.parametrize("priced", [False, True], ids=["as-shipped", "always-priced"])
@settings(max_examples=5000 if FULL else 400, derandomize=True, deadline=None)
@given(size=st.integers(1, 11), seed=st.integers(0, 2**32))
def test_the_search_equals_brute_force_on_made_up_cards(priced, size, seed):
    rng = Random(seed)
    with pytest.MonkeyPatch.context() as patch:
        if priced:
            # Small ecosystems are otherwise solved before a branch gets prices of its own.
            patch.setattr(survivors, "PATIENCE", -1)
        assert_is_best([made_up_member(number, rng) for number in range(size)])


@settings(max_examples=2000 if FULL else 150, derandomize=True, deadline=None)
@given(size=st.integers(3, 13), seed=st.integers(0, 2**32))
def test_the_search_equals_brute_force_on_the_real_deck(size, seed):
    rng = Random(seed)
    in_force = rng.sample(list(CARDS.environments), 1)
    assert_is_best(web_of(CARDS, dealt_ecosystem(CARDS, size, rng), in_force).members)


def test_of_two_feedings_with_one_score_the_one_with_more_survivors_is_chosen():
    grass = [Member(f"card:grass-{n}", "grass", 0, ("grass",), 1, 0) for n in (1, 2)]
    grazers = [
        Member(f"card:{name}", name, 1, ("mammal",), 1, size, need=size, diet=("grass",))
        for name, size in (("deer", 2), ("hare", 1), ("vole", 1))
    ]
    meals = best_feeding(Web(grass + grazers)).meals
    assert {meal.eater for meal in meals} == {"card:hare", "card:vole"}


def test_a_search_goes_on_from_meals_already_eaten():
    web = web_of(CARDS, ["card:bamboo-1", "card:fig-1", "card:hare-1", "card:taiwan-barbet-1"])
    assert len(best_feeding(web).meals) == 2
    assert best_feeding(web, [Meal("card:hare-1", ("card:fig-1",))]).meals == ()


@pytest.mark.parametrize("make", [grown_ecosystem, dealt_ecosystem])
def test_ecosystems_of_forty_cards_are_solved_exactly(make):
    for number in range(200 if FULL else 10):
        web = web_of(CARDS, make(CARDS, 40, Random(f"40/{number}")))
        found = best_feeding(web)
        assert found.exact
        survivors_of(web.members, found.meals)


@pytest.mark.parametrize("size", [60, 100, len(CARDS.living)])
def test_beyond_forty_cards_the_work_is_bounded_and_the_feeding_legal(size):
    web = web_of(CARDS, dealt_ecosystem(CARDS, size, Random(size)))
    found = best_feeding(web)
    assert found.work <= BUDGET_BEYOND
    assert len(survivors_of(web.members, found.meals)) > web.safe.bit_count() + 5
    assert best_feeding(web) == found


def test_with_no_work_at_all_a_hint_is_matched_or_bettered_by_legal_meals():
    for seed in range(300):
        rng = Random(seed)
        members = [made_up_member(number, rng) for number in range(12)]
        hint = best_feeding(Web(members[:-1])).meals
        found = best_feeding(Web(members), budget=0, hint=hint)
        hinted, got = (standing(members, survivors_of(members, it)) for it in (hint, found.meals))
        assert got[0] >= hinted[0]


def test_more_work_never_gives_a_worse_feeding():
    web = web_of(CARDS, dealt_ecosystem(CARDS, 40, Random("40/55")))
    standings = []
    for budget in (0, 1000, 3000, 10_000, 30_000):
        found = best_feeding(web, budget=budget)
        assert found.work <= budget
        standings.append(standing(web.members, survivors_of(web.members, found.meals)))
    assert standings == sorted(standings)
    assert standings[0] < standings[-1]


def test_a_search_that_runs_out_of_work_says_so_and_gives_the_best_found(monkeypatch):
    web = web_of(CARDS, dealt_ecosystem(CARDS, 40, Random("40/0")))
    patient = best_feeding(web)
    monkeypatch.setattr(search, "BUDGET", 1)
    hurried = best_feeding(web)
    assert not hurried.exact
    scores = [web.points(web.survivors(it.meals)) for it in (hurried, patient)]
    assert 0 < scores[0] < scores[1]
    survivors_of(web.members, hurried.meals)


def place_in_line(web, at):
    member, menu = web.members[at], web.menus[at]
    waits = bool(menu & web.tiers[member.tier] or web.scavengers >> at & 1)
    return member.tier, not web.sippers >> at & 1, waits, menu.bit_count(), menu, -member.need


@pytest.mark.parametrize("size", [4, 12, 40])
def test_the_first_pass_breaks_ties_as_stored_games_were_played(size):
    """A record holds `as_suggested`, not the meals, so another choice would break old games."""
    rng = Random(size)
    for _ in range(100):
        web = Web([made_up_member(number, rng) for number in range(size)])
        order, larder, served = eating_order(web, web.eaters), web.safe, []
        assert order == sorted(bits(web.eaters), key=partial(place_in_line, web))
        for place, eater in enumerate(order, 1):
            need, food = web.members[eater].need, 0
            offers = [
                (
                    sum(web.menus[it] >> at & 1 for it in order[place:]),
                    abs(web.members[at % size].portions - need),
                    at,
                )
                for at in bits(web.menus[eater] & larder)
            ]
            for *_, at in sorted(offers):
                food |= 1 << at
                if sum(web.members[it % size].portions for it in bits(food)) >= need:
                    served.append((eater, food))
                    larder = web.after(larder, eater, food)
                    break
        assert feed_greedily(web, web.eaters, web.safe) == served
