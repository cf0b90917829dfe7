"""The fonts that the layout tests use, so that a test's result is the same on every machine.

The game uses the system's fonts, whose widths vary. The tests replace them with DejaVu, which is
wider than the fonts of phones: text that fits in DejaVu has room to spare on them.
"""

import io
import json
from base64 import b64encode
from functools import cache

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

from tools import npm

# `geometricPrecision` turns off hinting, by which a system rounds the width of each letter.
STYLES = """
    :root { --font: "Test sans", "Test squares" !important }
    :root[data-theme="retro"] { --font: "Test mono", "Test sans", "Test squares" !important }
    * { text-rendering: geometricPrecision }
"""
INSTALL = """(faces, styles) => {
    for (const [family, weight, data] of faces) {
        const bytes = Uint8Array.from(atob(data), letter => letter.charCodeAt(0));
        document.fonts.add(new FontFace(family, bytes, { weight }));
    }
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets.push(sheet);
}"""


def use_test_fonts(page):
    """Make every document that this page opens from now on use the test fonts."""
    page.add_init_script(_script())


@cache
def _script():
    faces = [("Test squares", "400 700", _squares_font())]
    for kind in ("sans", "mono"):
        folder = npm.package(f"@fontsource/dejavu-{kind}") / "files"
        for weight in ("400", "700"):
            file = folder / f"dejavu-{kind}-latin-{weight}-normal.woff2"  # It has Cyrillic too.
            faces.append((f"Test {kind}", weight, file.read_bytes()))
    encoded = [(family, weight, b64encode(data).decode()) for family, weight, data in faces]
    return f"({INSTALL})({json.dumps(encoded)}, {json.dumps(STYLES)})"


def _squares_font():
    """A font for all that DejaVu lacks. Each character is a square, as wide as a Chinese one."""
    em, ascent, descent = 1000, 880, -120
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 800), (900, 800), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "square"], pen.glyph())

    every_character = CmapSubtable.newSubtable(13)  # The format that maps a range to one glyph.
    every_character.platformID, every_character.platEncID, every_character.language = 3, 10, 0
    every_character.cmap = dict.fromkeys(range(0x20, 0x20000), "square")

    builder = FontBuilder(em)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (em, 100)))
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"familyName": "Test squares", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.font["cmap"].tables = [every_character]
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
