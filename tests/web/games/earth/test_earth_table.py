"""What Earth's table works out from a view."""

from itertools import zip_longest
from random import Random

import pytest

from app.rules.core import grid
from app.rules.earth import aids, terms
from app.web.games.earth import island_plan, tiny_pieces
from app.web.games.earth.look import EarthLook
from app.web.games.earth.surveyor import Surveyor
from tests.support.games import FULL, deal, game_named, play_out

EARTH = game_named("earth")


def cells(*places):
    return [f"cell:{x},{y}" for x, y in places]


def corners(rows):
    return [rows[0][0], rows[-1][-1]]


def test_my_island_has_a_margin_only_where_its_box_could_still_reach():
    assert corners(island_plan.rows([])) == cells((-1, -1), (1, 1))
    wide = cells((0, 0), (1, 0), (2, 1), (3, 1))
    assert corners(island_plan.rows(wide)) == cells((0, -1), (3, 2))


@pytest.mark.parametrize("far", [(0, 0), (1, -1), (-2, 2), (3, -3), (-3, 0)])
def test_a_rivals_island_is_one_whole_box_around_its_cards(far):
    rows = island_plan.box_rows(cells((0, 0), far))
    assert [len(row) for row in rows] == [4, 4, 4, 4]
    assert set(cells((0, 0), far)) <= {cell for row in rows for cell in row}


def test_a_map_draws_each_kind_of_square_as_one_path_and_an_open_one_hollow():
    plan = island_plan.Maps(cells((0, 0))).of([grid.UP, grid.LEFT], [True, False])
    assert plan == (14, 14, "M5 5h4v4h-4z", "M5 0h4v4h-4z", "M0 5h4v4h-4zm1 1h2v2h-2z")


def test_gaias_growth_is_stacked_from_five_down():
    assert EarthLook(EARTH).gaia_stacks(10) == [(5, 5), (4, 4), (1, 3)]


def check_prospects(estate, public, hand):
    area = estate.area
    for card, note in zip(hand, estate.notes(hand), strict=True):
        sites = aids.sites(EARTH.cards, public, area, card)
        assert estate.survey(card).sites(area["soil"]) == sites
        why = aids.why_unplayable(EARTH.cards, area, card)
        assert note.hindrance == (why and (why.key, tuple(why.args.items())))
        if sites:
            best = max(sites, key=lambda it: (it.affordable, len(it.fauna), it.points, -it.price))
            assert note[2:6] == (len(sites), best.price, best.points, tuple(best.fauna))


def check_standing(estate, public):
    cards, area = EARTH.cards, estate.area
    assert estate.points() == aids.goal_points(cards, public, area)
    racing = {it.fauna: list(it.parts) for it in estate.races() if it.parts}
    assert racing == {
        it: aids.fauna_progress(cards, area, it) for it in aids.unclaimed(public, area)
    }
    for action, fired in zip(terms.ACTIONS, estate.yields(), strict=True):
        firings = aids.firings(cards, {**area, "new": []}, action)
        ready = [it for it in firings if action == "plant" or not it.obstacle]
        assert (fired.abilities, fired.trades) == (len(ready), sum(bool(it.pay) for it in ready))
        assert dict(fired.harvest) == aids.harvest(ready)


@pytest.mark.parametrize("seed", range(40 if FULL else 4))
def test_what_is_remembered_of_an_area_is_what_the_rules_would_say_afresh(seed):
    rng, surveyor, compared = Random(seed), Surveyor(EARTH.cards), 0
    match, _ = deal(EARTH, 2, rng)
    for _ in play_out(match, rng):
        public, private = match.views.public, match.views.private[0]
        estate = surveyor.of(public, aids.own_area(public, private))
        check_prospects(estate, public, private["hand"][:5])
        check_standing(estate, public)
        compared += len(private["hand"][:5])
    assert compared > 100


@pytest.mark.parametrize("seed", range(20 if FULL else 2))
def test_a_card_that_replaces_or_looks_at_goods_is_surveyed_again_when_they_move(seed):
    rng, cards, surveyor = Random(seed), EARTH.cards, Surveyor(EARTH.cards)
    replacing = [card for card, it in cards.terrain.items() if it.replaces]
    fussy = [card for card, it in cards.terrain.items() if it.requires and it.requires.watches]
    watching = [it for it in cards.scorings if it in cards.terrain and cards.goal_watches[it]]
    hand = [rng.choice(replacing), *rng.sample(fussy + watching, 3)]
    match, _ = deal(EARTH, 2, rng)
    for _ in play_out(match, rng):
        public = match.views.public
        area = public["players"][0]
        unplanted = [it for it in hand if it not in area["cells"].values()]
        check_prospects(surveyor.of(public, area), public, unplanted)


@pytest.mark.parametrize("seed", range(20 if FULL else 2))
def test_every_goal_and_fauna_is_tried_as_the_rules_would_score_it(seed):
    rng, cards = Random(seed), EARTH.cards
    match, _ = deal(EARTH, 2, rng)
    views = [match.views.public for _ in play_out(match, rng)]
    aims = zip_longest(cards.ecosystems, cards.fauna, cards.scorings)
    for ecosystem, fauna, scorer in aims:
        public = rng.choice(views[len(views) // 3 :])
        area = public["players"][0] | {"fauna": {}, "noted": []}
        shown = {"ecosystems": [ecosystem], "fauna": [{"card": fauna}] if fauna else []}
        public = public | shown
        if area["ecosystem"] != ecosystem:
            hand = [*rng.sample(sorted(cards.flora), 3), *filter(None, [scorer])]
            hand = [it for it in hand if it not in area["cells"].values()]
            check_prospects(Surveyor(cards).of(public, area), public, hand)


def test_a_miniature_island_draws_each_sprout_and_crowns_only_a_full_trunk():
    flora = EARTH.cards.flora
    tall, short = [it for it in flora if flora[it].height > 2 and flora[it].sprouts > 1][:2]
    area = {
        "cells": dict(zip(cells((0, 0), (1, 0)), (tall, short), strict=True)),
        "sprouts": {tall: 2, short: 1},
        "growth": {tall: flora[tall].height, short: 1},
        "new": [short],
    }
    stands = island_plan.stands(island_plan.box_rows(area["cells"]), area)
    drawn = {kind: it.count("M") for kind, it in tiny_pieces.paths(EARTH.cards, stands).items()}
    assert drawn == {"new": 1, "sprouts": 3, "shoots": 3, "trunks": 2, "canopies": 1}
