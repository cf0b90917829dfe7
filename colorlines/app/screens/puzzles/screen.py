"""The screen on which every puzzle is played, whatever its source."""

from functools import partial

from colorlines.app.context import Context
from colorlines.app.game.interactive import InteractiveScreen
from colorlines.app.intents import Intent
from colorlines.app.jobs import Job
from colorlines.app.links import SheetName
from colorlines.app.screens.puzzles import drawing, wording
from colorlines.app.screens.puzzles.hints import Hints
from colorlines.app.screens.puzzles.panel import Control, puzzle_panel
from colorlines.app.screens.puzzles.progress import PuzzleState
from colorlines.app.screens.puzzles.source import NO_PUZZLE, PuzzleSource
from colorlines.app.text import _
from colorlines.app.ui.sounds import Cue
from colorlines.app.ui.view import Scene, SceneKind
from colorlines.engine.errors import UnreadableError
from colorlines.engine.game import Game
from colorlines.engine.grid import Cell
from colorlines.engine.move import Move
from colorlines.engine.rules import RULE_SETS
from colorlines.engine.turn import Deal, State
from colorlines.puzzles.attempt import Attempt
from colorlines.puzzles.solver import Hint, hint, solve


class PuzzleScreen(InteractiveScreen):
    """The screen that plays the puzzles of a source: moves, Undo, hints and saving."""

    def __init__(self, context: Context, source: PuzzleSource, *, new_visit: bool) -> None:
        super().__init__(context)
        self.source, self.state = source, NO_PUZZLE
        self._new_visit = new_visit
        self._notice = ""  # why there is nothing to play
        self._notice_button: Control | None = None
        self._hints = Hints()
        self._hint_search: Job | None = None
        self._checking = None if source.known_solvable else self._check_solvable()
        self._load()

    @property
    def attempt(self) -> Attempt:
        """The puzzle, and the moves made in it."""
        return self.state.attempt

    @property
    def game(self) -> Game:
        """The board as a game with no preview, which is what the view draws."""
        board = self.attempt.board
        return Game(Deal(RULE_SETS["classic"], 0, board), State(board, ""))

    @property
    def _thinking(self) -> bool:
        """Whether a hint is being searched for. A move cancels the search, as it does any job."""
        return self.job is not None and self.job is self._hint_search

    def invitation(self) -> str:
        return self.source.share_text(self.state)

    def update(self) -> None:
        """Go on checking a link whenever no hint is being searched for."""
        self.job = self.job or self._checking

    def refresh(self) -> None:
        self.source.refresh()
        if self._notice:
            return
        if (saved := self._saved()) and saved != self.state:
            self._show(saved)
        if self.source.outdated(self.state):
            self._open_next()

    def handle(self, intent: Intent, value: str) -> None:
        keys = {
            Intent.UNDO: self._undo,
            Intent.SMART: self._ask_for_hint,
            Intent.COACH: self._ask_for_hint,
            Intent.NEW: self._next_button().press,
        }
        if intent not in keys:
            super().handle(intent, value)
        elif not self._notice:
            keys[intent]()

    def status(self) -> str:
        """Why the board takes no moves, or else the hint that is drawn on it."""
        if self._notice:
            return self._notice
        if self._thinking:
            return _("Looking for a hint…")
        return self.source.verdict(self.state) if self.attempt.over else self.hint_text

    def tap(self, cell: Cell) -> None:
        if self._notice or self.attempt.over:
            self.context.say("")
        else:
            super().tap(cell)

    def play(self, move: Move) -> None:
        attempt = self.attempt.play(move)
        if attempt.puzzle.goal != "line":
            self._hints.forget_colour()
        self._save(attempt, missed=attempt.failure is not None)
        self.show_turn(list(attempt.events), self.game)
        if attempt.over:
            self.source.record(self.state)
            self.context.feedback.cue(Cue.SOLVED if attempt.solved else Cue.WRONG)
        else:
            self.context.feedback.spoken += f" {wording.moves_left(attempt)}."

    def clear_marks(self) -> None:
        """Also drop the hint, which is for one position."""
        super().clear_marks()
        self._hints.forget_position()

    def scene(self) -> Scene:
        """The board, with its goal above and its buttons below."""
        card = None if self.state is NO_PUZZLE else self.source.card(self.state)
        scene = super().scene()
        return scene._replace(
            title=self.source.title(self.state),
            best=None,
            kind=SceneKind.PUZZLE,
            solved=self.attempt.solved,
            overlay=drawing.marks(self.attempt, self._hints.ringed),
            panel=puzzle_panel(card, self._buttons()),
        )

    def _buttons(self) -> list[Control | None]:
        """A button keeps its index, and so the keyboard focus, while it means the same."""
        if self._notice:
            return [self._notice_button]
        last = self._next_button()
        if self.attempt.solved:
            extra = self.source.extra_button(self.state)
            return [extra, None, None, None, last._replace(primary=True)]
        moved, failed = bool(self.attempt.played), self.attempt.over
        restart = partial(self._undo, len(self.attempt.played))
        again = _("Try again") if failed else _("Restart")
        return [
            Control(self._undo, "undo", _("Undo"), usable=moved),
            self._hint_button(),
            Control(restart, "again", again, moved, primary=failed and not last.primary),
            last,
        ]

    def _hint_button(self) -> Control:
        usable = self.source.allows_hints(self.state) and not self._thinking
        detail = _("costs rating") if self.source.hint_costs_rating(self.state) else ""
        detail = _("thinking…") if self._thinking else detail
        return Control(self._ask_for_hint, "bulb", _("Hint"), usable, detail=detail)

    def _next_button(self) -> Control:
        return self.source.next_button(self.state, self._advance)

    def _load(self) -> None:
        if download := self.source.download():
            self._stop(_("Loading the puzzles…"))
            self.job = self._open_after(download)
        else:
            self._open()

    def _open_after(self, download: Job) -> Job:
        try:
            yield from download
        except (OSError, UnreadableError):
            text = _("The puzzles could not be loaded. Check the connection and try again.")
            self._stop(text, Control(self._load, "again", _("Try again"), primary=True))
        else:
            self._open()

    def _open(self) -> None:
        """Show the saved puzzle or the one after it, and store nothing."""
        if saved := self._saved():
            self._show(saved)
        resumes = saved and self.source.should_resume(saved, new_visit=self._new_visit)
        if resumes and not self.source.outdated(self.state):
            self._announce()
        else:
            self._open_next()

    def _open_next(self) -> None:
        if self._show_next():
            self.source.progress.remember_in_tab(self.source.slot, self.state)

    def _advance(self) -> None:
        if self._show_next():
            self._save(self.attempt)

    def _show_next(self) -> bool:
        if following := self.source.next(self.state):
            self._show(following)
            self._announce()
        else:
            to_hub = self.context.link_to(SheetName.PUZZLES)
            more = Control(to_hub, "forward", _("More puzzles"), primary=True)
            self._stop(_("You have tried every puzzle of this kind."), more)
        return following is not None

    def _show(self, state: PuzzleState) -> None:
        self.clear_marks()
        self.state, self._notice, self._hints = state, "", Hints()

    def _announce(self) -> None:
        if not self.attempt.over:
            self.context.feedback.spoken = self.source.introduction(self.state)

    def _stop(self, text: str, button: Control | None = None) -> None:
        self.clear_marks()
        self._notice, self._notice_button = text, button

    def _saved(self) -> PuzzleState | None:
        return self.source.progress.load(self.source.slot, self.source.find)

    def _save(self, attempt: Attempt, *, missed: bool = False) -> None:
        self.clear_marks()
        self.state = self.state._replace(attempt=attempt, missed=self.state.missed or missed)
        self.source.progress.save(self.source.slot, self.state)

    def _undo(self, moves: int = 1) -> None:
        puzzle, played = self.attempt.puzzle, self.attempt.played
        if not played:
            self.context.say(_("There is no move to undo."))
        elif not self.attempt.solved:
            self._hints.forget_colour()
            self._save(Attempt.of(puzzle, *played[:-moves]))
            self.context.feedback.spoken = f"{wording.moves_left(self.attempt)}."

    def _ask_for_hint(self) -> None:
        if not self.source.allows_hints(self.state):
            self.context.say(_("There are no hints while the streak lasts."))
        elif self._hints.found:
            self._reveal(self._hints.found)
        elif not (self.attempt.solved or self._thinking):
            self.context.say("")
            self.job = self._hint_search = self._find_hint()

    def _find_hint(self) -> Job:
        found = yield from hint(self.attempt)
        if not found:
            self.clear_marks()
            self.context.say(_("No hint could be found for this position."))
            return
        self._save(self.attempt, missed=True)
        self.source.record(self.state)
        if found.undo and not self.attempt.over:
            self.hint_text = self._hints.warn_of_dead_end(found)
        else:
            self._reveal(found)

    def _reveal(self, found: Hint) -> None:
        if found.undo:
            self._undo(found.undo)
        self.hint_text, move = self._hints.reveal(found, self.attempt.board)
        self.context.say(self.hint_text)
        if move:
            self.show_hint(move, self.hint_text)

    def _check_solvable(self) -> Job:
        """The player can make moves while this runs."""
        start = Attempt.of(self.attempt.puzzle)
        solution = yield from solve(start)
        self._checking = None
        if solution.verdict == "unsolvable":
            self.state = PuzzleState(start)
            more = self._next_button()._replace(primary=True)
            self._stop(_("This puzzle cannot be solved."), more)
        elif solution.verdict == "undecided":
            self.context.say(_("This puzzle is too large to check. It may have no solution."))
