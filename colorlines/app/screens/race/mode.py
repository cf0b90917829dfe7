"""The race as it is played: the friend's score keeps step with the player's moves."""

from colorlines.app.context import Context
from colorlines.app.game.kings import Holder, King
from colorlines.app.game.linked_mode import LinkedMode
from colorlines.app.game.playthrough import Playthrough
from colorlines.app.links import RaceLink
from colorlines.app.screens.race.friend import FriendsGame
from colorlines.app.storage.saves import Save
from colorlines.app.text import _
from colorlines.app.ui.view import Scene
from colorlines.engine.game import Game


class RaceMode(LinkedMode):
    """The mode of a race: a linked game in which a friend has the king's tower."""

    def __init__(self, context: Context, link: RaceLink, friend: FriendsGame) -> None:
        super().__init__(context)
        self.link, self.friend = link, friend
        self._king = King(friend.scores[-1], Holder.FRIEND, link.name)

    def on_move(self, play: Playthrough, before: Game) -> None:
        """A full board ends the race. A change in the lead is said, for a screen reader's sake."""
        if play.game.over:
            play.finish()
        elif self._lead(play.game) != self._lead(before):
            self.context.say(self._standing(play.game))
        super().on_move(play, before)

    def king(self, save: Save) -> King:
        return self._king

    def triumph_message(self, save: Save) -> str:
        return _("You have won the race!")

    def scene(self, scene: Scene, save: Save) -> Scene:
        """The friend's running score takes the place of Best."""
        game = save.game
        standing = self._standing(game) if game.packed else self._king.sentence
        scene = super().scene(scene, save)
        rival = self.friend.score_after(game.move_count)
        return scene._replace(best=None, rival=rival, prompt=scene.prompt or standing)

    def _lead(self, game: Game) -> int:
        return game.score - self.friend.score_after(game.move_count)

    def _standing(self, game: Game) -> str:
        lead = self._lead(game)
        if not lead:
            return _("The scores are equal.")
        wording = _("You lead by {lead}.") if lead > 0 else _("{name} leads by {lead}.")
        return wording.format(name=self._king.subject, lead=abs(lead))
