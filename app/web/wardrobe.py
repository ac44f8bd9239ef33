"""The templates, text and looks of every game, ready to render with."""

import logging
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any

import segno
from babel.dates import format_timedelta
from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader
from lucide.jinja import lucide
from markupsafe import Markup

from app.paths import TEMPLATES
from app.rules.core import CARD
from app.store.records import Origin, Table, User
from app.tables.shelf import EDITIONS_KEPT, SHORT_HASH, Edition, spelling
from app.web.assets import Assets
from app.web.fragments import Fragments
from app.web.look import Facts, Look
from app.web.templating import Scope, Templates, escaped, safe
from app.web.times import duration
from app.web.words import Words, load_words

logger = logging.getLogger(__name__)

PARTS_KEPT = 8192
"""For each deck. A part is about a kilobyte."""


class Wardrobe:
    def __init__(self, looks: Sequence[type[Look]], base_path: str) -> None:
        self.looks = {look.rules.id: look for look in looks}
        self.words = load_words((key, look.folder()) for key, look in self.looks.items())
        self.assets = Assets(looks)
        self.base_path = base_path
        games = {key: FileSystemLoader(look.folder()) for key, look in self.looks.items()}
        self.jinja = Templates(ChoiceLoader([PrefixLoader(games), FileSystemLoader(TEMPLATES)]))
        self.jinja.globals.update(url=self.url, asset=self.asset, icon=icon, symbol=symbol, ago=ago)
        self.jinja.globals.update(
            seat_name=seat_name, qr=qr, duration=duration, games_on_offer=self.looks.keys()
        )
        self.jinja.globals["zip"] = zip
        self.jinja.globals["tuple"] = tuple  # the arguments of a deck's parts must be hashable
        self.jinja.filters["spelling"] = spelling
        self._decks: dict[str, dict[str, Deck]] = {}
        """By card set and language, the set that was used last at the end."""

    def url(self, path: str) -> str:
        return self.base_path + path

    def asset(self, path: str) -> str:
        return f"{self.base_path}/static/{self.assets.fingerprint}/{path}"

    def deck(self, edition: Edition, language: str) -> "Deck":
        decks = self._decks.pop(edition.hash, None)
        if decks is None:
            look = self.looks[edition.game.id](edition.game)
            decks = {key: Deck(self, look, edition.hash, it) for key, it in self.words.items()}
        self._decks[edition.hash] = decks
        if len(self._decks) > len(self.looks) + EDITIONS_KEPT:
            del self._decks[next(iter(self._decks))]
        return decks[language]


