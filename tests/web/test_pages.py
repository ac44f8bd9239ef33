"""The pages, as a browser without scripts would get them."""

import re

import pytest

from app.games import GAMES
from app.web.words import choose_language
from tests.support.client import Guest, lobby, ok, play, request, started
from tests.support.server import Server

GAME_IDS = [look.rules.id for look in GAMES]


@pytest.mark.parametrize(
    ("asked", "accepted", "language"),
    [
        (None, "", "en"),
        (None, "zh-TW,zh;q=0.9,en;q=0.8", "zh-TW"),
        (None, "fr, en;q=0.5, zh-Hant-HK;q=0.7", "zh-TW"),
        (None, "zh;q=0, en;q=0.1", "en"),
        (None, ";;,q=,zh;q=x", "en"),
        ("en", "zh-TW", "en"),
        ("klingon", "zh-TW", "zh-TW"),
    ],
)
def test_the_language_is_the_one_asked_for_or_else_the_browsers(asked, accepted, language):
    assert choose_language([asked], accepted) == language


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("game", GAME_IDS)
def test_every_page_renders_in_the_browsers_language(site, game, language):
    waiting, (host,) = lobby(site, people=1, empty=1, game=game)
    table, (player, _) = started(site, game=game, visibility="public")
    pages = [
        "/",
        "/history",
        f"/t/{waiting['id']}",
        *(f"/{it}/{game}" for it in ("new", "rules", "cards")),
    ]
    visits = [(host, page) for page in pages] + [(Guest(site), f"/join/{waiting['code']}")]
    visits += [(who, f"/t/{table['id']}{it}") for who in (player, host) for it in ("", "/replay")]
    for visitor, page in visits:
        response = visitor.request("GET", page, headers={"Accept-Language": language})
        assert response.status_code == 200, page
        assert f'<html lang="{language}">' in response.text
        assert not re.search(r"<style|\sstyle=|<script>", response.text), page


def test_a_chosen_language_is_remembered(site):
    cookie = Guest(site).page("/?lang=zh-TW").headers["set-cookie"].partition(";")[0]
    assert "開一桌" in request("GET", site.url, headers={"Cookie": cookie}).text


def test_a_name_is_escaped_once_wherever_it_is_shown(site):
    guest = Guest(site, '<i>&"{0}')
    table = ok(guest.post("/tables", game="verdant", seats=1))
    pages = [guest.page(f"/t/{table['id']}"), guest.page("/"), guest.page("/new/verdant")]
    ok(guest.post(f"/tables/{table['id']}/start"))
    play(table, [guest])
    for page in [*pages, guest.page(f"/t/{table['id']}")]:
        assert "&lt;i&gt;&amp;&#34;{0}" in page.text
        assert "<i>&" not in page.text
        assert "&amp;lt;" not in page.text


def test_a_refused_form_says_why_and_keeps_what_was_chosen(site):
    form = {"name": " ", "seats": "4", "goals": "true"}
    response = request("POST", f"{site.url}/new/verdant", data=form)
    assert response.status_code == 422
    assert "Please type a name." in response.text
    assert 'name="seats" value="4" checked' in response.text
    assert 'name="goals" value="true" checked' in response.text


def test_an_invitation_to_a_full_table_or_with_a_wrong_code_says_so(site):
    table, _ = lobby(site)
    assert "Every seat at this table is taken." in Guest(site).page(f"/join/{table['code']}").text
    wrong = Guest(site).page("/join", code="2222 2222")
    assert wrong.status_code == 404
    assert "No table has that invite code." in wrong.text


def test_the_home_page_marks_the_tables_that_wait_for_me(site):
    table, (first, second) = started(site)
    ok(first.move(table))
    assert "Your move" not in first.page("/").text
    assert "Your move" in second.page("/").text


def test_the_lobby_warns_of_a_loopback_link_and_only_then(site):
    table, (host,) = lobby(site, people=1, empty=1)
    assert "--host 0.0.0.0" in host.page(f"/t/{table['id']}").text
    at_home = host.request("GET", f"/t/{table['id']}", headers={"Host": "games.home.test:8000"})
    assert "--host 0.0.0.0" not in at_home.text
    assert f"http://games.home.test:8000/join/{table['code']}" in at_home.text


def test_a_public_url_with_a_path_shapes_every_link(tmp_path):
    public = "https://games.example/nature"
    with Server(f"sqlite:///{tmp_path}/games.db", public_url=f"{public}/") as server:
        table, (host,) = lobby(server, people=1, empty=1)
        assert table["invite_url"] == f"{public}/join/{table['code']}"
        for prefix in ("/nature", ""):  # a proxy may pass the path on, or strip it
            page = host.page(f"{prefix}/t/{table['id']}").text
            links = re.findall(r'(?:href|src|action|data-socket|data-deck)="(/[^"]*)"', page)
            assert len(links) > 10
            assert all(link.startswith("/nature/") for link in links)
        origin = {"Origin": "https://games.example"}
        response = request("POST", f"{server.url}/nature/play/verdant", headers=origin)
        assert response.headers["location"].startswith("/nature/t/")
        assert "Path=/nature" in response.headers["set-cookie"]
    assert "loopback" not in server.output


def test_a_cards_address_holds_the_start_of_its_sets_hash_or_all_of_it(site):
    table, (guest, _) = started(site, game="noah")
    whole = guest.view(table)["view"]["public"]["deal"]["cards"]
    [short] = re.findall(r'data-deck="/decks/(\w+)"', guest.page(f"/t/{table['id']}").text)
    assert short == whole[:16]
    for name, status in ((short, 200), (whole, 200), (short[:-1], 404), ("ab" * 8, 404)):
        for card in ("hare", "hare.svg"):
            assert guest.request("GET", f"/decks/{name}/{card}").status_code == status


def test_a_new_name_shows_at_my_other_tables_but_not_if_i_got_no_seat(site):
    mine, (me, friend) = started(site)
    full, _ = lobby(site)
    free, _ = lobby(site, empty=1)
    for table, name, status in ((full, "Player 0", 409), (free, "Mei", 303)):
        response = me.request("POST", f"/join/{table['code']}", data={"name": "Mei"})
        assert response.status_code == status
        assert ok(friend.get(f"/tables/{mine['id']}"))["seats"][0]["name"] == name
