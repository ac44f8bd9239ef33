"""Noah Planet in a real browser, played by clicking on the cards."""

from itertools import cycle, repeat

import pytest
from playwright.sync_api import expect

from app.web.games.noah.forecast import Prospect
from tests.support.browser import LAPTOP, PHONE, answer, armed, glowing, play, scrolls_sideways, sit
from tests.support.client import ok, started
from tests.support.looks import WARDROBE, shelf
from tests.support.noah import CARDS, ids

MINE = ".is-large"


def seated(site, new_page, device=LAPTOP, bots=(), query="", **settings):
    table, (guest,) = started(site, people=1, bots=bots, game="noah", **settings)
    page = sit(new_page(device), site, guest, table, query)
    return page, lambda: guest.view(table)["view"]


def first_to_hold(site, new_page, selector):
    """Seat two people, who pass until one starts a turn holding such a card. That page is first."""
    pages = [new_page(), new_page()]
    for _ in range(10):
        table, guests = started(site, people=2, game="noah")
        for page, guest in zip(pages, guests, strict=True):
            sit(page, site, guest, table)
        while waiting := (now := guests[0].view(table))["view"]["public"]["waiting"]:
            seat, picks = waiting[0], None
            if {"id": "end_actions"} in guests[seat].decisions(table)[0]["options"]:
                stage, picks = pages[seat].locator("#stage"), ["end_actions"]
                expect(stage).to_have_attribute("data-step", str(now["step"]))
                if pages[seat].locator(selector).count():
                    return pages[seat], pages[1 - seat]
            ok(guests[seat].move(table, picks=picks))
    raise AssertionError("nobody was dealt such a card")


def test_a_game_against_a_bot_is_played_to_the_score_sheet(site, new_page):
    page, view = seated(site, new_page, bots=["easy"], options={"environments": True})
    assert play([page]) > 15
    public = view()["public"]
    totals = page.locator(".score-sheet tfoot td").all_text_contents()
    assert sorted(map(int, totals)) == sorted(public["scores"])
    expect(page.locator('.track .pawn[x="100.0%"]').first).to_be_attached()

    mine = public["players"][0]
    expect(page.locator(f"{MINE} .creature[data-pick]")).to_have_count(len(mine["ecosystem"]))
    bites = sum(len(meal) - 1 for meal in mine["meals"])
    expect(page.locator(f"{MINE} .arrows path")).to_have_count(bites)
    expect(page.locator(f"{MINE} .is-eaten .card").first).to_have_css("rotate", "90deg")


def test_a_solo_game_is_played_to_the_end_on_a_phone_in_chinese(site, new_page):
    page, view = seated(site, new_page, PHONE, query="?lang=zh-TW")
    play([page], until=lambda: view()["public"]["round"] > 3)
    assert not scrolls_sideways(page)
    boxes = [it.bounding_box() for it in page.locator(".action, .held").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    play([page])
    expect(page.locator("#result")).to_contain_text("你的星球")


def test_an_animal_about_to_starve_is_warned_of_and_its_extinction_stays_in_sight(site, new_page):
    page, other = first_to_hold(site, new_page, "#hand .is-hungry")
    doomed = page.locator("#hand .is-hungry .held").first.get_attribute("data-pick")
    name = CARDS.animals[doomed].name.en

    answer(page, [doomed])
    expect(page.locator(f"{MINE} .is-starving")).to_have_attribute("data-pick", doomed)
    answer(page, ["end_actions"])
    expect(page.locator(".prompt-text:visible")).to_contain_text(f"{name} will go extinct")
    page.locator("#undo").click()
    expect(glowing(page, "action:search")).to_be_visible()

    answer(page, ["end_actions"])
    answer(page, ["as_suggested"])
    for watcher in (page, other):
        expect(watcher.locator(".is-extinct .fate")).to_have_text("Extinct")


def test_a_card_in_hand_shows_what_it_adds_and_can_then_be_fed_by_hand(site, new_page):
    fed = "#hand li:has(.tier-1):has(.gain)"
    page, _ = first_to_hold(site, new_page, fed)
    promise = page.locator(fed).first
    gain, animal = promise.locator(".gain").text_content(), promise.locator(".held")
    assert promise.locator(".prospect img").count() > 0
    animal = animal.get_attribute("data-pick")
    before = int(page.locator(f"{MINE} .standing summary").text_content())

    answer(page, [animal])
    expect(page.locator(f"{MINE} .income")).to_have_text(gain)
    page.get_by_role("button", name="Choose who eats what").click()
    answer(page, ["by_hand"])
    answer(page, ["end_actions"])
    page.locator(f"{MINE} .creature:has(.tier-0)").first.click()
    expect(page.locator("#toast")).to_contain_text("does not need to eat")
    answer(page, [animal])
    while decision := armed(page):
        answer(page, [decision["options"][0]["id"]])
    expect(page.locator(f"{MINE} .standing summary")).to_have_text(str(before + int(gain)))


def test_on_a_laptop_five_ecosystems_the_hand_and_the_prompt_fit_without_scrolling(site, new_page):
    page, view = seated(site, new_page, bots=["random"] * 4)
    play([page], until=lambda: view()["public"]["round"] > 3)
    assert page.evaluate("document.documentElement.scrollHeight") <= 900
    expect(page.locator(".web:visible")).to_have_count(5)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("size", [4, 10, 13])
def test_no_part_of_a_long_note_under_a_card_is_cut_off(site, new_page, size, language):
    page, _ = seated(site, new_page, bots=["easy"] * 3, query=f"?lang={language}")
    food, others = tuple(ids("fig bamboo mango lotus")), tuple(ids("hare wombat"))
    notes = [
        Prospect(3, food),
        Prospect(3, food, displaced=others),
        Prospect(12, food, rescued=others, displaced=others),
    ]
    hand = list(zip(list(CARDS.animals)[:size], cycle(notes), repeat(True)))
    html = WARDROBE.deck(shelf().current["noah"], language).show("noah/regions/hand.html", (hand,))
    cut_off = page.evaluate(
        """(html) => {
            const hand = document.getElementById("hand");
            hand.innerHTML = html;
            const notes = [...hand.querySelectorAll(".prospect")];
            return notes.map((it) => it.scrollHeight > it.clientHeight);
        }""",
        html,
    )
    assert cut_off == [False] * size


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_rules_show_feeding_in_pictures_and_the_field_guide_marks_endemics(
    site, new_page, language
):
    page = new_page(PHONE)
    page.goto(f"{site.url}/rules/noah?lang={language}")
    assert [it.locator(".arrows path").count() for it in page.locator(".example").all()] == [3, 5]
    expect(page.locator(".example .is-starving")).to_have_count(1)
    assert not scrolls_sideways(page)
    page.goto(f"{site.url}/cards/noah?lang={language}")
    endemic = {it.id for it in CARDS.living.values() if it.endemic}
    expect(page.locator(".home.is-endemic")).to_have_count(len(endemic))
    assert not scrolls_sideways(page)
