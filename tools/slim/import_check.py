"""Fails the build if shipped code has an import that would not work in the slim runtime."""

from collections.abc import Collection, Iterator

from tools.project import BuildError
from tools.site.archives import Bytecode


def refuse_lost_modules(application: Bytecode, library: Bytecode, lost: Collection[str]) -> None:
    """Every import statement counts, even one inside a function or a `try`."""
    imports = library.imports | application.imports
    # A chain from the application is reported if there is one, since its import is easy to change.
    for modules in (application.imports, library.imports):
        for chain in _chains(modules, imports):
            if chain[-1] in lost:
                raise BuildError(
                    f"{' imports '.join(chain)}, which is cut from the browser's Python. Do "
                    "without it, or bring it back: see 'The slim runtime' in docs/building.md"
                )


def refuse_parts_of(packages: Collection[str], application: Bytecode) -> None:
    """A module of a package that is put off would be imported without the package having run."""
    for module, names in application.imports.items():
        for name in names:
            package, _, part = name.partition(".")
            if part and package in packages:
                raise BuildError(
                    f"{module} imports {name}: in the browser, import {package} itself"
                )


def _chains(modules: Collection[str], imports: dict[str, list[str]]) -> Iterator[list[str]]:
    """A shortest chain of imports to each module that these lead to, the shorter ones first."""
    chains, seen = [[module] for module in modules], set(modules)
    for chain in chains:
        yield chain
        for name in imports.get(chain[-1], []):
            if name not in seen:
                seen.add(name)
                chains.append([*chain, name])
