"""The edits that turn one view into the next: `[path, value]` sets and `[path]` removes."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

Path = tuple[str | int, ...]
Edit = tuple[Path] | tuple[Path, Any]


def diff(old: Any, new: Any, path: Path = ()) -> Iterator[Edit]:
    if type(old) is not type(new):
        yield path, new
    elif old == new:
        return
    elif isinstance(new, msgspec.Struct) and _edited_in_place(old, new):
        for field, name in zip(new.__struct_fields__, new.__struct_encode_fields__, strict=True):
            yield from diff(getattr(old, field), getattr(new, field), (*path, name))
    elif isinstance(new, dict):
        yield from _diff_dicts(old, new, path)
    elif isinstance(new, list | tuple):
        yield from _diff_lists(old, new, path)
    else:
        yield path, new


def _edited_in_place(old: msgspec.Struct, new: msgspec.Struct) -> bool:
    """A struct with another key is another thing; one that omits fields may lack the path."""
    config = new.__struct_config__
    same_key = getattr(old, "key", None) == getattr(new, "key", None)
    return same_key and not config.omit_defaults and not config.array_like


def _diff_dicts(old: dict[Any, Any], new: dict[Any, Any], path: Path) -> Iterator[Edit]:
    for key in old:
        if key not in new:
            yield ((*path, str(key)),)
    for key, value in new.items():
        if key in old:
            yield from diff(old[key], value, (*path, str(key)))
        else:
            yield (*path, str(key)), value


def _diff_lists(old: Sequence[Any], new: Sequence[Any], path: Path) -> Iterator[Edit]:
    common = min(len(old), len(new))
    if len(old) != len(new) and (not common or old[:common] != new[:common]):
        # Everything after a gap has moved, so the whole list is the shorter message.
        yield path, new
        return
    for index in range(common):
        yield from diff(old[index], new[index], (*path, index))
    for index in range(common, len(new)):
        yield (*path, index), new[index]
    for index in reversed(range(common, len(old))):
        yield ((*path, index),)
