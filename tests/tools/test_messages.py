import pytest

from tools import catalogues, messages
from tools.project import BuildError, write_files

SOURCE = {
    "index.html": b'<p>{{ _("Next") }}</p>',
    "static/guide/page.html": b"{% trans %}\n  Two\n  lines\n{% endtrans %}",
    "static/js/page.js": b'show(t("Retry"), `${t("Inside")}`)',
    "colorlines/app.py": b"""
# Translators: a button.
_("New")
N_("Later")
ngettext("{n} ball", "{n} balls", n)
pgettext("verb", "Move")
""",
}


@pytest.fixture
def checkout(tmp_path):
    write_files(tmp_path, SOURCE)
    return tmp_path


def test_messages_are_found_in_templates_scripts_and_python(checkout):
    messages.update(checkout, "ru")
    catalogue = catalogues.read(catalogues.path_of(checkout, "ru"))
    assert {message.id for message in catalogue if message.id} == {
        *("Next", "Two lines", "Retry", "Inside", "New", "Later", "Move"),
        ("{n} ball", "{n} balls"),
    }
    assert catalogue["New"].auto_comments == ["Translators: a button."]
    assert catalogue["New"].locations == [("colorlines/app.py", None)]
    assert catalogue.get("Move", context="verb")
    assert len(catalogue["{n} ball"].string) == 3


def test_an_update_keeps_translations_drops_the_unused_and_changes_nothing_else(checkout):
    path = catalogues.path_of(checkout, "de")
    messages.update(checkout, "de")
    path.write_bytes(path.read_bytes().replace(b'"New"\nmsgstr ""', b'"New"\nmsgstr "Neu"'))
    before = path.read_bytes()
    assert b"Neu" in before

    (checkout / "colorlines/app.py").write_bytes(b"\n\n" + SOURCE["colorlines/app.py"])
    messages.update(checkout, "de")
    assert path.read_bytes() == before

    (checkout / "index.html").write_text("", encoding="utf-8")
    messages.update(checkout, "de")
    assert b"Next" not in path.read_bytes()


def test_an_unknown_language_is_named(checkout):
    with pytest.raises(BuildError, match="'elvish' is not a language code"):
        messages.update(checkout, "elvish")
