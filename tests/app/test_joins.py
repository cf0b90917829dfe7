"""Every table's join is commutative, associative and idempotent, and every table is exported."""

import importlib
import pkgutil
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from colorlines.app import __path__ as folders
from colorlines.app.storage.backup import EXPORTED
from colorlines.app.storage.tables import Table

# Few values, so that rows often agree in some fields.
VALUES = {int: st.integers(0, 2), bool: st.booleans(), str: st.sampled_from(["", "a", "b"])}
ONE_OF_EACH = {table.name.partition(":")[0]: table for table in EXPORTED}


def rows_of(kind):
    kind = getattr(kind, "__origin__", kind)
    if kind is Any or kind in VALUES:
        return VALUES.get(kind, VALUES[str])
    return st.builds(kind, *map(rows_of, kind.__annotations__.values()))


@pytest.mark.parametrize("name", ONE_OF_EACH)
@settings(max_examples=60)
@given(data=st.data())
def test_a_join_does_not_depend_on_order_or_repetition(name, data):
    table = ONE_OF_EACH[name]
    join, (a, b, c) = table.join, (data.draw(rows_of(table.row_type)) for _ in range(3))
    assert join(a, b) == join(b, a)
    assert join(join(a, b), c) == join(a, join(b, c))
    assert join(a, a) == a


def test_only_the_tables_about_this_device_are_left_out_of_an_export():
    names = (module.name for module in pkgutil.walk_packages(folders, "colorlines.app."))
    values = (value for name in names for value in vars(importlib.import_module(name)).values())
    left_out = {
        value.name for value in values if isinstance(value, Table) and value not in EXPORTED
    }
    assert left_out == {"boards", "notices"}
