"""The bots' quick stand-ins for the rules, held to the real ones."""

from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from app.bots.judge import judge_of
from app.rules.noah.ecosystem import web_of
from app.rules.noah.feeding import best_meals
from app.rules.noah.rough.appraisal import POINTS
from app.rules.noah.rough.facts import Describer
from app.rules.noah.rough.luck import Luck
from app.rules.noah.rough.makeup import Makeup
from app.rules.noah.rough.planning import Planner
from app.rules.noah.rough.playouts import WIN
from app.rules.noah.rough.practice import Practice
from app.rules.noah.rough.projects import FACE_UP, Projects
from app.rules.noah.state import Fed
from app.rules.noah.web import Meal
from tests.support.bots import positions
from tests.support.noah import CARDS, GAME, card, feed, ids, position

PLANNER = Planner(CARDS)
WEB = PLANNER.web
MODEL = judge_of(GAME).model


def habitat(ecosystem, **meals):
    player = position(ecosystem).players[0]
    player.fed = Fed(tuple(Meal(card(eater), tuple(ids(food))) for eater, food in meals.items()))
    return PLANNER.habitat_of(player)


def joins(place, species):
    return PLANNER.joined(place, WEB.index[card(species)]) is not None


def test_a_newcomer_gets_food_that_a_chain_of_others_can_give_up():
    # The macaw can leave the fig only for the orchid, and so only if the hare turns to grass.
    meals = {"hare": "moth-orchid", "scarlet-macaw": "fig"}
    assert joins(habitat("fig moth-orchid bamboo hare scarlet-macaw", **meals), "toco-toucan")
    assert not joins(habitat("fig moth-orchid hare scarlet-macaw", **meals), "toco-toucan")


def test_an_animal_can_push_out_a_lesser_one_but_not_its_equal():
    meals = {"hare": "fig", "wombat": "bamboo", "lynx": "hare"}
    place = habitat("fig bamboo hare wombat lynx", **meals)
    owl, lynx, cat = (WEB.index[it] for it in ids("barn-owl lynx leopard-cat"))
    assert not PLANNER.joined(place, owl)
    pushed = PLANNER.pushed_in(place, owl)
    assert pushed.alive == place.alive ^ 1 << lynx | 1 << owl
    assert not pushed.larder & WEB.mask(ids("hare wombat"))
    assert not PLANNER.pushed_in(habitat("fig hare lynx", hare="fig", lynx="hare"), cat)


def test_a_scavenger_cannot_wait_for_what_a_higher_tier_leaves():
    plants, grazers = "fig bamboo moth-orchid", "hare wombat taiwan-vole"
    meals = {"hare": "fig", "wombat": "bamboo", "taiwan-vole": "moth-orchid"}
    low = habitat(f"{plants} {grazers} barn-owl", **meals, **{"barn-owl": "hare wombat"})
    assert joins(low, "burying-beetle")
    high = habitat(
        f"{plants} {grazers} mango koala marten", **meals, koala="mango", marten=f"{grazers} koala"
    )
    assert high.alive >> WEB.index[card("marten")] & 1
    assert not joins(high, "burying-beetle")


def test_the_quick_feeding_agrees_with_the_real_one_nine_times_in_ten():
    rng, found = Random(1), Counter()
    for seed in "abc":
        for state, seat in positions(GAME, 2, seed):
            player = state.players[seat]
            if state.round < 4 or state.turn.actions != 3 or player.newest:
                continue
            place = PLANNER.habitat_of(player)
            for animal in rng.sample(sorted(CARDS.animals.keys() - player.ecosystem), 15):
                web = web_of(CARDS, [*player.ecosystem, animal])
                fits = web.survivors(best_meals(web)) == web.whole
                found[fits, PLANNER.joined(place, WEB.index[animal]) is not None] += 1
    assert found[True, True] > 9 * found[True, False]
    assert found[False, False] > 9 * found[False, True]


