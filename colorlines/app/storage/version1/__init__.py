"""The migration from version 1 of the stored data. No other Python code knows that version."""

from colorlines.app.storage.store import Store

OLD_PREFIX = "colorlines:"


def migrate(store: Store, today: str) -> None:
    """Take in whatever an earlier release has stored, even in a tab that outlived the update."""
    if store.keys(OLD_PREFIX) and not store.outdated:
        # A start with nothing to migrate, which is nearly every start, does not load the rest.
        from colorlines.app.storage.version1.in_place import migrate_documents  # noqa: PLC0415

        migrate_documents(store, OLD_PREFIX, today)
