"""A game's options: described for a lobby, and read from whatever a caller sent."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from lastdoor.engine.game import AnyGame
from lastdoor.errors import Malformed


class OptionSpec(msgspec.Struct, frozen=True):
    name: str
    values: tuple[bool | int | str, ...]
    many: bool
    """Whether it takes a list of the values rather than one."""
    default: bool | int | str | tuple[int | str, ...]


@cache
def describe_options(game: AnyGame) -> tuple[OptionSpec, ...]:
    return tuple(_describe(field) for field in msgspec.structs.fields(game.options_type))


def _describe(field: msgspec.structs.FieldInfo) -> OptionSpec:
    many = isinstance(inspect.type_info(field.type), inspect.VarTupleType)
    kind = field.type.__args__[0] if many else field.type
    # msgspec sorts a Literal's values, and a lobby wants them in the order written.
    values = (True, False) if kind is bool else kind.__args__
    return OptionSpec(field.name, values, many, field.default)


def read_options(game: AnyGame, given: Mapping[str, Any]) -> msgspec.Struct:
    """Options that the game accepts, with defaults for those not given."""
    specs = {spec.name: spec for spec in describe_options(game)}
    for name, value in given.items():
        if name not in specs:
            known = ", ".join(specs)
            raise Malformed("bad_option", f"{game.id} has no option “{name}”. It has: {known}.")
        _check(specs[name], value)
    options: msgspec.Struct = msgspec.convert(given, game.options_type)
    game.check_options(options)
    return options


def _check(spec: OptionSpec, given: object) -> None:
    chosen = list(given) if isinstance(given, list | tuple) else [given]
    allowed = [(type(value), value) for value in spec.values]
    if (
        spec.many != isinstance(given, list | tuple)
        or any((type(value), value) not in allowed for value in chosen)
        or len(set(chosen)) < len(chosen)
    ):
        values = ", ".join(str(value).lower() for value in spec.values)
        shape = "a list, without repeats, out of" if spec.many else "one of"
        raise Malformed("bad_option", f"The option “{spec.name}” takes {shape}: {values}.")
