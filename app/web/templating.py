"""Jinja, without the work that our templates never need.

A region is mostly lookups in a view and calls of small functions. Stock Jinja makes each lookup in
a dict raise and catch an exception, and inspects each function before it calls it. So no function
that a template calls may use `pass_context` or its kin. Filters and tests may. Nothing is async,
and escaping is always on.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import starmap
from typing import Any, ClassVar

import msgspec
from jinja2 import BaseLoader, Environment, StrictUndefined, Template, filters, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.utils import missing
from markupsafe import Markup, escape

from app.web import fragments

CALLS_KEPT = 8192
"""For each macro that is kept, in each deck."""

_OF_EVERY_DICT = frozenset(dir(dict))
_special = re.compile("[&<>'\"]").search
safe: Callable[[str], Markup] = partial(str.__new__, Markup)
"""Make `Markup` of a string, with none of its constructor's questions."""


def escaped(value: object) -> str:
    """Escape as `markupsafe` does, but make no `Markup` of what is only going to be joined."""
    if (type(value) is str and not _special(value)) or type(value) is Markup:
        return value
    return str(value) if type(value) is int else escape(value)


def to_json(value: object) -> Markup:
    """Write JSON that is safe in an element, or in an attribute between single quotes."""
    text = msgspec.json.encode(value).decode()
    for special in "<>&'":
        if special in text:
            text = text.replace(special, f"\\u{ord(special):04x}")
    return safe(text)


class Macro(runtime.Macro):
    """A macro that is called at once when it is given just its arguments, in order."""

    def __init__(self, environment: Environment, body: Callable[..., str], *rest: Any) -> None:
        super().__init__(environment, body, *rest)
        self.body = body
        is_plain = not (self.catch_kwargs or self.catch_varargs or self.caller)
        self._takes = len(self.arguments) if is_plain else None

    def __call__(self, *args: Any, **kwargs: Any) -> str:
        if len(args) == self._takes and not kwargs:
            return safe(self.body(*args))
        return super().__call__(*args, **kwargs)


def kept(macro: Macro) -> Callable[..., str]:
    """Remember a macro's latest answers. It must depend only on its arguments and on the deck."""
    return lru_cache(CALLS_KEPT)(macro)


def each(macro: Macro) -> Callable[[Iterable[Sequence[Any]]], Markup]:
    """Return what calls such a macro with each of some tuples of arguments, and joins the HTML."""
    one = lru_cache(CALLS_KEPT)(macro.body)
    return lambda items: safe("".join(starmap(one, items)))


class _Names(dict[str, Any]):
    def __missing__(self, name: str) -> object:
        return missing


class Scope(Context):
    """A context with all its names in one dict of its own, so that a lookup runs no Python."""

    globals_keys = set()  # noqa: RUF012 - every template has the environment's globals

    def __init__(
        self,
        environment: "Templates",
        parent: Mapping[str, Any],
        name: str | None,
        blocks: Mapping[str, Any],
        **_: object,
    ) -> None:
        self.parent = self.vars = _Names(parent)
        self.resolve_or_missing = self.vars.__getitem__  # type: ignore[assignment]
        self.environment, self.eval_ctx, self.name = environment, environment.escaping, name
        self.exported_vars = set()
        self.blocks = {key: [it] for key, it in blocks.items()} if blocks else {}

    def get_all(self) -> dict[str, Any]:
        return self.vars


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        fragments.find_keys(node, self.environment, self.name)
        for output in node.find_all(nodes.Output):
            for it in output.nodes:
                if isinstance(it, nodes.CondExpr) and it.expr2 is None:
                    it.expr2 = nodes.Const("", environment=self.environment)  # not an `Undefined`
        super().visit_Template(node, frame)
        self.writeline("escape, key_of = environment.escaped, environment.key_of")
        self.writeline("Macro = environment.macro_class")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        """Most of what is written out is `Markup` already, which is seen with no call."""
        self.write("(_it if type(_it := ")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(") is Markup else escape(_it))")

    def visit_FilterBlock(self, node: nodes.FilterBlock, frame: Frame) -> None:  # noqa: N802
        if node.filter.name != fragments.REMEMBER or not node.filter.args:
            super().visit_FilterBlock(node, frame)
            return
        kept, key, html = (self.temporary_identifier() for _ in range(3))
        deck, *reads = node.filter.args
        self.writeline(f"{kept} = ", node)
        self.visit(deck, frame)
        self.write(".fragments")
        self.writeline(f"{key} = key_of(")
        self.visit(nodes.Tuple(reads, "load"), frame)
        self.write(")")
        self.writeline(f"if ({html} := {kept}[{key}]) is None:")
        self.indent()
        inner = frame.inner()
        inner.symbols.analyze_node(node)
        self.enter_frame(inner)
        self.buffer(inner)
        self.blockvisit(node.body, inner)
        self.writeline(f"{html} = {kept}.keep({key}, concat({inner.buffer}))")
        self.leave_frame(inner)
        self.outdent()
        self.simple_write(html, frame)

    def visit_Call(  # noqa: N802
        self, node: nodes.Call, frame: Frame, forward_caller: bool = False
    ) -> None:
        if not (forward_caller or node.kwargs or node.dyn_args or node.dyn_kwargs):
            self.visit(node.node, frame)
            self.visit(nodes.Tuple(node.args, "load"), frame)  # which reads as arguments
            return
        self.write("environment.call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class Templates(Environment):
    code_generator_class = _Compiler
    context_class = Scope
    macro_class = Macro
    call: ClassVar[Callable[..., Any]] = operator.call
    escaped = staticmethod(escaped)
    key_of = staticmethod(fragments.key_of)

    def __init__(self, loader: BaseLoader) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            extensions=[fragments.Remember],
        )
        self.escaping = nodes.EvalContext(self)
        self.globals.update(kept=kept, each=each)
        self.filters.update(
            tojson=to_json,
            first=filters.sync_do_first,
            join=filters.sync_do_join,
            list=list,
            map=filters.sync_do_map,
            sum=filters.sync_do_sum,
        )
        self._loaded: dict[str | Template, Template] = {}

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in obj and attribute not in _OF_EVERY_DICT:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)

    def get_template(self, name: str | Template, *_: Any, **__: Any) -> Template:
        """Every import and include asks again. All templates have the environment's globals."""
        if name not in self._loaded:
            self._loaded[name] = super().get_template(name)
        return self._loaded[name]

    def make_globals(self, d: Any) -> dict[str, Any]:
        return self.globals
