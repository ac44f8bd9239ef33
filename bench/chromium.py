"""A tab of headless Chromium with no more attached to it than a timing needs.

Playwright has the browser report every request and each picture that it takes from its cache. That
is work inside the page, and in two more processes, which no player's browser does.
"""

import itertools
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

PATIENCE = 300
FLAGS = (
    "--headless",
    "--remote-debugging-port=0",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-sync",
    "--hide-scrollbars",
)


class Tab:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._numbers = itertools.count()
        self._session: dict[str, str] = {}
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **target, flatten=True)
        self.send("Performance.enable", timeDomain="threadTicks")

    def send(self, method: str, **params: Any) -> Any:
        """Call a method of the DevTools protocol."""
        number = next(self._numbers)
        call = {"id": number, "method": method, "params": params, **self._session}
        self._socket.send(json.dumps(call))
        while (reply := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            pass
        if trouble := reply.get("error") or reply["result"].get("exceptionDetails"):
            raise RuntimeError(f"{method} failed: {trouble}")
        return reply["result"]

    def run(self, function: str, *arguments: Any) -> Any:
        call = f"({function})(...{json.dumps(arguments)})"
        answer = self.send("Runtime.evaluate", expression=call, awaitPromise=True)
        return answer["result"].get("value")

    def cpu_seconds(self) -> float:
        """Of the page's main thread."""
        metrics = self.send("Performance.getMetrics")["metrics"]
        return float(next(it["value"] for it in metrics if it["name"] == "TaskDuration"))


@contextmanager
def new_tab(width: int, height: int) -> Iterator[Tab]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [shutil.which("chromium") or "chromium-browser", f"--user-data-dir={profile}"]
        command += [*FLAGS, "--no-sandbox"] if os.geteuid() == 0 else FLAGS
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
            try:
                with connect(_address(browser, profile), proxy=None) as socket:
                    tab = Tab(socket)
                    size = {"width": width, "height": height, "deviceScaleFactor": 1}
                    tab.send("Emulation.setDeviceMetricsOverride", **size, mobile=False)
                    yield tab
            finally:
                browser.terminate()


def _address(browser: subprocess.Popen[bytes], profile: str) -> str:
    note = Path(profile, "DevToolsActivePort")
    while browser.poll() is None:
        if note.exists() and len(parts := note.read_text().split()) == 2:
            return "ws://127.0.0.1:{}{}".format(*parts)
        time.sleep(0.05)
    raise RuntimeError("Chromium did not start")
