"""A match's results, as a table or as JSON."""

import json
import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from colorlines.match.games import Outcome, Result, Schedule


class Summary(NamedTuple):
    """One player's figures. One game gives no error, and the first player has no difference."""

    mean: float
    median: float
    error: float | None
    best: int
    stopped: int
    ms_a_move: float
    difference: float | None
    difference_error: float | None


_HEADINGS = ("Mean", "Median", "Std. error", "Best", "Stopped", "ms a move")
_COMPARISON = ("Difference", "Its error")


def standard_error(sample: Sequence[float]) -> float | None:
    """That of the sample's mean."""
    return statistics.stdev(sample) / math.sqrt(len(sample)) if len(sample) > 1 else None


def table(results: Sequence[Result], schedule: Schedule, *, compare: bool) -> str:
    """The scores, a row for each player, and if asked its difference from the first."""
    headings = _HEADINGS + _COMPARISON if compare else _HEADINGS
    rows = [("Player", *headings)]
    for result in _with_games(results):
        figures = _summary(result, results[0])[: len(headings)]
        rows.append((result.name, *map(_shown, figures)))
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = [
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows
    ]
    games = "1 game" if schedule.games == 1 else f"{schedule.games} games"
    title = f"{games} from seed {schedule.seed}, {schedule.rules} rules"
    if short := _cut_short(results, schedule):
        played = ", ".join(f"{result.name} {len(result.games)}" for result in short)
        lines.append(f"Interrupted. Games finished, of {schedule.games}: {played}")
    return "\n".join([f"{title}, stopped at move {schedule.max_moves}", *lines])


def lost_games(results: Sequence[Result]) -> str:
    """A line for each lost game, which ends in the fragment that opens its replay."""
    lines = [
        f"{name}, seed {game.seed}, {game.score} points: #game={game.record}"
        for name, games in results
        for game in games
        if game.lost
    ]
    heading = "Lost games. To see a replay, add the line's #game=... to the site's address."
    return "\n".join([heading, *lines]) if lines else "No game was lost."


def as_json(results: Sequence[Result], schedule: Schedule, *, records: bool) -> str:
    """The figures of the table, unrounded, and every game."""
    players = [
        {
            "name": result.name,
            **_summary(result, results[0])._asdict(),
            "games": [_game_entry(game, records=records) for game in result.games],
        }
        for result in _with_games(results)
    ]
    interrupted = bool(_cut_short(results, schedule))
    match = {**schedule._asdict(), "interrupted": interrupted, "players": players}
    return json.dumps(match, indent=2)


def _with_games(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if result.games]


def _cut_short(results: Sequence[Result], schedule: Schedule) -> list[Result]:
    return [result for result in results if len(result.games) < schedule.games]


def _summary(result: Result, first: Result) -> Summary:
    games = result.games
    scores = [game.score for game in games]
    # After an interruption, a player may have played only the first of the seeds.
    gaps = [game.score - other.score for game, other in zip(games, first.games, strict=False)]
    return Summary(
        mean=statistics.fmean(scores),
        median=float(statistics.median(scores)),
        error=standard_error(scores),
        best=max(scores),
        stopped=sum(not game.lost for game in games),
        ms_a_move=1000 * sum(game.seconds for game in games) / sum(game.moves for game in games),
        difference=None if result is first else statistics.fmean(gaps),
        difference_error=None if result is first else standard_error(gaps),
    )


def _shown(figure: float | None) -> str:
    if figure is None:
        return "-"
    return str(figure) if isinstance(figure, int) else f"{figure:.1f}"


def _game_entry(game: Outcome, *, records: bool) -> dict[str, object]:
    fields = ["seed", "score", "moves", "lost"]
    if records and game.lost:
        fields.append("record")
    return {field: getattr(game, field) for field in fields}
