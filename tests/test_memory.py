import re
import signal
import subprocess
import sys

import pytest

from app import memory
from tests.support import client
from tests.support.server import Server

# At each signal it names the kinds of thing that only the collector could have freed.
SHOWING_GARBAGE = """
import collections, gc, signal
from app.cli import main

def kinds():
    return collections.Counter(type(it).__name__ for it in gc.get_objects())

def show(*_):
    before = kinds()
    gc.collect()  # what a generator held is freed when it is closed, and so never saved
    saved = {type(it).__name__ for it in gc.garbage}
    print("garbage:", *before - kinds(), *saved, "end", flush=True)
    gc.garbage.clear()

gc.set_debug(gc.DEBUG_SAVEALL)
signal.signal(signal.SIGUSR1, show)
main()
"""

# Nothing here allocates enough to set off a collection, and its clock moves only when it says.
LEAVING_CYCLES = """
import gc, time
from app import memory

freed = set()

class Cycle:
    def __init__(self, age):
        self.age, self.itself = age, self

    def __del__(self):
        freed.add(self.age)

def wait_for(age):
    while age not in freed:
        Cycle("new")
        time.sleep(0.01)
    print(*sorted(freed))

memory.SOONEST = memory.LATEST = 0.01
time.monotonic = lambda: 0
memory.settle()
old = Cycle("old")
gc.collect(1)
del old
wait_for("new")
time.monotonic = lambda: memory.FULL_SECONDS
wait_for("old")
"""

MAPS = """\
55d000000000-55d000400000 rw-p 00000000 00:00 0          [heap]
7f0000000000-7f0000300000 rw-p 00000000 00:00 0
7f0000300000-7f0000400000 rw-p 00000000 00:00 0
7f0001000000-7f0002000000 ---p 00000000 00:00 0
7f0002000000-7f0003000000 rw-p 00000000 fe:00 17         /a folder/a library.so
7f0003000000-7f0004000000 rw-s 00000000 fe:00 18         /games.db-shm
7ffc00000000-7ffc00800000 rw-p 00000000 00:00 0          [stack]
"""


def test_only_large_stretches_of_the_heap_are_moved_into_huge_pages():
    assert list(memory.heap_in(MAPS)) == [(0x55D000000000, 0x400000), (0x7F0000000000, 0x300000)]


def garbage_of(server):
    shown = server.output.count("garbage:")
    server.process.send_signal(signal.SIGUSR1)
    (line,) = client.wait_for(lambda: re.findall("garbage: (.*) end", server.output)[shown:])
    return set(line.split())


def test_requests_sockets_and_moves_leave_no_work_for_the_garbage_collector(tmp_path):
    command = (sys.executable, "-c", SHOWING_GARBAGE)
    with Server(f"sqlite:///{tmp_path}/games.db", command) as server:
        client.play(*client.started(server, game="noah"))
        table, guests = client.started(server)
        with client.Socket(server, table, origin=server.url) as compressed:
            compressed.send(type="hello", token=guests[0].token)
            compressed.until("snapshot")
            garbage = garbage_of(server)  # from now on, only a full collection would find it
        client.Guest(server)
        garbage |= garbage_of(server)
    assert "dict" in garbage  # starting up leaves some
    assert not garbage & {"Visit", "Request", "BoundedHttp", "Transport", "Kitchen", "Scene"}
    assert not garbage & {"ServerProtocol", "_ExplainingProtocol", "PerMessageDeflate"}


def test_collections_come_sooner_when_they_are_long_and_later_when_they_are_short():
    aim = memory.PAUSE_SECONDS
    assert memory.next_wait(1, 4 * aim) == pytest.approx(0.25)
    assert memory.next_wait(1, aim) == pytest.approx(1)
    assert memory.next_wait(1, 0) == pytest.approx(2), "one idle moment lengthens it only so much"
    assert memory.next_wait(memory.LATEST, 0) == memory.LATEST
    assert memory.next_wait(memory.SOONEST, 100 * aim) == memory.SOONEST


def test_the_clock_frees_new_cycles_at_once_and_old_ones_in_the_end():
    done = subprocess.run([sys.executable, "-c", LEAVING_CYCLES], capture_output=True, timeout=60)
    assert (done.stdout, done.stderr) == (b"new\nnew old\n", b"")


def test_a_full_servers_heap_is_not_looked_at_whole_for_hours_unless_it_shrinks():
    full, quiet, hour = 10_000_000, 1_000_000, 3600
    assert not memory.is_full_due(memory.FULL_SECONDS, full)
    assert not memory.is_full_due(2 * hour, full)
    assert memory.is_full_due(3 * hour, full)
    assert memory.is_full_due(hour / 2, quiet)
