"""A turn that nobody sees. Code is slow the first time it runs, and a first tap should not be."""

import json

from colorlines.app.looks import cell_looks
from colorlines.app.motion import Motion
from colorlines.app.speech import turn_sentence
from colorlines.app.view import Marks
from colorlines.engine.game import Game
from colorlines.engine.grid import EVERYWHERE, first_cell
from colorlines.engine.move import Move


def rehearse(language: str) -> None:
    """Select and move on a board of its own."""
    game = Game.new(0)
    source = first_cell(EVERYWHERE ^ game.board.empty)
    reach = game.board.reach(source)
    cell_looks(game.state, Marks(source, reach), dots=True, language=language)
    game, events = game.turn(Move(source, first_cell(reach)))
    json.dumps((Motion(events, 1).steps, turn_sentence(events, game)))
