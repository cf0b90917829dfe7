"""Cuts `pyodide.asm.mjs` down to what the WebAssembly and the other scripts use.

Emscripten's script offers all of its library, OpenGL and SDL included, to extension modules that
might be loaded later. The site loads none. The script is one function, whose body esbuild can shake
once it is the top level of a module and the lists that name everything are shortened.
"""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from tools import npm
from tools.project import BuildError, cached, run

_NAME = r"[\w$]+"
_AT_A_STATEMENT = r"(?<=[;}])"
# A module can't return. This call stands for the function's `return`, and keeps its value alive.
_RETURN = "RETURN"
_SET_UP_OF_THE_MAIN_LOOP = [
    r'Module\["requestAnimationFrame"\]=MainLoop.*?MainLoop\.init\(\);',
    re.escape("registerPostMainLoop(()=>SDL.audio?.queueNewAudioData?.());"),
]


class Script(NamedTuple):
    """The shaken script."""

    source: bytes
    exports: set[str]
    """The WebAssembly's exports that it reads."""


def shake(stock: str, imports: Collection[str], other_scripts: str) -> Script:
    """`imports` are the functions that the WebAssembly needs from the script."""
    body = _find_once(stock, r"Module\(moduleArg=\{\}\)\{(.*)return moduleRtn\}")[1]
    body = _without_unused_set_up(body) + f"{_RETURN}(moduleRtn)"
    body = _offering_only(body, imports)

    # Emscripten also hangs everything on `Module`. A name stays if any script may read it there.
    properties = set(re.findall(rf"(?:Module|_module)\.({_NAME})", body))
    properties |= set(re.findall(_NAME, other_scripts))
    hung = rf'{_AT_A_STATEMENT}Module\["({_NAME})"\]=\1;'
    body = re.sub(hung, lambda match: match[0] if match[1] in properties else "", body)

    body, exports = _reading_only_used_exports(body, properties)
    body, returns = re.subn(rf"{_RETURN}\(({_NAME})\);\s*\Z", r"0;return \1", _minified(body))
    if not returns:
        raise BuildError("esbuild did not leave the script's result at its end")
    # The brackets have V8 compile the function as the script arrives, off the main thread.
    source = f"const create=(async function(moduleArg={{}}){{{body}}});export default create;"
    return Script(source.encode(), exports)


def _without_unused_set_up(body: str) -> str:
    """Remove the statements that name a part of the library without needing it."""
    body = re.sub(rf'{_AT_A_STATEMENT}{_NAME}\.sig="\w*";', "", body)  # For dynamic linking.
    body = re.sub(r"(?<![\w.])eval\(", "(0,eval)(", body)  # A direct eval could use any name.
    for set_up in _SET_UP_OF_THE_MAIN_LOOP:
        body = body.replace(_find_once(body, set_up)[0], "")
    return body


def _offering_only(body: str, imports: Collection[str]) -> str:
    """Shorten the list of functions that the script offers to WebAssembly."""
    offers = _find_once(body, r"var wasmImports=\{(.*?)\};")[1]
    wanted = [offer for offer in offers.split(",") if offer.partition(":")[0] in imports]
    return body.replace(offers, ",".join(wanted))


def _reading_only_used_exports(body: str, properties: set[str]) -> tuple[str, set[str]]:
    """Shorten the function that copies each export to a variable and to a property of `Module`."""
    copies = _find_once(body, r"function assignWasmExports\(wasmExports\)\{(.*?)\}")[1]
    variables = _find_once(body, rf"var (?:{_NAME},){{1000,}}wasmTable,wasmMemory;")[0]
    the_rest = _minified(body.replace(copies, "").replace(variables, ""), keep_names=True)
    used = properties | set(re.findall(_NAME, the_rest))

    kept = ";".join(copy for copy in copies.split(";") if used & {*re.findall(f"({_NAME})=", copy)})
    exports = set(re.findall(r'wasmExports\["(\w+)"\]', kept))
    # The script also reads a few where it needs them, without a copy.
    exports |= set(re.findall(r"wasmExports\.(\w+)", the_rest))
    return body.replace(copies, kept), exports | {"__wasm_call_ctors", "__main_argc_argv"}


def _minified(module: str, *, keep_names: bool = False) -> str:
    """A module without the code that nothing in it refers to."""
    options = ["in.js", "--outfile=out.js", "--format=esm", "--tree-shaking=true"]
    options.append("--minify-whitespace" if keep_names else "--minify")

    def work(folder: Path) -> None:
        esbuild = npm.deno_run(npm.package("esbuild") / "bin/esbuild", *options)
        run(esbuild, "could not shake Pyodide's script", folder)

    inputs = npm.pins() | {"in.js": module.encode(), "options.txt": " ".join(options).encode()}
    return (cached("slim-script", inputs, work) / "out.js").read_text(encoding="utf-8")


def _find_once(script: str, pattern: str) -> re.Match[str]:
    matches = list(re.finditer(pattern, script, re.DOTALL))
    if len(matches) != 1:
        raise BuildError(f"Pyodide's script has {len(matches)} matches of {pattern!r}, and not one")
    return matches[0]
