"""Playing a puzzle: what rated puzzles, the streak, the daily one, links and lessons share."""

from abc import abstractmethod
from typing import NamedTuple

from colorlines.app.context import Context
from colorlines.app.game.interactive import InteractiveScreen
from colorlines.app.intents import Intent
from colorlines.app.jobs import Job
from colorlines.app.links import PuzzlesLink
from colorlines.app.screens.puzzles import drawing, wording
from colorlines.app.screens.puzzles.hints import Hints
from colorlines.app.screens.puzzles.panel import Control, goal_card, puzzle_panel
from colorlines.app.storage.puzzles import GOES, Go
from colorlines.app.text import _
from colorlines.app.ui.markup import Node
from colorlines.app.ui.sounds import Cue
from colorlines.app.ui.view import Scene, SceneKind
from colorlines.app.widgets.sharing import share
from colorlines.engine.board import EMPTY_BOARD
from colorlines.engine.errors import RefusalError
from colorlines.engine.game import Game
from colorlines.engine.grid import Cell
from colorlines.engine.move import Move
from colorlines.engine.rules import RULE_SETS
from colorlines.engine.turn import Deal, State
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.puzzle import Puzzle
from colorlines.puzzles.solver import Hint, hint

_NOTHING = Attempt.of(Puzzle(EMPTY_BOARD, "line", 0))


class Halt(NamedTuple):
    """Why there is nothing to play, and the way on if there is one."""

    reason: str
    way_on: Control | None = None


