"""A game from a link, or a daily deal played for practice. It counts for nothing."""

from contextlib import suppress
from functools import partial

from colorlines.app.context import Context
from colorlines.app.game.final import FinalSheet
from colorlines.app.game.kings import Holder, King, short_name
from colorlines.app.game.outside_help import note_help_elsewhere
from colorlines.app.game.playthrough import Mode, Playthrough
from colorlines.app.game.screen import GameScreen
from colorlines.app.links import DailyLink, GameLink
from colorlines.app.links.names import split_name
from colorlines.app.storage.games import discard_game, new_id, read_games, write_game
from colorlines.app.storage.rows import Day, decode
from colorlines.app.storage.saves import Kind, Phase, Save, daily_date, games_prefix
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, button, icon
from colorlines.app.ui.speech import moves_phrase
from colorlines.app.ui.view import Scene
from colorlines.engine.game import Game

MOST_LINKED = 100


class LinkedMode(Mode):
    """The mode of a linked game. Each has a save of its own, so that no link ends another game."""

    def on_move(self, play: Playthrough, before: Game) -> None:
        if not before.packed:
            self._make_room(play.save)

    def on_assisted(self, play: Playthrough) -> None:
        """The link may be to the ordinary game's own deal."""
        note_help_elsewhere(self.context.store, play.game.deal)

    def king(self, save: Save) -> King:
        return King(save.to_beat, Holder.FRIEND) if save.to_beat else super().king(save)

    def is_triumph(self, save: Save) -> bool:
        king = self.king(save)
        if king.holder is Holder.FRIEND:
            return save.game.score > king.score
        return super().is_triumph(save)

    def triumph_message(self, save: Save) -> str:
        if save.to_beat:
            return _("You have beaten the challenge!")
        return super().triumph_message(save)

    def scene(self, scene: Scene, save: Save) -> Scene:
        best = None if save.to_beat else scene.best
        return scene._replace(best=best, title=linked_title(self.context, save))

    def _make_room(self, current: Save) -> None:
        """Keep to the limit. Games that are done with go first, and then the shortest."""
        store, prefix = self.context.store, games_prefix(Kind.LINKED)
        if len(store.names(prefix)) <= MOST_LINKED:
            return
        others = [save for save in read_games(store, prefix) if save.id != current.id]
        others.sort(key=lambda save: 0 if save.over else save.game.move_count, reverse=True)
        for save in others[MOST_LINKED - 1 :]:
            discard_game(store, save)
            if save.played and not save.over:
                wording = _("Only {count} linked games are kept. The shortest is gone: {moves}.")
                moves = moves_phrase(save.game.move_count)
                self.context.say(wording.format(count=MOST_LINKED, moves=moves))


class LinkedFinalSheet(FinalSheet):
    """The final score of a linked game, which has nothing to save."""

    def render(self) -> Node:
        return self.framed(lesser=[*self.review_and_share(), play_again_button(self.play)])


def play_again_button(play: Playthrough) -> Node:
    """The button that begins a linked game anew. An unfinished one waits under Recent games."""
    return button(partial(_play_again, play), icon("again"), _("Play again"))


def _play_again(play: Playthrough) -> None:
    context, old = play.mode.context, play.save
    play.change(shows_score=False, phase=old.phase if old.over else Phase.PLAYING)
    play.save = _new_save(context, GameLink(Game(old.game.deal), old.to_beat, old.link))
    play.change()
    if old.over:
        discard_game(context.store, old)


def race_title(name: str) -> str:
    """The title of a race against a friend, who may have given no name."""
    name = short_name(name)
    return _("Race against {name}").format(name=name) if name else _("Race against a friend")


def linked_title(context: Context, save: Save) -> str:
    """The title of a linked game, which says what kind it is."""
    if save.race:
        return race_title(split_name(save.race)[1])
    if save.to_beat:
        return _("Score to beat: {score}").format(score=save.to_beat)
    with suppress(ValueError):
        day = decode(Day, daily_date(save.game.deal))
        if save.link == DailyLink(day).fragment:
            return _("Practice, {date}").format(date=context.device.format_date(day, "short"))
    return _("Practice game")


def open_linked(
    context: Context, link: GameLink, *, new_visit: bool, again: bool = False
) -> GameScreen:
    """Open the game of a link to a seed or a position."""
    save = linked_save(context, link, new_visit=new_visit, again=again)
    return GameScreen(Playthrough(LinkedMode(context), save), LinkedFinalSheet)


def linked_save(context: Context, link: GameLink, *, new_visit: bool, again: bool = False) -> Save:
    """The last game on the link's deal, or a new one, which is stored at its first move.

    A game that is over shows its result, unless it came by another link or is asked for `again`.
    """
    new = _new_save(context, link)
    on_this_deal = read_games(context.store, games_prefix(Kind.LINKED, link.game.deal))
    saves = [save for save in on_this_deal if save.race == new.race]
    usable = (s for s in saves if not s.over or (s.link == link.fragment and not again))
    save = next(usable, new)
    shows_score = save.shows_score or (new_visit and save.finished)
    save = save._replace(to_beat=link.beat, link=link.fragment, shows_score=shows_score)
    if saves and save not in saves:
        write_game(context.store, save)
    return save


def _new_save(context: Context, link: GameLink) -> Save:
    store, today = context.store, context.device.today()
    save = Save(link.game, Kind.LINKED, new_id(store), today, store.new_stamp())
    return save._replace(to_beat=link.beat, link=link.fragment)
