"""What Earth's cards say, in words and in icons."""

import hashlib
import re

import msgspec
import pytest

from app.paths import TEMPLATES
from app.rules.earth.abilities import Ability
from app.rules.earth.vocabulary import Condition, Filter
from app.web.games.earth import glyphs
from app.web.games.earth.look import EarthLook
from app.web.games.earth.sentences import Sentences
from app.web.wardrobe import Deck, Wardrobe
from app.web.words import CHINESE, ENGLISH
from tests.support.earth import ecosystem, fauna, island
from tests.support.games import game_named

WARDROBE = Wardrobe([EarthLook], "")
LOOK = EarthLook(game_named("earth"))
EVERY_CARD = [card for ids in LOOK.gallery().values() for card in ids]


def said(method, subject):
    both = (Sentences(WARDROBE.words[it]) for it in (ENGLISH, CHINESE))
    return tuple(getattr(it, method)(subject).unescape() for it in both)


def ability(colour="red", **fields):
    return msgspec.convert({"colour": colour, **fields}, Ability)


ABILITIES = [
    (ability(gain={"sprouts": 1}), "Gain 1 sprout.", "獲得 1 個植物方塊。"),
    (
        ability(gain={"soil": 2, "sprouts": 2, "growth": 1, "cards": 1}),
        "Gain 2 soil, 2 sprouts and 1 growth, and draw 1 card.",
        "獲得 2 個土壤、2 個植物方塊、1 個成長配件，並抽 1 張卡。",
    ),
    (
        ability(pay={"compost": 1}, gain={"soil": 3}),
        "Pay 1 compost to gain 3 soil.",
        "支付 1 張肥料，即可獲得 3 個土壤。",
    ),
    (
        ability(pay={"hand_compost": 2}, gain={"compost": 1}),
        "Compost 2 cards from your hand to compost 1 card from the deck.",
        "將 2 張手牌放入肥料堆，即可從牌庫拿 1 張卡放入肥料堆。",
    ),
    (
        ability(gain={"soil": 1}, per={"habitat": "wet", "where": "row", "cap": 3}),
        "For each wet card in this row (up to 3 times), gain 1 soil.",
        "同一橫列每有 1 張潮濕卡牌，獲得 1 個土壤（最多 3 次）。",
    ),
    (
        ability(pay={"soil": 1}, gain={"cards": 1}, per={"count": "growth", "every": 3}),
        "Pay 1 soil. Then, for every 3 growth on your island, draw 1 card.",
        "支付 1 個土壤後，你的小島上每有 3 個成長配件，抽 1 張卡。",
    ),
    (
        ability(gain={"sprouts": 1}, each={"type": "herb", "where": "neighbours"}),
        "Put 1 sprout on each herb around this card.",
        "這張卡周圍的花草卡，每張放上 1 個植物方塊。",
    ),
    (
        ability(gain={"growth": 2}, each={"where": "self"}),
        "Put 2 growth on this card.",
        "在這張卡上放 2 個成長配件。",
    ),
    (
        ability(gain={"cards": 2}, when={"count": "hand", "at_most": 6}),
        "If you have at most 6 cards in hand, draw 2 cards.",
        "若你最多只有 6 張手牌，抽 2 張卡。",
    ),
    (
        ability(gain={"soil": 1}, when={"type": "bush", "where": "column", "at_most": 0}),
        "If you have no bushes in this column, gain 1 soil.",
        "若同一直行沒有任何一張灌木卡，獲得 1 個土壤。",
    ),
    (
        ability(copy={"type": "tree", "where": "neighbours"}),
        "Copy an ability of this colour from one tree around this card.",
        "從這張卡周圍的樹木卡中選一張，複製它的同色能力。",
    ),
    (
        ability("brown", score=3, per={"having": "height", "min": 4, "where": "corners"}),
        "For each flora with a height of at least 4 in the corners, score 3 points.",
        "小島四角每有 1 張高度 4 以上的植物卡，得 3 分。",
    ),
    (
        ability("brown", score=9, when={"count": "types", "where": "row", "at_least": 4}),
        "If you have at least 4 types of flora in this row, score 9 points.",
        "若同一橫列至少有 4 種不同類型的植物，得 9 分。",
    ),
    (
        ability("brown", discount=2, on={"type": "mushroom"}),
        "Pay 2 less soil to plant mushrooms.",
        "種植蕈類卡時，少付 2 個土壤。",
    ),
    (
        ability("green", gain={"soil": 1}, per={"where": "new", "having": "cost", "max": 3}),
        "For each card costing at most 3 planted this turn, gain 1 soil.",
        "你本回合每種下 1 張費用 3 以下的卡牌，獲得 1 個土壤。",
    ),
    (
        ability("green", gain={"soil": 1}, when={"where": "new", "kind": "flora", "at_least": 1}),
        "If you have at least 1 flora planted this turn, gain 1 soil.",
        "若你本回合種了至少 1 張植物卡，獲得 1 個土壤。",
    ),
    (
        ability("brown", forgo="water"),
        "You can never pick Water again, but you still follow it.",
        "你不能再選擇「灌溉」行動，但仍可跟隨。",
    ),
]


