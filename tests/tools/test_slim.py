"""The build of the slim runtime. tests/browser/runtime/ tests what it makes."""

import pytest

from tests.tools.checkouts import append, copy_checkout
from tools import catalogues, project
from tools.project import ROOT, BuildError
from tools.site import archives, runtime
from tools.site.archives import Bytecode
from tools.site.assemble import assemble
from tools.slim import binary, cut, encoding, import_check, instructions, layout, surgery
from tools.slim.wasm import Module


@pytest.fixture(scope="module")
def application():
    return archives.application(ROOT, catalogues.load(ROOT))


@pytest.fixture
def stock():
    return Module(runtime.pyodide_file("pyodide.asm.wasm"))


@pytest.mark.parametrize(
    ("value", "unsigned", "signed"),
    [(0, "00", "00"), (63, "3f", "3f"), (64, "40", "c000"), (624_485, "e58e26", "e58e26")],
)
def test_numbers_are_written_and_read_as_leb128(value, unsigned, signed):
    assert encoding.number(value).hex() == unsigned
    assert encoding.number(value, signed=True).hex() == signed
    assert encoding.Reader(bytes.fromhex(signed)).number() == value


def test_a_module_that_is_written_reads_back_the_same(stock):
    again = Module(stock.to_bytes())
    for part in ("imported_functions", "imported_globals", "globals", "exports", "table", "bodies"):
        assert getattr(again, part) == getattr(stock, part)
    assert again.memory == stock.memory.rstrip(b"\0")


def test_an_operand_is_not_mistaken_for_a_call_and_an_unknown_instruction_is_refused():
    # i32.const 16, br_table [16] 16, global.get 16, call 300. 16 is also the opcode of a call.
    code = instructions.body(bytes.fromhex("4110 0e011010 2310"), instructions.call(300))
    assert instructions.references(code) == ({300}, {16}, {16})
    with pytest.raises(ValueError, match="unknown instruction"):
        instructions.references(instructions.body(b"\xfd\x00"))


def test_a_module_cannot_be_brought_back_without_its_data(stock, monkeypatch):
    with_unicodedata = [one for one in layout.CUT_FUNCTIONS if one.first != "PyInit__md5"]
    monkeypatch.setattr(layout, "CUT_FUNCTIONS", with_unicodedata)
    with pytest.raises(BuildError, match="so it may use that data"):
        cut.cut(stock, binary.shaken_script(stock).exports)


def test_the_build_fails_if_the_application_can_import_a_module_that_is_cut(tmp_path):
    checkout = copy_checkout(tmp_path)
    append(checkout / "colorlines/engine/dice.py", "def later():\n    import hashlib")
    with pytest.raises(BuildError, match=r"colorlines.engine.dice imports hashlib imports _\w+, "):
        assemble(checkout)


def test_the_library_s_own_imports_and_parts_of_asyncio_are_refused_too():
    library = Bytecode({}, {"_pylong": ["decimal"]})
    with pytest.raises(BuildError, match="_pylong imports decimal, which is cut"):
        import_check.refuse_lost_modules(Bytecode({}, {}), library, ["decimal"])
    with pytest.raises(BuildError, match="import asyncio itself"):
        import_check.refuse_parts_of(["asyncio"], Bytecode({}, {"page": ["asyncio.tasks"]}))


def test_another_machine_builds_the_same_runtime_and_so_does_a_later_application(
    application, monkeypatch, tmp_path
):
    here = surgery.slim_interpreter(application)
    monkeypatch.setattr(project, "CACHE", tmp_path)
    monkeypatch.setenv("TZ", "Asia/Kathmandu")
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    # Pyodide imports this module already.
    later = application._replace(imports=application.imports | {"new": ["keyword"]})
    assert surgery.slim_interpreter(later) == here
