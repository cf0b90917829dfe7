"""A game to step through. Under rules that the coach knows, `screen.Review` adds its verdicts."""

from colorlines.app.context import Context, Screen
from colorlines.app.intents import Intent
from colorlines.app.jobs import Job
from colorlines.app.links import ReplayLink
from colorlines.app.screens.review import cards, panel
from colorlines.app.screens.review.analysis import Analysis
from colorlines.app.screens.review.waiting import replay_or_leave
from colorlines.app.storage.saves import note_peek
from colorlines.app.text import _
from colorlines.app.ui.markup import Child, Node, button, h, icon_button
from colorlines.app.ui.overlay import drawn_move, overlay
from colorlines.app.ui.view import Scene, SceneKind
from colorlines.engine.game import Game

_LOOKING_TIME = 0.7  # seconds for which a replay that plays by itself shows each move


class Replay(Screen):
    """It stands between two moves, and draws the one that was played next."""

    def __init__(self, context: Context, analysis: Analysis) -> None:
        super().__init__(context)
        self.analysis, self.timeline = analysis, analysis.timeline
        self.shown: Game | None = None  # None is the last position, however far that is replayed
        self.stepped = self.playing = analysis.cancelled = False
        note_peek(context.store, self.timeline.deal)
        self.settle()

    @property
    def game(self) -> Game:
        return self.position

    @property
    def whole_game(self) -> Game:
        """The game as far as it has been replayed."""
        return self.analysis.furthest

    @property
    def position(self) -> Game:
        """Where the replay stands."""
        return self.shown or self.whole_game

    def handle(self, intent: Intent, value: str) -> None:
        if intent is Intent.STEP:
            ends = {"first": 0, "last": len(self.timeline)}
            self.seek(ends[value] if value in ends else self.position.move_count + int(value))

    def pause(self) -> None:
        self.settle()

    def seek(self, count: int) -> None:
        """Show the position after this many moves."""
        self.context.say("")
        self._step_to(count)
        self.settle()

    def settle(self) -> None:
        """Stop whatever is playing, and go on with the work."""
        self.playing = False
        self.job = None if self.analysis.cancelled else self.work()

    def work(self) -> Job:
        """All that is left to work out."""
        return self.prepare()

    def prepare(self) -> Job:
        """Work out what the position on the board needs."""
        return replay_or_leave(self.context, self.analysis)

    def looking_time(self) -> float:
        """How long the replay waits here, when it plays by itself."""
        return _LOOKING_TIME

    def scene(self) -> Scene:
        analysis, index = self.analysis, self.position.move_count
        close = icon_button(self.context.navigator.back, "close", _("Close the review"))
        if self.playing:
            play = icon_button(self.settle, "pause", _("Pause"))
        else:
            play = icon_button(self._play, "play", _("Play the replay"))
        stepper = panel.stepper(index, len(self.timeline), self.seek, close=close, play=play)
        stop = button(self._stop_or_go, _("Continue") if analysis.cancelled else _("Cancel"))
        below = h(
            "div.review",
            h("div.pinned", stepper, self.card()),
            h("div.row", *self.actions()),
            None if analysis.complete else panel.progress(analysis, stop),
            panel.scrubber(analysis, index, self.seek),
            *self.sections(),
            panel.move_list(analysis, index, self.seek),
        )
        scene = (
            super()
            .scene()
            ._replace(title=_("Replay"), best=None, panel=below, kind=SceneKind.REVIEW)
        )
        if not self.stepped or index == self.whole_game.move_count:
            return scene
        move = drawn_move(self.position.board, self.timeline.move(index), judged=False)
        return scene._replace(overlay=overlay(move))

    def card(self) -> Node:
        """What is said under the board."""
        return cards.move_card(self.analysis, self.position)

    def actions(self) -> list[Child]:
        """The buttons under that."""
        index = self.position.move_count
        if not self.stepped or index == len(self.timeline):
            return []
        play_on = ReplayLink(self.analysis.record, playing=index)
        return [button(self.context.link_to(play_on), _("Play from here"))]

    def sections(self) -> list[Child]:
        """What comes before the list of moves."""
        return []

    def _stop_or_go(self) -> None:
        self.context.say("")
        self.analysis.cancelled = not self.analysis.cancelled
        self.settle()

    def _step_to(self, count: int) -> None:
        count = max(0, min(count, self.whole_game.move_count))
        if count == self.position.move_count + 1:
            self.shown, events = self.position.turn(self.timeline.move(count - 1))
            self.show_turn(events, self.shown)
        else:
            self.shown = self.timeline.at(count)
        self.stepped = True

    def _play(self) -> None:
        index = self.position.move_count
        self.seek(index if self.stepped and index < len(self.timeline) else 0)
        self.playing, self.job = True, self._play_by_itself()

    def _play_by_itself(self) -> Job:
        while True:
            if not self.analysis.cancelled:
                yield from self.prepare()
            if self.position.move_count == self.whole_game.move_count:
                break
            yield self.looking_time()
            self._step_to(self.position.move_count + 1)
            yield self.context.feedback.motion.length / 1000
        self.settle()
