"""RFC 6902 patches between views: `add`, `remove` and `replace` only.

General libraries search for the shortest patch, which costs some sixty times as much. This differ
leans on `==`, so a field must not change between a boolean and the number that equals it.
"""

from typing import Any

Patch = list[dict[str, Any]]


def diff(old: Any, new: Any, path: str = "") -> Patch:
    """Return a patch from `old` to `new`. It shares values with `new`."""
    patch: Patch = []
    if type(new) is dict or old != new:
        _diff(old, new, path, patch)
    return patch


def _diff(old: Any, new: Any, path: str, patch: Patch) -> None:
    """Each step of every game comes through here, so a plain value costs no further call."""
    kind = type(new)
    if kind is dict and type(old) is dict and old.get("id") == new.get("id"):
        gone = len(old) - len(new)
        for key, value in new.items():
            if key in old:
                before = old[key]
                if before is value or before == value:
                    continue
                at = _child(path, key) if "/" in key or "~" in key else f"{path}/{key}"
                if type(value) is dict or type(value) is list:
                    _diff(before, value, at, patch)
                else:
                    patch.append({"op": "replace", "path": at, "value": value})
            else:
                gone += 1
                patch.append({"op": "add", "path": _child(path, key), "value": value})
        if gone:
            patch += _removals(old, new, path)
    elif not (kind is list and type(old) is list and old and new):
        patch.append({"op": "replace", "path": path, "value": new})
    elif len(old) == len(new):
        for index, value in enumerate(new):
            before = old[index]
            if before is not value and before != value:
                _diff(before, value, f"{path}/{index}", patch)
    else:
        _resize(old, new, path, patch)


def _removals(old: dict[str, Any], new: dict[str, Any], path: str) -> Patch:
    return [{"op": "remove", "path": _child(path, key)} for key in old if key not in new]


def _resize(old: list[Any], new: list[Any], path: str, patch: Patch) -> None:
    shorter, start = min(len(old), len(new)), 0
    while start < shorter and old[start] == new[start]:
        start += 1
    grown = len(new) - len(old)
    if grown > 0 and old[start:] == new[start + grown :]:
        for index in range(start, start + grown):
            patch.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})
    elif grown < 0 and new[start:] == old[start - grown :]:
        patch += [{"op": "remove", "path": f"{path}/{start}"}] * -grown
    else:
        patch.append({"op": "replace", "path": path, "value": new})


def _child(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def apply(document: Any, patch: Patch) -> Any:
    """Apply one of our own patches in place, and return the document."""
    root = {"": document}
    for operation in patch:
        path = operation["path"]
        parts = path.split("/")
        if "~" in path:
            parts = [it.replace("~1", "/").replace("~0", "~") for it in parts]
        last = parts.pop()
        parent: Any = root
        for part in parts:
            parent = parent[int(part) if type(parent) is list else part]
        key: Any = int(last) if type(parent) is list else last
        if operation["op"] == "remove":
            del parent[key]
        elif operation["op"] == "add" and type(parent) is list:
            parent.insert(key, operation["value"])
        else:
            parent[key] = operation["value"]
    return root[""]
