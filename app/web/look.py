"""What a game gives the site so that it can be shown. docs/adding-a-game.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from app.paths import SEEDS, TEMPLATES
from app.rules.core import Game, Json
from app.tables.shapes import Shapes
from app.web.words import Words

__all__ = ["Facts", "Look", "Region", "Shapes", "Words"]

Facts = tuple[Any, ...]
"""All that a region shows, as the arguments of its template's macro `show`. With none, it is
empty."""


class Region(NamedTuple):
    """A part of the table that is rendered again only when what it reads changes."""

    name: str
    reads: Sequence[str]
    """Paths into the view. With `{seat}` in one, there is a region for each seat.

    `{me}` is the viewer's seat. A region that reads neither that nor anything under `/private` is
    rendered once for everyone, and so is not told who is looking.
    """
    facts: Callable[[Any, Any], Facts] | None = None
    """For a busy region: takes the scene and the region's seat, if it has one, and gives the facts.

    The template is then given nothing else of the table. After a step that leaves the facts equal,
    the region is neither rendered nor sent.
    """


class Look(ABC):
    """A game's look, bound like its rules to one set of cards."""

    rules: ClassVar[type[Game[Any, Any]]]
    regions: ClassVar[Sequence[Region]]
    shapes: ClassVar[Shapes | None] = None
    """What an imported file's views and events may hold. Without them, only a file that verifies
    with this server's own cards can be imported."""
    labels_follow_view: ClassVar[bool] = True
    """Whether `label` ever looks at the view. If not, its answers are kept."""
    guided_rounds: ClassVar[int] = 3
    """How many rounds the guide stays for in a first game: about five minutes' worth."""
    guided_options: ClassVar[Mapping[str, str | int | bool]] = {}
    """The options of that game, where the defaults are not the simplest."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game

    @classmethod
    def folder(cls) -> Path:
        """Return the folder of its templates, text and styles."""
        return TEMPLATES / cls.rules.id

    @classmethod
    def out_of_sight(cls, seats: int, me: int | None, *, enlarged: bool) -> frozenset[str]:
        """Return the ids of the regions that a side's page lacks, or hides until it is enlarged."""
        return frozenset()

    @classmethod
    def load_game(cls) -> Game[Any, Any]:
        return cls.rules(cls.rules.load_cards(SEEDS / cls.rules.id))

    @abstractmethod
    def card(self, card_id: str) -> Any | None:
        """Return the record, with a `name`, behind an id such as `card:monstera`, if any."""

    @abstractmethod
    def picture(self, card_id: str) -> str | None:
        """Return a card's picture, as an SVG document."""

    @abstractmethod
    def gallery(self) -> Mapping[str, Sequence[str]]:
        """Return the ids of the cards to show, under the text key of each heading."""

    @abstractmethod
    def label(self, thing: str, words: Words, view: Json) -> str:
        """Name an id with a colon that is not a card's. Text is escaped, unless it is `Markup`."""
