import gettext
import io
import json
import lzma
import re
import zipfile

import pytest

from colorlines import Game
from colorlines.app.text import LANGUAGES
from tests.tools.checkouts import append, copy_checkout
from tools import catalogues
from tools.project import ROOT, BuildError, read_files
from tools.site import first_paint
from tools.site.assemble import assemble, build

RUSSIAN = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

#: index.html
msgid "Retry"
msgstr "Ещё раз"

#: static/guide/_page.html
msgid "Back to the game"
msgstr "Назад к игре"

#: index.html
#, fuzzy
msgid "Undo"
msgstr "Догадка"
"""


def the_one(files, prefix):
    (content,) = (files[name] for name in files if name.startswith(prefix))
    return content


def unpacked(archive):
    return zipfile.ZipFile(io.BytesIO(lzma.decompress(archive)))


@pytest.fixture
def checkout(tmp_path):
    return copy_checkout(tmp_path / "checkout")


def test_a_rebuild_leaves_the_site_and_nothing_else(site, tmp_path):
    (tmp_path / "left-over.js").touch()
    (tmp_path / "index.html").write_text("stale", encoding="utf-8")
    assert read_files(build(tmp_path)) == read_files(site)


def test_the_application_is_shipped_as_bytecode_without_what_the_browser_never_runs(site):
    names = unpacked(the_one(read_files(site), "assets/app-")).namelist()
    assert {name.rpartition(".")[2] for name in names} == {"pyc", "mo"}
    assert "colorlines/web/page.pyc" in names
    parts = {name.split("/")[1].removesuffix(".pyc") for name in names}
    assert parts == {"__init__", "app", "coach", "engine", "locales", "puzzles", "web"}


def test_the_pathfinder_s_code_and_words_are_in_an_archive_that_the_game_does_without(site):
    def translated(archive, path):
        with unpacked(the_one(read_files(site), f"assets/{archive}-")).open(path) as file:
            return gettext.GNUTranslations(file).gettext("The queue is empty.")

    assert translated("app", "colorlines/locales/de.mo") == "The queue is empty."
    assert "leer" in translated("pathfinder", "colorlines/pathfinder/locales/de.mo")


def test_the_runtime_s_licences_are_shipped(site):
    licences = read_files(site / "licences")
    assert b"Mozilla Public License" in licences["pyodide.txt"]
    assert b"PYTHON SOFTWARE FOUNDATION" in licences["cpython.txt"]
    assert b"Apache License" in licences["pyscript.txt"]
    parts = {
        "cpython-parts.txt": ["Expat", "bzip2", "zlib", "mimalloc"],
        "pyodide-parts.txt": ["Emscripten", "musl"],
        "pyscript-parts.txt": ["polyscript", "coincident", "codedent", "@webreflection/idb-map"],
    }
    for file, names in parts.items():
        assert set(names) <= set(re.findall(r"(.+)\n=+\n", licences[file].decode()))
    assert set(re.findall(r"[\w-]+\.txt", licences.pop("README.txt").decode())) == set(licences)


def test_every_page_can_unfurl_in_a_chat_and_opts_out_of_darkening(site):
    for page in site.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', text))
        assert "Color Lines" in tags["title"], page
        assert len(tags["description"]) > 15, page
        assert (page.parent / tags["image"]).is_file(), page
        assert '<meta name="darkreader-lock">' in text, page


def test_a_file_manager_s_litter_is_not_shipped(checkout, site):
    for folder in ("icons", "screenshots"):
        (checkout / "static" / folder / ".DS_Store").write_text("litter", encoding="utf-8")
    assert assemble(checkout).keys() == read_files(site).keys()


def test_every_link_of_every_page_leads_to_a_file_of_the_site(site):
    assert {folder.name for folder in site.glob("guide/*")} == set(LANGUAGES)
    for page in site.rglob("*.html"):
        for link in re.findall(r'(?:href|src)="([^"#]+)', page.read_text(encoding="utf-8")):
            target = (page.parent / link).resolve()
            assert target.exists(), f"{page}: {link}"
            assert target.is_relative_to(site.resolve()), f"{page}: {link}"


def test_the_openings_are_the_engine_s_and_survive_javascript():
    openings = json.loads(json.dumps(first_paint.data(ROOT, {})))["openings"]
    assert len({board for _, board, _ in openings}) == 256
    for seed, board, preview in openings:
        game = Game.new(seed)
        assert (game.board.cells, "".join(game.preview)) == (board, preview)
        assert seed < 2**48


def test_each_translation_goes_where_it_is_used_and_the_rest_is_english(checkout):
    for path in checkout.glob("locales/*.po"):
        path.unlink()
    (checkout / "locales").mkdir(exist_ok=True)
    catalogues.path_of(checkout, "ru").write_text(RUSSIAN, encoding="utf-8")
    files = assemble(checkout)

    guide, script = (
        files["guide/ru/strategy.html"].decode(),
        the_one(files, "assets/page-").decode(),
    )
    assert "Назад к игре" in guide
    assert "<h1>Strategy</h1>" in guide
    assert "Back to the game" in files["guide/de/strategy.html"].decode()
    assert [word in script for word in ("Ещё раз", "Назад к игре", "Догадка")] == [
        True,
        False,
        False,
    ]

    archive = unpacked(the_one(files, "assets/app-"))
    russian = gettext.GNUTranslations(archive.open("colorlines/locales/ru.mo"))
    assert russian.info()["pot-creation-date"].startswith("1970")
    messages = ["Retry", "Back to the game", "Undo"]
    assert [russian.gettext(text) for text in messages] == ["Ещё раз", *messages[1:]]


@pytest.mark.parametrize("path", ["colorlines/web/page.py", "static/js/page.js"])
def test_a_syntax_error_names_its_file(checkout, path):
    append(checkout / path, "(((")
    with pytest.raises(BuildError, match=path.removeprefix("static/")):
        assemble(checkout)
