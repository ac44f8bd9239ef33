"""The WebSocket protocol, on a real server."""

import json
from socket import create_connection

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from app.tables.live import RECENT_STEPS
from tests.support.client import Guest, Socket, lobby, ok, play, started


def closed_with(socket):
    """Return the error's code, and the code that the socket then closes with."""
    error = socket.until("error")
    with pytest.raises(ConnectionClosed) as closing:
        socket.receive()
    return error["code"], closing.value.rcvd.code


def test_a_lobby_hears_of_its_seats_and_gets_a_snapshot_when_the_game_starts(server):
    table, (host,) = lobby(server, people=1, empty=1)
    with host.socket(table) as socket:
        assert socket.receive() == {"type": "table", "table": table}
        ok(Guest(server, "Friend").post("/join", code=table["code"]))
        assert socket.receive()["table"]["seats"][1]["name"] == "Friend"
        ok(host.post(f"/tables/{table['id']}/start"))
        assert socket.receive()["table"]["status"] == "playing"
        assert socket.receive() == {"type": "snapshot", **host.view(table)}


def test_an_ack_follows_its_patch_and_each_viewer_gets_only_their_own_part(server):
    table, (first, second) = started(server, visibility="public")
    viewers = (first, second, Guest(server))
    sockets = [viewer.socket(table) for viewer in viewers]
    for socket in sockets:
        socket.until("snapshot")
    move = sockets[0].move()
    assert sockets[0].receive()["type"] == "patch"
    assert sockets[0].receive() == {"type": "ack", "id": move["id"], "step": 1}
    for viewer, socket in zip(viewers, sockets, strict=True):
        with socket:
            socket.reach(1)
            assert socket.view == viewer.view(table)["view"]
    assert "/private" not in sockets[1].frames[-1] + sockets[2].frames[-1]


def test_a_move_sent_again_on_a_new_socket_gets_its_ack_and_no_new_patch(server):
    table, (guest, _) = started(server)
    with guest.socket(table) as socket:
        socket.until("snapshot")
        move = socket.move()
        socket.until("ack")
    with guest.socket(table, after=1) as socket:
        socket.send(**move)
        assert [socket.receive()["type"] for _ in range(2)] == ["table", "ack"]
        assert json.loads(socket.frames[-1])["step"] == 1


def test_a_client_resumes_by_patches_from_the_step_that_it_holds(server):
    table, guests = started(server)
    held = play(table, guests, moves=5)[1]
    play(table, guests, moves=7)
    with guests[1].socket(table, after=held.step) as socket:
        socket.step, socket.view = held.step, held.view
        socket.reach(12)
        assert [json.loads(frame)["type"] for frame in socket.frames] == ["table"] + ["patch"] * 7
        assert socket.view == guests[1].view(table)["view"]


def test_a_step_that_is_too_old_or_never_was_gets_a_snapshot(site):
    table, guests = started(site, people=4)
    play(table, guests, moves=RECENT_STEPS + 1)
    for after in (0, -5, 10**30):
        with guests[0].socket(table, after=after) as socket:
            assert [socket.receive()["type"] for _ in range(2)] == ["table", "snapshot"]


def test_a_seat_has_many_sockets_and_closing_an_old_one_unseats_nobody(server):
    table, (guest, _) = started(server)
    old, phone, laptop = (guest.socket(table) for _ in range(3))
    with old:
        old.until("snapshot")
    with phone, laptop:
        phone.until("snapshot")
        laptop.until("snapshot")
        phone.move()
        phone.until("ack")
        laptop.reach(1)
        laptop.send(type="undo", id="back")
        assert laptop.until("ack")["step"] == 2
        phone.reach(2)
        assert phone.view == laptop.view


def test_a_spectator_who_sits_down_gets_their_seats_view(site):
    table, (host,) = lobby(site, people=1, empty=1, visibility="public")
    friend = Guest(site, "Friend")
    with friend.socket(table) as socket:
        assert "code" not in socket.receive()["table"]
        ok(friend.post(f"/tables/{table['id']}/join"))
        ok(host.post(f"/tables/{table['id']}/start"))
        assert socket.until("snapshot")["view"]["private"]["seat"] == 1


def test_only_a_client_that_asks_gets_regions_and_only_those_that_changed(site):
    table, (first, second) = started(site)
    with first.socket(table, html=True) as browser, second.socket(table) as program:
        assert list(browser.until("html")["regions"]) == ["stage"]
        program.until("snapshot")
        program.move()
        program.until("ack")
        update = browser.until("html")
    assert {"home-1", "tray-1"} <= update["regions"].keys()
    assert not {"home-0", "tray-0", "market"} & update["regions"].keys()
    assert "Player 1" in update["log"]
    assert "html" not in [json.loads(frame)["type"] for frame in program.frames]


def test_a_games_end_brings_a_page_its_result_and_not_the_whole_table_again(site):
    table, (guest,) = started(site, people=1, bots=["random"])
    with guest.socket(table, html=True) as browser:
        browser.until("html")
        play(table, [guest])
        assert browser.until("table")["table"]["status"] == "finished"
        browser.send(type="ping")
        browser.until("heartbeat")
    sent = [it["regions"] for it in map(json.loads, browser.frames) if it["type"] == "html"]
    assert ["stage" in it for it in sent] == [True] + [False] * (len(sent) - 1)
    assert sent[-1]["ending"] in guest.page(f"/t/{table['id']}").text
    assert 'id="result"' in sent[-1]["ending"]


