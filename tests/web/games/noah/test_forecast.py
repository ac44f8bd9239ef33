from collections import Counter
from random import Random

import pytest

from app.rules.noah.ecosystem import web_of
from app.rules.noah.search import best_feeding
from app.web.games.noah import forecast
from app.web.games.noah.forecast import HAND_BUDGET, Forecaster, Prospect, Situation
from app.web.games.noah.world import World
from bench.feeding import dealt_ecosystem
from tests.support.games import FULL
from tests.support.noah import CARDS, card, ids


def prospect(ecosystem, name):
    return Forecaster(CARDS).prospects(Situation(tuple(ids(ecosystem))), [card(name)])[0]


def test_a_card_in_hand_says_what_it_would_eat_and_add():
    assert prospect("fig hare", "lynx") == Prospect(2, food=(card("hare"),))


def test_an_animal_that_would_starve_says_how_far_short_it_is():
    assert prospect("fig hare", "tiger") == Prospect(0, starves=True, short=5)


def test_an_animal_whose_food_is_better_used_by_others_is_not_short_of_any():
    assert prospect("fig hare lynx", "stick-insect") == Prospect(0, starves=True, short=0)


def test_a_plant_says_whom_it_would_save():
    assert prospect("hare lynx", "lotus") == Prospect(3, rescued=tuple(ids("hare lynx")))


def test_an_animal_says_whom_it_would_starve():
    found = prospect("banyan hare", "rock-macaque")
    assert found == Prospect(2, food=(card("banyan"),), displaced=(card("hare"),))


def test_a_power_says_what_it_would_add_this_turn():
    assert prospect("fig taiwan-barbet", "dawn-chorus").gain == 2
    assert prospect("fig locust", "spring-rain").rescued == (card("locust"),)


def ecosystem(rng, starving):
    """Return a random one's survivors and a few more, perhaps with a power and one spared."""
    in_force = tuple(rng.sample(sorted(CARDS.powers), rng.randrange(2)))
    living = dealt_ecosystem(CARDS, rng.randint(6, 24), rng)
    spared = tuple(it for it in rng.sample(living, rng.randrange(2)) if it in CARDS.animals)
    web = web_of(CARDS, living, in_force, spared)
    alive = web.survivors(best_feeding(web).meals)
    lost = web.cards(web.whole & ~alive)[starving:]
    return Situation(tuple(it for it in living if it not in lost), in_force, spared)


@pytest.mark.parametrize("starving", [0, 1, 3])
def test_making_room_for_a_card_gives_what_the_search_would(monkeypatch, starving):
    forecaster, searches, seen = Forecaster(CARDS), [], Counter()
    searched = forecaster._searched
    monkeypatch.setattr(forecaster, "_searched", lambda *it: searches.append(it) or searched(*it))
    for seed in range(1500 if FULL else 60):
        rng = Random(seed)
        now = ecosystem(rng, starving)
        hand = rng.sample([it for it in CARDS.members if it not in now.living], 8)
        before = forecaster.forecast(now)
        for it, quick in zip(hand, forecaster.prospects(now, hand), strict=True):
            after = forecaster.forecast(now._replace(living=(*now.living, it)))
            assert quick.gain == after.points - before.points
            lost = len(quick.displaced) + quick.starves - len(quick.rescued)
            assert lost == len(after.starving) - len(before.starving)
            assert set(quick.rescued) <= set(before.starving)
            member = CARDS.members[it]
            assert bool(quick.food) == (member.need > 0 and not quick.starves)
            dead = {*before.starving, *quick.displaced} - set(quick.rescued)
            assert set(quick.food) <= set(now.living) - {*dead, *now.spared}
            if quick.starves:
                assert quick.short == searched(now, it, HAND_BUDGET).short
            seen.update(cards=1, crowded=quick.starves and not quick.short)
            seen.update(displacing=bool(quick.displaced), rescuing=bool(quick.rescued))
    assert min(seen["crowded"], seen["displacing"]) > 10
    assert seen["rescuing"] > 10 or not starving
    assert len(searches) < seen["cards"] / 20


def test_what_a_power_would_add_is_what_the_feeding_then_gives():
    forecaster, gains = Forecaster(CARDS), 0
    for seed in range(40):
        now = ecosystem(Random(seed), starving=seed % 2)
        hand = [it for it in CARDS.powers if it not in now.in_force]
        for it, quick in zip(hand, forecaster.prospects(now, hand), strict=True):
            after = forecaster.forecast(now._replace(in_force=(*now.in_force, it)))
            assert quick.gain == after.points - forecaster.forecast(now).points
            gains += quick.gain > 0
    assert gains > 20


def test_two_scavengers_share_a_card_but_never_with_its_hunter_too():
    world = World(CARDS.web)
    web = world.web
    beetle, vulture, lynx = (web.index[it] for it in ids("burying-beetle griffon-vulture lynx"))
    hare, fed = web.mask(ids("hare")), 1 << beetle | 1 << vulture | 1 << lynx
    assert not world.is_tangled({beetle: hare, vulture: hare, lynx: web.mask(ids("wombat"))}, fed)
    assert world.is_tangled({beetle: hare, vulture: hare, lynx: hare}, fed)


def test_dropping_rivals_finds_a_legal_feeding_as_good_as_the_searchs():
    settled = 0
    for seed in range(150):
        rng = Random(seed)
        web = web_of(CARDS, dealt_ecosystem(CARDS, rng.randint(6, 18), rng))
        searched, quick = best_feeding(web), best_feeding(web, any_best=True)
        larder = web.safe
        for meal in quick.meals:
            eater, food = web.index[meal.eater], web.served(meal.food, larder)
            assert web.can_feed(eater, food) and food.bit_count() == len(meal.food)
            larder = web.after(larder, eater, food)
        one, other = (web.survivors(it.meals) for it in (searched, quick))
        assert (web.points(one), one.bit_count()) == (web.points(other), other.bit_count())
        settled += 0 < quick.work < searched.work
    assert settled > 10


@pytest.mark.parametrize("size", [5, 20, 70])
def test_a_hand_of_any_size_shares_one_budget_and_no_card_seems_to_lose_points(monkeypatch, size):
    now = Situation(tuple(dealt_ecosystem(CARDS, 40, Random("40/55"))))
    hand = [it for it in reversed(list(CARDS.living)) if it not in now.living][:size]
    forecaster, work = Forecaster(CARDS), []
    forecaster.forecast(now)

    def counted(*args, **options):
        found = best_feeding(*args, **options)
        work.append(found.work)
        return found

    monkeypatch.setattr(forecast, "best_feeding", counted)
    assert all(it.gain >= 0 for it in forecaster.prospects(now, hand))
    assert len(work) == size
    assert sum(work) <= HAND_BUDGET


def test_a_page_keeps_its_own_answers_when_other_tables_crowd_them_out(monkeypatch):
    monkeypatch.setattr(forecast, "OUTLOOKS_KEPT", 0)
    forecaster, last = Forecaster(CARDS), {}
    plants = [it for it, member in CARDS.members.items() if not member.tier]
    hand = plants[-1:]
    first, second = (Situation(tuple(plants[:count])) for count in (2, 3))
    [prospect] = forecaster.prospects(first, hand, last)
    assert forecaster.prospects(first, hand, last)[0] is prospect
    assert forecaster.prospects(first, plants[-12:], last)[-1] is prospect, "in a hand of any size"
    assert forecaster.prospects(first, hand)[0] is not prospect
    assert forecaster.prospects(second, hand, last) == forecaster.prospects(second, hand)
    assert len(last) == 1
