"""Copies a function's source onto the pathfinder's page. The browser has only its bytecode."""

import ast
import keyword
import re
from pathlib import Path

from markupsafe import Markup, escape

_SOURCE = "colorlines/pathfinder/algorithms.py"


def lines_of(checkout: Path, name: str) -> list[str]:
    """The lines of a function in `algorithms.py`, without its annotations and its docstring."""
    source = (checkout / _SOURCE).read_text(encoding="utf-8")
    functions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
    function = next(function for function in functions if function.name == name)
    parameters = ", ".join(parameter.arg for parameter in function.args.args)
    _docstring, first_statement, *_rest = function.body
    body = source.splitlines()[first_statement.lineno - 1 : function.end_lineno]
    return [f"def {name}({parameters}):", *body]


def highlighted(line: str) -> Markup:
    """A line as HTML. Its keywords are bold, and its indentation is an element of its own."""
    code = line.lstrip()
    words = [
        Markup("<b>{}</b>").format(word) if keyword.iskeyword(word) else escape(word)
        for word in re.split(r"(\w+)", code)
    ]
    indentation = Markup('<span class="indent">{}</span>').format(line.removesuffix(code))
    return indentation + Markup().join(words)
