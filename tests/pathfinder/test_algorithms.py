"""The code on the pathfinder's page is the code that runs, and it gives the engine's answers."""

import html
import random
import re

import pytest

import colorlines
from colorlines import Board, Move
from colorlines.engine.grid import BIT, CELL_NAMED, NAMES, cells_of
from colorlines.engine.paths import shortest_route, waves
from colorlines.pathfinder import algorithms, route_stage, search_stage, smart_stage
from colorlines.pathfinder.algorithms import balls, search, smart_move, trace_back
from colorlines.pathfinder.demo import STAGES
from colorlines.pathfinder.problem import OPEN_BOARD
from tools.project import ROOT
from tools.site.listings import lines_of


def scattered(seed):
    """A board from nearly empty to nearly full. Those with few colours often hold a line."""
    dice = random.Random(seed)
    colours, cells = "ROYGCBP"[: dice.randint(1, 7)], ["."] * 81
    for cell in dice.sample(range(81), dice.randint(1, 80)):
        cells[cell] = dice.choice(colours)
    return Board.from_cells("".join(cells))


BOARDS = [OPEN_BOARD.board, *map(scattered, range(60))]


def test_the_search_finds_the_engine_s_waves_and_routes():
    for board in BOARDS:
        for ball in balls(board)[::5]:
            source, seen = CELL_NAMED[ball], search(board, ball)
            spread = enumerate([BIT[source], *waves(BIT[source], board.empty)])
            assert seen == {NAMES[cell]: n for n, wave in spread for cell in cells_of(wave)}
            for target in cells_of(board.empty):
                route = shortest_route(source, target, board.empty)
                assert trace_back(seen, NAMES[target]) == [NAMES[cell] for cell in route]


def test_smart_move_is_the_engine_s():
    chosen = [smart_move(board) for board in BOARDS]
    assert [Move.parse(str(move)) for move in chosen] == list(map(colorlines.smart_move, BOARDS))
    assert {move.merit.name for move in chosen} == {"MAKES_A_RUN", "GROWS_A_RUN", "CLEARS"}


@pytest.mark.parametrize("stage", STAGES)
def test_the_text_on_the_page_compiles_to_the_function_that_runs(site, stage):
    page = (site / "guide/ru/pathfinder.html").read_text(encoding="utf-8")
    lines = re.findall(rf'<code id="{stage.name}-\d+"[^>]*>(.*?)</code>', page)
    shown = {}
    exec("\n".join(html.unescape(re.sub("<.*?>", "", line)) for line in lines), shown)
    copied, real = shown[stage.name].__code__, getattr(algorithms, stage.name).__code__
    assert (copied.co_names, copied.co_varnames) == (real.co_names, real.co_varnames)
    assert copied.co_code[::2] == real.co_code[::2]  # The docstring renumbers the constants.
    assert len(lines) <= 12


@pytest.mark.parametrize(
    ("module", "function", "beginnings"),
    [
        (
            search_stage,
            "search",
            "def|queue =|seen =|while|cell =|for|if|continue|seen[|queue.append|return",
        ),
        (
            route_stage,
            "trace_back",
            "def|if goal|return []|route =|steps =|while|steps -=|for|if|route.append|break|return",
        ),
        (smart_stage, "smart_move", "def|best =|for|seen =|moves =|move =|if|best =|return"),
    ],
)
def test_each_stage_names_the_lines_that_its_function_has(module, function, beginnings):
    """If this fails, a line has moved: correct the stage's `Line`, and then this list."""
    lines = zip(module.Line, lines_of(ROOT, function), beginnings.split("|"), strict=True)
    assert [name for name, line, start in lines if not line.strip().startswith(start)] == []
