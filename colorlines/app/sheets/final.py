"""The final score. All its state is in the save, so it is the same after a reload."""

from __future__ import annotations

from typing import TYPE_CHECKING

from colorlines.app.markup import Node, button, h
from colorlines.app.modes.ordinary import Ordinary
from colorlines.app.sheets.results import fame_list
from colorlines.app.sheets.sheet import Sheet, heading
from colorlines.app.speech import moves_phrase
from colorlines.app.storage.results import FAME, Result, Results, famous, top_ten
from colorlines.app.storage.saves import DAILY
from colorlines.app.storage.settings import LONGEST_NAME
from colorlines.app.text import _

if TYPE_CHECKING:
    from colorlines.app.modes.saved import SavedGame


class FinalSheet(Sheet):
    """For a full board, and for New with points."""

    def __init__(self, mode: SavedGame) -> None:
        super().__init__(mode.app)
        self.mode = mode
        self.daily = mode.slot.startswith(DAILY)

    def on_dismiss(self, value: str) -> None:
        """Go back to the board."""
        self.mode.on_resume(value)

    def on_save(self, name: str) -> None:
        """Enter the Hall of Fame, which closes the game."""
        if self._can_enter(FAME.read(self.app.store)):
            name = " ".join(name.split())[:LONGEST_NAME]
            FAME.merge(self.app.store, {self.mode.save.id: self._result()._replace(name=name)})
            self.mode.close()
            self.app.change_settings(name=name)

    def on_start_over(self, _value: str) -> None:
        """New."""
        self.mode.clear_marks()
        self.mode.start_over()

    def on_look_back(self, _value: str) -> None:
        """Open the review. A daily attempt cannot go on after that."""
        if self.daily:
            self.mode.close()
        self.app.on_review(self.mode.game.encode())

    def on_share_result(self, _value: str) -> None:
        """Share the day's result, which makes it final."""
        from colorlines.app.daily_result import daily_result  # noqa: PLC0415 (daily games only)

        self.mode.close()
        day = self.mode.slot.removeprefix(DAILY)
        self.app.device.share(daily_result(self.app, self.mode.game, day))

    def render(self) -> Node:
        """Its contents."""
        save, ordinary = self.mode.save, isinstance(self.mode, Ordinary)
        fame = FAME.read(self.app.store) if ordinary else {}
        can_enter = self._can_enter(fame)
        share = (
            button("share_result", _("Share the result"))
            if self.daily
            else button("open", _("Share"), value="share")
        )
        again = None if ordinary else button("again", _("Play again"))
        body = h(
            "div.body",
            self._score(),
            self._name_form() if can_enter else None,
            self._hall_of_fame(fame) if save.id in fame else None,
            h("div.row", button("look_back", _("Review")), share, again),
        )
        new = button("start_over", _("New"), look="" if can_enter else "primary")
        footer = h("footer.row", self._way_back(), new)
        title = _("Game over") if save.game.over else _("Final score")
        return h("div.final", h("header", heading(title)), body, footer)

    def _score(self) -> Node:
        save = self.mode.save
        mark = h("span.tag", _("assisted")) if save.assisted else None
        return h(
            "div.result",
            h("b", str(save.game.score)),
            h("p.quiet", moves_phrase(save.game.move_count), " ", mark),
            h("p.triumph", self.mode.triumph()) if self.mode.crowned else None,
        )

    def _name_form(self) -> Node:
        name = self.app.settings.name
        field = h(
            "input",
            type="text",
            id="name",
            value=name,
            maxlength=LONGEST_NAME,
            dir="auto",
            autocomplete="nickname",
        )
        return h(
            "form.field",
            h("label", _("Name"), **{"for": "name"}),
            field,
            h("button.primary", _("Save"), type="submit"),
            data_submit="save",
        )

    def _hall_of_fame(self, fame: Results) -> Node:
        save = self.mode.save
        results, title = top_ten(fame, save.game.rules), _("Hall of Fame")
        if save.id not in results:
            results = top_ten(fame, save.game.rules, unassisted=True)
            title = _("Hall of Fame: unassisted games")
        return h("section", h("h3", title), fame_list(self.app.device, results, save.id))

    def _way_back(self) -> Node | None:
        save = self.mode.save
        if not save.finished:
            return button("dismiss", _("Back to the game"))
        if self.mode.allows_help and not save.closed and save.game.packed:
            return button("undo", _("Take back a move"))
        return None

    def _result(self) -> Result:
        return Result.of(self.mode.save, self.app.device.now(), self.app.device.today())

    def _can_enter(self, fame: Results) -> bool:
        save = self.mode.save
        if not isinstance(self.mode, Ordinary) or save.closed or save.id in fame:
            return False
        return save.id in famous(fame | {save.id: self._result()})