class PuzzleScreen(InteractiveScreen):
    """Each way of playing keeps its go in a `slot` of its own, so none disturbs another."""

    def __init__(self, context: Context, slot: str) -> None:
        super().__init__(context)
        self.slot = slot
        self.go = Go()
        self.attempt = _NOTHING
        self.halted: Halt | None = None
        self._hints = Hints()

    @abstractmethod
    def title(self) -> str:
        """The name of this way of playing."""

    @abstractmethod
    def puzzle_of(self, go: Go) -> Puzzle | None:
        """The puzzle of a stored go, unless it is no longer there."""

    @abstractmethod
    def advance(self) -> None:
        """`begin` whichever puzzle comes next."""

    def outworn(self, *, new_visit: bool) -> bool:
        """Whether the go that was just resumed should make way for the next."""
        return new_visit and self.attempt.solved

    def count(self) -> None:
        """Record what follows from a solution, a failure or a hint."""

    def card(self) -> Node:
        """What stands over the board."""
        return goal_card(self.attempt)

    def verdict(self) -> str:
        """What to say of an attempt that is over."""
        return wording.verdict(self.attempt)

    def onward(self) -> Control:
        """The last of the buttons."""
        return Control(self.more_puzzles, "forward", _("More puzzles"))

    def extra(self) -> Control | None:
        """What is offered beside it, once the puzzle is solved."""
        return Control(lambda: share(self.context, self.invitation()), "share", _("Share"))

    def invitation(self) -> str:
        """A line of text, and a link that holds the puzzle itself."""
        puzzle, address = self.attempt.puzzle, self.context.device.address()
        if self.attempt is _NOTHING:
            return f"Color Lines: {_('Puzzles')}\n{address}#{PuzzlesLink().fragment}"
        link = f"puzzle={puzzle.rows}&goal={puzzle.goal}&moves={puzzle.moves}"
        return f"{wording.dare(puzzle)}\n{address}#{link}"

    @property
    def game(self) -> Game:
        """The board, with no balls to come."""
        board = self.attempt.board
        return Game(Deal(RULE_SETS["classic"], 0, board), State(board, ""))

    def start(self, *, new_visit: bool) -> None:
        """Resume the stored go, or begin one."""
        self.halted = None
        go = GOES.read(self.context.store).get(self.slot)
        if not go or not self._resume(go) or self.outworn(new_visit=new_visit):
            self.advance()
        elif not self.attempt.over:
            self.context.feedback.spoken = wording.task(self.attempt)

    def begin(self, puzzle: Puzzle, step: int = 0) -> None:
        """Put a new puzzle on the board."""
        self.go, self._hints = Go(puzzle=puzzle.id, step=step), Hints()
        self._change(Attempt.of(puzzle))
        self.context.feedback.spoken = wording.task(self.attempt)

    def halt(self, reason: str, way_on: Control | None = None) -> None:
        """Take no more moves."""
        self.clear_marks()
        self.halted = Halt(reason, way_on)

    def more_puzzles(self) -> None:
        """Go on to rated ones."""
        self.context.navigator.replace(PuzzlesLink())

    def refresh(self) -> None:
        go = GOES.read(self.context.store).get(self.slot)
        if go and go != self.go and not self.halted:
            self._resume(go)

    def handle(self, intent: Intent, value: str) -> None:
        keys = {
            Intent.UNDO: self._undo,
            Intent.SMART: self.ask_for_hint,
            Intent.COACH: self.ask_for_hint,
            Intent.NEW: self.onward().press,
        }
        if intent not in keys:
            super().handle(intent, value)
        elif not self.halted:
            keys[intent]()

    def status(self) -> str:
        """Why the board takes no moves, or else the hint that is drawn on it."""
        if self.halted:
            return self.halted.reason
        return self.verdict() if self.attempt.over else self.hint_text

    def tap(self, cell: Cell) -> None:
        if self.halted or self.attempt.over:
            self.context.say("")
        else:
            super().tap(cell)

    def play(self, move: Move) -> None:
        """Make the move, and say what has come of it."""
        attempt = self.attempt.play(move)
        if attempt.puzzle.goal == "sweep":
            self._hints.forget_line()
        self._change(attempt, spoils=attempt.failure is not None)
        self.show_turn(list(attempt.events), self.game)
        if attempt.over:
            self.count()
            self.context.feedback.cue(Cue.SOLVED if attempt.solved else Cue.WRONG)
        else:
            self.context.feedback.spoken += f" {wording.moves_left(attempt)}."

    def may_hint(self) -> bool:
        """Whether hints are on offer."""
        return True

    def ask_for_hint(self) -> None:
        """Give away one step more."""
        if not self.may_hint():
            self.context.say(_("There are no hints while the streak lasts."))
        elif self._hints.found:
            self._reveal(self._hints.found)
        elif not self.attempt.solved:
            self.job = self._find_hint()

    def clear_marks(self) -> None:
        """A hint belongs to one position."""
        super().clear_marks()
        self._hints.forget_position()

    def scene(self) -> Scene:
        """The board, with its goal above and its buttons below."""
        attempt = self.attempt
        card = None if attempt is _NOTHING else self.card()
        return (
            super()
            .scene()
            ._replace(
                title=self.title(),
                best=None,
                kind=SceneKind.PUZZLE,
                solved=attempt.solved,
                overlay=drawing.marks(attempt, self._hints.ringed),
                panel=puzzle_panel(card, self._controls()),
            )
        )

    def _controls(self) -> list[Control | None]:
        """Each keeps its place, and so the focus, for as long as it means the same."""
        attempt = self.attempt
        if self.halted:
            return [self.halted.way_on]
        if attempt.solved:
            return [self.extra(), None, None, None, self.onward()._replace(primary=True)]
        moved, failed = bool(attempt.played), attempt.over
        again = _("Try again") if failed else _("Restart")
        onward = self.onward()
        return [
            Control(self._undo, "undo", _("Undo"), usable=moved),
            Control(self.ask_for_hint, "bulb", _("Hint"), usable=self.may_hint()),
            Control(self._restart, "again", again, moved, primary=failed and not onward.primary),
            onward,
        ]

    def _resume(self, go: Go) -> bool:
        puzzle = self.puzzle_of(go)
        try:
            attempt = puzzle and Attempt.of(puzzle, *map(Move.parse, go.played.split()))
        except RefusalError:
            return False
        if attempt:
            self.clear_marks()
            self.go, self.attempt, self._hints = go, attempt, Hints()
        return bool(attempt)

    def _change(self, attempt: Attempt, *, spoils: bool = False) -> None:
        """Show an attempt, and store it as the latest, whatever the clock says."""
        self.clear_marks()
        stored = GOES.read(self.context.store).get(self.slot, Go())
        self.attempt = attempt
        self.go = self.go._replace(
            at=max(int(self.context.device.now()), stored.at + 1),
            played=" ".join(map(str, attempt.played)),
            spoiled=self.go.spoiled or spoils,
        )
        GOES.merge(self.context.store, {self.slot: self.go})

    def _undo(self) -> None:
        self._take_back(1)

    def _restart(self) -> None:
        self._take_back(len(self.attempt.played))

    def _take_back(self, moves: int) -> None:
        puzzle, played = self.attempt.puzzle, self.attempt.played
        if not played:
            self.context.say(_("There is no move to undo."))
        elif not self.attempt.solved:
            self._hints.forget_line()
            self._change(Attempt.of(puzzle, *played[:-moves]))
            self.context.feedback.spoken = f"{wording.moves_left(self.attempt)}."

    def _find_hint(self) -> Job:
        found = yield from hint(self.attempt)
        if not found:
            self.clear_marks()
            self.context.say(_("No hint could be found for this position."))
            return
        self._change(self.attempt, spoils=True)
        self.count()
        if found.undo and not self.attempt.over:
            self._hints.found, self.hint_text = found, wording.lost(found.undo)
        else:
            self._reveal(found)

    def _reveal(self, found: Hint) -> None:
        if found.undo:
            self._take_back(found.undo)
        self.hint_text, move = self._hints.reveal(found, self.attempt.board)
        self.context.say(self.hint_text)
        if move:
            self.show_hint(move, self.hint_text)
