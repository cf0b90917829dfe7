"""The classic rules on arrays, fast enough for self-play. Tests hold them to the engine.

A board has 0 for an empty cell and 1 to 7 for the colours, and one more cell, always filled, that
stands for everything off the board. A move is `source * CELLS + target`.
"""

import numpy as np

from colorlines.coach.geometry import CELLS
from colorlines.engine.lines import LINE
from colorlines.engine.rules import DROP, OPENING_BALLS
from tools.training.jit import Ints, compiled
from tools.training.tables import CELL_WINDOWS, NEIGHBOURS, WINDOW_CELLS

COLOURS = 7


@compiled
def seed_dice(seed: int) -> None:
    """Seed Numba's generator, which has nothing in common with the engine's dice."""
    np.random.seed(seed)


@compiled
def new_preview() -> Ints:
    return np.random.randint(1, COLOURS + 1, DROP)


@compiled
def new_board() -> Ints:
    board = np.zeros(CELLS + 1, np.int64)
    board[CELLS] = -1
    drop(board, np.random.randint(1, COLOURS + 1, OPENING_BALLS))
    return board


@compiled
def room(board: Ints) -> int:
    """The number of empty cells."""
    count = 0
    for cell in range(CELLS):
        count += board[cell] == 0
    return count


@compiled
def window_codes(board: Ints) -> Ints:
    codes = np.empty(len(WINDOW_CELLS), np.int64)
    for window in range(len(codes)):
        code = 0
        for place in range(LINE):
            code |= board[WINDOW_CELLS[window, place]] << 3 * place
        codes[window] = code
    return codes


@compiled
def _is_line(board: Ints, window: int, colour: int) -> bool:
    place = 0
    while place < LINE and abs(board[WINDOW_CELLS[window, place]]) == colour:
        place += 1
    return place == LINE


@compiled
def _mark_lines(board: Ints, cell: int) -> bool:
    """Negate the balls of every line through the cell, and say whether there was one."""
    colour = abs(board[cell])
    found = False
    for crossing in range(CELL_WINDOWS.shape[1]):
        window = CELL_WINDOWS[cell, crossing, 0]
        if window < 0:
            break
        if _is_line(board, window, colour):
            found = True
            for place in range(LINE):
                board[WINDOW_CELLS[window, place]] = -colour
    return found


@compiled
def _remove_marked(board: Ints) -> None:
    for cell in range(CELLS):
        board[cell] = max(board[cell], 0)


@compiled
def play(board: Ints, move: int) -> bool:
    """Move a ball and remove its lines, in place. Say whether there were any."""
    source, target = divmod(move, CELLS)
    board[target] = board[source]
    board[source] = 0
    cleared = _mark_lines(board, target)
    if cleared:
        _remove_marked(board)
    return cleared


@compiled
def drop(board: Ints, colours: Ints) -> None:
    """Land as many of the balls as fit and remove the lines they make, in place."""
    for ball in range(min(len(colours), room(board))):
        cell = np.random.randint(CELLS)
        while board[cell]:
            cell = np.random.randint(CELLS)
        board[cell] = colours[ball]
        _mark_lines(board, cell)
    _remove_marked(board)


@compiled
def regions(board: Ints) -> tuple[Ints, Ints]:
    """For each cell, the regions of empty cells that it is in or beside, as bits; their sizes."""
    touching = np.zeros(CELLS + 1, np.int64)
    sizes = np.empty(CELLS, np.int64)
    queue = np.empty(CELLS + 1, np.uint8)
    count = 0
    for start in range(CELLS):
        if board[start] or touching[start]:
            continue
        bit = 1 << count
        touching[start] = bit
        queue[0] = start
        done, size = 0, 1
        while done < size:
            for side in range(4):
                cell = NEIGHBOURS[queue[np.uint64(done)], side]
                queue[np.uint64(size)] = cell
                size += (board[cell] | touching[cell]) == 0
                touching[cell] |= bit
            done += 1
        sizes[count] = size
        count += 1
    return touching, sizes[:count]
