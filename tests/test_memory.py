import re
import signal
import sys

from app import memory
from tests.support import client
from tests.support.server import Server

# At each signal it names the kinds of thing that only the collector could have freed.
SHOWING_GARBAGE = """
import gc, signal
from app.cli import main

def show(*_):
    gc.collect()
    print("garbage:", *{type(it).__name__ for it in gc.garbage}, "end", flush=True)
    gc.garbage.clear()

gc.set_debug(gc.DEBUG_SAVEALL)
signal.signal(signal.SIGUSR1, show)
main()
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


def test_requests_sockets_and_moves_leave_no_work_for_the_garbage_collector(tmp_path):
    command = (sys.executable, "-c", SHOWING_GARBAGE)
    with Server(f"sqlite:///{tmp_path}/games.db", command) as server:
        client.play(*client.started(server, game="noah"))
        client.Guest(server)
        server.process.send_signal(signal.SIGUSR1)
        (line,) = client.wait_for(lambda: re.findall("garbage: (.*) end", server.output))
    garbage = set(line.split())
    assert "dict" in garbage  # starting up leaves some
    assert not garbage & {"Visit", "Request", "BoundedHttp", "Transport", "Kitchen", "Scene"}
