"""The rules that the stylesheets keep. docs/look.md explains them."""

import re
from collections import Counter
from posixpath import dirname

import pytest

from tools.project import ROOT, BuildError, read_files
from tools.site import breakpoints

SOURCES = {
    path: content.decode() for path, content in read_files(ROOT / "static/css", "**/*.css").items()
}
SHEETS = {path: re.sub(r"(?s)/\*.*?\*/", "", text) for path, text in SOURCES.items()}
LAYERS = ["palette", "base", "controls", "components", "themes", "overrides"]
MOST_LINES = 250

COLOUR_VALUE = re.compile(
    r"(#|%23)[0-9a-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\(", re.IGNORECASE
)
COLOURED_PROPERTY = re.compile(
    r"(.*-)?color|background(-image)?|fill|stroke|outline|(box|text)-shadow"
    r"|border(-(top|right|bottom|left|block|inline))?"
)
# Any other word in such a property is taken for the name of a colour, such as `red`.
NOT_COLOURS = {
    *("none", "inherit", "transparent", "currentColor", "solid", "dashed", "dotted", "double"),
    *("inset", "circle", "at", "in", "to", "srgb", "center", "closest-side", "no-repeat", "round"),
    *("top", "right", "bottom", "left", "padding-box"),
    *("Highlight", "GrayText"),  # The system's own, for forced colours.
}


def declarations(text):
    text = re.sub(r'url\("([^"]*)"\)', lambda url: re.sub(r"[;:{}]", " ", url[0]), text)
    return re.findall(r"([\w-]+):\s*([^;{}]+);", text)


def names_a_colour(name, value):
    words = re.findall(r"(?<![\w.-])[A-Za-z][\w-]*(?![\w(-])", re.sub(r'"[^"]*"', "", value))
    by_name = COLOURED_PROPERTY.fullmatch(name) and set(words) - NOT_COLOURS
    return bool(COLOUR_VALUE.search(value) or by_name)


def is_off_the_scale(name, value):
    """A size may follow the window or a drawing, but a fixed one must be a step of the scale."""
    is_size = name in {"font", "font-size", "--largest", "--banner-text"}
    fixed_pixels = r"(?<![+-] )(?<![\d.])[\d.]+p[xt]\b"  # Not the 90px of `100cqh - 90px`.
    return is_size and bool(re.search(rf"\dr?em\b|(?<![\d.])(?!100%)[\d.]+%|{fixed_pixels}", value))


def faults(is_faulty, unless_in):
    return [
        f"{path}: {name}: {value}"
        for path, text in SHEETS.items()
        if not path.startswith(unless_in)
        for name, value in declarations(text)
        if is_faulty(name, value)
    ]


def test_colours_come_only_from_the_palette():
    assert faults(names_a_colour, unless_in="palette/") == []


def test_the_palette_holds_only_variables():
    palette = "".join(text for path, text in SHEETS.items() if path.startswith("palette/"))
    assert {name for name, _ in declarations(palette) if name[:2] != "--"} == {"color-scheme"}


def test_type_sizes_come_only_from_the_scale():
    assert faults(is_off_the_scale, unless_in="base/type-scale.css") == []


@pytest.mark.parametrize(
    ("rule", "declaration"),
    [
        (names_a_colour, "color: #fff;"),
        (names_a_colour, "--tone: rgb(0 0 0 / 0.4);"),
        (names_a_colour, "border: 1px solid red;"),
        (names_a_colour, "mask: url(\"data:image/svg+xml,%3Csvg fill='%23000'\");"),
        (is_off_the_scale, "font-size: 0.78rem;"),
        (is_off_the_scale, "font-size: clamp(var(--text-12), 4vw, 19px);"),
        (is_off_the_scale, "font: 600 90% serif;"),
    ],
)
def test_the_rules_find_a_fault(rule, declaration):
    [(name, value)] = declarations(f"a {{ {declaration} }}")
    assert rule(name, value)


def test_every_variable_without_a_fallback_is_defined():
    everything = "".join(SHEETS.values())
    set_by_scripts = {"--span"}
    defined = {name for name, _ in declarations(everything)} | set_by_scripts
    assert set(re.findall(r"var\((--[\w-]+)\)", everything)) - defined == set()


def test_each_breakpoint_is_written_once():
    everything = "".join(SHEETS.values())
    queries = re.findall(r"@media ([^{]+)\{", everything)
    assert [query for query in queries if re.search(r"(?<![\w-])\d", query)] == []
    conditions = re.findall(r"@(?:custom-media \S+|container) ([^{;]+)", everything)
    assert [condition for condition, count in Counter(conditions).items() if count > 1] == []
    names = re.findall(r"@custom-media (\S+)", SHEETS["breakpoints.css"])
    assert [name for name in names if f"({name})" not in everything] == []


def test_the_build_writes_out_each_breakpoint_and_refuses_an_unknown_one():
    definitions = b"@custom-media --a (width < 5px);\n@custom-media --b (--a) and (height < 9px);"

    def built(text):
        sheets = {"css/breakpoints.css": definitions, "css/x.css": text}
        return breakpoints.expanded(sheets)["css/x.css"]

    assert built(b"@media not (--b) { a { top: var(--a) } }") == (
        b"@media not (((width < 5px)) and (height < 9px)) { a { top: var(--a) } }"
    )
    with pytest.raises(BuildError, match=r"css/x\.css uses the breakpoint --c"):
        built(b"@media (--c) {}")


def test_every_file_is_imported_into_the_layer_of_its_folder():
    assert f"@layer {', '.join(LAYERS)};" in SHEETS["common.css"]
    lists = ["common.css", "main.css", "guide.css"]
    imports = re.findall(r'@import "(.+/.+)"(.*);', "".join(SHEETS[path] for path in lists))
    assert {path for path, _ in imports} == SHEETS.keys() - {*lists, "breakpoints.css"}
    for path, layer in imports:
        folder = dirname(path)
        assert layer == f" layer({folder if folder in LAYERS else 'components'})", path
    assert [path for path in lists if "{" in SHEETS[path]] == []


def test_nothing_is_important():
    """What must win belongs in the last layer."""
    assert [path for path, text in SHEETS.items() if "!important" in text] == []


def test_every_file_says_what_it_styles_and_stays_short():
    assert [path for path, text in SOURCES.items() if not text.startswith("/* ")] == []
    assert [path for path, text in SOURCES.items() if text.count("\n") > MOST_LINES] == []
