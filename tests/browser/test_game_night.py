"""From the home page to the score sheet, as people do it."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, answer, armed, connected, play, scrolls_sideways, step_of
from tests.support.server import Server


def test_two_friends_and_a_bot_play_a_whole_game_through_a_killed_server(new_page, tmp_path):
    with Server(f"sqlite:///{tmp_path}/games.db") as server:
        host, friend = new_page(), new_page(PHONE, locale="zh-TW")
        host.goto(server.url)
        host.locator("#verdant").get_by_text("Open a table").click()
        host.get_by_label("Your name").fill("Tom & Jerry")
        host.get_by_role("radio", name="3").check()
        host.get_by_role("radio", name="On", exact=True).check()
        host.get_by_role("button", name="Open the table").click()

        friend.goto(host.locator("#invite-link").input_value())
        friend.get_by_label("你的名字").fill("小美🌱")
        friend.get_by_role("button", name="入座").click()
        expect(host.locator(".chairs")).to_contain_text("小美🌱")
        host.get_by_role("button", name="Easy bot").click()
        expect(friend.locator(".chairs")).to_contain_text("簡單電腦")
        host.get_by_role("button", name="Start the game").click()
        expect(friend.locator(".prompt")).to_contain_text("開始布置住家")
        connected(host)

        pages = [host, friend]
        for page in pages:
            page.evaluate("window.neverReloaded = true")
        play(pages, until=lambda: step_of(host) > 50 and (armed(host) or {}).get("kind") == "place")
        assert not scrolls_sideways(friend)
        server.kill()
        for page in pages:
            expect(page.locator("#link-lost")).to_be_visible()
        server.start()
        for page in pages:
            expect(page.locator("#link-lost")).to_be_hidden()
        assert armed(host)["kind"] == "place"
        expect(host.locator(".tabletop .presence:visible")).to_have_count(1)
        play(pages)
        expect(host.locator(".tabletop .presence:visible")).to_have_count(0)
        expect(friend.locator(".bar")).to_be_hidden()

        totals = [page.locator(".score-sheet tfoot td").all_inner_texts() for page in pages]
        assert totals[0] == totals[1] == sorted(totals[0], key=int, reverse=True)
        for column, total in enumerate(totals[0], start=2):
            lines = host.locator(f".score-sheet tbody td:nth-child({column})").all_inner_texts()
            assert (len(lines), sum(map(int, lines))) == (8, int(total))
        expect(host.locator(".is-large .card")).to_have_count(15)
        expect(friend.locator("#result")).to_contain_text("獲勝")
        assert all(page.evaluate("window.neverReloaded") for page in pages)
        assert not scrolls_sideways(friend)

        host.get_by_role("button", name="Rematch").click()
        friend.get_by_role("button", name="加入下一局").click()
        expect(host.locator(".chairs")).to_contain_text("小美🌱")
    assert "Traceback" not in server.output


def test_the_first_move_against_a_bot_is_three_clicks_from_the_home_page(new_page, site):
    page = new_page()
    page.add_init_script("addEventListener('click', () => sessionStorage.clicks += '.', true)")
    page.goto(site.url)
    page.evaluate("sessionStorage.clicks = ''")
    page.locator("#verdant").get_by_text("Play a bot now").click()
    connected(page)
    answer(page)
    expect(page.locator("#log")).to_contain_text("Guest placed")
    assert 2 <= len(page.evaluate("sessionStorage.clicks")) <= 3


def test_it_all_works_over_plain_http_on_a_home_network(new_page, site):
    page = new_page()
    page.goto(f"http://games.home.test:{site.port}/new/verdant")
    assert not page.evaluate("isSecureContext")
    page.get_by_label("Your name").fill("Mei")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    expect(page.locator("#loopback")).to_have_count(0)
    page.get_by_role("button", name="Random bot").click()
    page.get_by_role("button", name="Start the game").click()
    connected(page)
    answer(page)
    expect(page.locator("#log")).to_contain_text("Mei placed")
