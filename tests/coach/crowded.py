"""Games that are lost or nearly so, taken from the ends of Smart Move's games."""

from functools import cache

from colorlines import Game, smart_move


def cleared_by(board, move):
    return board.moved(move).lines().bit_count()


def largest_clear(board):
    return max(cleared_by(board, move) for move in board.legal_moves())


@cache
def _endings(rules):
    """Each position with 20 empty cells or fewer, and whether a clear is ready in it."""
    found = []
    for seed in range(150):
        game = Game.new(seed, rules)
        while move := smart_move(game.board):
            if game.board.free <= 20:
                found.append((game, cleared_by(game.board, move) > 0))
            game = game.play(move)
    return found


@cache
def nearly_lost():
    """Those with a clear ready, and copies of some that are filled to three empty cells."""
    games = [game for rules in ("classic", "forecast") for game, clear in _endings(rules) if clear]
    filled = [Game.from_position(_filled(game.board), game.preview) for game in games[::2]]
    return games + [game for game in filled if game.board.free <= 3]


def _filled(board):
    route = board.route(smart_move(board))
    for cell in range(81):
        if board.free > 3 and not board[cell] and cell not in route:
            options = (board.with_ball(cell, colour) for colour in ("ROYGCBP" * 2)[cell % 7 :])
            board = next(option for option in options if not option.lines())
    return board


def last_chances(rules):
    """Those with no clear, which the next drop may fill."""
    return [game for game, clear in _endings(rules) if game.board.free <= 3 and not clear]
