"""The yardstick: Smart Move the plain way, with a flood fill for each ball and each drop tried."""

from colorlines import Board, Move

_SIZE = 9
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))

Grid = list[list[str]]


def plain_smart_move(board: Board) -> Move | None:
    """The same answer as `smart_move`, on any board that arises in play."""
    grid = [list(row) for row in str(board).split()]
    best, best_merit = None, (-1, 0)
    for source, colour in enumerate(board.cells):
        if colour == ".":
            continue
        row, column = divmod(source, _SIZE)
        before = max(_runs(grid, row, column, colour))
        targets = _reachable(grid, row, column)
        grid[row][column] = "."
        for to_row, to_column in sorted(targets):
            runs = _runs(grid, to_row, to_column, colour)
            longest = max(runs)
            if longest >= 5:
                merit = (2, 1 + sum(run - 1 for run in runs if run >= 5))
            else:
                merit = (int(longest > before), longest)
            if merit > best_merit:
                best, best_merit = Move(source, to_row * _SIZE + to_column), merit
        grid[row][column] = colour
    return best


def _reachable(grid: Grid, row: int, column: int) -> set[tuple[int, int]]:
    found = set()
    queue = [(row, column)]
    for from_row, from_column in queue:
        for down, right in _STEPS:
            r, c = from_row + down, from_column + right
            if 0 <= r < _SIZE and 0 <= c < _SIZE and grid[r][c] == "." and (r, c) not in found:
                found.add((r, c))
                queue.append((r, c))
    return found


def _runs(grid: Grid, row: int, column: int, colour: str) -> list[int]:
    runs = []
    for down, right in _DIRECTIONS:
        length = 1
        for sign in (1, -1):
            r, c = row + sign * down, column + sign * right
            while 0 <= r < _SIZE and 0 <= c < _SIZE and grid[r][c] == colour:
                length += 1
                r, c = r + sign * down, c + sign * right
        runs.append(length)
    return runs
