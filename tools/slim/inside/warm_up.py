"""Brings Python to the state in which the snapshot holds it."""

import gc
import importlib.machinery
import importlib.util
import re
import sys
import time
import zipimport

_FACTS_OF_THE_ZONE = ("altzone", "daylight", "timezone", "tzname")


def main(modules: list[str]) -> None:
    for name in modules:
        importlib.import_module(name)
    _forget_the_time_zone()
    # The page's archive holds other modules than this one, so its list must be read again.
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, zipimport.zipimporter):
            finder.invalidate_caches()
    re.purge()
    gc.collect()


def _forget_the_time_zone() -> None:
    """`time` looks the zone up as it is imported. From now on, a new copy of it is asked."""

    def look_up(name: str) -> object:
        if name not in _FACTS_OF_THE_ZONE:
            raise AttributeError(f"module 'time' has no attribute {name!r}")
        copy = importlib.util.module_from_spec(time.__spec__)
        importlib.machinery.BuiltinImporter.exec_module(copy)
        return getattr(copy, name)

    for name in _FACTS_OF_THE_ZONE:
        delattr(time, name)
    vars(time)["__getattr__"] = look_up
