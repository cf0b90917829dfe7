"""Moves costly imports of the library into the functions that use them."""

import ast

from .compiler import imports, statements

# By importing module. Every start pays for these, and only errors and package installs use them.
DEFERRED = {
    "html": {"html.entities"},
    "pyodide._package_loader": {"shutil", "tempfile", "zipfile"},
    "pyodide.common": {"shutil"},
    "traceback": {"_colorize", "codeop"},
}

Function = ast.FunctionDef | ast.AsyncFunctionDef


def defer_imports(path: str, tree: ast.Module, modules: set[str]) -> None:
    for module in sorted(modules):
        (statement,) = (node for node in tree.body if module in imports(path, [node]))
        bound = {a.asname or a.name for a in ast.walk(statement) if isinstance(a, ast.alias)}
        tree.body.remove(statement)
        # The one use outside a function is an `if` that teaches shutil to unpack wheels.
        tree.body = [n for n in tree.body if not (isinstance(n, ast.If) and bound & _names_in(n))]
        for function in [node for node in statements(tree) if isinstance(node, Function)]:
            if bound & _names_in(function):
                function.body.insert(0 if ast.get_docstring(function) is None else 1, statement)


def _names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
