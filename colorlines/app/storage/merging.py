"""Merging saved games from outside with this device's, so that each game is kept once."""

from collections.abc import Iterable
from typing import NamedTuple

from colorlines.app.storage.finishing import give_board, put_away
from colorlines.app.storage.games import OLD_COPIES, board_game, new_id, read_games, write_game
from colorlines.app.storage.log import DAYS, daily_score
from colorlines.app.storage.results import RESULTS, Result
from colorlines.app.storage.saves import Kind, Phase, Save, daily_date
from colorlines.app.storage.store import Store
from colorlines.engine.rules import RULE_SETS


class MergedGames(NamedTuple):
    """What a merge did to the games, so that the player can be told."""

    advanced: bool  # whether a game that was open here goes on from another device's moves
    ended: bool  # whether a game that was open here was ended on another device
    waiting: int  # how many games were added to the unfinished ones under Recent games


def merge_games(
    store: Store, incoming: list[Save], old_copies: Iterable[str] = (), *, fill_boards: bool = True
) -> MergedGames:
    """Add games, after their results. With `fill_boards`, a new game takes a board not in use."""
    local = [save for save in read_games(store) if _is_worth_merging(save)]
    known = {save.document for save in local}
    games = local + [s._replace(id=new_id(store)) for s in incoming if _is_worth_merging(s)]
    old, results = {*OLD_COPIES.read(store), *old_copies}, RESULTS.read(store).values()
    live = [s for s in games if s.copy not in old and not any(_ended_in(r, s) for r in results)]
    # The second pass is for an attempt that has become a practice game, which may be here already.
    kept = _without_copies(_one_attempt_a_day(store, _without_copies(live, games)), games)
    # Whatever is kept is written before anything is removed.
    for save in kept:
        if save not in local:
            write_game(store, save)
    arrived = [save for save in kept if save.document not in known]
    gone = known - {save.document for save in kept}
    dropped = [save for save in local if save.document in gone]
    for rules in RULE_SETS:
        if choice := _choose_for_board(store, rules, kept, arrived if fill_boards else [], dropped):
            give_board(store, choice)
            arrived = [save for save in arrived if save != choice]
    for save in dropped:
        store.remove(save.document)
    for save in arrived:
        if save.kind is Kind.ORDINARY and save.over:
            put_away(store, save)

    open_here = [save for save in dropped if not save.over]
    deals = {save.game.deal for save in kept if not save.finished}
    return MergedGames(
        advanced=any(_continues(a, b) and a.game != b.game for a in kept for b in open_here),
        ended=any(save.game.deal not in deals for save in open_here),
        waiting=sum(save.kind is not Kind.DAILY and not save.over for save in arrived),
    )


def _is_worth_merging(save: Save) -> bool:
    """Whether a save holds moves that no result does. A finished ordinary game's result has all."""
    return save.played and not (save.finished and save.kind is Kind.ORDINARY)


def _ended_in(result: Result, save: Save) -> bool:
    """Whether this unfinished save is an earlier state of the game that has this result."""
    if save.finished or save.kind is not (Kind.DAILY if result.daily else Kind.ORDINARY):
        return False
    text = save.game.encode()
    if result.record == text:
        return result.for_fame or result.daily  # Else the player has yet to enter it in the Hall.
    without_checksum = text.rpartition(".")[0]
    return result.stamp >= save.stamp and result.record.startswith(without_checksum)


def _continues(later: Save, earlier: Save) -> bool:
    """Whether one save has all the moves of another. Nothing continues a finished game."""
    if (later.kind, later.game.deal, later.race) != (earlier.kind, earlier.game.deal, earlier.race):
        return False
    if earlier.finished:
        return later.finished and later.game == earlier.game
    return later.game.packed.startswith(earlier.game.packed)


def _without_copies(games: list[Save], all_seen: list[Save]) -> list[Save]:
    """Drop each save that a more recent one continues. That one inherits its assisted mark."""
    kept: list[Save] = []
    for save in sorted(games, key=lambda s: (s.stamp, s.game.move_count), reverse=True):
        if not any(_continues(later, save) for later in kept):
            marks = (other.help for other in all_seen if _continues(save, other))
            kept.append(save._replace(help=max([save.help, *marks])))
    return kept


def _one_attempt_a_day(store: Store, games: list[Save]) -> list[Save]:
    """A date's highest-scoring attempt counts. Another that is unfinished becomes practice."""
    kept = [save for save in games if save.kind is not Kind.DAILY]
    attempts = [save for save in games if save.kind is Kind.DAILY]
    days, taken = DAYS.read(store) if attempts else {}, set()
    for save in sorted(attempts, key=lambda s: (daily_score(s), s.game.packed), reverse=True):
        day, score = daily_date(save.game.deal), daily_score(save)
        beaten = day in days and days[day].finished and days[day] > score
        if not beaten and day not in taken:
            taken.add(day)
            kept.append(save)
        elif not save.finished:
            practice = save._replace(kind=Kind.LINKED, link=f"seed={save.game.deal.seed}")
            kept.append(practice._replace(phase=Phase.PLAYING, shows_score=False))
    return kept


def _choose_for_board(
    store: Store, rules: str, kept: list[Save], arrived: list[Save], dropped: list[Save]
) -> Save | None:
    """The game that should take a board, if the one there was dropped or is not being played."""
    current, previous = board_game(store, rules), board_game(store, rules, previous=True)
    if current and current in dropped:
        arrived = [save for save in kept if save.game.deal == current.game.deal] + arrived
    elif any(s and _is_worth_merging(s) and s not in dropped for s in (current, previous)):
        return None
    return next((s for s in arrived if (s.kind, s.game.rules) == (Kind.ORDINARY, rules)), None)
