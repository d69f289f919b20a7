from typing import Any

import msgspec
import pytest

from scripts.wire_types import schema_of


class Full(msgspec.Struct, tag_field="type", tag="full"):
    dice: tuple[int, int]
    options: dict[str, Any] = {}
    default: Any = None
    unsent: int | msgspec.UnsetType = msgspec.UNSET


class Sparse(msgspec.Struct, omit_defaults=True):
    full: list[Full]
    count: int = 0


def test_exactly_the_fields_that_are_always_sent_are_required():
    definitions = schema_of({"Public": Sparse})["$defs"]
    assert definitions["Full"]["required"] == list(msgspec.to_builtins(Full((1, 2))))
    assert definitions["Sparse"]["required"] == list(msgspec.to_builtins(Sparse([])))


def test_tuples_and_open_values_keep_their_meaning():
    fields = schema_of({"Full": Full})["$defs"]["Full"]["properties"]
    assert fields["dice"]["items"] == [{"type": "integer"}, {"type": "integer"}]
    assert fields["options"] == {"type": "object", "additionalProperties": True}
    assert fields["default"] == {}


def test_a_struct_cannot_take_the_name_of_another_export():
    with pytest.raises(ValueError, match="Full is reserved"):
        schema_of({"Full": Sparse})
