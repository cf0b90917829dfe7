"""The final score of a daily game, and its result to share."""

from colorlines.app.game.final import FinalSheet
from colorlines.app.game.screen import GameScreen
from colorlines.app.links import DailyLink
from colorlines.app.ports import Picture
from colorlines.app.screens.daily.streak import streak
from colorlines.app.screens.daily.yardsticks import SmartRival, medal_for, medal_row
from colorlines.app.storage.log import DAYS
from colorlines.app.storage.saves import daily_date
from colorlines.app.text import _
from colorlines.app.ui.markup import Node, button, h, icon
from colorlines.app.ui.speech import moves_phrase, points_phrase
from colorlines.app.widgets.sharing import race_address, share, signature_field
from colorlines.engine.grid import CELLS
from colorlines.engine.timeline import Timeline

_SQUARES = 10
_ROOM = "🟥🟧🟨🟩🟩"  # by fifths of the board that are free


class DailyFinalSheet(FinalSheet):
    """The final score of a daily game. The review and a second try wait until it has ended."""

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self.day = daily_date(screen.game.deal)
        self._rival = SmartRival(screen.game.deal)

    def update(self) -> None:
        if self.play.save.finished and not (self.screen.job or self._rival.game.over):
            self.screen.job = self._rival.play()

    def _play_again(self) -> None:
        self.context.navigator.replace(DailyLink(self.day))

    def _play_today(self) -> None:
        self.context.navigator.replace(DailyLink())

    def _share_result(self) -> None:
        """Share a few lines that give away no cell and no colour, and the board at the end."""
        device, game = self.context.device, self.play.game
        timeline = Timeline(game.deal, game.packed)
        moments = (timeline.at(len(timeline) * (step + 1) // _SQUARES) for step in range(_SQUARES))
        title = f"Color Lines · {_('Daily game')} · {device.format_date(self.day, 'date')}"
        score = headline = points_phrase(game.score)
        if medal := medal_for(game.score):
            score, headline = f"{medal.emoji} {score}", f"{score} · {_(medal.name)}"
        for _step in self._rival.play():  # Only a very quick finger finds a move left to make.
            pass
        lines = (
            title,
            f"{score} · {moves_phrase(game.move_count)}",
            "".join(_ROOM[moment.board.free * len(_ROOM) // len(CELLS)] for moment in moments),
            self._rival.sentence(),
            self._streak(),
            race_address(self.context, game, DailyLink(self.day).fragment),
        )
        share(self.context, "\n".join(lines), Picture(title, headline, game.board.cells))

    def render(self) -> Node:
        medals = medal_row(self.play.game.score)
        if not self.play.save.finished:
            return self.framed(
                medals,
                h("p.aside", _("If you stop here, this is your result for the day.")),
                next_step=button(self.play.finish, _("End the attempt"), look="primary"),
            )
        device = self.context.device
        lesser = [self.review_button(), button(self._play_again, icon("again"), _("Play again"))]
        next_step = button(self._share_result, _("Share the result"), look="primary")
        if self.day != device.today():
            lesser.append(button(self._share_result, icon("share"), _("Share the result")))
            next_step = button(self._play_today, _("Play today's game"), look="primary")
        return self.framed(
            h(
                "div.yardsticks",
                medals,
                h("p", h("b", self._rival.sentence())),
                h("p.quiet", f"{device.format_date(self.day, 'date')} · {self._streak()}"),
            ),
            signature_field(self.context),
            lesser=lesser,
            next_step=next_step,
        )

    def _streak(self) -> str:
        days = streak(DAYS.read(self.context.store), self.day)
        return _("Days in a row: {count}").format(count=days)