@pytest.mark.parametrize(("it", "english", "chinese"), ABILITIES, ids=[it[1] for it in ABILITIES])
def test_an_ability_is_worded_from_its_fields(it, english, chinese):
    assert said("ability", it) == (english, chinese)


def test_an_ecosystem_names_its_sets_and_its_lines():
    pairs = ecosystem("it", 5, count="sets", set=[{"type": "tree"}, {"colour": "blue"}])
    assert said("ecosystem", pairs) == (
        "For each set of 1 tree and 1 card with a blue ability on your island, score 5 points.",
        "你的小島上每有 1 組「樹木卡、有藍色能力的卡牌」，得 5 分。",
    )
    assert said("ecosystem", ecosystem("it", 1, count="columns", habitat="cold", holding=2)) == (
        "For each column with at least 2 cold cards, score 1 point.",
        "你每有 1 條含有 2 張以上寒冷卡牌的直行，得 1 分。",
    )


def test_a_fauna_names_its_goal_and_its_prerequisite():
    needs = {"count": "soil", "at_least": 12}
    assert said("fauna", fauna("it", requires=needs, count="path", habitat="wet", at_least=6)) == (
        "Have a path of at least 6 wet cards, and at least 12 soil.",
        "你至少有 6 張潮濕卡牌連成一條路徑，而且你至少有 12 個土壤。",
    )


def test_an_island_says_how_its_owner_starts():
    assert said("start", island("it", start={"draw": 7, "compost": 2, "soil": 6}).start) == (
        "Start with 6 soil. Draw 7 cards, and compost 2 of them.",
        "起始：拿 6 個土壤，抽 7 張卡，並將其中 2 張放入肥料堆。",
    )


def test_a_terrain_says_where_it_may_be_planted():
    assert said("prerequisite", Condition(habitat="cold", where="neighbours", at_least=3)) == (
        "Plant it only where you have at least 3 cold cards around this card.",
        "種植條件：這張卡周圍至少有 3 張寒冷卡牌。",
    )
    assert said("replacement", Filter(kind="flora")) == (
        "It must take the place of one planted flora.",
        "必須取代一張已種下的植物卡。",
    )


def test_icons_follow_the_same_fields():
    trade = ability(pay={"compost": 1}, gain={"soil": 3})
    assert glyphs.ability(trade) == ["1", "#compost", "#arrow", "3", "#soil"]
    scaled = ability(gain={"soil": 1}, per={"habitat": "wet", "where": "row", "cap": 3})
    assert glyphs.ability(scaled) == ["1", "#soil", "/", "#wet", "#row", "(≤3)"]


@pytest.mark.parametrize("language", [ENGLISH, CHINESE])
def test_abilities_that_differ_never_read_the_same(language):
    say = Sentences(WARDROBE.words[language])
    every = {it for its in LOOK.game.cards.abilities.values() for it in its}
    assert len({(it.colour, say.ability(it)) for it in every}) == len(every)


def test_every_icon_on_every_card_is_in_the_sprite():
    deck = Deck(WARDROBE, LOOK, "cards", WARDROBE.words[ENGLISH])
    drawn = set(re.findall(r'<symbol id="(.+?)"', (TEMPLATES / "earth/sprite.svg").read_text()))
    pages = [deck.render("earth/rules.html"), *(deck.face(it, "closeup") for it in EVERY_CARD)]
    assert set(re.findall(r'href="#(.+?)"', "".join(pages))) - drawn == set()


def test_the_font_of_signs_was_made_from_the_sprite_as_it_is():
    sprite = (TEMPLATES / "earth/sprite.svg").read_text("utf-8")
    stamp = hashlib.sha256(sprite.encode()).hexdigest().encode()
    is_current = stamp in (TEMPLATES / "earth/signs.woff2").read_bytes()
    assert is_current, "the sprite has changed: run `python -m tools.signs`"
