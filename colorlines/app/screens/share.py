"""Links to the game on the board."""

from functools import partial

from colorlines.app.context import Sheet
from colorlines.app.links.writing import challenge_link, position_link, replay_link
from colorlines.app.text import _
from colorlines.app.ui.frames import framed
from colorlines.app.ui.markup import Node, button, h
from colorlines.app.ui.speech import points_phrase, rules_name
from colorlines.app.widgets.sharing import LONGEST_FOR_CHATS, race_address, share, signature_field
from colorlines.engine.game import Game


class ShareSheet(Sheet):
    """The Share sheet: links to a challenge, a replay and the position, where each applies."""

    def render(self) -> Node:
        screen = self.context.navigator.screen
        if invitation := screen.invitation():
            line = invitation.partition("\n")[0]
            send = button(partial(share, self.context, invitation), h("strong", line), look="tile")
            return framed(_("Share"), self.dismiss, send)
        whole = screen.whole_game
        return framed(
            _("Share"),
            self.dismiss,
            self._challenge(whole),
            signature_field(self.context) if whole.score else None,
            self._replay(whole) if whole.move_count else None,
            None if screen.game.over else self._position(screen.game),
        )

    def _challenge(self, game: Game) -> Node:
        link = self._link(challenge_link(game))
        if game.score:
            link = race_address(self.context, game, challenge_link(game))
            detail = _("The same deal, with this score to beat")
            # Translators: {rules} is a name such as "Classic", and {points} is like "8 points".
            line = _("Color Lines ({rules}): {points}. Can you beat that on the same deal?")
        else:
            detail = _("The same deal, for a friend to play")
            line = _("Color Lines ({rules}): how many points can you make on this deal?")
        return self._tile(_("Challenge"), detail, line, game, link)

    def _replay(self, game: Game) -> Node:
        link, detail = self._link(replay_link(game)), _("Every move of this game")
        if len(link) > LONGEST_FOR_CHATS:
            detail = _("This link is too long for most chats. Send it by email.")
        line = _("Color Lines ({rules}): {points}. Here is the replay.")
        return self._tile(_("Replay"), detail, line, game, link)

    def _position(self, game: Game) -> Node:
        detail = _("The board as it stands, to play on from")
        line = _("Color Lines ({rules}): what would you play here?")
        return self._tile(_("Position"), detail, line, game, self._link(position_link(game)))

    def _link(self, fragment: str) -> str:
        return f"{self.context.device.address()}#{fragment}"

    def _tile(self, title: str, detail: str, line: str, game: Game, link: str) -> Node:
        """It sends a line about the game, and the link on a line of its own."""
        line = line.format(rules=rules_name(game.rules), points=points_phrase(game.score))
        send = partial(share, self.context, f"{line}\n{link}")
        return button(send, h("strong", title), " ", h("small", detail), look="tile")
