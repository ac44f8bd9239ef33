"""What a crowded Earth table leaves undone until it is needed."""

from playwright.sync_api import expect

from tests.support import client

MOVES = 80
SIGNS_LOADED = """async () => (await document.fonts.load('1em "Earth Signs"', "\\ue000")).length"""


def planted(page, selector):
    return page.locator(f"{selector}:visible").evaluate_all(
        "all => all.map(it => it.dataset.fly).sort()"
    )


def test_after_a_jump_a_rivals_miniatures_enlarge_into_the_same_cards_in_full(new_page, servers):
    table, guests = client.started(servers("sqlite"), people=4, game="earth")
    client.play(table, guests, MOVES)
    page, guest = new_page(), guests[0]
    page.context.add_cookies([{"name": "terrarium", "value": guest.token, "url": guest.server.url}])
    page.goto(f"{guest.server.url}/t/{table['id']}/replay?step=0")
    page.wait_for_selector("[data-pictures]", state="detached", timeout=180_000)
    expect(page.locator(".wings, .miniature")).to_have_count(0)  # the rehearsal leaves nothing
    assert page.evaluate(SIGNS_LOADED)
    page.get_by_role("slider").fill(str(MOVES))
    expect(page.locator("#stage")).to_have_attribute("data-step", str(MOVES))
    players = guest.view(table, step=MOVES)["view"]["public"]["players"]
    for seat in (1, 2, 3):
        cards = sorted(players[seat]["cells"].values())
        assert planted(page, f".rivals .seat-{seat} .land .miniature") == cards
        faces = sorted(players[seat][it] for it in ("island", "climate", "ecosystem"))
        assert planted(page, f".rivals .seat-{seat} .faces .miniature") == faces

    page.locator(".action.is-red").hover()
    expect(page.locator("#stage")).to_have_attribute("data-ui-pointing", "red")
    seat = max((1, 2, 3), key=lambda it: len(players[it]["cells"]))
    assert players[seat]["cells"]
    page.locator(f".rivals .seat-{seat} [data-enlarge]").click()
    expect(page.locator("[data-ui-large] [data-ui-behind]")).to_have_count(0)
    expect(page.locator("[data-ui-large] .faces .card:visible")).to_have_count(3)
    assert planted(page, "[data-ui-large] .spot[data-fly]") == sorted(
        players[seat]["cells"].values()
    )
    assert planted(page, "[data-ui-large] .miniature") == []
    page.keyboard.press("Home")
    expect(page.locator("[data-ui-large] .spot[data-fly]")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator("[data-ui-large], [data-ui-enlarged]")).to_have_count(0)


def test_at_a_live_table_an_enlarged_board_shows_what_it_missed_and_then_keeps_up(
    new_page, servers
):
    table, guests = client.started(servers("sqlite"), people=4, game="earth")
    page, guest = new_page(), guests[0]
    page.context.add_cookies([{"name": "terrarium", "value": guest.token, "url": guest.server.url}])
    page.goto(f"{guest.server.url}/t/{table['id']}")
    expect(page.locator("#stage[data-ui-connected]")).to_have_count(1)

    def islands_after(moves):
        client.play(table, guests, moves)
        seen = guest.view(table)
        expect(page.locator("#stage")).to_have_attribute("data-step", str(seen["step"]))
        return [sorted(it["cells"].values()) for it in seen["view"]["public"]["players"]]

    before = islands_after(MOVES)
    seat = max((1, 2, 3), key=lambda it: len(before[it]))
    assert before[seat]
    expect(page.locator(f"#island-{seat} [data-fly]")).to_have_count(0)
    page.locator(f".rivals .seat-{seat} [data-enlarge]").click()
    expect(page.locator("[data-ui-large] [data-ui-behind]")).to_have_count(0)
    assert planted(page, "[data-ui-large] .spot[data-fly]") == before[seat]
    while (later := islands_after(10))[seat] == before[seat]:
        assert guest.view(table)["view"]["public"]["waiting"]
    assert planted(page, "[data-ui-large] .spot[data-fly]") == later[seat]
