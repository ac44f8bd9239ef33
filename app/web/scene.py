"""One table at one step, as one viewer sees it: its regions, its names and its sentences."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import msgspec
from markupsafe import Markup, escape

from app.rules.core import Game, Json
from app.store.records import Step, Table
from app.tables.views import Views, events_for
from app.web.fragments import key_of
from app.web.look import Facts, Look
from app.web.shared_regions import SHARED_REGIONS
from app.web.templating import escaped, safe
from app.web.wardrobe import Deck, seat_name
from app.web.words import stripped


class Slot(NamedTuple):
    """A region at a table of a given size."""

    id: str
    template: str
    seat: int | None
    reads: tuple[str, ...]
    """Each ends in a slash, so that one path is under another exactly when it starts with it."""
    private: bool
    facts: Callable[["Scene", int | None], Facts] | None


@cache
def slots(look: type[Look], seats: int, me: int | None) -> Mapping[str, Slot]:
    found = {}
    for folder, regions in (("table", SHARED_REGIONS), (f"{look.rules.id}/regions", look.regions)):
        for name, reads, facts in regions:
            private = any(read.startswith("/private") or "{me}" in read for read in reads)
            seen = [read for read in reads if me is not None or "{me}" not in read]
            for seat in range(seats) if any("{seat}" in read for read in reads) else [None]:
                slot_id = name if seat is None else f"{name}-{seat}"
                paths = tuple(f"{read.format(seat=seat, me=me)}/" for read in seen)
                found[slot_id] = Slot(slot_id, f"{folder}/{name}.html", seat, paths, private, facts)
    return found


_split = msgspec.json.Decoder(list[msgspec.Raw]).decode
_stripped = lru_cache(4096)(stripped)


@lru_cache(4096)
def _who(seat: int, name: str) -> Markup:
    return Markup(f'<bdi class="who seat-{escaped(seat)}">{escaped(name)}</bdi>')


class Scene:
    def __init__(
        self, deck: Deck, table: Table, views: Views, me: int | None, names: Sequence[str] = ()
    ) -> None:
        self.deck = deck
        self.table = table
        self.step = views.step
        self.me = me
        self.view = _upgraded(deck.look.game, views.of(me), views.version)
        self.slots = slots(type(deck.look), len(table.seats), me)
        self.names = names or [seat_name(table, it, deck.words) for it in range(len(table.seats))]
        self._views = views
        self._words = deck.words
        self._game = deck.look.rules.id
        self.glances = 0
        """How often a label has looked at the view. Words that took no glance can be kept."""
        self.memo: dict[Hashable, Any] = {}
        """What one region has worked out about this moment for others, from any side."""
        self.lasting: dict[Hashable, Any] = {}
        """What a region keeps for its own next step at a live table."""

    def seen_by(self, seat: int | None) -> "Scene":
        """Return the same moment from another side. The caller has made sure that it may."""
        if seat == self.me:
            return self
        other = Scene(self.deck, self.table, self._views, seat, self.names)
        other.memo, other.lasting = self.memo, self.lasting
        return other

    def is_of(self, deck: Deck, table: Table, views: Views) -> bool:
        return self.deck is deck and self.table is table and self._views is views

    def render(self, template: str, **context: Any) -> Markup:
        return Markup(self._html(template, context))

    def inside(self, slot: Slot) -> str:
        """Render a region's content. A public one cannot see the viewer's secrets."""
        if self.me is not None and not slot.private:
            return self.seen_by(None).inside(slot)
        if slot.facts:
            try:
                return self.deck.show(slot.template, slot.facts(self, slot.seat))
            except Exception as error:
                return self.deck.excuse(self.table, slot.template, error)
        player = None if slot.seat is None else self.view["public"]["players"][slot.seat]
        return self._html(slot.template, {"seat": slot.seat, "player": player})

    def news(self, slot_ids: Iterable[str], sent: dict[str, Facts]) -> dict[str, str]:
        """Render some regions, and return those that are not as in `sent`, which is updated.

        For a region that states no facts, a hash of its HTML stands in.
        """
        found: dict[str, str] = {}
        facts: Facts
        for slot_id in slot_ids:
            _, template, seat, _, _, facts_of = slot = self.slots[slot_id]
            if facts_of is None:
                html = self.inside(slot)
                if (facts := (hash(html),)) != sent.get(slot_id):
                    found[slot_id], sent[slot_id] = html, facts
            elif (facts := facts_of(self, seat)) != sent.get(slot_id):
                found[slot_id], sent[slot_id] = self.deck.show(template, facts), facts
        return found

    def _html(self, template: str, context: dict[str, Any]) -> str:
        context.update(self.view, scene=self, table=self.table, me=self.me)
        return self.deck.html(template, context)

    def changed_since(self, other: "Scene") -> list[Slot]:
        """Return the regions that differ from those of the same viewer at another step."""
        return [
            slot
            for slot in self.slots.values()
            if any(_at(self.view, read) != _at(other.view, read) for read in slot.reads)
        ]

    def hand(self, seat: int) -> list[str]:
        """Return any seat's cards. The caller has made sure that the viewer may see them."""
        view = _upgraded(self.deck.look.game, self._views.of(seat), self._views.version)
        return list(view["private"]["hand"])

    def region(self, name: str, seat: int | None = None) -> Markup:
        slot = self.slots[name if seat is None else f"{name}-{seat}"]
        key = slot.id, self.me if slot.private else None
        if (html := self.memo.get(key)) is None:
            html = self.memo[key] = self.inside(slot)
        return Markup(f'<div id="{slot.id}" class="region region-{name}">{html}</div>')

    def others(self, than: int | None) -> list[int]:
        """Return the other seats, clockwise."""
        seats = len(self.table.seats)
        return [*range(seats)] if than is None else [(than + n) % seats for n in range(1, seats)]

    def name(self, seat: int) -> str:
        return self.names[seat]

    def who(self, seat: int) -> Markup:
        return _who(seat, self.names[seat])

    def label(self, thing: str) -> Markup:
        """Name a card, another thing on the table, or a term of the game."""
        if (mention := self.deck.mention(thing)) is not None:
            return mention
        self.glances += self.deck.look.labels_follow_view
        label = self.deck.look.label(thing, self._words, self.view)
        return label if type(label) is Markup else escape(label)

    def option(self, option_id: str) -> Markup:
        """Name an option: a thing on the table, or the words on a button."""
        if ":" in option_id:
            return self.label(option_id)
        return self.sentence(f"button.{option_id}", {})

    def listed(self, option_ids: Iterable[str]) -> Markup:
        """Return a line for each option. Only one whose name depends on the view is made anew."""
        known = self.deck.listed
        return safe("".join([known[it] or self._line_for(it) for it in option_ids]))

    def _line_for(self, option_id: str) -> str:
        glances, kind = self.glances, "" if ":" in option_id else " data-button"
        pick, name = escaped(option_id), self.option(option_id)
        line = f'<li><button type="button" data-pick="{pick}"{kind}>{name}</button></li>'
        return line if self.glances > glances else self.deck.listed.keep(option_id, line)

    def sentence(self, key: str, args: Mapping[str, Any]) -> Markup:
        """Word the game's message for a key, or else the site's."""
        said = key_of((key, args, self.names if "seat" in "".join(args) else None)) if args else key
        if (sentence := self.deck.sentences[said]) is not None:
            return sentence
        glances, sentence = self.glances, self._worded(key, args)
        return sentence if self.glances > glances else self.deck.sentences.keep(said, sentence)

    def _worded(self, key: str, args: Mapping[str, Any]) -> Markup:
        own = f"{self._game}.{key}"
        worded = {name: self._argument(name, value) for name, value in args.items()}
        return self._words(own if own in self._words.messages else key, **worded)

    def plain(self, key: str, args: Mapping[str, Any]) -> str:
        return _stripped(self.sentence(key, args))

    def event(self, event: Json, *, foreseen: bool = False) -> Markup:
        """Word an event. A game may word a foreseen one in another way, or not at all."""
        args = {name: value for name, value in event.items() if name not in ("kind", "only")}
        reworded = foreseen and f"{self._game}.preview.{event['kind']}" in self._words
        return self.sentence(f"{'preview' if reworded else 'event'}.{event['kind']}", args)

    def log(self, steps: Iterable[Step]) -> Markup:
        """Return many steps' lines. Everyone at a table asks for much the same ones at once."""
        known, names, html = self.deck.logged, key_of(self.names), []
        for step in steps:
            key = key_of((step.step, step.version, events_for(step, self.me), names))
            if (lines := known[key]) is None:
                glances, lines = self.glances, self.lines(step)
                if self.glances == glances and step.kind != "undo":
                    known.keep(key, lines)
            html.append(lines)
        return safe("".join(html))

    def lines(self, step: Step) -> str:
        """Return a step's lines in the log. An event is looked up as it is stored, unread."""
        html, known = "", self.deck.logged
        for event in map(bytes, _split(events_for(step, self.me))):
            key = key_of((event, step.version, self.names if b"seat" in event else None))
            if (line := known[key]) is None:
                glances, line = self.glances, self._line(msgspec.json.decode(event), step)
                if self.glances == glances and step.kind != "undo":
                    known.keep(key, line)
            if line:
                html += f'<li data-step="{step.step}"{line}'
        return html

    def _line(self, event: Json, step: Step) -> str:
        game = self.deck.look.game
        for older in range(step.version, game.version):
            event = game.upgrade_event(event, older)
        undoes = f' data-undoes="{int(event["step"])}"' if step.kind == "undo" else ""
        args = {name: value for name, value in event.items() if name not in ("kind", "only")}
        sentence = self._worded(f"event.{event['kind']}", args)
        kind = escaped(event["kind"])
        return f' data-kind="{kind}"{undoes}>{sentence}</li>' if sentence else ""

    def _argument(self, name: str, value: Any) -> object:
        if type(value) is str:
            return self.label(value)
        if value is None or isinstance(value, bool):
            return ""
        if isinstance(value, list):
            one = name.removesuffix("s")
            return self._words.listing([self._argument(one, item) for item in value])
        if isinstance(value, dict):
            return self._words.listing([self._amount(*pair) for pair in value.items()])
        return self.who(value) if name == "seat" or name.endswith("_seat") else value

    def _amount(self, term: str, count: int) -> Markup:
        counted = f"{self._game}.amount.{term}"
        if counted in self._words:
            return self._words.often(counted, count=count)
        return self._words("table.amount", count=count, thing=self.label(term))


def _at(view: Json, path: str) -> object:
    """Return what a view holds at a slot's path, or `None` if it has nothing there."""
    found: Any = view
    try:
        for part in path.split("/")[1:-1]:
            found = found[int(part) if isinstance(found, list) else part]
    except (LookupError, TypeError):
        return None
    return found


def _upgraded(game: Game[Any, Any], view: Json, version: int) -> Json:
    for older in range(version, game.version):
        view = game.upgrade_view(view, older)
    return view
