"""The end of a race: both players' curves, the friend's replay, and a result to send back."""

from colorlines.app.game.final import FinalSheet
from colorlines.app.game.kings import short_name
from colorlines.app.game.linked_mode import play_again_button
from colorlines.app.game.screen import GameScreen
from colorlines.app.links import ReplayLink
from colorlines.app.links.writing import challenge_link
from colorlines.app.screens.race.mode import RaceMode
from colorlines.app.text import _
from colorlines.app.ui.charts import line_chart
from colorlines.app.ui.markup import Node, button, h, icon
from colorlines.app.ui.speech import points_phrase, rules_name
from colorlines.app.widgets.sharing import race_address, share, signature_field


class RaceFinalSheet(FinalSheet):
    """The final score of a race. The friend's moves stay hidden while the player can go on."""

    def __init__(self, screen: GameScreen, race: RaceMode) -> None:
        super().__init__(screen)
        self._race = race

    def _send_result(self) -> None:
        game, friend = self.play.game, self._race.friend
        # Translators: {points} is like "8 points", and {score} is the friend's, a bare number.
        line = _("Color Lines ({rules}): I scored {points}, and you scored {score}.").format(
            rules=rules_name(game.rules), points=points_phrase(game.score), score=friend.scores[-1]
        )
        share(self.context, f"{line}\n{race_address(self.context, game, challenge_link(game))}")

    def render(self) -> Node:
        if not self.play.save.over:
            return self.framed(
                h("p.aside", _("End the race to see your friend's moves.")),
                next_step=button(self.play.finish, _("End the race"), look="primary"),
            )
        watch = self.context.link_to(ReplayLink(self._race.link.record))
        lesser = [
            button(watch, icon("play"), _("Friend's replay")),
            self.review_button(),
            play_again_button(self.play),
        ]
        signature, label = signature_field(self.context), _("Send your result")
        if any(self.context.best.values()):
            send = button(self._send_result, label, look="primary")
            return self.framed(signature, lesser=lesser, next_step=send)
        # A newcomer has yet to score in a game of their own, so that is the next step.
        lesser.insert(0, button(self._send_result, icon("share"), label))
        invitation = h("p.aside", _("Press New for a game of your own."))
        return self.framed(invitation, signature, lesser=lesser)

    def curve(self) -> Node:
        """Both scores, move by move, on one scale."""
        game, theirs = self.play.game, self._race.friend.scores
        length = max(game.move_count + 1, len(theirs))
        top = max(game.score, theirs[-1], 1)

        def chart(scores: list[int], whose: str) -> Node:
            label = _("Score, move by move: {name}").format(name=whose)
            return line_chart(scores, length=length, top=top, label=label)

        you, friend = _("You"), short_name(self._race.king(self.play.save).label)
        return h(
            "figure.curve.race",
            h("div.theirs", chart(theirs, friend)),
            h("div.mine", chart(self.screen.curve.scores, you)),
            h(
                "figcaption",
                h("span.mine", h("bdi", you), f" {game.score}"),
                h("span.theirs", h("bdi", friend), f" {theirs[-1]}"),
            ),
        )