def test_a_project_plays_an_animals_food_first_and_leaves_out_what_cannot_be_fed():
    ranked = Projects(PLANNER).ranked(habitat(""), WEB.mask(ids("hare lynx tiger")), 0)
    plays = {WEB.members[at].species: project.plays for _, at, project in ranked}
    hare, lynx = (WEB.index[it] for it in ids("hare lynx"))
    assert plays == {"hare": (FACE_UP, hare), "lynx": (FACE_UP, hare, lynx)}


def test_a_hand_is_told_apart_by_how_far_each_card_is_from_being_fed():
    def held(ecosystem, hand):
        makeup = Makeup(PLANNER, Describer(PLANNER))
        terms = makeup.terms(habitat(ecosystem), *[WEB.mask(ids(hand))] * 2)
        return {it for it in terms if it.startswith("held_tier2_short") and "points" not in it}

    assert held("fig", "lynx") == {"held_tier2_short1"}
    assert held("fig", "hare lynx") == {"held_tier2_short0"}


def test_a_next_turn_meets_the_same_cards_however_many_this_one_drew():
    games = [Practice(CARDS, MODEL._appraiser, 2, 6, Random(4)) for _ in range(2)]
    games[1].piles.draw(2)
    for game in games:
        game.play_next_turn()
    assert games[0].now == games[1].now
    assert games[0].score == games[1].score > 0
    assert games[0].feedings == 5


def lead(state, seeds=20):
    guesses = (GAME.resample(state, 0, Random(seed)) for seed in range(seeds))
    return sum(MODEL.leads([guess], 0, state, Random(0))[0] for guess in guesses) / seeds


def test_the_model_prefers_a_hand_that_fits_to_one_that_does_not():
    fitting, starving = (position("fig bamboo", hand) for hand in ("hare lynx", "tiger orca"))
    assert lead(fitting) > lead(starving) + 3


@pytest.mark.parametrize(("own", "theirs"), [(130, 90), (100, 140)])
def test_the_model_adds_only_the_worth_of_a_win_to_a_finished_game(own, theirs):
    state = position("fig", score=own)
    state.players[1].lines["start"] = theirs
    feed(state)
    known = state.copy()
    feed(state)
    assert GAME.progress(state).finished
    assert MODEL.leads([state], 1, known, Random(0)) == [
        pytest.approx(theirs - own + (WIN if theirs > own else -WIN), abs=0.01)
    ]


@pytest.fixture(scope="module")
def practised():
    rng = Random(1)
    games = [Practice(CARDS, MODEL._appraiser, 2, 8, rng) for _ in range(40)]
    for game in games:
        game.play()
    return games


def test_every_ecosystem_that_the_model_builds_can_really_be_fed(practised):
    """A network learns to live on any slip, such as leftovers that come too late."""
    habitats = [it.now.habitat for it in practised]
    assert sum(bool(it.alive & WEB.scavengers) for it in habitats) > 10
    for it in habitats:
        web = web_of(CARDS, WEB.cards(it.alive))
        assert web.survivors(best_meals(web)) == web.whole


def test_the_network_is_still_right_about_games_that_it_plays(practised):
    """It would not be if the facts had changed since it was trained, or the cards by much."""
    assert fmean(it.score for it in practised) > 115
    lessons = [it for game in practised for it in game.lessons()]
    said = MODEL._appraiser._network.values([it.facts for it in lessons])
    errors = [POINTS * (out[it.output] - it.target) for out, it in zip(said, lessons, strict=True)]
    assert abs(fmean(errors)) < 1
    assert stdev(errors) < 3.5


def test_luck_is_charged_to_the_line_that_drew_it_and_comes_to_nothing_on_average():
    state = position("fig bamboo hare", "")
    luck = Luck(CARDS, MODEL._appraiser, state, 0, 6)

    def charge(drawn):
        one, other = luck.charges([[it for it in unseen if it != drawn], unseen])
        return one - other

    unseen = [*state.deck, *state.players[1].hand]
    assert charge(card("lynx")) > 0 > charge(card("tiger"))
    assert fmean(map(charge, unseen)) == pytest.approx(0, abs=1e-6)
