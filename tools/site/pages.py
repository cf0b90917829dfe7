"""Renders the game's page, and each guide page in each language."""

import gettext
import io
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import jinja2
from markupsafe import Markup

import colorlines
from colorlines.app.text import LANGUAGES
from colorlines.pathfinder.problem import OPEN_BOARD
from colorlines.publishing import stamped
from tools import catalogues
from tools.project import Files
from tools.site import listings

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

# The script comes before the stylesheet, which it would otherwise have to wait for.
_HEAD = Markup("""\
<meta http-equiv="Content-Security-Policy" content="{policy}">
<script src="{root}{script}"></script>
<link rel="stylesheet" href="{root}{stylesheet}">
<link rel="manifest" href="{root}manifest.webmanifest">
<link rel="icon" href="{root}icons/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="{root}icons/apple-180.png">""")

# `colorlines export --address` makes the picture's address whole, which most chats insist on.
_LINK_PREVIEW = Markup("""\
<meta property="og:type" content="website">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:image" content="{root}screenshots/wide.jpg">
<meta name="twitter:card" content="summary_large_image">""")

_STAMP = '<template data-stamp=""></template>'

_CELLS = [column + row for row in "987654321" for column in "abcdefghi"]


def render(checkout: Path, translations: catalogues.Catalogues, assets: Mapping[str, str]) -> Files:
    """`assets` gives the address of each bundle, by its plain name."""

    def page(templates: jinja2.Environment, source: Path, language: str) -> bytes:
        is_game = source.name == "index.html" and source.parent == checkout
        root = "" if is_game else "../../"
        head = _HEAD.format(
            policy=Markup(POLICY),
            root=root,
            script=assets["page.js"],
            stylesheet=assets["main.css" if is_game else "guide.css"],
        )
        template = templates.get_template(source.relative_to(checkout).as_posix())
        text = template.render(root=root, lang=language, page=source.stem, head=head)
        text = text.replace("</head>", f"{_link_preview(text, root)}\n</head>")
        return stamped(text.replace("</body>", f"{_STAMP}\n</body>").encode())

    files = {}
    for language in LANGUAGES:
        templates = _templates(checkout, translations, language)
        if language == "en":
            files["index.html"] = page(templates, checkout / "index.html", language)
        for source in sorted(checkout.glob("static/guide/[!_]*.html")):
            files[f"guide/{language}/{source.name}"] = page(templates, source, language)
    return files


def _link_preview(page: str, root: str) -> Markup:
    """The page's title and description, or else its first paragraph, for a chat to show."""
    title = re.findall(r"<title>(.*?)</title>", page, re.DOTALL)[0]
    described = re.findall(r'<meta name="description" content="(.*?)">', page)
    description = (described or re.findall(r"<p\b.*?</p>", page, re.DOTALL))[0]
    return _LINK_PREVIEW.format(
        title=Markup(title).striptags(), description=Markup(description).striptags(), root=root
    )


def _templates(
    checkout: Path, translations: catalogues.Catalogues, language: str
) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(checkout),
        autoescape=True,
        extensions=["jinja2.ext.i18n"],
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.globals.update(languages=LANGUAGES, cells=_CELLS, engine=colorlines)
    templates.globals.update(first_problem=OPEN_BOARD, listing=partial(listings.lines_of, checkout))
    templates.filters["highlighted"] = listings.highlighted
    messages = gettext.NullTranslations()
    if language in translations:
        messages = gettext.GNUTranslations(io.BytesIO(catalogues.to_mo(translations[language])))
    templates.install_gettext_translations(messages, newstyle=True)  # type: ignore[attr-defined]
    return templates
