"""What the hub needs from the web layer: everything that depends on a language or an address."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from app.rules.core import Json
from app.store.records import Step, Table, User
from app.tables.errors import RefusalError
from app.tables.live import LiveTable
from app.tables.match import Preview


class Viewer(Struct):
    user: User | None
    language: str
    site: str
    """The site's address, as this viewer's invite links should spell it."""
    enlarged: bool | None = None
    """Whether their page has a board enlarged. One that does not say is sent every region."""


class Renderer(Protocol):
    def describe(self, table: Table, viewer: Viewer) -> Json:
        """Return a table as the protocol shows it."""

    def explain(self, refusal: RefusalError, viewer: Viewer, live: LiveTable | None) -> str:
        """Return an error's message."""

    def whole(self, live: LiveTable, viewer: Viewer) -> str:
        """Return the `html` message that brings a page up to date from any state."""

    def after_step(self, live: LiveTable, step: Step, viewers: Sequence[Viewer]) -> list[bytes]:
        """Return each viewer's `html` message for the table's newest step, in UTF-8."""

    def enlargement(self, live: LiveTable, viewer: Viewer) -> str:
        """Return the `html` message with the regions that only an enlarged board shows."""

    def preview(self, live: LiveTable, viewer: Viewer, preview: Preview) -> str:
        """Return a preview in words, as HTML."""
