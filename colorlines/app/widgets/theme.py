"""Changing the theme, which both Settings and the list of rule sets offer."""

from colorlines.app.context import Context


def choose_theme(context: Context, theme: str) -> None:
    """Change the theme. The 1990s theme remembers the one it replaces, to go back to."""
    earlier = context.settings.theme
    if theme == "desktop" != earlier:
        context.change_settings(earlier_theme=earlier)
    context.change_settings(theme=theme)
