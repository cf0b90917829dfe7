"""Every message is translated into every language, with its placeholders and markup intact."""

import re
from collections import Counter

import pytest
from babel.messages import Message

from tools import catalogues
from tools.project import ROOT

# {name}, Jinja's %(name)s, tags and character references. A lone brace
# counts too, because it would break the formatting.
_FIXED_PART = re.compile(r"\{[^{}]*\}|%\(\w+\)[sd]|</?[a-z][^<>]*>|&#?\w+;|[{}<]")
ADVICE = "run `python3 build.py messages`, then translate what is new or marked fuzzy"


def fixed_parts(text):
    return Counter(_FIXED_PART.findall(text))


def key(message):
    return message.context, tuple(catalogues.forms(message.id))


def faults(message, plural_forms):
    sources, translations = catalogues.forms(message.id), catalogues.forms(message.string)
    if message.fuzzy:
        yield "marked fuzzy"
    if not all(translations) or len(translations) != (plural_forms if message.pluralizable else 1):
        yield "not translated, or a plural form is missing"
        return
    for text in translations:
        if fixed_parts(text) not in map(fixed_parts, sources):
            yield "its placeholders or markup differ"
        # A template's messages go through %-formatting.
        in_template = any(place.endswith(".html") for place, _ in message.locations)
        if in_template and "%" in re.sub(r"%%|%\(\w+\)[sd]", "", text):
            yield "a percent sign must be written %%"


@pytest.fixture(scope="module")
def source_messages():
    return {key(message) for message in catalogues.extract(ROOT) if message.id}


@pytest.fixture(params=catalogues.TRANSLATED)
def catalogue(request):
    path = catalogues.path_of(ROOT, request.param)
    assert path.exists(), ADVICE
    return catalogues.read(path)


def test_the_catalogue_has_exactly_the_messages_of_the_source(catalogue, source_messages):
    present = {key(message) for message in catalogue if message.id}
    assert not source_messages - present, f"missing: {ADVICE}"
    assert not present - source_messages, f"obsolete: {ADVICE}"
    assert not catalogue.obsolete, f"obsolete: {ADVICE}"


def test_every_translation_is_finished_and_fits(catalogue):
    found = [
        f"{message.id!r}: {fault}"
        for message in catalogue
        if message.id
        for fault in faults(message, catalogue.num_plurals)
    ]
    assert not found, "\n".join(found)


def test_every_catalogue_belongs_to_a_language():
    assert {path.stem for path in ROOT.glob("locales/*.po")} == set(catalogues.TRANSLATED)


@pytest.mark.parametrize(
    ("source", "translation", "fault"),
    [
        ("Best", "", "not translated"),
        (("{n} ball", "{n} balls"), ("{n} шар", "{n} шара"), "plural form"),
        ("To {cell}", "На {клетку}", "placeholders"),
        ("<b>Five</b>", "<b>Пять", "markup"),
        ("10%% of drops", "10% ходов", "percent sign"),
    ],
)
def test_the_check_finds_a_faulty_translation(source, translation, fault):
    message = Message(source, translation, locations=[("index.html", None)])
    assert fault in " ".join(faults(message, plural_forms=3))
