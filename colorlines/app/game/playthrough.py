"""A game in play, and the mode that says what kind of game it is."""

from __future__ import annotations

from typing import Any

from colorlines.app.context import Context
from colorlines.app.game.kings import King, first_king, next_king
from colorlines.app.game.stopwatch import Stopwatch
from colorlines.app.links import Place
from colorlines.app.storage.finishing import finish_game
from colorlines.app.storage.games import read_game, read_games, write_game, write_progress
from colorlines.app.storage.saves import Help, Kind, Phase, Save, games_prefix
from colorlines.app.text import _
from colorlines.app.ui.view import Scene
from colorlines.engine.events import Event
from colorlines.engine.game import Game
from colorlines.engine.move import Move
from colorlines.engine.record import MOVE_WIDTH, pack_move
from colorlines.engine.timeline import Timeline


class Mode:
    """What differs between the ordinary, the daily and a linked game. These are the defaults."""

    allows_help = True  # whether Undo and the coach may be used
    previous: Save | None = None  # the game that New replaced, while Undo can bring it back

    def __init__(self, context: Context) -> None:
        self.context = context

    def refresh(self, play: Playthrough) -> None:
        """Take up the stored game, which another tab or an import may have changed."""
        store, save = self.context.store, play.save
        stored = read_game(store, save.document)
        on_this_deal = [] if stored else read_games(store, games_prefix(save.kind, save.game.deal))
        play.save = stored or next((s for s in on_this_deal if s.race == save.race), save)

    def on_move(self, play: Playthrough, before: Game) -> None:
        """Do what follows from a move, which is already stored."""

    def on_assisted(self, play: Playthrough) -> None:
        """Do what follows from a use of Undo or the coach."""

    def on_finish(self, play: Playthrough) -> None:
        """Do what follows from a recorded result."""

    def start_over(self, play: Playthrough) -> None:
        """Answer New, once any final score has been seen: finish, and go to the ordinary game."""
        if play.game.score:
            play.finish()
            play.change(shows_score=False)
        self.context.navigator.go(Place.HOME)

    def bring_back_previous(self, play: Playthrough) -> None:
        """Undo a New."""

    def king(self, save: Save) -> King:
        """The score to beat, which stands on the king's tower."""
        game, best = save.game, self.context.best.get(save.game.rules, 0)
        return next_king(game.rules, game.score, self._own_best(save), best)

    def is_triumph(self, save: Save) -> bool:
        """Whether the final score is greeted with `triumph_message`."""
        return save.game.score > max(first_king(save.game.rules), self._own_best(save))

    def triumph_message(self, save: Save) -> str:
        """What greets a final score that is a triumph."""
        return _("You have beaten the king!")

    def invitation(self, save: Save) -> str:
        """What to share in place of the game's links, while they must not be given away."""
        return ""

    def assisted_message(self) -> str:
        """What to say when the game first counts as assisted."""
        return ""

    def over_message(self) -> str:
        """What stands under a board that takes no more moves."""
        return _("The game is over")

    def scene(self, scene: Scene, save: Save) -> Scene:
        """The scene with this mode's title and figures."""
        return scene

    def _own_best(self, save: Save) -> int:
        """The player's unassisted best, unless this very game has set it."""
        best = self.context.unassisted_best.get(save.game.rules, 0)
        counted = save.finished and save.kind is not Kind.LINKED and save.help is not Help.ASSISTED
        return 0 if counted and best == save.game.score else best


class Playthrough:
    """One game in play: its moves, Undo, its clock and its phase. It stores every change."""

    def __init__(self, mode: Mode, save: Save) -> None:
        self.mode, self.save = mode, save
        self._context, self._store = mode.context, mode.context.store
        self._stopwatch = Stopwatch(mode.context.device.now)
        self._timeline: Timeline | None = None

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return self.save.game

    @property
    def seconds(self) -> float:
        """The time played."""
        return self.save.seconds + self._stopwatch.seconds

    @property
    def crowned(self) -> bool:
        """Whether the final score wins the crown: it is a triumph, and has beaten a king."""
        least = min(first_king(self.game.rules), self.mode.king(self.save).score)
        return self.mode.is_triumph(self.save) and self.game.score > least

    def change(self, **details: object) -> None:
        """Store a change that leaves the moves as they are."""
        self.save = self._with(**details)
        write_game(self._store, self.save)

    def move(self, move: Move) -> list[Event]:
        """Play a move. If it is the one that Redo would play, the rest can still be redone."""
        before, packed = self.game, pack_move(move)
        game, events = before.turn(move)
        redo = self.save.redo[MOVE_WIDTH:] if self.save.redo.startswith(packed) else ""
        if self.save.help is Help.REVIEWED:
            self._context.say(self.mark_assisted())
        phase = self._ending() if game.over else {}
        self._store_moves(game=game, redo=redo, **phase)
        self.mode.on_move(self, before)
        return events

    def undo(self) -> None:
        """Take back the last move of a game that has one, and is not finished."""
        game = self.game
        if self._timeline is None or self._timeline.deal != game.deal:
            self._timeline = Timeline(game.deal, game.packed)
        self._timeline.follow(game.packed)
        self._context.say(self.mark_assisted())
        self._store_moves(
            game=self._timeline.at(game.move_count - 1),
            redo=game.packed[-MOVE_WIDTH:] + self.save.redo,
            phase=Phase.PLAYING,
            shows_score=False,
        )

    def mark_assisted(self) -> str:
        """Mark the game as assisted for good. Returns what to say, if the mark is new."""
        self.mode.on_assisted(self)
        if self.save.help is Help.ASSISTED:
            return ""
        self.change(help=Help.ASSISTED)
        return self.mode.assisted_message()

    def show_score(self) -> None:
        """Open the final score. A game in play is then ending."""
        if self.save.phase is Phase.PLAYING:
            self.change(**self._ending())
        else:
            self.change(shows_score=True)

    def hide_score(self) -> None:
        """Close the final score. A game that can go on is then in play again."""
        self.change(shows_score=False, phase=self.save.phase if self.save.over else Phase.PLAYING)

    def finish(self) -> None:
        """End the game for good, and record its result."""
        if not self.save.finished:
            self.save = finish_game(self._store, self._with())
            self._context.refresh()
            self.mode.on_finish(self)

    def run_clock(self, *, in_view: bool) -> None:
        """The clock runs from the first move to the last, while the board is in view."""
        self._stopwatch.run(running=in_view and bool(self.game.packed) and not self.save.over)
        unsaved = not in_view and self._context.settings.clock and self._stopwatch.seconds >= 1
        # The screen that has taken this one's place may have changed the stored game.
        if unsaved and read_game(self._store, self.save.document) == self.save:
            self.change()

    def _with(self, **details: Any) -> Save:  # noqa: ANN401
        return self.save._replace(seconds=self.save.seconds + self._stopwatch.lap(), **details)

    def _store_moves(self, **details: object) -> None:
        details["day"] = self._context.device.today()
        self.save = write_progress(self._store, self._with(**details))

    def _ending(self) -> dict[str, object]:
        """The details of a game that is ending. It keeps its own date and player's name."""
        name, day = self.save.name or self._context.settings.name, self._context.device.today()
        return {"phase": Phase.ENDING, "shows_score": True, "name": name, "day": day}