class Deck:
    """One set of cards in one language. Each face is rendered once."""

    def __init__(self, wardrobe: Wardrobe, look: Look, cards_hash: str, words: Words) -> None:
        self.wardrobe = wardrobe
        self.look = look
        self.words = words
        self.address = wardrobe.url(f"/decks/{cards_hash[:SHORT_HASH]}")
        self._faces: dict[tuple[str, str], Markup] = {}
        self.part: Callable[..., Markup] = lru_cache(PARTS_KEPT, typed=True)(self._part)
        """Render one of the game's templates that depend on nothing but their arguments."""
        self._shows: dict[str, Callable[..., str]] = {}
        self.mention = lru_cache(PARTS_KEPT)(self._mention)
        """Name a term of the game or a card, if the id is of either."""
        self.fragments = Fragments[str]()
        self.sentences = Fragments[Markup]()
        self.logged = Fragments[str]()
        """Each event's line in the log, from after its step's number; and some whole steps'."""
        self.listed = Fragments[str]()
        """Each option's line in the prompt's list."""
        self.context: dict[str, Any] = {
            **wardrobe.jinja.globals,
            "t": words,
            "deck": self,
            "look": look,
            "game": look.game,
            "cards": look.game.cards,
        }

    def render(self, template: str, **context: Any) -> Markup:
        return Markup(self.html(template, context))

    def html(self, template: str, context: Mapping[str, Any]) -> str:
        """Render for the wire. `Markup` would be one more copy of what may be a large region."""
        try:
            return self._run(template, context)[0]
        except Exception as error:
            return self.excuse(context.get("table"), template, error)

    def excuse(self, table: object, template: str, error: Exception) -> str:
        """Return what stands in for a region of an imported table, or else raise the error.

        An imported view has the right shape, but need not make sense: a meal may be of an animal
        that is not there. That costs its own region, not the page.
        """
        if not (isinstance(table, Table) and table.origin == Origin("imported")):
            raise error
        logger.info("%s cannot show imported table %s: %r", template, table.id, error)
        return self.html("records/unshown.html", {})

    def _run(self, template: str, context: Mapping[str, Any]) -> tuple[str, Scope]:
        jinja = self.wardrobe.jinja
        loaded = jinja.get_template(template)
        scope = Scope(jinja, self.context, template, loaded.blocks)
        scope.vars.update(context)
        return "".join(loaded.root_render_func(scope)), scope

    def show(self, template: str, facts: Facts) -> str:
        """Call a template's macro `show`. The rest of that template is run only once."""
        if template not in self._shows:
            self._shows[template] = self._run(template, {})[1].vars["show"].body
        return self._shows[template](*facts) if facts else ""

    def face(self, card_id: str, template: str = "face") -> Markup:
        """Render one of the game's templates that depend on nothing but a card."""
        if (card_id, template) not in self._faces:
            name, card = f"{self.look.rules.id}/{template}.html", self.look.card(card_id)
            self._faces[card_id, template] = self.render(name, id=card_id, card=card)
        return self._faces[card_id, template]

    def _part(self, template: str, /, **arguments: Any) -> Markup:
        return safe(self.html(f"{self.look.rules.id}/{template}.html", arguments))

    def _mention(self, thing: str) -> Markup | None:
        if ":" not in thing:
            return self.words(f"{self.look.rules.id}.term.{thing}", count=1)
        if name := self.name(thing):
            card = escaped(thing)
            return Markup(f'<span class="mention" data-card="{card}">{escaped(name)}</span>')
        return None

    def picture(self, card_id: str) -> str:
        """Return the address of a card's picture."""
        return f"{self.address}/{card_id.removeprefix(CARD)}.svg"

    def name(self, card_id: str) -> str | None:
        card = self.look.card(card_id)
        return None if card is None else self.words.of(card.name)


@cache
def icon(name: str, css_class: str = "icon") -> Markup:
    """Return one of Lucide's interface icons."""
    attributes = {"class": css_class, "aria_hidden": "true"}
    return Markup(lucide(name, size=None, **attributes))


@cache
def symbol(name: str, css_class: str = "symbol") -> Markup:
    """Return one of the symbols in the page's sprites."""
    return Markup('<svg class="{}" aria-hidden="true"><use href="#{}"/></svg>').format(
        css_class, name
    )


def qr(address: str, label: str) -> Markup:
    """Return a QR code, dark on light in either theme, since scanners expect that."""
    svg = segno.make(address, error="m", micro=False).svg_inline(
        omitsize=True, light="#fff", dark="#14261c", svgclass=None, lineclass=None
    )
    return Markup('<span class="qr" role="img" aria-label="{}">{}</span>').format(
        label, Markup(svg)
    )


def person_name(user: User, words: Words) -> str:
    key = "lobby.former_player" if user.kind == "deleted" else f"unnamed.{user.name}"
    return words.plain(key) if key in words else user.name


def seat_name(table: Table, seat: int, words: Words) -> str:
    occupant = table.seats[seat]
    if occupant.user:
        return person_name(occupant.user, words)
    if occupant.name is not None:
        return occupant.name
    return words.plain(f"bot.name.{seat}") if occupant.bot else words.plain("lobby.empty_seat")


def ago(milliseconds: int, words: Words) -> str:
    since = datetime.fromtimestamp(milliseconds / 1000, UTC) - datetime.now(UTC)
    locale = words.language.replace("-", "_")
    return format_timedelta(since, granularity="minute", add_direction=True, locale=locale)
