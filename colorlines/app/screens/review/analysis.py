"""A record, replayed, with the coach's verdict on every move."""

from bisect import insort
from functools import lru_cache
from typing import NamedTuple

from colorlines.app.coaching.advice import position_of
from colorlines.app.jobs import DRAW, Job
from colorlines.app.screens.review.ideas import Ideas
from colorlines.coach.critique import Critique, critique
from colorlines.coach.review import Verdict, accuracy, judge
from colorlines.coach.steps import Steps
from colorlines.engine import record
from colorlines.engine.game import Game
from colorlines.engine.move import Move
from colorlines.engine.timeline import Timeline

# A game of ordinary length is replayed before it is first drawn; a longer one shows progress.
ORDINARY_LENGTH = 600
_REPLAYED_PER_SLICE = 32
_MOVES_PER_DRAW = 8
_MOST_DRAWS = 300


class Finding(NamedTuple):
    """The coach's judgement of one move. Only a mistake or a blunder has a critique."""

    move: Move
    verdict: Verdict
    critique: Critique | None


def examine(game: Game, move: Move, *, thorough: bool = False) -> Steps[Finding]:
    """Judge a move by what the player could see."""
    position = position_of(game)
    verdict = yield from judge(position, move, thorough=thorough)
    yield
    why = critique(position, move, verdict.better) if verdict.flagged else None
    return Finding(move, verdict, why)


class Analysis:
    """The review's results for one record. Its jobs can be cancelled and started again."""

    def __init__(self, text: str) -> None:
        self.record = text
        self.timeline = Timeline(*record.read(text))
        self.coached = self.timeline.deal.rules.of_lines
        self.furthest = self.timeline.at(min(len(self.timeline), ORDINARY_LENGTH))
        self.findings: dict[int, Finding] = {}  # by how many moves came before
        self.chances: list[float] = []  # before each move, as far as all have been judged
        self.ideas = Ideas()
        self.ranked: list[int] = []  # the costliest move of each idea, the costliest first
        self.accuracy: int | None = None
        self.cancelled = False
        self._next = self.timeline.at(0)

    @property
    def replayed(self) -> bool:
        """Whether `furthest` has reached the last move."""
        return self.furthest.move_count == len(self.timeline)

    @property
    def complete(self) -> bool:
        """Whether there is nothing left to do."""
        return len(self.chances) == len(self.timeline) if self.coached else self.replayed

    def replay(self) -> Job:
        """Play the moves that are left. Raises UnreadableError at one that is illegal."""
        slices = 0
        while not self.replayed:
            count = min(self.furthest.move_count + _REPLAYED_PER_SLICE, len(self.timeline))
            self.furthest = self.timeline.at(count)
            slices += 1
            yield DRAW if self.replayed or slices % 32 == 0 else None

    def judge(self, game: Game) -> Steps[None]:
        """Judge the move that was played from this position, unless that has been done."""
        index = game.move_count
        if index < len(self.timeline) and index not in self.findings:
            self.findings[index] = yield from examine(game, self.timeline.move(index))

    def run(self) -> Job:
        """Judge the moves that are left."""
        per_draw = max(_MOVES_PER_DRAW, len(self.timeline) // _MOST_DRAWS)
        while not self.complete:
            game = self._next
            yield from self.judge(game)
            if game is self._next:  # Another screen's job may have tallied it meanwhile.
                self._tally(game)
            yield None if len(self.chances) % per_draw else DRAW

    def _tally(self, game: Game) -> None:
        move, verdict, why = self.findings[game.move_count]
        self.chances.append(verdict.chance)
        self._next = game.play(move)
        if why:
            self._rank(game, verdict.better, why)
        if self.complete:
            self.accuracy = accuracy(finding.verdict for finding in self.findings.values())

    def _rank(self, game: Game, better: Move, why: Critique) -> None:
        def rank(index: int) -> float:
            return -self.findings[index].verdict.loss

        group = self.ideas.add(game.move_count, game.board, better, why)
        if len(group) > 1:
            self.ranked.remove(min(group[:-1], key=rank))
        insort(self.ranked, min(group, key=rank), key=rank)


@lru_cache(maxsize=1)
def analysis_of(text: str) -> Analysis:
    """The analysis of a record. It is cached, so a review and the screens it opens share it."""
    return Analysis(text)
