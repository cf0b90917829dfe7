"""Keeps the accuracy of a game, if it is one of the player's own."""

from collections import Counter

from colorlines.app.coaching.habits import habit_of
from colorlines.app.context import Context
from colorlines.app.screens.review.analysis import Analysis
from colorlines.app.storage.games import board_game
from colorlines.app.storage.results import RESULTS
from colorlines.app.storage.reviews import ACCURACY, Scorecard, deal_name
from colorlines.app.storage.rows import key_of
from colorlines.app.storage.store import Store
from colorlines.engine.game import Game


def keep_scorecard(context: Context, analysis: Analysis) -> None:
    """Store the figures of an analysis, which must be complete."""
    if analysis.accuracy is not None:
        critiques = filter(None, (analysis.findings[index].critique for index in analysis.ranked))
        habits = Counter(habit_of(critique.fault.kind) or "other" for critique in critiques)
        keep_accuracy(context.store, analysis.furthest, analysis.accuracy, habits)


def keep_accuracy(store: Store, game: Game, accuracy: int, habits: Counter[str]) -> None:
    """Keep a review's figures, if the game is one of the player's own and they are new."""
    text, save = game.encode(), board_game(store, game.rules)
    result = next((r for r in RESULTS.read(store).values() if r.record == text), None)
    own = result or (save if save and save.game == game else None)
    kept = ACCURACY.read(store).get(deal_name(game))
    if own and not (kept and (kept.game, kept.final) == (key_of(text), bool(result))):
        tally = " ".join(f"{habit}={times}" for habit, times in sorted(habits.items()))
        figures = key_of(text), game.move_count, accuracy, tally
        card = Scorecard(bool(result), store.new_stamp(), own.stamp, *figures)
        ACCURACY.merge(store, {deal_name(game): card})
