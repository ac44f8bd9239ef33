"""All text, in both languages.

It is written in TOML, the two languages side by side: `KEY.en` and `KEY.zh`. A message is trusted
HTML with `{arguments}`, which are escaped. `{ one = "…", other = "…" }` chooses by `count`.
"""

import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from markupsafe import Markup

from app.paths import TEMPLATES
from app.rules.core import Text
from app.web.templating import escaped, safe

ENGLISH, CHINESE = "en", "zh-TW"
LANGUAGES = {ENGLISH: "en", CHINESE: "zh"}
"""Each language's tag, and the field that holds it in text and card files."""

Message = str | dict[str, str]


class Words:
    """The text of one language."""

    def __init__(self, language: str, messages: Mapping[str, Message]) -> None:
        self.language = language
        self.messages = messages
        self._locale = Locale.parse(language, sep="-")
        self._fixed = {key: Markup(it) for key, it in messages.items() if isinstance(it, str)}
        self._plural_form = lru_cache(1024)(self._locale.plural_form)
        self._list_pattern = lru_cache(64)(self._pattern_for_list)
        self._field = LANGUAGES[language]
        self.often: Callable[..., Markup] = lru_cache(4096, typed=True)(self.__call__)
        """Word a message whose arguments can be hashed, and come again and again."""

    def __call__(self, key: str, /, **args: Any) -> Markup:
        if not args and key in self._fixed:
            return self._fixed[key]
        message = self.messages[key]
        if not isinstance(message, str):
            message = message.get(self._plural_form(args["count"]), message["other"])
        if args:
            message = message.format_map({name: escaped(value) for name, value in args.items()})
        return safe(message)

    def __contains__(self, key: str) -> bool:
        return key in self.messages

    def plain(self, key: str, /, **args: Any) -> str:
        return stripped(self(key, **args))

    def of(self, text: Text) -> str:
        """Return this language's half of a card's name or fact."""
        written: str = getattr(text, self._field)
        return written

    def listing(self, items: Sequence[object], *, either: bool = False) -> Markup:
        """Return "a, b and c", or with `either`, "a, b or c"."""
        if self.language == CHINESE and len(items) > 1:
            items = _set_apart(items)
        return safe(self._list_pattern(len(items), either).format(*map(escaped, items)))

    def _pattern_for_list(self, length: int, either: bool) -> str:
        return format_list(["{}"] * length, "or" if either else "standard", self._locale)


def stripped(html: Markup) -> str:
    """Return the text alone. Most messages have no markup to strip."""
    return html.striptags() if "<" in html or "&" in html else " ".join(str.split(html))


def _set_apart(items: Sequence[object]) -> list[object]:
    """Keep figures and Latin letters a space from the Chinese "and" or "or" of a list."""
    before, after = (Markup(escaped(it)) for it in items[-2:])
    if _latin(stripped(before)[-1:]):
        before += " "
    if _latin(stripped(after)[:1]):
        after = " " + after
    return [*items[:-2], before, after]


def _latin(character: str) -> bool:
    return character.isascii() and character.isalnum()


def load_words(game_folders: Iterable[tuple[str, Path]]) -> dict[str, Words]:
    """Read the site's text, and each game's under the game's id."""
    entries: dict[str, Any] = {}
    for prefix, folder in [("", TEMPLATES), *((f"{key}.", it) for key, it in game_folders)]:
        for file in sorted(folder.glob("text/*.toml")):
            entries.update(_flatten(prefix, tomllib.loads(file.read_text(encoding="utf-8"))))
    return {
        language: Words(language, {key: it[field] for key, it in entries.items() if field in it})
        for language, field in LANGUAGES.items()
    }


def _flatten(prefix: str, table: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, value in table.items():
        if value.keys() <= set(LANGUAGES.values()):
            yield prefix + name, value
        else:
            yield from _flatten(f"{prefix}{name}.", value)


def choose_language(asked: Iterable[str | None], accept_language: str) -> str:
    """Return the first language that we have: of those asked for, then of the browser's."""

    def quality(entry: str) -> float:
        try:
            return float(entry.partition(";")[2].strip().removeprefix("q=") or 1)
        except ValueError:
            return 0

    accepted = sorted(filter(quality, accept_language.split(",")), key=quality, reverse=True)
    for tag in (*asked, *accepted):
        primary = (tag or "").strip().lower().partition(";")[0].partition("-")[0]
        for language, field in LANGUAGES.items():
            if primary == field:
                return language
    return ENGLISH
