"""Shipped as `_put_off`: lets a module be imported now, and run when it is first used.

`importlib.util.LazyLoader` would not do, because a second `import` of its module runs it.
"""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec

# Pyodide, PyScript or `traceback` imports each of these as it starts, and uses it later or never.
MODULES = ("_colorize", "asyncio", "base64", "html")


def install() -> None:
    for name in MODULES:
        _put_off(name)


def _put_off(name: str) -> None:
    spec = find_spec(name)
    if not spec or not (loader := spec.loader):
        raise ModuleNotFoundError(name)
    module = sys.modules[name] = module_from_spec(spec)
    is_package = spec.submodule_search_locations is not None

    def first_use(attribute: str) -> object:
        # A package's modules import one another through it. That must not run it, since it would
        # then import from one of them that is half done.
        if is_package and find_spec(f"{name}.{attribute}"):
            return import_module(f"{name}.{attribute}")
        del vars(module)["__getattr__"]
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = first_use
