"""Guess the move: a source for the exercise screen, and the sheet that ends a round."""

from collections.abc import Sequence

from colorlines.app.coaching.habits import HABITS
from colorlines.app.context import Context, Sheet
from colorlines.app.jobs import Job
from colorlines.app.links import GuessLink
from colorlines.app.screens.review.analysis import Finding
from colorlines.app.storage.guesses import best_round, guessed, record_guess
from colorlines.app.text import N_, _
from colorlines.app.ui.frames import figures, framed
from colorlines.app.ui.markup import Node, button, h
from colorlines.app.ui.sounds import Cue
from colorlines.app.ui.view import Scene
from colorlines.engine.move import Move
from colorlines.puzzles.guesses import ROUND, Guess, nth_guess

TITLE = N_("Guess the move")


class GuessRounds:
    """The source for positions from real games, ten to a round. Only a first try scores."""

    title, close_label = TITLE, N_("Back")
    shows_played, skippable = False, False

    def __init__(self, context: Context, guesses: Sequence[Guess], habit: str) -> None:
        self._context, self._store, self._habit = context, context.store, habit
        self._index = guessed(self._store, habit).tried
        # A wrong try has already counted, but a reload must let the player go on trying.
        self._missed_key = f"guess:{habit}"
        if context.tab.get(self._missed_key) == str(self._index - 1):
            self._index -= 1
        guess = nth_guess(guesses, habit, self._index)
        self.game, self.played = guess.game, Move.parse(guess.best)

    @property
    def _number(self) -> int:
        """The position's place in its round, from 1."""
        return self._index % ROUND + 1

    def counter(self) -> str:
        return _("Position {number} of {count}").format(number=self._number, count=ROUND)

    def task(self) -> str:
        progress = guessed(self._store, self._habit)
        if progress.tried > self._index:
            return _("Your first try here has already counted. You can still look for a good move.")
        advice = _(HABITS[self._habit].advice) if self._habit else ""
        if self._number > 1:
            usual = _("No line can be cleared yet. Any move about as good as the coach’s will do.")
            return advice or usual
        if progress.tried:
            opening = _("In the last round you scored {score} of {count}.")
        else:
            opening = _("A good first try, with no hint, scores a point.")
        return f"{advice} {opening.format(score=progress.score, count=ROUND)}".strip()

    def advance_label(self) -> str:
        return _("Finish the round") if self._number == ROUND else _("Next position")

    def scored(self, scene: Scene) -> Scene:
        """The round's score and the best round stand where a game has its own."""
        score = guessed(self._store, self._habit).score_at(self._index)
        best = best_round(self._store, self._habit)
        return scene._replace(state=scene.state._replace(score=score), best=best)

    def find_next(self) -> Job | None:
        return None

    def withdraw_if_unfit(self, finding: Finding) -> bool:
        return False

    def record(self, finding: Finding, *, solved: bool) -> None:
        record_guess(self._store, self._habit, self._index, solved=solved)
        self._context.tab.put(self._missed_key, "" if solved else str(self._index))

    def last_message(self) -> str:
        return ""  # A round is always followed by another.

    def advance(self) -> GuessLink:
        self._context.tab.put(self._missed_key, "")
        progress = guessed(self._store, self._habit)
        if self._number == ROUND and progress.tried == self._index + 1:
            self._context.navigator.open(RoundSheet(self._context, self._habit, progress.score))
            self._context.feedback.cue(Cue.SOLVED)
        return GuessLink(self._habit)


class RoundSheet(Sheet):
    """The score of a finished round. The next round is ready under it."""

    def __init__(self, context: Context, habit: str, score: int) -> None:
        super().__init__(context)
        self._habit, self._score = habit, score

    def render(self) -> Node:
        best = best_round(self.context.store, self._habit)
        wording = _("You found a good move at the first try in {score} of {count} positions.")
        return framed(
            _("Round over"),
            self.dismiss,
            figures({_("Score"): self._score, _("Best"): best}),
            h("p", wording.format(score=self._score, count=ROUND)),
            button(self.dismiss, _("New round"), look="primary"),
        )
