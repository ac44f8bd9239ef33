"""Whichever library compresses, a client reads what was sent."""

from random import Random

import pytest
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

from app.hub import deflate
from app.hub.deflate import Deflate


@pytest.fixture(autouse=True, params=["as installed", "zlib"])
def _library(request, monkeypatch):
    if request.param == "zlib":
        monkeypatch.setattr(deflate, "_isal", None)


@pytest.mark.parametrize("own_compressors", [0, 1])
@pytest.mark.parametrize(
    "asked", [[], [("server_max_window_bits", "10")], [("server_no_context_takeover", None)]]
)
def test_messages_arrive_whole_on_any_terms_that_a_client_asks_for(
    asked, own_compressors, monkeypatch
):
    monkeypatch.setattr(deflate, "OWN_COMPRESSORS", own_compressors)
    _, ours = Deflate().process_request_params(asked, [])
    theirs = PerMessageDeflate(ours.local_no_context_takeover, False, ours.local_max_window_bits, 9)
    region = Random(0).randbytes(deflate.HISTORY // 2).hex().encode()
    sizes = []
    for message in (region, region, b"{}", "蕨".encode() * 100_000, region):
        frame = ours.encode(Frame(Opcode.TEXT, message))
        assert theirs.decode(frame).data == message
        sizes.append(len(frame.data))
    assert (sizes[1] < sizes[0] / 10) == (not asked), "a repeat is cheap only in the whole window"


def test_a_socket_with_no_compressor_of_its_own_keeps_in_step_by_either_way_of_sending(monkeypatch):
    monkeypatch.setattr(deflate, "OWN_COMPRESSORS", 0)
    _, ours = Deflate().process_request_params([], [])
    theirs, pack = PerMessageDeflate(False, False, 15, 9), deflate.packer([ours])
    rng = Random(0)
    words = [rng.randbytes(rng.randrange(1, 200)).hex().encode() for _ in range(100)]
    for _ in range(300):
        message = b"".join(rng.choices(words, k=rng.choice([0, 1, 10, 80, 400])))
        if rng.random() < 0.5:
            frame = ours.encode(Frame(Opcode.TEXT, message))
        else:
            frame = Frame(Opcode.TEXT, pack(message), rsv1=True)
        assert theirs.decode(frame).data == message


def test_only_so_many_sockets_have_a_compressor_and_a_closed_one_gives_up_its_place(monkeypatch):
    monkeypatch.setattr(deflate, "OWN_COMPRESSORS", 2)
    factory = Deflate()

    def opened():
        return factory.process_request_params([], [])[1]

    sockets = [opened() for _ in range(3)]
    del sockets[0]
    sockets += opened(), opened()
    assert [isinstance(it.encoder, deflate._Lean) for it in sockets] == [False, True, False, True]


@pytest.mark.parametrize(("size", "grows"), [(300, False), (12_000, True)])
def test_a_socket_keeps_a_longer_history_only_if_its_messages_come_out_large(
    monkeypatch, size, grows
):
    monkeypatch.setattr(deflate, "OWN_COMPRESSORS", 0)
    _, ours = Deflate().process_request_params([], [])
    theirs, rng = PerMessageDeflate(False, False, 15, 9), Random(0)
    whole_table, region = (rng.randbytes(it // 2).hex().encode() for it in (30_000, size))
    for message in (whole_table, *[region] * 30):
        frame = ours.encode(Frame(Opcode.TEXT, message))
        assert theirs.decode(frame).data == message
    assert len(frame.data) < deflate.FAIR_SIZE
    assert len(ours.encoder._history) == (deflate.LONG_HISTORY if grows else deflate.HISTORY)
