"""Styles, scripts and covers, under one fingerprint so that browsers can keep them for good."""

import hashlib
from collections.abc import Iterable
from pathlib import PurePosixPath

from app.paths import STATIC
from app.web.look import Look

MEDIA_TYPES = {
    ".css": "text/css",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class Assets:
    def __init__(self, looks: Iterable[type[Look]]) -> None:
        self._files = {
            file.relative_to(STATIC).as_posix(): file.read_bytes()
            for file in sorted(STATIC.rglob("*"))
            if file.suffix in MEDIA_TYPES
        }
        for look in looks:
            styles = [file.read_bytes() for file in sorted(look.folder().glob("styles/*.css"))]
            self._files[f"games/{look.rules.id}/style.css"] = b"\n".join(styles)
            for file in sorted(it for it in look.folder().iterdir() if it.suffix in MEDIA_TYPES):
                self._files[f"games/{look.rules.id}/{file.name}"] = file.read_bytes()
        self.fingerprint = hashlib.sha256(b"\0".join(self._files.values())).hexdigest()[:10]

    def get(self, path: str) -> tuple[bytes, str] | None:
        if path not in self._files:
            return None
        return self._files[path], MEDIA_TYPES[PurePosixPath(path).suffix]
