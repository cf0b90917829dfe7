"""What the player must be told about the storage, and asking the browser to keep it."""

from colorlines.app.context import Context
from colorlines.app.storage.tables import MAX, Table
from colorlines.app.text import N_, _

_DAMAGED = N_("Some saved data was damaged. It has been set aside, and the rest is loaded.")
_MAY_BE_ERASED = N_(
    "Safari erases your scores after a week away, unless you add the game to the Home Screen."
)
_SECONDS_SHOWN = 10  # so that a quick tap does not hide a notice unread
# The notices that show only once. They are about this browser, so they are not exported.
_SHOWN = Table("notices", str, bool, MAX, records=False)


class StorageNotices:
    """The part of the message line that speaks of the storage."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._notice, self._since = "", 0.0

    def update(self, *, sheet_open: bool) -> None:
        """Act on what the storage has noted. Safari's warning waits for a pause in the game."""
        store, device = self._context.store, self._context.device
        if store.gained_records:
            device.keep_storage()
        if store.found_damage:
            store.found_damage = False
            self._notice, self._since = _DAMAGED, device.now()
        elif sheet_open and self._safari_must_warn():
            _SHOWN.merge(store, {"safari": True})
            self._notice, self._since = _MAY_BE_ERASED, device.now()

    def text(self) -> str:
        """What there is to say now."""
        store, age = self._context.store, self._context.device.now() - self._since
        if store.outdated:
            return _("Your data is from a newer release. Update the game, or it can't save.")
        if store.found_damage:
            return _(_DAMAGED)
        if self._notice and 0 <= age < _SECONDS_SHOWN:
            return _(self._notice)
        return _("The game can't save: storage is full or blocked.") if store.failing else ""

    def _safari_must_warn(self) -> bool:
        context = self._context
        has_records = context.store.gained_records or context.best
        at_risk = has_records and context.device.erases_unused_storage()
        return bool(at_risk) and "safari" not in _SHOWN.read(context.store)
