"""Cards in icons, made from the same fields that the rules play by.

A formula is a list of signs. One that starts with `#` is a symbol of the sprite; any other is text.
"""

import re
from collections.abc import Iterable

from app.paths import TEMPLATES
from app.rules.earth.abilities import Ability
from app.rules.earth.cards import Ecosystem, Fauna, Start
from app.rules.earth.effects import goods
from app.rules.earth.terms import COLOUR_OF, SIDE, Goods
from app.rules.earth.vocabulary import LINES, Condition, Count, Filter, Selection

Formula = list[str]

_TRAITS = {"cost": "#soil", "points": "#points", "sprouts": "#sprouts", "growth": "#growth"}
_COUNTED = {"hand": "#cards", "events": "#event", "rows": "#row", "columns": "#column"}
_LETTER_WIDTH = 0.55
_SYMBOLS = re.findall(r'<symbol id="(.+?)"', (TEMPLATES / "earth/sprite.svg").read_text("utf-8"))

LETTERS = {name: chr(code) for code, name in enumerate(_SYMBOLS, 0xE000)}
"""Each symbol as a letter of `signs.woff2`. A browser draws those much faster than pictures, but
they have no meaning as text, so they belong only in something with `role="img"` and a label."""


def typeset(formula: Iterable[str]) -> str:
    return "".join(LETTERS[it[1:]] if it.startswith("#") else it for it in formula)


def ability(it: Ability) -> Formula:
    signs = [*condition(it.when), ": "] if it.when else []
    if pay := goods(it.pay):
        signs += [*amounts(pay), "#arrow"]
    if it.copy:
        return [*signs, "#copy", *_selection(it.copy)]
    if it.discount:
        on = _selection(it.on) if it.on else []
        return [signed(-it.discount), "#soil", ":", *(on or ["#any"])]
    if it.forgo:
        return ["#forgo", f"#colour-{COLOUR_OF[it.forgo]}"]
    signs += [str(it.score), "#points"] if it.score else amounts(goods(it.gain))
    if it.each:
        signs += ["#onto", *(_selection(it.each) or ["#flora"])]
    return [*signs, *_per(it.per)] if it.per else signs


def ecosystem(card: Ecosystem) -> Formula:
    return [str(card.score), "#points", *_per(card.per)]


def fauna(card: Fauna) -> Formula:
    return [*condition(card.goal), *(["+", *condition(card.requires)] if card.requires else [])]


def condition(it: Condition) -> Formula:
    return [*_counted(it), _bounds(it.at_least, it.at_most)]


def replacement(wanted: Filter) -> Formula:
    return ["#replace", *(_filter(wanted) or ["#any"])]


def start(it: Start) -> Formula:
    return amounts({"cards": it.draw, "hand_compost": it.compost, "soil": it.soil})


def amounts(these: Goods) -> Formula:
    return [sign for good, count in these.items() if count for sign in (str(count), f"#{good}")]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def width(formula: Iterable[str]) -> int:
    """Return about how many symbols wide a formula is, so that a long one can be set smaller."""
    return round(sum(1 if it.startswith("#") else len(it) * _LETTER_WIDTH for it in formula))


def _per(count: Count) -> Formula:
    every = f"/{count.every}" if count.every > 1 else "/"
    return [every, *_counted(count), *([f"(≤{count.cap})"] if count.cap else [])]


def _counted(count: Count) -> Formula:
    if count.count == "cards":
        return _selection(count) or ["#any"]
    members = [sign for it in count.set for sign in _filter(it) or ["#any"]]
    if count.count == "sets":
        return ["[", *members, "]", *_selection(count)]
    what = _COUNTED.get(count.count, f"#{count.count}")
    if count.count in LINES:
        holding = f"{count.holding}{'+' * (count.holding < SIDE)}"
        return [what, "[", *(members or [holding, *(_filter(count) or ["#any"])]), "]"]
    return [what, *_selection(count)]


def _selection(wanted: Selection) -> Formula:
    return [*_filter(wanted), *([] if wanted.where == "island" else [f"#{wanted.where}"])]


def _filter(wanted: Filter) -> Formula:
    signs = [f"#{it}" for it in (wanted.habitat, wanted.type or wanted.kind, wanted.state) if it]
    if wanted.colour:
        signs.append(f"#colour-{wanted.colour}")
    if wanted.having:
        trait = _TRAITS.get(wanted.having, f"#{wanted.having}")
        signs += ["[", trait, _bounds(wanted.min or 0, wanted.max), "]"]
    return signs


def _bounds(least: int, most: int | None) -> str:
    if most is None:
        return f"≥{least}"
    if least == most:
        return f"={most}"
    return f"{least}\N{EN DASH}{most}" if least else f"≤{most}"
