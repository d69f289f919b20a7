"""The edits that turn one view into the next: `[path, value]` sets and `[path]` removes."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import astuple

Path = tuple[str | int, ...]
Edit = tuple[Path] | tuple[Path, Any]


def diff(old: Any, new: Any, path: Path = ()) -> list[Edit]:
    if type(old) is not type(new):
        return [(path, new)]
    if old == new:
        return []
    if isinstance(new, msgspec.Struct) and _edited_in_place(old, new):
        fields = zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True)
        return [edit for name, a, b in fields if a != b for edit in diff(a, b, (*path, name))]
    if isinstance(new, list | tuple):
        return _diff_lists(old, new, path)
    if isinstance(new, dict):
        return _diff_dicts(old, new, path)
    return [(path, new)]


def _edited_in_place(old: msgspec.Struct, new: msgspec.Struct) -> bool:
    """A struct with another key is another thing; one that omits fields may lack the path."""
    config = new.__struct_config__
    same_key = getattr(old, "key", None) == getattr(new, "key", None)
    return same_key and not config.omit_defaults and not config.array_like


def _diff_dicts(old: dict[Any, Any], new: dict[Any, Any], path: Path) -> list[Edit]:
    edits: list[Edit] = [((*path, str(key)),) for key in old if key not in new]
    for key, value in new.items():
        inner = (*path, str(key))
        edits += diff(old[key], value, inner) if key in old else [(inner, value)]
    return edits


def _diff_lists(old: Sequence[Any], new: Sequence[Any], path: Path) -> list[Edit]:
    if not old or not new:
        return [(path, new)]
    edits: list[Edit] = []
    if (surplus := len(old) - len(new)) > 0:
        # Removing from where the lists first differ lets what follows the gap line up again.
        gap = next((index for index, item in enumerate(new) if item != old[index]), len(new))
        edits += [((*path, gap),)] * surplus
        old = [*old[:gap], *old[gap + surplus :]]
    for index, item in enumerate(new):
        if index >= len(old):
            edits.append(((*path, index), item))
        elif old[index] != item:
            edits += diff(old[index], item, (*path, index))
    return edits