def test_bad_messages_get_an_error_and_the_socket_stays_open(server):
    table, (guest, other) = started(server)
    theirs = other.decisions(table)[0]
    move = {"type": "move", "id": "m", "decision": "s0-0"}
    with guest.socket(table) as socket:
        socket.until("snapshot")
        for frame, code, named in [
            ("not json", "invalid", None),
            ("[]", "invalid", None),
            ('{"type":"ping","x":' + "[" * 8000 + "]" * 8000 + "}", None, None),
            (b"{}", "invalid", None),
            ({"type": "dance", "id": "m"}, "invalid", "m"),
            ({"type": "hello"}, "invalid", None),
            (move, "invalid", "m"),
            (move | {"picks": [1]}, "invalid", "m"),
            (move | {"picks": [], "id": "x" * 65}, "invalid", None),
            (move | {"picks": [], "id": "a\0"}, "invalid", "a\0"),
            (move | {"picks": [], "id": "\ud800"}, "invalid", None),
            (move | {"picks": ["cell:9,9"]}, "illegal_picks", "m"),
            (
                move | {"decision": theirs["id"], "picks": theirs["suggested"]},
                "stale_decision",
                "m",
            ),
            ({"type": "undo", "id": "u"}, "cannot_undo", "u"),
        ]:
            socket.link.send(json.dumps(frame) if isinstance(frame, dict) else frame)
            answer = socket.receive(heartbeats=code is None)
            if code is None:  # how deep is too deep depends on the Python version
                assert answer.get("code", answer["type"]) in ("invalid", "heartbeat")
            else:
                assert (answer["code"], answer.get("id")) == (code, named), frame
        socket.move()
        assert socket.until("ack")["step"] == 1


def test_a_burst_of_requests_is_answered_in_full_and_in_order(site):
    table, (guest, _) = started(site)
    ids = [str(n) for n in range(600)]
    with guest.socket(table) as socket:
        for message_id in ids:
            socket.send(type="undo", id=message_id)
        assert [socket.until("error")["id"] for _ in ids] == ids


@pytest.mark.parametrize("origin", [False, True], ids=["plain", "compressed"])
def test_a_message_that_is_too_large_gets_its_error_and_closes_the_socket(site, origin):
    table, (guest, _) = started(site)
    with Socket(site, table, origin=site.url if origin else None) as socket:
        assert bool(socket.link.protocol.extensions) == origin
        socket.send(type="hello", token=guest.token)
        socket.until("snapshot")
        socket.send(type="undo", id="x" * 17_000)
        assert closed_with(socket) == ("too_large", 1009)


def test_a_client_that_pings_and_never_reads_is_cut_off(site):
    table, _ = started(site)
    upgrade = (
        f"GET /api/v1/tables/{table['id']}/ws HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 8000
    with create_connection(("127.0.0.1", site.port)) as raw:
        raw.sendall(upgrade.encode())
        assert b" 101 " in raw.recv(4096)
        with pytest.raises(ConnectionError):
            for _ in range(40):
                raw.sendall(pings)


def test_a_socket_that_may_not_be_there_is_told_why_and_closed(server):
    table, (guest, _) = started(server)
    stranger = Guest(server, "Stranger")
    assert closed_with(stranger.socket(table)) == ("not_found", 4404)
    assert closed_with(stranger.socket({"id": "0123456789abcdef"})) == ("not_found", 4404)
    stranger.token = "not-a-token"
    assert closed_with(stranger.socket(table)) == ("unauthenticated", 4401)
    with Socket(server, table) as hasty:
        hasty.send(type="undo", id="u", token=guest.token)
        assert closed_with(hasty) == ("invalid", 4400)


def test_a_socket_without_a_hello_is_closed_and_a_quiet_one_gets_heartbeats(site):
    table, (guest, _) = started(site)
    with Socket(site, table) as silent, guest.socket(table) as quiet:
        quiet.until("snapshot")
        assert closed_with(silent) == ("invalid", 4408)
        assert quiet.receive(heartbeats=True) == {"type": "heartbeat", "step": 0}


def test_a_page_that_enlarges_a_board_is_sent_what_such_boards_show(server):
    table, (host, *_) = started(server, people=4, game="earth")
    with host.socket(table, html=True, enlarged=False) as socket:
        socket.until("html")
        socket.send(type="enlarge", enlarged=True)
        sent = socket.until("html")["regions"]
        assert {it.split("-")[0] for it in sent} == {"island", "pieces", "faces"}
        assert len(sent) == 9
        socket.send(type="enlarge", enlarged="very")
        error = socket.until("error")
        assert (error["code"], "enlarged" in error["message"]) == ("invalid", True)


def test_enlarging_in_a_lobby_is_answered_and_changes_nothing(server):
    table, (host,) = lobby(server, people=1, empty=1)
    with host.socket(table, html=True, enlarged=False) as socket:
        socket.until("html")
        socket.send(type="enlarge", enlarged=True)
        assert socket.receive(heartbeats=True) == {"type": "heartbeat", "step": None}
